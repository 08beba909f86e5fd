use std::assert_matches;

use glam::{Vec2, vec2};
use proptest::prelude::*;
use recess_sim::{Bot, Game, Run, Secret, Seed, Ticks, seconds};

use super::{tuning::*, *};

/// A round, and everything that has happened in it.
struct Scene {
    game: Fishing,
    events: Vec<Event>,
}

impl Scene {
    fn new(count: u8) -> Self {
        Self { game: Fishing::new(Seed(1), &Settings::timed(count)), events: Vec::new() }
    }

    /// A pond with no jellyfish and one fish.
    fn alone_with(kind: Kind) -> Self {
        let mut scene = Self::new(1);
        scene.game.fish = Self::new(5).game.fish.into_iter().filter(|fish| fish.kind == kind).collect();
        scene
    }

    fn hold(&mut self, target: Vec2, grip: bool, ticks: Ticks) {
        for _ in 0..ticks {
            if !self.game.is_over() {
                self.game.tick(Input::new(target, grip), &mut self.events);
            }
        }
    }

    /// Presses on a fish and lets go elsewhere, far faster than the hook can follow.
    fn flick(&mut self, index: usize, to: Vec2) {
        self.hold(self.game.fish[index].position, true, 1);
        self.hold(to, false, 1);
    }

    fn count(&self, wanted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| wanted(event)).count()
    }
}

#[test]
fn a_flick_from_fish_to_bowl_delivers_though_the_pointer_moves_on() {
    let mut scene = Scene::new(1);
    scene.flick(0, BOWL_CENTRE);
    scene.hold(vec2(0.0, 700.0), false, seconds(5));
    assert_eq!(scene.game.outcome(), Some(Outcome::Won));
    assert_eq!(scene.game.score(), Some(scene.game.ticks()));
}

#[test]
fn the_next_fish_can_be_pressed_while_the_last_is_on_its_way() {
    let mut scene = Scene::new(2);
    scene.flick(0, BOWL_CENTRE);
    while scene.game.hook().carried().is_none() {
        scene.hold(BOWL_CENTRE, false, 1);
    }
    scene.flick(1, BOWL_CENTRE);
    scene.hold(HOOK_START, false, seconds(8));
    assert_eq!(scene.game.outcome(), Some(Outcome::Won));
}

#[test]
fn the_drop_zone_is_exactly_the_bowl() {
    for (offset, delivered) in [(BOWL_RADIUS, true), (BOWL_RADIUS + 1.0, false)] {
        let mut scene = Scene::new(1);
        scene.flick(0, BOWL_CENTRE + vec2(offset, 0.0));
        scene.hold(HOOK_START, false, seconds(6));
        assert_eq!(scene.game.fish_left() == 0, delivered);
        assert_eq!(scene.count(|event| matches!(event, Event::Splashed { .. })), usize::from(!delivered));
    }
}

#[test]
fn a_held_sweep_hooks_only_the_fish_that_was_pressed() {
    for press_on_fish in [true, false] {
        let mut scene = Scene::new(50);
        scene.hold(if press_on_fish { scene.game.fish[0].position } else { HOOK_START }, true, 1);
        for index in 0..50 {
            scene.hold(scene.game.fish[index].position, true, 30);
        }
        assert_eq!(scene.count(|event| matches!(event, Event::Hooked { .. })), usize::from(press_on_fish));
    }
}

#[test]
fn time_running_out_ends_the_round_at_once_without_a_score() {
    let mut scene = Scene::new(3);
    scene.hold(HOOK_START, false, Fishing::MAX_TICKS);
    assert_eq!((scene.game.ticks(), scene.game.score()), (time_limit(FishCount::clamped(3)), None));
    assert_eq!(scene.count(|event| matches!(event, Event::Countdown { .. })), 10);
    assert_eq!(scene.events.last(), Some(&Event::Ended(Outcome::OutOfTime)));
}

#[test]
fn an_untimed_round_has_no_limit_and_no_board() {
    let settings = Settings { timed: false, ..Settings::default() };
    let mut scene = Scene { game: Fishing::new(Seed(1), &settings), events: Vec::new() };
    scene.hold(HOOK_START, false, seconds(120));
    assert!(!scene.game.is_over() && Fishing::board(&settings).is_none());
    assert_eq!(Fishing::board(&Settings::timed(10)).map(|board| board.name), Some("fishing-10"));
    assert!(Fishing::board(&Settings::timed(11)).is_none());
}

#[test]
fn a_count_out_of_range_does_not_deserialise() {
    let parse = |count: &str| serde_json::from_str::<FishCount>(count).is_ok();
    assert_eq!(["0", "1", "50", "51"].map(parse), [false, true, true, false]);
}

