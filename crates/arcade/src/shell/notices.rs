//! Telling the player when progress is at risk.

use std::collections::BTreeSet;

use egui::{Align2, Context, Ui, vec2};
use recess_engine::{
    art,
    storage::Unreadable,
    widgets::{self, Button, Card, TARGET, heading, note, paragraph},
};

use super::transfer_card;
use crate::{env::Env, hud, transfer};

#[derive(Default)]
pub struct Notices {
    /// Unreadable records that the player has already been asked about.
    answered: BTreeSet<(String, String)>,
    warned_of_failure: bool,
    asking: bool,
}

impl Notices {
    pub fn is_asking(&self) -> bool {
        self.asking
    }

    /// Returns whether a card is showing.
    pub fn show(&mut self, ui: &Ui, env: &mut Env) -> bool {
        let ctx = ui.ctx();
        let unanswered =
            env.saves.unreadable().find(|(key, why)| !self.answered.contains(&(key.to_string(), why.to_string())));
        let unanswered = unanswered.map(|(key, why)| (key.to_owned(), why.clone()));
        let failure = env.saves.failure().map(str::to_owned);
        self.warned_of_failure &= failure.is_some();
        self.asking = unanswered.is_some() || failure.is_some() && !self.warned_of_failure;
        if let Some((key, why)) = unanswered {
            self.ask_about_unreadable(ctx, env, key, &why);
        } else if let Some(cause) = failure.as_ref().filter(|_| !self.warned_of_failure) {
            self.warned_of_failure = warn_of_failure(ctx, env, cause);
        } else if failure.is_some() || env.saves.unreadable().next().is_some() {
            let button = Button::new("Not saving").icon(art::ui::ALERT).small().dangerous().focusable(false);
            let corner = ctx.content_rect().right_top() + vec2(-hud::MARGIN, hud::BAR);
            let rect = Align2::RIGHT_TOP.anchor_size(corner, vec2(button.natural_width(ui), TARGET));
            if button.show_at(ui, rect) {
                *self = Self::default();
            }
        }
        self.asking
    }

    fn ask_about_unreadable(&mut self, ctx: &Context, env: &mut Env, key: String, why: &Unreadable) {
        let (set_aside, leave) = Card::modal("unreadable").width(480.0).show(ctx, |ui| {
            heading(ui, "A save cannot be opened");
            paragraph(ui, &format!("Recess cannot read {}: {why}. It has been left untouched.", transfer::describe(&key, &env.profiles)));
            note(ui, "Setting it aside keeps it under another name, and goes back to the copy saved before it, if there is one.");
            let is_newer = matches!(why, Unreadable::Newer(_));
            (Button::new("Set it aside").focused_first(!is_newer).show(ui), Button::new("Play without saving it").focused_first(is_newer).show(ui))
        });
        if set_aside {
            env.saves.set_aside(&key);
        }
        if set_aside || leave || widgets::back_pressed(ctx) {
            self.answered.insert((key, why.to_string()));
        }
    }
}

/// Returns whether the player has seen it.
fn warn_of_failure(ctx: &Context, env: &Env, cause: &str) -> bool {
    let seen = Card::modal("not saving").width(480.0).show(ctx, |ui| {
        heading(ui, "Progress is not being saved");
        paragraph(ui, "You can still play. Export your progress before you leave, and import it later.");
        note(ui, &format!("The cause: {cause}."));
        if Button::new("Export progress").icon(art::ui::DOWNLOAD).show(ui) {
            transfer_card::export(env);
        }
        Button::new("Keep playing").primary().show(ui)
    });
    seen || widgets::back_pressed(ctx)
}
