//! Fishing: carry every fish to the bowl, one at a time, before the clock runs out.

mod angler;
mod balance;
mod fish;
mod hook;
mod pond;
mod round;
mod settings;
#[cfg(test)]
mod tests;
pub mod tuning;

pub use angler::Angler;
pub use balance::balance;
pub use fish::{Fish, Kind, State};
pub use hook::{Hook, Input};
pub use pond::{Jellyfish, Weed, in_bowl};
use recess_sim::{Board, Bot, Seed};
pub use round::{Event, Fishing, Outcome};
pub use settings::{BadCount, FishCount, Settings};
pub use tuning::{BOARDS, time_limit};

use crate::catalogue::Contest;

impl Contest for Fishing {
    const TITLE: &'static str = "Fishing";
    const DAILY: &'static Board = &BOARDS[1];

    fn boards() -> &'static [Board] {
        &BOARDS
    }

    fn settings_for(board: &Board) -> Settings {
        Settings::timed(tuning::RANKED_COUNTS[BOARDS.iter().position(|other| other == board).unwrap_or(0)])
    }

    fn bot(seed: Seed) -> Box<dyn Bot<Self>> {
        Box::new(Angler::human(seed))
    }
}
