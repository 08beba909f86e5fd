//! One test binary, because linking is most of the cost of each.

mod generate;
mod properties;
mod reading;
mod reference;
mod running;

use proptest::test_runner::{Config, RngSeed};

/// A whole file with this in its top action, and these labelled elements after it.
fn file(top: &str, rest: &str) -> String {
    format!("<bulletml>\n<action label=\"top\">{top}</action>\n{rest}</bulletml>")
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
