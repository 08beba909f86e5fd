//! One round: the clock, and what happens where hook, fish, jellyfish and bowl meet.

use glam::Vec2;
use recess_sim::{Board, Game, Rng, Seed, TICKS_PER_SECOND, Ticks, seconds};
use serde::Serialize;

use super::{Fish, Hook, Input, Jellyfish, Kind, Settings, State, Weed, hook::Catch, in_bowl, pond::Pond, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Hooked {
        kind: Kind,
        at: Vec2,
    },
    /// A press found nothing to hook.
    Missed {
        at: Vec2,
    },
    Darted {
        at: Vec2,
    },
    /// A carried fish left the water.
    Surfaced {
        kind: Kind,
        at: Vec2,
    },
    /// A fish was released outside the bowl.
    Dropped {
        kind: Kind,
        at: Vec2,
    },
    /// A jellyfish knocked a fish off the hook.
    Stung {
        at: Vec2,
    },
    Splashed {
        kind: Kind,
        at: Vec2,
    },
    /// `streak` counts this fish and those of its kind delivered just before it.
    Delivered {
        kind: Kind,
        at: Vec2,
        streak: u8,
    },
    /// One of the last seconds began.
    Countdown {
        seconds_left: u32,
    },
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Outcome {
    Won,
    OutOfTime,
}

#[derive(Clone, Debug, Serialize)]
pub struct Fishing {
    settings: Settings,
    rng: Rng,
    ticks: Ticks,
    pond: Pond,
    pub(super) fish: Vec<Fish>,
    hook: Hook,
    streak: Option<(Kind, u8)>,
    outcome: Option<Outcome>,
}

impl Game for Fishing {
    const NAME: &'static str = "fishing";
    const RULES_VERSION: u16 = 1;
    /// Far above any time limit, so that a long untimed round still resumes and replays.
    const MAX_TICKS: Ticks = seconds(20 * 60);

    type Settings = Settings;
    type Input = Input;
    type Event = Event;

    fn new(seed: Seed, &settings: &Settings) -> Self {
        let mut rng = Rng::new(seed);
        let pond = Pond::new(settings.count, &mut rng);
        let kinds = MIX.into_iter().cycle().take(settings.count.get().into());
        let fish = kinds.map(|kind| Fish::new(kind, &pond, &mut rng)).collect();
        Self { settings, rng, ticks: 0, pond, fish, hook: Hook::new(), streak: None, outcome: None }
    }

    fn board(settings: &Settings) -> Option<&'static Board> {
        let index = RANKED_COUNTS.iter().position(|&count| count == settings.count.get())?;
        settings.timed.then_some(&BOARDS[index])
    }

    fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        self.ticks += 1;
        // The press is judged against the fish as the player saw them, before they move.
        self.hook.read(input, |point| fish_at(&self.fish, point));
        self.pond.tick(&mut self.rng);
        for fish in &mut self.fish {
            fish.tick(&self.hook, &self.pond, &mut self.rng, events);
        }
        self.follow_quarry();
        self.hook.advance(input.target(), self.hook_speed());
        self.carry(events);
        self.strike(events);
        self.watch_clock(events);
    }

    fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    fn score(&self) -> Option<u32> {
        (self.outcome == Some(Outcome::Won)).then_some(self.ticks)
    }
}

impl Fishing {
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Every fish, delivered or not. Each keeps its index all round.
    pub fn fish(&self) -> &[Fish] {
        &self.fish
    }

    pub fn jellyfish(&self) -> &[Jellyfish] {
        &self.pond.jellyfish
    }

    pub fn weeds(&self) -> &[Weed] {
        &self.pond.weeds
    }

    pub fn hook(&self) -> &Hook {
        &self.hook
    }

    pub fn ticks(&self) -> Ticks {
        self.ticks
    }

    /// `None` in an untimed round.
    pub fn ticks_left(&self) -> Option<Ticks> {
        self.settings.timed.then(|| time_limit(self.settings.count).saturating_sub(self.ticks))
    }

    pub fn fish_left(&self) -> usize {
        self.fish.iter().filter(|fish| fish.state != State::InBowl).count()
    }

