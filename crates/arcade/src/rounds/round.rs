//! One round being played.

use std::cmp::Ordering;

use egui::{Align2, Ui};
use jiff::Timestamp;
use recess_api::{ReplayFile, score_text};
use recess_engine::{
    audio,
    input::Edge,
    palette, sound,
    widgets::{self, outlined_text, toast},
};
use recess_rules::catalogue::Contest as _;
use recess_sim::{Game, Ranking, Replay, ReplayError, Run, Unit};
use serde::{Deserialize, Serialize};

use super::{
    Role, Stage, Tape, View,
    results::{Ranked, Results},
};
use crate::{
    env::Env,
    hud,
    scores::{BoardPanel, LocalRun},
};

const SECONDS_PER_COUNT: f32 = 0.6;
const COUNTDOWN: f32 = 3.0 * SECONDS_PER_COUNT;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    #[default]
    Ordinary,
    Daily {
        board: String,
        closes_at: Timestamp,
    },
    Race {
        ghost: ReplayFile,
    },
}

/// A round is saved as its replay so far, so a resumed run is still one valid replay.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRound {
    pub replay: ReplayFile,
    pub occasion: Occasion,
}

impl SavedRound {
    /// `Resume daily (0:42)`.
    pub fn resume_label(&self) -> String {
        let kind = if matches!(self.occasion, Occasion::Daily { .. }) { "daily" } else { "round" };
        let played = Replay::from_bytes(&self.replay.0).map_or(0, |replay| replay.result.ticks);
        format!("Resume {kind} ({})", hud::minutes_text(played))
    }
}

pub struct Round<V: View> {
    pub run: Run<V::Game>,
    pub occasion: Occasion,
    pub stage: Stage<V>,
    ghost: Option<(Tape<V::Game>, Option<u32>)>,
    /// Seconds until play goes on, so that a resumed round, a challenge or a race takes nobody by surprise.
    countdown: f32,
}

impl<V: View> Round<V> {
    pub fn new(run: Run<V::Game>, occasion: Occasion) -> Self {
        let countdown = if matches!(occasion, Occasion::Ordinary) { 0.0 } else { COUNTDOWN };
        Self { run, occasion, stage: Stage::default(), ghost: None, countdown }
    }

    /// On the ghost's own seed, which is why a race is never ranked.
    pub fn race(ghost: &ReplayFile) -> Result<Self, ReplayError> {
        let replay = Replay::from_bytes(&ghost.0)?;
        let tape = Tape::<V::Game>::new(&replay)?;
        let mut run = Run::on_seed(replay.seed, tape.settings.clone());
        run.unrank();
        Ok(Self { ghost: Some((tape, replay.result.score)), ..Self::new(run, Occasion::Race { ghost: ghost.clone() }) })
    }

    pub fn resume(saved: &SavedRound) -> Result<Self, ReplayError> {
        let run = Run::resume(&Replay::from_bytes(&saved.replay.0)?)?;
        let countdown = if V::is_asking(run.game()) || run.game().is_over() { 0.0 } else { COUNTDOWN };
        Ok(Self { countdown, ..Self::new(run, saved.occasion.clone()) })
    }

    /// Races and practice are never saved, so they leave an unfinished round as it is.
    pub fn is_aside(&self) -> bool {
        self.ghost.is_some() || V::is_practice(self.run.settings())
    }

    pub fn saved(&self) -> SavedRound {
        SavedRound { replay: ReplayFile(self.run.replay().to_bytes()), occasion: self.occasion.clone() }
    }

    pub fn play(&mut self, env: &mut Env, memory: &mut V::Memory) {
        if self.countdown > 0.0 {
            return self.count_down(env);
        }
        for _ in 0..self.stage.advance(env.seconds, env.settings.speed()) {
            if self.run.game().is_over() {
                break;
            }
            if env.settings.is_slowed() && self.run.ranked_board().is_some() {
                self.run.unrank();
                toast(&env.ctx, "Slowed rounds are not ranked.");
            }
            let input = self.stage.view.steer(self.run.game(), env);
            env.input.end_tick();
            if V::is_past_ranking(self.run.game(), input) {
                self.run.end_ranked_part();
            }
            self.run.tick(input, &mut self.stage.events);
            self.stage.react(&env.ctx, self.run.game());
            V::remember(memory, self.run.game());
            if let Some((tape, _)) = &mut self.ghost {
                tape.step(&mut self.stage.events);
                self.stage.events.clear();
            }
        }
    }

    fn unit(&self) -> Unit {
        V::Game::board(self.run.settings()).unwrap_or(V::Game::DAILY).unit
    }

