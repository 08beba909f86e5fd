//! Mid-bosses and bosses: a row of phases, each a pattern, a health bar and a time limit.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use recess_sim::{Ticks, seconds};
use serde::{Deserialize, Serialize};

use super::{Checkpoint, Fight, Part, Phase, script::SCRIPT, tuning::*};
use crate::firewall::{bulletml::Emitter, tuning::FIELD};

const SWAY_PERIOD: Ticks = seconds(9);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BossKind {
    Beetle,
    BugQueen,
    Leak,
    StackOverlord,
    DustBunny,
    Turbine,
    Angler,
    Kraken,
    Daemon,
    ZeroDay,
}

impl BossKind {
    pub fn name(self) -> &'static str {
        let names = [
            "Beetle",
            "Bug Queen",
            "Leak",
            "Stack Overlord",
            "Dust Bunny",
            "Turbine",
            "Angler",
            "Kraken",
            "Daemon",
            "Zero Day",
        ];
        names[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Stance {
    Entering,
    /// The only stance in which it fires, or can be hurt.
    Fighting,
    /// Between phases.
    Regrouping,
    Dying,
    /// Its last phase timed out.
    Fleeing,
}

#[derive(Clone, Debug, Serialize)]
pub struct Boss {
    pub kind: BossKind,
    pub checkpoint: Checkpoint,
    pub position: Vec2,
    /// The last step's movement.
    pub velocity: Vec2,
    pub stance: Stance,
    /// Ticks since it took this stance.
    pub stance_age: Ticks,
    /// From 0: the phase being fought, or about to be.
    pub phase_index: u8,
    /// Of this phase.
    pub health: f32,
    /// Counts down from [`FLASH`] after a hit.
    pub flash: u8,
    /// No hit and no firewall so far in this phase.
    pub flawless: bool,
    pub(super) gun: Option<Emitter>,
}

impl Boss {
    pub(super) fn new(checkpoint: Checkpoint, fight: &Fight) -> Self {
        Self {
            kind: fight.boss,
            checkpoint,
            position: vec2(FIELD.x / 2.0, -BOSS_WIDTH),
            velocity: Vec2::ZERO,
            stance: Stance::Entering,
            stance_age: 0,
            phase_index: 0,
            health: fight.phases[0].health,
            flash: 0,
            flawless: true,
            gun: None,
        }
    }

    pub fn fight(&self) -> &'static Fight {
        self.checkpoint.stage.script().fight(self.checkpoint.part).expect("a boss has a fight")
    }

    pub fn phase(&self) -> &'static Phase {
        &self.fight().phases[usize::from(self.phase_index)]
    }

    pub fn width(&self) -> f32 {
        if self.checkpoint.part == Part::Boss { BOSS_WIDTH } else { MID_BOSS_WIDTH }
    }

    /// What is left of this phase's health, from 0 to 1.
    pub fn health_share(&self) -> f32 {
        self.health.max(0.0) / self.phase().health
    }

    /// Until this phase times out.
    pub fn ticks_left(&self) -> Ticks {
        self.phase().time_limit - if self.is_fighting() { self.stance_age } else { 0 }
    }

    pub fn is_fighting(&self) -> bool {
        self.stance == Stance::Fighting
    }

    pub(super) fn take_stance(&mut self, stance: Stance) {
        (self.stance, self.stance_age, self.gun) = (stance, 0, None);
    }

    /// Moves on to the next phase, or to its end.
    pub(super) fn finish_phase(&mut self) {
        if usize::from(self.phase_index) + 1 < self.fight().phases.len() {
            self.phase_index += 1;
            (self.health, self.flawless) = (self.phase().health, true);
            self.take_stance(Stance::Regrouping);
        } else {
            self.take_stance(if self.health <= 0.0 { Stance::Dying } else { Stance::Fleeing });
        }
    }

    pub(super) fn tick(&mut self) {
        self.stance_age += 1;
        self.flash = self.flash.saturating_sub(1);
        let home = vec2(FIELD.x / 2.0, BOSS_Y);
        let place = match self.stance {
            Stance::Entering | Stance::Regrouping => home,
            Stance::Fighting => {
                let turn = TAU * self.stance_age as f32 / SWAY_PERIOD as f32;
                home + self.phase().sway * vec2(libm::sinf(turn), libm::sinf(2.0 * turn))
            }
            Stance::Dying => self.position + Vec2::Y / BOSS_FOLLOW / 2.0,
            Stance::Fleeing => self.position - Vec2::Y * 2.0 * self.stance_age as f32,
        };
        self.velocity = (place - self.position) * BOSS_FOLLOW;
        self.position += self.velocity;
        if self.is_fighting() && self.gun.as_ref().is_none_or(Emitter::is_finished) {
            self.gun = Some(Emitter::new(&SCRIPT.patterns, self.phase().pattern));
        }
    }

    pub(super) fn wound(&mut self, damage: f32) {
        if self.is_fighting() {
            self.health -= damage;
            self.flash = FLASH;
        }
    }
}