    /// The kind last delivered, and how many of it in a row.
    pub fn streak(&self) -> Option<(Kind, u8)> {
        self.streak
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The index of the fish that a press here would go for.
    pub fn fish_at(&self, point: Vec2) -> Option<usize> {
        fish_at(&self.fish, point).map(usize::from)
    }

    /// The hook's top speed with its present load.
    pub fn hook_speed(&self) -> f32 {
        let Some(index) = self.hook.carried() else { return HOOK_SPEED };
        let kind = self.fish[index].kind;
        let knack = 1.0 + STREAK_BOOST * f32::from(self.streak_of(kind).min(MAX_STREAK));
        let medium = if self.hook.position.y < SURFACE { AIR_BOOST } else { 1.0 };
        (build(kind).lift_speed * knack * medium).min(HOOK_SPEED)
    }

    fn streak_of(&self, kind: Kind) -> u8 {
        self.streak.filter(|&(last, _)| last == kind).map_or(0, |(_, length)| length)
    }

    /// A fish that bolts or hides shakes off the pursuit, and the hook goes on to where it was last seen.
    fn follow_quarry(&mut self) {
        let Some(cast) = &mut self.hook.cast else { return };
        match cast.quarry.map(|index| &self.fish[usize::from(index)]) {
            Some(fish) if fish.can_be_hooked() => cast.at = fish.position,
            _ => cast.quarry = None,
        }
    }

    fn strike(&mut self, events: &mut Vec<Event>) {
        let at = self.hook.position;
        let is_free = self.hook.catch.is_none() && self.hook.stunned == 0;
        let Some(cast) = self.hook.cast.take_if(|cast| is_free && cast.at == at) else { return };
        let Some(index) = cast.quarry.or_else(|| fish_at(&self.fish, at)) else {
            return events.push(Event::Missed { at });
        };
        self.hook.catch = Some(Catch { fish: index, age: 0, release: cast.release });
        let fish = &mut self.fish[usize::from(index)];
        fish.state = State::Hooked;
        let kind = fish.kind;
        events.push(Event::Hooked { kind, at });
        if kind == Kind::Schooler {
            let school = self.fish.iter_mut().filter(|fish| fish.kind == kind && fish.can_be_hooked());
            school.for_each(|fish| fish.scatter_from(at));
        }
    }

    fn carry(&mut self, events: &mut Vec<Event>) {
        let Some(catch) = &mut self.hook.catch else { return };
        catch.age += 1;
        let Catch { fish: index, age, release } = *catch;
        let (fish, at) = (&mut self.fish[usize::from(index)], self.hook.position);
        let kind = fish.kind;
        fish.hang_from(at);
        if self.hook.previous.y >= SURFACE && at.y < SURFACE {
            events.push(Event::Surfaced { kind, at: at.with_y(SURFACE) });
        }
        let touches = |jelly: &Jellyfish| jelly.position.distance(fish.position) < sting_range(kind);
        if age > STING_GRACE && self.pond.jellyfish.iter().any(touches) {
            fish.let_go();
            self.hook.stunned = STUN;
            self.streak = None;
            events.push(Event::Stung { at });
        } else if release.is_some_and(in_bowl) && in_bowl(at) {
            fish.put_in_bowl();
            let streak = self.streak_of(kind) + 1;
            self.streak = Some((kind, streak));
            events.push(Event::Delivered { kind, at, streak });
        } else if release == Some(at) {
            fish.let_go();
            events.push(Event::Dropped { kind, at });
        } else {
            return;
        }
        self.hook.catch = None;
    }

    fn watch_clock(&mut self, events: &mut Vec<Event>) {
        match self.ticks_left() {
            _ if self.fish_left() == 0 => self.outcome = Some(Outcome::Won),
            Some(0) => self.outcome = Some(Outcome::OutOfTime),
            Some(left) if left <= seconds(COUNTDOWN_SECONDS) && left.is_multiple_of(TICKS_PER_SECOND) => {
                events.push(Event::Countdown { seconds_left: left / TICKS_PER_SECOND });
            }
            _ => {}
        }
        events.extend(self.outcome.map(Event::Ended));
    }
}

/// How near a jellyfish's centre a carried fish is stung.
pub(super) fn sting_range(kind: Kind) -> f32 {
    JELLYFISH_RADIUS + kind.size().y / 2.0
}

fn fish_at(fish: &[Fish], point: Vec2) -> Option<u8> {
    (0..)
        .zip(fish)
        .filter(|(_, fish)| fish.can_be_hooked())
        .map(|(index, fish)| (index, fish.remoteness(point)))
        .filter(|&(_, remoteness)| remoteness <= 1.0)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}
