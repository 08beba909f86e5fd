//! Sounds one layer of one note.

use fundsp::audionode::AudioNode;
use fundsp::biquad::{Biquad, BiquadCoefs};
use fundsp::buffer::BufferArray;
use fundsp::math::{exp, exp2, rnd1, sin_hz, smooth3};
use fundsp::noise::Noise;
use fundsp::oscillator::{Pluck, PolySaw, PolySquare, Sine};
use fundsp::typenum::U1;

use crate::instrument::{Glide, Layer, Pass, Wave, Wobble};
use crate::{RATE, at_our_rate, frames};

/// Envelopes are worked out once a block (2 ms) and interpolated within it.
pub const BLOCK: usize = fundsp::MAX_BUFFER_SIZE;

const LN_1000: f32 = 6.908;
const HIGHEST_HERTZ: f32 = 0.45 * RATE;
/// fundsp fills a string with noise, which leaves each pitch at a different level. A stronger pick evens them.
const PICK_STRENGTH: f32 = 4.0;

enum Oscillator {
    Sine(Sine<f32>),
    Saw(PolySaw<f32>),
    Square(PolySquare<f32>),
    String(Pluck),
    Noise(Noise),
}

pub struct LayerPlayer {
    layer: Layer,
    hertz: f32,
    oscillator: Oscillator,
    modulator: Sine<f32>,
    filter: Biquad<f32>,
    frame: usize,
    /// Pitch and level where the last block ended.
    last_hertz: f32,
    last_level: f32,
}

impl LayerPlayer {
    pub fn new(layer: Layer, note_hertz: f32, seed: u64) -> Self {
        let hertz = note_hertz * layer.ratio;
        // Detuned saws that start in step would all swell together.
        let phase = rnd1(seed) as f32;
        let oscillator = match layer.wave {
            Wave::Sine => Oscillator::Sine(at_our_rate(Sine::with_phase(0.0))),
            Wave::Saw => Oscillator::Saw(at_our_rate(PolySaw::with_phase(phase))),
            Wave::Square => Oscillator::Square(at_our_rate(PolySquare::with_phase(phase))),
            Wave::String => Oscillator::String(at_our_rate(Pluck::new(hertz.clamp(20.0, RATE / 4.0), 0.9, 0.3))),
            Wave::Noise => {
                let mut noise = Noise::new();
                noise.set_hash(seed << 20);
                Oscillator::Noise(noise)
            }
        };
        // A cosine in frequency is a sine in phase, which leaves no DC offset at whole ratios.
        let modulator = at_our_rate(Sine::with_phase(0.25));
        let last_hertz = hertz * exp2(layer.bend.from / 12.0);
        Self { layer, hertz, oscillator, modulator, filter: Biquad::new(), frame: 0, last_hertz, last_level: 0.0 }
    }

    /// Frames until the layer has died away, or `usize::MAX` if it sustains.
    pub fn lifetime(&self) -> usize {
        if self.hertz > HIGHEST_HERTZ {
            0
        } else if self.layer.sustain > 0.0 {
            usize::MAX
        } else {
            frames(self.layer.attack + self.layer.decay)
        }
    }

    pub fn add_block(&mut self, output: &mut [f32; BLOCK]) {
        if self.frame >= self.lifetime() {
            return;
        }
        let end = (self.frame + BLOCK) as f32 / RATE;
        let pitch = self.pitch_until(end);
        let mut buffer = self.oscillate(pitch);
        let samples = buffer.channel_f32_mut(0);
        self.filter(samples, end);

        let level = self.level_at(end);
        for ((output, sample), level) in output.iter_mut().zip(samples).zip(ramp(self.last_level, level)) {
            *output += *sample * level;
        }
        self.last_level = level;
        self.frame += BLOCK;
    }

