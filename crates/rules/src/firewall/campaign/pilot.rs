//! Computer pilots. They see what a player sees, positions and velocities, and know nothing of scripts.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use recess_sim::{Bot, Rng, Seed, Ticks, geometry::Compass};

use super::{Campaign, EnemyKind, tuning::*};
use crate::firewall::{Input, Ship, Steer, Weapon, tuning::*};

/// Ticks that a pilot thinks ahead.
const HORIZON: f32 = 34.0;
/// How long a move is imagined to last before the ship stops.
const MOVES: [(bool, f32); 4] = [(true, 4.0), (true, 12.0), (false, 9.0), (false, 24.0)];
const HOME_Y: f32 = 640.0;
const SIGHT: f32 = 260.0;
/// A plan that is this dangerous is a hit.
const DOOMED: f32 = 600.0;

#[derive(Clone, Copy)]
struct Skill {
    /// Ticks between decisions, and how many decisions old the picture is that each is made on.
    deliberation: Ticks,
    lag: usize,
    /// Standard deviations: of where a bullet seems to be, and of its velocity as a share of it.
    position_error: f32,
    velocity_error: f32,
    /// How many threats it can keep in mind.
    attention: usize,
    /// The chance that a decision is missed, and the last one stands.
    lapse: f32,
    /// The gap that it likes to keep.
    caution: f32,
    /// The chance of raising a firewall in time after a hit.
    reflex: f32,
}

const HUMAN: Skill = Skill {
    deliberation: 6,
    lag: 2,
    position_error: 5.0,
    velocity_error: 0.1,
    attention: 12,
    lapse: 0.15,
    caution: 22.0,
    reflex: 0.25,
};
const PERFECT: Skill = Skill {
    deliberation: 1,
    lag: 0,
    position_error: 0.0,
    velocity_error: 0.0,
    attention: 48,
    lapse: 0.0,
    caution: 12.0,
    reflex: 0.0,
};

#[derive(Clone, Copy)]
struct Threat {
    position: Vec2,
    velocity: Vec2,
    radius: f32,
}

pub struct Pilot {
    skill: Skill,
    /// `None` to choose as it goes.
    weapon: Option<Weapon>,
    /// What it saw at its last few decisions, oldest first.
    pictures: VecDeque<Vec<Threat>>,
    /// Where it believes the worst threats are now, measured from the ship, and how near each will come.
    beliefs: Vec<(f32, Threat)>,
    held: Input,
    rng: Rng,
}

impl Bot<Campaign> for Pilot {
    fn input(&mut self, game: &Campaign) -> Input {
        let ship = &game.world.ship;
        let mut input = Input { fire: true, give_up: game.continue_offer.is_some(), ..self.held };
        if game.now.is_multiple_of(self.skill.deliberation) {
            self.look(game);
            let (choice, danger) = self.choose(ship, goal(game));
            if !self.rng.chance(self.skill.lapse) {
                self.held = choice;
            }
            input = Input { steer: self.held.steer, focus: self.held.focus, ..input };
            input.switch_weapon = ship.weapon != self.weapon.unwrap_or_else(|| weapon_for(game));
            input.firewall = self.skill.reflex > 0.0 && danger > DOOMED && ship.can_be_hit() && self.rng.chance(0.5);
        }
        input.firewall |= ship.last_chance == Some(1) && self.rng.chance(self.skill.reflex);
        input.firewall &= ship.firewalls > 0;
        input
    }
}

impl Pilot {
    /// Sees the field a quarter of a second late, misjudges it a little, and follows only so many bullets.
    pub fn human(seed: Seed) -> Self {
        Self::new(HUMAN, seed)
    }

    /// Reacts at once and exactly. Never raises a firewall.
    pub fn perfect(seed: Seed) -> Self {
        Self::new(PERFECT, seed)
    }

    pub fn only_with(self, weapon: Weapon) -> Self {
        Self { weapon: Some(weapon), ..self }
    }

    fn new(skill: Skill, seed: Seed) -> Self {
        let pictures = vec![Vec::new(); skill.lag + 1].into();
        Self { skill, weapon: None, pictures, beliefs: Vec::new(), held: Input::default(), rng: Rng::stream(seed, 1) }
    }

    fn look(&mut self, game: &Campaign) {
        let ship = game.world.ship.position;
        let mut picture = self.pictures.pop_front().unwrap_or_default();
        picture.clear();
        picture.extend(threats(game).filter(|threat| threat.position.distance_squared(ship) < SIGHT * SIGHT));
        self.pictures.push_back(picture);

        let Skill { deliberation, lag, position_error, velocity_error, attention, .. } = self.skill;
        let stale = (deliberation * lag as Ticks) as f32;
        self.beliefs.clear();
        for seen in &self.pictures[0] {
            let mut error =
                |size: f32| if size > 0.0 { vec2(self.rng.scatter(size), self.rng.scatter(size)) } else { Vec2::ZERO };
            let velocity = seen.velocity + error(velocity_error * seen.velocity.length());
            let position = seen.position + velocity * stale + error(position_error) - ship;
            let (gap, when) = closest(position, velocity, HORIZON);
            self.beliefs.push((gap - seen.radius + when, Threat { position, velocity, ..*seen }));
        }
        self.beliefs.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.beliefs.truncate(attention);
    }

