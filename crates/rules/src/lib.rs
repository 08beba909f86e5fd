//! The rules of every game: pure functions of state and input, run unchanged by desktop, browser and server.

pub mod balance;
pub mod catalogue;
pub mod firewall;
pub mod fishing;
pub mod frog;
pub mod tank;

/// Property tests try the same cases on every run.
#[cfg(test)]
fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
