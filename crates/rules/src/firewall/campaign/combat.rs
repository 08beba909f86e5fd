//! The fighting in one tick: moving, hitting, firing and being hit.

use glam::{Vec2, vec2};
use recess_sim::Rng;

use super::{
    Act, Campaign, Enemy, EnemyKind, News,
    script::{Arrival, SCRIPT, pattern_named, route_named},
    tuning::*,
};
use crate::firewall::{
    Event, Input, Ship,
    bulletml::{Host, Scene},
    hazards::{self, Edges},
    tuning::*,
};

/// Decides which bullets are fair.
struct Referee<'a> {
    rng: &'a mut Rng,
    ship: Vec2,
    room: usize,
}

impl Host for Referee<'_> {
    fn rand(&mut self) -> f64 {
        self.rng.unit().into()
    }

    fn admit(&mut self, at: Vec2) -> bool {
        let fair = self.room > 0 && at.distance_squared(self.ship) > POINT_BLANK * POINT_BLANK;
        self.room -= usize::from(fair);
        fair
    }
}

impl Campaign {
    pub(super) fn fly(&mut self, mut input: Input, events: &mut Vec<Event>) {
        // A second press in a panic, or one after the fighting, would only waste a firewall.
        input.firewall &= self.world.wall.is_none() && self.act != Act::Tally;
        let first = events.len();
        self.world.fly(input, self.quarry(), self.act == Act::Tally, events);
        let (mut hit, mut flawed) = (false, false);
        for event in &events[first..] {
            match event {
                Event::Collected { surplus: true, .. } => self.score.points += SURPLUS_POINTS,
                Event::FirewallRaised { cleared, .. } => {
                    self.score.points += cleared * EMBER_POINTS;
                    flawed = true;
                }
                Event::Hurt | Event::WingmanLost { .. } => hit = true,
                _ => {}
            }
        }
        if hit {
            self.score.tally.hits += 1;
            self.score.end_chain(events);
        }
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_fighting()) {
            boss.flawless &= !(hit || flawed);
        }
    }

    /// The nearest foe ahead of the ship.
    fn quarry(&self) -> Option<Vec2> {
        let ship = self.world.ship.position;
        let foes = self.enemies.iter().map(|enemy| enemy.position).chain(self.boss.as_ref().map(|boss| boss.position));
        let ahead = foes.filter(|at| (0.0..ship.y).contains(&at.y));
        ahead.min_by(|a, b| a.distance_squared(ship).total_cmp(&b.distance_squared(ship)))
    }

    pub(super) fn move_foes(&mut self, events: &mut Vec<Event>) {
        let ship = &mut self.world.ship;
        if let Some(boss) = &mut self.boss {
            boss.tick();
            let away = ship.position - boss.position;
            let push = (BOSS_WASH_RADIUS - away.length()).clamp(0.0, BOSS_WASH_SPEED);
            let pushed = Ship::confine(ship.position + away.normalize_or(Vec2::Y) * push);
            ship.velocity += pushed - ship.position;
            ship.position = pushed;
        }
        let ship = ship.position;
        for index in 0..self.enemies.len() {
            let enemy = &mut self.enemies[index];
            if enemy.tick(ship, events) && enemy.kind == EnemyKind::Trojan {
                let hatch = enemy.position;
                self.release_gnats(hatch);
            }
        }
    }

    fn release_gnats(&mut self, position: Vec2) {
        for (route, mirrored) in ["hatch", "hatch-wide"].into_iter().flat_map(|route| [(route, false), (route, true)]) {
            let (kind, route) = (EnemyKind::Gnat, route_named(route).expect("routes.json has it"));
            let pattern = pattern_named(kind.traits().name);
            self.send(&Arrival {
                at: 0,
                kind,
                position,
                route,
                mirrored,
                pattern,
                cargo: None,
                file: 0,
                place_in_file: 0,
            });
        }
    }

    pub(super) fn land_shots(&mut self, events: &mut Vec<Event>) {
        let wall = self.world.wall;
        // The wall and its victim both move, so the test is whether they have changed places.
        let burns = |at: Vec2, step: Vec2| wall.is_some_and(|y| y <= at.y && y + WALL_SPEED > at.y - step.y);
        let mut landed_any = false;
        for enemy in self.enemies.iter_mut().filter(|enemy| enemy.is_on_screen()) {
            let mut report = None;
            self.world.catch_shots(enemy.position, enemy.kind.traits().width * TARGET_SHARE, |shot| {
                let (damage, at) = (enemy.damage_from(shot), shot.position);
                damage.inspect(|&damage| enemy.wound(damage));
                report = Some(damage.map_or(News::ShotBlocked { at }.into(), |_| Event::ShotLanded { at }));
            });
            landed_any |= report.is_some();
            events.extend(report);
            if burns(enemy.position, enemy.velocity) {
                enemy.wound(WALL_DAMAGE);
            }
        }
        if let Some(boss) = self.boss.as_mut().filter(|boss| boss.is_fighting()) {
            let mut report = None;
            self.world.catch_shots(boss.position, boss.width() * BOSS_TARGET_SHARE, |shot| {
                boss.wound(shot.damage);
                report = Some(Event::ShotLanded { at: shot.position });
            });
            events.extend(report);
            if burns(boss.position, boss.velocity) {
                boss.wound(WALL_DAMAGE);
            }
        }
        if landed_any {
            self.score.sustain_chain();
        }
        self.remove_fallen(events);
    }

    fn remove_fallen(&mut self, events: &mut Vec<Event>) {
        let is_destroyed = |enemy: &Enemy| enemy.health <= 0.0 || enemy.fuse == Some(0);
        while let Some(index) = self.enemies.iter().position(is_destroyed) {
            let Enemy { kind, position: at, cargo, file, place_in_file, .. } = self.enemies.remove(index);
            let points = self.score.kill(kind.traits().points, events);
            events.push(News::EnemyDestroyed { kind, at, points }.into());
            if let Some(cargo) = cargo {
                self.world.drop_pickup(cargo, at, vec2((FIELD.x / 2.0 - at.x) / 200.0, -1.5));
            }
            if (kind, place_in_file) == (EnemyKind::Worm, 0) {
                self.doom_worm(file);
            }
        }
        let bursts = self.enemies.iter().filter(|enemy| enemy.has_burst());
        events.extend(bursts.map(|mine| Event::from(News::MineBurst { at: mine.position })));
        self.enemies.retain(|enemy| !enemy.has_left() && !enemy.has_burst());
    }

    fn doom_worm(&mut self, file: u16) {
        let segments = self.enemies.iter_mut().filter(|enemy| enemy.kind == EnemyKind::Worm && enemy.file == file);
        for segment in segments {
            segment.fuse.get_or_insert(WORM_FUSE * u32::from(segment.place_in_file));
        }
    }

    pub(super) fn fire_guns(&mut self, events: &mut Vec<Event>) {
        let (ship, rank) = (self.world.ship.position, self.rank().into());
        let swarm = &mut self.world.hazards;
        let room = if self.world.wall.is_some() { 0 } else { MAX_HAZARDS - swarm.len() };
        let mut referee = Referee { rng: &mut self.rng, ship, room };
        let mut scene = Scene { patterns: &SCRIPT.patterns, target: ship, rank, host: &mut referee };
        let fired_before = swarm.fired();
        let mut outcome = swarm.think(&mut scene);
        for enemy in &mut self.enemies {
            // An attack that was announced may be finished from anywhere.
            if enemy.gun.is_some() && enemy.kind.traits().warning == 0 && !enemy.may_attack(ship) {
                enemy.gun = None;
            }
            if let Some(gun) = &mut enemy.gun {
                outcome = outcome.and(gun.run(enemy.position, swarm, &mut scene));
            }
        }
        if let Some((at, Some(gun))) = self.boss.as_mut().map(|boss| (boss.position, &mut boss.gun)) {
            outcome = outcome.and(gun.run(at, swarm, &mut scene));
        }
        debug_assert_eq!(outcome, Ok(()), "no campaign pattern meets a limit");
        let count = (swarm.fired() - fired_before) as u32;
        events.extend((count > 0).then_some(Event::BulletsFired { count }));
    }

    pub(super) fn meet_ship(&mut self, events: &mut Vec<Event>) {
        let contacts = hazards::advance(&mut self.world.hazards, &self.world.ship, Edges::Remove);
        let ship = &self.world.ship;
        if !ship.can_be_hit() {
            return;
        }
        if contacts.grazed > 0 {
            self.score.graze(contacts.grazed);
            events.push(Event::Grazed { count: contacts.grazed });
        }
        let rammed = self.enemies.iter_mut().find(|enemy| {
            let (traits, gap) = (enemy.kind.traits(), enemy.position.distance(ship.position));
            !traits.ground && enemy.kind != EnemyKind::Cookie && gap < traits.width * BODY_SHARE + HIT_RADIUS
        });
        if rammed.map(|enemy| enemy.wound(RAM_DAMAGE)).is_some() || contacts.touching > 0 {
            self.world.strike(events);
        }
    }
}
