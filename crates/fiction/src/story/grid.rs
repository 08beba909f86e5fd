//! The square map, numbered by rows from the north-west.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Squares along each side of the map.
pub const SIDE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    North,
    East,
    South,
    West,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn word(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    /// From the word or its first letter.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| word == direction.word() || word == &direction.word()[..1])
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The next square this way, unless that is off the map.
    pub fn step(self, square: u8) -> Option<u8> {
        let (row, column) = (square / SIDE, square % SIDE);
        match self {
            Self::North => (row > 0).then(|| square - SIDE),
            Self::East => (column + 1 < SIDE).then(|| square + 1),
            Self::South => (row + 1 < SIDE).then(|| square + SIDE),
            Self::West => (column > 0).then(|| square - 1),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.word())
    }
}
