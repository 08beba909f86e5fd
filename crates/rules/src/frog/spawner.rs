//! When and where insects arrive.

use glam::Vec2;
use recess_sim::{Rng, Ticks};
use serde::Serialize;

use super::{Event, Insect, Kind, pond, tuning::*};

/// A wasp that is about to enter.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Warning {
    pub position: Vec2,
    pub enters_at: Ticks,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Spawner {
    pub warnings: Vec<Warning>,
    pub next_prey: Ticks,
    pub next_wasp: Ticks,
    wasp_gap: Ticks,
    last_id: u32,
}

impl Spawner {
    pub fn new() -> Self {
        Self { warnings: Vec::new(), next_prey: 0, next_wasp: FIRST_WASP, wasp_gap: FIRST_WASP_GAP, last_id: 0 }
    }

    pub fn prey(&mut self, now: Ticks, frog: Vec2, rng: &mut Rng) -> Insect {
        self.next_prey = now + rng.int(PREY_INTERVAL);
        let kind = if rng.chance(DRAGONFLY_CHANCE) {
            Kind::Dragonfly
        } else if now >= NIGHT && rng.chance(FIREFLY_CHANCE) {
            Kind::Firefly
        } else {
            Kind::Fly
        };
        let position = away_from(frog, PREY_CLEARANCE, || pond::random_place(rng, kind.traits().radius + 1.0));
        self.hatch(kind, position, now, rng)
    }

    /// Announces the next wasp when it is due, and returns one whose warning has run out.
    pub fn wasp(&mut self, now: Ticks, frog: Vec2, rng: &mut Rng, events: &mut Vec<Event>) -> Option<Insect> {
        if now >= self.next_wasp {
            self.next_wasp = now + self.wasp_gap;
            self.wasp_gap = (self.wasp_gap - WASP_GAP_SHRINK).max(SHORTEST_WASP_GAP);
            self.announce(now, frog, rng, events);
        }
        let due = self.warnings.iter().position(|warning| now >= warning.enters_at)?;
        let position = self.warnings.remove(due).position;
        if position.distance(frog) < ENTRY_CLEARANCE {
            self.announce(now, frog, rng, events);
            return None;
        }
        Some(self.hatch(Kind::Wasp, position, now, rng))
    }

    fn announce(&mut self, now: Ticks, frog: Vec2, rng: &mut Rng, events: &mut Vec<Event>) {
        let position = away_from(frog, WARNING_CLEARANCE, || pond::shore(rng.direction(), WASP.radius + 1.0));
        self.warnings.push(Warning { position, enters_at: now + WARNING_TIME });
        events.push(Event::WaspAnnounced { at: position });
    }

    fn hatch(&mut self, kind: Kind, position: Vec2, now: Ticks, rng: &mut Rng) -> Insect {
        self.last_id += 1;
        Insect::new(self.last_id, kind, position, now, rng)
    }
}

/// Ends, because a good share of the pond is beyond either clearance wherever the frog sits.
fn away_from(frog: Vec2, clearance: f32, mut place: impl FnMut() -> Vec2) -> Vec2 {
    loop {
        let candidate = place();
        if candidate.distance(frog) >= clearance {
            return candidate;
        }
    }
}
