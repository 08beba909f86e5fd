//! Ordinary enemies. Each travels a route and goes round one cycle: rest, warn, attack.

use glam::Vec2;
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::{
    News,
    route::Journey,
    script::{Arrival, SCRIPT},
    tuning::*,
};
use crate::firewall::{Event, Gun, PickupKind, Shot, Weapon, bulletml::Emitter, world::is_within};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EnemyKind {
    Gnat,
    Moth,
    Hornet,
    Worm,
    Spammer,
    Phisher,
    Trojan,
    Cookie,
    Mine,
    Shield,
    Turret,
    Crawler,
    Silo,
    Server,
}

impl EnemyKind {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = [
        Self::Gnat, Self::Moth, Self::Hornet, Self::Worm, Self::Spammer, Self::Phisher, Self::Trojan,
        Self::Cookie, Self::Mine, Self::Shield, Self::Turret, Self::Crawler, Self::Silo, Self::Server,
    ];

    pub fn traits(self) -> &'static Traits {
        &ENEMIES[self as usize]
    }

    fn attacks_along_a_line(self) -> bool {
        matches!(self, Self::Hornet | Self::Phisher)
    }
}

/// An attack that is about to come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Telegraph {
    /// From 0 to 1.
    pub progress: f32,
    /// The direction of a dive or a sniper's shot. Other attacks go all round.
    pub line: Option<Vec2>,
    /// The line no longer follows the ship.
    pub locked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
enum Cycle {
    Resting(Ticks),
    Warning(Ticks),
    Attacking,
    Diving,
}

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    /// Never used twice in a run.
    pub id: u32,
    pub kind: EnemyKind,
    pub position: Vec2,
    /// The last step's movement.
    pub velocity: Vec2,
    /// Unit vectors: the way that it travels, and the way that its gun points.
    pub facing: Vec2,
    pub aim: Vec2,
    pub health: f32,
    pub max_health: f32,
    /// Counts down from [`FLASH`] after a hit.
    pub flash: u8,
    pub age: Ticks,
    pub cargo: Option<PickupKind>,
    /// 0 for a worm's head.
    pub place_in_file: u16,
    pub(super) file: u16,
    /// Ticks until it bursts by itself.
    pub(super) fuse: Option<Ticks>,
    pub(super) gun: Option<Emitter>,
    pattern: Option<u16>,
    cycle: Cycle,
    journey: Journey,
}

impl Enemy {
    pub(super) fn new(id: u32, arrival: &Arrival, toughness: f32) -> Self {
        let Arrival { kind, position, cargo, file, place_in_file, .. } = *arrival;
        let (health, pattern) = match (kind, place_in_file) {
            (EnemyKind::Worm, 0) => (WORM_HEAD_HEALTH, arrival.pattern),
            (EnemyKind::Worm, _) => (kind.traits().health, None),
            _ => (kind.traits().health, arrival.pattern),
        };
        let health = health * toughness;
        let journey = Journey::new(arrival.route, arrival.mirrored);
        Self {
            id,
            kind,
            position,
            velocity: Vec2::ZERO,
            facing: journey.heading(),
            aim: Vec2::Y,
            health,
            max_health: health,
            flash: 0,
            age: 0,
            cargo,
            place_in_file,
            file,
            fuse: None,
            gun: None,
            pattern,
            cycle: Cycle::Resting(kind.traits().first),
            journey,
        }
    }

    pub fn telegraph(&self) -> Option<Telegraph> {
        let Cycle::Warning(left) = self.cycle else { return None };
        let progress = 1.0 - left as f32 / self.kind.traits().warning as f32;
        Some(Telegraph {
            progress,
            line: self.kind.attacks_along_a_line().then_some(self.aim),
            locked: left <= LINE_LOCK,
        })
    }

    pub fn is_attacking(&self) -> bool {
        matches!(self.cycle, Cycle::Attacking | Cycle::Diving)
    }

    /// A shield lowers its guard to attack.
    pub fn is_guarding(&self) -> bool {
        self.kind == EnemyKind::Shield && matches!(self.cycle, Cycle::Resting(_))
    }

