//! Things that stand on the sand, and the coins that chests drop.

use glam::{Vec2, vec2};
use recess_sim::{Rng, Ticks};
use serde::{Deserialize, Serialize};

use super::{CoinId, DecorationId, Event, Sand, swim::confine, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DecorationKind {
    Rock,
    Grass,
    Sign,
    Barrel,
    Chest,
}

impl DecorationKind {
    pub fn size(self) -> Vec2 {
        decoration_size(self)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decoration {
    pub id: DecorationId,
    pub kind: DecorationKind,
    /// Which shape a rock has; 0 for everything else.
    pub variant: u8,
    /// What a sign says.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// The middle of its base.
    pub position: Vec2,
    pub previous: Vec2,
    /// Ticks since a chest's last coin was due.
    pub since_coin: Ticks,
}

impl Decoration {
    pub(super) fn new(id: DecorationId, kind: DecorationKind, variant: u8) -> Self {
        let text = if kind == DecorationKind::Sign { "No fishing".into() } else { String::new() };
        Self { id, kind, variant, text, position: Vec2::ZERO, previous: Vec2::ZERO, since_coin: 0 }
    }

    pub fn centre(&self) -> Vec2 {
        self.position - vec2(0.0, self.kind.size().y / 2.0)
    }

    pub(super) fn put(&mut self, base: Vec2, sand: &Sand) {
        let rise = vec2(0.0, self.kind.size().y / 2.0);
        self.position = sand.sink(confine(base - rise, self.kind.size(), sand) + rise, 0.0, 0.0);
        self.previous = self.position;
    }

    pub(super) fn tick(&mut self, sand: &Sand, events: &mut Vec<Event>) {
        self.previous = self.position;
        self.position = sand.sink(self.position, DECORATION_SINK, 0.0);
        if self.position.y > self.previous.y + 0.01 && self.position.y == sand.ground(self.position.x) {
            events.push(Event::Landed { kind: self.kind, at: self.position });
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Coin {
    pub id: CoinId,
    pub position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
}

impl Coin {
    pub(super) fn tossed(id: CoinId, from: Vec2, rng: &mut Rng) -> Self {
        // Always far enough aside to land clear of the chest.
        let velocity = vec2(rng.between(0.6, 1.2) * rng.pick(&[-1.0, 1.0]), rng.between(-3.2, -2.2));
        Self { id, position: from, previous: from, velocity }
    }

    pub(super) fn tick(&mut self, sand: &Sand) {
        self.previous = self.position;
        self.velocity.y = (self.velocity.y + 0.06).min(2.0);
        self.position = confine(self.position + self.velocity, Vec2::splat(2.0 * COIN_RADIUS), sand);
        if self.position.y >= sand.ground(self.position.x) - COIN_RADIUS {
            self.velocity = Vec2::ZERO;
        }
    }
}
