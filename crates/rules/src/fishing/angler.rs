//! A bot with a person's limits: it takes time to react, its hand has a speed, and its aim is off.

use glam::{Vec2, vec2};
use recess_sim::{Bot, Rng, Seed, Ticks, geometry::sweep};

use super::{Fish, Fishing, Input, Kind, State, in_bowl, round::sting_range, tuning::*};

#[derive(Clone, Copy)]
struct Skill {
    reaction: Ticks,
    /// The standard deviation of its aim.
    error: f32,
    /// The share of the way to its mark that the pointer covers in a tick.
    briskness: f32,
    /// The chance that it minds the jellyfish on a trip.
    care: f32,
}

/// How the next fish is chosen.
#[derive(Clone, Copy)]
pub(super) enum Order {
    /// Heavy fish while they are shallow, hiders while they are out, and otherwise one kind at a time.
    Planned,
    Nearest,
    Random,
}

#[derive(Clone, Copy)]
enum Step {
    Choosing,
    Aiming(usize),
    Carrying { careful: bool, via: Vec2 },
}

pub struct Angler {
    skill: Skill,
    order: Order,
    rng: Rng,
    step: Step,
    /// Ticks until it next makes a decision.
    delay: Ticks,
    pointer: Vec2,
    slip: Vec2,
}

impl Angler {
    /// Practised: reacts in 0.15 s and plans the order.
    pub fn expert(seed: Seed) -> Self {
        Self::new(seed, Skill { reaction: 9, error: 9.0, briskness: 0.2, care: 1.0 }, Order::Planned)
    }

    /// Ordinary: reacts in 0.3 s and takes the nearest fish.
    pub fn human(seed: Seed) -> Self {
        Self::new(seed, Skill { reaction: 18, error: 17.0, briskness: 0.12, care: 0.85 }, Order::Nearest)
    }

    /// Hesitant: reacts in 0.55 s and takes any fish.
    pub fn slow(seed: Seed) -> Self {
        Self::new(seed, Skill { reaction: 33, error: 21.0, briskness: 0.07, care: 0.6 }, Order::Random)
    }

    pub(super) fn with_order(self, order: Order) -> Self {
        Self { order, ..self }
    }

    fn new(seed: Seed, skill: Skill, order: Order) -> Self {
        let rng = Rng::stream(seed, 1);
        Self { skill, order, rng, step: Step::Choosing, delay: skill.reaction, pointer: HOOK_START, slip: Vec2::ZERO }
    }

    /// Moves the pointer, and says whether the bot believes that it is on the mark.
    fn reach_for(&mut self, mark: Vec2) -> bool {
        let gap = mark + self.slip - self.pointer;
        self.pointer += (gap * self.skill.briskness + gap.normalize_or_zero() * 2.0).clamp_length_max(gap.length());
        gap.length() < 12.0
    }

    fn begin(&mut self, step: Step, delay: Ticks) {
        self.slip = vec2(self.rng.scatter(self.skill.error), self.rng.scatter(self.skill.error));
        (self.step, self.delay) = (step, delay);
    }

    fn choose(&mut self, game: &Fishing) -> Option<usize> {
        let mut cost = |fish: &Fish| {
            let distance = fish.position.distance(BOWL_CENTRE);
            let on_streak = game.streak().is_some_and(|(kind, _)| kind == fish.kind);
            match (self.order, fish.kind) {
                (Order::Random, _) => self.rng.unit(),
                (Order::Nearest, _) => distance,
                (Order::Planned, Kind::Heavy) => distance - 2000.0,
                (Order::Planned, _) if on_streak => distance - 600.0,
                (Order::Planned, Kind::Hider) if fish.state == State::Swimming => distance - 250.0,
                (Order::Planned, _) => distance,
            }
        };
        let open = game.fish().iter().enumerate().filter(|(_, fish)| fish.can_be_hooked());
        open.map(|(index, fish)| (index, cost(fish))).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn aim(&mut self, fish: &Fish) {
        // The eye trails a moving fish.
        let seen = fish.position - (fish.position - fish.previous) * (self.skill.reaction / 3) as f32;
        if !fish.can_be_hooked() {
            self.begin(Step::Choosing, self.skill.reaction);
        } else if self.reach_for(seen) {
            let careful = self.rng.chance(self.skill.care);
            self.begin(Step::Carrying { careful, via: self.pointer }, self.skill.reaction);
        }
    }

    fn carry(&mut self, game: &Fishing, careful: bool, mut via: Vec2) {
        let hook = game.hook();
        if !hook.awaits_release() {
            return self.begin(Step::Choosing, self.skill.reaction);
        }
        if let Some(index) = hook.carried().filter(|_| self.delay == 0) {
            via = if careful { way_out(game, game.fish()[index].kind) } else { BOWL_CENTRE };
            (self.step, self.delay) = (Step::Carrying { careful, via }, self.skill.reaction);
        }
        self.reach_for(via);
        if in_bowl(self.pointer) && hook.position.distance(BOWL_CENTRE) < 2.0 * BOWL_RADIUS {
            self.begin(Step::Choosing, self.skill.reaction);
        }
    }
}

impl Bot<Fishing> for Angler {
    fn input(&mut self, game: &Fishing) -> Input {
        self.delay = self.delay.saturating_sub(1);
        match self.step {
            Step::Choosing if self.delay > 0 => {}
            Step::Choosing => {
                if let Some(index) = self.choose(game) {
                    self.begin(Step::Aiming(index), 0);
                }
            }
            Step::Aiming(index) => self.aim(&game.fish()[index]),
            Step::Carrying { careful, via } => self.carry(game, careful, via),
        }
        Input::new(self.pointer, matches!(self.step, Step::Carrying { .. }))
    }
}

/// The point to pull toward: the heading nearest the bowl's that no jellyfish is about to cross.
fn way_out(game: &Fishing, kind: Kind) -> Vec2 {
    const LOOK_AHEAD: f32 = 170.0;
    let from = game.hook().position;
    let ticks = LOOK_AHEAD / game.hook_speed();
    let is_clear = |step: Vec2| {
        game.jellyfish().iter().all(|jelly| {
            let (gap, drift) = (from - jelly.position, (jelly.position - jelly.previous) * ticks);
            let berth = (sting_range(kind) + 28.0).min(gap.length() - 1.0);
            sweep(gap, gap + step - drift, berth).is_none()
        })
    };
    let straight = (BOWL_CENTRE - from).normalize_or_zero() * LOOK_AHEAD;
    if from.y < SURFACE || is_clear(straight) {
        return BOWL_CENTRE;
    }
    [-0.4, 0.4, -0.8, 0.8, -1.2, 1.2, -1.8, 1.8]
        .into_iter()
        .map(|turn| Vec2::from_angle(turn).rotate(straight))
        .find(|&step| is_clear(step) && (0.0..FIELD.x).contains(&(from + step).x))
        .map_or(BOWL_CENTRE, |step| from + step)
}
