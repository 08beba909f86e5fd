//! Bots that play with a person's limits: they see the pond late, misjudge positions and overlook wasps.

use std::collections::VecDeque;

use glam::{Vec2, vec2};
use recess_sim::{Bot, Rng, Run, Secret, Seed, Ticks, as_seconds, geometry::Compass};

use super::{FrogPond, Input, Insect, Kind, pond, tuning::*};
use crate::balance::{Figure, median};

#[derive(Clone, Copy)]
struct Skill {
    reaction: Ticks,
    /// Ticks between changes of mind.
    deliberation: Ticks,
    /// Standard deviation of where it believes an insect to be.
    aim_error: f32,
    /// How much of a target's motion it allows for.
    lead: f32,
    /// The chance, each half second, of losing track of a given wasp.
    lapse: f32,
    caution: f32,
}

const NOVICE: Skill = Skill { reaction: 21, deliberation: 12, aim_error: 16.0, lead: 0.5, lapse: 0.3, caution: 55.0 };
const SKILLED: Skill = Skill { reaction: 13, deliberation: 5, aim_error: 6.0, lead: 0.95, lapse: 0.04, caution: 85.0 };

pub struct Hunter {
    skill: Skill,
    /// A spot that it never leaves.
    hideout: Option<Vec2>,
    /// What it saw on recent ticks, oldest first. It acts on the oldest.
    sights: VecDeque<Vec<Insect>>,
    overlooked: u64,
    way: Option<Compass>,
    rng: Rng,
}

impl Hunter {
    pub fn novice(seed: Seed) -> Self {
        Self::new(seed, NOVICE, None)
    }

    pub fn skilled(seed: Seed) -> Self {
        Self::new(seed, SKILLED, None)
    }

    /// Skilled, but sits in a corner and waits for food.
    pub fn hiding(seed: Seed) -> Self {
        Self::new(seed, SKILLED, Some(pond::confine(POND_HALF_SIZE, FROG_RADIUS)))
    }

    fn new(seed: Seed, skill: Skill, hideout: Option<Vec2>) -> Self {
        Self { skill, hideout, sights: VecDeque::new(), overlooked: 0, way: None, rng: Rng::stream(seed, 1) }
    }

    fn look(&mut self, game: &FrogPond) {
        let recycled = (self.sights.len() as Ticks > self.skill.reaction).then(|| self.sights.pop_front());
        let mut sight = recycled.flatten().unwrap_or_default();
        sight.clear();
        sight.extend(game.prey.iter().chain(&game.wasps));
        self.sights.push_back(sight);
        if game.now.is_multiple_of(30) {
            self.overlooked = (0..64).fold(0, |mask, bit| mask | u64::from(self.rng.chance(self.skill.lapse)) << bit);
        }
    }

    /// Prey and wasps where the bot believes they are now.
    fn beliefs(&mut self) -> (Vec<Insect>, Vec<Insect>) {
        let Skill { reaction, aim_error, lead, .. } = self.skill;
        let error = vec2(self.rng.scatter(aim_error), self.rng.scatter(aim_error));
        let noticed = |insect: &&Insect| insect.kind != Kind::Wasp || self.overlooked >> (insect.id % 64) & 1 == 0;
        let believe = |seen: &Insect| Insect {
            position: seen.position + seen.velocity * lead * reaction as f32 + error,
            ..*seen
        };
        self.sights[0].iter().filter(noticed).map(believe).partition(|insect| insect.kind != Kind::Wasp)
    }

    /// How far along the tongue's line an insect will be, and how far off it, when the tip gets there.
    fn line_up(&self, frog: Vec2, way: Compass, insect: &Insect) -> Vec2 {
        let flight = insect.position.distance(frog).min(TONGUE_RANGE) / TONGUE_OUT_SPEED;
        let offset = insect.position + insect.velocity * flight * self.skill.lead - frog;
        vec2(offset.dot(way.vector()) - MOUTH_OFFSET, offset.perp_dot(way.vector()).abs())
    }