#[test]
fn a_darter_bolts_from_a_rush_and_is_then_too_tired_to() {
    let mut scene = Scene::alone_with(Kind::Darter);
    scene.flick(0, BOWL_CENTRE);
    while scene.game.fish[0].state != State::Winded {
        scene.hold(BOWL_CENTRE, false, 1);
        assert!(!scene.game.is_over());
    }
    scene.flick(0, BOWL_CENTRE);
    scene.hold(BOWL_CENTRE, false, seconds(5));
    assert_eq!(scene.game.outcome(), Some(Outcome::Won));
    assert_eq!(scene.count(|event| matches!(event, Event::Darted { .. })), 1);
}

#[test]
fn a_darter_lets_a_slow_hook_come_close() {
    let mut scene = Scene::alone_with(Kind::Darter);
    for _ in 0..seconds(4) {
        scene.hold(scene.game.hook().position.move_towards(scene.game.fish[0].position, 6.0), false, 1);
    }
    scene.hold(scene.game.fish[0].position, true, 2);
    assert_matches!(scene.events[..], [Event::Hooked { .. }]);
}

#[test]
fn a_hider_is_safe_only_while_it_is_in_the_weed() {
    let mut scene = Scene::alone_with(Kind::Hider);
    for (state, found) in [(State::Hidden, None), (State::Swimming, Some(0))] {
        while scene.game.fish[0].state != state {
            scene.hold(HOOK_START, false, 1);
            assert!(!scene.game.is_over());
        }
        assert_eq!(scene.game.fish_at(scene.game.fish[0].position), found);
    }
}

#[test]
fn a_jellyfish_knocks_the_fish_off() {
    let mut scene = Scene::new(3);
    scene.hold(scene.game.fish[0].position, true, seconds(1));
    for _ in 0..seconds(3) {
        scene.hold(scene.game.jellyfish()[0].position, true, 1);
    }
    assert_eq!(scene.count(|event| matches!(event, Event::Stung { .. })), 1);
    assert!(scene.game.hook().carried().is_none() && !scene.game.hook().awaits_release());
}

#[test]
fn a_streak_lifts_its_own_kind_faster() {
    let mut scene = Scene::new(2);
    scene.game.fish[1] = scene.game.fish[0].clone();
    let speeds = [0, 1].map(|index| {
        scene.hold(scene.game.fish[index].position, true, 1);
        scene.hold(vec2(400.0, 500.0), true, seconds(2));
        let speed = scene.game.hook_speed();
        scene.hold(BOWL_CENTRE, false, seconds(2));
        speed
    });
    assert_eq!(speeds[1], speeds[0] * (1.0 + STREAK_BOOST));
}

/// A change here is a change of rules: raise `RULES_VERSION` with it.
#[test]
fn a_recorded_win_replays_to_the_same_result() {
    let run = Run::<Fishing>::new(Secret::numbered(1), Settings::timed(20)).play_out(&mut Angler::human(Seed(1)));
    let result = Run::<Fishing>::resume(&run.replay()).unwrap().result();
    assert_eq!((result.score, result.state_hash), (Some(2824), 2601106803688777535));
}

#[test]
#[ignore = "takes seconds; `cargo xtask balance fishing` runs it too"]
fn the_figures_are_in_range() {
    let figures = balance();
    figures.iter().for_each(|figure| println!("{} {:.3}", figure.name, figure.value));
    assert!(figures.iter().all(|figure| figure.is_in_range()));
}

fn check_bounds(game: &Fishing) {
    assert!(game.hook().position.distance(game.hook().previous) <= HOOK_SPEED + 0.01);
    assert!(game.fish().iter().filter(|fish| fish.state == State::Hooked).count() <= 1);
    for fish in game.fish() {
        let (low, high) = pond::water(fish.kind.size());
        match fish.state {
            State::InBowl => assert!(in_bowl(fish.position), "{fish:?}"),
            State::Hooked | State::Falling => assert!(fish.position.is_finite()),
            _ => assert_eq!(fish.position, fish.position.clamp(low, high)),
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn nothing_leaves_its_bounds_under_wild_input(
        seed: u64,
        count in 1..=50_u8,
        moves in prop::collection::vec((-50.0..1000.0_f32, -50.0..1000.0_f32, any::<bool>(), 1..40_u32), 60),
    ) {
        let mut game = Fishing::new(Seed(seed), &Settings { timed: false, ..Settings::timed(count) });
        check_bounds(&game);
        for (x, y, grip, ticks) in moves {
            for _ in 0..ticks {
                game.tick(Input::new(vec2(x, y), grip), &mut Vec::new());
                check_bounds(&game);
            }
        }
    }

    #[test]
    fn an_expert_wins_and_delivered_fish_stay_in_the_bowl(seed: u64, count in 1..=50_u8) {
        let (mut game, mut angler) = (Fishing::new(Seed(seed), &Settings::timed(count)), Angler::expert(Seed(seed)));
        while !game.is_over() {
            let left = game.fish_left();
            game.tick(angler.input(&game), &mut Vec::new());
            check_bounds(&game);
            prop_assert!(game.fish_left() <= left);
        }
        prop_assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