    fn count(&self) -> u32 {
        (self.countdown / SECONDS_PER_COUNT).ceil() as u32
    }

    fn count_down(&mut self, env: &mut Env) {
        let before = self.count();
        self.countdown = (self.countdown - env.seconds.min(0.2)).max(0.0);
        if self.count() != before {
            audio::play(&env.ctx, if self.count() == 0 { sound::ui::GO } else { sound::ui::CLICK });
        }
        // A finger put down meanwhile still steers, but a tap does nothing.
        env.input.end_tick();
        let contacts = &mut env.input.contacts;
        contacts.edges = contacts.down.iter().copied().map(Edge::Pressed).collect();
    }

    pub fn draw(&mut self, ui: &mut Ui, env: &mut Env, role: Role) {
        let (screen, count) = (env.ctx.content_rect(), self.count());
        let is_counting = count > 0 && role == Role::Playing;
        let role = if is_counting { Role::Paused } else { role };
        let (view, mut scene) = self.stage.scene(self.run.game(), role, screen);
        scene.ghost = self.ghost.as_ref().map(|(tape, _)| &tape.game);
        view.draw(ui.painter(), &scene);
        view.hud(ui, env, &scene);
        if is_counting {
            // Above the middle, where the player starts.
            let place = screen.lerp_inside(egui::vec2(0.5, 0.2));
            outlined_text(ui.painter(), place, Align2::CENTER_CENTER, &count.to_string(), 80.0, palette::YELLOW);
            let caption = match (&self.occasion, &self.ghost) {
                // A resumed round may have danger anywhere, and nothing may hide it.
                _ if self.run.ticks() > 0 => None,
                (Occasion::Daily { .. }, _) => {
                    Some("Daily challenge: the same round for everyone today. Try as often as you like.".into())
                }
                (_, Some((_, Some(score)))) => Some(format!("Beat the ghost's {}!", score_text(self.unit(), *score))),
                _ => None,
            };
            if let Some(caption) = caption {
                hud::hint(ui.painter(), screen.lerp_inside(egui::vec2(0.5, 0.8)), &caption);
            }
            widgets::describe(ui.ctx(), "countdown", "", screen);
        }
        if matches!(self.occasion, Occasion::Daily { .. }) {
            let corner = screen.left_bottom() + egui::vec2(hud::MARGIN, -hud::MARGIN);
            outlined_text(ui.painter(), corner, Align2::LEFT_BOTTOM, "Daily", widgets::BODY, palette::PINK);
        }
    }

    /// Puts a finished run in the player's history at once, so that closing the page now loses nothing.
    pub fn conclude(&self, env: &mut Env) -> Results {
        let (replay, board, score) = (self.run.replay(), V::Game::board(self.run.settings()), self.run.score());
        let ranked = self.run.ranked_board().zip(score).map(|(board, score)| {
            let (name, private_until) = match &self.occasion {
                Occasion::Daily { board, closes_at } => (board.clone(), Some(*closes_at)),
                _ => (board.name.into(), None),
            };
            let run = LocalRun::new(&replay, name.clone(), board.unit, score, private_until);
            let id = run.id;
            env.scores.history.edit(&mut env.saves, |history| history.add(run));
            let is_best = score > 0 && env.scores.history.best(&name).is_some_and(|best| best.id == id);
            Ranked { id, board, is_best, panel: BoardPanel::new(env, name, board, Some(id)) }
        });
        let unit = self.unit();
        let merit = |score: Option<u32>| score.map(|score| std::cmp::Reverse(unit.sort_key(score)));
        let remark = match (&self.ghost, replay.ranking) {
            (Some((_, rival)), _) => Some(match merit(score).cmp(&merit(*rival)) {
                Ordering::Greater => "You beat the ghost! Races are not ranked.",
                Ordering::Equal => "A dead heat. Races are not ranked.",
                Ordering::Less => "The ghost wins this time.",
            }),
            (None, Ranking::Unranked) if board.is_some() => Some("Slowed rounds are not ranked."),
            (None, Ranking::UpTo(_)) => Some("The score that counts is the one before your first continue."),
            _ => None,
        };
        let typed = env.scores.history.last_name.as_ref().map(ToString::to_string).unwrap_or_default();
        Results {
            verdict: V::verdict(self.run.game()),
            score: score.map(|score| score_text(unit, score)),
            is_daily: matches!(self.occasion, Occasion::Daily { .. }),
            age: 0.0,
            ranked,
            remark,
            typed,
            epilogue: V::epilogue(self.run.game()),
        }
    }
}
