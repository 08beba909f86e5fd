//! What the store sells, and what the player has in hand.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{DecorationKind, Money, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grade {
    Common,
    Rare,
    Legendary,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Common, Self::Rare, Self::Legendary];

    pub fn flake_hp(self) -> u32 {
        FLAKE_HP[self as usize]
    }

    pub fn egg_rarities(self) -> RangeInclusive<u8> {
        EGG_RARITIES[self as usize].clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Toilet,
    Food(Grade),
    Egg(Grade),
    Sand,
    Decoration(DecorationKind),
}

impl Item {
    /// In the store's order, which is also the order of the counts in a save.
    pub const ALL: [Self; 13] = [
        Self::Toilet,
        Self::Food(Grade::Common),
        Self::Food(Grade::Rare),
        Self::Food(Grade::Legendary),
        Self::Egg(Grade::Common),
        Self::Egg(Grade::Rare),
        Self::Egg(Grade::Legendary),
        Self::Decoration(DecorationKind::Chest),
        Self::Sand,
        Self::Decoration(DecorationKind::Rock),
        Self::Decoration(DecorationKind::Grass),
        Self::Decoration(DecorationKind::Sign),
        Self::Decoration(DecorationKind::Barrel),
    ];

    pub fn price(self) -> Money {
        offer(self).0
    }

    /// The flakes or grains in a pack; 1 for everything else.
    pub fn pack_size(self) -> u32 {
        offer(self).1
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Toilet => "Toilet",
            Self::Food(grade) => ["Common Food", "Rare Food", "Legendary Food"][grade as usize],
            Self::Egg(grade) => ["Common Egg", "Rare Egg", "Legendary Egg"][grade as usize],
            Self::Sand => "Sand",
            Self::Decoration(DecorationKind::Rock) => "Rock",
            Self::Decoration(DecorationKind::Grass) => "Grass",
            Self::Decoration(DecorationKind::Sign) => "Log Sign",
            Self::Decoration(DecorationKind::Barrel) => "Barrel",
            Self::Decoration(DecorationKind::Chest) => "Treasure",
        }
    }

    pub fn description(self) -> String {
        match self {
            Self::Toilet => "Flushes away a dead fish, or any other. Buy it once.".into(),
            Self::Food(grade) => format!("{} flakes, each healing {} HP.", self.pack_size(), grade.flake_hp()),
            Self::Egg(grade) => {
                let [low, high] = <[u8; 2]>::from(grade.egg_rarities().into_inner()).map(super::Rarity::new);
                format!("{} or {}, rarity {low} to {high}.", low.species().name(), high.species().name())
            }
            Self::Sand => format!("{} grains to pour into hills.", self.pack_size()),
            Self::Decoration(DecorationKind::Rock) => "Comes in three shapes.".into(),
            Self::Decoration(DecorationKind::Grass) => "Sways in the current.".into(),
            Self::Decoration(DecorationKind::Sign) => "Says whatever you write on it.".into(),
            Self::Decoration(DecorationKind::Barrel) => "Lets out a stream of bubbles.".into(),
            Self::Decoration(DecorationKind::Chest) => {
                let interval = COIN_INTERVAL / recess_sim::TICKS_PER_SECOND;
                format!("Drops {COIN_VALUE} every {interval} s, even while you are away.")
            }
        }
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&item| item == self).expect("every item is listed")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Stock([u32; Item::ALL.len()]);

impl Stock {
    pub fn count(&self, item: Item) -> u32 {
        self.0[item.index()]
    }

    pub fn add(&mut self, item: Item, count: u32) {
        self.0[item.index()] = (self.count(item) + count).min(MAX_STOCK);
    }

    pub fn remove(&mut self, item: Item, count: u32) {
        self.0[item.index()] -= count;
    }
}
