//! The event log. Entries are numbers until somebody reads them, so a dense pattern hardly notices it.

use std::{collections::VecDeque, fmt};

use glam::Vec2;

use crate::firewall::tuning::LOG_ENTRIES;

/// Displays as the log's sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Logged {
    Bullet { x: i16, y: i16 },
    Firewall,
}

impl Logged {
    pub(super) fn bullet(at: Vec2) -> Self {
        Self::Bullet { x: at.x as i16, y: at.y as i16 }
    }
}

impl fmt::Display for Logged {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Bullet { x, y } => write!(formatter, "Enemy has fired bullet. Spawned at ({x}, {y})."),
            Self::Firewall => formatter.write_str("Firewall used, all enemy bullets cleared."),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LogEntry {
    /// As last given to [`EventLog::set_time`].
    pub time: i64,
    pub what: Logged,
}

/// Belongs to the session, not to one game: loading and rewinding leave it alone.
#[derive(Clone, Debug, Default)]
pub struct EventLog {
    entries: VecDeque<LogEntry>,
    dropped: u64,
    time: i64,
}

impl EventLog {
    /// The time that new entries get, in any unit.
    pub fn set_time(&mut self, time: i64) {
        self.time = time;
    }

    /// Oldest first.
    pub fn entries(&self) -> &VecDeque<LogEntry> {
        &self.entries
    }

    /// How many older entries made room for these.
    pub fn dropped(&self) -> u64 {
        self.dropped
    }

    pub(super) fn add(&mut self, what: Logged) {
        if self.entries.len() == LOG_ENTRIES {
            self.entries.pop_front();
            self.dropped += 1;
        }
        self.entries.push_back(LogEntry { time: self.time, what });
    }
}
