//! A story as fixed data. The same types are read from TOML when building and from postcard when playing.

mod grid;
mod names;
mod script;
mod text;
mod verb;

use std::collections::{BTreeMap, BTreeSet};

pub use grid::{Direction, SIDE};
pub use names::{EndingId, Flag, Name, RoomId, ThingId, VerbId};
pub use script::{Condition, Effect, Effects, Literal, Pattern, Slot, Test, Trigger};
use serde::{Deserialize, Serialize};
pub use text::{Piece, Text};
pub use verb::{Action, Offer, Verb};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Story {
    pub frame: Frame,
    pub rooms: BTreeMap<RoomId, Room>,
    pub things: BTreeMap<ThingId, Thing>,
    pub verbs: BTreeMap<VerbId, Verb>,
    /// Rules for anywhere, tried after the room's own and each thing's own.
    pub rules: Vec<Rule>,
    pub goals: Vec<Goal>,
    pub memories: BTreeMap<Flag, Passage>,
    pub endings: BTreeMap<EndingId, Passage>,
    /// Words that are never taken for typos.
    pub dictionary: BTreeSet<String>,
}

impl Story {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_vec(self).expect("a story serialises")
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, impl std::error::Error + use<>> {
        postcard::from_bytes(bytes)
    }

    pub fn room_at(&self, square: u8) -> Option<(&RoomId, &Room)> {
        self.rooms.iter().find(|(_, room)| room.square == square)
    }

    /// The room through an exit, whether or not something bars it just now.
    pub fn beyond(&self, room: &Room, direction: Direction) -> Option<&RoomId> {
        let square = direction.step(room.square).filter(|_| room.exits.contains(&direction))?;
        self.room_at(square).map(|(id, _)| id)
    }
}

/// What surrounds the world: how play begins, is divided and is drawn.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Frame {
    pub title: String,
    pub opening: Text,
    /// What the opening invites the player to examine first.
    pub lead: Option<ThingId>,
    pub death: Passage,
    pub starts: Vec<RoomId>,
    pub health: u8,
    /// How each level of health feels, from 1 up to the most there can be.
    pub health_words: Vec<String>,
    /// The last whose condition holds is the present one.
    pub chapters: Vec<Chapter>,
    pub map_top: String,
    pub map_bottom: String,
    /// What the map calls a dangerous way.
    pub map_danger: String,
    /// For a way with no exit and no words of its own.
    pub wall: Text,
    /// For something that the prose mentions in passing.
    pub detail: Text,
}

impl Frame {
    pub fn max_health(&self) -> u8 {
        self.health_words.len() as u8
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    #[serde(default, rename = "if")]
    pub when: Condition,
    pub recap: Text,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Passage {
    pub title: String,
    pub text: Text,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Room {
    pub name: Name,
    pub label: String,
    pub square: u8,
    pub text: Text,
    pub exits: Vec<Direction>,
    pub walls: BTreeMap<Direction, Text>,
    pub barriers: Vec<Barrier>,
    /// What HINT says of an obstacle here that no open goal deals with.
    pub must_wait: Text,
    pub rules: Vec<Rule>,
    /// Everything here that cannot be carried off; filled in by the compiler.
    pub fixtures: Vec<ThingId>,
    /// As written; the compiler moves them to [`Story::things`].
    pub thing: BTreeMap<ThingId, Thing>,
}

/// Bars an exit while its condition holds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Barrier {
    pub way: Direction,
    #[serde(rename = "if")]
    pub when: Condition,
    pub say: Text,
    /// Makes it a danger: the player is asked, and insisting costs health.
    pub hurt: Option<Text>,
    pub opener: Option<Opener>,
    /// How a hint lifts a barrier that can come back.
    pub remedy: Option<Step>,
}

/// What the player does without being told to, on walking into a barrier with the right thing.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Opener {
    #[serde(rename = "if")]
    pub when: Condition,
    pub verb: VerbId,
    pub thing: ThingId,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Scenery,
    /// Present in every room, and the last guess at what a noun means.
    Backdrop,
    Item,
    Person,
    Creature,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    #[default]
    Nowhere,
    Room(RoomId),
    Inside(ThingId),
    Carried,
    Worn,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Thing {
    pub name: Name,
    pub kind: Kind,
    pub text: Text,
    pub home: Place,
    /// Other rooms that a fixture is seen from.
    pub also: Vec<RoomId>,
    /// A fixture is there only while this holds.
    #[serde(rename = "if")]
    pub when: Condition,
    /// How an item appears in its room until it is first moved.
    pub lies: Option<Text>,
    /// Where entering it leads.
    pub way: Option<Direction>,
    pub container: bool,
    pub wearable: bool,
    /// Makes it food, and is said when it is eaten.
    pub meal: Option<Text>,
    pub talk: Option<Talk>,
    /// Set by examining it, so that a prompt can wait for its clue.
    pub teaches: Option<Flag>,
    pub prompts: Vec<Prompt>,
    pub rules: Vec<Rule>,
    /// Plain replies by verb, as written; the compiler turns them into rules.
    pub on: BTreeMap<String, Text>,
}

/// Commands that could otherwise only be typed, offered while the thing is in sight and the condition holds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prompt {
    #[serde(rename = "if")]
    pub when: Condition,
    #[serde(rename = "type")]
    pub commands: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Talk {
    pub lines: Vec<Text>,
    pub hints: Vec<Text>,
    /// Answers to "What do you need?" Without any, that gets a hint.
    #[serde(default)]
    pub wants: Vec<Text>,
    /// For a topic that they do not have.
    pub shrug: Text,
    pub topics: Vec<Topic>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Topic {
    pub name: Name,
    #[serde(default, rename = "if")]
    pub when: Condition,
    /// Until this holds the topic can be asked about but is not offered, since its name would give something away.
    #[serde(default)]
    pub listed: Condition,
    pub say: Text,
    #[serde(default, rename = "do")]
    pub effects: Effects,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    pub on: Trigger,
    #[serde(rename = "if")]
    pub when: Condition,
    /// A warning that the player must answer YES to first.
    pub ask: Option<Text>,
    pub say: Text,
    #[serde(rename = "do")]
    pub effects: Effects,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    /// Set when the goal is reached. One without it stays open to the end.
    pub done: Option<Flag>,
    pub title: String,
    pub puzzle: Option<Puzzle>,
    #[serde(default, rename = "if")]
    pub when: Condition,
    /// Gentlest first. After the last, the commands are worked out from `steps`.
    pub hints: Vec<Text>,
    /// The first whose condition holds is the next thing to do.
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Puzzle {
    Lock,
    Wits,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(default, rename = "if")]
    pub when: Condition,
    pub at: RoomId,
    #[serde(default)]
    pub needs: Vec<ThingId>,
    #[serde(rename = "type")]
    pub command: String,
}

/// Lets a type be a string in story files, yet be packed already parsed. It must derive with `remote = "Self"`.
macro_rules! written_as_string {
    ($($name:ident),*) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Self::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                if deserializer.is_human_readable() {
                    <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
                } else {
                    Self::deserialize(deserializer)
                }
            }
        }
    )*};
}
use written_as_string;
