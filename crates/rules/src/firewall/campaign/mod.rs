//! The campaign: five stages, scored and replayable. This file holds the state and the order of a tick.

mod balance;
mod boss;
mod combat;
mod enemy;
mod flow;
mod news;
mod pilot;
mod route;
mod score;
mod script;
mod settings;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use balance::balance;
pub use boss::{Boss, BossKind, Stance};
pub use enemy::{Enemy, EnemyKind, Telegraph};
pub use flow::{Act, Banner};
pub use news::{News, Outcome, PhaseResult};
pub use pilot::Pilot;
use recess_sim::{Board, Bot, Game, Rng, Seed, Ticks};
pub use score::{Score, Tally};
pub use script::{ENDING, Fight, Phase, StageScript};
use serde::Serialize;
pub use settings::{Checkpoint, Difficulty, Part, Settings, Stage};
pub use tuning::BOARDS;
use tuning::*;

use super::{Event, Input, Ship, World, tuning::*};
use crate::catalogue::Contest;

#[derive(Clone, Debug, Serialize)]
pub struct Campaign {
    pub settings: Settings,
    pub now: Ticks,
    pub world: World,
    pub enemies: Vec<Enemy>,
    pub boss: Option<Boss>,
    pub stage: Stage,
    pub act: Act,
    /// Ticks since the act began.
    pub act_age: Ticks,
    /// How far the ground has moved down in this stage, at [`SCROLL_SPEED`].
    pub scroll: f32,
    pub score: Score,
    /// Ticks left to take a continue. Nothing moves meanwhile.
    pub continue_offer: Option<Ticks>,
    pub continues_used: u8,
    pub outcome: Option<Outcome>,
    /// The points at the first continue.
    ranked_points: Option<u32>,
    /// The next arrival of this act, or of this phase's escort.
    next_arrival: u32,
    next_id: u32,
    rng: Rng,
}

impl Game for Campaign {
    const NAME: &'static str = "firewall";
    const RULES_VERSION: u16 = RULES_VERSION;
    const MAX_TICKS: Ticks = MAX_TICKS;
    type Settings = Settings;
    type Input = Input;
    type Event = Event;

    fn new(seed: Seed, settings: &Settings) -> Self {
        let start = settings.practice.unwrap_or_default();
        let mut ship = Ship::new(settings.plane, settings.difficulty.terms().firewalls);
        ship.level = (start.stage.script().practice_level + start.part as u8).min(MAX_LEVEL);
        Self {
            settings: *settings,
            now: 0,
            world: World::new(ship),
            enemies: Vec::new(),
            boss: None,
            stage: start.stage,
            act: Act::first_of(start.part),
            act_age: 0,
            scroll: 0.0,
            score: Score::default(),
            continue_offer: None,
            continues_used: 0,
            outcome: None,
            ranked_points: None,
            next_arrival: 0,
            next_id: 0,
            rng: Rng::new(seed),
        }
    }

    fn board(settings: &Settings) -> Option<&'static Board> {
        settings.practice.is_none().then(|| &BOARDS[settings.difficulty as usize])
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.now += 1;
        if let Some(left) = self.continue_offer {
            return self.offer_continue(left, input, events);
        }
        self.scroll += SCROLL_SPEED;
        self.direct(events);
        self.fly(input, events);
        self.move_foes(events);
        self.land_shots(events);
        self.fire_guns(events);
        self.meet_ship(events);
        self.score.tick(self.boss.is_some() || self.enemies.is_empty(), events);
        if self.world.ship.health == 0 {
            events.push(News::ShipDestroyed.into());
            if self.continues_left() > 0 {
                self.continue_offer = Some(CONTINUE_OFFER);
            } else {
                self.outcome = Some(Outcome::Lost);
            }
        }
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Stops at the first continue, whatever a replay file claims about its ranked part.
    fn score(&self) -> Option<u32> {
        Some(self.ranked_points.unwrap_or(self.score.points))
    }
}

impl Campaign {
    /// False from the first continue on.
    pub fn is_ranked_part(&self) -> bool {
        self.ranked_points.is_none()
    }

    pub fn continues_left(&self) -> u8 {
        CONTINUES - self.continues_used
    }

    /// The `$rank` of this stage's patterns.
    pub fn rank(&self) -> f32 {
        self.settings.difficulty.rank(self.stage)
    }

    fn offer_continue(&mut self, left: Ticks, input: Input, events: &mut Vec<Event>) {
        self.continue_offer = None;
        if input.take_continue {
            self.ranked_points.get_or_insert(self.score.points);
            self.continues_used += 1;
            self.world.quench(|_| EMBER_LIFE);
            let ship = &mut self.world.ship;
            ship.health = ship.max_health();
            ship.firewalls = ship.firewalls.max(self.settings.difficulty.terms().firewalls);
            events.push(News::Continued.into());
        } else if input.give_up || left == 1 {
            self.outcome = Some(Outcome::Lost);
        } else {
            self.continue_offer = Some(left - 1);
        }
    }
}

impl Contest for Campaign {
    const TITLE: &'static str = "Firewall";
    const DAILY: &'static Board = &BOARDS[Difficulty::Normal as usize];

    fn boards() -> &'static [Board] {
        &BOARDS
    }

    fn settings_for(board: &Board) -> Settings {
        let difficulty = Difficulty::ALL.into_iter().find(|&difficulty| BOARDS[difficulty as usize] == *board);
        Settings { difficulty: difficulty.unwrap_or_default(), ..Settings::default() }
    }

    fn bot(seed: Seed) -> Box<dyn Bot<Self>> {
        Box::new(Pilot::human(seed))
    }
}
