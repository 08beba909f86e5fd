//! Rendering and measuring, shared by the test files.

use recess_synth::{Clip, Rendering, SAMPLE_RATE, Score};

pub fn render(text: &str) -> Clip {
    let mut rendering = Rendering::new(Score::parse(text).unwrap());
    std::iter::repeat_with(|| rendering.step()).flatten().next().unwrap()
}

pub fn frames(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32).round() as usize
}

pub fn seconds(clip: &Clip) -> f32 {
    clip.left.len() as f32 / SAMPLE_RATE as f32
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// RMS level.
pub fn decibels(samples: &[f32]) -> f32 {
    let energy: f64 = samples.iter().map(|&sample| f64::from(sample * sample)).sum();
    10.0 * (energy / samples.len() as f64).log10() as f32
}
