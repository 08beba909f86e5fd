//! Points, the chain, and the tally of a stage.

use recess_sim::Ticks;
use serde::Serialize;

use super::{News, Stage, tuning::*};
use crate::firewall::{Event, Ship};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Score {
    /// Goes on after a continue, though the ranked score does not.
    pub points: u32,
    /// Kills in the present chain.
    pub chain: u32,
    /// Out of [`CHAIN_LIFE`].
    pub chain_life: Ticks,
    /// In the whole run.
    pub grazes: u32,
    pub tally: Tally,
}

/// One stage's figures. The bonuses are 0 until it is cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub enemies: u32,
    pub destroyed: u32,
    pub best_chain: u32,
    pub grazes: u32,
    /// Hits that cost health or a wingman.
    pub hits: u32,
    pub clear_bonus: u32,
    pub destruction_bonus: u32,
    pub untouched_bonus: u32,
    /// After the last stage, for health and firewalls left.
    pub reserve_bonus: u32,
}

impl Tally {
    pub fn percent_destroyed(&self) -> u32 {
        100 * self.destroyed / self.enemies.max(1)
    }

    pub fn bonus(&self) -> u32 {
        self.clear_bonus + self.destruction_bonus + self.untouched_bonus + self.reserve_bonus
    }
}

impl Score {
    pub fn multiplier(&self) -> u32 {
        (1 + self.chain / KILLS_PER_MULTIPLIER).min(MAX_MULTIPLIER)
    }

    /// Returns the points that it gave.
    pub(super) fn kill(&mut self, worth: u32, events: &mut Vec<Event>) -> u32 {
        let before = self.multiplier();
        self.chain += 1;
        self.sustain_chain();
        self.tally.destroyed += 1;
        self.tally.best_chain = self.tally.best_chain.max(self.chain);
        if self.multiplier() > before {
            events.push(News::MultiplierRose(self.multiplier()).into());
        }
        let points = worth * self.multiplier();
        self.points += points;
        points
    }

    pub(super) fn graze(&mut self, count: u32) {
        self.grazes += count;
        self.tally.grazes += count;
        self.points += count * GRAZE_POINTS;
        self.sustain_chain();
    }

    pub(super) fn sustain_chain(&mut self) {
        if self.chain > 0 {
            self.chain_life = CHAIN_LIFE;
        }
    }

    pub(super) fn end_chain(&mut self, events: &mut Vec<Event>) {
        if self.chain > 0 {
            events.push(News::ChainEnded { kills: self.chain }.into());
        }
        (self.chain, self.chain_life) = (0, 0);
    }

    pub(super) fn tick(&mut self, chain_waits: bool, events: &mut Vec<Event>) {
        self.chain_life = self.chain_life.saturating_sub(u32::from(!chain_waits));
        if self.chain_life == 0 {
            self.end_chain(events);
        }
    }

    pub(super) fn clear_stage(&mut self, stage: Stage, ship: &Ship) {
        let tally = &mut self.tally;
        tally.clear_bonus = CLEAR_POINTS * stage.number();
        tally.destruction_bonus = POINTS_PER_PERCENT_DESTROYED * tally.percent_destroyed();
        tally.untouched_bonus = if tally.hits == 0 { UNTOUCHED_POINTS } else { 0 };
        if stage.next().is_none() {
            tally.reserve_bonus = RESERVE_POINTS * u32::from(ship.health + ship.firewalls);
        }
        self.points += tally.bonus();
    }

    /// Each stage has its own chain and tally.
    pub(super) fn begin_stage(&mut self) {
        *self = Self { points: self.points, grazes: self.grazes, ..Self::default() };
    }
}
