//! The running order of a stage: who comes on, and when.

use glam::vec2;
use recess_sim::{TICKS_PER_SECOND, Ticks};
use serde::Serialize;

use super::{
    Boss, Campaign, Checkpoint, Enemy, News, Outcome, Part, PhaseResult, Stance,
    script::{Arrival, Timetable},
    tuning::*,
};
use crate::firewall::{Event, tuning::EMBER_LIFE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Act {
    Opening,
    MidBoss,
    Closing,
    Warning,
    Boss,
    /// The stage is cleared, and `score.tally` is complete.
    Tally,
}

impl Act {
    pub(super) fn first_of(part: Part) -> Self {
        [Self::Opening, Self::MidBoss, Self::Warning][part as usize]
    }
}

/// Words across the field.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Banner {
    pub title: &'static str,
    pub line: &'static str,
    /// From 0 to 1.
    pub progress: f32,
    /// It announces a boss, not a stage.
    pub alarm: bool,
}

impl Campaign {
    pub fn banner(&self) -> Option<Banner> {
        let script = self.stage.script();
        let (title, line, length) = match self.act {
            Act::Opening => (script.name.as_str(), &script.briefing, STAGE_BANNER),
            Act::MidBoss => (script.mid_boss.boss.name(), &script.mid_boss.taunt, BOSS_ENTRY),
            Act::Warning => (script.boss.boss.name(), &script.boss.taunt, WARNING),
            Act::Closing | Act::Boss | Act::Tally => return None,
        };
        let progress = self.act_age as f32 / length as f32;
        (progress < 1.0).then_some(Banner { title, line, progress, alarm: self.act != Act::Opening })
    }

    /// The furthest place that this run has come to.
    pub fn checkpoint(&self) -> Checkpoint {
        let part = match self.act {
            Act::Opening => Part::Start,
            Act::MidBoss | Act::Closing => Part::MidBoss,
            Act::Warning | Act::Boss | Act::Tally => Part::Boss,
        };
        Checkpoint { stage: self.stage, part }
    }

    pub(super) fn direct(&mut self, events: &mut Vec<Event>) {
        if self.act_age == 0 {
            self.open_act(events);
        }
        self.act_age += 1;
        let script = self.stage.script();
        let (done, next) = match self.act {
            Act::Opening => (self.send_waves(&script.opening), Act::MidBoss),
            Act::MidBoss => (self.direct_boss(events), Act::Closing),
            Act::Closing => (self.send_waves(&script.closing), Act::Warning),
            Act::Warning => (self.act_age >= WARNING, Act::Boss),
            Act::Boss => (self.direct_boss(events), Act::Tally),
            Act::Tally => (self.act_age >= TALLY && self.leave_stage(), Act::Opening),
        };
        if done {
            (self.act, self.act_age, self.next_arrival) = (next, 0, 0);
        }
        if done && next == Act::Tally {
            self.clear_stage();
        }
    }

    fn open_act(&mut self, events: &mut Vec<Event>) {
        let checkpoint = self.checkpoint();
        if self.act == Act::first_of(checkpoint.part) {
            events.push(News::Reached(checkpoint).into());
        }
        if matches!(self.act, Act::MidBoss | Act::Boss) {
            self.boss = self.stage.script().fight(checkpoint.part).map(|fight| Boss::new(checkpoint, fight));
        }
    }

    /// Returns whether the waves are over.
    fn send_waves(&mut self, timetable: &Timetable) -> bool {
        self.send_due(timetable, self.act_age);
        let last = timetable.0.last().map_or(0, |arrival| arrival.at);
        self.act_age > last && (self.enemies.is_empty() || self.act_age >= last + STRAGGLERS)
    }

    fn send_due(&mut self, timetable: &Timetable, clock: Ticks) {
        while let Some(arrival) = timetable.0.get(self.next_arrival as usize).filter(|arrival| arrival.at <= clock) {
            self.next_arrival += 1;
            self.send(arrival);
        }
    }

    pub(super) fn send(&mut self, arrival: &Arrival) {
        let toughness = 1.0 + self.settings.difficulty.terms().toughening * f32::from(self.stage as u8);
        self.enemies.push(Enemy::new(self.next_id, arrival, toughness));
        self.next_id += 1;
        self.score.tally.enemies += 1;
    }

    /// Returns whether the fight is over.
    fn direct_boss(&mut self, events: &mut Vec<Event>) -> bool {
        let Some(boss) = &mut self.boss else { return true };
        let (phase, age, at) = (boss.phase(), boss.stance_age, boss.position);
        match boss.stance {
            Stance::Entering if age < BOSS_ENTRY => {}
            Stance::Regrouping if age < BOSS_REGROUP => {}
            Stance::Entering | Stance::Regrouping => {
                boss.take_stance(Stance::Fighting);
                self.next_arrival = 0;
                events.push(News::PhaseBegan { boss: boss.kind, name: &phase.name }.into());
            }
            Stance::Fighting if boss.health > 0.0 && age < phase.time_limit => self.send_due(&phase.escort, age),
            Stance::Fighting => {
                let (result, prizes) = match (boss.health <= 0.0, boss.flawless) {
                    (true, true) => (PhaseResult::Flawless, 2),
                    (true, false) => (PhaseResult::Beaten, 1),
                    (false, _) => (PhaseResult::TimedOut, 0),
                };
                let embers = self.world.quench(|_| EMBER_LIFE) * prizes.min(1);
                let points = prizes * PHASE_POINTS * self.stage.number()
                    + POINTS_PER_SECOND_LEFT * (boss.ticks_left() / TICKS_PER_SECOND)
                    + EMBER_POINTS * embers;
                self.score.points += points;
                boss.finish_phase();
                // Its escort goes down with it, so that nothing is left to spoil the tally.
                if boss.stance != Stance::Regrouping {
                    self.enemies.iter_mut().for_each(|enemy| enemy.fuse = Some(0));
                }
                events.push(News::PhaseEnded { at, result, points }.into());
            }
            Stance::Dying | Stance::Fleeing if age < BOSS_EXIT => {}
            Stance::Dying => {
                let drops = &boss.fight().drops;
                for (index, &kind) in drops.iter().enumerate() {
                    let aside = index as f32 - (drops.len() - 1) as f32 / 2.0;
                    self.world.drop_pickup(kind, at, vec2(2.0 * aside, -2.0));
                }
                events.push(News::BossDestroyed { boss: boss.kind, at }.into());
                self.boss = None;
            }
            Stance::Fleeing => self.boss = None,
        }
        self.boss.is_none()
    }

    fn clear_stage(&mut self) {
        self.score.clear_stage(self.stage, &self.world.ship);
        let ship = &mut self.world.ship;
        ship.health = ship.max_health().min(ship.health + self.settings.difficulty.terms().repair);
        ship.last_chance = None;
    }

    /// Returns whether there is another to play.
    fn leave_stage(&mut self) -> bool {
        match (self.settings.practice, self.stage.next()) {
            (Some(_), _) => self.outcome = Some(Outcome::Practised),
            (None, None) => self.outcome = Some(Outcome::Won),
            (None, Some(next)) => {
                (self.stage, self.scroll) = (next, 0.0);
                self.score.begin_stage();
            }
        }
        self.outcome.is_none()
    }
}
