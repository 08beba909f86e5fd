//! The sandbox: set up a situation, fly it, wind it back.

mod barrage;
mod history;
mod log;
mod preview;
mod state;

pub use barrage::Program;
use glam::Vec2;
use history::{History, Step};
pub use log::{EventLog, LogEntry, Logged};
pub use preview::Preview;
use recess_sim::{Seed, Ticks};
use serde::{Deserialize, Serialize, Serializer};
use state::State;

use super::{Event, Input, PickupKind, Plane, Refusal, World, bulletml::Damaged};

/// What the sandbox's buttons do. Each takes effect at once, also while the game is paused.
#[derive(Clone, Debug)]
pub enum Command {
    /// From a random place along the top.
    FireBullet,
    /// Above the ship.
    Drop(PickupKind),
    /// Clears the field and starts this pattern. Refused if it meets a limit in its first seconds.
    Run(Program),
    /// Clears the field and starts the loaded pattern again.
    Restart,
    /// The bullets already fired fly on.
    Stop,
    Loop(bool),
    /// From 0 to 1.
    Rank(f32),
    MoveEmitter(Vec2),
    Invulnerable(bool),
    ResetHits,
    Plane(Plane),
    /// Stops the pattern and holds this many bullets in the field; 0 clears them.
    Stress(u32),
}

/// Serialises as its present moment. Deserialising refuses a state that play could not have reached.
#[derive(Clone, Deserialize)]
#[serde(try_from = "State")]
pub struct Sandbox {
    state: State,
    history: History,
}

impl Sandbox {
    pub fn new(seed: Seed) -> Self {
        Self { state: State::new(seed), history: History::default() }
    }

    pub fn tick(&mut self, input: Input, log: &mut EventLog, events: &mut Vec<Event>) {
        self.history.snapshot_if_due(&self.state);
        self.history.record(Step::Tick(input));
        self.state.tick(input, Some(log), events);
    }

    /// A refused command changes nothing.
    pub fn command(&mut self, command: Command, log: &mut EventLog) -> Result<(), Refusal> {
        if let Command::Run(program) = &command {
            self.state.try_out(program)?;
        }
        self.apply(command, Some(log))
    }

    fn apply(&mut self, command: Command, log: Option<&mut EventLog>) -> Result<(), Refusal> {
        self.state.apply(&command, log)?;
        self.history.record(Step::Command(command));
        Ok(())
    }

    /// How many ticks [`Self::rewind`] can go back.
    pub fn rewindable(&self) -> Ticks {
        self.history.reach(self.state.now)
    }

    /// Goes back as far as it can, up to `ticks`, and returns how far that was. Rank, looping and invulnerability
    /// are the player's settings, and stay as they are.
    pub fn rewind(&mut self, ticks: Ticks) -> Ticks {
        let ticks = ticks.min(self.rewindable());
        if ticks > 0 {
            let State { now, rank, looping, invulnerable, .. } = self.state;
            self.state = self.history.return_to(now - ticks);
            for setting in [Command::Rank(rank), Command::Loop(looping), Command::Invulnerable(invulnerable)] {
                self.apply(setting, None).expect("settings are never refused");
            }
        }
        ticks
    }

    /// About how much memory the rewind holds.
    #[cfg(test)]
    pub fn history_bytes(&self) -> usize {
        self.history.bytes()
    }

    pub fn world(&self) -> &World {
        &self.state.world
    }

    pub fn now(&self) -> Ticks {
        self.state.now
    }

    /// The loaded pattern, running or not.
    pub fn program(&self) -> Option<&Program> {
        self.state.barrage.as_ref().map(|barrage| &barrage.program)
    }

    pub fn is_running(&self) -> bool {
        self.state.barrage.as_ref().is_some_and(barrage::Barrage::is_running)
    }

    pub fn is_looping(&self) -> bool {
        self.state.looping
    }

    pub fn rank(&self) -> f32 {
        self.state.rank
    }

    /// Where patterns come from. It is also a target, [`super::tuning::EMITTER_RADIUS`] in radius.
    pub fn emitter(&self) -> Vec2 {
        self.state.emitter
    }

    /// What the emitter took in the last whole second.
    pub fn damage_per_second(&self) -> f32 {
        self.state.damage_last_second
    }

    pub fn is_invulnerable(&self) -> bool {
        self.state.invulnerable
    }

    pub fn hits(&self) -> u32 {
        self.state.hits
    }

    pub fn grazes(&self) -> u32 {
        self.state.grazes
    }

    pub fn stress(&self) -> u32 {
        self.state.stress
    }
}

impl TryFrom<State> for Sandbox {
    type Error = Damaged;

    fn try_from(state: State) -> Result<Self, Damaged> {
        state.check()?;
        Ok(Self { state, history: History::default() })
    }
}

impl Serialize for Sandbox {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.state.serialize(serializer)
    }
}