    fn shot(&self, frog: Vec2, prey: &[Insect], wasps: &[Insect]) -> Option<Compass> {
        let on_line = |way, insects: &[Insect], slack: f32| {
            let lined_up = |at: Vec2| (0.0..TONGUE_RANGE + slack * 0.6).contains(&at.x) && at.y < slack;
            insects.iter().any(|insect| lined_up(self.line_up(frog, way, insect)))
        };
        Compass::ALL.into_iter().find(|&way| on_line(way, prey, 13.0) && !on_line(way, wasps, 45.0))
    }

    fn danger(&self, frog: Vec2, way: Option<Compass>, wasps: &[Insect]) -> f32 {
        let velocity = way.map_or(Vec2::ZERO, |way| way.vector() * FROG_SPEED);
        let at_moment = |ticks: f32| {
            let frog = pond::confine(frog + velocity * ticks, FROG_RADIUS);
            let closeness =
                |wasp: &Insect| (self.skill.caution - frog.distance(wasp.position + wasp.velocity * ticks)).max(0.0);
            wasps.iter().map(closeness).map(|depth| depth * depth).sum::<f32>()
        };
        [4.0, 12.0, 22.0].into_iter().map(at_moment).sum()
    }

    /// How far a place is from lining up a good shot.
    fn effort(&self, frog: Vec2, prey: &[Insect]) -> f32 {
        if let Some(hideout) = self.hideout {
            return frog.distance(hideout);
        }
        let effort = |insect: &Insect| {
            let at = self.line_up(frog, Compass::nearest(insect.position - frog).unwrap_or(Compass::East), insect);
            (at.x - FULL_REACH).max((FULL_REACH - at.x) * 0.2) + at.y - insect.kind.traits().points as f32
        };
        prey.iter().map(effort).reduce(f32::min).unwrap_or(frog.length())
    }
}

impl Bot<FrogPond> for Hunter {
    fn input(&mut self, game: &FrogPond) -> Input {
        self.look(game);
        if game.frog.tongue.is_some() || !game.now.is_multiple_of(self.skill.deliberation) {
            return Input { way: self.way, tongue: false };
        }
        let frog = game.frog.position;
        let (prey, wasps) = self.beliefs();
        if let Some(way) = self.shot(frog, &prey, &wasps).filter(|_| self.danger(frog, None, &wasps) == 0.0) {
            self.way = None;
            return Input { way: Some(way), tongue: true };
        }
        let cost = |way: Option<Compass>| {
            let step = way.map_or(Vec2::ZERO, Compass::vector) * FROG_SPEED * self.skill.deliberation as f32;
            (self.danger(frog, way, &wasps) * 0.2 + self.effort(pond::confine(frog + step, FROG_RADIUS), &prey), way)
        };
        let choices = [None].into_iter().chain(Compass::ALL.map(Some));
        self.way = choices.map(cost).min_by(|a, b| a.0.total_cmp(&b.0)).and_then(|(_, way)| way);
        Input { way: self.way, tongue: false }
    }
}

pub fn balance() -> Vec<Figure> {
    const RUNS: u64 = 200;
    let play = |hunter: fn(Seed) -> Hunter| -> (f64, f64, f64) {
        let run = |number| Run::<FrogPond>::new(Secret::numbered(number), ()).play_out(&mut hunter(Seed(number)));
        let runs: Vec<_> = (0..RUNS).map(run).collect();
        let seconds = || runs.iter().map(|run| f64::from(as_seconds(run.ticks()).round()));
        (
            median(seconds()),
            median(runs.iter().map(|run| f64::from(run.game().tally.points))),
            seconds().fold(0.0, f64::max),
        )
    };
    let (novice_seconds, novice_score, _) = play(Hunter::novice);
    let (skilled_seconds, skilled_score, longest) = play(Hunter::skilled);
    let (hiding_seconds, hiding_score, _) = play(Hunter::hiding);
    vec![
        Figure::new("novice_seconds", novice_seconds, 30.0..=90.0),
        Figure::noted("novice_score", novice_score),
        Figure::new("skilled_seconds", skilled_seconds, 120.0..=300.0),
        Figure::new("skilled_score", skilled_score, 3.0 * novice_score..=f64::INFINITY),
        Figure::new("longest_seconds", longest, 0.0..=f64::from(as_seconds(DAWN)) - 1.0),
        Figure::new("hiding_seconds", hiding_seconds, 0.0..=skilled_seconds),
        Figure::new("hiding_score", hiding_score, 0.0..=skilled_score / 3.0),
    ]
}
