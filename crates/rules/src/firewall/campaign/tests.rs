use std::assert_matches;

use std::collections::BTreeSet;

use glam::{Vec2, vec2};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use recess_sim::{Ranking, Replay, Run, Secret, replay::MAX_REPLAY_BYTES, seconds};

use super::{
    balance::play,
    script::{Arrival, PATTERNS, Timetable, pattern_named, route_named},
    *,
};
use crate::firewall::{PickupKind, Plane, Steer, Weapon, world::is_within};

const FIRE: Input = Input { fire: true, ..Input::NONE };

/// A campaign that a test arranges by hand, with all its news so far.
struct Field {
    game: Campaign,
    news: Vec<News>,
}

impl Field {
    fn at(stage: Stage, part: Part) -> Self {
        let settings = Settings { practice: Some(Checkpoint { stage, part }), ..Settings::default() };
        Self { game: Campaign::new(Seed(1), &settings), news: Vec::new() }
    }

    /// Only these enemies, standing in a row from here, with no waves to come.
    fn with(kind: EnemyKind, count: u16, from: Vec2) -> Self {
        let mut field = Self::at(Stage::Motherboard, Part::Start);
        field.game.next_arrival = u32::MAX;
        let (route, pattern) = (route_named("parked").unwrap(), pattern_named(kind.traits().name));
        for place_in_file in 0..count {
            let position = from + Vec2::X * 50.0 * f32::from(place_in_file);
            let cargo = (kind == EnemyKind::Cookie).then_some(PickupKind::Wingman);
            field.game.send(&Arrival {
                at: 0,
                kind,
                position,
                route,
                mirrored: false,
                pattern,
                cargo,
                file: 0,
                place_in_file,
            });
        }
        field
    }

    fn hold(&mut self, input: Input, ticks: Ticks) {
        let mut events = Vec::new();
        (0..ticks).for_each(|_| self.game.tick(input, &mut events));
        self.news.extend(
            events.into_iter().filter_map(|event| if let Event::Campaign(news) = event { Some(news) } else { None }),
        );
    }

    fn fired(&self) -> u64 {
        self.game.world.hazards.fired()
    }
}

const AHEAD: Vec2 = vec2(SHIP_START.x, 300.0);

fn fights(stage: Stage) -> [&'static Fight; 2] {
    [&stage.script().mid_boss, &stage.script().boss]
}

fn timetables(stage: Stage) -> [&'static Timetable; 2] {
    [&stage.script().opening, &stage.script().closing]
}

#[test]
fn the_stages_use_every_enemy_and_every_pattern_file() {
    let arrivals = || Stage::ALL.into_iter().flat_map(timetables).flat_map(|timetable| &timetable.0);
    assert_eq!(arrivals().map(|arrival| arrival.kind).collect::<BTreeSet<_>>(), EnemyKind::ALL.into());
    assert!(arrivals().all(|arrival| arrival.cargo.is_some() == (arrival.kind == EnemyKind::Cookie)));
    let phases = || Stage::ALL.into_iter().flat_map(fights).flat_map(|fight| &fight.phases);
    let used: BTreeSet<_> =
        arrivals().filter_map(|arrival| arrival.pattern).chain(phases().map(|p| p.pattern)).collect();
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/campaign/patterns")).unwrap();
    assert_eq!([used.len(), files.count()], [PATTERNS.len(); 2]);
    assert!(phases().all(|phase| phase.program().name() == phase.name));
    assert!(Stage::ALL.iter().all(|stage| stage.script().boss.phases.len() >= 3));
    assert!(EnemyKind::ALL.iter().all(|kind| format!("{kind:?}").to_lowercase() == kind.traits().name));
}

