//! A pattern with its source, and one run of it.

use std::sync::Arc;

use glam::Vec2;
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use crate::firewall::{
    bulletml::{Damaged, Emitter, Error, Host, Pattern, Scene, Swarm},
    hazards::paint,
    tuning::LOOP_REST,
};

/// A compiled pattern that is saved as its source. Clones share it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Text", into = "Text")]
pub struct Program(Arc<(Text, Pattern)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Text {
    name: String,
    source: String,
}

impl Program {
    pub fn new(name: &str, source: &str) -> Result<Self, Error> {
        Text { name: name.into(), source: source.into() }.try_into()
    }

    /// Errors point into the file as it is on disk.
    pub fn from_file(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Pattern::from_bytes(bytes)?;
        Self::new(name, &crate::firewall::bulletml::decode(bytes)?)
    }

    pub fn name(&self) -> &str {
        &self.0.0.name
    }

    pub fn source(&self) -> &str {
        &self.0.0.source
    }

    pub(super) fn patterns(&self) -> &[Pattern] {
        std::slice::from_ref(&self.0.1)
    }
}

impl PartialEq for Program {
    fn eq(&self, other: &Self) -> bool {
        self.0.0 == other.0.0
    }
}

impl TryFrom<Text> for Program {
    type Error = Error;

    fn try_from(text: Text) -> Result<Self, Error> {
        let pattern = paint(Pattern::from_text(&text.source)?);
        Ok(Self(Arc::new((text, pattern))))
    }
}

impl From<Program> for Text {
    fn from(program: Program) -> Self {
        program.0.0.clone()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Barrage {
    pub program: Program,
    /// `None` once stopped. The program stays, since its bullets' scripts run on.
    pub emitter: Option<Emitter>,
    rested: Ticks,
}

/// Where and how a barrage plays.
pub struct Staging {
    pub origin: Vec2,
    pub target: Vec2,
    pub rank: f32,
    pub looping: bool,
}

impl Barrage {
    pub fn start(program: Program) -> Self {
        Self { emitter: Some(Emitter::new(program.patterns(), 0)), program, rested: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.emitter.is_some()
    }

    pub fn think(&mut self, staging: Staging, swarm: &mut Swarm, host: &mut dyn Host) -> Result<(), Error> {
        let patterns = self.program.patterns();
        let mut scene = Scene { patterns, target: staging.target, rank: staging.rank.into(), host };
        swarm.think(&mut scene)?;
        let Some(emitter) = &mut self.emitter else { return Ok(()) };
        emitter.run(staging.origin, swarm, &mut scene)?;
        if emitter.is_finished() {
            self.rested += 1;
            if !staging.looping || self.rested >= LOOP_REST {
                (self.emitter, self.rested) = (staging.looping.then(|| Emitter::new(patterns, 0)), 0);
            }
        }
        Ok(())
    }

    pub fn check(&self, swarm: &Swarm) -> Result<(), Damaged> {
        Damaged::unless(self.rested < LOOP_REST, "the pattern's pause is impossible")?;
        self.emitter.iter().try_for_each(|emitter| emitter.check(self.program.patterns(), swarm))
    }
}
