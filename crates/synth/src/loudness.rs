//! Measures a mixed clip, then scales it to the loudness that its score asks for.

use std::ops::Range;

use fundsp::math::db_amp;

use crate::Clip;
use crate::score::Score;

/// 10 ms. Levels are kept for each slice, and windows are made of slices.
const SLICE: usize = 320;
const SLICES_PER_STEP: usize = 100;
/// The ear takes about 100 ms to sum a sound, so an effect is as loud as its loudest stretch of that length.
const WINDOW_SLICES: usize = 10;
/// -1 dB, which leaves room for the overshoot of resampling.
const CEILING: f32 = 0.89;
/// An effect ends once it stays 50 dB below its peak, which frees its voice sooner.
const INAUDIBLE: f32 = 0.003;

#[derive(Clone, Copy)]
struct Level {
    power: f32,
    peak: f32,
}

pub struct Leveller {
    clip: Clip,
    levels: Vec<Level>,
    /// Known once every slice is measured.
    gain: Option<f32>,
    scaled_frames: usize,
}

impl Leveller {
    pub fn new(clip: Clip) -> Self {
        Self { clip, levels: Vec::new(), gain: None, scaled_frames: 0 }
    }

    pub fn step(&mut self, score: &Score) -> Option<Clip> {
        let Some(gain) = self.gain else {
            self.measure(score);
            return None;
        };
        let range = self.within_clip(self.scaled_frames, SLICE * SLICES_PER_STEP);
        self.scaled_frames = range.end;
        for channel in [&mut self.clip.left, &mut self.clip.right] {
            channel[range.clone()].iter_mut().for_each(|sample| *sample *= gain);
        }
        (range.end == self.clip.left.len()).then(|| std::mem::take(&mut self.clip))
    }

    fn within_clip(&self, start: usize, length: usize) -> Range<usize> {
        start..(start + length).min(self.clip.left.len())
    }

    fn measure(&mut self, score: &Score) {
        for _ in 0..SLICES_PER_STEP {
            let range = self.within_clip(self.levels.len() * SLICE, SLICE);
            if range.is_empty() {
                return self.settle(score);
            }
            let (mut energy, mut peak) = (0.0, 0.0_f32);
            for (left, right) in self.clip.left[range.clone()].iter().zip(&self.clip.right[range]) {
                energy += left * left + right * right;
                peak = peak.max(left.abs().max(right.abs()));
            }
            self.levels.push(Level { power: energy / (2 * SLICE) as f32, peak });
        }
    }

    fn settle(&mut self, score: &Score) {
        let peak = self.levels.iter().fold(0.0, |peak, level| level.peak.max(peak));
        let window = if score.loops() { self.levels.len() } else { WINDOW_SLICES };
        let loudest = self
            .levels
            .windows(window.min(self.levels.len()).max(1))
            .map(|levels| levels.iter().map(|level| level.power).sum::<f32>() / window as f32)
            .fold(0.0, f32::max);
        let wanted = score.loudness.map_or(1.0, |decibels| db_amp(decibels) / loudest.sqrt());
        self.gain = Some(if peak > 0.0 { wanted.min(CEILING / peak) } else { 1.0 });
        if !score.loops() {
            self.trim(peak * INAUDIBLE);
        }
    }

    /// Cuts the clip one slice after it last exceeds `threshold`, fading over that slice.
    fn trim(&mut self, threshold: f32) {
        let last_audible = self.levels.iter().rposition(|level| level.peak > threshold).unwrap_or(0);
        for channel in [&mut self.clip.left, &mut self.clip.right] {
            channel.resize((last_audible + 2) * SLICE, 0.0);
            for (frames_left, sample) in channel.iter_mut().rev().take(SLICE).enumerate() {
                *sample *= frames_left as f32 / SLICE as f32;
            }
        }
    }
}
