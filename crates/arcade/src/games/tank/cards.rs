//! The tank's dialogs.

use egui::{Context, Ui};
use recess_engine::{
    art,
    widgets::{self, Card, heading, paragraph, picture},
};
use recess_rules::tank::{Command, DecorationId, FishId, Species, Summary, Tank, tuning};

use super::{TankScreen, collection, fish::Likeness};
use crate::{
    prompt::{self, Answer},
    shell::done,
};

#[derive(Clone, Copy)]
pub enum Parting {
    Sell,
    Flush,
}

impl Parting {
    pub fn command(self, fish: FishId) -> Command {
        match self {
            Self::Sell => Command::Sell(fish),
            Self::Flush => Command::Flush(fish),
        }
    }
}

pub enum Dialog {
    Album,
    Goals,
    Family(FishId),
    Rename(FishId, String),
    Write(DecorationId, String),
    Part(FishId, Parting),
    WelcomeBack(Summary),
}

impl TankScreen {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let tank = &self.kept.tank;
        let reading = |name, width, contents: &mut dyn FnMut(&mut Ui)| {
            let closed = Card::modal(name).width(width).closable().show(ctx, |ui| {
                contents(ui);
                done(ui)
            });
            if closed { Answer::Cancelled } else { Answer::Waiting }
        };
        let answer = match &mut self.dialog {
            None => return,
            Some(Dialog::Album) => reading("album", 1020.0, &mut |ui| collection::album(ui, tank)),
            Some(Dialog::Goals) => reading("goals", 620.0, &mut |ui| collection::goals(ui, tank)),
            Some(Dialog::Family(fish)) => reading("family", 720.0, &mut |ui| collection::family(ui, tank, *fish)),
            Some(Dialog::WelcomeBack(summary)) => {
                reading("welcome back", 420.0, &mut |ui| welcome_back(ui, tank, summary))
            }
            Some(Dialog::Rename(fish, typed)) => prompt::text(ctx, "Name this fish", typed, tuning::NAME_LIMIT)
                .map(|name| Command::Rename { fish: *fish, name }),
            Some(Dialog::Write(sign, typed)) => prompt::text(ctx, "Write on the sign", typed, tuning::SIGN_LIMIT)
                .map(|text| Command::Write { sign: *sign, text }),
            Some(Dialog::Part(id, parting)) => tank.find_fish(*id).map_or(Answer::Cancelled, |fish| {
                let deed = if matches!(parting, Parting::Sell) { "Sell" } else { "Flush" };
                let worth = if fish.is_adult() {
                    format!(
                        "This {} is tier {}, and cannot be brought back.",
                        fish.species().name(),
                        fish.species().tier()
                    )
                } else {
                    format!(
                        "It is still young. Grown and healthy, it would fetch {}.",
                        fish.identity.rarity.adult_price()
                    )
                };
                match widgets::confirm(ctx, &format!("{deed} {}?", fish.identity.name), &worth, deed) {
                    Some(true) => Answer::Given(parting.command(*id)),
                    Some(false) => Answer::Cancelled,
                    None => Answer::Waiting,
                }
            }),
        };
        match answer {
            Answer::Waiting if !widgets::back_pressed(ctx) => return,
            Answer::Given(command) => _ = self.order(ctx, command),
            Answer::Waiting | Answer::Cancelled => {}
        }
        self.dialog = None;
    }
}

fn welcome_back(ui: &mut Ui, tank: &Tank, summary: &Summary) {
    picture(ui, art::tank::KEEPER, 96.0);
    heading(ui, "While you were away");
    for (species, count) in Species::ALL.into_iter().zip(summary.hatched).filter(|&(_, count)| count > 0) {
        if let Some(fish) = tank.fish().iter().rfind(|fish| fish.species() == species) {
            let (_, frame) = ui.allocate_space(egui::vec2(110.0, 64.0));
            Likeness::of(species, fish.identity.look).portrait(ui.painter(), frame);
        }
        paragraph(ui, &format!("Hatched: {count} × {}", species.name()));
    }
    let counts = [
        ("New looks for the album", summary.new_looks),
        ("Fish that grew up", summary.grew_up),
        ("Goals met", summary.goals_met),
    ];
    counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .for_each(|(what, count)| paragraph(ui, &format!("{what}: {count}")));
    if summary.coins.0 > 0 {
        paragraph(ui, &format!("Coins to collect: {}", summary.coins));
    }
    widgets::note(ui, "Fish never starve while you are away, but young ones need feeding to grow.");
}
