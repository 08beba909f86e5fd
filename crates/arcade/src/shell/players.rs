//! Choosing, adding and renaming the people who share a computer.

use egui::{Context, Ui};
use recess_api::{NAME_LIMIT, Name, TextError};
use recess_engine::{
    art,
    widgets::{Button, Card, heading, note, problem, row, text_field},
};

use super::overlay::done;
use crate::env::{Env, Request};

#[derive(Default)]
pub struct Players {
    naming: Option<Naming>,
}

struct Naming {
    is_new: bool,
    typed: String,
}

impl Players {
    /// Returns whether to close.
    pub fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        if let Some(naming) = &mut self.naming {
            if Card::modal("player's name").show(ctx, |ui| naming.show(ui, env)) {
                self.naming = None;
            }
            return false;
        }
        Card::modal("players").show(ctx, |ui| {
            heading(ui, "Who is playing?");
            note(ui, "Each player has their own saves, scores and settings.");
            for profile in env.profiles.all.clone() {
                if Button::new(profile.name.as_str()).icon(art::ui::PERSON).selected(profile.id == env.profile).show(ui)
                {
                    env.request = Some(Request::Become(profile.id));
                }
            }
            self.naming = match row(
                ui,
                [Button::new("Add a player").icon(art::ui::PLUS), Button::new("Rename").icon(art::ui::PENCIL)],
            ) {
                Some(0) => Some(Naming { is_new: true, typed: String::new() }),
                Some(_) => Some(Naming { is_new: false, typed: env.profiles.name(env.profile).into() }),
                None => None,
            };
            done(ui)
        })
    }
}

impl Naming {
    /// Returns whether it is over.
    fn show(&mut self, ui: &mut Ui, env: &mut Env) -> bool {
        heading(ui, if self.is_new { "New player" } else { "Rename" });
        let entered = text_field(ui, "Player's name", &mut self.typed, NAME_LIMIT, true);
        let name = Name::new(&self.typed);
        if let Some(cause) = name.as_ref().err().filter(|&&cause| cause != TextError::Empty) {
            problem(ui, &cause.to_string());
        }
        let pressed = row(ui, [Button::new("Cancel"), Button::new("Save").primary().enabled(name.is_ok())]);
        let Some(name) = name.ok().filter(|_| entered || pressed == Some(1)) else { return pressed == Some(0) };
        if self.is_new {
            env.request = Some(Request::Become(env.profiles.edit(&mut env.saves, |profiles| profiles.add(name))));
        } else {
            env.profiles.edit(&mut env.saves, |profiles| profiles.rename(env.profile, name));
        }
        true
    }
}
