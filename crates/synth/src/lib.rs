//! Turns text scores into samples, with no I/O, clock or threads. `docs/sound.md` describes the format.
//!
//! ```
//! use recess_synth::{Rendering, Score};
//!
//! let score = Score::parse("part tune marimba \n phrase tune C5 E5 G5 \n play tune")?;
//! let mut rendering = Rendering::new(score);
//! let clip = loop {
//!     if let Some(clip) = rendering.step() {
//!         break clip;
//!     }
//! };
//! assert!(clip.left.iter().any(|sample| sample.abs() > 0.1));
//! # Ok::<(), recess_synth::ScoreError>(())
//! ```

mod error;
mod instrument;
mod layer;
mod loudness;
mod mixer;
mod part;
mod phrase;
mod rendering;
mod reverb;
mod score;
mod syntax;
mod tone;

pub use error::ScoreError;
pub use rendering::Rendering;
pub use score::Score;

/// Frames a second in every [`Clip`].
pub const SAMPLE_RATE: u32 = 32_000;

const RATE: f32 = SAMPLE_RATE as f32;

/// Finished stereo audio. The channels are equally long and stay within -1..1.
#[derive(Clone, Default, PartialEq)]
pub struct Clip {
    pub left: Vec<f32>,
    pub right: Vec<f32>,
}

fn frames(seconds: f32) -> usize {
    (seconds * RATE + 0.5) as usize
}

fn at_our_rate<N: fundsp::audionode::AudioNode>(mut node: N) -> N {
    node.set_sample_rate(RATE.into());
    node
}