#[test]
fn the_longest_possible_run_is_legal_and_fits_in_a_replay() {
    let waves = |timetable: &Timetable| timetable.0.last().unwrap().at + STRAGGLERS;
    let fight = |fight: &Fight| {
        BOSS_ENTRY + BOSS_EXIT + 2 + fight.phases.iter().map(|phase| phase.time_limit + BOSS_REGROUP + 2).sum::<Ticks>()
    };
    let stage =
        |stage| timetables(stage).map(waves).iter().chain(&fights(stage).map(fight)).sum::<Ticks>() + WARNING + TALLY;
    let longest = Stage::ALL.map(stage).iter().sum::<Ticks>() + Ticks::from(CONTINUES) * CONTINUE_OFFER;
    assert!(longest <= MAX_TICKS, "{longest}");

    let mut run = Run::<Campaign>::new(Secret::numbered(1), Settings::default());
    let empty = run.replay().to_bytes().len();
    (0..100).for_each(|tick| run.tick(Input::from((-tick - 1, i8::MIN, u8::MAX)), &mut Vec::new()));
    let each = (run.replay().inputs.len() - 1) / 100;
    assert!(empty + 100 + each * MAX_TICKS as usize <= MAX_REPLAY_BYTES, "{each} bytes a tick");
}

#[test]
fn a_ship_that_only_hides_sees_every_phase_time_out_and_every_enemy_come_and_go() {
    let mut game = Campaign::new(Seed(1), &Settings { difficulty: Difficulty::Hard, ..Settings::default() });
    let (mut events, mut seen) = (Vec::new(), BTreeSet::new());
    while !game.is_over() {
        game.world.ship.shield = 9;
        game.tick(Input::NONE, &mut events);
        seen.extend(game.enemies.iter().filter(|enemy| enemy.is_on_screen()).map(|enemy| enemy.id));
        assert!(game.enemies.iter().all(|enemy| enemy.age < seconds(15)), "{:?}", game.enemies);
        assert!(game.world.hazards.len() < MAX_HAZARDS / 2);
    }
    assert_eq!((game.outcome, seen.len() as u32), (Some(Outcome::Won), game.next_id));
    let news = || events.iter().filter_map(|event| if let Event::Campaign(news) = event { Some(*news) } else { None });
    let mut phases = news().filter(|news| matches!(news, News::PhaseEnded { .. }));
    assert!(phases.all(|news| matches!(news, News::PhaseEnded { result: PhaseResult::TimedOut, points: 0, .. })));
    assert!(news().filter(|news| matches!(news, News::Reached(_))).eq(Checkpoint::all().map(News::Reached)));
}

#[test]
fn nothing_fires_from_behind_or_at_point_blank() {
    for (ship, fires) in [(SHIP_START, true), (AHEAD + Vec2::Y * 90.0, false), (AHEAD - Vec2::Y * 200.0, false)] {
        let mut field = Field::with(EnemyKind::Moth, 1, AHEAD);
        field.game.world.ship.position = ship;
        field.hold(Input::NONE, 200);
        assert_eq!(field.fired() > 0, fires, "{ship}");
    }
}

#[test]
fn a_boss_keeps_the_ship_beyond_point_blank() {
    let mut field = Field::at(Stage::CoolingWorks, Part::Boss);
    field.hold(Input { steer: Steer::stick(Vec2::NEG_Y), ..Input::NONE }, WARNING + BOSS_ENTRY + 20);
    let boss = field.game.boss.as_ref().unwrap();
    assert!(boss.position.distance(field.game.world.ship.position) > POINT_BLANK && field.fired() > 0);
}

#[test]
fn a_dive_and_a_snipe_follow_the_line_that_was_shown() {
    for (kind, dodges) in
        [EnemyKind::Hornet, EnemyKind::Phisher].into_iter().flat_map(|kind| [(kind, false), (kind, true)])
    {
        let mut field = Field::with(kind, 1, AHEAD - Vec2::X * 120.0);
        while !field.game.enemies[0].telegraph().is_some_and(|telegraph| telegraph.locked) {
            field.hold(Input::NONE, 1);
        }
        field.hold(Input::NONE, LINE_LOCK - 10);
        field.hold(Input { steer: Steer::stick(Vec2::X * f32::from(dodges)), ..Input::NONE }, 8);
        field.hold(Input::NONE, 80);
        assert_eq!(field.game.score.tally.hits, u32::from(!dodges), "{kind:?}");
    }
}

