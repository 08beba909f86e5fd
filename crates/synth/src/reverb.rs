//! A small room: four delay lines that feed one another.
//!
//! fundsp's own reverbs have 32 or more lines, too many for our time budget. Its `Feedback` node also switches the
//! calling thread to flush denormals, which would change the arithmetic of the game running on that thread.

use fundsp::audionode::AudioNode;
use fundsp::delay::{AllNest, Delay};
use fundsp::filter::Lowpole;
use fundsp::math::db_amp;
use fundsp::typenum::U1;

use crate::{RATE, at_our_rate};

/// Lengths in frames. Primes keep the echoes from piling up on one another.
const DIFFUSERS: [u16; 3] = [113, 277, 401];
const LINES: [(u16, u16); 4] = [(887, 331), (1201, 467), (1597, 587), (2053, 743)];
const BRIGHTEST_HERTZ: f32 = 5000.0;
/// Reverberant bass only muddies a mix.
const DEEPEST_HERTZ: f32 = 220.0;
/// Stops a silent room from decaying into slow denormal numbers.
const FLOOR: f32 = 1e-12;

type Allpass = AllNest<U1, Delay>;

struct Line {
    delay: Delay,
    allpass: Allpass,
    damping: Lowpole<f32, U1>,
    gain: f32,
}

pub struct Reverb {
    bass: Lowpole<f32, U1>,
    diffusers: [Allpass; 3],
    lines: [Line; 4],
    feedback: [f32; 4],
}

impl Reverb {
    pub fn new(decay_seconds: f32) -> Self {
        let lines = LINES.map(|(length, smear)| {
            let gain = db_amp(-60.0 * f32::from(length + smear) / RATE / decay_seconds);
            Line {
                delay: delay(length),
                allpass: allpass(smear),
                damping: at_our_rate(Lowpole::new(BRIGHTEST_HERTZ)),
                gain,
            }
        });
        Self {
            bass: at_our_rate(Lowpole::new(DEEPEST_HERTZ)),
            diffusers: DIFFUSERS.map(allpass),
            lines,
            feedback: [0.0; 4],
        }
    }

    pub fn add(&mut self, send: &[f32], left: &mut [f32], right: &mut [f32]) {
        for ((send, left), right) in send.iter().zip(left).zip(right) {
            let send = *send + FLOOR;
            let mut input = send - self.bass.filter_mono(send) + FLOOR;
            for diffuser in &mut self.diffusers {
                input = diffuser.filter_mono(input);
            }
            let mut outputs = self.feedback;
            for (line, signal) in self.lines.iter_mut().zip(&mut outputs) {
                let delayed = line.delay.filter_mono(*signal + input);
                *signal = line.gain * line.damping.filter_mono(line.allpass.filter_mono(delayed));
            }
            let [a, b, c, d] = outputs;
            self.feedback = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d].map(|sum| 0.5 * sum);
            *left += 0.5 * (a - d);
            *right += 0.5 * (b - c);
        }
    }
}

fn delay(frames: u16) -> Delay {
    at_our_rate(Delay::new(f64::from(frames) / f64::from(RATE)))
}

fn allpass(frames: u16) -> Allpass {
    AllNest::new(0.62, delay(frames))
}
