//! The events that only the campaign has.

use glam::Vec2;
use serde::Serialize;

use super::{BossKind, Checkpoint, EnemyKind};
use crate::firewall::Event;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// A stage begins, or its mid-boss or boss is near. From now on it can be practised.
    Reached(Checkpoint),
    /// An enemy's warning begins.
    Telegraphed {
        kind: EnemyKind,
        at: Vec2,
    },
    ShotBlocked {
        at: Vec2,
    },
    EnemyDestroyed {
        kind: EnemyKind,
        at: Vec2,
        points: u32,
    },
    MineBurst {
        at: Vec2,
    },
    PhaseBegan {
        boss: BossKind,
        name: &'static str,
    },
    PhaseEnded {
        at: Vec2,
        result: PhaseResult,
        points: u32,
    },
    /// At the end of its death throes.
    BossDestroyed {
        boss: BossKind,
        at: Vec2,
    },
    MultiplierRose(u32),
    ChainEnded {
        kills: u32,
    },
    ShipDestroyed,
    /// The first one ends the ranked part.
    Continued,
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        Self::Campaign(news)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PhaseResult {
    /// Beaten without a hit or a firewall.
    Flawless,
    Beaten,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    Won,
    Lost,
    /// A practice run reached the end of its stage.
    Practised,
}
