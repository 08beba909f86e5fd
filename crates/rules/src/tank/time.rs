//! Time passing: tick by tick while the tank is open, and in one step for the time that it was not.

use std::mem;

use glam::{Vec2, vec2};
use recess_sim::{TICKS_PER_SECOND, Ticks, seconds};
use serde::{Deserialize, Serialize};

use super::{
    Coin, CoinId, DecorationKind, Event, Fish, FishId, Identity, Look, Money, Rarity, Species, Tank, names::fresh_name,
    swim::confine, tuning::*,
};

/// What the player is doing during a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attention {
    /// There has been input since the last tick.
    Active,
    /// No input. After [`AWAY_AFTER`] of this the player counts as away, and nothing starves.
    Idle,
    /// In the store, or wherever else the fish cannot be seen: nothing starves.
    Elsewhere,
}

/// What happened while the player was away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub seconds: u64,
    /// How many of each of [`Species::ALL`].
    pub hatched: [u8; Species::ALL.len()],
    pub new_looks: u8,
    pub grew_up: u8,
    pub goals_met: u8,
    /// The worth of the coins dropped, which are still to be collected.
    pub coins: Money,
}

impl Summary {
    /// Whether there is anything to put on a card.
    pub fn is_eventful(&self) -> bool {
        *self != Self { seconds: self.seconds, ..Self::default() }
    }

    fn note(&mut self, event: &Event) {
        let add = |count: &mut u8, more: bool| *count = count.saturating_add(more.into());
        match *event {
            Event::Hatched { species, new_look, .. } => {
                add(&mut self.hatched[species as usize], true);
                add(&mut self.new_looks, new_look);
            }
            Event::GrewUp { .. } => add(&mut self.grew_up, true),
            Event::GoalMet(_) => add(&mut self.goals_met, true),
            Event::CoinDropped { .. } => self.coins.gain(COIN_VALUE),
            _ => {}
        }
    }
}

impl Tank {
    pub fn is_away(&self) -> bool {
        self.idle >= AWAY_AFTER
    }

    pub fn tick(&mut self, attention: Attention, events: &mut Vec<Event>) {
        self.ticks = self.ticks.wrapping_add(1);
        self.heed(attention, events);
        let since = events.len();
        self.fill(events);
        if !self.water.is_full() {
            return;
        }
        self.settle(events);
        self.swim(events);
        self.ripen(1, events);
        if attention != Attention::Elsewhere && !self.is_away() {
            self.fish.iter_mut().for_each(|fish| fish.hunger(1, events));
            self.offer_relief(events);
        }
        // Sand lands without an event, so goals are also looked at now and then.
        if events.len() > since || self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            self.review_goals(events, since);
        }
        if self.is_away() {
            events[since..].iter().for_each(|event| self.missed.note(event));
        }
    }

    /// Accounts for time in which the tank did not tick. Eggs hatch, meals already eaten are digested and chests
    /// fill; nothing moves or starves. The summary includes any idle spell that led up to it.
    pub fn catch_up(&mut self, elapsed_seconds: u64) -> Summary {
        let mut events = Vec::new();
        self.ripen(seconds(elapsed_seconds.min(LONGEST_CATCH_UP.into()) as u32), &mut events);
        if !events.is_empty() {
            self.review_goals(&mut events, 0);
        }
        let mut summary = self.take_missed();
        summary.seconds = summary.seconds.saturating_add(elapsed_seconds);
        events.iter().for_each(|event| summary.note(event));
        summary
    }

    fn heed(&mut self, attention: Attention, events: &mut Vec<Event>) {
        if attention == Attention::Idle {
            self.idle = self.idle.saturating_add(1);
            return;
        }
        if self.is_away() {
            events.extend(Some(self.take_missed()).filter(Summary::is_eventful).map(Event::WelcomeBack));
        }
        self.idle = 0;
    }

    fn take_missed(&mut self) -> Summary {
        let seconds = if self.is_away() { self.idle / TICKS_PER_SECOND } else { 0 };
        self.idle = self.idle.min(AWAY_AFTER);
        Summary { seconds: seconds.into(), ..mem::take(&mut self.missed) }
    }

    fn fill(&mut self, events: &mut Vec<Event>) {
        let was_full = self.water.is_full();
        self.water.tick(events);
        if self.water.is_full() && !was_full {
            events.push(Event::Filled);
            let first =
                Identity::founder(FishId(self.serial.next()), Rarity::new(FIRST_FISH), Look::wild(&mut self.rng));
            self.hatch(first, vec2(WIDTH, FLOOR) / 2.0, events);
        }
    }

    /// Moves everything that sinks.
    fn settle(&mut self, events: &mut Vec<Event>) {
        self.sand.tick(&mut self.rng);
        self.flakes.retain_mut(|flake| flake.tick(&self.sand));
        self.decorations.iter_mut().for_each(|decoration| decoration.tick(&self.sand, events));
        self.coins.iter_mut().for_each(|coin| coin.tick(&self.sand));
        for egg in &mut self.eggs {
            (egg.previous, egg.position) = (egg.position, self.sand.sink(egg.position, EGG_SINK, EGG_RADIUS));
        }
    }

    /// Advances everything that goes on whether or not the player is there.
    fn ripen(&mut self, ticks: Ticks, events: &mut Vec<Event>) {
        self.fish.iter_mut().for_each(|fish| fish.digest(ticks, events));
        self.eggs.iter_mut().for_each(|egg| egg.age += ticks);
        while let Some(index) = self.eggs.iter().position(|egg| egg.ticks_left() == 0) {
            let egg = self.eggs.remove(index);
            self.hatch(egg.inside, egg.position, events);
        }
        self.drop_coins(ticks, events);
    }

    pub(super) fn hatch(&mut self, mut identity: Identity, at: Vec2, events: &mut Vec<Event>) {
        identity.name = fresh_name(|name| self.fish.iter().any(|fish| fish.identity.name == name), &mut self.rng);
        let species = identity.species();
        let at = confine(at, species.adult_size() * HATCHLING_SCALE, &self.sand);
        let new_look = self.album.add(species, identity.look);
        events.push(Event::Hatched { fish: identity.id, species, new_look, at });
        self.fish.push(Fish::hatchling(identity, at));
    }

    fn drop_coins(&mut self, ticks: Ticks, events: &mut Vec<Event>) {
        let cap = self.placed(DecorationKind::Chest) * COINS_PER_CHEST;
        for chest in self.decorations.iter_mut().filter(|decoration| decoration.kind == DecorationKind::Chest) {
            chest.since_coin += ticks;
            let due = (chest.since_coin / COIN_INTERVAL) as usize;
            chest.since_coin %= COIN_INTERVAL;
            for _ in 0..due.min(COINS_PER_CHEST).min(cap.saturating_sub(self.coins.len())) {
                self.coins.push(Coin::tossed(CoinId(self.serial.next()), chest.centre(), &mut self.rng));
                events.push(Event::CoinDropped { at: chest.centre() });
            }
        }
    }
}
