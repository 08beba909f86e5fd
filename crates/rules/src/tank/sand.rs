//! Sand: grains while it falls, and a row of column heights once it has landed.

use glam::{FloatExt, Vec2, vec2};
use recess_sim::Rng;
use serde::{Deserialize, Serialize};

use super::{tuning::*, units::Serial};

const COLUMN_WIDTH: f32 = WIDTH / SAND_COLUMNS as f32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grain {
    pub id: u32,
    pub position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sand {
    pub(super) depths: Vec<u8>,
    pub(super) grains: Vec<Grain>,
}

impl Sand {
    pub(super) fn level(depth: u8) -> Self {
        Self { depths: vec![depth; SAND_COLUMNS], grains: Vec::new() }
    }

    /// The depth of each column, from the left.
    pub fn depths(&self) -> &[u8] {
        &self.depths
    }

    pub fn grains(&self) -> &[Grain] {
        &self.grains
    }

    /// The y of the top of the sand, or of the bare floor.
    pub fn ground(&self, x: f32) -> f32 {
        let place = (x / COLUMN_WIDTH - 0.5).clamp(0.0, (SAND_COLUMNS - 1) as f32);
        let left = place as usize;
        let depth = |column: usize| f32::from(self.depths[column.min(SAND_COLUMNS - 1)]);
        FLOOR - depth(left).lerp(depth(left + 1), place - left as f32)
    }

    /// Lowers a thing until it is `clearance` above the ground. Sand poured under it lifts it.
    pub(super) fn sink(&self, position: Vec2, speed: f32, clearance: f32) -> Vec2 {
        position.with_y((position.y + speed).min(self.ground(position.x) - clearance))
    }

    pub(super) fn grains_landed(&self) -> u32 {
        self.bulk() / GRAIN_BULK
    }

    /// How many more grains the floor can take, counting those on their way.
    pub(super) fn room(&self) -> u32 {
        let space = SAND_COLUMNS as u32 * u32::from(MAX_SAND_DEPTH) - self.bulk();
        space.div_ceil(GRAIN_BULK).saturating_sub(self.grains.len() as u32)
    }

    pub(super) fn pour(&mut self, at: Vec2, serial: &mut Serial, rng: &mut Rng) {
        let position = at + rng.direction() * 5.0;
        let velocity = vec2(rng.scatter(0.5), rng.between(GRAIN_SINK.0, GRAIN_SINK.1));
        self.grains.push(Grain { id: serial.next(), position, previous: position, velocity });
    }

    pub(super) fn tick(&mut self, rng: &mut Rng) {
        let mut grains = std::mem::take(&mut self.grains);
        grains.retain_mut(|grain| {
            grain.previous = grain.position;
            grain.velocity.x *= 0.99;
            grain.position += grain.velocity;
            grain.position.x = grain.position.x.clamp(0.0, WIDTH);
            let has_landed = grain.position.y >= self.ground(grain.position.x);
            if has_landed {
                let column = ((grain.position.x / COLUMN_WIDTH) as usize).min(SAND_COLUMNS - 1);
                (0..GRAIN_BULK).for_each(|_| self.pile(column, rng));
            }
            !has_landed
        });
        self.grains = grains;
    }

    fn bulk(&self) -> u32 {
        self.depths.iter().map(|&depth| u32::from(depth)).sum()
    }

    /// Adds one unit at the nearest column with room, and lets it slide downhill.
    fn pile(&mut self, landing: usize, rng: &mut Rng) {
        let has_room = |column: &usize| self.depths.get(*column).is_some_and(|&depth| depth < MAX_SAND_DEPTH);
        let mut nearby = (0..SAND_COLUMNS).flat_map(|gap| [landing.wrapping_sub(gap), landing + gap]);
        let Some(mut column) = nearby.find(has_room) else { return };
        // A fixed preference would make every hill lean the same way.
        let sides = if rng.chance(0.5) { [-1, 1] } else { [1, -1] };
        while let Some(lower) = sides
            .into_iter()
            .map(|side| column.wrapping_add_signed(side))
            .find(|&next| self.depths.get(next).is_some_and(|&depth| depth + SAND_SLOPE <= self.depths[column]))
        {
            column = lower;
        }
        self.depths[column] += 1;
    }
}
