//! How fish move: wandering by Perlin noise, schooling with their kin, and chasing flakes.

use glam::{Vec2, vec2};

use super::{
    Event, Fish, Sand, Species, Tank,
    tuning::*,
    water::{noise_time, perlin},
};

/// What a fish makes of the others near it.
#[derive(Default)]
struct Company {
    /// Toward the middle of its kin, and away from any that crowd it.
    pull: Vec2,
    /// The course of the eldest of its kin in sight, if that is older than itself.
    lead: Option<i8>,
    sees_shark: bool,
}

impl Tank {
    pub(super) fn swim(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.fish.len() {
            // Fish take turns to think, which keeps a full tank cheap.
            let fish = &self.fish[index];
            if fish.is_alive() && fish.id().0 % THINK_EVERY == self.ticks % THINK_EVERY {
                self.nibble(index, events);
                self.fish[index].intent = self.chase(index).unwrap_or_else(|| self.wander(index, events));
            }
            glide(&mut self.fish[index], &self.sand);
        }
    }

    fn nibble(&mut self, index: usize, events: &mut Vec<Event>) {
        let fish = &mut self.fish[index];
        if self.flakes.is_empty() || !fish.has_appetite(APPETITE_HP.1) {
            return;
        }
        let reach = fish.size() / 2.0 + 6.0;
        let touched = self.flakes.iter().position(|flake| (flake.position - fish.position).abs().cmple(reach).all());
        if let Some(flake) = touched.map(|flake| self.flakes.remove(flake)) {
            fish.eat(flake.grade);
            events.push(Event::Ate { fish: fish.id(), food: flake.grade, at: flake.position });
        }
    }

    fn chase(&self, index: usize) -> Option<Vec2> {
        let fish = Some(&self.fish[index]).filter(|fish| fish.wants_food())?;
        let gaps = self.flakes.iter().map(|flake| flake.position - fish.position);
        let gap = gaps.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))?;
        // The hungriest get there first.
        Some((gap * 0.05).clamp_length_max(CHASE_SPEED * (1.5 - 0.7 * fish.health.share())))
    }

    fn wander(&mut self, index: usize, events: &mut Vec<Event>) -> Vec2 {
        let company = self.company(index);
        let fish = &mut self.fish[index];
        if self.rng.chance(if company.sees_shark { PUFF_CHANCE.1 } else { PUFF_CHANCE.0 }) {
            fish.startle(events);
        }

        let (time, lane) = (noise_time(self.ticks) / 260.0, (fish.id().0 % 1024) as f32 * 7.31);
        let zest = perlin(time, lane);
        // Kin share a slow rise and fall: their own whims would cancel out, and hold a school at mid-water.
        let climb =
            0.7 * perlin(time * 0.8, lane + 3.7) + perlin(time / 5.0, f32::from(fish.species() as u8) * 5.3 + 0.4);
        let room = |course: i8| if course > 0 { WIDTH - fish.position.x } else { fish.position.x };
        let margin = fish.size().x / 2.0 + 35.0;
        let whim = match company.lead {
            Some(lead) => lead != fish.course && self.rng.chance(0.12),
            None => zest < -0.3 && self.rng.chance(0.02),
        };
        if room(fish.course) < margin || (whim && room(-fish.course) > 3.0 * margin) {
            fish.course = -fish.course;
        }

        let near = |gap: f32| (1.0 - (gap - fish.size().y / 2.0) / 60.0).max(0.0);
        let buoyancy = near(fish.position.y - SURFACE) - near(self.sand.ground(fish.position.x) - fish.position.y);
        let course = f32::from(fish.course);
        // Kin change its pace but never turn it round, or a school would dither.
        let pace = (0.9 + zest + company.pull.x * course).max(0.3);
        let vigour = if fish.is_starving() || fish.puff > 0 { 0.45 } else { 1.0 };
        vec2(course * pace, 0.7 * (climb + buoyancy + company.pull.y)) * traits(fish.species()).speed * vigour
    }

    fn company(&self, index: usize) -> Company {
        let fish = &self.fish[index];
        let (kin, elbow_room) = (fish.species().rarities(), fish.size().max_element() + ELBOW_ROOM);
        let mut company = Company::default();
        let (mut middle, mut count, mut eldest) = (Vec2::ZERO, 0.0, fish.id());
        for other in &self.fish {
            let gap = other.position - fish.position;
            if gap.length_squared() > KIN_RANGE * KIN_RANGE || other.id() == fish.id() || !other.is_alive() {
                continue;
            }
            company.pull -= gap.normalize_or_zero() * (1.0 - gap.length() / elbow_room).max(0.0) * ELBOWING;
            if !kin.contains(&other.identity.rarity.get()) {
                company.sees_shark |= gap.length() < SHARK_FRIGHT_RANGE && other.species() == Species::Shark;
                continue;
            }
            (middle, count) = (middle + gap, count + 1.0);
            if other.id() < eldest {
                (eldest, company.lead) = (other.id(), Some(other.course));
            }
        }
        company.pull = (company.pull + middle / f32::max(count, 1.0) / KIN_RANGE).clamp_length_max(2.0);
        company
    }
}

fn glide(fish: &mut Fish, sand: &Sand) {
    fish.previous = fish.position;
    fish.puff = fish.puff.saturating_sub(1);
    let intent = if fish.is_alive() { fish.intent } else { Vec2::Y * DEAD_SINK };
    // Ends exactly on the intent, where easing alone would decay into slow subnormal numbers.
    fish.velocity = fish.velocity.move_towards(intent, fish.velocity.distance(intent) * AGILITY + 0.001);
    fish.position = confine(fish.position + fish.velocity, fish.size(), sand);
    let way = if fish.velocity.x.abs() > 0.08 { fish.velocity.x } else { fish.facing };
    fish.facing = (fish.facing + 0.09_f32.copysign(way)).clamp(-1.0, 1.0);
}

/// The nearest place where a thing of this size, placed by its centre, is in the water and off the sand.
pub(super) fn confine(centre: Vec2, size: Vec2, sand: &Sand) -> Vec2 {
    let x = centre.x.clamp(size.x / 2.0, WIDTH - size.x / 2.0);
    vec2(x, centre.y.clamp(SURFACE + size.y / 2.0, sand.ground(x) - size.y / 2.0))
}
