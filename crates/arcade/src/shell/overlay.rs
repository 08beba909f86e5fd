//! The cards that the shell lays over any screen, starting with the pause menu.

use egui::{Context, Ui};
use recess_engine::{
    art,
    input::actions,
    widgets::{self, Button, Card, Half, halves, heading, paragraph, row},
};

use super::{
    Arcade,
    controls::Controls,
    help,
    players::Players,
    settings_card::{self, SettingsCard},
    transfer_card,
};
use crate::{cabinet::Mode, env::Env, transfer::Import};

pub enum Overlay {
    Pause,
    ConfirmRestart,
    Help,
    Controls(Controls),
    Settings(SettingsCard),
    Players(Players),
    Import(Option<Box<Import>>),
    Message { title: &'static str, text: String },
}

impl Overlay {
    pub fn controls() -> Self {
        Self::Controls(Controls::default())
    }

    pub fn settings() -> Self {
        Self::Settings(SettingsCard::default())
    }

    pub fn players() -> Self {
        Self::Players(Players::default())
    }

    pub fn import(import: Import) -> Self {
        Self::Import(Some(Box::new(import)))
    }

    pub fn message(title: &'static str, text: String) -> Self {
        Self::Message { title, text }
    }

    /// Whether the gamepad's buttons must arrive as themselves, not as Enter and Escape.
    pub fn wants_raw_buttons(&self) -> bool {
        matches!(self, Self::Controls(controls) if controls.is_listening())
    }
}

/// The button that closes a card.
pub fn done(ui: &mut Ui) -> bool {
    Button::new("Done").icon(art::ui::CHECK).primary().show(ui)
}

/// The last row of a title page: the way out to `route`, help and controls.
pub fn title_page_foot(ui: &mut Ui, env: &mut Env, way_out: &str, route: &str) {
    let buttons = [
        Button::new(way_out).icon(art::ui::HOME),
        Button::new("Help").icon(art::ui::HELP),
        Button::new("Controls").icon(art::ui::KEYBOARD),
    ];
    match row(ui, buttons.map(Button::small)) {
        Some(0) => env.go(route),
        Some(1) => env.open(Overlay::Help),
        Some(_) => env.open(Overlay::controls()),
        None => {}
    }
}

impl Arcade {
    pub(super) fn show_overlay(&mut self, ctx: &Context) {
        let Some(mut overlay) = self.overlays.pop() else { return };
        let env = &mut self.env;
        let closed = match (&mut overlay, self.cabinet) {
            (Overlay::Pause, _) => self.show_pause_menu(ctx),
            (Overlay::ConfirmRestart, _) => self.confirm_restart(ctx),
            (Overlay::Help, Some(cabinet)) => Card::modal("help").width(560.0).in_halves(ctx).show(ctx, |ui| {
                heading(ui, "How to play");
                help::how_to_play(ui, cabinet);
                done(ui)
            }),
            (Overlay::Controls(controls), Some(cabinet)) => controls.show(ctx, env, cabinet),
            (Overlay::Help | Overlay::Controls(_), None) => true,
            (Overlay::Settings(card), _) => card.show(ctx, env),
            (Overlay::Players(players), _) => players.show(ctx, env),
            (Overlay::Import(import), _) => transfer_card::review(ctx, env, import),
            (Overlay::Message { title, text }, _) => Card::modal("message").show(ctx, |ui| {
                heading(ui, title);
                paragraph(ui, text);
                done(ui)
            }),
        };
        if closed || widgets::back_pressed(ctx) {
            ctx.request_repaint();
        } else {
            self.overlays.push(overlay);
        }
    }

    /// Returns whether to close.
    fn show_pause_menu(&mut self, ctx: &Context) -> bool {
        let (env, screen) = (&mut self.env, &mut self.screen);
        let mut closed = env.input.pressed(&actions::PAUSE);
        let mut show_half = |ui: &mut Ui, half| match half {
            Half::First => {
                let (title, way_back, icon) = if screen.mode() == Mode::Menu {
                    ("Menu", "Close", art::ui::CHECK)
                } else {
                    ("Paused", "Resume", art::ui::PLAY)
                };
                heading(ui, title);
                closed |= Button::new(way_back).icon(icon).primary().show(ui);
                if let Some((label, warning)) = screen.restart_offer()
                    && Button::new(label).icon(art::ui::RESTART).show(ui)
                {
                    if warning.is_some() {
                        env.open(Overlay::ConfirmRestart);
                    } else {
                        screen.restart(env);
                        closed = true;
                    }
                }
                match row(
                    ui,
                    [Button::new("How to play").icon(art::ui::HELP), Button::new("Controls").icon(art::ui::KEYBOARD)],
                ) {
                    Some(0) => env.open(Overlay::Help),
                    Some(_) => env.open(Overlay::controls()),
                    None => {}
                }
            }
            Half::Second => {
                settings_card::edit(env, |settings| settings_card::volumes(ui, settings));
                match row(ui, [settings_card::fullscreen_button(ctx), Button::new("Settings").icon(art::ui::SETTINGS)])
                {
                    Some(0) => settings_card::toggle_fullscreen(ctx),
                    Some(_) => env.open(Overlay::settings()),
                    None => {}
                }
                if let Some((route, label)) = screen.way_out()
                    && Button::new(label).icon(art::ui::BACK).show(ui)
                {
                    env.go(route);
                }
                if Button::new("Back to the arcade").icon(art::ui::HOME).show(ui) {
                    env.go("");
                }
            }
        };
        Card::modal("pause").in_halves(ctx).show(ctx, |ui| halves(ui, &mut show_half));
        closed
    }

    fn confirm_restart(&mut self, ctx: &Context) -> bool {
        let Some((label, Some(warning))) = self.screen.restart_offer() else { return true };
        let answer = widgets::confirm(ctx, &format!("{label}?"), warning, label);
        if answer == Some(true) {
            self.screen.restart(&mut self.env);
            self.overlays.clear();
        }
        answer.is_some()
    }
}
