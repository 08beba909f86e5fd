use std::assert_matches;

use glam::{Vec2, vec2};
use proptest::prelude::*;
use recess_sim::{Bot, TICKS_PER_SECOND};

use super::*;

const FIRE: Input = Input { way: Some(Compass::East), tongue: true };

fn empty_pond() -> FrogPond {
    let mut game = FrogPond::new(Seed(1), &());
    game.prey.clear();
    (game.spawner.next_prey, game.spawner.next_wasp) = (Ticks::MAX, Ticks::MAX);
    game
}

fn place(game: &mut FrogPond, kind: Kind, position: Vec2, velocity: Vec2) {
    let insect =
        Insect { velocity, next_turn: Ticks::MAX, ..Insect::new(game.rng.bits(), kind, position, 0, &mut game.rng) };
    if kind == Kind::Wasp { &mut game.wasps } else { &mut game.prey }.push(insect);
}

fn hold(game: &mut FrogPond, way: Option<Compass>, ticks: Ticks) {
    (0..ticks).for_each(|_| game.tick(Input { way, tongue: false }, &mut Vec::new()));
}

/// Fires east, waits for the tongue, and returns the points won.
fn lick(game: &mut FrogPond) -> u32 {
    let before = game.tally.points;
    game.tick(FIRE, &mut Vec::new());
    while game.frog.tongue.is_some() && !game.is_over() {
        hold(game, None, 1);
    }
    game.tally.points - before
}

fn catch(game: &mut FrogPond, kind: Kind, distance: f32) -> u32 {
    place(game, kind, vec2(distance, 0.0), Vec2::ZERO);
    lick(game)
}

#[test]
fn the_frog_swims_at_one_speed_and_faces_its_way() {
    for way in Compass::ALL {
        let mut game = empty_pond();
        hold(&mut game, Some(way), 20);
        assert!(game.frog.position.abs_diff_eq(way.vector() * FROG_SPEED * 20.0, 0.01));
        assert_eq!(game.frog.facing, way);
    }
}

#[test]
fn releasing_two_keys_unevenly_keeps_the_diagonal() {
    let mut game = empty_pond();
    hold(&mut game, Some(Compass::SouthEast), 10);
    hold(&mut game, Some(Compass::East), 2);
    assert_eq!(game.frog.facing, Compass::SouthEast);
    hold(&mut game, Some(Compass::East), 5);
    assert_eq!(game.frog.facing, Compass::East);
}

#[test]
fn the_frog_is_still_while_the_tongue_is_out_and_moves_after_a_hit_or_a_miss() {
    for distance in [100.0, 400.0] {
        let mut game = empty_pond();
        place(&mut game, Kind::Fly, vec2(distance, 0.0), Vec2::ZERO);
        game.tick(FIRE, &mut Vec::new());
        while game.frog.tongue.is_some() {
            hold(&mut game, Some(Compass::South), 1);
            assert_eq!(game.frog.position, Vec2::ZERO);
        }
        hold(&mut game, Some(Compass::South), 1);
        assert_eq!((game.frog.position.y, game.prey.is_empty()), (FROG_SPEED, distance < TONGUE_RANGE));
    }
}

#[test]
fn a_grazed_insect_is_caught_wherever_it_lies_between_two_steps() {
    for x in 60..160 {
        let mut game = empty_pond();
        place(&mut game, Kind::Fly, vec2(x as f32, FLY.radius + TONGUE_RADIUS - 0.1), Vec2::ZERO);
        assert!(lick(&mut game) > 0, "tunnelled at {x}");
    }
}

#[test]
fn the_tongue_takes_only_the_nearest_insect() {
    let mut game = empty_pond();
    place(&mut game, Kind::Wasp, vec2(104.0, 0.0), Vec2::ZERO);
    assert_eq!(catch(&mut game, Kind::Dragonfly, 100.0), DRAGONFLY.points);
    assert_eq!(game.ending, None);
}

#[test]
fn eating_or_touching_a_wasp_ends_the_game() {
    let mut game = empty_pond();
    catch(&mut game, Kind::Wasp, 100.0);
    assert_matches!(game.ending, Some(Ending::AteWasp { .. }));

    let mut game = empty_pond();
    place(&mut game, Kind::Wasp, vec2(FROG_RADIUS + WASP.radius + 1.0, 0.0), vec2(-WASP.speed, 0.0));
    hold(&mut game, None, 1);
    assert_matches!(game.ending, Some(Ending::Stung { .. }));
}

#[test]
fn catches_build_a_multiplier_that_a_miss_clears_and_waiting_wears_down() {
    let mut game = empty_pond();
    let points: Vec<u32> = (0..16).map(|_| catch(&mut game, Kind::Fly, 80.0)).collect();
    assert_eq!(points, [10, 10, 10, 20, 20, 20, 30, 30, 30, 40, 40, 40, 50, 50, 50, 50]);
    hold(&mut game, None, STREAK_LIFE);
    assert_eq!(game.tally.multiplier(), 4);
    lick(&mut game);
    assert_eq!(game.tally.multiplier(), 1);
}

#[test]
fn a_catch_at_full_reach_pays_double() {
    assert_eq!(catch(&mut empty_pond(), Kind::Fly, MOUTH_OFFSET + TONGUE_RANGE), 2 * FLY.points);
}

#[test]
fn a_frog_that_sits_in_a_corner_is_soon_stung() {
    for seed in 0..20 {
        let mut game = FrogPond::new(Seed(seed), &());
        while !game.is_over() {
            hold(&mut game, Some(Compass::SouthEast), 1);
        }
        assert!(game.now < 45 * TICKS_PER_SECOND, "seed {seed} lasted {} ticks", game.now);
    }
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn a_whole_run_keeps_to_the_rules(seed: u64) {
        let (mut game, mut bot) = (FrogPond::new(Seed(seed), &()), Hunter::skilled(Seed(seed)));
        let mut announced = Vec::new();
        while !game.is_over() {
            let mut events = Vec::new();
            game.tick(bot.input(&game), &mut events);
            for event in events {
                if let Event::WaspAnnounced { at } = event {
                    announced.push((at, game.now));
                }
            }
            prop_assert!(pond::holds(game.frog.position, FROG_RADIUS - 0.01));
            for insect in game.prey.iter().chain(&game.wasps) {
                let traits = insect.kind.traits();
                prop_assert!(pond::holds(insect.position, traits.radius - 0.1));
                prop_assert!((insect.velocity.length() - traits.speed).abs() < 0.001);
                prop_assert!(game.now - insect.turned_at < traits.period.end);
                prop_assert!(insect.kind != Kind::Firefly || game.now >= NIGHT);
            }
            for wasp in game.wasps.iter().filter(|wasp| wasp.born_at == game.now) {
                prop_assert!(wasp.position.distance(game.frog.position) >= ENTRY_CLEARANCE);
                prop_assert!(announced.iter().any(|&(at, when)| at == wasp.position && game.now - when >= TICKS_PER_SECOND));
            }
        }
    }
}