#[test]
fn a_shield_stops_straight_shots_until_it_opens_but_not_slanting_ones() {
    let mut field = Field::with(EnemyKind::Shield, 1, AHEAD);
    field.hold(FIRE, 60);
    assert!(field.game.enemies[0].health == field.game.enemies[0].max_health);
    assert_matches!(field.news.last(), Some(News::ShotBlocked { .. }));
    field.hold(FIRE, 90);
    assert!(field.game.enemies.is_empty());

    let mut field = Field::with(EnemyKind::Shield, 1, AHEAD + Vec2::X * 80.0);
    field.game.world.ship.weapon = Weapon::Spread;
    field.hold(FIRE, 60);
    assert!(field.game.enemies[0].health < field.game.enemies[0].max_health);
}

#[test]
fn a_mine_bursts_unless_it_is_shot_first() {
    for input in [Input::NONE, FIRE] {
        let mut field = Field::with(EnemyKind::Mine, 1, AHEAD);
        field.hold(input, 200);
        assert!(field.game.enemies.is_empty());
        assert_eq!([field.fired() > 0, field.news.contains(&News::MineBurst { at: AHEAD })], [!input.fire; 2]);
    }
}

#[test]
fn a_trojan_releases_gnats_and_a_cookie_its_cargo() {
    let mut field = Field::with(EnemyKind::Trojan, 1, AHEAD);
    field.hold(Input::NONE, 80);
    assert_eq!(field.game.enemies.iter().filter(|enemy| enemy.kind == EnemyKind::Gnat).count(), 4);
    let mut field = Field::with(EnemyKind::Cookie, 1, AHEAD);
    field.hold(FIRE, 300);
    assert!(field.game.world.ship.wingmen[0].is_some());
}

#[test]
fn a_worm_dies_with_its_head_and_a_chain_lapses_only_while_there_is_something_to_shoot() {
    let mut field = Field::with(EnemyKind::Worm, 6, AHEAD);
    field.hold(FIRE, 90);
    field.game.world.ship.shield = 999;
    field.hold(Input::NONE, 2 * CHAIN_LIFE);
    assert_eq!((field.game.enemies.len(), field.game.score.chain), (0, 6));
    field.game.enemies = Field::with(EnemyKind::Server, 1, Vec2::splat(50.0)).game.enemies;
    field.hold(Input::NONE, CHAIN_LIFE);
    assert_eq!(field.news.last(), Some(&News::ChainEnded { kills: 6 }));
}

#[test]
fn a_firewall_turns_bullets_into_points_burns_once_and_cannot_be_wasted() {
    let mut field = Field::with(EnemyKind::Trojan, 1, AHEAD);
    field.hold(Input::NONE, 80);
    let (bullets, before) = (field.game.world.hazards.len() as u32, field.game.score.points);
    field.hold(Input { firewall: true, ..Input::NONE }, 5);
    assert_eq!((field.game.score.points - before, field.game.world.ship.firewalls), (bullets * EMBER_POINTS, 1));
    field.hold(Input::NONE, 45);
    assert!(bullets > 0 && field.game.world.hazards.is_empty());
    assert_eq!(field.game.enemies[0].health, field.game.enemies[0].max_health - WALL_DAMAGE);
}

#[test]
fn a_still_ship_is_lost_in_the_first_stage() {
    let game =
        play(Settings { difficulty: Difficulty::Easy, plane: Plane::Bulwark, practice: None }, 1, FIRE, |_, _| ());
    assert_eq!((game.outcome, game.stage), (Some(Outcome::Lost), Stage::Motherboard));
}

