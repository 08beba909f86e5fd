//! The controls of the present game, each of which can be changed.

use egui::{Align2, Context, Id, Key, Ui, vec2};
use recess_engine::{
    input::{Action, Bindings, Control, Device, actions},
    widgets::{self, Button, Card, SMALL, TARGET, heading, keycaps, note, paragraph, row, text_in},
};

use super::done;
use crate::{cabinet::Cabinet, env::Env};

#[derive(Default)]
pub struct Controls {
    listening_for: Option<&'static Action>,
}

impl Controls {
    pub fn is_listening(&self) -> bool {
        self.listening_for.is_some()
    }

    /// Returns whether to close.
    pub fn show(&mut self, ctx: &Context, env: &mut Env, cabinet: &Cabinet) -> bool {
        let listed: Vec<(&'static Action, &str)> =
            cabinet.controls.iter().copied().chain([(&actions::PAUSE, "Pause")]).collect();
        let was_listening = self.is_listening();
        self.listen(ctx, env, &listed);
        Card::modal("controls").width(480.0).show(ctx, |ui| {
            heading(ui, "Controls");
            if env.input.device == Device::Touch && !self.is_listening() {
                paragraph(ui, cabinet.pointing[1]);
                note(ui, "Press a key or a gamepad button to see those controls, and change them.");
                return done(ui);
            }
            note(ui, cabinet.pointing[0]);
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                for &(action, deed) in &listed {
                    if self.show_line(ui, env, action, deed) && !was_listening {
                        self.listening_for = Some(action);
                    }
                }
            });
            note(ui, "Choose a line, then press its new key or button.");
            let pressed = row(ui, [Button::new("Reset all"), Button::new("Done").primary()]);
            if pressed == Some(0) {
                env.settings.edit(&mut env.saves, |settings| settings.bindings = Bindings::default());
            }
            pressed == Some(1)
        })
    }

    fn listen(&mut self, ctx: &Context, env: &mut Env, listed: &[(&'static Action, &str)]) {
        let Some(action) = self.listening_for else { return };
        if widgets::back_pressed(ctx) {
            self.listening_for = None;
        } else if let Some(control) = env.input.first_press().filter(|&control| control != Control::Key(Key::Escape)) {
            let rivals: Vec<&Action> = listed.iter().map(|&(action, _)| action).collect();
            env.settings.edit(&mut env.saves, |settings| settings.bindings.bind(action, control, &rivals));
            env.input.mute_held_keys();
            self.listening_for = None;
            ctx.request_repaint();
        }
    }

    fn show_line(&self, ui: &mut Ui, env: &Env, action: &Action, deed: &str) -> bool {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), TARGET));
        let listening = self.listening_for == Some(action);
        let pressed = Button::blank(deed).id(Id::unique(action.name)).selected(listening).show_at(ui, rect);
        let (face, on_pad) =
            (rect.shrink2(vec2(12.0, 3.0)).translate(vec2(0.0, -2.0)), env.input.device == Device::Pad);
        let controls =
            env.input.bindings.controls(action).iter().filter(|control| matches!(control, Control::Pad(_)) == on_pad);
        let mut labels: Vec<&str> =
            if listening { vec!["Press one…"] } else { controls.map(|&control| env.input.label(control)).collect() };
        labels.dedup();
        let caps_left = keycaps(ui.painter(), face.right_center(), &labels);
        text_in(ui.painter(), face.with_max_x(caps_left), Align2::LEFT_CENTER, deed, SMALL);
        pressed
    }
}
