//! What the sandbox and the campaign share: the ship, its shots, pickups, enemy bullets and the firewall.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{
    Event, Input, Pickup, PickupKind, Refusal, Ship, Shot,
    bulletml::{Damaged, Pattern, Swarm},
    tuning::*,
    weapon,
};

/// A bullet that has been made harmless, and is still there to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ember {
    pub position: Vec2,
    pub look: u8,
    /// Ticks until it is gone: when the wall reaches it, if a firewall made it.
    pub life: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub ship: Ship,
    pub shots: Vec<Shot>,
    pub pickups: Vec<Pickup>,
    /// The y of the wall of flame, which sweeps up the field at [`WALL_SPEED`].
    pub wall: Option<f32>,
    pub embers: Vec<Ember>,
    /// Enemy bullets.
    pub hazards: Swarm,
}

impl World {
    pub(super) fn new(ship: Ship) -> Self {
        let hazards = Swarm::new(PATTERN_SCALE);
        Self { ship, shots: Vec::new(), pickups: Vec::new(), wall: None, embers: Vec::new(), hazards }
    }

    /// The player's half of a tick. `quarry` is the nearest enemy; `summon` draws every pickup to the ship.
    pub(super) fn fly(&mut self, input: Input, quarry: Option<Vec2>, summon: bool, events: &mut Vec<Event>) {
        self.ship.shield = self.ship.shield.saturating_sub(1);
        self.ship.steer(input);
        self.wall = self.wall.map(|y| y - WALL_SPEED).filter(|&y| y > -4.0 * WALL_SPEED);
        self.embers.retain_mut(|ember| {
            ember.life = ember.life.saturating_sub(1);
            ember.life > 0
        });
        if input.firewall {
            self.raise_firewall(events);
        }
        self.count_down_last_chance(events);
        self.shoot(input, quarry, events);
        self.collect(summon, events);
    }

    fn raise_firewall(&mut self, events: &mut Vec<Event>) {
        if self.ship.firewalls == 0 {
            return events.push(Event::Refused(Refusal::NoFirewall));
        }
        self.ship.firewalls -= 1;
        self.ship.shield = SHIELD_AFTER_FIREWALL;
        self.wall = Some(FIELD.y);
        let cleared = self.quench(|at| ((FIELD.y - at.y) / WALL_SPEED + 1.0) as u8);
        events.push(Event::FirewallRaised { cleared, saved: self.ship.last_chance.take().is_some() });
    }

    /// Turns every hazard into an ember, and returns how many there were.
    pub(super) fn quench(&mut self, life: impl Fn(Vec2) -> u8) -> u32 {
        let count = self.hazards.len();
        let shown = (0..count).step_by(count / MAX_EMBERS + 1).take(MAX_EMBERS.saturating_sub(self.embers.len()));
        for index in shown {
            let position = self.hazards.position(index);
            self.embers.push(Ember { position, look: self.hazards.look()[index], life: life(position) });
        }
        self.hazards.clear();
        count as u32
    }

    /// Something touches the ship.
    pub(super) fn strike(&mut self, events: &mut Vec<Event>) {
        if self.ship.can_be_hit() {
            self.ship.last_chance = Some(LAST_CHANCE);
            events.push(Event::Struck);
        }
    }

    fn count_down_last_chance(&mut self, events: &mut Vec<Event>) {
        let Some(left) = self.ship.last_chance else { return };
        self.ship.last_chance = (left > 1).then(|| left - 1);
        if self.ship.last_chance.is_some() {
            return;
        }
        if let Some(at) = self.ship.wingmen.iter_mut().rev().find_map(Option::take) {
            self.ship.shield = SHIELD_AFTER_WINGMAN;
            events.push(Event::WingmanLost { at });
        } else {
            self.ship.shield = SHIELD_AFTER_HIT;
            self.ship.health -= 1;
            events.push(Event::Hurt);
        }
    }

    fn shoot(&mut self, input: Input, quarry: Option<Vec2>, events: &mut Vec<Event>) {
        let ship = &mut self.ship;
        if input.switch_weapon {
            ship.weapon = ship.weapon.other();
            events.push(Event::WeaponSwitched(ship.weapon));
        }
        ship.reload = ship.reload.saturating_sub(1);
        if input.fire && ship.reload == 0 {
            ship.reload = ship.plane.airframe().reload;
            weapon::fire(ship, quarry, &mut self.shots);
            events.push(Event::ShipFired);
        }
        self.shots.retain_mut(|shot| {
            shot.position += shot.velocity;
            is_within(shot.position, SHOT_SPEED)
        });
    }

    /// Removes the shots that touch a circle, and passes each on.
    pub(super) fn catch_shots(&mut self, centre: Vec2, radius: f32, mut land: impl FnMut(&Shot)) {
        let reach = (radius + SHOT_RADIUS) * (radius + SHOT_RADIUS);
        let mut from = 0;
        while let Some(gap) = self.shots[from..].iter().position(|shot| shot.position.distance_squared(centre) < reach)
        {
            from += gap;
            land(&self.shots.swap_remove(from));
        }
    }

    pub(super) fn drop_pickup(&mut self, kind: PickupKind, position: Vec2, velocity: Vec2) -> bool {
        let room = self.pickups.len() < MAX_PICKUPS;
        self.pickups.extend(room.then_some(Pickup { kind, position, velocity }));
        room
    }

    fn collect(&mut self, summon: bool, events: &mut Vec<Event>) {
        self.pickups.retain_mut(|pickup| {
            pickup.drift(self.ship.position, summon);
            let (kind, at) = (pickup.kind, pickup.position);
            let reached = at.distance(self.ship.position) < PICKUP_RADIUS;
            if reached {
                events.push(Event::Collected { kind, at, surplus: !self.ship.take(kind) });
            }
            !reached && at.y < FIELD.y + PICKUP_RADIUS
        });
    }

    pub(super) fn check(&self, patterns: &[Pattern]) -> Result<(), Damaged> {
        Damaged::unless(self.ship.is_sound(), "the ship is impossible")?;
        let mut vectors = (self.shots.iter().flat_map(|shot| [shot.position, shot.velocity, Vec2::splat(shot.damage)]))
            .chain(self.pickups.iter().flat_map(|pickup| [pickup.position, pickup.velocity]))
            .chain(self.ship.wingmen.into_iter().flatten())
            .chain([self.ship.velocity, Vec2::splat(self.wall.unwrap_or(0.0))]);
        Damaged::unless(
            vectors.all(|vector| is_within(vector, FIELD.y)) && self.embers.iter().all(|e| e.position.is_finite()),
            "something is far outside the field",
        )?;
        let mut looks = self.hazards.look().iter().chain(self.embers.iter().map(|ember| &ember.look));
        Damaged::unless(looks.all(|&look| usize::from(look) < COLOURS.len()), "a bullet has an unknown colour")?;
        self.hazards.check(patterns, PATTERN_SCALE)
    }
}

/// Whether a point is in the field, or no further than `margin` outside it.
pub(super) fn is_within(point: Vec2, margin: f32) -> bool {
    (point - FIELD / 2.0).abs().cmple(FIELD / 2.0 + margin).all()
}
