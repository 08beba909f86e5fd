//! The patterns to choose from: ours, and those that the player has opened or written.

use std::collections::BTreeMap;

use egui::{Align2, Id, Rect, Ui, vec2};
use recess_engine::{
    art,
    gfx::{Camera, Canvas},
    palette,
    storage::Record,
    widgets::{self, BODY, Button, SMALL, TARGET, font, note, text_in},
};
use recess_rules::firewall::{Command, Preview, Program, library};
use serde::{Deserialize, Serialize};

use super::{Editor, SandboxScreen, tools::Tab};
use crate::{
    env::Env,
    games::firewall::field::{FIELD, draw_hazards},
};

pub const SHELF_RECORD: &str = "firewall-patterns";
const MOST_BYTES: usize = 16 << 20;
/// A preview starts this far in, so that it is never an empty square.
const PREVIEW_HEAD_START: u32 = 70;

/// Sources by name. One that is still being edited need not compile.
#[derive(Default, Serialize, Deserialize)]
pub struct Shelf(BTreeMap<String, String>);

impl Record for Shelf {
    fn absorb(&mut self, stale: Self) -> bool {
        let before = self.0.len();
        stale.0.into_iter().for_each(|(name, source)| _ = self.0.entry(name).or_insert(source));
        self.0.len() > before
    }
}

impl Shelf {
    /// Unless `replaces`, a different pattern with the same name stays, and this one gets a number.
    pub fn keep(&mut self, name: &str, source: &str, replaces: bool) -> Result<(), &'static str> {
        let name = if replaces { name.into() } else { self.name_for(name, source) };
        if self.0.iter().filter(|(other, _)| **other != name).map(|(_, source)| source.len()).sum::<usize>()
            + source.len()
            > MOST_BYTES
        {
            return Err("It runs, but it is not kept: your own patterns already take 16 MB. Remove some.");
        }
        self.0.insert(name, source.into());
        Ok(())
    }

    pub fn name_for(&self, name: &str, source: &str) -> String {
        let mut names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
        names.find(|name| self.0.get(name).is_none_or(|kept| kept == source)).expect("the numbers do not run out")
    }

    pub fn holds(&self, name: &str, source: &str) -> bool {
        self.0.get(name).is_some_and(|kept| kept == source)
    }
}

#[derive(Default)]
pub struct Previews {
    /// Those on screen last frame, by source. `None` for one that does not compile.
    running: BTreeMap<(String, usize), Option<Preview>>,
    /// The pattern whose removal is waiting for a yes.
    doomed: Option<String>,
}

impl Previews {
    pub fn is_asking(&self) -> bool {
        self.doomed.is_some()
    }
}

impl SandboxScreen {
    pub(super) fn show_shelf(&mut self, ui: &mut Ui, env: &mut Env) {
        if Button::new("Open a BulletML file").small().icon(art::ui::FOLDER).show(ui) {
            env.inbox.pick("xml");
        }
        let (mut before, running) = (
            std::mem::take(&mut self.tools.previews.running),
            self.home.game().program().map(|program| program.name().to_owned()),
        );
        let mut chosen = None;
        let own = self.shelf.0.iter().map(|(name, source)| ("Yours", name.as_str(), "", source.as_str()));
        let ours = library::PATTERNS.iter().map(|entry| (entry.tier.name(), entry.name, entry.blurb, entry.source));
        let mut last_group = "";
        for (group, name, blurb, source) in own.chain(ours) {
            if std::mem::replace(&mut last_group, group) != group {
                note(ui, group);
            }
            let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), font(ui.ctx(), SMALL).size * 5.4 + 16.0));
            if group == "Yours" {
                let bin = Align2::RIGHT_CENTER.align_size_within_rect(vec2(TARGET, TARGET), rect);
                if Button::pictured(&format!("Remove {name}"), art::ui::TRASH).show_at(ui, bin) {
                    (self.tools.previews.doomed, self.tools.has_the_keys) = (Some(name.into()), true);
                }
                rect.max.x = bin.left() - 4.0;
            }
            if Button::blank(name)
                .id(Id::unique((group, name)))
                .selected(running.as_deref() == Some(name))
                .show_at(ui, rect)
            {
                chosen = Some((name.to_owned(), source.to_owned()));
            }
            if ui.is_rect_visible(rect) {
                let key = (name.to_owned(), source.len());
                let mut preview = before.remove(&key).unwrap_or_else(|| start_preview(name, source));
                draw_entry(ui, rect, name, blurb, preview.as_mut());
                self.tools.previews.running.insert(key, preview);
            }
        }
        if let Some((name, source)) = chosen {
            self.choose(env, &name, source);
        }
        self.confirm_removal(env);
    }

    fn choose(&mut self, env: &mut Env, name: &str, source: String) {
        self.keep_draft(env);
        self.watched = None;
        if let Ok(program) = Program::new(name, &source) {
            self.editor = Editor::default();
            self.order(&env.ctx, Command::Run(program));
        } else {
            (self.editor, self.tools.tab) = (Editor::mending(name, source), Tab::Edit);
        }
    }

    fn confirm_removal(&mut self, env: &mut Env) {
        let Some(name) = self.tools.previews.doomed.take() else { return };
        match widgets::confirm(&env.ctx, &format!("Remove {name}?"), "It will no longer be kept here.", "Remove") {
            Some(true) => _ = self.shelf.edit(&mut env.saves, |shelf| shelf.0.remove(&name)),
            Some(false) => {}
            None => self.tools.previews.doomed = Some(name),
        }
    }
}

fn start_preview(name: &str, source: &str) -> Option<Preview> {
    let mut preview = Preview::new(Program::new(name, source).ok()?);
    (0..PREVIEW_HEAD_START).for_each(|_| preview.tick());
    Some(preview)
}

fn draw_entry(ui: &Ui, rect: Rect, name: &str, blurb: &str, preview: Option<&mut Preview>) {
    let face = rect.shrink(8.0).translate(vec2(0.0, -1.5));
    let window = face.with_max_x(face.left() + face.height());
    ui.painter().rect_filled(window, 6.0, palette::NIGHT_DEEP);
    let words = face.with_min_x(window.right() + 8.0);
    let blurb = if preview.is_none() { "Unfinished: it needs mending." } else { blurb };
    let title = text_in(ui.painter(), words.with_max_y(words.top() + 26.0), Align2::LEFT_TOP, name, BODY);
    text_in(
        ui.painter(),
        words.with_min_y(title.bottom() - 4.0).with_max_y(rect.bottom() - 2.0),
        Align2::LEFT_TOP,
        blurb,
        SMALL,
    );
    if let Some(preview) = preview {
        if !widgets::Look::of(ui.ctx()).reduced_motion {
            preview.tick();
        }
        let camera = Camera::fit(FIELD.with_max_y(FIELD.width()), window);
        draw_hazards(
            &mut Canvas::new(ui.painter(), window.shrink(1.0), camera),
            preview.hazards(),
            0.0,
            3.5 / camera.scale,
        );
    }
}
