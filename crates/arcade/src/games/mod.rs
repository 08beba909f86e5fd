//! Every game. Adding one to the arcade is a folder here and a line in `CABINETS`.

pub mod adventure;
mod firewall;
mod fishing;
mod frog;
mod tank;

use crate::cabinet::Cabinet;

pub static CABINETS: &[&Cabinet] =
    &[&frog::CABINET, &fishing::CABINET, &tank::CABINET, &firewall::CABINET, &adventure::CABINET];

pub fn find(name: &str) -> Option<&'static Cabinet> {
    CABINETS.iter().copied().find(|cabinet| cabinet.name == name)
}

pub fn names() -> impl Iterator<Item = &'static str> {
    CABINETS.iter().map(|cabinet| cabinet.name)
}
