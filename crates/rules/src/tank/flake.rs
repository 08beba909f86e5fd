//! Food in the water.

use glam::Vec2;
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::{Grade, Sand, tuning::*};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Flake {
    pub id: u32,
    pub grade: Grade,
    pub position: Vec2,
    pub previous: Vec2,
    pub(super) age: Ticks,
}

impl Flake {
    /// From 1, fresh, to 0, dissolved.
    pub fn freshness(&self) -> f32 {
        1.0 - self.age as f32 / FLAKE_LIFE as f32
    }

    /// Says whether any of it is left.
    pub(super) fn tick(&mut self, sand: &Sand) -> bool {
        self.previous = self.position;
        self.age += 1;
        // Each flutters and sinks a little differently, so a pinch spreads out.
        let quirk = (self.id % 7) as f32;
        self.position = sand.sink(self.position, FLAKE_SINK * (0.85 + quirk * 0.05), 3.0);
        if self.position.y > self.previous.y {
            self.position.x = (self.position.x + libm::sinf(self.age as f32 * 0.05 + quirk) * 0.3).clamp(0.0, WIDTH);
        }
        self.age < FLAKE_LIFE
    }
}
