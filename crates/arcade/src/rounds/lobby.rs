//! A scored game's title page.

use egui::{Align2, Context, Ui};
use recess_api::score_text;
use recess_engine::{
    art,
    widgets::{self, Button, Card, Half, SMALL, halves, note, picture, row},
};
use recess_rules::catalogue::Contest;
use recess_sim::{Board, Game};

use super::{
    SettingsOf, View,
    medals::{medal_line, medal_row},
};
use crate::{
    env::Env,
    scores::{self, BoardPanel},
    shell::title_page_foot,
};

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Continue,
    Daily,
    RaceBest,
}

/// What [`View::lobby`] builds its page from.
pub struct Lobby<'a, V: View> {
    pub settings: &'a mut SettingsOf<V>,
    pub memory: &'a V::Memory,
    /// For a title page with several steps. It is 0 on arrival, and 1 after a round.
    pub step: &'a mut u8,
    /// The label of the button that goes on with an unfinished round, if there is one.
    pub unfinished: Option<&'a str>,
    pub choice: Option<Choice>,
    scores: &'a mut Option<BoardPanel>,
}

impl<V: View> Lobby<'_, V> {
    pub fn board(&self) -> Option<&'static Board> {
        V::Game::board(self.settings)
    }

    pub fn lettering(&self, ui: &mut Ui) {
        picture(ui, V::CABINET.lettering, (ui.ctx().content_rect().height() * 0.14).clamp(44.0, 120.0));
    }

    /// The lettering and the game's own `choices`; then medals, the ways to play, scores and the way out.
    pub fn title_page(
        &mut self,
        ui: &mut Ui,
        env: &mut Env,
        play: &str,
        mut choices: impl FnMut(&mut Ui, &mut Env, &mut Self),
    ) {
        ui.spacing_mut().item_spacing.y = 7.0;
        halves(ui, |ui, half| match half {
            Half::First => {
                self.lettering(ui);
                choices(ui, env, self);
            }
            Half::Second => {
                self.medals(ui, env);
                self.play_buttons(ui, env, play);
                self.extras(ui, env);
            }
        });
    }

    fn play_buttons(&mut self, ui: &mut Ui, env: &Env, label: &str) {
        if self.unfinished.is_some_and(|label| Button::new(label).icon(art::ui::PLAY).primary().show(ui)) {
            self.choice = Some(Choice::Continue);
        }
        let button = match self.unfinished {
            Some(_) => Button::new("New round").icon(art::ui::RESTART),
            None => Button::new(label).icon(art::ui::PLAY).primary(),
        };
        if button.show(ui) {
            self.choice = Some(Choice::Play);
        }
        if env.settings.is_slowed() {
            note(ui, "The game is slowed in Settings, so this round is not ranked.");
        }
    }

    /// The medals of the chosen board, and the player's best on it.
    fn medals(&self, ui: &mut Ui, env: &Env) {
        let Some(board) = self.board() else {
            // In the medals' place, so that the buttons below stay where they are.
            let line = medal_line(ui);
            widgets::text_in(ui.painter(), line, Align2::CENTER_CENTER, "Just for fun: no medals or scores.", SMALL);
            return;
        };
        let best = env.scores.history.best(board.name).map(|run| run.score);
        medal_row(
            ui,
            board,
            best.and_then(|score| board.medal(score)),
            best.map(|score| format!("Best {}", score_text(board.unit, score))),
        );
    }

    /// Scores, the daily challenge, a ghost race and the way out.
    fn extras(&mut self, ui: &mut Ui, env: &mut Env) {
        let has_best = self.board().is_some_and(|board| env.scores.history.best(board.name).is_some());
        let has_daily = env.scores.challenge(V::Game::NAME).is_some();
        let daily_icon =
            if has_daily && !env.scores.unplayed_challenge(V::Game::NAME) { art::ui::CHECK } else { art::ui::CLOCK };
        let scores = Button::new("Scores").icon(art::ui::TROPHY).small();
        let daily = Button::new("Daily").icon(daily_icon).small().muted(!has_daily);
        let pressed = if V::HAS_GHOSTS {
            row(ui, [scores, daily, Button::new("Race").icon(art::ui::PERSON).small().muted(!has_best)])
        } else {
            row(ui, [scores, daily])
        };
        match pressed {
            Some(0) => {
                let board = self.board().unwrap_or(V::Game::DAILY);
                *self.scores = Some(BoardPanel::new(env, board.name.into(), board, None));
            }
            Some(1) if has_daily => self.choice = Some(Choice::Daily),
            Some(1) => widgets::toast(ui.ctx(), "The daily challenge comes from a scoreboard, and none is answering."),
            Some(_) if has_best => self.choice = Some(Choice::RaceBest),
            Some(_) => widgets::toast(ui.ctx(), "Set a score first. Then you can race against its ghost."),
            None => {}
        }
        let (route, label) = V::ROUTE.split_once('/').map_or(("", "Arcade"), |(menu, _)| (menu, "Back"));
        title_page_foot(ui, env, label, route);
    }
}

#[derive(Default)]
pub struct TitlePage {
    step: u8,
    /// Worked out once for each saved round, which is known by its length.
    unfinished: Option<(usize, String)>,
    scores: Option<BoardPanel>,
}

impl TitlePage {
    pub fn after_a_round() -> Self {
        Self { step: 1, ..Self::default() }
    }

    pub fn show<V: View>(&mut self, ctx: &Context, env: &mut Env, progress: &mut super::Progress<V>) -> Option<Choice> {
        if let Some(panel) = &mut self.scores {
            if Card::floating("scores")
                .width(620.0)
                .in_halves(ctx)
                .show(ctx, |ui| scores::browse::<V::Game>(ui, env, panel))
                || widgets::back_pressed(ctx)
            {
                self.scores = None;
            }
            return None;
        }
        let card = Card::floating(&format!("title page {}", self.step)).width(500.0).in_halves(ctx);
        self.unfinished = progress.round.as_ref().map(|round| {
            let known = self.unfinished.take().filter(|(length, _)| *length == round.replay.0.len());
            known.unwrap_or_else(|| (round.replay.0.len(), round.resume_label()))
        });
        let (settings, memory) = (&mut progress.settings, &progress.memory);
        let unfinished = self.unfinished.as_ref().map(|(_, label)| label.as_str());
        let mut lobby =
            Lobby { settings, memory, step: &mut self.step, unfinished, choice: None, scores: &mut self.scores };
        card.show(ctx, |ui| V::lobby(ui, env, &mut lobby));
        lobby.choice
    }
}
