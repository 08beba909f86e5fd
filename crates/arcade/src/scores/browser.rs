//! A game's boards, to browse.

use egui::Ui;
use recess_engine::widgets::{Half, choice, halves, heading};
use recess_rules::catalogue::{self, Contest};
use recess_sim::Board;

use super::BoardPanel;
use crate::{env::Env, shell::done};

/// Returns whether to close.
pub fn browse<G: Contest>(ui: &mut Ui, env: &mut Env, panel: &mut BoardPanel) -> bool {
    let listing = catalogue::game(G::NAME).expect("every contest is in the catalogue");
    let mut boards: Vec<(String, String, &'static Board)> =
        G::boards().iter().map(|board| (board.name.into(), listing.board_title(board), board)).collect();
    boards.extend(env.scores.challenge(G::NAME).map(|challenge| (challenge.board.clone(), "Daily".into(), G::DAILY)));
    let mut chosen = boards.iter().position(|(name, ..)| name == panel.name()).unwrap_or(0);
    let options: Vec<(usize, &str)> = boards.iter().map(|(_, title, _)| title.as_str()).enumerate().collect();
    let mut closed = false;
    ui.spacing_mut().item_spacing = egui::vec2(5.0, 7.0);
    halves(ui, |ui, half| match half {
        Half::First => {
            heading(ui, &format!("{} scores", G::TITLE));
            if options.len() > 1 && choice(ui, &mut chosen, &options) {
                *panel = BoardPanel::new(env, boards[chosen].0.clone(), boards[chosen].2, None);
            }
            panel.show_sources(ui, env);
        }
        Half::Second => {
            panel.show(ui, env);
            closed = done(ui);
        }
    });
    closed
}
