//! Things that fall, and that the ship collects.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PickupKind {
    Upgrade,
    Firewall,
    Health,
    Wingman,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub kind: PickupKind,
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Pickup {
    /// `summoned` draws it to the ship from any distance.
    pub(super) fn drift(&mut self, ship: Vec2, summoned: bool) {
        if summoned || self.position.distance(ship) < MAGNET_RADIUS {
            self.velocity = (ship - self.position).clamp_length_max(MAGNET_SPEED);
        } else {
            self.velocity.x *= PICKUP_DRAG;
            self.velocity.y = PICKUP_FALL.min(self.velocity.y + PICKUP_GRAVITY);
        }
        self.position += self.velocity;
        self.position.x = self.position.x.clamp(SHIP_INSET.x, FIELD.x - SHIP_INSET.x);
    }
}
