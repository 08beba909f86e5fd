//! Insects and their wandering.

use glam::Vec2;
use recess_sim::{Rng, Ticks};
use serde::Serialize;

use super::{
    pond,
    tuning::{self, Traits},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    Fly,
    Dragonfly,
    Firefly,
    Wasp,
}

impl Kind {
    pub const fn traits(self) -> &'static Traits {
        match self {
            Self::Fly => &tuning::FLY,
            Self::Dragonfly => &tuning::DRAGONFLY,
            Self::Firefly => &tuning::FIREFLY,
            Self::Wasp => &tuning::WASP,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Insect {
    pub id: u32,
    pub kind: Kind,
    pub position: Vec2,
    pub velocity: Vec2,
    /// The velocity before the last turn, and when that was.
    pub turned_from: Vec2,
    pub turned_at: Ticks,
    pub born_at: Ticks,
    pub(super) next_turn: Ticks,
}

impl Insect {
    pub(super) fn new(id: u32, kind: Kind, position: Vec2, now: Ticks, rng: &mut Rng) -> Self {
        let mut insect = Self {
            id,
            kind,
            position,
            velocity: Vec2::ZERO,
            turned_from: Vec2::ZERO,
            turned_at: now,
            born_at: now,
            next_turn: now,
        };
        insect.turn(now, None, rng);
        insect.turned_from = insect.velocity;
        insect
    }

    /// Where it was a tick ago.
    pub fn previous(&self) -> Vec2 {
        self.position - self.velocity
    }

    /// A `lure` bends the next heading toward it.
    pub(super) fn fly(&mut self, now: Ticks, lure: Option<Vec2>, rng: &mut Rng) {
        if now >= self.next_turn || self.meets_edge() {
            self.turn(now, lure, rng);
        }
        self.position += self.velocity;
    }

    fn meets_edge(&self) -> bool {
        !pond::holds(self.position + self.velocity, self.kind.traits().radius)
    }

    #[cold]
    fn turn(&mut self, now: Ticks, lure: Option<Vec2>, rng: &mut Rng) {
        let traits = self.kind.traits();
        let mut heading = rng.direction();
        if let Some(lure) = lure {
            heading = ((lure - self.position).normalize_or_zero() + heading * 0.2).normalize();
        }
        self.turned_from = self.velocity;
        self.velocity = heading * traits.speed;
        if self.meets_edge() {
            self.velocity = (pond::inward(self.position) + heading * 0.85).normalize() * traits.speed;
        }
        self.turned_at = now;
        self.next_turn = now + rng.int(traits.period.clone());
    }
}
