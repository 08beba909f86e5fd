//! The five kinds of fish, and how each swims.

use glam::{Vec2, vec2};
use recess_sim::{Rng, Ticks};
use serde::Serialize;

use super::{
    Event, Hook,
    pond::{Pond, anywhere, water},
    tuning::*,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    Calm,
    Darter,
    Schooler,
    Hider,
    Heavy,
}

impl Kind {
    pub const ALL: [Self; 5] = [Self::Calm, Self::Darter, Self::Schooler, Self::Hider, Self::Heavy];

    pub const fn size(self) -> Vec2 {
        build(self).size
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum State {
    Swimming,
    /// A darter in flight, which cannot be hooked.
    Darting,
    /// A darter too tired to bolt again.
    Winded,
    /// A hider on its way to the weed.
    Retreating,
    /// A hider in the weed, which cannot be hooked.
    Hidden,
    Hooked,
    Falling,
    InBowl,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fish {
    pub kind: Kind,
    pub state: State,
    pub position: Vec2,
    pub previous: Vec2,
    /// From -1, facing left, to 1, facing right. It passes through 0 in a turn.
    pub facing: f32,
    velocity: Vec2,
    /// Where it is heading; for a schooler in the pond, its place in the school.
    goal: Vec2,
    /// Ticks left in a state that ends by itself.
    timer: Ticks,
}

impl Fish {
    pub(super) fn new(kind: Kind, pond: &Pond, rng: &mut Rng) -> Self {
        let mut goal = anywhere(water(kind.size()), rng);
        let position = match kind {
            Kind::Calm | Kind::Darter => anywhere(water(kind.size()), rng),
            Kind::Schooler => {
                goal = anywhere((-SCHOOL_SPREAD, SCHOOL_SPREAD), rng);
                pond.school + goal
            }
            Kind::Hider => {
                goal = outing(pond.nearest_weed(goal).heart(), rng);
                outing(pond.nearest_weed(goal).heart(), rng)
            }
            Kind::Heavy => {
                vec2(FIELD.x * rng.between(0.2, 0.8), SURFACE + rng.between(HEAVY_START_DEPTH.0, HEAVY_START_DEPTH.1))
            }
        };
        let (facing, timer) = (*rng.pick(&[-1.0, 1.0]), rng.int(HIDER_OUT.0..HIDER_OUT.1));
        Self { kind, state: State::Swimming, position, previous: position, facing, velocity: Vec2::ZERO, goal, timer }
    }

    pub fn can_be_hooked(&self) -> bool {
        matches!(self.state, State::Swimming | State::Winded | State::Retreating)
    }

    /// How far a press is from this fish: 0 at its centre, 1 at the edge of the hook's reach.
    pub(super) fn remoteness(&self, point: Vec2) -> f32 {
        ((point - self.position) / (self.kind.size() / 2.0 + REACH)).length()
    }

    pub(super) fn tick(&mut self, hook: &Hook, pond: &Pond, rng: &mut Rng, events: &mut Vec<Event>) {
        self.previous = self.position;
        self.timer = self.timer.saturating_sub(1);
        match self.state {
            State::Hooked => return,
            State::Falling => self.fall(events),
            State::InBowl => self.circle_bowl(rng),
            _ => {
                match self.kind {
                    Kind::Calm => self.roam(1.0, rng),
                    Kind::Darter => self.watch_hook(hook, rng, events),
                    Kind::Schooler => self.steer(pond.school + self.goal, 1.0),
                    Kind::Hider => self.haunt_weed(pond, rng),
                    Kind::Heavy => self.sink(rng),
                }
                let (low, high) = water(self.kind.size());
                self.position = (self.position + self.velocity).clamp(low, high);
            }
        }
        let way = if self.velocity.x.abs() > 0.1 { self.velocity.x } else { self.facing };
        self.facing = (self.facing + 0.15_f32.copysign(way)).clamp(-1.0, 1.0);
    }

    pub(super) fn hang_from(&mut self, hook: Vec2) {
        let (low, high) = water(self.kind.size());
        self.state = State::Hooked;
        self.position = hook.clamp(low.with_y(0.0), high);
    }

    pub(super) fn let_go(&mut self) {
        self.velocity = Vec2::ZERO;
        self.state = State::Falling;
    }

    pub(super) fn put_in_bowl(&mut self) {
        self.velocity = Vec2::ZERO;
        self.state = State::InBowl;
        self.goal = BOWL_CENTRE;
    }

    pub(super) fn scatter_from(&mut self, point: Vec2) {
        self.velocity = (self.position - point).normalize_or(Vec2::Y) * SCATTER_SPEED;
    }

    fn steer(&mut self, towards: Vec2, effort: f32) {
        let wanted = ((towards - self.position) * 0.05).clamp_length_max(build(self.kind).swim_speed * effort);
        self.velocity += (wanted - self.velocity) * AGILITY;
    }

    fn has_arrived(&self) -> bool {
        self.position.distance(self.goal) < 15.0
    }

    fn roam(&mut self, effort: f32, rng: &mut Rng) {
        if self.has_arrived() {
            self.goal = anywhere(water(self.kind.size()), rng);
        }
        self.steer(self.goal, effort);
    }

    fn watch_hook(&mut self, hook: &Hook, rng: &mut Rng, events: &mut Vec<Event>) {
        match self.state {
            State::Darting if self.timer == 0 => {
                (self.state, self.timer) = (State::Winded, WINDED);
                self.velocity *= 0.2;
            }
            State::Darting => {}
            State::Winded if self.timer == 0 => self.state = State::Swimming,
            State::Winded => self.roam(0.3, rng),
            _ if hook.is_startling() && hook.position.distance(self.position) < DART_RANGE => {
                self.velocity = self.escape_from(hook.position, rng) * DART_SPEED;
                (self.state, self.timer) = (State::Darting, DART);
                events.push(Event::Darted { at: self.position });
            }
            _ => self.roam(1.0, rng),
        }
    }

    /// Mostly sideways, and back past the hook when cornered.
    fn escape_from(&self, hook: Vec2, rng: &mut Rng) -> Vec2 {
        let away = 1.0_f32.copysign(self.position.x - hook.x);
        let has_room = (0.0..FIELD.x).contains(&(self.position.x + away * DART_SPEED * DART as f32));
        vec2(if has_room { away } else { -away }, rng.between(-0.2, 0.6)).normalize()
    }

    fn haunt_weed(&mut self, pond: &Pond, rng: &mut Rng) {
        let home = pond.nearest_weed(self.position).heart();
        match self.state {
            State::Swimming if self.timer == 0 => {
                (self.state, self.goal) = (State::Retreating, home + rng.direction() * 12.0);
            }
            State::Swimming if self.has_arrived() => self.goal = outing(home, rng),
            State::Retreating if self.has_arrived() => {
                (self.state, self.timer) = (State::Hidden, rng.int(HIDER_IN.0..HIDER_IN.1));
            }
            State::Hidden if self.timer == 0 => {
                (self.state, self.timer) = (State::Swimming, rng.int(HIDER_OUT.0..HIDER_OUT.1));
                self.goal = outing(home, rng);
            }
            _ => {}
        }
        self.steer(self.goal, 1.0);
    }

    fn sink(&mut self, rng: &mut Rng) {
        self.goal.y = self.position.y;
        self.roam(1.0, rng);
        self.velocity.y = HEAVY_SINK;
    }

    fn fall(&mut self, events: &mut Vec<Event>) {
        let (low, high) = water(self.kind.size());
        self.velocity.y += GRAVITY;
        self.position = (self.position + self.velocity).min(high);
        if self.previous.y < SURFACE && self.position.y >= SURFACE {
            events.push(Event::Splashed { kind: self.kind, at: self.position.with_y(SURFACE) });
        }
        if self.position.y >= low.y {
            self.velocity *= 0.4;
            self.state = State::Swimming;
        }
    }

    fn circle_bowl(&mut self, rng: &mut Rng) {
        let room = BOWL_RADIUS - (self.kind.size() * BOWL_SCALE).length() / 2.0;
        if self.has_arrived() {
            // Low in the bowl, under its waterline.
            self.goal = BOWL_CENTRE + vec2(0.0, 0.25 * room) + rng.direction() * vec2(0.9, 0.6) * room;
        }
        self.steer(self.goal, 0.5);
        let offset = self.position + self.velocity - BOWL_CENTRE;
        // One delivered at the rim is drawn in over a few ticks.
        self.position = BOWL_CENTRE + offset.clamp_length_max(room.max(offset.length() - 4.0));
    }
}

/// A spot in open water above a clump of weed.
fn outing(home: Vec2, rng: &mut Rng) -> Vec2 {
    let (low, high) = water(Kind::Hider.size());
    (home + vec2(rng.between(-130.0, 130.0), rng.between(-200.0, -120.0))).clamp(low, high)
}
