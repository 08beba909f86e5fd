//! The scenery that fish react to: water, bowl, weed, jellyfish, and the point that the school follows.

use std::{array, f32::consts::TAU};

use glam::{Vec2, vec2};
use recess_sim::Rng;
use serde::Serialize;

use super::{FishCount, tuning::*};

/// The drop zone.
pub fn in_bowl(point: Vec2) -> bool {
    point.distance(BOWL_CENTRE) <= BOWL_RADIUS
}

/// The corners of the area where a thing of this size, placed by its centre, is wholly under water.
pub(super) fn water(size: Vec2) -> (Vec2, Vec2) {
    (vec2(0.0, SURFACE) + size / 2.0, vec2(FIELD.x, BED) - size / 2.0)
}

pub(super) fn anywhere((low, high): (Vec2, Vec2), rng: &mut Rng) -> Vec2 {
    vec2(rng.between(low.x, high.x), rng.between(low.y, high.y))
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Weed {
    /// The middle of its base, on the bed.
    pub root: Vec2,
}

impl Weed {
    pub(super) fn heart(self) -> Vec2 {
        self.root - vec2(0.0, WEED_SIZE.y * 0.4)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Jellyfish {
    /// The centre of the bell.
    pub position: Vec2,
    pub previous: Vec2,
    /// The swimming stroke, in turns from 0 to 1.
    pub pulse: f32,
    depth: f32,
    drift: f32,
}

impl Jellyfish {
    /// Each has its own share of the width and depth, so they never start as a wall.
    fn new(index: u8, count: u8, rng: &mut Rng) -> Self {
        let (low, high) = JELLYFISH_RANGE;
        let share = (high - low) / f32::from(count);
        let corner = low + share * f32::from(index);
        let position = anywhere((corner, corner + share), rng);
        let drift = rng.between(JELLYFISH_SPEED.0, JELLYFISH_SPEED.1) * rng.pick(&[-1.0, 1.0]);
        Self { position, previous: position, pulse: 0.0, depth: position.y, drift }
    }

    fn tick(&mut self) {
        self.previous = self.position;
        if self.position.x < JELLYFISH_RANGE.0.x {
            self.drift = self.drift.abs();
        } else if self.position.x > JELLYFISH_RANGE.1.x {
            self.drift = -self.drift.abs();
        }
        self.pulse = (self.pulse + self.drift.abs() / 120.0).fract();
        self.position = vec2(self.position.x + self.drift, self.depth + libm::sinf(self.pulse * TAU) * JELLYFISH_BOB);
    }
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Pond {
    pub weeds: [Weed; WEED_CLUMPS],
    pub jellyfish: Vec<Jellyfish>,
    pub school: Vec2,
    school_goal: Vec2,
}

impl Pond {
    pub fn new(count: FishCount, rng: &mut Rng) -> Self {
        let plot = FIELD.x / WEED_CLUMPS as f32;
        let weeds = array::from_fn(|index| Weed { root: vec2(plot * (index as f32 + rng.between(0.3, 0.7)), BED) });
        let jellies = jellyfish_count(count);
        let jellyfish = (0..jellies).map(|index| Jellyfish::new(index, jellies, rng)).collect();
        let school = Self::school_spot(rng);
        Self { weeds, jellyfish, school, school_goal: school }
    }

    pub fn tick(&mut self, rng: &mut Rng) {
        self.jellyfish.iter_mut().for_each(Jellyfish::tick);
        self.school = self.school.move_towards(self.school_goal, SCHOOL_SPEED);
        if self.school == self.school_goal {
            self.school_goal = Self::school_spot(rng);
        }
    }

    pub fn nearest_weed(&self, point: Vec2) -> Weed {
        let gap = |weed: &Weed| (weed.root.x - point.x).abs();
        self.weeds.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).expect("a pond has weed")
    }

    fn school_spot(rng: &mut Rng) -> Vec2 {
        anywhere(water(SCHOOL_SPREAD * 3.0), rng)
    }
}
