//! Every game. Adding one to the arcade is a folder here and a line in `CABINETS`.

mod fishing;
mod frog;

use crate::cabinet::Cabinet;

pub static CABINETS: &[&Cabinet] = &[&frog::CABINET, &fishing::CABINET];

pub fn find(name: &str) -> Option<&'static Cabinet> {
    CABINETS.iter().copied().find(|cabinet| cabinet.name == name)
}

pub fn names() -> impl Iterator<Item = &'static str> {
    CABINETS.iter().map(|cabinet| cabinet.name)
}
