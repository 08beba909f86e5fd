//! Every number that shapes the tank. Lengths are tank units, speeds are units a tick, and y grows downward.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use recess_sim::{Ticks, seconds};

use super::{DecorationKind, Grade, Item, Money, Rarity, Species};

pub const WIDTH: f32 = 900.0;
pub const FLOOR: f32 = 560.0;
/// The water's surface once the tank is full.
pub const SURFACE: f32 = 40.0;

/// Fish, living or dead, and eggs in the water.
pub const CAPACITY: usize = 200;
pub const MAX_DECORATIONS: usize = 60;
pub const MAX_CHESTS: usize = 3;
pub const MAX_FLAKES: usize = 300;
pub const MAX_STOCK: u32 = 9999;
pub const NAME_LIMIT: usize = 16;
pub const SIGN_LIMIT: usize = 24;

pub(super) const STARTING_MONEY: Money = Money(20);
pub(super) const STARTING_STOCK: [(Item, u32); 2] = [(Item::Food(Grade::Common), 80), (Item::Egg(Grade::Common), 2)];
pub(super) const FIRST_FISH: u8 = 12;

/// An item's price, and how many a purchase gives.
pub(super) const fn offer(item: Item) -> (Money, u32) {
    match item {
        Item::Toilet => (Money(15), 1),
        Item::Food(Grade::Common) => (Money(18), 80),
        Item::Food(Grade::Rare) => (Money(38), 100),
        Item::Food(Grade::Legendary) => (Money(95), 150),
        Item::Egg(Grade::Common) => (Money(10), 1),
        Item::Egg(Grade::Rare) => (Money(300), 1),
        Item::Egg(Grade::Legendary) => (Money(1300), 1),
        Item::Sand => (Money(10), 400),
        Item::Decoration(DecorationKind::Rock | DecorationKind::Grass) => (Money(15), 1),
        Item::Decoration(DecorationKind::Sign) => (Money(100), 1),
        Item::Decoration(DecorationKind::Barrel) => (Money(150), 1),
        Item::Decoration(DecorationKind::Chest) => (Money(400), 1),
    }
}

pub(super) struct Traits {
    pub rarities: RangeInclusive<u8>,
    pub size: Vec2,
    pub speed: f32,
    /// What a healthy adult fetches at the two ends of its rarities.
    pub value: (u32, u32),
    /// The health points of food that it takes to grow up, and the least time.
    pub growing: (u32, Ticks),
}

pub(super) const fn traits(species: Species) -> Traits {
    let (rarities, size, speed, value, growing) = match species {
        Species::Goldfish => (0..=24, vec2(76.0, 52.0), 0.9, (18, 24), (24, seconds(50))),
        Species::Puffer => (25..=49, vec2(66.0, 56.0), 0.65, (26, 40), (32, seconds(100))),
        Species::Angel => (50..=69, vec2(70.0, 88.0), 0.75, (100, 380), (100, seconds(6 * 60))),
        Species::Seahorse => (70..=84, vec2(46.0, 88.0), 0.4, (460, 760), (140, seconds(8 * 60))),
        Species::Shark => (85..=94, vec2(136.0, 66.0), 1.25, (1400, 1800), (240, seconds(10 * 60))),
        Species::Aqua => (95..=100, vec2(112.0, 76.0), 1.0, (2200, 2900), (320, seconds(12 * 60))),
    };
    Traits { rarities, size, speed, value, growing }
}

/// How long a fish at full health lasts unfed.
pub const LIFE_UNFED: Ticks = seconds(20 * 60);
pub const MAX_HP: u32 = 100;
pub const HUNGRY_HP: u32 = 50;
pub const STARVING_HP: u32 = 20;
/// An adult chases flakes below the first, and eats one that it touches below the second.
pub(super) const APPETITE_HP: (u32, u32) = (85, 98);
pub(super) const HATCHLING_HP: u32 = 70;
pub(super) const HATCHLING_SCALE: f32 = 0.5;
/// A hatchling's share of its adult price: too little to repay any egg.
pub(super) const HATCHLING_VALUE: f32 = 0.2;
/// A belly holds this fraction of a childhood's food.
pub(super) const MEALS_TO_GROW: u32 = 2;

pub(super) const FLAKE_HP: [u32; 3] = [2, 4, 8];
pub const FLAKES_PER_PINCH: u32 = 6;
pub(super) const FLAKE_LIFE: Ticks = seconds(22);
pub(super) const FLAKE_SINK: f32 = 0.6;

