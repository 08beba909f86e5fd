//! Scoreboards and medals.

use serde::{Deserialize, Serialize};

/// What a board's scores count, which also fixes their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Unit {
    /// Highest first.
    Points,
    /// Lowest first.
    Ticks,
}

impl Unit {
    /// A key that sorts the best score first.
    pub fn sort_key(self, score: u32) -> u32 {
        match self {
            Self::Points => u32::MAX - score,
            Self::Ticks => score,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    pub fn name(self) -> &'static str {
        ["bronze", "silver", "gold"][self as usize]
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Board {
    pub name: &'static str,
    pub unit: Unit,
    /// The scores that earn bronze, silver and gold.
    pub medals: [u32; 3],
}

impl Board {
    pub fn needed_for(&self, medal: Medal) -> u32 {
        self.medals[medal as usize]
    }

    pub fn medal(&self, score: u32) -> Option<Medal> {
        let key = self.unit.sort_key(score);
        Medal::ALL.into_iter().rfind(|&medal| key <= self.unit.sort_key(self.needed_for(medal)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn medals_follow_the_order_of_the_unit() {
        let points = Board { name: "points", unit: Unit::Points, medals: [10, 20, 30] };
        assert_eq!(
            [9, 10, 29, 30].map(|s| points.medal(s)),
            [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]
        );
        let times = Board { name: "times", unit: Unit::Ticks, medals: [30, 20, 10] };
        assert_eq!(
            [31, 30, 11, 10].map(|s| times.medal(s)),
            [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)]
        );
    }
}
