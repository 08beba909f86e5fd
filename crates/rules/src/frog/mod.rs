//! Frog Pond: eat insects, dodge wasps.

mod bots;
mod insect;
mod player;
pub mod pond;
mod spawner;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use bots::{Hunter, balance};
use glam::Vec2;
pub use insect::{Insect, Kind};
pub use player::{Frog, Tongue};
use recess_sim::{
    Board, Bot, Game, Rng, Seed, Ticks,
    geometry::{Compass, sweep},
};
use serde::{Deserialize, Serialize};
use spawner::Spawner;
pub use spawner::Warning;
use tuning::*;

use crate::catalogue::Contest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub way: Option<Compass>,
    /// A fresh press. Together with a way, the frog turns and fires at once.
    pub tongue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    TongueFired,
    Caught { kind: Kind, at: Vec2, points: u32, full_reach: bool },
    Swallowed,
    Missed { at: Vec2, lost_multiplier: bool },
    MultiplierRose(u32),
    WaspAnnounced { at: Vec2 },
    NightFell,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Ending {
    Stung { wasp: Vec2 },
    AteWasp { wasp: Vec2 },
    Dawn,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub points: u32,
    pub eaten: u32,
    pub missed: u32,
    /// Catches since the last miss, less those that have faded.
    pub streak: u32,
    pub streak_fades_at: Ticks,
}

impl Tally {
    pub fn multiplier(&self) -> u32 {
        1 + self.streak / CATCHES_PER_MULTIPLIER
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct FrogPond {
    pub now: Ticks,
    pub frog: Frog,
    pub prey: Vec<Insect>,
    pub wasps: Vec<Insect>,
    pub tally: Tally,
    pub ending: Option<Ending>,
    spawner: Spawner,
    press_expires_at: Ticks,
    rng: Rng,
}

impl Game for FrogPond {
    const NAME: &'static str = "frog";
    const RULES_VERSION: u16 = RULES_VERSION;
    const MAX_TICKS: Ticks = DAWN;
    type Settings = ();
    type Input = Input;
    type Event = Event;

    fn new(seed: Seed, (): &()) -> Self {
        let (mut rng, mut spawner, frog) = (Rng::new(seed), Spawner::new(), Frog::new());
        let prey = (2..PREY_COUNT).map(|_| spawner.prey(0, frog.position, &mut rng)).collect();
        Self {
            now: 0,
            frog,
            prey,
            wasps: Vec::new(),
            tally: Tally::default(),
            ending: None,
            spawner,
            press_expires_at: 0,
            rng,
        }
    }

    fn board((): &()) -> Option<&'static Board> {
        Some(&BOARD)
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.now += 1;
        self.steer(input, events);
        self.move_insects();
        self.ending = self.move_tongue(events).or_else(|| self.sting()).or((self.now >= DAWN).then_some(Ending::Dawn));
        if let Some(ending) = self.ending {
            return events.push(Event::Ended(ending));
        }
        if self.now >= self.tally.streak_fades_at {
            self.tally.streak = self.tally.streak.saturating_sub(CATCHES_PER_MULTIPLIER);
            self.tally.streak_fades_at = self.now + STREAK_LIFE;
        }
        if self.now == NIGHT {
            events.push(Event::NightFell);
        }
        self.spawn(events);
    }

    fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    fn score(&self) -> Option<u32> {
        Some(self.tally.points)
    }
}

impl Contest for FrogPond {
    const TITLE: &'static str = "Frog Pond";
    const DAILY: &'static Board = &BOARD;

    fn boards() -> &'static [Board] {
        std::slice::from_ref(&BOARD)
    }

    fn settings_for(_: &Board) {}

    fn bot(seed: Seed) -> Box<dyn Bot<Self>> {
        Box::new(Hunter::skilled(seed))
    }
}

impl FrogPond {
    pub fn warnings(&self) -> &[Warning] {
        &self.spawner.warnings
    }

    /// From 0 in the afternoon to 1 at night.
    pub fn darkness(&self) -> f32 {
        (self.now.saturating_sub(DUSK) as f32 / (NIGHT - DUSK) as f32).min(1.0)
    }

    /// Whether the frog has sat still for long enough to draw the wasps.
    pub fn frog_is_noticed(&self) -> bool {
        self.frog.lingers(self.now) && !self.wasps.is_empty()
    }

