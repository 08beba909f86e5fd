//! Everything that play can change, and the differences that UNDO keeps.

use std::collections::{BTreeMap, BTreeSet};

use recess_sim::{Rng, Seed};
use serde::{Deserialize, Serialize};

use crate::story::{EndingId, Flag, Place, RoomId, Story, ThingId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub player: Player,
    pub facts: BTreeSet<Fact>,
    /// Only the items that have left home, so that a later edit can add more.
    pub moved: BTreeMap<ThingId, Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub room: RoomId,
    /// For GO BACK.
    #[serde(default)]
    pub came_from: Option<RoomId>,
    /// The last turn put a yes-or-no question to the player.
    #[serde(default)]
    pub owes_answer: bool,
    pub health: u8,
    pub turns: u32,
    pub ending: Option<EndingId>,
    pub rng: Rng,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fact {
    Flag(Flag),
    Seen(RoomId),
    Known(ThingId),
    Open(ThingId),
}

/// What takes a game back one turn: far smaller than a copy of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rewind {
    pub command: String,
    player: Player,
    flipped: BTreeSet<Fact>,
    places: BTreeMap<ThingId, Option<Place>>,
}

impl Game {
    pub fn new(story: &Story, seed: Seed) -> Self {
        let mut rng = Rng::new(seed);
        let room = rng.pick(&story.frame.starts).clone();
        let facts = BTreeSet::from([Fact::Seen(room.clone())]);
        let player = Player {
            room,
            came_from: None,
            owes_answer: false,
            health: story.frame.health,
            turns: 0,
            ending: None,
            rng,
        };
        Self { player, facts, moved: BTreeMap::new() }
    }

    pub fn is_over(&self) -> bool {
        self.player.health == 0 || self.player.ending.is_some()
    }

    pub fn rewind_to(&self, earlier: &Self, command: String) -> Rewind {
        let either = self.moved.keys().chain(earlier.moved.keys());
        let places = either.filter(|id| self.moved.get(id) != earlier.moved.get(id));
        Rewind {
            command,
            player: earlier.player.clone(),
            flipped: &self.facts ^ &earlier.facts,
            places: places.map(|id| (id.clone(), earlier.moved.get(id).cloned())).collect(),
        }
    }

    pub fn rewind(&mut self, rewind: &Rewind) {
        self.player = rewind.player.clone();
        for fact in &rewind.flipped {
            if !self.facts.remove(fact) {
                self.facts.insert(fact.clone());
            }
        }
        for (id, place) in &rewind.places {
            match place {
                Some(place) => self.moved.insert(id.clone(), place.clone()),
                None => self.moved.remove(id),
            };
        }
    }
}
