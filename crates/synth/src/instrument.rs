//! What an instrument is: a stack of layers, each one oscillator with an envelope and perhaps a filter.

use crate::error::{Parsed, fault};
use crate::syntax::{FRACTION, Limits, SECONDS, SEMITONES, Words, number, numbers, setting};

const SHARED: &str = include_str!("../../../assets/sound/instruments.txt");
const MAX_LAYERS: usize = 8;
const HERTZ: Limits = (20, 14_000);
const RATIO: Limits = (0, 32);
const WOBBLE_RATE: Limits = (0, 100);

#[derive(Clone)]
pub struct Instrument {
    /// Seconds a note sounds for however short it is written, as a struck bar does.
    pub ring: f32,
    /// Seconds a note takes to fade once it ends.
    pub release: f32,
    /// How much sooner high notes die away: at 1, an octave up halves every decay.
    pub damping: f32,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Copy)]
pub enum Wave {
    Sine,
    Saw,
    Square,
    String,
    Noise,
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub wave: Wave,
    pub ratio: f32,
    pub gain: f32,
    pub attack: f32,
    /// Seconds to fall by 60 dB towards `sustain`.
    pub decay: f32,
    pub sustain: f32,
    /// Semitones away from the written pitch.
    pub bend: Glide,
    pub vibrato: Wobble,
    pub tremolo: Wobble,
    pub fm_ratio: f32,
    pub fm_index: Glide,
    pub filter: Option<(Pass, Glide)>,
    pub resonance: f32,
}

#[derive(Clone, Copy)]
pub enum Pass {
    Low,
    Band,
    High,
}

/// A value that eases from one level to another, and is 95% of the way there after `seconds`.
#[derive(Clone, Copy, Default)]
pub struct Glide {
    pub from: f32,
    pub to: f32,
    pub seconds: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Wobble {
    pub depth: f32,
    pub hertz: f32,
}

impl Instrument {
    /// Reads the settings of an `instrument` line. Layers follow on lines of their own.
    pub fn parse(words: &mut Words) -> Parsed<Self> {
        let mut instrument = Self { ring: 0.0, release: 0.05, damping: 0.0, layers: Vec::new() };
        for word in words {
            match setting(word)? {
                ("ring", value) => instrument.ring = number(value, SECONDS)?,
                ("release", value) => instrument.release = number(value, SECONDS)?.max(0.005),
                ("damping", value) => instrument.damping = number(value, FRACTION)?,
                (name, _) => return Err(fault("unknown instrument setting", name)),
            }
        }
        Ok(instrument)
    }

    /// Reads one instrument from the shared file, so that a score pays only for those it uses.
    pub fn shared(name: &str) -> Parsed<Self> {
        let mut found: Option<Self> = None;
        for line in SHARED.lines() {
            let mut words = Words::of(line);
            match (words.next(), &mut found) {
                (Some("instrument"), Some(_)) => break,
                (Some("instrument"), None) if words.next() == Some(name) => found = Some(Self::parse(&mut words)?),
                (Some(wave), Some(instrument)) => {
                    let wave = Wave::named(wave).ok_or_else(|| fault("instruments.txt has an unknown wave", wave))?;
                    instrument.add_layer(wave, &mut words)?;
                }
                _ => {}
            }
        }
        found.ok_or_else(|| fault("unknown instrument", name))
    }

    pub fn add_layer(&mut self, wave: Wave, words: &mut Words) -> Parsed<()> {
        if self.layers.len() == MAX_LAYERS {
            return Err(format!("an instrument has at most {MAX_LAYERS} layers"));
        }
        self.layers.push(Layer::parse(wave, words)?);
        Ok(())
    }
}

impl Wave {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "sine" => Some(Self::Sine),
            "saw" => Some(Self::Saw),
            "square" => Some(Self::Square),
            "string" => Some(Self::String),
            "noise" => Some(Self::Noise),
            _ => None,
        }
    }
}

impl Layer {
    fn parse(wave: Wave, words: &mut Words) -> Parsed<Self> {
        let mut layer = Self {
            wave,
            ratio: 1.0,
            gain: 1.0,
            attack: 0.002,
            decay: 1.0,
            sustain: 0.0,
            bend: Glide::default(),
            vibrato: Wobble::default(),
            tremolo: Wobble::default(),
            fm_ratio: 0.0,
            fm_index: Glide::default(),
            filter: None,
            resonance: 0.7,
        };
        for word in words {
            match setting(word)? {
                ("ratio", value) => layer.ratio = number(value, RATIO)?,
                ("gain", value) => layer.gain = number(value, (0, 16))?,
                ("attack", value) => layer.attack = number(value, SECONDS)?.max(0.001),
                ("decay", value) => layer.decay = number(value, SECONDS)?.max(0.005),
                ("sustain", value) => layer.sustain = number(value, FRACTION)?,
                ("bend", value) => layer.bend = Glide::parse(value, SEMITONES)?,
                ("vibrato", value) => layer.vibrato = Wobble::parse(value, (0, 24))?,
                ("tremolo", value) => layer.tremolo = Wobble::parse(value, FRACTION)?,
                ("fm", value) => layer.fm_ratio = number(value, RATIO)?,
                ("index", value) => layer.fm_index = Glide::parse(value, (0, 16))?,
                ("low", value) => layer.filter = Some((Pass::Low, Glide::parse(value, HERTZ)?)),
                ("band", value) => layer.filter = Some((Pass::Band, Glide::parse(value, HERTZ)?)),
                ("high", value) => layer.filter = Some((Pass::High, Glide::parse(value, HERTZ)?)),
                ("q", value) => layer.resonance = number(value, (0, 40))?.max(0.3),
                (name, _) => return Err(fault("unknown layer setting", name)),
            }
        }
        Ok(layer)
    }
}

impl Glide {
    fn parse(text: &str, limits: Limits) -> Parsed<Self> {
        if !text.contains(',') {
            return number(text, limits).map(|value| Self { from: value, to: value, seconds: 0.0 });
        }
        let [from, to, seconds] = numbers(text, [limits, limits, SECONDS])?;
        Ok(Self { from, to, seconds })
    }
}

impl Wobble {
    fn parse(text: &str, depth: Limits) -> Parsed<Self> {
        let [depth, hertz] = numbers(text, [depth, WOBBLE_RATE])?;
        Ok(Self { depth, hertz })
    }
}
