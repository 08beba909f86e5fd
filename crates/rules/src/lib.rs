//! The rules of every game: pure functions of state and input, run unchanged by desktop, browser and server.

pub mod balance;
pub mod catalogue;
pub mod firewall;
pub mod fishing;
pub mod frog;
pub mod tank;
