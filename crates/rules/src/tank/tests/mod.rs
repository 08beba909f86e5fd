mod properties;
mod scenarios;

use recess_sim::Ticks;

use super::*;

fn wait(tank: &mut Tank, attention: Attention, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| tank.tick(attention, &mut events));
    events
}

fn save(tank: &Tank) -> String {
    serde_json::to_string(tank).unwrap()
}

fn load(json: &str) -> Option<Tank> {
    serde_json::from_str(json).ok().filter(|tank: &Tank| tank.validate().is_ok())
}

#[test]
#[ignore = "takes seconds; `cargo xtask balance tank` runs it too"]
fn the_figures_are_in_range() {
    let figures = balance();
    figures.iter().for_each(|figure| println!("{} {:.3}", figure.name, figure.value));
    assert!(figures.iter().all(|figure| figure.is_in_range()));
}
