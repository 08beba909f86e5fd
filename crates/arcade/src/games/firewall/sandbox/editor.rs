//! Editing the running pattern, with the result shown at once.

use egui::{FontId, Frame, Id, ScrollArea, TextEdit, Ui};
use recess_engine::{
    art, files, palette,
    widgets::{self, Button, Look, SMALL, font, note, problem, toast},
};
use recess_rules::firewall::{Command, Program, bulletml::limits::FILE_BYTES, library};

use super::SandboxScreen;
use crate::env::Env;

/// A pause in typing this long runs the text.
const SETTLE_SECONDS: f32 = 0.3;

#[derive(Default)]
pub struct Editor {
    /// The pattern's name and text, once the editor has been shown.
    draft: Option<(String, String)>,
    /// Whether the name is already the player's own, so that edits replace what is kept under it.
    is_own: bool,
    /// Since the last keystroke that has not been run yet.
    seconds_settling: Option<f32>,
    fault: Option<String>,
}

impl Editor {
    pub fn mending(name: &str, source: String) -> Self {
        Self { draft: Some((name.into(), source)), is_own: true, seconds_settling: Some(SETTLE_SECONDS), fault: None }
    }
}

impl SandboxScreen {
    pub(super) fn show_editor(&mut self, ui: &mut Ui, env: &mut Env, height: f32) {
        let (editor, running) = (&mut self.editor, self.home.game().program());
        let (name, text) = editor.draft.get_or_insert_with(|| {
            let (name, source) =
                running.map_or(("Pattern", library::PATTERNS[0].source), |program| (program.name(), program.source()));
            editor.is_own = self.shelf.holds(name, source);
            (name.into(), source.into())
        });
        let line = font(ui.ctx(), SMALL).size * 1.4;
        let frame =
            Frame::new().fill(palette::WHITE).stroke(Look::of(ui.ctx()).outline()).corner_radius(10).inner_margin(6);
        let code = TextEdit::multiline(text)
            .id(Id::unique("pattern source"))
            .font(FontId::monospace(font(ui.ctx(), SMALL).size));
        let code = code.frame(Frame::NONE).char_limit(FILE_BYTES).desired_width(f32::INFINITY);
        let room = (height - line * 3.0 - 70.0).max(90.0);
        let code = code.min_size(egui::vec2(0.0, room));
        let shown = frame.show(ui, |ui| {
            ScrollArea::vertical()
                .id_salt("source")
                .max_height(room)
                .min_scrolled_height(room)
                .auto_shrink(false)
                .show(ui, |ui| code.show(ui))
                .inner
        });
        widgets::describe(ui.ctx(), "field", "Pattern source", shown.response.rect);
        self.tools.has_the_keys |= shown.inner.response.has_focus();
        if shown.inner.response.changed() {
            editor.seconds_settling = Some(0.0);
        }
        let before_cursor =
            || text.chars().take(shown.inner.cursor_range.map_or(0, |range| range.primary.index.into()));
        match &editor.fault {
            Some(fault) => problem(
                ui,
                &format!("{fault} (You are on line {}.)", before_cursor().filter(|&letter| letter == '\n').count() + 1),
            ),
            None => note(ui, &format!("{name}: changes run as you type, and are kept.")),
        }
        if Button::new("Save as a file").small().icon(art::ui::DOWNLOAD).show(ui) {
            let outcome = files::save(
                &format!("{}.xml", name.replace(|letter: char| !letter.is_alphanumeric(), "-")),
                text.as_bytes(),
            );
            toast(&env.ctx, outcome);
        }
        editor.seconds_settling = editor.seconds_settling.map(|seconds| seconds + env.seconds);
        if editor.seconds_settling > Some(SETTLE_SECONDS) {
            self.keep_draft(env);
        }
    }

    /// Keeps the text, and runs it if it can run.
    pub(super) fn keep_draft(&mut self, env: &mut Env) {
        let (Some(_), Some((name, text))) = (self.editor.seconds_settling.take(), &mut self.editor.draft) else {
            return;
        };
        if !std::mem::replace(&mut self.editor.is_own, true) {
            *name = self.shelf.name_for(&format!("My {name}"), text);
        }
        let kept = self.shelf.edit(&mut env.saves, |shelf| shelf.keep(name, text, true));
        let ran = Program::new(name, text).map_err(|error| error.to_string());
        let ran = ran.and_then(|program| self.try_order(Command::Run(program)).map_err(|refusal| refusal.to_string()));
        self.editor.fault = ran.err().or(kept.err().map(Into::into));
    }
}
