//! What a front end shows beside the text, and offers to complete.

use std::collections::BTreeSet;

use crate::{
    Map, Session, Way,
    parser::words,
    story::{Direction, Kind},
    world::{Entry, World},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub room: String,
    pub chapter: String,
    pub phase: Phase,
    pub health: u8,
    pub max_health: u8,
    pub turns: u32,
    pub backpack: Vec<Choice>,
    pub exits: Vec<Exit>,
    /// What is in sight and not carried.
    pub nouns: Vec<Choice>,
    /// The first there are of: answers to a pending question, ways on from a finished game, things to do with what
    /// was just examined, the story's first move, what to say to whoever is here, and the prompts of things in sight.
    pub choices: Vec<Choice>,
    /// Up to three words to label `choices`; empty when there are none.
    pub choices_title: String,
    /// The first thing that GOALS lists, until the game is over.
    pub goal: Option<String>,
    pub map: Map,
    pub memories: Tally,
    /// From every game played with this save.
    pub endings: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Dead,
    Ended,
}

/// Something to tap, and the line to play when it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    pub command: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub direction: Direction,
    pub way: Way,
    /// The room's name, once it has been seen.
    pub leads_to: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    /// Their titles.
    pub found: Vec<String>,
    pub total: usize,
}

impl Choice {
    pub(crate) fn examining((_, thing): Entry) -> Self {
        Self { label: thing.name.short.clone(), command: format!("examine {}", thing.name.short) }
    }
}

impl World<'_> {
    pub fn exits(self) -> Vec<Exit> {
        let room = self.room();
        let exit = |direction| {
            let next = self.story.beyond(room, direction)?;
            let leads_to = self.seen(next).then(|| self.story.rooms[next].name.short.clone());
            Some(Exit { direction, way: self.way((room, direction)), leads_to })
        };
        Direction::ALL.into_iter().filter_map(exit).collect()
    }
}

impl Session {
    pub fn status(&self) -> Status {
        let world = self.world();
        let (story, player) = (world.story, &world.game.player);
        let in_sight = world.scope().into_iter().filter(|(_, thing)| thing.kind != Kind::Backdrop);
        let (carried, around): (Vec<_>, Vec<_>) = in_sight.partition(|&entry| world.has(entry));
        let endings = story.endings.iter().filter(|(id, _)| self.save_data().endings.contains(id));
        let row = self.choices();
        Status {
            room: world.room().name.short.clone(),
            chapter: world.chapter().title.clone(),
            phase: match (player.health, &player.ending) {
                (0, _) => Phase::Dead,
                (_, Some(_)) => Phase::Ended,
                _ => Phase::Playing,
            },
            health: player.health,
            max_health: story.frame.max_health(),
            turns: player.turns,
            backpack: carried.into_iter().map(Choice::examining).collect(),
            exits: world.exits(),
            nouns: around.into_iter().map(Choice::examining).collect(),
            choices: row.choices,
            choices_title: row.title,
            goal: world.open_goals().next().filter(|_| !world.game.is_over()).map(|goal| goal.title.clone()),
            map: world.map(),
            memories: Tally {
                found: world.memories().map(|memory| memory.title.clone()).collect(),
                total: story.memories.len(),
            },
            endings: Tally { found: endings.map(|(_, end)| end.title.clone()).collect(), total: story.endings.len() },
        }
    }

    /// Words that could finish the last word of `line`: verbs first in a line, and after that only what has been seen.
    pub fn completions(&self, line: &str) -> Vec<String> {
        let world = self.world();
        let line = line.trim_start().to_lowercase();
        let mut known: BTreeSet<String> = Direction::ALL.map(|direction| direction.to_string()).into();
        let prefix = if let Some((_, last)) = line.rsplit_once(' ') {
            let things = world.scope().into_iter().map(|(_, thing)| thing.name.short.clone());
            let rooms =
                world.story.rooms.iter().filter(|(id, _)| world.seen(id)).map(|(_, room)| room.name.short.clone());
            let names = things.chain(rooms).chain(self.choices().choices.into_iter().map(|choice| choice.command));
            known.extend(names.flat_map(|name| words::split(&name)));
            last
        } else {
            known.extend(world.story.verbs.values().map(|verb| verb.phrases[0][0].clone()));
            &line
        };
        known.into_iter().filter(|word| word.starts_with(prefix)).collect()
    }
}