    /// The best move, and its danger.
    fn choose(&self, ship: &Ship, goal: Vec2) -> (Input, f32) {
        let moves = Compass::ALL.into_iter().flat_map(|way| MOVES.map(|(focus, ticks)| (Some(way), focus, ticks)));
        let mut best = (f32::INFINITY, Input::default(), 0.0);
        for (way, focus, ticks) in [(None, false, 1.0)].into_iter().chain(moves) {
            // A move that is shorter than the wait for the next decision is made at less than full tilt.
            let (tilt, ticks) =
                ((ticks / self.skill.deliberation as f32).min(1.0), ticks.max(self.skill.deliberation as f32));
            let steer = Steer::stick(way.map_or(Vec2::ZERO, Compass::vector) * tilt);
            let free = ship.position + steer.vector() * ship.top_speed(focus) * ticks;
            let end = Ship::confine(free);
            let miss = (end - goal).abs();
            let cornered = (50.0 - end.min(FIELD - end).min_element()).max(0.0);
            let effort = 0.06 * miss.x + 0.03 * miss.y + 0.25 * cornered + 2.0 * free.distance(end) + 0.02 * ticks;
            if effort < best.0 {
                let danger = self.danger((end - ship.position) / ticks, ticks, ship.shield as f32);
                if effort + danger < best.0 {
                    best = (effort + danger, Input { steer, focus, ..Input::default() }, danger);
                }
            }
        }
        (best.1, best.2)
    }

    /// Of moving with this velocity for some ticks and then holding still.
    fn danger(&self, velocity: Vec2, ticks: f32, shield: f32) -> f32 {
        let cost = |(gap, when): (f32, f32), start: f32, radius: f32| {
            let (clearance, when) = (gap - radius - HIT_RADIUS, start + when);
            let unease = (1.0 - clearance / self.skill.caution).max(0.0);
            let harm = 30.0 * unease * unease + if clearance < 1.0 { 1000.0 } else { 0.0 };
            if when + HORIZON < shield { 0.0 } else { harm * 10.0 / (10.0 + when) }
        };
        let each = |(_, threat): &(f32, Threat)| {
            let relative = threat.velocity - velocity;
            let moving = closest(threat.position + relative, relative, ticks - 1.0);
            let resting = closest(threat.position + relative * ticks, threat.velocity, HORIZON - ticks);
            cost(moving, 1.0, threat.radius).max(cost(resting, ticks, threat.radius))
        };
        self.beliefs.iter().map(each).sum()
    }
}

/// How near a moving point comes to the origin within some ticks, and when.
fn closest(position: Vec2, velocity: Vec2, ticks: f32) -> (f32, f32) {
    let when = (-position.dot(velocity) / (velocity.length_squared() + 1e-6)).clamp(0.0, ticks);
    ((position + velocity * when).length(), when)
}

fn threats(game: &Campaign) -> impl Iterator<Item = Threat> {
    let (hazards, ship) = (&game.world.hazards, game.world.ship.position);
    let bullet =
        |index| Threat { position: hazards.position(index), velocity: hazards.velocity(index), radius: BULLET_RADIUS };
    let flying = game.enemies.iter().filter(|enemy| !enemy.kind.traits().ground && enemy.kind != EnemyKind::Cookie);
    let bodies = flying.map(|enemy| Threat {
        position: enemy.position,
        velocity: enemy.velocity,
        radius: enemy.kind.traits().width * BODY_SHARE,
    });
    // A warning line counts as something that stands on it, beside the ship.
    let lines = game.enemies.iter().filter_map(move |enemy| {
        let line = enemy.telegraph().filter(|telegraph| telegraph.locked)?.line?;
        let position = enemy.position + line * (ship - enemy.position).dot(line);
        Some(Threat { position: position - line * 4.0 * HORIZON, velocity: line * 4.0, radius: 16.0 })
    });
    (0..hazards.len()).map(bullet).chain(bodies).chain(lines)
}

/// Where the ship would be if nothing were shooting at it.
fn goal(game: &Campaign) -> Vec2 {
    let ship = game.world.ship.position;
    if let Some(pickup) = game.world.pickups.iter().find(|pickup| pickup.position.y > FIELD.y * 0.5) {
        return pickup.position + Vec2::Y * PICKUP_RADIUS;
    }
    let targets = game.enemies.iter().filter(|enemy| enemy.is_on_screen() && enemy.position.y < ship.y - POINT_BLANK);
    let aims = targets.map(|enemy| {
        let x = enemy.position.x + enemy.velocity.x * (ship.y - enemy.position.y) / SHOT_SPEED;
        let worth = if enemy.cargo.is_some() { 400.0 } else { enemy.kind.traits().health.min(120.0) };
        ((x - ship.x).abs() - worth, x)
    });
    let best = aims.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, x)| x);
    vec2(game.boss.as_ref().map(|boss| boss.position.x).or(best).unwrap_or(FIELD.x / 2.0), HOME_Y)
}

fn weapon_for(game: &Campaign) -> Weapon {
    let armoured = game.enemies.iter().any(|enemy| enemy.kind.traits().health >= EnemyKind::Server.traits().health);
    if game.boss.is_some() || armoured { Weapon::Straight } else { Weapon::Spread }
}
