//! The arcade: launcher, shell, scoreboard client and a view of each game.

mod cabinet;
mod env;
mod games;
mod hud;
mod launcher;
pub mod profiles;
mod rounds;
mod scores;
mod settings;
mod shell;
pub mod transfer;
#[cfg(target_arch = "wasm32")]
mod web;

pub use games::names as game_names;
pub use shell::Arcade;
