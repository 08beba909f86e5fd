//! Renders a score in steps short enough to fit between frames.

use crate::Clip;
use crate::loudness::Leveller;
use crate::mixer::Mixer;
use crate::score::Score;
use crate::tone::ToneRendering;

/// A score on its way to becoming a [`Clip`].
pub struct Rendering {
    score: Score,
    /// The samples of `score.tones`, as far as they are rendered.
    tones: Vec<Vec<f32>>,
    stage: Stage,
}

enum Stage {
    BetweenTones,
    Tone(ToneRendering),
    Mixing(Box<Mixer>),
    Levelling(Leveller),
    Finished,
}

impl Rendering {
    /// Does none of the rendering: that is all in [`Rendering::step`].
    pub fn new(score: Score) -> Self {
        Self { score, tones: Vec::new(), stage: Stage::BetweenTones }
    }

    /// Works for a fraction of a millisecond. Returns the clip once, on the call that finishes it.
    pub fn step(&mut self) -> Option<Clip> {
        match &mut self.stage {
            Stage::BetweenTones => {
                self.stage = match self.score.tones.get(self.tones.len()) {
                    Some(&tone) => Stage::Tone(ToneRendering::new(tone, &self.score.parts[tone.part].instrument)),
                    None => Stage::Mixing(Box::new(Mixer::new(&self.score, &self.tones))),
                };
            }
            Stage::Tone(tone) => {
                self.tones.push(tone.step()?);
                self.stage = Stage::BetweenTones;
            }
            Stage::Mixing(mixer) => {
                self.stage = Stage::Levelling(Leveller::new(mixer.step(&self.score.notes, &self.tones)?));
            }
            // One at a time, as handing megabytes back to the system can take longer than a step may.
            Stage::Levelling(_) if self.tones.pop().is_some() => {}
            Stage::Levelling(leveller) => {
                let clip = leveller.step(&self.score)?;
                self.stage = Stage::Finished;
                return Some(clip);
            }
            Stage::Finished => {}
        }
        None
    }
}
