//! A parser and world model for text adventures on a square map. It knows no story, reads no clock and does no I/O.
//!
//! A [`Story`] is fixed data. A [`Session`] plays one: lines go in and [`Reply`]s come out.

mod choices;
#[cfg(feature = "compile")]
mod compile;
mod game;
mod hints;
mod map;
mod parser;
mod prose;
mod reply;
mod session;
mod status;
pub mod story;
mod turn;
mod world;

#[cfg(feature = "compile")]
pub use compile::compile;
pub use map::{Map, Square, Way};
pub use reply::{Block, Mood, Reply, Request, Span};
pub use session::{Exchange, RestoreError, SaveData, Session};
pub use status::{Choice, Exit, Phase, Status, Tally};
pub use story::{Direction, Story};
