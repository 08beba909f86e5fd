//! Renders one pitch of one instrument. Every note at that pitch is a copy, cut to length by the mixer.

use fundsp::math::{exp2, midi_hz};

use crate::instrument::{Instrument, Layer};
use crate::layer::{BLOCK, LayerPlayer};

const MIDDLE_A: f32 = 69.0;
/// Shared between the layers, so that a step takes as long for any instrument.
const BLOCKS_PER_STEP: usize = 192;

/// A tone that a score needs.
#[derive(Clone, Copy)]
pub struct Tone {
    pub part: usize,
    /// A MIDI note number.
    pub pitch: i16,
    /// The longest that any note holds it, release included.
    pub frames: usize,
}

pub struct ToneRendering {
    players: Vec<LayerPlayer>,
    samples: Vec<f32>,
    frames: usize,
}

impl ToneRendering {
    pub fn new(tone: Tone, instrument: &Instrument) -> Self {
        let pitch = f32::from(tone.pitch);
        let decay_scale = exp2((MIDDLE_A - pitch) / 12.0 * instrument.damping);
        let players: Vec<_> = (u64::from(tone.pitch.unsigned_abs()) * 8..)
            .zip(&instrument.layers)
            .map(|(seed, layer)| {
                LayerPlayer::new(Layer { decay: layer.decay * decay_scale, ..*layer }, midi_hz(pitch), seed)
            })
            .collect();
        let frames = players.iter().map(LayerPlayer::lifetime).max().unwrap_or(0).min(tone.frames);
        Self { players, samples: Vec::with_capacity(frames + BLOCK), frames }
    }

    pub fn step(&mut self) -> Option<Vec<f32>> {
        for _ in 0..BLOCKS_PER_STEP / self.players.len().max(1) {
            if self.samples.len() >= self.frames {
                return Some(std::mem::take(&mut self.samples));
            }
            let mut block = [0.0; BLOCK];
            for player in &mut self.players {
                player.add_block(&mut block);
            }
            self.samples.extend_from_slice(&block);
        }
        None
    }
}
