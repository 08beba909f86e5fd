//! Filling the tank, and the waves on top.

use fastnoise_lite::{FastNoiseLite, NoiseType};
use glam::{FloatExt, Vec2, vec2};
use recess_sim::{Rng, Ticks};
use serde::{Deserialize, Serialize};

use super::{Event, tuning::*, units::Serial};

/// Perlin noise from -1 to 1, with features about one unit apart.
pub(super) fn perlin(x: f32, y: f32) -> f32 {
    let mut noise = FastNoiseLite::new();
    noise.set_noise_type(Some(NoiseType::Perlin));
    noise.set_frequency(Some(1.0));
    noise.get_noise_2d(x, y)
}

/// A clock for noise. It runs back and forth, so it never jumps and never outgrows an `f32`.
pub(super) fn noise_time(ticks: Ticks) -> f32 {
    const TURN: Ticks = 1 << 18;
    (ticks % (2 * TURN)).abs_diff(TURN) as f32
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Droplet {
    pub id: u32,
    pub position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Water {
    pub(super) landed: u32,
    pub(super) droplets: Vec<Droplet>,
    /// From 0, at rest, to 1.
    pub(super) slosh: f32,
}

impl Water {
    /// From 0, empty, to 1.
    pub fn fullness(&self) -> f32 {
        self.landed as f32 / DROPLETS_TO_FILL as f32
    }

    pub fn is_full(&self) -> bool {
        self.landed == DROPLETS_TO_FILL
    }

    /// The y of the surface, waves aside.
    pub fn level(&self) -> f32 {
        FLOOR.lerp(SURFACE, self.fullness())
    }

    pub fn droplets(&self) -> &[Droplet] {
        &self.droplets
    }

    pub(super) fn surface_at(&self, x: f32, ticks: Ticks) -> f32 {
        let time = noise_time(ticks);
        let swell = perlin(x / 210.0 + time / 170.0, time / 110.0) * WAVE_HEIGHT.0;
        let chop = perlin(x / 130.0, time / 28.0) * (WAVE_HEIGHT.1 - WAVE_HEIGHT.0) * self.slosh;
        // A puddle has no room for waves.
        self.level() + (swell + chop) * (self.fullness() * 10.0).min(1.0)
    }

    pub(super) fn pour(&mut self, at: Vec2, serial: &mut Serial, rng: &mut Rng) {
        let wanted = DROPLETS_TO_FILL - self.landed - self.droplets.len() as u32;
        for _ in 0..DROPLETS_PER_POUR.min(wanted) {
            let position = at.with_y(at.y.min(self.level() - 30.0)) + rng.direction() * 6.0;
            let velocity = vec2(rng.scatter(0.7), rng.between(0.5, 3.0));
            self.droplets.push(Droplet { id: serial.next(), position, previous: position, velocity });
        }
    }

    pub(super) fn tick(&mut self, events: &mut Vec<Event>) {
        self.slosh = (self.slosh - 0.004).max(0.0);
        let level = self.level();
        self.droplets.retain_mut(|droplet| {
            droplet.previous = droplet.position;
            droplet.velocity.y += DROPLET_GRAVITY;
            droplet.position += droplet.velocity;
            droplet.position.x = droplet.position.x.clamp(0.0, WIDTH);
            let has_landed = droplet.position.y >= level;
            if has_landed {
                self.landed += 1;
                self.slosh = (self.slosh + 0.012).min(1.0);
                events.push(Event::Dripped { at: droplet.position.with_y(level) });
            }
            !has_landed
        });
    }
}
