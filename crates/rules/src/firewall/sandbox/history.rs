//! The recent past, as a few snapshots and everything that the player did after each.

use std::collections::VecDeque;

use recess_sim::Ticks;

use super::{Command, state::State};
use crate::firewall::{Input, tuning::*};

#[derive(Clone)]
pub enum Step {
    Tick(Input),
    Command(Command),
}

#[derive(Clone)]
struct Chapter {
    start: State,
    bytes: usize,
    steps: Vec<Step>,
}

#[derive(Clone, Default)]
pub struct History {
    chapters: VecDeque<Chapter>,
    /// Nothing before this tick is offered, so that rewinding twice goes no further than rewinding once.
    earliest: Ticks,
}

impl History {
    pub fn snapshot_if_due(&mut self, state: &State) {
        self.earliest = self.earliest.max((state.now + 1).saturating_sub(REWIND_TICKS));
        while self.chapters.get(1).is_some_and(|next| next.start.now <= self.earliest) {
            self.chapters.pop_front();
        }
        let is_due = |last: &Chapter| {
            // A snapshot must last as great a share of the rewind as it takes of the memory.
            let share = last.bytes.div_ceil(REWIND_BYTES / REWIND_TICKS as usize) as Ticks;
            state.now - last.start.now >= share.clamp(SNAPSHOT_EVERY, REWIND_TICKS)
        };
        if self.chapters.back().is_none_or(is_due) {
            let (bytes, steps) = (state.world.hazards.bytes(), Vec::with_capacity(2 * SNAPSHOT_EVERY as usize));
            self.chapters.push_back(Chapter { start: state.clone(), bytes, steps });
        }
    }

    /// Steps before the first snapshot are part of it.
    pub fn record(&mut self, step: Step) {
        if let Some(chapter) = self.chapters.back_mut() {
            chapter.steps.push(step);
        }
    }

    pub fn reach(&self, now: Ticks) -> Ticks {
        self.chapters.front().map_or(0, |first| now - first.start.now.max(self.earliest))
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.bytes).sum()
    }

    /// The state just before the tick that followed `tick`, which must be within reach. Forgets all that is later.
    pub fn return_to(&mut self, tick: Ticks) -> State {
        self.chapters.retain(|chapter| chapter.start.now <= tick);
        let chapter = self.chapters.back_mut().expect("the tick is within reach");
        let (mut state, mut events, mut kept) = (chapter.start.clone(), Vec::new(), 0);
        for step in &chapter.steps {
            match step {
                Step::Tick(_) if state.now == tick => break,
                Step::Tick(input) => state.tick(*input, None, &mut events),
                Step::Command(command) => state.apply(command, None).expect("it was accepted the first time"),
            }
            kept += 1;
        }
        chapter.steps.truncate(kept);
        state
    }
}
