//! The three small notations in rules: when they fire, what must hold and what they change.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{EndingId, Flag, Kind, RoomId, ThingId, VerbId};
use crate::parser::words;

super::written_as_string!(Condition, Effects, Trigger);

/// Clauses that must all hold, each a choice of tests: `lit !has:lamp at:cellar|at:attic`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Condition(pub Vec<Vec<Literal>>);

#[derive(Debug, Serialize, Deserialize)]
pub struct Literal {
    pub wanted: bool,
    pub test: Test,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Test {
    Flag(Flag),
    Has(ThingId),
    /// The thing has been in sight at some time.
    Known(ThingId),
    At(RoomId),
    Seen(RoomId),
    Memories(u8),
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let clauses = written.split_whitespace().map(|clause| clause.split('|').map(literal).collect());
        clauses.collect::<Result<_, _>>().map(Self)
    }
}

fn literal(written: &str) -> Result<Literal, String> {
    let plain = written.trim_start_matches('!');
    let test = match plain.split_once(':') {
        None => Test::Flag(plain.into()),
        Some(("has", thing)) => Test::Has(thing.into()),
        Some(("known", thing)) => Test::Known(thing.into()),
        Some(("at", room)) => Test::At(room.into()),
        Some(("seen", room)) => Test::Seen(room.into()),
        Some(("memories", count)) => Test::Memories(count.parse().map_err(|_| format!("`{count}` is not a count"))?),
        Some(_) => return Err(format!("`{written}` is not a test")),
    };
    Ok(Literal { wanted: plain == written, test })
}

/// Changes, made in order: `lit !dark get:lamp`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Effects(pub Vec<Effect>);

#[derive(Debug, Serialize, Deserialize)]
pub enum Effect {
    Set(Flag),
    Clear(Flag),
    Get(ThingId),
    Drop(ThingId),
    Lose(ThingId),
    Go(RoomId),
    End(EndingId),
    Hurt,
    Danger,
}

impl FromStr for Effects {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let effect = |word: &str| match word.split_once(':') {
            None if word == "hurt" => Ok(Effect::Hurt),
            None if word == "danger" => Ok(Effect::Danger),
            None => {
                Ok(word.strip_prefix('!').map_or_else(|| Effect::Set(word.into()), |flag| Effect::Clear(flag.into())))
            }
            Some(("get", thing)) => Ok(Effect::Get(thing.into())),
            Some(("drop", thing)) => Ok(Effect::Drop(thing.into())),
            Some(("lose", thing)) => Ok(Effect::Lose(thing.into())),
            Some(("go", room)) => Ok(Effect::Go(room.into())),
            Some(("end", ending)) => Ok(Effect::End(ending.into())),
            Some(_) => Err(format!("`{word}` is not an effect")),
        };
        written.split_whitespace().map(effect).collect::<Result<_, _>>().map(Self)
    }
}

/// Patterns, any of which fires the rule: `put|tie rope hook; use rope`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Trigger(pub Vec<Pattern>);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    /// Any of the verbs, with no object, with this direct object, or with these two in either order.
    Deed {
        verbs: Vec<VerbId>,
        objects: Vec<Vec<Slot>>,
    },
    /// Any command that has all these words, for passwords: `=open sesame`.
    Words(Vec<String>),
    Arrival,
    EachTurn,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Slot {
    Any,
    Kind(Kind),
    Thing(ThingId),
}

impl FromStr for Trigger {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        written.split(';').map(|written| pattern(written.trim())).collect::<Result<_, _>>().map(Self)
    }
}

fn pattern(written: &str) -> Result<Pattern, String> {
    if let Some(password) = written.strip_prefix('=') {
        return Ok(Pattern::Words(words::split(password)));
    }
    let slot = |word| match word {
        "*" => Slot::Any,
        "@item" => Slot::Kind(Kind::Item),
        "@person" => Slot::Kind(Kind::Person),
        "@creature" => Slot::Kind(Kind::Creature),
        thing => Slot::Thing(thing.into()),
    };
    match written.split_whitespace().collect::<Vec<_>>().as_slice() {
        ["@arrival"] => Ok(Pattern::Arrival),
        ["@turn"] => Ok(Pattern::EachTurn),
        [verbs, objects @ ..] if objects.len() <= 2 => Ok(Pattern::Deed {
            verbs: verbs.split('|').map(VerbId::from).collect(),
            objects: objects.iter().map(|object| object.split('|').map(slot).collect()).collect(),
        }),
        _ => Err(format!("`{written}` is not verbs followed by at most two objects")),
    }
}
