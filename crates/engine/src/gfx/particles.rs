//! Decoration that the rules never see: sparks, ripples, score pop-ups and shake.

use std::f32::consts::TAU;

use egui::{Align2, Color32, Context};
use glam::{Vec2, vec2};
use recess_assets::{Sprite, art, palette};
use recess_sim::{Rng, Seed};

use super::{Canvas, Pose, at};
use crate::widgets::{Look, outlined_text};

const MAX_PARTICLES: usize = 1200;
const MAX_POP_UPS: usize = 24;
const POP_UP_LIFE: f32 = 1.0;

/// Particles thrown from one place. Speeds are in units a second.
#[derive(Clone, Copy)]
pub struct Burst {
    pub sprite: Sprite,
    pub colour: Color32,
    pub count: u32,
    pub speed: f32,
    /// Added to every particle's own velocity.
    pub drift: Vec2,
    pub gravity: f32,
    pub seconds: f32,
    /// The scale at birth and at death.
    pub scale: [f32; 2],
}

impl Burst {
    pub fn of(sprite: Sprite, colour: Color32, count: u32) -> Self {
        Self { sprite, colour, count, speed: 170.0, drift: Vec2::ZERO, gravity: 0.0, seconds: 0.5, scale: [0.8, 0.2] }
    }

    pub fn sparks(colour: Color32, count: u32) -> Self {
        Self::of(art::ui::SPARK, colour, count)
    }

    pub fn ring(colour: Color32, radius: f32) -> Self {
        Self { speed: 0.0, seconds: 0.7, scale: [radius / 128.0, radius / 32.0], ..Self::of(art::ui::RING, colour, 1) }
    }

    pub fn splash(count: u32) -> Self {
        let drops = Self::of(art::ui::DROP, palette::WHITE, count);
        Self { speed: 130.0, drift: vec2(0.0, -230.0), gravity: 900.0, seconds: 0.6, scale: [0.9, 0.5], ..drops }
    }

    pub fn bubbles(count: u32) -> Self {
        Self {
            speed: 45.0,
            gravity: -160.0,
            seconds: 1.0,
            scale: [0.3, 0.7],
            ..Self::of(art::ui::BUBBLE, palette::WHITE, count)
        }
    }
}

struct Particle {
    burst: Burst,
    position: Vec2,
    velocity: Vec2,
    /// From 0 to 1.
    age: f32,
    ageing: f32,
}

struct Flipbook {
    frames: &'static [Sprite],
    pose: Pose,
    seconds: f32,
    age: f32,
}

struct PopUp {
    text: String,
    colour: Color32,
    size: f32,
    position: Vec2,
    /// Points above its place, to clear others.
    lift: f32,
    age: f32,
}

pub struct Effects {
    particles: Vec<Particle>,
    flipbooks: Vec<Flipbook>,
    pop_ups: Vec<PopUp>,
    shake: f32,
    /// Seconds for which play should stand still, to give a blow its weight.
    pub hit_stop: f32,
    /// Seconds of unpaused animation.
    pub time: f32,
    pub rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            particles: Vec::new(),
            flipbooks: Vec::new(),
            pop_ups: Vec::new(),
            shake: 0.0,
            hit_stop: 0.0,
            time: 0.0,
            rng: Rng::new(Seed(0)),
        }
    }
}

impl Effects {
    pub fn burst(&mut self, position: Vec2, burst: Burst) {
        for _ in 0..(burst.count as usize).min(MAX_PARTICLES - self.particles.len()) {
            let velocity = self.rng.direction() * burst.speed * self.rng.between(0.35, 1.0) + burst.drift;
            let ageing = self.rng.between(0.9, 1.3) / burst.seconds;
            self.particles.push(Particle { burst, position, velocity, age: 0.0, ageing });
        }
    }

    pub fn confetti(&mut self, position: Vec2) {
        for colour in [palette::YELLOW, palette::PINK, palette::LEAF_LIGHT, palette::ORANGE, palette::WHITE] {
            let scraps = Burst::of(art::ui::CONFETTI, colour, 9);
            self.burst(
                position,
                Burst {
                    speed: 420.0,
                    drift: vec2(0.0, -160.0),
                    gravity: 420.0,
                    seconds: 1.5,
                    scale: [1.2, 0.9],
                    ..scraps
                },
            );
        }
    }

