//! A game of Last Bell that saves itself every turn: what the terminal, the window and the page share.

use recess_engine::{
    Sound, files, platform,
    sound::adventure as sounds,
    storage::{Record, Saved, Saves, Unreadable},
};
use recess_fiction::{Block, Exit, Mood, Reply, Request, SaveData, Session, Way};
use recess_last_bell::story;
use recess_sim::Seed;
use serde::{Deserialize, Serialize};

use crate::profiles::ProfileId;

pub const RECORD: &str = "adventure";

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    data: Option<SaveData>,
    /// For the launcher, which does not carry the story.
    pub summary: Option<String>,
}

impl Record for Bookmark {}

pub struct Sitting {
    session: Session,
    kept: Saved<Bookmark>,
    is_resumed: bool,
}

impl Sitting {
    /// Resumes the autosave, or begins with `seed`. A save that cannot be read is reported through `saves`.
    pub fn open(saves: &mut Saves, profile: ProfileId, seed: Seed) -> Self {
        let kept = Saved::load(saves, profile.key(RECORD));
        let mut sitting = Self { session: Session::new(story(), seed), kept, is_resumed: false };
        sitting.resume(saves);
        sitting
    }

    fn resume(&mut self, saves: &mut Saves) {
        match self.kept.data.clone().map(|data| Session::restore(story(), data)) {
            Some(Ok(session)) => (self.session, self.is_resumed) = (session, true),
            Some(Err(cause)) => self.kept.reject(saves, Unreadable::Damaged(cause.to_string())),
            None => {}
        }
    }

    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    pub fn greeting(&self) -> Reply {
        if self.is_resumed { self.session.recap() } else { self.session.opening() }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// If another window has played on, takes up its game and returns what to tell the player.
    pub fn catch_up(&mut self, saves: &mut Saves) -> Option<Reply> {
        self.kept.sync(saves).then(|| {
            self.resume(saves);
            let mut reply = self.greeting();
            reply.blocks.insert(0, Block::Note("The saved story has changed, here or in another window.".into()));
            reply
        })
    }

    pub fn play(&mut self, saves: &mut Saves, line: &str) -> Reply {
        if let Some(reply) = self.catch_up(saves) {
            return reply;
        }
        let mut reply = self.session.play(line);
        if let Some(Request::WriteTranscript(text)) = &reply.request {
            let outcome = files::save("last-bell.txt", text.as_bytes());
            reply.blocks.push(Block::Note(outcome));
        }
        self.save(saves);
        reply
    }

    /// Named saves and the endings found are kept.
    pub fn restart(&mut self, saves: &mut Saves, seed: Option<Seed>) -> Reply {
        let opening = self.session.restart(seed.unwrap_or_else(platform::random_seed));
        self.save(saves);
        opening
    }

    fn save(&mut self, saves: &mut Saves) {
        let status = self.session.status();
        let act = status.chapter.split(':').next().unwrap_or_default();
        let summary = match status.endings.found.len() {
            0 => format!("{act}, {}", status.room),
            found => format!("{act}, {found} of {} endings", status.endings.total),
        };
        *self.kept = Bookmark { data: Some(self.session.save_data().clone()), summary: Some(summary) };
        self.kept.store(saves);
    }
}

pub fn sound_of(mood: Mood) -> Sound {
    match mood {
        Mood::Item => sounds::ITEM,
        Mood::Healed => sounds::HEAL,
        Mood::Danger => sounds::DANGER,
        Mood::Solved => sounds::SOLVED,
        Mood::Hurt => sounds::HURT,
        Mood::Memory => sounds::MEMORY,
        Mood::Death => sounds::DEATH,
        Mood::Ending => recess_engine::sound::ui::WIN,
    }
}

/// `North`, or `East (locked)`.
pub fn exit_label(exit: &Exit) -> String {
    let warning = match exit.way {
        Way::Locked => " (locked)",
        Way::Dangerous => " (zombies)",
        _ => "",
    };
    format!("{:?}{warning}", exit.direction)
}
