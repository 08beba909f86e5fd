//! What `cargo xtask balance` reports: figures from bots, each with the range that the design asks of it.

use std::ops::RangeInclusive;

#[derive(Clone, Debug)]
pub struct Figure {
    pub name: &'static str,
    pub value: f64,
    pub allowed: RangeInclusive<f64>,
}

impl Figure {
    pub fn new(name: &'static str, value: f64, allowed: RangeInclusive<f64>) -> Self {
        Self { name, value, allowed }
    }

    /// A figure that is worth knowing but has no target.
    pub fn noted(name: &'static str, value: f64) -> Self {
        Self::new(name, value, f64::NEG_INFINITY..=f64::INFINITY)
    }

    pub fn is_in_range(&self) -> bool {
        self.allowed.contains(&self.value)
    }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
