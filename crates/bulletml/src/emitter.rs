//! What runs a pattern's top actions. The game says where it is; its script cannot move it.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{
    Damaged, Error, Pattern, Scene, Swarm, limits,
    machine::Machine,
    thread::{Body, DIRECTION, NEVER, Stack, Thread},
};

const DOWN: f64 = 180.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emitter {
    body: Body,
    threads: SmallVec<Thread, 1>,
    started: bool,
}

impl Emitter {
    /// An emitter of `patterns[index]` that faces down.
    pub fn new(patterns: &[Pattern], index: u16) -> Self {
        let pattern = &patterns[usize::from(index)];
        let threads = pattern.tops.iter().map(|&top| Thread::new(index, pattern.entries[top], 0, Stack::new()));
        Self { body: [DOWN, 0.0, 0.0, 0.0], threads: threads.collect(), started: false }
    }

    /// Sets the direction that `relative` values start from.
    pub fn face(&mut self, degrees: f64) {
        self.body[DIRECTION] = degrees;
    }

    /// Whether every top action has ended, with its last wait.
    pub fn is_finished(&self) -> bool {
        self.threads.iter().all(|thread| thread.wake == NEVER)
    }

    /// Runs one tick, between [`Swarm::think`] and [`Swarm::advance`]. An emitter that meets a limit is finished.
    pub fn run(&mut self, at: Vec2, swarm: &mut Swarm, scene: &mut Scene) -> Result<(), Error> {
        let now = swarm.bullets.now;
        if !std::mem::replace(&mut self.started, true) {
            self.threads.iter_mut().for_each(|thread| (thread.clock, thread.wake) = (now, now));
        }
        let vanished = self.threads.iter_mut().try_fold(false, |vanished, thread| {
            thread.apply_tweens(&mut self.body, now);
            let (bullets, body, stack_words) = (&mut swarm.bullets, &mut self.body, limits::EMITTER_STACK_WORDS);
            let due = thread.wake <= now;
            Ok((due && Machine { scene, bullets, thread, body, at, stack_words, aim: None }.run()?) || vanished)
        });
        swarm.adopt_births();
        if vanished != Ok(false) {
            self.threads.clear();
        }
        vanished.map(drop).map_err(|error: Box<Error>| *error)
    }

    /// A deserialised emitter must pass this before it runs.
    pub fn check(&self, patterns: &[Pattern], swarm: &Swarm) -> Result<(), Damaged> {
        Damaged::unless(self.threads.len() <= limits::TOP_ACTIONS, "an emitter has too many scripts")?;
        self.threads.iter().try_for_each(|thread| thread.check(&self.body, patterns, swarm.bullets.now))
    }
}
