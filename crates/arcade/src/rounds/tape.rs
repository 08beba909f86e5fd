//! A recorded run that can be stepped and wound to any tick.

use recess_sim::{Game, Replay, ReplayError, Run, Ticks, seconds};

const KEYFRAME_GAP: Ticks = seconds(5);

pub struct Tape<G: Game> {
    pub game: G,
    pub settings: G::Settings,
    inputs: Vec<G::Input>,
    /// The state at each multiple of `KEYFRAME_GAP`.
    keyframes: Vec<G>,
    at: Ticks,
}

impl<G: Game> Tape<G> {
    pub fn new(replay: &Replay) -> Result<Self, ReplayError> {
        let mut keyframes = Vec::new();
        let run = Run::<G>::resume_watched(replay, |game, tick| {
            if tick.is_multiple_of(KEYFRAME_GAP) {
                keyframes.push(game.clone());
            }
        })?;
        let game = keyframes.first().unwrap_or(run.game()).clone();
        Ok(Self { game, settings: run.settings().clone(), inputs: run.inputs().collect(), keyframes, at: 0 })
    }

    pub fn at(&self) -> Ticks {
        self.at
    }

    pub fn length(&self) -> Ticks {
        self.inputs.len() as Ticks
    }

    /// Returns whether there was a tick left.
    pub fn step(&mut self, events: &mut Vec<G::Event>) -> bool {
        let Some(&input) = self.inputs.get(self.at as usize) else { return false };
        self.game.tick(input, events);
        self.at += 1;
        true
    }

    pub fn seek(&mut self, tick: Ticks) {
        let index = (tick / KEYFRAME_GAP).min(self.keyframes.len().saturating_sub(1) as Ticks);
        if let Some(keyframe) =
            self.keyframes.get(index as usize).filter(|_| !(index * KEYFRAME_GAP..=tick).contains(&self.at))
        {
            (self.game, self.at) = (keyframe.clone(), index * KEYFRAME_GAP);
        }
        let mut events = Vec::new();
        while self.at < tick && self.step(&mut events) {
            events.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use recess_rules::{catalogue::Contest as _, frog::FrogPond};
    use recess_sim::{Secret, Seed, seed::state_hash};

    use super::*;

    #[test]
    fn seeking_in_any_order_gives_the_state_that_playing_gives() {
        let replay = Run::<FrogPond>::new(Secret::numbered(3), ()).play_out(&mut *FrogPond::bot(Seed(3))).replay();
        let mut tape = Tape::<FrogPond>::new(&replay).unwrap();
        let mut played = vec![state_hash(&tape.game)];
        while tape.step(&mut Vec::new()) {
            played.push(state_hash(&tape.game));
        }
        let end = tape.length();
        for tick in [0, end, end / 2, end / 2 + 1, KEYFRAME_GAP, KEYFRAME_GAP - 1, end] {
            tape.seek(tick);
            assert_eq!(state_hash(&tape.game), played[tick as usize], "at tick {tick}");
        }
    }
}
