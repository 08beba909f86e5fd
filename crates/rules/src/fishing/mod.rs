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
pub use round::{Event, Fishing, Outcome};
pub use settings::{BadCount, FishCount, Settings};
pub use tuning::{BOARDS, time_limit};
