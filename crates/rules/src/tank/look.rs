//! Colours and patterns, how they are inherited, and the album of those found.

use recess_sim::Rng;
use serde::{Deserialize, Serialize};

use super::{Species, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Stripes,
    Spots,
}

impl Pattern {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Stripes, Self::Spots];
}

/// One of the twelve looks that every species has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Look {
    colourway: u8,
    pattern: u8,
}

impl Look {
    pub const COLOURWAYS: u8 = COLOURWAY_ODDS.len() as u8;
    const PATTERNS: u8 = PATTERN_ODDS.len() as u8;
    pub const COUNT: u8 = Self::COLOURWAYS * Self::PATTERNS;

    /// Colourway by colourway, each in its three patterns.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).filter_map(|index| Self::try_from(index).ok())
    }

    /// From 0, the commonest, to 3.
    pub fn colourway(self) -> u8 {
        self.colourway
    }

    pub fn pattern(self) -> Pattern {
        Pattern::ALL[usize::from(self.pattern)]
    }

    pub(super) fn wild(rng: &mut Rng) -> Self {
        Self { colourway: weighted(&COLOURWAY_ODDS, rng), pattern: weighted(&PATTERN_ODDS, rng) }
    }

    pub(super) fn inherited(parents: [Self; 2], rng: &mut Rng) -> Self {
        Self {
            colourway: inherit(parents.map(|look| look.colourway), Self::COLOURWAYS, rng),
            pattern: inherit(parents.map(|look| look.pattern), Self::PATTERNS, rng),
        }
    }
}

impl TryFrom<u8> for Look {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        let look = Self { colourway: index / Self::PATTERNS, pattern: index % Self::PATTERNS };
        (index < Self::COUNT).then_some(look).ok_or("there is no such look")
    }
}

impl From<Look> for u8 {
    fn from(look: Look) -> Self {
        look.colourway * Look::PATTERNS + look.pattern
    }
}

fn weighted(odds: &[u32], rng: &mut Rng) -> u8 {
    let mut roll = rng.int(0..odds.iter().sum());
    let mut index = 0;
    while let Some(rest) = roll.checked_sub(odds[usize::from(index)]) {
        (roll, index) = (rest, index + 1);
    }
    index
}

fn inherit(genes: [u8; 2], choices: u8, rng: &mut Rng) -> u8 {
    let gene = *rng.pick(&genes);
    if rng.chance(MUTATION) { (gene + rng.int(1..choices.into()) as u8) % choices } else { gene }
}

/// Every look that has ever hatched: a bit for each, by species.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Album([u16; Species::ALL.len()]);

impl Album {
    pub const SIZE: u32 = Species::ALL.len() as u32 * Look::COUNT as u32;

    pub fn has(&self, species: Species, look: Look) -> bool {
        self.0[species as usize] & 1 << u8::from(look) != 0
    }

    pub fn found_of(&self, species: Species) -> u32 {
        Look::all().filter(|&look| self.has(species, look)).count() as u32
    }

    pub fn found(&self) -> u32 {
        Species::ALL.into_iter().map(|species| self.found_of(species)).sum()
    }

    /// Says whether the look is new.
    pub(super) fn add(&mut self, species: Species, look: Look) -> bool {
        let is_new = !self.has(species, look);
        self.0[species as usize] |= 1 << u8::from(look);
        is_new
    }
}
