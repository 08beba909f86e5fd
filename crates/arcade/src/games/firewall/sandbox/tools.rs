//! The sandbox's panel of tools.

use egui::{Align2, Rect, Ui, vec2};
use recess_engine::{
    art::{self, firewall as sprites},
    input::{Action, Device},
    widgets::{self, Button, TARGET, choice, note, row, slider, toggle},
};
use recess_rules::firewall::{Command, PickupKind, Plane, tuning};
use recess_sim::TICKS_PER_SECOND;

use super::{DROP_FIREWALL, DROP_UPGRADE, FIRE_BULLET, Home, SandboxScreen, TOOLS, log, shelf::Previews};
use crate::{
    cabinet::Screen as _,
    env::Env,
    games::firewall::field::{self, FIELD},
    hud::{BAR, MARGIN},
    shell::Overlay,
};

const PANEL_WIDTH: f32 = 350.0;
const EDITOR_WIDTH: f32 = 560.0;
const STRESS_STEP: u32 = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Play,
    Patterns,
    Edit,
    Practice,
    Log,
}

#[derive(Default)]
pub struct Tools {
    /// The keys work the panel, not the ship.
    pub has_the_keys: bool,
    pub is_frozen: bool,
    pub wants_step: bool,
    pub shows_hit_boxes: bool,
    pub tab: Tab,
    pub previews: Previews,
    /// Time runs at a half to this power.
    slowing: u8,
    /// On a screen with no room beside the field, whether the panel is showing over it.
    pub is_open: bool,
}

impl Tools {
    pub fn speed(&self) -> f32 {
        0.5_f32.powi(self.slowing.into())
    }

    /// Words where they fit, and otherwise pictures.
    fn show_tabs(&mut self, ui: &Ui, strip: Rect) {
        use art::ui::{CLOCK, LIST, PENCIL, PLAY};
        let tabs = [
            (Tab::Play, "Play", PLAY),
            (Tab::Patterns, "Patterns", sprites::BULLET),
            (Tab::Edit, "Edit", PENCIL),
            (Tab::Practice, "Practice", CLOCK),
            (Tab::Log, "Log", LIST),
        ];
        let natural = |label| Button::new(label).small().natural_width(ui) - 11.0;
        let spare =
            (strip.width() + 3.0 - tabs.iter().map(|&(_, label, _)| natural(label)).sum::<f32>()) / tabs.len() as f32;
        let mut left = strip.left();
        for (tab, label, icon) in tabs {
            let (button, width) = if spare >= 0.0 {
                (Button::new(label).small(), natural(label) + spare)
            } else {
                (Button::pictured(label, icon), strip.width() / tabs.len() as f32)
            };
            if button
                .selected(tab == self.tab)
                .focused_first(self.has_the_keys && tab == self.tab)
                .show_at(ui, Rect::from_x_y_ranges(left..=left + width - 3.0, strip.y_range()))
            {
                self.tab = tab;
            }
            left += width;
        }
    }

    /// The field's area, and the panel's if it has a place of its own.
    pub fn arrange(&self, screen: Rect) -> (Rect, Option<Rect>) {
        let (side_room, usual) = (side_room(screen), dock(screen));
        if side_room < 300.0 || screen.height() < 480.0 {
            return (if self.is_open { beside(screen, floating_panel(screen)) } else { screen }, None);
        }
        let width = if self.tab == Tab::Edit { EDITOR_WIDTH.min(2.0 * side_room - 170.0) } else { usual.width() };
        let shift = vec2((side_room - width - 2.0 * MARGIN).min(0.0), 0.0);
        (screen.translate(shift), Some(usual.with_max_x(usual.left() + width).translate(shift)))
    }
}

fn side_room(screen: Rect) -> f32 {
    (screen.width() - screen.height() * FIELD.aspect_ratio()) / 2.0
}

/// The panel's own place, beside the field.
fn dock(screen: Rect) -> Rect {
    let room = screen.with_min_x(screen.right() - side_room(screen)).shrink(MARGIN).with_min_y(screen.top() + BAR);
    room.with_max_x(room.right().min(room.left() + PANEL_WIDTH))
}

