//! Lines, words and numbers: what every statement is made of.

use crate::error::{Parsed, fault};

/// The lowest and highest value allowed. Whole numbers keep float formatting out of the wasm build.
pub type Limits = (i16, i16);

pub const SECONDS: Limits = (0, 20);
pub const FRACTION: Limits = (0, 1);
pub const DECIBELS: Limits = (-60, 24);
pub const SEMITONES: Limits = (-48, 48);

/// The words of a line up to its comment. A comment starts a word, so `F#4` is safe.
pub struct Words<'a>(std::str::SplitAsciiWhitespace<'a>);

impl<'a> Words<'a> {
    pub fn of(line: &'a str) -> Self {
        Self(line.split_ascii_whitespace())
    }

    pub fn required(&mut self, what: &str) -> Parsed<&'a str> {
        self.next().ok_or_else(|| format!("missing {what}"))
    }

    pub fn number(&mut self, limits: Limits) -> Parsed<f32> {
        number(self.required("number")?, limits)
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let word = self.0.next()?;
        if word.starts_with('#') {
            *self = Self::of("");
            return None;
        }
        Some(word)
    }
}

pub fn number(word: &str, (low, high): Limits) -> Parsed<f32> {
    match word.parse() {
        Ok(value) if (f32::from(low)..=f32::from(high)).contains(&value) => Ok(value),
        _ => Err(format!("expected a number from {low} to {high}, found \"{word}\"")),
    }
}

/// Reads a list such as `3,0.4`, which must have one number for each of `limits`.
pub fn numbers<const N: usize>(list: &str, limits: [Limits; N]) -> Parsed<[f32; N]> {
    let mut values = [0.0; N];
    fill(&mut values, list, &limits)?;
    Ok(values)
}

fn fill(values: &mut [f32], list: &str, limits: &[Limits]) -> Parsed<()> {
    if list.split(',').count() != values.len() {
        return Err(format!("expected {} numbers, found \"{list}\"", values.len()));
    }
    for ((value, word), limits) in values.iter_mut().zip(list.split(',')).zip(limits) {
        *value = number(word, *limits)?;
    }
    Ok(())
}

pub fn setting(word: &str) -> Parsed<(&str, &str)> {
    word.split_once('=').ok_or_else(|| fault("expected name=value, found", word))
}
