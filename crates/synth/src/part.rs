//! A player: an instrument, its place in the mix, and how it turns written notes into sounding ones.

use fundsp::math::{db_amp, rnd1};

use crate::error::{Parsed, fault};
use crate::frames;
use crate::instrument::Instrument;
use crate::phrase::WrittenNote;
use crate::syntax::{DECIBELS, FRACTION, SEMITONES, Words, number, numbers, setting};

const ECHOES: usize = 3;
const ECHO_PAN: f32 = 0.7;
/// What `loose=1` may do to a note.
const LOOSE_SECONDS: f32 = 0.012;
const LOOSE_VELOCITY: f32 = 0.3;

pub struct Part {
    pub instrument: Instrument,
    pub transpose: i16,
    gain: f32,
    pan: f32,
    spread: f32,
    reverb: f32,
    gate: f32,
    strum: f32,
    loose: f32,
    echo_steps: f32,
    echo_gain: f32,
}

/// A note as the mixer needs it. Times are in frames.
#[derive(Clone, Copy)]
pub struct Note {
    pub tone: usize,
    pub start: usize,
    pub held: usize,
    pub release: usize,
    /// Into the left channel, the right channel and the reverb.
    pub gains: [f32; 3],
}

/// Where a written note falls in the score, in seconds.
pub struct Timing {
    pub start: f32,
    pub length: f32,
    pub step: f32,
}

impl Part {
    pub fn parse(instrument: Instrument, words: &mut Words) -> Parsed<Self> {
        let mut part = Self {
            instrument,
            transpose: 0,
            gain: 1.0,
            pan: 0.0,
            spread: 0.0,
            reverb: 0.0,
            gate: 1.0,
            strum: 0.0,
            loose: 0.0,
            echo_steps: 0.0,
            echo_gain: 0.0,
        };
        for word in words {
            match setting(word)? {
                ("db", value) => part.gain = db_amp(number(value, DECIBELS)?),
                ("transpose", value) => part.transpose = number(value, SEMITONES)? as i16,
                ("pan", value) => part.pan = number(value, (-1, 1))?,
                ("spread", value) => part.spread = number(value, FRACTION)?,
                ("reverb", value) => part.reverb = number(value, FRACTION)?,
                ("gate", value) => part.gate = number(value, FRACTION)?,
                ("strum", value) => part.strum = number(value, FRACTION)?,
                ("loose", value) => part.loose = number(value, FRACTION)?,
                ("echo", value) => [part.echo_steps, part.echo_gain] = numbers(value, [(0, 16), FRACTION])?,
                (name, _) => return Err(fault("unknown part setting", name)),
            }
        }
        Ok(part)
    }

    /// Appends the note and its echoes to `notes`, and returns how many frames of `tone` they need.
    pub fn perform(&self, written: &WrittenNote, timing: Timing, tone: usize, notes: &mut Vec<Note>) -> usize {
        // Seeded by position, so a score always renders the same but no two bars are played alike.
        let chance = |salt: u64| rnd1(notes.len() as u64 * 2 + salt) as f32;
        let late = self.loose * LOOSE_SECONDS * chance(0) + self.strum * f32::from(written.place_in_chord);
        let gain = self.gain * written.velocity * (1.0 + self.loose * LOOSE_VELOCITY * (2.0 * chance(1) - 1.0));
        // Five places in a scattered order put neighbours in a scale or chord on different sides.
        let place = f32::from(written.pitch * 3 % 5 - 2) / 2.0;
        let mut note = Note {
            tone,
            start: frames(timing.start + late),
            held: frames((timing.length * self.gate).max(self.instrument.ring)),
            release: frames(self.instrument.release),
            gains: self.gains(gain, self.pan + self.spread * place),
        };
        notes.push(note);

        if self.echo_gain > 0.0 {
            let (mut gain, mut pan) = (gain, ECHO_PAN.copysign(self.pan));
            for _ in 0..ECHOES {
                (gain, pan) = (gain * self.echo_gain, -pan);
                note.start += frames(self.echo_steps * timing.step);
                notes.push(Note { gains: self.gains(gain, pan), ..note });
            }
        }
        note.held + note.release
    }

    fn gains(&self, gain: f32, pan: f32) -> [f32; 3] {
        let rightness = (0.5 + 0.5 * pan).clamp(0.0, 1.0);
        [gain * (1.0 - rightness).sqrt(), gain * rightness.sqrt(), gain * self.reverb]
    }
}

impl Note {
    pub fn end(&self) -> usize {
        self.start + self.held + self.release
    }
}