/// Where the panel opens on a screen with no place kept for it.
fn floating_panel(screen: Rect) -> Rect {
    let room = screen.shrink(MARGIN).with_min_y(screen.top() + BAR);
    let size = if screen.height() > screen.width() {
        room.size() * vec2(1.0, 0.56)
    } else {
        vec2(room.width().min(350.0), room.height())
    };
    Align2::RIGHT_BOTTOM.align_size_within_rect(size, room)
}

/// An area for the field that keeps it clear of `panel`, so that the ship is never shot unseen.
fn beside(screen: Rect, panel: Rect) -> Rect {
    if screen.height() > screen.width() {
        return screen.with_max_y(panel.top());
    }
    let field = field::camera(screen).rect_to_screen(FIELD);
    screen.translate(vec2((panel.left() - MARGIN - field.right()).clamp(screen.left() - field.left(), 0.0), 0.0))
}

impl SandboxScreen {
    pub(super) fn show_tools(&mut self, ui: &mut Ui, env: &mut Env, field: Rect, docked: Option<Rect>) {
        let (screen, tools) = (env.ctx.content_rect(), &mut self.tools);
        let is_pointing = matches!(env.input.device, Device::Mouse | Device::Touch);
        tools.has_the_keys &= !is_pointing || env.ctx.text_edit_focused() || tools.previews.is_asking();
        let is_using = tools.has_the_keys || tools.is_open;
        if ui.is_enabled() && (env.input.pressed(&TOOLS) || is_using && widgets::back_pressed(&env.ctx)) {
            (tools.has_the_keys, tools.is_open) = (!is_using, !is_using && docked.is_none());
        }
        let panel = docked.unwrap_or_else(|| floating_panel(screen));
        if docked.is_none() {
            let corner = if tools.is_open {
                let right = if screen.height() > screen.width() { panel.right() } else { screen.right() - BAR };
                egui::pos2(right - 88.0, panel.top() - TARGET - 4.0)
            } else {
                screen.left_bottom() + vec2(MARGIN, -MARGIN - TARGET)
            };
            if Button::new(if tools.is_open { "Close" } else { "Tools" })
                .small()
                .show_at(ui, Rect::from_min_size(corner, vec2(88.0, TARGET)))
            {
                (tools.is_open, tools.has_the_keys) = (!tools.is_open, false);
            }
            if !tools.is_open {
                return;
            }
        } else if Button::new("Controls").small().icon(art::ui::KEYBOARD).show_at(
            ui,
            Rect::from_min_size(egui::pos2(field.right() + MARGIN, screen.top() + MARGIN), vec2(150.0, TARGET)),
        ) {
            env.open(Overlay::controls());
        }
        widgets::backing(ui, "tools", panel);
        let (strip, body) = panel.split_top_bottom_at_y(panel.top() + TARGET + 8.0);
        // The editor's panel is wider, but the tabs stay under the pointer.
        let strip = docked.map_or(strip, |_| Rect::from_x_y_ranges(dock(screen).x_range(), strip.y_range()));
        self.tools.show_tabs(ui, strip.shrink2(vec2(8.0, 0.0)).with_min_y(strip.top() + 8.0));
        widgets::section(ui, &format!("tab {}", self.tools.tab as u8), body, |ui| {
            ui.spacing_mut().item_spacing = vec2(5.0, 6.0);
            let height = body.height() - 30.0;
            match self.tools.tab {
                Tab::Play => self.show_play(ui, env),
                Tab::Patterns => self.show_shelf(ui, env),
                Tab::Edit => self.show_editor(ui, env, height),
                Tab::Practice => self.show_practice(ui, env),
                Tab::Log => log::show(ui, &self.log.borrow(), height),
            }
        });
    }

