//! Choosing, adding and renaming the people who share a computer.

use egui::Context;
use recess_api::{NAME_LIMIT, Name};
use recess_engine::{
    art,
    widgets::{Button, Card, heading, note, row},
};

use super::overlay::done;
use crate::{
    env::{Env, Request},
    prompt::{self, Answer},
};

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
            if naming.show(ctx, env) {
                self.naming = None;
            }
            return false;
        }
        Card::modal("players").show(ctx, |ui| {
            heading(ui, "Who is playing?");
            note(ui, "Each player has their own saves, scores and settings.");
            for profile in env.profiles.all.clone() {
                if Button::new(profile.name.as_str())
                    .id(egui::Id::unique(profile.id))
                    .icon(art::ui::PERSON)
                    .selected(profile.id == env.profile)
                    .show(ui)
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
    fn show(&mut self, ctx: &Context, env: &mut Env) -> bool {
        let answer = prompt::text(ctx, if self.is_new { "New player" } else { "Rename" }, &mut self.typed, NAME_LIMIT);
        match answer.map(|name| Name::new(&name).expect("the prompt cleaned it")) {
            Answer::Waiting => return false,
            Answer::Cancelled => {}
            Answer::Given(name) if self.is_new => {
                env.request = Some(Request::Become(env.profiles.edit(&mut env.saves, |profiles| profiles.add(name))));
            }
            Answer::Given(name) => env.profiles.edit(&mut env.saves, |profiles| profiles.rename(env.profile, name)),
        }
        true
    }
}
