//! The six species, which follow from rarity alone.

use std::ops::RangeInclusive;

use glam::Vec2;

use super::{Money, Rarity, tuning::traits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Species {
    Goldfish,
    Puffer,
    Angel,
    Seahorse,
    Shark,
    Aqua,
}

impl Species {
    pub const ALL: [Self; 6] = [Self::Goldfish, Self::Puffer, Self::Angel, Self::Seahorse, Self::Shark, Self::Aqua];

    pub fn name(self) -> &'static str {
        ["Gold Fish", "Puffer Fish", "Angel Fish", "Sea Horse", "Shark", "Aqua"][self as usize]
    }

    pub fn tier(self) -> char {
        ['F', 'D', 'C', 'B', 'A', 'S'][self as usize]
    }

    pub fn rarities(self) -> RangeInclusive<u8> {
        traits(self).rarities
    }

    pub fn adult_size(self) -> Vec2 {
        traits(self).size
    }
}

impl Rarity {
    pub fn species(self) -> Species {
        let reaches = |species: &Species| self.get() <= *species.rarities().end();
        Species::ALL.into_iter().find(reaches).expect("the species cover every rarity")
    }

    /// What a grown fish in full health sells for.
    pub fn adult_price(self) -> Money {
        let traits = traits(self.species());
        let ((low, high), (first, last)) = (traits.value, traits.rarities.into_inner());
        Money(low + (high - low) * u32::from(self.get() - first) / u32::from(last - first))
    }
}

/// The exact chance of each species from two parents, from F to S.
pub fn breeding_odds(a: Rarity, b: Rarity) -> [(Species, f32); 6] {
    let lucks = 0..=u32::from(Rarity::MAX);
    Species::ALL.map(|species| {
        let ways = lucks.clone().filter(|&luck| Rarity::of_child([a, b], luck).species() == species).count();
        (species, ways as f32 / lucks.clone().count() as f32)
    })
}