    pub fn is_on_screen(&self) -> bool {
        is_within(self.position, 0.0)
    }

    pub(super) fn has_left(&self) -> bool {
        !is_within(self.position, self.kind.traits().width)
    }

    pub(super) fn has_burst(&self) -> bool {
        self.kind == EnemyKind::Mine && self.gun.as_ref().is_some_and(Emitter::is_finished)
    }

    /// Returns whether an attack began.
    pub(super) fn tick(&mut self, ship: Vec2, events: &mut Vec<Event>) -> bool {
        self.age += 1;
        self.flash = self.flash.saturating_sub(1);
        self.fuse = self.fuse.map(|left| left.saturating_sub(1));
        let committed = self.kind.attacks_along_a_line()
            && (self.is_attacking() || self.telegraph().is_some_and(|telegraph| telegraph.locked));
        if !committed {
            self.aim = (ship - self.position).normalize_or(Vec2::Y);
        }
        self.travel();
        self.go_round_cycle(ship, events)
    }

    fn travel(&mut self) {
        let speed = match self.cycle {
            Cycle::Diving => HORNET_DIVE_SPEED,
            // A line must mean what it shows, so its owner holds still.
            Cycle::Warning(_) | Cycle::Attacking if self.kind.attacks_along_a_line() => {
                self.facing = self.aim;
                0.0
            }
            _ => {
                let speed = self.journey.step();
                self.facing = self.journey.heading();
                speed
            }
        };
        self.velocity =
            self.facing * speed + if self.kind.traits().ground { Vec2::Y * SCROLL_SPEED } else { Vec2::ZERO };
        self.position += self.velocity;
    }

    /// Attacks come only from in front of the ship, and from where they can be seen.
    pub(super) fn may_attack(&self, ship: Vec2) -> bool {
        self.is_on_screen() && self.position.y < CEASEFIRE_Y.min(ship.y) && self.position.distance(ship) > POINT_BLANK
    }

    fn go_round_cycle(&mut self, ship: Vec2, events: &mut Vec<Event>) -> bool {
        let traits = self.kind.traits();
        let armed = self.pattern.is_some() || self.kind == EnemyKind::Hornet;
        match self.cycle {
            Cycle::Resting(left @ 1..) => self.cycle = Cycle::Resting(left - 1),
            Cycle::Resting(0) if !armed || !self.may_attack(ship) => {}
            Cycle::Resting(0) if traits.warning > 0 => {
                self.cycle = Cycle::Warning(traits.warning);
                events.push(News::Telegraphed { kind: self.kind, at: self.position }.into());
            }
            Cycle::Warning(left @ 2..) => self.cycle = Cycle::Warning(left - 1),
            Cycle::Resting(0) | Cycle::Warning(_) => {
                self.gun = self.pattern.map(|pattern| Emitter::new(&SCRIPT.patterns, pattern));
                if let Some(gun) = &mut self.gun {
                    gun.face(libm::atan2f(self.aim.x, -self.aim.y).to_degrees().into());
                }
                self.cycle = if self.gun.is_some() { Cycle::Attacking } else { Cycle::Diving };
                return true;
            }
            Cycle::Attacking if self.kind == EnemyKind::Mine => {}
            Cycle::Attacking if self.gun.as_ref().is_none_or(Emitter::is_finished) => {
                (self.gun, self.cycle) = (None, Cycle::Resting(traits.rest));
            }
            Cycle::Attacking | Cycle::Diving => {}
        }
        false
    }

    /// `None` if the shot is blocked.
    pub(super) fn damage_from(&self, shot: &Shot) -> Option<f32> {
        if self.is_guarding() && shot.velocity.x.abs() < SHIELD_SLOPE * -shot.velocity.y {
            None
        } else if self.kind == EnemyKind::Trojan && shot.gun == Gun::Main(Weapon::Spread) {
            Some(shot.damage * TROJAN_SPREAD_SHARE)
        } else {
            Some(shot.damage)
        }
    }

    pub(super) fn wound(&mut self, damage: f32) {
        self.health -= damage;
        self.flash = FLASH;
    }
}
