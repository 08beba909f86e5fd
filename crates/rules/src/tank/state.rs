//! The whole tank, which is also its save, and the questions that a view asks of it.

use glam::Vec2;
use recess_sim::{Rng, Seed, Ticks};
use serde::{Deserialize, Serialize};

use super::{
    Album, Coin, CoinId, Decoration, DecorationId, DecorationKind, Egg, Fate, Fish, FishId, Flake, Identity, Item,
    Money, Sand, Summary, Water, goals::Deeds, store::Stock, tuning::*, units::Serial,
};

/// One that has been deserialised must pass [`Tank::validate`] before any other use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tank {
    pub(super) rng: Rng,
    pub(super) serial: Serial,
    pub(super) ticks: Ticks,
    pub(super) money: Money,
    pub(super) stock: Stock,
    pub(super) water: Water,
    pub(super) sand: Sand,
    pub(super) fish: Vec<Fish>,
    pub(super) eggs: Vec<Egg>,
    pub(super) flakes: Vec<Flake>,
    pub(super) decorations: Vec<Decoration>,
    pub(super) coins: Vec<Coin>,
    pub(super) ancestors: Vec<(Identity, Fate)>,
    pub(super) album: Album,
    pub(super) deeds: Deeds,
    /// Ticks since the last input.
    pub(super) idle: Ticks,
    /// What has happened since the player went away.
    pub(super) missed: Summary,
    pub(super) gift_wait: Ticks,
}

impl Tank {
    /// Dry, and waiting to be filled.
    pub fn new(seed: Seed) -> Self {
        let mut stock = Stock::default();
        STARTING_STOCK.into_iter().for_each(|(item, count)| stock.add(item, count));
        Self {
            rng: Rng::new(seed),
            serial: Serial::default(),
            ticks: 0,
            money: STARTING_MONEY,
            stock,
            water: Water::default(),
            sand: Sand::level(0),
            fish: Vec::new(),
            eggs: Vec::new(),
            flakes: Vec::new(),
            decorations: Vec::new(),
            coins: Vec::new(),
            ancestors: Vec::new(),
            album: Album::default(),
            deeds: Deeds::default(),
            idle: 0,
            missed: Summary::default(),
            gift_wait: 0,
        }
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    pub fn money(&self) -> Money {
        self.money
    }

    /// How many are in hand: flakes for food, grains for sand.
    pub fn stock(&self, item: Item) -> u32 {
        self.stock.count(item)
    }

    pub fn water(&self) -> &Water {
        &self.water
    }

    /// The y of the water's surface, waves included.
    pub fn surface_at(&self, x: f32) -> f32 {
        self.water.surface_at(x, self.ticks)
    }

    pub fn sand(&self) -> &Sand {
        &self.sand
    }

    /// Living and dead, from back to front.
    pub fn fish(&self) -> &[Fish] {
        &self.fish
    }

    pub fn living(&self) -> impl Iterator<Item = &Fish> {
        self.fish.iter().filter(|fish| fish.is_alive())
    }

    pub fn eggs(&self) -> &[Egg] {
        &self.eggs
    }

    pub fn bred_egg(&self) -> Option<&Egg> {
        self.eggs.iter().find(|egg| egg.grade.is_none())
    }

    /// What counts against [`CAPACITY`].
    pub fn population(&self) -> usize {
        self.fish.len() + self.eggs.len()
    }

    pub fn flakes(&self) -> &[Flake] {
        &self.flakes
    }

    /// From back to front.
    pub fn decorations(&self) -> &[Decoration] {
        &self.decorations
    }

    pub fn coins(&self) -> &[Coin] {
        &self.coins
    }

    pub fn album(&self) -> &Album {
        &self.album
    }

    pub fn find_fish(&self, id: FishId) -> Option<&Fish> {
        self.fish.iter().find(|fish| fish.id() == id)
    }

    pub fn find_decoration(&self, id: DecorationId) -> Option<&Decoration> {
        self.decorations.iter().find(|decoration| decoration.id == id)
    }

    /// The fish whose hit box, grown by `slack` on every side, holds the point most centrally.
    pub fn fish_at(&self, point: Vec2, slack: f32) -> Option<FishId> {
        hit(point, slack, self.fish.iter().map(|fish| (fish.id(), fish.position, fish.size())))
    }

    pub fn decoration_at(&self, point: Vec2, slack: f32) -> Option<DecorationId> {
        hit(point, slack, self.decorations.iter().map(|thing| (thing.id, thing.centre(), thing.kind.size())))
    }

    pub fn coin_at(&self, point: Vec2, slack: f32) -> Option<CoinId> {
        hit(point, slack, self.coins.iter().map(|coin| (coin.id, coin.position, Vec2::splat(2.0 * COIN_RADIUS))))
    }

    pub(super) fn placed(&self, kind: DecorationKind) -> usize {
        self.decorations.iter().filter(|decoration| decoration.kind == kind).count()
    }
}

/// Goes by centres and not by what is in front, so that a thing behind another can still be picked.
fn hit<Id>(point: Vec2, slack: f32, boxes: impl DoubleEndedIterator<Item = (Id, Vec2, Vec2)>) -> Option<Id> {
    boxes
        .rev()
        .map(|(id, centre, size)| (id, ((point - centre) / (size / 2.0 + slack)).abs()))
        .filter(|(_, offset)| offset.cmple(Vec2::ONE).all())
        .min_by(|a, b| a.1.length_squared().total_cmp(&b.1.length_squared()))
        .map(|(id, _)| id)
}
