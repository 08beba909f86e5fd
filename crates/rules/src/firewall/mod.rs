//! Firewall: a bullet-hell shooter. The [`Sandbox`] and the [`Campaign`] are two games in one kind of [`World`].

pub mod campaign;
mod event;
mod hazards;
mod input;
pub mod library;
mod pickup;
mod sandbox;
mod ship;
#[cfg(test)]
mod tests;
pub mod tuning;
mod weapon;
mod world;

pub use campaign::{BOARDS, Campaign, Pilot, balance};
pub use event::{Event, Refusal};
pub use input::{Input, Steer};
pub use pickup::{Pickup, PickupKind};
pub use recess_bulletml as bulletml;
pub use sandbox::{Command, EventLog, LogEntry, Logged, Preview, Program, Sandbox};
pub use ship::{Plane, Ship};
pub use weapon::{Gun, Shot, Weapon};
pub use world::{Ember, World};
