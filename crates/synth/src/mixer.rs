//! Lays copies of the rendered tones along the timeline, a stretch at a time, and adds the room.

use crate::part::Note;
use crate::reverb::Reverb;
use crate::score::Score;
use crate::{Clip, frames};

/// Frames mixed in one step.
const STRETCH: usize = 2048;

pub struct Mixer {
    reverb: Option<Reverb>,
    /// Left, right and reverb send for the current stretch.
    buses: [Vec<f32>; 3],
    position: usize,
    /// Where the last note and its reverb have died away.
    end: usize,
    /// The length of the clip. Sound past this point belongs to the next time round a loop.
    length: usize,
    clip: Clip,
}

impl Mixer {
    pub fn new(score: &Score, tones: &[Vec<f32>]) -> Self {
        let reverb = score.notes.iter().any(|note| note.gains[2] > 0.0).then(|| Reverb::new(score.room));
        let last_note_end = score.notes.iter().map(|note| audible_end(note, tones)).max().unwrap_or(0);
        let sound_end = last_note_end + if reverb.is_some() { frames(score.room) } else { 0 };
        let length = if score.loops() { score.frames() } else { sound_end };
        // Left unfilled: zeroing megabytes at once would stall a frame in the browser.
        let clip = Clip { left: Vec::with_capacity(length), right: Vec::with_capacity(length) };
        let buses = std::array::from_fn(|_| vec![0.0; STRETCH]);
        Self { reverb, buses, position: 0, end: sound_end.max(length), length, clip }
    }

    /// Mixes the next stretch into the clip, and returns the clip once it is complete.
    pub fn step(&mut self, notes: &[Note], tones: &[Vec<f32>]) -> Option<Clip> {
        if self.position >= self.end {
            return Some(std::mem::take(&mut self.clip));
        }
        let offset = self.position % self.length;
        let count = STRETCH.min(self.end - self.position).min(self.length - offset);
        for bus in &mut self.buses {
            bus.clear();
            bus.resize(count, 0.0);
        }
        for note in notes {
            if note.start < self.position + count && note.end() > self.position {
                self.add_note(note, &tones[note.tone]);
            }
        }
        let [left, right, send] = &mut self.buses;
        if let Some(reverb) = &mut self.reverb {
            reverb.add(send, left, right);
        }
        // Mixing is linear, so folding the tail onto the start gives exactly what endless repetition would.
        for (channel, bus) in [(&mut self.clip.left, left), (&mut self.clip.right, right)] {
            channel.resize(channel.len().max(offset + count), 0.0);
            add_scaled(&mut channel[offset..], bus, 1.0);
        }
        self.position += count;
        None
    }

    fn add_note(&mut self, note: &Note, tone: &[f32]) {
        let into_bus = note.start.saturating_sub(self.position);
        let from = self.position.saturating_sub(note.start);
        let to = (from + self.buses[0].len() - into_bus).min(note.held + note.release).min(tone.len());
        if from >= to {
            return;
        }
        let release_from = note.held.clamp(from, to);
        let released = fade(note, &tone[release_from..to], release_from);
        for (bus, gain) in self.buses.iter_mut().zip(note.gains) {
            add_scaled(&mut bus[into_bus..], &tone[from..release_from], gain);
            add_scaled(&mut bus[into_bus + release_from - from..], &released, gain);
        }
    }
}

fn audible_end(note: &Note, tones: &[Vec<f32>]) -> usize {
    note.end().min(note.start + tones[note.tone].len())
}

/// Applies the note's release to `samples`, which begin `from` frames into it.
fn fade(note: &Note, samples: &[f32], from: usize) -> Vec<f32> {
    let frames_left = (note.held + note.release - from) as i32;
    let slope = 1.0 / note.release as f32;
    let mut faded = samples.to_vec();
    for (index, sample) in faded.iter_mut().enumerate() {
        let level = (frames_left - index as i32) as f32 * slope;
        *sample *= level * level;
    }
    faded
}

fn add_scaled(target: &mut [f32], source: &[f32], gain: f32) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += source * gain;
    }
}
