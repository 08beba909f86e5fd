//! What every game's rules stand on. Nothing here reads a clock, draws or does I/O.

pub mod board;
pub mod game;
pub mod geometry;
pub mod replay;
pub mod rng;
pub mod run;
pub mod seed;

pub use board::{Board, Medal, Unit};
pub use game::{Bot, Game};
pub use replay::{Ranking, Replay, ReplayError, RunResult};
pub use rng::Rng;
pub use run::Run;
pub use seed::{Secret, Seed};

/// A count of ticks, or the moment that many ticks after the start.
pub type Ticks = u32;

pub const TICKS_PER_SECOND: Ticks = 60;

pub const fn seconds(count: u32) -> Ticks {
    count * TICKS_PER_SECOND
}

pub fn as_seconds(ticks: Ticks) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
