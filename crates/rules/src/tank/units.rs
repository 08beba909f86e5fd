//! Quantities and ids that must not be mixed up.

use std::fmt;

use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::tuning::{LIFE_UNFED, MAX_HP};

/// Whole dollars. Displays as `$1,300`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Money(pub u32);

impl Money {
    pub(super) fn gain(&mut self, amount: Self) {
        self.0 = self.0.saturating_add(amount.0);
    }
}

impl fmt::Display for Money {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            dollars @ ..1000 => write!(f, "${dollars}"),
            dollars => write!(f, "{},{:03}", Self(dollars / 1000), dollars % 1000),
        }
    }
}

/// Kept as the ticks that a fish has left to live, so that hunger needs no rounding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Health(Ticks);

impl Health {
    pub const FULL: Self = Self(LIFE_UNFED);
    const TICKS_PER_HP: Ticks = LIFE_UNFED / MAX_HP;

    pub(super) const fn from_hp(hp: u32) -> Self {
        Self(hp * Self::TICKS_PER_HP)
    }

    /// From 0 to 100, and 0 only when dead.
    pub fn hp(self) -> u32 {
        self.0.div_ceil(Self::TICKS_PER_HP)
    }

    /// From 0 to 1.
    pub fn share(self) -> f32 {
        self.0 as f32 / LIFE_UNFED as f32
    }

    pub(super) fn heal(&mut self, hp: u32) {
        *self = Self(self.0 + Self::from_hp(hp).0).min(Self::FULL);
    }

    pub(super) fn drain(&mut self, ticks: Ticks) {
        self.0 = self.0.saturating_sub(ticks);
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Rarity(u8);

impl Rarity {
    pub const MAX: u8 = 100;

    /// Anything above 100 counts as 100.
    pub fn new(value: u8) -> Self {
        Self(value.min(Self::MAX))
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// A child's rarity, where `luck` is a random 0 to 100.
    pub(super) fn of_child(parents: [Self; 2], luck: u32) -> Self {
        Self(((u32::from(parents[0].0) + u32::from(parents[1].0) + luck) / 3) as u8)
    }
}

impl TryFrom<u8> for Rarity {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        (value <= Self::MAX).then_some(Self(value)).ok_or("a rarity is from 0 to 100")
    }
}

impl From<Rarity> for u8 {
    fn from(rarity: Rarity) -> Self {
        rarity.0
    }
}

impl fmt::Display for Rarity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An egg has the id of the fish that it will become. Parents always have lower ids than their children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct FishId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct DecorationId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CoinId(pub u32);

/// Hands out ids, never the same one twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Serial(pub u32);

impl Serial {
    pub fn next(&mut self) -> u32 {
        self.0 += 1;
        self.0
    }
}
