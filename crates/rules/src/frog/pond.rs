//! The shape of the water.

use glam::{Vec2, vec2};
use recess_sim::Rng;

use super::tuning::{POND_CORNER_RADIUS, POND_HALF_SIZE};

/// The pond is everything within the corner radius of this box.
const CORE: Vec2 = vec2(POND_HALF_SIZE.x - POND_CORNER_RADIUS, POND_HALF_SIZE.y - POND_CORNER_RADIUS);

fn beyond_core(point: Vec2) -> Vec2 {
    point - point.clamp(-CORE, CORE)
}

pub fn holds(centre: Vec2, radius: f32) -> bool {
    let room = POND_CORNER_RADIUS - radius;
    beyond_core(centre).length_squared() <= room * room
}

/// The nearest place where the circle is wholly in the water.
pub fn confine(centre: Vec2, radius: f32) -> Vec2 {
    if holds(centre, radius) {
        return centre;
    }
    centre.clamp(-CORE, CORE) - inward(centre) * (POND_CORNER_RADIUS - radius)
}

/// The way into the water from near the shore; zero in the middle.
pub fn inward(point: Vec2) -> Vec2 {
    -beyond_core(point).normalize_or_zero()
}

pub fn random_place(rng: &mut Rng, radius: f32) -> Vec2 {
    confine(POND_HALF_SIZE * vec2(rng.between(-1.0, 1.0), rng.between(-1.0, 1.0)), radius)
}

/// Where the circle touches the shore, going this way from the middle.
pub fn shore(way: Vec2, radius: f32) -> Vec2 {
    confine(POND_HALF_SIZE * way / way.abs().max_element(), radius)
}