#[test]
fn the_score_stops_at_the_first_continue_even_in_a_replay_that_claims_otherwise() {
    let (mut run, mut events) = (Run::<Campaign>::new(Secret::numbered(1), Settings::default()), Vec::new());
    while run.game().continue_offer.is_none() {
        run.tick(FIRE, &mut events);
    }
    let ranked = run.score();
    let run = run.play_out(&mut Input { take_continue: true, ..FIRE });
    let game = run.game();
    assert!(!game.is_ranked_part() && game.continues_left() == 0 && Some(game.score.points) > ranked);
    assert_eq!(
        (run.replay().ranking, Run::<Campaign>::resume(&run.replay()).unwrap().score()),
        (Ranking::Whole, ranked)
    );
}

#[test]
fn practice_has_no_board_and_ends_with_its_stage() {
    let settings = Field::at(Stage::DataSea, Part::Boss).game.settings;
    let game = play(settings, 1, Pilot::perfect(Seed(1)), |_, _| ());
    assert_eq!(
        (Campaign::board(&settings), game.outcome, game.stage),
        (None, Some(Outcome::Practised), Stage::DataSea)
    );
}

/// If this fails after a deliberate change, raise `RULES_VERSION` and record the new result.
#[test]
fn a_full_clear_left_midway_and_resumed_verifies_with_its_recorded_result() {
    let settings = Settings { difficulty: Difficulty::Hard, ..Settings::default() };
    let (mut run, mut pilot) = (Run::<Campaign>::new(Secret::numbered(1), settings), Pilot::perfect(Seed(1)));
    (0..5000).for_each(|_| run.tick(pilot.input(run.game()), &mut Vec::new()));
    let saved = Replay::from_bytes(&run.replay().to_bytes()).unwrap();
    let replay = Run::<Campaign>::resume(&saved).unwrap().play_out(&mut pilot).replay();
    assert_eq!(Run::<Campaign>::resume(&replay).unwrap().game().outcome, Some(Outcome::Won));
    assert_eq!(
        (RULES_VERSION, replay.result.score, replay.result.state_hash),
        (1, Some(2_844_200), 0xbd56bf1c0797bb8c)
    );
}

fn any_play_stays_sound(cases: u32) {
    let start = (select(Checkpoint::all().collect::<Vec<_>>()), select(&Difficulty::ALL[..]), select(&Plane::ALL[..]));
    let presses = vec((any::<(i8, i8, u8)>(), 1..90u32), 80);
    let config = crate::seeded(cases);
    let outcome = TestRunner::new(config).run(&(start, presses), |((checkpoint, difficulty, plane), presses)| {
        let mut run =
            Run::<Campaign>::new(Secret::numbered(1), Settings { difficulty, plane, practice: Some(checkpoint) });
        for (packed, ticks) in presses {
            let before = run.score();
            (0..ticks).for_each(|_| run.tick(Input { give_up: false, ..packed.into() }, &mut Vec::new()));
            let Campaign { world, enemies, .. } = run.game();
            prop_assert!(run.score() >= before && is_within(world.ship.position, 0.0));
            prop_assert!(enemies.iter().all(|enemy| enemy.position.is_finite() && enemy.aim.is_normalized()));
            prop_assert_eq!(world.hazards.check(&script::SCRIPT.patterns, PATTERN_SCALE), Ok(()));
        }
        prop_assert!(Run::<Campaign>::resume(&run.replay()).is_ok());
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn any_play_stays_sound_and_replays() {
    any_play_stays_sound(40);
}

#[test]
#[ignore = "soak"]
fn soak_any_play() {
    any_play_stays_sound(3000);
}

#[test]
#[ignore = "soak"]
fn soak_balance() {
    let missed: Vec<_> = balance().into_iter().filter(|figure| !figure.is_in_range()).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
