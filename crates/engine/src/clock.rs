//! Turns frames of any length into ticks of one length.

use recess_sim::{TICKS_PER_SECOND, Ticks};

/// Time beyond this in one frame is dropped: after a stall, play resumes where it was.
const LONGEST_FRAME: f32 = 0.2;

#[derive(Default)]
pub struct FixedStep {
    owed: f64,
}

impl FixedStep {
    /// How many ticks to run for a frame of `seconds`, at `speed` times the normal rate.
    pub fn advance(&mut self, seconds: f32, speed: f32) -> Ticks {
        self.owed += f64::from(seconds.clamp(0.0, LONGEST_FRAME) * speed) * f64::from(TICKS_PER_SECOND);
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as Ticks
    }

    /// How far to draw things from their previous positions toward their present ones.
    pub fn blend(&self) -> f32 {
        self.owed as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_display_rate_plays_at_the_same_speed() {
        for rate in [10, 30, 60, 144, 240] {
            let mut step = FixedStep::default();
            let ticks: Ticks = (0..rate * 60).map(|_| step.advance(1.0 / rate as f32, 1.0)).sum();
            assert!(ticks.abs_diff(3600) <= 1, "{ticks} ticks at {rate} Hz");
        }
    }

    #[test]
    fn a_backlog_is_dropped_and_time_never_runs_backward() {
        let mut step = FixedStep::default();
        assert_eq!([5.0, -5.0, 0.0].map(|seconds| step.advance(seconds, 1.0)), [12, 0, 0]);
    }
}
