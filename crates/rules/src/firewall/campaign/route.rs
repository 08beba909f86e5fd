//! How enemies travel: a route is a list of legs, each a steady turn and change of speed.

use glam::{Vec2, vec2};
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::script::SCRIPT;

/// Headings are degrees from straight down, towards the right. After its last leg a route runs straight on.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Route {
    pub name: String,
    #[serde(default)]
    heading: f32,
    speed: f32,
    #[serde(default)]
    legs: Vec<Leg>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Leg {
    ticks: Ticks,
    /// Over the whole leg.
    #[serde(default)]
    turn: f32,
    /// At its end.
    speed: Option<f32>,
}

/// One enemy's progress along a route.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Journey {
    route: u16,
    mirrored: bool,
    leg: u16,
    leg_age: Ticks,
    heading: f32,
    speed: f32,
}

impl Journey {
    pub fn new(route: u16, mirrored: bool) -> Self {
        let Route { heading, speed, .. } = SCRIPT.routes[usize::from(route)];
        Self { route, mirrored, leg: 0, leg_age: 0, heading, speed }
    }

    /// A unit vector.
    pub fn heading(&self) -> Vec2 {
        let (sin, cos) = libm::sincosf(self.heading.to_radians());
        vec2(if self.mirrored { -sin } else { sin }, cos)
    }

    /// Moves on a tick, and returns the speed.
    pub fn step(&mut self) -> f32 {
        if let Some(leg) = SCRIPT.routes[usize::from(self.route)].legs.get(usize::from(self.leg)) {
            self.heading += leg.turn / leg.ticks as f32;
            self.speed += leg.speed.map_or(0.0, |speed| (speed - self.speed) / (leg.ticks - self.leg_age) as f32);
            self.leg_age += 1;
            if self.leg_age == leg.ticks {
                (self.leg, self.leg_age) = (self.leg + 1, 0);
            }
        }
        self.speed
    }
}