pub(super) const EGG_RARITIES: [RangeInclusive<u8>; 3] = [0..=49, 50..=84, 85..=100];
pub(super) const EGG_TIME: [Ticks; 3] = [seconds(4), seconds(12), seconds(25)];
pub(super) const EGG_SINK: f32 = 1.6;
pub const EGG_RADIUS: f32 = 12.0;

/// Bred eggs are free, so the wait is their price, and it grows with what is inside.
pub(super) const fn bred_egg_time(rarity: Rarity) -> Ticks {
    let rarity = rarity.get() as Ticks;
    seconds(15) + rarity * rarity * rarity / 12
}

/// How often a bought egg has each colourway and pattern, in percent.
pub(super) const COLOURWAY_ODDS: [u32; 4] = [48, 30, 16, 6];
pub(super) const PATTERN_ODDS: [u32; 3] = [64, 24, 12];
/// The chance, for each of colourway and pattern, that a bred fish departs from the parent it takes after.
pub const MUTATION: f32 = 0.15;

/// Ancestors are remembered this many generations back from the fish in the tank.
pub const TREE_DEPTH: usize = 3;
pub(super) const MAX_ANCESTORS: usize = 600;

/// A fish makes up its mind once in this many ticks.
pub(super) const THINK_EVERY: Ticks = 5;
pub(super) const AGILITY: f32 = 0.05;
pub(super) const CHASE_SPEED: f32 = 2.4;
pub(super) const KIN_RANGE: f32 = 190.0;
/// The gap that fish like to keep, and how hard they keep it: one in a heap cannot be seen or picked.
pub(super) const ELBOW_ROOM: f32 = 30.0;
pub(super) const ELBOWING: f32 = 3.5;
pub(super) const DEAD_SINK: f32 = 0.5;
pub(super) const PUFF: Ticks = seconds(3);
/// The chance that a puffer's thought ends in a puff: for no reason, and with a shark near.
pub(super) const PUFF_CHANCE: (f32, f32) = (0.0005, 0.015);
pub(super) const PUFF_SWELL: f32 = 0.3;
pub(super) const SHARK_FRIGHT_RANGE: f32 = 80.0;

pub(super) const DROPLETS_TO_FILL: u32 = 420;
pub(super) const DROPLETS_PER_POUR: u32 = 2;
pub(super) const DROPLET_GRAVITY: f32 = 0.45;
/// The height of the waves at rest, and at their wildest.
pub(super) const WAVE_HEIGHT: (f32, f32) = (4.0, 24.0);

pub const SAND_COLUMNS: usize = 150;
pub const MAX_SAND_DEPTH: u8 = 110;
/// The steepest step between columns before sand slides.
pub(super) const SAND_SLOPE: u8 = 2;
/// The height that one grain adds, spread over the columns that it slides to.
pub(super) const GRAIN_BULK: u32 = 8;
pub(super) const GRAINS_PER_POUR: u32 = 2;
pub(super) const MAX_GRAINS: usize = 600;
pub(super) const GRAIN_SINK: (f32, f32) = (2.2, 3.8);

pub(super) const fn decoration_size(kind: DecorationKind) -> Vec2 {
    match kind {
        DecorationKind::Rock => vec2(90.0, 60.0),
        DecorationKind::Grass => vec2(80.0, 150.0),
        DecorationKind::Sign => vec2(150.0, 110.0),
        DecorationKind::Barrel => vec2(84.0, 96.0),
        DecorationKind::Chest => vec2(96.0, 80.0),
    }
}
pub const ROCK_VARIANTS: u8 = 3;
pub(super) const DECORATION_SINK: f32 = 3.5;

pub const COIN_VALUE: Money = Money(10);
pub const COIN_INTERVAL: Ticks = seconds(30);
pub const COINS_PER_CHEST: usize = 30;
pub const COIN_RADIUS: f32 = 13.0;
/// A click gathers every coin this near the one clicked, so a heap is not a chore.
pub(super) const COIN_GATHER: f32 = 45.0;

pub const AWAY_AFTER: Ticks = seconds(2 * 60);
/// Every timer has run out long before this.
pub(super) const LONGEST_CATCH_UP: u32 = 24 * 60 * 60;

pub(super) const GIFT_INTERVAL: Ticks = seconds(45);
pub(super) const GIFT_FLAKES: u32 = 30;
