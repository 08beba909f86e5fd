//! What scripts can see of the game that runs them.

use glam::Vec2;

use crate::Pattern;

pub struct Scene<'a> {
    /// Emitters and bullets name their pattern by its index here.
    pub patterns: &'a [Pattern],
    pub target: Vec2,
    pub rank: f64,
    pub host: &'a mut dyn Host,
}

pub trait Host {
    /// The next `$rand`, from 0 to 1.
    fn rand(&mut self) -> f64;

    /// Told of each bullet about to be fired. The script goes on as usual when one is refused.
    fn admit(&mut self, _at: Vec2) -> bool {
        true
    }
}

/// A `$rand` that never changes.
impl Host for f64 {
    fn rand(&mut self) -> f64 {
        *self
    }
}
