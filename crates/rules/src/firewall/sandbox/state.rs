//! One moment of the sandbox, and its rules. This is what is saved, and what the rewind copies.

use glam::{Vec2, vec2};
use recess_sim::{Rng, Seed, TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Serialize};

use super::{
    Command, EventLog, Logged, Program,
    barrage::{Barrage, Staging},
};
use crate::firewall::{
    Event, Input, Plane, Refusal, Ship, World,
    bulletml::{self, Damaged, Host},
    hazards::{self, Edges},
    tuning::*,
    world::is_within,
};

/// `None` while the past is played again.
type Log<'a> = Option<&'a mut EventLog>;

#[derive(Clone, Serialize, Deserialize)]
pub struct State {
    pub now: Ticks,
    pub world: World,
    pub barrage: Option<Barrage>,
    /// What comes back if the present pattern meets a limit.
    earlier: Option<Program>,
    pub emitter: Vec2,
    pub rank: f32,
    pub looping: bool,
    pub invulnerable: bool,
    pub hits: u32,
    pub grazes: u32,
    pub stress: u32,
    pub damage_last_second: f32,
    damage: f32,
    rng: Rng,
}

/// Gives scripts their random numbers, and logs their bullets.
struct Clerk<'a> {
    rng: &'a mut Rng,
    log: Log<'a>,
}

impl Host for Clerk<'_> {
    fn rand(&mut self) -> f64 {
        self.rng.unit().into()
    }

    fn admit(&mut self, at: Vec2) -> bool {
        note(&mut self.log, Logged::bullet(at));
        true
    }
}

fn note(log: &mut Log, what: Logged) {
    if let Some(log) = log {
        log.add(what);
    }
}

impl State {
    pub fn new(seed: Seed) -> Self {
        Self {
            now: 0,
            world: World::new(Ship::new(Plane::default(), SANDBOX_FIREWALLS)),
            barrage: None,
            earlier: None,
            emitter: EMITTER_START,
            rank: SANDBOX_RANK,
            looping: true,
            invulnerable: false,
            hits: 0,
            grazes: 0,
            stress: 0,
            damage_last_second: 0.0,
            damage: 0.0,
            rng: Rng::new(seed),
        }
    }

    pub fn tick(&mut self, input: Input, mut log: Log, events: &mut Vec<Event>) {
        self.now += 1;
        let first_event = events.len();
        self.world.fly(input, Some(self.emitter), false, events);
        if events[first_event..].iter().any(|event| matches!(event, Event::FirewallRaised { .. })) {
            note(&mut log, Logged::Firewall);
        }
        if self.world.ship.health == 0 {
            self.world.ship.health = self.world.ship.max_health();
            events.push(Event::Repaired);
        }
        self.measure_damage(events);
        if self.world.wall.is_none() {
            self.top_up(&mut log);
        }
        let fired_before = self.world.hazards.fired();
        if let Err(error) = self.run_scripts(log) {
            self.world.hazards.clear();
            self.barrage = self.earlier.take().map(Barrage::start);
            events.push(Event::PatternFailed(error));
        }
        let count = (self.world.hazards.fired() - fired_before) as u32;
        events.extend((count > 0).then_some(Event::BulletsFired { count }));
        self.meet_hazards(events);
    }

    fn measure_damage(&mut self, events: &mut Vec<Event>) {
        let mut landed = None;
        self.world.catch_shots(self.emitter, EMITTER_RADIUS, |shot| {
            self.damage += shot.damage;
            landed = Some(Event::ShotLanded { at: shot.position });
        });
        events.extend(landed);
        if self.now.is_multiple_of(TICKS_PER_SECOND) {
            self.damage_last_second = std::mem::take(&mut self.damage);
        }
    }

    fn run_scripts(&mut self, log: Log) -> Result<(), bulletml::Error> {
        let Some(barrage) = &mut self.barrage else { return Ok(()) };
        let (origin, target) = (self.emitter, self.world.ship.position);
        let staging = Staging { origin, target, rank: self.rank, looping: self.looping };
        barrage.think(
            staging,
            &mut self.world.hazards,
            &mut Clerk { rng: &mut self.rng, log: log.map(|log| &mut *log) },
        )
    }

    fn meet_hazards(&mut self, events: &mut Vec<Event>) {
        let edges = if self.stress > 0 { Edges::Wrap } else { Edges::Remove };
        let contacts = hazards::advance(&mut self.world.hazards, &self.world.ship, edges);
        self.grazes = self.grazes.saturating_add(contacts.grazed);
        events.extend((contacts.grazed > 0).then_some(Event::Grazed { count: contacts.grazed }));
        if self.invulnerable {
            self.hits = self.hits.saturating_add(contacts.arrived);
            events.extend((contacts.arrived > 0).then_some(Event::Touched { count: contacts.arrived }));
        } else if contacts.touching > 0 && self.world.ship.can_be_hit() {
            self.hits = self.hits.saturating_add(1);
            self.world.strike(events);
        }
    }

