//! A pattern playing by itself, for its card.

use glam::Vec2;
use recess_sim::{Rng, Seed};

use super::{
    Program,
    barrage::{Barrage, Staging},
};
use crate::firewall::{
    Plane, Ship,
    bulletml::{Host, Swarm},
    hazards::{self, Edges},
    tuning::*,
};

/// A card has no room for a pattern that takes more steps than this in a tick.
const MOST_WORK: u32 = 50_000;

/// Loops in the ordinary field, from [`EMITTER_START`], with at most [`PREVIEW_BULLETS`] bullets.
#[derive(Clone)]
pub struct Preview {
    /// `None` once the pattern has met a limit: the picture then stands still.
    barrage: Option<Barrage>,
    hazards: Swarm,
    usher: Usher,
}

#[derive(Clone)]
struct Usher {
    rng: Rng,
    room: usize,
}

impl Host for Usher {
    fn rand(&mut self) -> f64 {
        self.rng.unit().into()
    }

    fn admit(&mut self, _: Vec2) -> bool {
        self.room.checked_sub(1).inspect(|&room| self.room = room).is_some()
    }
}

impl Preview {
    pub fn new(program: Program) -> Self {
        let usher = Usher { rng: Rng::new(Seed(0)), room: 0 };
        Self { barrage: Some(Barrage::start(program)), hazards: Swarm::new(PATTERN_SCALE), usher }
    }

    pub fn tick(&mut self) {
        let Some(barrage) = &mut self.barrage else { return };
        self.usher.room = PREVIEW_BULLETS - self.hazards.len();
        let staging = Staging { origin: EMITTER_START, target: SHIP_START, rank: SANDBOX_RANK, looping: true };
        if barrage.think(staging, &mut self.hazards, &mut self.usher).is_err() || self.hazards.work() > MOST_WORK {
            self.barrage = None;
        }
        hazards::advance(&mut self.hazards, &Ship::new(Plane::default(), 0), Edges::Remove);
    }

    pub fn hazards(&self) -> &Swarm {
        &self.hazards
    }
}