    /// An animation played once.
    pub fn flipbook(&mut self, position: Vec2, frames: &'static [Sprite], size: f32, seconds: f32) {
        let pose = at(position).turned(self.rng.unit() * TAU).sized(size.ceil()).scaled(size / size.ceil());
        self.flipbooks.push(Flipbook { frames, pose, seconds, age: 0.0 });
    }

    /// Text that rises from a place on the field. `size` is in points.
    pub fn pop_up(&mut self, position: Vec2, text: impl Into<String>, colour: Color32, size: f32) {
        if self.pop_ups.len() == MAX_POP_UPS {
            self.pop_ups.remove(0);
        }
        for earlier in self.pop_ups.iter_mut().filter(|earlier| earlier.position.distance(position) < 60.0) {
            earlier.lift += size;
        }
        self.pop_ups.push(PopUp { text: text.into(), colour, size, position, lift: 0.0, age: 0.0 });
    }

    pub fn shake(&mut self, points: f32) {
        self.shake = self.shake.max(points);
    }

    /// How far to nudge the camera.
    pub fn tremor(&self, ctx: &Context) -> Vec2 {
        if Look::of(ctx).reduced_motion {
            return Vec2::ZERO;
        }
        vec2((self.time * 71.0).sin(), (self.time * 53.0).cos()) * self.shake
    }

    /// Goes smoothly between -1 and 1, `rate` times a second. `phase` is in cycles.
    pub fn sway(&self, rate: f32, phase: f32) -> f32 {
        ((self.time * rate + phase) * TAU).sin()
    }

    pub fn advance(&mut self, seconds: f32) {
        // Wrapped so that a tank left on for days still has the precision to animate smoothly.
        self.time = (self.time + seconds) % 7200.0;
        self.shake = (self.shake - seconds * 28.0).max(0.0);
        self.hit_stop = (self.hit_stop - seconds).max(0.0);
        let drag = (-2.5 * seconds).exp();
        self.particles.retain_mut(|particle| {
            particle.velocity = particle.velocity * drag + Vec2::Y * particle.burst.gravity * seconds;
            particle.position += particle.velocity * seconds;
            particle.age += particle.ageing * seconds;
            particle.age < 1.0
        });
        self.flipbooks.retain_mut(|book| {
            book.age += seconds / book.seconds;
            book.age < 1.0
        });
        self.pop_ups.retain_mut(|pop_up| {
            pop_up.age += seconds / POP_UP_LIFE;
            pop_up.age < 1.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.flipbooks.iter().for_each(|book| canvas.animated(book.frames, book.age, book.pose));
        for Particle { burst, position, velocity, age, .. } in &self.particles {
            let [first, last] = burst.scale;
            let largest = first.max(last).ceil().min(4.0);
            let scale = first + (last - first) * egui::emath::easing::quadratic_out(*age);
            let pose = at(*position).turned(velocity.to_angle()).sized(largest).scaled(scale / largest);
            canvas.sprite(burst.sprite, pose.tinted(burst.colour).faded(2.0 - age * 2.0));
        }
        for pop_up in &self.pop_ups {
            let rise = 18.0 + pop_up.lift + 34.0 * egui::emath::easing::cubic_out(pop_up.age);
            let point = canvas.camera.to_screen(pop_up.position) - egui::vec2(0.0, rise);
            let painter = canvas.painter();
            let half_width = pop_up.text.len() as f32 * pop_up.size * 0.3;
            let room = painter.clip_rect().shrink2(egui::vec2(half_width, pop_up.size));
            if room.is_negative() {
                continue;
            }
            let colour = pop_up.colour.gamma_multiply((4.0 - pop_up.age * 4.0).min(1.0));
            outlined_text(
                painter,
                point.max(room.min).min(room.max),
                Align2::CENTER_CENTER,
                &pop_up.text,
                pop_up.size,
                colour,
            );
        }
    }
}
