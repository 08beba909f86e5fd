//! The ship's two weapons, its wingmen's guns, and their shots.

use glam::{Vec2, vec2};
use recess_sim::as_seconds;
use serde::{Deserialize, Serialize};

use super::{Plane, Ship, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    Straight,
    Spread,
}

impl Weapon {
    pub fn name(self) -> &'static str {
        ["Straight", "Spread"][self as usize]
    }

    pub fn other(self) -> Self {
        [Self::Spread, Self::Straight][self as usize]
    }

    /// Every level adds a shot to the volley.
    pub fn shots(self, level: u8) -> u8 {
        level + [1, 2][self as usize]
    }

    /// If every shot lands, and without wingmen.
    pub fn damage_per_second(self, plane: Plane, level: u8) -> f32 {
        DAMAGE[usize::from(level - 1)] * plane.airframe().power * [1.0, SPREAD_DAMAGE][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gun {
    Main(Weapon),
    Wingman,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub position: Vec2,
    pub velocity: Vec2,
    pub gun: Gun,
    pub damage: f32,
}

/// One volley. `quarry` is what a heron's wingmen aim at.
pub(super) fn fire(ship: &Ship, quarry: Option<Vec2>, shots: &mut Vec<Shot>) {
    let airframe = ship.plane.airframe();
    let (count, period) = (ship.weapon.shots(ship.level), as_seconds(airframe.reload));
    let damage = ship.weapon.damage_per_second(ship.plane, ship.level) * period / f32::from(count);
    let width = airframe.width * if ship.focused { FOCUS_WIDTH } else { 1.0 };
    let growth = f32::from(ship.level - 1) / f32::from(MAX_LEVEL - 1);
    let fan = width * (SPREAD_ANGLE[0] + (SPREAD_ANGLE[1] - SPREAD_ANGLE[0]) * growth);
    let nose = ship.position - vec2(0.0, SHIP_SIZE.y / 4.0);
    let outermost = f32::from(count - 1) / 2.0;
    shots.extend((0..count).map(|index| {
        let rank = f32::from(index) - outermost;
        let (position, heading) = match ship.weapon {
            Weapon::Straight => (nose + vec2(rank * width, rank.abs()) * STRAIGHT_GAP, Vec2::NEG_Y),
            // An even count has twins in the middle, so that something always flies straight ahead.
            Weapon::Spread => {
                (nose + Vec2::X * rank.fract() * STRAIGHT_GAP, leaning(fan * rank.trunc() / outermost.trunc()))
            }
        };
        Shot { position, velocity: heading * SHOT_SPEED, gun: Gun::Main(ship.weapon), damage }
    }));

    for (wingman, side) in ship.wingmen.into_iter().zip([-1.0, 1.0]) {
        let Some(position) = wingman else { continue };
        let heading = match (ship.plane, quarry) {
            (Plane::Heron, Some(quarry)) => (quarry - position).normalize_or(Vec2::NEG_Y),
            (Plane::Bulwark, _) if !ship.focused => leaning(side * WINGMAN_FLARE),
            _ => Vec2::NEG_Y,
        };
        let damage = WINGMAN_DAMAGE * airframe.power * period;
        shots.push(Shot { position, velocity: heading * SHOT_SPEED, gun: Gun::Wingman, damage });
    }
}

/// Up, turned clockwise.
fn leaning(radians: f32) -> Vec2 {
    -Vec2::from_angle(radians).perp()
}
