//! Fish Tank: raise, breed and collect fish. It has no score and no end, so it is not a `Game`.

mod balance;
mod command;
mod decoration;
mod egg;
mod event;
mod family;
mod fish;
mod flake;
mod goals;
mod keeper;
mod look;
mod names;
mod relief;
mod sand;
mod showcase;
mod species;
mod state;
mod store;
mod swim;
#[cfg(test)]
mod tests;
mod time;
pub mod tuning;
mod units;
mod validate;
mod water;

pub use balance::balance;
pub use command::{Command, Refusal};
pub use decoration::{Coin, Decoration, DecorationKind};
pub use egg::{Egg, breeding_wait};
pub use event::Event;
pub use family::{Fate, Identity, Relative};
pub use fish::Fish;
pub use flake::Flake;
pub use goals::{GOALS, Goal, Measure, Progress, Reward};
pub use keeper::Keeper;
pub use look::{Album, Look, Pattern};
pub use sand::{Grain, Sand};
pub use species::{Species, breeding_odds};
pub use state::Tank;
pub use store::{Grade, Item};
pub use time::{Attention, Summary};
pub use units::{CoinId, DecorationId, FishId, Health, Money, Rarity};
pub use validate::Damage;
pub use water::{Droplet, Water};