    fn pitch_until(&mut self, end: f32) -> BufferArray<U1> {
        let Layer { bend, vibrato, fm_ratio, fm_index, .. } = self.layer;
        // Players ease into vibrato. Fast wobbles, which are texture, arrive almost at once.
        let vibrato = wobble_at(vibrato, end) * (end * vibrato.hertz / 2.0).min(1.0);
        let hertz = (self.hertz * exp2((glide_at(bend, end) + vibrato) / 12.0)).min(HIGHEST_HERTZ);
        let mut pitch = BufferArray::<U1>::new();
        pitch.channel_f32_mut(0).copy_from_slice(&ramp(self.last_hertz, hertz));
        self.last_hertz = hertz;

        if fm_ratio > 0.0 {
            let mut modulator_pitch = BufferArray::<U1>::new();
            modulator_pitch.channel_f32_mut(0).fill(hertz * fm_ratio);
            let mut modulation = BufferArray::<U1>::new();
            self.modulator.process(BLOCK, &modulator_pitch.buffer_ref(), &mut modulation.buffer_mut());
            let deviation = glide_at(fm_index, end) * hertz * fm_ratio;
            for (pitch, modulation) in pitch.channel_f32_mut(0).iter_mut().zip(modulation.channel_f32(0)) {
                *pitch += modulation * deviation;
            }
        }
        pitch
    }

    fn oscillate(&mut self, mut pitch: BufferArray<U1>) -> BufferArray<U1> {
        let mut output = BufferArray::<U1>::new();
        let samples = output.channel_f32_mut(0).iter_mut().zip(pitch.channel_f32(0));
        match &mut self.oscillator {
            Oscillator::Sine(sine) => sine.process(BLOCK, &pitch.buffer_ref(), &mut output.buffer_mut()),
            Oscillator::Saw(saw) => samples.for_each(|(sample, &hertz)| *sample = saw.filter_mono(hertz)),
            Oscillator::Square(square) => samples.for_each(|(sample, &hertz)| *sample = square.filter_mono(hertz)),
            Oscillator::Noise(noise) => samples.for_each(|(sample, _)| *sample = noise.get_mono()),
            Oscillator::String(string) => {
                for (frame, (sample, _)) in (self.frame..).zip(samples) {
                    let cycles = frame as f32 * self.hertz / RATE;
                    let pick = if cycles < 1.0 { PICK_STRENGTH * (1.0 - 2.0 * cycles) } else { 0.0 };
                    *sample = string.filter_mono(pick) / PICK_STRENGTH;
                }
            }
        }
        output
    }

    fn filter(&mut self, samples: &mut [f32], time: f32) {
        let Some((pass, cutoff)) = self.layer.filter else { return };
        let (cutoff, q) = (glide_at(cutoff, time), self.layer.resonance);
        self.filter.set_coefs(match pass {
            Pass::Low => BiquadCoefs::lowpass(RATE, cutoff, q),
            Pass::Band => BiquadCoefs::resonator(RATE, cutoff, q),
            Pass::High => BiquadCoefs::highpass(RATE, cutoff, q),
        });
        for sample in samples {
            *sample = self.filter.filter_mono(*sample);
        }
    }

    fn level_at(&self, time: f32) -> f32 {
        let Layer { gain, attack, decay, sustain, tremolo, .. } = self.layer;
        let envelope = if time < attack {
            smooth3(time / attack)
        } else {
            // Aiming just below zero lands on it, with no step, as the decay ends.
            sustain + (1.0 - sustain) * (exp(-LN_1000 * (time - attack) / decay) - 0.001).max(0.0)
        };
        gain * envelope * (1.0 - 0.5 * (tremolo.depth - wobble_at(tremolo, time)))
    }
}

fn ramp(from: f32, to: f32) -> [f32; BLOCK] {
    let slope = (to - from) / BLOCK as f32;
    let mut values = [from; BLOCK];
    for (index, value) in (0..BLOCK as i32).zip(&mut values) {
        *value += slope * index as f32;
    }
    values
}

fn glide_at(Glide { from, to, seconds }: Glide, time: f32) -> f32 {
    // Stopping once the rest is inaudible saves work, and keeps clear of slow denormal numbers.
    if time >= 4.0 * seconds { to } else { to + (from - to) * exp(-3.0 * time / seconds) }
}

fn wobble_at(Wobble { depth, hertz }: Wobble, time: f32) -> f32 {
    if depth > 0.0 { depth * sin_hz(hertz, time) } else { 0.0 }
}
