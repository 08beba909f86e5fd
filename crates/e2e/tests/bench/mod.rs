//! Timings, printed and never asserted. docs/performance.md holds the present figures.

mod page;
mod patterns;
mod peers;
mod scoreboard;

use std::time::Instant;

fn milliseconds(act: impl FnOnce()) -> f64 {
    let began = Instant::now();
    act();
    began.elapsed().as_secs_f64() * 1000.0
}

fn median_of(rounds: u32, mut measure: impl FnMut() -> f64) -> f64 {
    recess_rules::balance::median((0..rounds).map(|_| measure()))
}

fn report(what: &str, value: f64, unit: &str) {
    println!("  {what}: {value:.2} {unit}");
}

fn compare(what: &str, ours: f64, theirs: f64, unit: &str) {
    println!("  {what}: {ours:.2} {unit}, against the peer's {theirs:.2} ({:.2}x)", ours / theirs);
}
