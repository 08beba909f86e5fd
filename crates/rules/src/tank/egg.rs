//! Eggs. What is inside is settled when one is laid, so reloading cannot change it.

use glam::Vec2;
use recess_sim::{Rng, Ticks};
use serde::{Deserialize, Serialize};

use super::{FishId, Grade, Identity, Look, Rarity, tuning::*};

/// The least and the most time that these parents' egg can take.
pub fn breeding_wait(parents: [Rarity; 2]) -> [Ticks; 2] {
    [0, Rarity::MAX.into()].map(|roll| bred_egg_time(Rarity::of_child(parents, roll)))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Egg {
    /// `None` for a bred egg.
    pub grade: Option<Grade>,
    pub position: Vec2,
    pub previous: Vec2,
    pub(super) age: Ticks,
    pub(super) inside: Identity,
}

impl Egg {
    pub(super) fn bought(id: FishId, grade: Grade, position: Vec2, rng: &mut Rng) -> Self {
        let (low, high) = grade.egg_rarities().into_inner();
        let rarity = Rarity::new(rng.int(low.into()..u32::from(high) + 1) as u8);
        let inside = Identity::founder(id, rarity, Look::wild(rng));
        Self { grade: Some(grade), position, previous: position, age: 0, inside }
    }

    pub(super) fn bred(id: FishId, parents: [&Identity; 2], position: Vec2, rng: &mut Rng) -> Self {
        let rarity = Rarity::of_child(parents.map(|parent| parent.rarity), rng.int(0..u32::from(Rarity::MAX) + 1));
        let look = Look::inherited(parents.map(|parent| parent.look), rng);
        let inside = Identity {
            parents: Some(parents.map(|parent| parent.id)),
            generation: parents[0].generation.max(parents[1].generation).saturating_add(1),
            ..Identity::founder(id, rarity, look)
        };
        Self { grade: None, position, previous: position, age: 0, inside }
    }

    pub fn id(&self) -> FishId {
        self.inside.id
    }

    pub fn ticks_left(&self) -> Ticks {
        self.term().saturating_sub(self.age)
    }

    /// From 0, just laid, to 1.
    pub fn ripeness(&self) -> f32 {
        self.age as f32 / self.term() as f32
    }

    pub(super) fn term(&self) -> Ticks {
        self.grade.map_or(bred_egg_time(self.inside.rarity), |grade| EGG_TIME[grade as usize])
    }
}
