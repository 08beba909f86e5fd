//! One tick of the player's hands, in three bytes.

use glam::Vec2;
use recess_sim::geometry::Compass;
use serde::{Deserialize, Serialize};

const FULL: f32 = 127.0;

/// Movement as a share of the ship's present top speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Steer(i8, i8);

impl Steer {
    pub fn keys(way: Option<Compass>) -> Self {
        Self::stick(way.map_or(Vec2::ZERO, Compass::vector))
    }

    /// Full speed at a length of 1 or more.
    pub fn stick(tilt: Vec2) -> Self {
        let steps = (tilt.clamp_length_max(1.0) * FULL).round();
        Self(steps.x as i8, steps.y as i8)
    }

    /// As much of a movement in field units as a ship with this top speed can make in one tick.
    pub fn finger(movement: Vec2, top_speed: f32) -> Self {
        Self::stick(movement / top_speed)
    }

    /// Never longer than 1, whatever a replay file holds.
    pub fn vector(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / FULL).clamp_length_max(1.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Input {
    pub steer: Steer,
    /// Held.
    pub fire: bool,
    /// Held.
    pub focus: bool,
    /// A fresh press.
    pub switch_weapon: bool,
    /// A fresh press.
    pub firewall: bool,
    /// In the campaign, takes the continue on offer.
    pub take_continue: bool,
    /// In the campaign, turns the continue down.
    pub give_up: bool,
}

impl Input {
    /// Hands off.
    pub const NONE: Self = Self {
        steer: Steer(0, 0),
        fire: false,
        focus: false,
        switch_weapon: false,
        firewall: false,
        take_continue: false,
        give_up: false,
    };
}

type Packed = (i8, i8, u8);

impl From<Input> for Packed {
    fn from(input: Input) -> Self {
        let Input { steer, fire, focus, switch_weapon, firewall, take_continue, give_up } = input;
        let buttons = [fire, focus, switch_weapon, firewall, take_continue, give_up];
        (steer.0, steer.1, buttons.into_iter().rfold(0, |bits, down| bits << 1 | u8::from(down)))
    }
}

impl From<Packed> for Input {
    fn from((x, y, bits): Packed) -> Self {
        let [fire, focus, switch_weapon, firewall, take_continue, give_up] =
            std::array::from_fn(|n| bits >> n & 1 == 1);
        Self { steer: Steer(x, y), fire, focus, switch_weapon, firewall, take_continue, give_up }
    }
}
