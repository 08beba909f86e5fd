//! A run of notes on a grid of steps, such as `C5 - E5! . | G4+C5 - D5,E5 .`.

use crate::error::{Parsed, fault};

const ACCENT: f32 = 1.35;
const SOFT: f32 = 0.6;
/// `x` plays A4, so a drum's ratios are multiples of 440 Hz.
const HIT_PITCH: i16 = 69;

/// Times are in steps.
pub struct WrittenNote {
    pub start: f32,
    pub length: f32,
    pub pitch: i16,
    pub velocity: f32,
    pub place_in_chord: u8,
}

#[derive(Default)]
pub struct Phrase {
    pub notes: Vec<WrittenNote>,
    pub steps: usize,
    /// Notes from this index on are still sounding, and `-` lengthens them.
    held_from: usize,
    /// The pitches last struck, which `*` strikes again.
    chord: Vec<i16>,
}

impl Phrase {
    /// Appends a line. Given a `bar` length, each `|` and the end of the line must close exactly one bar.
    pub fn extend<'a>(&mut self, words: impl Iterator<Item = &'a str>, bar: Option<usize>) -> Parsed<()> {
        let mut bar_start = self.steps;
        for word in words.chain(["|"]) {
            if word != "|" {
                self.add_step(word)?;
                continue;
            }
            let found = self.steps - bar_start;
            if let Some(bar) = bar.filter(|&bar| found != bar && found != 0) {
                return Err(format!("a bar has {found} steps instead of {bar}"));
            }
            bar_start = self.steps;
        }
        Ok(())
    }

    fn add_step(&mut self, word: &str) -> Parsed<()> {
        let length = 1.0 / word.split(',').count() as f32;
        let mut start = self.steps as f32;
        for symbol in word.split(',') {
            match symbol {
                "-" => self.notes[self.held_from..].iter_mut().for_each(|note| note.length += length),
                "." => self.held_from = self.notes.len(),
                chord => self.add_chord(chord, start, length)?,
            }
            start += length;
        }
        self.steps += 1;
        Ok(())
    }

    fn add_chord(&mut self, symbol: &str, start: f32, length: f32) -> Parsed<()> {
        let chord = symbol.trim_end_matches(['!', '?']);
        let velocity = symbol[chord.len()..].bytes().map(|mark| if mark == b'!' { ACCENT } else { SOFT }).product();
        if chord != "*" {
            self.chord =
                chord.split('+').map(pitch).collect::<Option<_>>().ok_or_else(|| fault("unknown note", symbol))?;
        } else if self.chord.is_empty() {
            return Err(fault("nothing to repeat at", symbol));
        }
        self.held_from = self.notes.len();
        for (place_in_chord, &pitch) in (0..=u8::MAX).zip(&self.chord) {
            self.notes.push(WrittenNote { start, length, pitch, velocity, place_in_chord });
        }
        Ok(())
    }
}

/// The MIDI number of a name such as `C4`, `F#3` or `Bb5`.
fn pitch(name: &str) -> Option<i16> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [b'x'] => return Some(HIT_PITCH),
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&known| known == letter)? as i16;
    let octave = char::from(octave).to_digit(10)? as i16;
    Some(12 * (octave + 1) + semitone + accidental)
}
