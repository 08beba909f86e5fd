//! Saving and rewinding: both must give back exactly what was there.

use proptest::{collection::vec, sample::Index, sample::select, test_runner::TestRunner};
use serde_json::Value;

use super::*;

fn any_command() -> impl Strategy<Value = Command> {
    prop_oneof![
        Just(Command::FireBullet),
        Just(Command::Stop),
        select(&[PickupKind::Upgrade, PickupKind::Firewall, PickupKind::Wingman][..]).prop_map(Command::Drop),
        (0..30usize).prop_map(|index| Command::Run(library::PATTERNS[index].program())),
        any::<[f32; 2]>().prop_map(|to| Command::MoveEmitter(to.into())),
        (0..200u32).prop_map(Command::Stress),
    ]
}

type Session = Vec<(Command, Input, Ticks)>;

fn any_session() -> impl Strategy<Value = Session> {
    vec((any_command(), any_input(), 1..70u32), 1..8)
}

fn play(bench: &mut Bench, session: &Session) {
    for (command, input, ticks) in session {
        bench.order(command.clone());
        bench.hold(*input, *ticks);
    }
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        // The start of a long list stands for all of it.
        Value::Array(items) => items.iter_mut().take(2).for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

fn damaged_saves_are_refused_or_harmless(cases: u32) {
    let wrong = select(&["0", "1", "9", "255", "-1", "4294967295", "3e38", "1e300", "null"][..]);
    let outcome =
        TestRunner::new(crate::seeded(cases)).run(&(any_session(), vec((any::<Index>(), wrong), 20)), |case| {
            let mut bench = Bench::running("carousel");
            play(&mut bench, &case.0);
            for (index, wrong) in case.1 {
                let (mut save, mut found) = (serde_json::from_str(&bench.json()).unwrap(), Vec::new());
                numbers(&mut save, &mut found);
                **index.get_mut(&mut found) = serde_json::from_str(wrong).unwrap();
                if let Ok(game) = serde_json::from_value(save) {
                    let mut loaded = Bench::of(game);
                    loaded.hold(Input { fire: true, ..Input::default() }, 30);
                    loaded.game.rewind(10);
                }
            }
            Ok(())
        });
    outcome.unwrap();
}

proptest! {
    #![proptest_config(crate::seeded(30))]

    #[test]
    fn a_save_continues_exactly(before in any_session(), after in any_session()) {
        let mut bench = Bench::running("carousel");
        play(&mut bench, &before);
        let mut loaded = Bench::of(serde_json::from_str(&bench.json()).unwrap());
        play(&mut bench, &after);
        play(&mut loaded, &after);
        prop_assert!(loaded.json() == bench.json());
    }

    #[test]
    fn a_rewind_returns_exactly_and_logs_nothing(before in any_session(), after in any_session(), input in any_input()) {
        let mut bench = Bench::running("carousel");
        play(&mut bench, &before);
        let (then, saved) = (bench.game.now(), bench.json());
        for _ in 0..2 {
            bench.hold(input, 1);
            play(&mut bench, &after);
            let logged = bench.log.entries().len();
            bench.game.rewind(bench.game.now() - then);
            prop_assert!(bench.json() == saved && bench.log.entries().len() == logged);
        }
    }
}

#[test]
fn a_rewind_reaches_ten_seconds_back_in_bounded_memory_and_keeps_the_settings() {
    let mut bench = Bench::new();
    assert_eq!(bench.game.rewind(5), 0);
    bench.order(Command::Stress(100_000));
    bench.wait(700);
    bench.order(Command::Invulnerable(true));
    assert!(bench.game.history_bytes() < REWIND_BYTES + (4 << 20));
    assert_eq!([bench.game.rewind(1), bench.game.rewind(9999), bench.game.rewind(1)], [1, REWIND_TICKS - 1, 0]);
    assert_eq!((bench.game.now(), bench.game.is_invulnerable()), (100, true));
}

#[test]
fn a_save_names_its_damage() {
    let refusal = |from: &str, to: &str| {
        let json = Bench::running("pinwheel").json().replace(from, to);
        serde_json::from_str::<Sandbox>(&json).err().unwrap().to_string()
    };
    assert!(refusal("\"level\":1", "\"level\":9").contains("the ship is impossible"));
    assert!(refusal("\"x\":[]", "\"x\":[1]").contains("differ in length"));
    assert!(refusal("<wait>", "<wiat>").contains("unknown element"));
}

#[test]
fn a_damaged_save_never_panics() {
    damaged_saves_are_refused_or_harmless(20);
}

#[test]
#[ignore = "soak"]
fn soak_damaged_saves() {
    damaged_saves_are_refused_or_harmless(1500);
}
