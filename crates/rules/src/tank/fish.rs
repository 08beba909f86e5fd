//! One fish: its health, growth and price. `swim` moves it.

use glam::{FloatExt, Vec2};
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::{Event, FishId, Grade, Health, Identity, Money, Species, tuning::*};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fish {
    pub identity: Identity,
    pub health: Health,
    pub position: Vec2,
    pub previous: Vec2,
    /// From -1, facing left, to 1, facing right. It passes through 0 in a turn.
    pub facing: f32,
    pub(super) velocity: Vec2,
    /// The velocity that it last decided on.
    pub(super) intent: Vec2,
    /// The way that it cruises: -1 or 1.
    pub(super) course: i8,
    /// Growing done, and growing that the food in its belly will pay for.
    pub(super) grown: Ticks,
    pub(super) belly: Ticks,
    /// Ticks left of a puff.
    pub(super) puff: Ticks,
}

impl Fish {
    pub(super) fn hatchling(identity: Identity, position: Vec2) -> Self {
        let course = if position.x < WIDTH / 2.0 { 1 } else { -1 };
        Self {
            identity,
            health: Health::from_hp(HATCHLING_HP),
            position,
            previous: position,
            facing: course.into(),
            velocity: Vec2::NEG_Y * 2.0,
            intent: Vec2::ZERO,
            course,
            grown: 0,
            belly: 0,
            puff: 0,
        }
    }

    pub fn id(&self) -> FishId {
        self.identity.id
    }

    pub fn species(&self) -> Species {
        self.identity.species()
    }

    pub fn is_alive(&self) -> bool {
        self.health > Health::from_hp(0)
    }

    pub fn is_hungry(&self) -> bool {
        self.is_alive() && self.health < Health::from_hp(HUNGRY_HP)
    }

    pub fn is_starving(&self) -> bool {
        self.is_alive() && self.health < Health::from_hp(STARVING_HP)
    }

    /// From 0, just hatched, to 1.
    pub fn growth(&self) -> f32 {
        self.grown as f32 / self.childhood() as f32
    }

    pub fn is_adult(&self) -> bool {
        self.grown == self.childhood()
    }

    /// Whether it is young, and has stopped growing for want of food.
    pub fn needs_food_to_grow(&self) -> bool {
        self.is_alive() && !self.is_adult() && self.belly == 0
    }

    /// Whether it will chase flakes.
    pub fn wants_food(&self) -> bool {
        self.has_appetite(APPETITE_HP.0)
    }

    /// From 0 to 1 and back in the course of a puff.
    pub fn puffiness(&self) -> f32 {
        ((PUFF - self.puff) as f32 / 10.0).min(self.puff as f32 / 45.0).min(1.0)
    }

    /// Its size as a share of an adult's, puff included.
    pub fn scale(&self) -> f32 {
        HATCHLING_SCALE.lerp(1.0, self.growth()) * (1.0 + PUFF_SWELL * self.puffiness())
    }

    /// Its hit box, centred on `position`.
    pub fn size(&self) -> Vec2 {
        self.species().adult_size() * self.scale()
    }

    /// `None` for a dead fish.
    pub fn price(&self) -> Option<Money> {
        let maturity = HATCHLING_VALUE.lerp(1.0, self.growth() * self.growth());
        let condition = 0.5 + 0.5 * self.health.share();
        let price = self.identity.rarity.adult_price().0 as f32 * maturity * condition;
        self.is_alive().then_some(Money(libm::roundf(price) as u32))
    }

    /// Whether to ask before selling or flushing it.
    pub fn needs_confirming(&self) -> bool {
        self.is_alive() && self.species() >= Species::Shark
    }

    pub(super) fn childhood(&self) -> Ticks {
        traits(self.species()).growing.1
    }

    pub(super) fn has_appetite(&self, below_hp: u32) -> bool {
        // It waits for real room, or it would nibble a whole flake for each tick of digestion.
        let has_room = self.belly < self.belly_size() * 3 / 4 && self.grown + self.belly < self.childhood();
        self.is_alive() && (has_room || self.health < Health::from_hp(below_hp))
    }

    pub(super) fn eat(&mut self, food: Grade) {
        let (need, childhood) = traits(self.species()).growing;
        self.health.heal(food.flake_hp());
        self.belly = (self.belly + (food.flake_hp() * childhood).div_ceil(need)).min(childhood - self.grown);
    }

    pub(super) fn startle(&mut self, events: &mut Vec<Event>) {
        if self.is_alive() && self.species() == Species::Puffer && self.puff == 0 {
            self.puff = PUFF;
            events.push(Event::Puffed { fish: self.id(), at: self.position });
        }
    }

    pub(super) fn digest(&mut self, ticks: Ticks, events: &mut Vec<Event>) {
        let digested = ticks.min(self.belly);
        self.belly -= digested;
        self.grown += digested;
        if digested > 0 && self.is_adult() {
            events.push(Event::GrewUp { fish: self.id(), at: self.position });
        }
    }

    pub(super) fn hunger(&mut self, ticks: Ticks, events: &mut Vec<Event>) {
        let (was_alive, was_hungry) = (self.is_alive(), self.is_hungry());
        self.health.drain(ticks);
        if was_alive && !self.is_alive() {
            self.belly = 0;
            events.push(Event::Died { fish: self.id(), at: self.position });
        } else if self.is_hungry() && !was_hungry {
            events.push(Event::GotHungry { fish: self.id(), at: self.position });
        }
    }

    fn belly_size(&self) -> Ticks {
        self.childhood() / MEALS_TO_GROW
    }
}
