//! Commands, the log, the stress scene and the library.

use std::assert_matches;

use super::*;

#[test]
fn the_log_says_where_and_when_and_keeps_only_the_latest() {
    let mut bench = Bench::new();
    bench.log.set_time(77);
    bench.order(Command::FireBullet);
    let x = bench.game.world().hazards.x()[0] as i16;
    bench.hold(firewall(), 1);
    let lines: Vec<_> = bench.log.entries().iter().map(|entry| format!("{} {}", entry.time, entry.what)).collect();
    let fired = format!("77 Enemy has fired bullet. Spawned at ({x}, 5).");
    assert_eq!(lines, [fired.as_str(), "77 Firewall used, all enemy bullets cleared."]);
    bench.order(Command::Run(program("<repeat><times>12000</times><action><fire><bullet/></fire></action></repeat>")));
    bench.wait(1);
    assert_eq!((bench.log.entries().len(), bench.log.dropped()), (LOG_ENTRIES, 2002));
}

#[test]
fn stress_holds_its_bullets_in_the_field() {
    let mut bench = Bench::running("pinwheel");
    bench.order(Command::Stress(u32::MAX));
    assert_eq!((bench.hazards(), bench.game.is_running()), (250_000, false));
    bench.order(Command::Stress(5000));
    bench.wait(600);
    let hazards = &bench.game.world().hazards;
    assert_eq!(hazards.len(), 5000);
    assert!((0..5000).all(|index| world::is_within(hazards.position(index), BULLET_MARGIN)));
    assert!(bench.game.hits() > 0);
    bench.hold(firewall(), 1);
    assert_eq!(bench.hazards(), 0);
    bench.wait(60);
    assert_eq!(bench.hazards(), 5000);
    bench.order(Command::Stress(0));
    assert_eq!(bench.hazards(), 0);
}

#[test]
fn a_pattern_that_meets_a_limit_early_is_refused_and_changes_nothing() {
    let mut bench = Bench::running("pinwheel");
    bench.wait(50);
    let before = bench.json();
    let endless = program("<actionRef label='top'/><vanish/>");
    let refusal = bench.game.command(Command::Run(endless), &mut bench.log).unwrap_err();
    assert!(refusal.to_string().contains("recursion is too deep"), "{refusal}");
    assert_eq!(bench.json(), before);
}

#[test]
fn a_pattern_that_meets_a_limit_later_is_reported_and_the_earlier_one_returns() {
    let mut bench = Bench::running("pinwheel");
    bench.order(Command::Run(program("<wait>400</wait><wait>1/($rank-0.5)</wait>")));
    bench.wait(410);
    assert_matches!(&bench.events[0], Event::PatternFailed(error) if error.cause == bulletml::Cause::DivisionByZero);
    assert_eq!(bench.game.program().unwrap().name(), "Pinwheel");
    assert!(bench.hazards() > 0);
}

#[test]
fn a_stopped_pattern_fires_no_more_and_can_start_again() {
    assert_eq!(Bench::new().game.command(Command::Restart, &mut EventLog::default()), Err(Refusal::NoPattern));
    let mut bench = Bench::running("first-steps");
    bench.wait(10);
    bench.order(Command::Stop);
    bench.wait(500);
    assert_eq!((bench.log.entries().len(), bench.hazards()), (5, 0));
    bench.order(Command::Restart);
    bench.wait(1);
    assert_eq!(bench.hazards(), 5);
}

#[test]
fn a_label_chooses_the_colour() {
    let mut bench = Bench::new();
    bench.order(Command::Run(program("<fire><bullet label='big-Red'/></fire><fire><bullet label='bored'/></fire>")));
    bench.wait(1);
    assert_eq!(bench.game.world().hazards.look(), [4, 1]);
}

#[test]
fn the_library_lists_every_file_from_gentle_to_absurd() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/patterns")).unwrap().count();
    assert!(files >= 30 && files == library::PATTERNS.len());
    assert!(library::PATTERNS.is_sorted_by_key(|entry| entry.tier));
}

#[test]
fn every_library_pattern_plays_at_any_rank_and_leaves_the_field_when_stopped() {
    for (entry, rank) in library::PATTERNS.iter().flat_map(|entry| [(entry, 0.0), (entry, 1.0)]) {
        let mut bench = Bench::new();
        bench.order(Command::Rank(rank));
        bench.order(Command::Run(entry.program()));
        bench.wait(600);
        assert!(bench.game.world().hazards.fired() > 50, "{}", entry.name);
        bench.order(Command::Stop);
        bench.wait(1500);
        assert_eq!(bench.hazards(), 0, "{}", entry.name);
        assert!(!bench.events.iter().any(|event| matches!(event, Event::PatternFailed(_))), "{}", entry.name);
    }
}

#[test]
fn a_preview_stays_small() {
    let mut preview = Preview::new(library::PATTERNS.last().unwrap().program());
    (0..100).for_each(|_| preview.tick());
    assert_eq!(preview.hazards().len(), PREVIEW_BULLETS);
}
