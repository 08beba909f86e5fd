//! Firewall's main menu.

use egui::Ui;
use recess_engine::{
    Sound, art,
    files::Opened,
    widgets::{self, Button, Card, Half, halves, note, picture, row},
};

use super::{
    CABINET,
    campaign::CampaignView,
    sandbox::{self, SandboxScreen},
};
use crate::{
    cabinet::{Preview as _, Screen},
    env::{Env, Request},
    rounds::{Demo, Role},
    shell::title_page_foot,
};

pub struct Menu {
    demo: Demo<CampaignView>,
    has_save: bool,
    is_asking: bool,
}

impl Menu {
    pub fn new(env: &Env) -> Self {
        Self { demo: Demo::new(Role::Backdrop), has_save: env.has(sandbox::RECORD), is_asking: false }
    }

    fn show_card(&mut self, ui: &mut Ui, env: &mut Env) {
        halves(ui, |ui, half| match half {
            Half::First => {
                picture(ui, CABINET.lettering, (env.ctx.content_rect().height() * 0.16).clamp(70.0, 120.0));
                note(ui, "Five stages, ten bosses, three planes.");
                if Button::new("Campaign").icon(art::firewall::SHIP).primary().show(ui) {
                    env.go("firewall/campaign");
                }
            }
            Half::Second => self.show_sandbox_choices(ui, env),
        });
    }

    fn show_sandbox_choices(&mut self, ui: &mut Ui, env: &mut Env) {
        note(ui, "Or set up any situation, and fly it.");
        match row(ui, [Button::new("New sandbox game"), Button::new("Load previous game").enabled(self.has_save)]) {
            Some(0) if self.has_save => self.is_asking = true,
            Some(_) => env.go("firewall/sandbox"),
            None => {}
        }
        title_page_foot(ui, env, "Arcade", "");
    }
}

impl Screen for Menu {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        self.demo.show(ui.painter(), env.ctx.content_rect(), env.ambient_seconds(paused));
        if paused {
            return;
        }
        if !self.is_asking {
            return Card::floating("firewall")
                .width(480.0)
                .in_halves(ui.ctx())
                .show(ui.ctx(), |ui| self.show_card(ui, env));
        }
        let answer = widgets::confirm(ui.ctx(), "Start a new game?", sandbox::REPLACING, "Replace it");
        self.is_asking = answer.is_none();
        if answer == Some(true) {
            sandbox::begin_anew(env);
            env.go("firewall/sandbox");
        }
    }

    fn music(&self) -> Option<Sound> {
        Some(CABINET.theme)
    }

    fn take_file(&mut self, env: &mut Env, file: Opened) -> Option<Opened> {
        let mut screen = SandboxScreen::scratch(env);
        let returned = screen.take_file(env, file);
        if returned.is_none() && env.request.is_none() {
            env.request = Some(Request::Show(CABINET.name, Box::new(screen)));
        }
        returned
    }
}
