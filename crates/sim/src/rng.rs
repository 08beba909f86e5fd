//! The random numbers inside a game's state.

use std::{f32::consts::TAU, ops::Range};

use glam::Vec2;
use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::Seed;

/// PCG, with conversions fixed here so that no library upgrade can change a recorded run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: Seed) -> Self {
        Self::stream(seed, 0)
    }

    /// A sequence independent of the seed's other streams.
    pub fn stream(seed: Seed, stream: u64) -> Self {
        Self(Pcg32::new(seed.0, stream))
    }

    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn int(&mut self, range: Range<u32>) -> u32 {
        range.start + ((u64::from(self.bits()) * u64::from(range.end - range.start)) >> 32) as u32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.int(0..items.len() as u32) as usize]
    }

    /// A unit vector.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    /// Bell-shaped about 0, with this standard deviation.
    pub fn scatter(&mut self, deviation: f32) -> f32 {
        (self.unit() + self.unit() + self.unit() - 1.5) * 2.0 * deviation
    }
}