    fn steer(&mut self, input: Input, events: &mut Vec<Event>) {
        self.frog.previous = self.frog.position;
        if input.tongue {
            self.press_expires_at = self.now + PRESS_MEMORY;
        }
        if self.frog.tongue.is_some() {
            return;
        }
        if self.now < self.press_expires_at {
            self.press_expires_at = 0;
            self.frog.facing = input.way.unwrap_or(self.frog.facing);
            self.frog.tongue = Some(Tongue { length: 0.0, previous_length: 0.0, returning: false, catch: None });
            events.push(Event::TongueFired);
        } else if let Some(way) = input.way {
            self.frog.swim(way, self.now);
        }
    }

    fn move_insects(&mut self) {
        let lure = self.frog.lingers(self.now).then_some(self.frog.position);
        for insect in &mut self.prey {
            insect.fly(self.now, None, &mut self.rng);
        }
        for wasp in &mut self.wasps {
            wasp.fly(self.now, lure, &mut self.rng);
        }
    }

    fn move_tongue(&mut self, events: &mut Vec<Event>) -> Option<Ending> {
        let mut tongue = self.frog.tongue?;
        tongue.previous_length = tongue.length;
        if tongue.returning {
            tongue.length = (tongue.length - TONGUE_BACK_SPEED).max(0.0);
        } else {
            tongue.length = (tongue.length + TONGUE_OUT_SPEED).min(TONGUE_RANGE);
            if let Some((share, insect)) = self.first_hit(&tongue) {
                tongue.length = tongue.previous_length + (tongue.length - tongue.previous_length) * share;
                (tongue.returning, tongue.catch) = (true, Some(insect.kind));
                self.frog.tongue = Some(tongue);
                return self.eat(&insect, tongue.length, events);
            }
            if tongue.length == TONGUE_RANGE {
                tongue.returning = true;
                events.push(Event::Missed {
                    at: self.frog.ahead(TONGUE_RANGE),
                    lost_multiplier: self.tally.multiplier() > 1,
                });
                self.tally.missed += 1;
                self.tally.streak = 0;
            }
        }
        self.frog.tongue = Some(tongue).filter(|tongue| tongue.length > 0.0);
        if self.frog.tongue.is_none() && tongue.catch.is_some() {
            events.push(Event::Swallowed);
        }
        None
    }

    /// The insect that the tip meets first during this tick, and how far through the tick that is.
    fn first_hit(&self, tongue: &Tongue) -> Option<(f32, Insect)> {
        let (from, to) = (self.frog.ahead(tongue.previous_length), self.frog.ahead(tongue.length));
        let hit = |insect: &Insect| {
            // The tip is sticky toward food, but a wasp must really be touched.
            let reach = insect.kind.traits().radius + TONGUE_RADIUS * if insect.kind == Kind::Wasp { 0.5 } else { 1.0 };
            sweep(from - insect.previous(), to - insect.position, reach).map(|share| (share, *insect))
        };
        self.prey.iter().chain(&self.wasps).filter_map(hit).min_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn eat(&mut self, insect: &Insect, length: f32, events: &mut Vec<Event>) -> Option<Ending> {
        if insect.kind == Kind::Wasp {
            return Some(Ending::AteWasp { wasp: insect.position });
        }
        self.prey.retain(|other| other.id != insect.id);
        let (tally, full_reach) = (&mut self.tally, length >= FULL_REACH);
        let multiplier = tally.multiplier();
        let points = insect.kind.traits().points * multiplier * if full_reach { 2 } else { 1 };
        tally.points += points;
        tally.eaten += 1;
        tally.streak = (tally.streak + 1).min((MAX_MULTIPLIER - 1) * CATCHES_PER_MULTIPLIER);
        tally.streak_fades_at = self.now + STREAK_LIFE;
        events.push(Event::Caught { kind: insect.kind, at: insect.position, points, full_reach });
        if tally.multiplier() > multiplier {
            events.push(Event::MultiplierRose(tally.multiplier()));
        }
        None
    }

    fn sting(&self) -> Option<Ending> {
        let touches = |wasp: &&Insect| {
            sweep(self.frog.previous - wasp.previous(), self.frog.position - wasp.position, FROG_RADIUS + WASP.radius)
                .is_some()
        };
        self.wasps.iter().find(touches).map(|wasp| Ending::Stung { wasp: wasp.position })
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        if self.now >= self.spawner.next_prey && self.prey.len() < PREY_COUNT {
            self.prey.push(self.spawner.prey(self.now, self.frog.position, &mut self.rng));
        }
        if let Some(wasp) = self.spawner.wasp(self.now, self.frog.position, &mut self.rng, events) {
            self.wasps.push(wasp);
        }
    }
}
