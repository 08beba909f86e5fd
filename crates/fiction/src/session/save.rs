//! What is kept between sittings. Every part has a limit, so it stays small however long play goes on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use crate::{
    game::{Game, Rewind},
    parser::{Question, Words},
    story::{EndingId, Kind, Place, Story, ThingId},
};

const VERSION: u32 = 1;
const UNDO_LEVELS: usize = 100;
const TRANSCRIPT_BYTES: usize = 48_000;
pub(super) const NAMED_SAVES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveData {
    version: u32,
    pub(crate) game: Game,
    pub(crate) undo: VecDeque<Rewind>,
    pub(crate) saves: BTreeMap<String, Game>,
    pub(crate) transcript: VecDeque<Exchange>,
    pub(crate) endings: BTreeSet<EndingId>,
    pub(crate) context: Context,
}

/// A command and its reply, as plain text. The opening has an empty command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Exchange {
    pub command: String,
    pub reply: String,
}

/// What the parser remembers of the conversation so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Context {
    pub question: Option<Question>,
    /// For IT and THEM.
    pub recent: Vec<ThingId>,
    /// What the last turn examined or reached into, for the choices that follow.
    #[serde(default)]
    pub examined: Option<ThingId>,
    /// For AGAIN.
    pub last: Words,
    /// For OOPS: the command, and the word in it that failed.
    pub slip: Option<(Words, String)>,
    /// How many hints have been given, by the title of the goal.
    pub hints: BTreeMap<String, usize>,
    /// How each answer to a topic began, so that a topic counts as new again once its answer changes.
    #[serde(default)]
    pub heard: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("it was saved by a newer release (format {0})")]
    Newer(u32),
    #[error("it refers to {what} that this story does not have: \"{name}\"")]
    Unknown { what: &'static str, name: String },
    #[error("it has a health of {0}, which is more than is possible")]
    Health(u8),
    #[error("it has an empty command waiting for an answer")]
    EmptyQuestion,
}

impl SaveData {
    pub(super) fn new(game: Game) -> Self {
        Self {
            version: VERSION,
            game,
            undo: VecDeque::new(),
            saves: BTreeMap::new(),
            transcript: VecDeque::new(),
            endings: BTreeSet::new(),
            context: Context::default(),
        }
    }

    pub(super) fn remember(&mut self, rewind: Rewind) {
        self.undo.push_back(rewind);
        self.undo.drain(..self.undo.len().saturating_sub(UNDO_LEVELS));
    }

    pub(super) fn record(&mut self, exchange: Exchange) {
        // The constant stands for the JSON around each, so that many tiny exchanges are limited too.
        let size = |exchange: &Exchange| exchange.command.len() + exchange.reply.len() + 32;
        self.transcript.push_back(exchange);
        let mut total: usize = self.transcript.iter().map(size).sum();
        while total > TRANSCRIPT_BYTES {
            total -= self.transcript.pop_front().as_ref().map_or(total, size);
        }
    }

    /// Checks every game that play could reach from this save: the present one, the named ones and each undo.
    pub(super) fn check(&self, story: &Story) -> Result<(), RestoreError> {
        if self.version > VERSION {
            return Err(RestoreError::Newer(self.version));
        }
        self.saves.values().chain([&self.game]).try_for_each(|game| check_game(game, story))?;
        let mut earlier = self.game.clone();
        for rewind in self.undo.iter().rev() {
            earlier.rewind(rewind);
            check_game(&earlier, story)?;
        }
        match &self.context.question {
            Some(Question::Which { command, .. } | Question::What { command } | Question::Sure { command, .. })
                if command.is_empty() =>
            {
                Err(RestoreError::EmptyQuestion)
            }
            Some(Question::Which { options, .. }) => {
                options.iter().try_for_each(|id| known(story.things.contains_key(id), "a thing", id))
            }
            _ => Ok(()),
        }
    }
}

fn known(exists: bool, what: &'static str, name: &impl ToString) -> Result<(), RestoreError> {
    if exists { Ok(()) } else { Err(RestoreError::Unknown { what, name: name.to_string() }) }
}

/// Facts and items that the story has since dropped are never looked up, so they are let be.
fn check_game(game: &Game, story: &Story) -> Result<(), RestoreError> {
    let player = &game.player;
    let mut rooms = player.came_from.iter().chain([&player.room]);
    rooms.try_for_each(|room| known(story.rooms.contains_key(room), "a room", room))?;
    player.ending.iter().try_for_each(|ending| known(story.endings.contains_key(ending), "an ending", ending))?;
    if player.health > story.frame.max_health() {
        return Err(RestoreError::Health(player.health));
    }
    game.moved.iter().try_for_each(|(id, place)| {
        known(story.things.get(id).is_none_or(|thing| thing.kind == Kind::Item), "an item", id)?;
        match place {
            Place::Room(room) => known(story.rooms.contains_key(room), "a room", room),
            Place::Inside(id) => known(story.things.get(id).is_some_and(|thing| thing.container), "a container", id),
            _ => Ok(()),
        }
    })
}