    fn show_play(&mut self, ui: &mut Ui, env: &Env) {
        let deeds: [(&Action, _, _, _); 3] = [
            (&FIRE_BULLET, "Enemy fires from above", sprites::BULLET, Command::FireBullet),
            (&DROP_UPGRADE, "Drop an upgrade", sprites::UPGRADE, Command::Drop(PickupKind::Upgrade)),
            (&DROP_FIREWALL, "Drop a firewall", sprites::FIREWALL, Command::Drop(PickupKind::Firewall)),
        ];
        for (action, deed, icon, command) in deeds {
            let label = if env.input.device == Device::Touch {
                deed.into()
            } else {
                format!("{deed} ({})", env.input.prompt(action))
            };
            if Button::new(&label).small().icon(icon).show(ui) {
                self.order(&env.ctx, command);
            }
        }
        let game = self.home.game();
        let (has_pattern, is_running, mut looping, mut plane) =
            (game.program().is_some(), game.is_running(), game.is_looping(), game.world().ship.plane);
        let mut rank = (game.rank() * 100.0).round() as u32;
        note(
            ui,
            &game.program().map_or("No pattern yet: pick one under Patterns.".into(), |program| {
                format!("Pattern: {}", program.name())
            }),
        );
        let replay = row(
            ui,
            [
                Button::new("Run again").small().icon(art::ui::RESTART).enabled(has_pattern),
                Button::new("Stop").small().enabled(is_running),
            ],
        );
        let commands = [
            replay.map(|pressed| if pressed == 0 { Command::Restart } else { Command::Stop }),
            slider(ui, "Rank (difficulty)", &format!("{:.2}", rank as f32 / 100.0), &mut rank, 0..=100, 5)
                .then(|| Command::Rank(rank as f32 / 100.0)),
            toggle(ui, "Loop the pattern", &mut looping).then_some(Command::Loop(looping)),
            choice(ui, &mut plane, &Plane::ALL.map(|plane| (plane, plane.name()))).then_some(Command::Plane(plane)),
        ];
        commands.into_iter().flatten().for_each(|command| self.order(&env.ctx, command));
        note(
            ui,
            &format!(
                "Drag the enemy to move it. It is taking {:.0} damage a second.",
                self.home.game().damage_per_second()
            ),
        );
        if matches!(self.home, Home::Scratch(_)) {
            note(ui, "This scene is not saved. Your saved game is untouched.");
        }
    }

    fn show_practice(&mut self, ui: &mut Ui, env: &mut Env) {
        let (label, icon) = if self.tools.is_frozen { ("Run", art::ui::PLAY) } else { ("Freeze", art::ui::PAUSE) };
        let rewind = Button::pictured("Rewind a second", art::ui::REWIND).enabled(self.home.game().rewindable() > 0);
        match row(ui, [rewind, Button::pictured(label, icon), Button::pictured("Single step", art::ui::STEP)]) {
            Some(0) => {
                self.tools.is_frozen = true;
                self.rewind(&env.ctx, TICKS_PER_SECOND);
            }
            Some(1) => self.tools.is_frozen ^= true,
            Some(_) => self.tools.wants_step = true,
            None => {}
        }
        choice(ui, &mut self.tools.slowing, &[(0, "Full"), (1, "1/2"), (2, "1/4"), (3, "1/8")]);
        toggle(ui, "Show hit boxes", &mut self.tools.shows_hit_boxes);
        let game = self.home.game();
        let (mut invulnerable, mut stress, emitter) = (game.is_invulnerable(), game.stress(), game.emitter());
        let (mut across, mut down) = (emitter.x as u32, emitter.y as u32);
        let commands = [
            toggle(ui, "Invulnerable", &mut invulnerable).then_some(Command::Invulnerable(invulnerable)),
            Button::new("Reset the hit counter").small().show(ui).then_some(Command::ResetHits),
            (slider(ui, "Emitter across", &across.to_string(), &mut across, 0..=FIELD.width() as u32, 20)
                | slider(ui, "Emitter down", &down.to_string(), &mut down, 0..=FIELD.height() as u32, 20))
            .then(|| Command::MoveEmitter(glam::vec2(across as f32, down as f32))),
        ];
        commands.into_iter().flatten().for_each(|command| self.order(&env.ctx, command));
        if slider(ui, "Stress test", &format!("{stress} bullets"), &mut stress, 0..=tuning::MAX_STRESS, STRESS_STEP) {
            if matches!(self.home, Home::Saved(_)) {
                self.save(env);
                self.home = Home::Scratch(self.home.game().clone());
                widgets::toast(&env.ctx, "Your game is saved as it was. The stress test is not saved.");
            }
            self.order(&env.ctx, Command::Invulnerable(true));
            self.order(&env.ctx, Command::Stress(stress));
        }
    }
}
