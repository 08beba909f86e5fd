//! The contract between a scored game and everything that is written once for all of them.

use serde::{Serialize, de::DeserializeOwned};

use crate::{Board, Seed, Ticks};

/// A round of a scored game: state + one tick of input -> state + events.
///
/// Settings and inputs arrive from untrusted replay files, so every value that deserialises must be legal to play.
pub trait Game: Clone + Serialize + 'static {
    const NAME: &'static str;
    /// Raised by any change that alters a recorded run. Each version is a season on the scoreboard.
    const RULES_VERSION: u16;
    /// The longest legal ranked run. The checker refuses anything longer before it simulates.
    const MAX_TICKS: Ticks;

    type Settings: Clone + Default + Serialize + DeserializeOwned;
    type Input: Copy + Default + PartialEq + Serialize + DeserializeOwned;
    type Event;

    fn new(seed: Seed, settings: &Self::Settings) -> Self;

    /// The board that these settings compete on, if any.
    fn board(settings: &Self::Settings) -> Option<&'static Board>;

    /// Advances one tick. Never called once the game is over.
    fn tick(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);

    fn is_over(&self) -> bool;

    /// The score so far, in the board's unit; `None` while there is nothing to rank, as in a race not won.
    fn score(&self) -> Option<u32>;
}

/// A computer player. Bots balance the games, fill the launcher's cards and make test runs.
pub trait Bot<G: Game> {
    fn input(&mut self, game: &G) -> G::Input;
}
