//! Reads a score, statement by statement, into a flat list of notes.

use crate::error::{Parsed, ScoreError, fault};
use crate::frames;
use crate::instrument::{Instrument, Wave};
use crate::part::{Note, Part, Timing};
use crate::phrase::Phrase;
use crate::syntax::{FRACTION, Words};
use crate::tone::Tone;

/// These turn a slip such as a missing digit in the tempo into an error instead of a huge allocation.
const MAX_SECONDS: u16 = 180;
const MAX_NOTES: usize = 20_000;

/// A piece of music or a sound effect, checked and ready to render.
#[derive(Default)]
pub struct Score {
    pub(crate) parts: Vec<Part>,
    pub(crate) tones: Vec<Tone>,
    pub(crate) notes: Vec<Note>,
    /// The written length, which is also the length of a loop.
    pub(crate) seconds: f32,
    /// Seconds the reverb takes to die away.
    pub(crate) room: f32,
    /// The level, in dB, to which the finished clip is scaled.
    pub(crate) loudness: Option<f32>,
    loops: bool,
}

impl Score {
    /// # Errors
    /// Names the first line that is wrong, and why.
    pub fn parse(text: &str) -> Result<Score, ScoreError> {
        let score = Score { room: 0.7, ..Score::default() };
        let mut reader = Reader { score, step: 0.05, ..Reader::default() };
        let mut line = 1;
        for (number, text) in (1..).zip(text.lines()) {
            line = number;
            reader.statement(&mut Words::of(text)).map_err(|cause| ScoreError { line, cause })?;
        }
        if reader.score.notes.is_empty() {
            return Err(ScoreError { line, cause: "the score plays no notes".into() });
        }
        Ok(reader.score)
    }

    /// Whether the clip is made to be repeated end to start.
    pub fn loops(&self) -> bool {
        self.loops
    }

    pub(crate) fn frames(&self) -> usize {
        frames(self.seconds).max(1)
    }
}

#[derive(Default)]
struct Reader<'a> {
    score: Score,
    instruments: Vec<(&'a str, Instrument)>,
    phrases: Vec<(&'a str, Phrase)>,
    /// In the order of `score.parts`.
    part_names: Vec<&'a str>,
    step: f32,
    swing: f32,
    bar: Option<usize>,
}

impl<'a> Reader<'a> {
    fn statement(&mut self, words: &mut Words<'a>) -> Parsed<()> {
        let Some(keyword) = words.next() else { return Ok(()) };
        match keyword {
            "loop" => self.score.loops = true,
            "loudness" => self.score.loudness = Some(words.number((-60, 0))?),
            "room" => self.score.room = words.number((0, 8))?.max(0.1),
            "tempo" => {
                let beats_per_minute = words.number((20, 1000))?;
                let steps_per_beat = words.number((1, 16))?;
                self.step = 60.0 / (beats_per_minute * steps_per_beat);
            }
            "step" => self.step = words.number((1, 5000))? / 1000.0,
            "swing" => self.swing = words.number(FRACTION)?,
            "bar" => self.bar = Some(words.number((1, 64))? as usize),
            "instrument" => self.instruments.push((words.required("instrument name")?, Instrument::parse(words)?)),
            "part" => self.part(words)?,
            "phrase" => self.phrase(words)?,
            "play" => self.play(words)?,
            _ => {
                let wave = Wave::named(keyword).ok_or_else(|| fault("unknown statement", keyword))?;
                let (_, instrument) = self.instruments.last_mut().ok_or("a layer needs an instrument above it")?;
                instrument.add_layer(wave, words)?;
            }
        }
        words.next().map_or(Ok(()), |extra| Err(fault("unexpected", extra)))
    }

    fn part(&mut self, words: &mut Words<'a>) -> Parsed<()> {
        let name = words.required("part name")?;
        if self.part_names.contains(&name) {
            return Err(fault("there is already a part", name));
        }
        let wanted = words.required("instrument name")?;
        let instrument = match self.instruments.iter().rfind(|(name, _)| *name == wanted) {
            Some((_, own)) if own.layers.is_empty() => return Err(fault("no layers in instrument", wanted)),
            Some((_, own)) => own.clone(),
            None => Instrument::shared(wanted)?,
        };
        self.score.parts.push(Part::parse(instrument, words)?);
        self.part_names.push(name);
        Ok(())
    }

    fn phrase(&mut self, words: &mut Words<'a>) -> Parsed<()> {
        let name = words.required("phrase name")?;
        let index = self.phrase_index(name).unwrap_or_else(|| {
            self.phrases.push((name, Phrase::default()));
            self.phrases.len() - 1
        });
        self.phrases[index].1.extend(words, self.bar)
    }

    fn phrase_index(&self, wanted: &str) -> Option<usize> {
        self.phrases.iter().position(|(name, _)| *name == wanted)
    }

    /// Appends a section as long as its longest phrase. In a loop, shorter phrases repeat to fill it.
    fn play(&mut self, words: &mut Words<'a>) -> Parsed<()> {
        let mut cast = Vec::new();
        let mut steps = 0;
        for word in words {
            let (part, phrase) = word.split_once('=').unwrap_or((word, word));
            let part =
                self.part_names.iter().position(|name| *name == part).ok_or_else(|| fault("unknown part", part))?;
            let phrase = self.phrase_index(phrase).ok_or_else(|| fault("unknown phrase", phrase))?;
            steps = steps.max(self.phrases[phrase].1.steps);
            cast.push((part, phrase));
        }
        let end = self.score.seconds + steps as f32 * self.step;
        if end > f32::from(MAX_SECONDS) {
            return Err(format!("the score is longer than {MAX_SECONDS} seconds"));
        }
        for (part, phrase) in cast {
            let (name, Phrase { steps: length, .. }) = self.phrases[phrase];
            if length == 0 || (self.score.loops && steps % length != 0) {
                return Err(format!("phrase \"{name}\" has {length} steps, which do not fill a section of {steps}"));
            }
            // Effects layer phrases of any length, and each is meant to be heard once.
            let repeats = if self.score.loops { steps / length } else { 1 };
            for repeat in 0..repeats {
                self.perform(part, phrase, (repeat * length) as f32)?;
            }
        }
        self.score.seconds = end;
        Ok(())
    }

    fn perform(&mut self, part: usize, phrase: usize, first_step: f32) -> Parsed<()> {
        let Score { parts, tones, notes, seconds, .. } = &mut self.score;
        for written in &self.phrases[phrase].1.notes {
            if notes.len() >= MAX_NOTES {
                return Err(format!("the score has more than {MAX_NOTES} notes"));
            }
            let pitch = written.pitch + parts[part].transpose;
            let tone = tones.iter().position(|tone| tone.part == part && tone.pitch == pitch).unwrap_or_else(|| {
                tones.push(Tone { part, pitch, frames: 0 });
                tones.len() - 1
            });
            let start = swung(first_step + written.start, self.swing) * self.step;
            let end = swung(first_step + written.start + written.length, self.swing) * self.step;
            let timing = Timing { start: *seconds + start, length: end - start, step: self.step };
            let needed = parts[part].perform(written, timing, tone, notes);
            tones[tone].frames = tones[tone].frames.max(needed);
        }
        Ok(())
    }
}

/// Delays every second step by `swing` of a step, stretching the time around it to suit.
fn swung(steps: f32, swing: f32) -> f32 {
    let within_pair = steps - 2.0 * (steps / 2.0).floor();
    steps + swing * (1.0 - (within_pair - 1.0).abs())
}
