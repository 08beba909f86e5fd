//! The frog and its tongue.

use glam::Vec2;
use recess_sim::{Ticks, geometry::Compass};
use serde::Serialize;

use super::{Kind, pond, tuning::*};

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tongue {
    pub length: f32,
    pub previous_length: f32,
    pub returning: bool,
    pub catch: Option<Kind>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Frog {
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Compass,
    pub tongue: Option<Tongue>,
    ticks_off_diagonal: Ticks,
    /// The spot that it has stayed near, and since when.
    haunt: Vec2,
    haunted_since: Ticks,
}

impl Frog {
    pub(super) fn new() -> Self {
        let position = Vec2::ZERO;
        Self {
            position,
            previous: position,
            facing: Compass::North,
            tongue: None,
            ticks_off_diagonal: 0,
            haunt: position,
            haunted_since: 0,
        }
    }

    /// The point this far beyond the mouth.
    pub fn ahead(&self, length: f32) -> Vec2 {
        self.position + self.facing.vector() * (MOUTH_OFFSET + length)
    }

    pub(super) fn swim(&mut self, way: Compass, now: Ticks) {
        let half_released =
            self.facing.is_diagonal() && way != self.facing && way.vector().dot(self.facing.vector()) > 0.5;
        self.ticks_off_diagonal = if half_released { self.ticks_off_diagonal + 1 } else { 0 };
        if !half_released || self.ticks_off_diagonal > DIAGONAL_GRACE {
            self.facing = way;
        }
        self.position = pond::confine(self.position + way.vector() * FROG_SPEED, FROG_RADIUS);
        if self.position.distance_squared(self.haunt) > LINGER_RADIUS * LINGER_RADIUS {
            (self.haunt, self.haunted_since) = (self.position, now);
        }
    }

    pub(super) fn lingers(&self, now: Ticks) -> bool {
        now - self.haunted_since > LINGER_TIME
    }
}
