//! A pattern in a fixed, empty world, summed up in numbers that another runner can be compared with.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Emitter, Error, Pattern, Scene, Swarm};

const TARGET: Vec2 = Vec2::new(0.0, 400.0);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub tick: u32,
    pub fired: u64,
    pub live: u32,
    /// The mean position of the live bullets, and their mean distance from the emitter, to three decimals.
    pub cx: f64,
    pub cy: f64,
    pub mean_dist: f64,
}

/// Runs a pattern from (0, 0) at a target at (0, 400), with a constant `$rand` and no culling, and yields a sample
/// every `every` ticks (never, if that is 0). It ends after an error.
pub fn trace(pattern: &Pattern, ticks: u32, rank: f64, rand: f64, every: u32) -> Trace<'_> {
    let patterns = std::slice::from_ref(pattern);
    let ticks = 1..=ticks.min(u32::MAX / 2);
    Trace {
        patterns,
        emitter: Emitter::new(patterns, 0),
        swarm: Swarm::new(1.0),
        ticks: Some(ticks),
        rank,
        rand,
        every,
    }
}

pub struct Trace<'a> {
    patterns: &'a [Pattern],
    emitter: Emitter,
    swarm: Swarm,
    ticks: Option<std::ops::RangeInclusive<u32>>,
    rank: f64,
    rand: f64,
    every: u32,
}

impl Trace<'_> {
    fn step(&mut self) -> Result<(), Error> {
        let mut scene = Scene { patterns: self.patterns, target: TARGET, rank: self.rank, host: &mut self.rand };
        self.swarm.think(&mut scene)?;
        self.emitter.run(Vec2::ZERO, &mut self.swarm, &mut scene)?;
        self.swarm.advance();
        Ok(())
    }

    fn sample(&self, tick: u32) -> Sample {
        let (mut sum_x, mut sum_y, mut distance) = (0.0, 0.0, 0.0);
        for (&x, &y) in self.swarm.x().iter().zip(self.swarm.y()) {
            let (x, y) = (f64::from(x), f64::from(y));
            (sum_x, sum_y, distance) = (sum_x + x, sum_y + y, distance + (x * x + y * y).sqrt());
        }
        let live = self.swarm.len() as u32;
        // Adding zero turns -0 into 0.
        let mean = |sum: f64| libm::round(sum / f64::from(live.max(1)) * 1000.0) / 1000.0 + 0.0;
        Sample { tick, fired: self.swarm.fired(), live, cx: mean(sum_x), cy: mean(sum_y), mean_dist: mean(distance) }
    }
}

impl Iterator for Trace<'_> {
    type Item = Result<Sample, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let tick = self.ticks.as_mut()?.next()?;
            if let Err(error) = self.step() {
                self.ticks = None;
                return Some(Err(error));
            }
            if tick.is_multiple_of(self.every) {
                return Some(Ok(self.sample(tick)));
            }
        }
    }
}