    fn top_up(&mut self, log: &mut Log) {
        for _ in self.world.hazards.len()..self.stress as usize {
            let at = vec2(self.rng.unit(), self.rng.unit()) * FIELD;
            let velocity = self.rng.direction() * self.rng.between(STRESS_SPEED[0], STRESS_SPEED[1]);
            self.add_bullet(at, velocity, log);
        }
    }

    fn add_bullet(&mut self, at: Vec2, velocity: Vec2, log: &mut Log) {
        self.world.hazards.add(at, velocity, self.rng.int(0..COLOURS.len() as u32) as u8);
        note(log, Logged::bullet(at));
    }

    pub fn apply(&mut self, command: &Command, mut log: Log) -> Result<(), Refusal> {
        match *command {
            Command::FireBullet if self.world.hazards.len() >= bulletml::limits::BULLETS => {
                return Err(Refusal::FieldFull);
            }
            Command::FireBullet => {
                let at = vec2(self.rng.between(SHIP_INSET.x, FIELD.x - SHIP_INSET.x), BULLET_RADIUS);
                self.add_bullet(at, Vec2::Y * SANDBOX_BULLET_SPEED, &mut log);
            }
            Command::Drop(kind) => {
                let at = (self.world.ship.position - Vec2::Y * SANDBOX_DROP_HEIGHT).max(Vec2::ZERO);
                self.world.drop_pickup(kind, at, Vec2::Y * PICKUP_FALL).then_some(()).ok_or(Refusal::FieldFull)?;
            }
            Command::Run(ref program) => {
                self.earlier = self.barrage.take().map(|barrage| barrage.program);
                self.start(program.clone());
            }
            Command::Restart => self.start(self.barrage.as_ref().ok_or(Refusal::NoPattern)?.program.clone()),
            Command::Stop => self.stop(),
            Command::Loop(looping) => self.looping = looping,
            Command::Rank(rank) if rank.is_finite() => self.rank = rank.clamp(0.0, 1.0),
            Command::MoveEmitter(to) if to.is_finite() => self.emitter = to.clamp(Vec2::ZERO, FIELD),
            Command::Rank(_) | Command::MoveEmitter(_) => {}
            Command::Invulnerable(invulnerable) => self.invulnerable = invulnerable,
            Command::ResetHits => (self.hits, self.grazes) = (0, 0),
            Command::Plane(plane) => (self.world.ship.plane, self.world.ship.health) = (plane, plane.airframe().health),
            Command::Stress(count) => self.hold(count.min(MAX_STRESS), &mut log),
        }
        Ok(())
    }

    fn start(&mut self, program: Program) {
        self.world.hazards.clear();
        (self.barrage, self.stress) = (Some(Barrage::start(program)), 0);
    }

    fn stop(&mut self) {
        if let Some(barrage) = &mut self.barrage {
            barrage.emitter = None;
        }
    }

    fn hold(&mut self, count: u32, log: &mut Log) {
        if self.stress == 0 && count == 0 {
            return;
        }
        if self.stress == 0 {
            self.stop();
            self.world.hazards.clear();
        }
        self.stress = count;
        (count as usize..self.world.hazards.len()).rev().for_each(|index| self.world.hazards.remove(index));
        self.top_up(log);
    }

    /// Plays the start of a pattern in an empty copy of this sandbox.
    pub fn try_out(&self, program: &Program) -> Result<(), bulletml::Error> {
        let (world, rng) = (World::new(self.world.ship.clone()), self.rng.clone());
        let mut trial = Self { world, rng, emitter: self.emitter, rank: self.rank, ..Self::new(Seed(0)) };
        trial.start(program.clone());
        let mut work = 0;
        for _ in 0..TRIAL_TICKS {
            trial.run_scripts(None)?;
            let World { hazards, ship, .. } = &mut trial.world;
            hazards::advance(hazards, ship, Edges::Remove);
            // Moving a bullet costs a small part of what a command does.
            work += hazards.work() + hazards.len() as u32 / 8;
            if work > TRIAL_WORK {
                break;
            }
        }
        Ok(())
    }

    pub fn check(&self) -> Result<(), Damaged> {
        Damaged::unless(
            self.now < Ticks::MAX / 2
                && (0.0..=1.0).contains(&self.rank)
                && is_within(self.emitter, 0.0)
                && self.stress <= MAX_STRESS
                && (self.damage + self.damage_last_second).is_finite(),
            "a sandbox setting is impossible",
        )?;
        self.world.check(self.barrage.as_ref().map_or(&[], |barrage| barrage.program.patterns()))?;
        self.barrage.iter().try_for_each(|barrage| barrage.check(&self.world.hazards))
    }
}
