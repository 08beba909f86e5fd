//! What the player chooses before a round.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct FishCount(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Choose from {min} to {max} fish.", min = FishCount::MIN, max = FishCount::MAX)]
pub struct BadCount;

impl FishCount {
    pub const MIN: u8 = 1;
    pub const MAX: u8 = 50;

    /// The nearest legal count.
    pub fn clamped(count: u8) -> Self {
        Self(count.clamp(Self::MIN, Self::MAX))
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for FishCount {
    type Error = BadCount;

    fn try_from(count: u8) -> Result<Self, BadCount> {
        (Self::MIN..=Self::MAX).contains(&count).then_some(Self(count)).ok_or(BadCount)
    }
}

impl From<FishCount> for u8 {
    fn from(count: FishCount) -> Self {
        count.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub count: FishCount,
    /// An untimed round has no limit and no board.
    pub timed: bool,
}

impl Settings {
    /// A timed round with the nearest legal count.
    pub fn timed(count: u8) -> Self {
        Self { count: FishCount::clamped(count), timed: true }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::timed(5)
    }
}
