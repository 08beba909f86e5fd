//! The arcade: launcher, shell, scoreboard client and a view of each game.

mod cabinet;
mod env;
mod games;
mod hud;
mod launcher;
pub mod profiles;
mod prompt;
mod rounds;
mod scores;
pub mod settings;
mod shell;
pub mod transfer;

pub use games::{adventure, names as game_names};
pub use shell::Arcade;
