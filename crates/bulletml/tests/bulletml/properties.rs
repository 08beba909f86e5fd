//! What must hold for any input: no panic, no hang, finite numbers, and saves that continue exactly.

use glam::Vec2;
use proptest::{collection::vec, prelude::*, sample::Index, sample::select, test_runner::TestRunner};
use recess_bulletml::{Emitter, Pattern, Scene, Swarm, decode, trace};
use serde_json::Value;

use crate::{file, generate, seeded};

fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let passes = |value| {
        test(value);
        Ok(())
    };
    TestRunner::new(seeded(cases)).run(&strategy, passes).unwrap_or_else(|failure| panic!("{failure}"));
}

fn runs_or_is_refused(bytes: &[u8]) {
    let Ok(pattern) = Pattern::from_bytes(bytes) else { return };
    let samples: Vec<_> = trace(&pattern, 40, 0.5, 0.5, 20).flatten().collect();
    assert!(samples.iter().all(|sample| sample.mean_dist.is_finite()));
    let reread = Pattern::from_text(&decode(bytes).unwrap()).unwrap();
    assert_eq!(trace(&reread, 40, 0.5, 0.5, 20).flatten().collect::<Vec<_>>(), samples);
}

fn fuzz_expressions(cases: u32) {
    let words = "0 1 9 . e E 1e11 + - * / % ( ) $ $1 $0 $rank $rand é \t".split(' ').collect::<Vec<_>>();
    check(cases, vec(select(words), 0..9), |words| {
        runs_or_is_refused(file(&format!("<fire><speed>{}</speed><bullet/></fire>", words.concat()), "").as_bytes());
    });
}

fn fuzz_files(cases: u32) {
    let byte = prop_oneof![any::<u8>(), select(&b"0129<>/&'$-e"[..])];
    check(cases, (generate::pattern(), vec((any::<Index>(), byte), 0..3)), |(text, edits)| {
        let mut bytes = text.into_bytes();
        edits.into_iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = byte);
        runs_or_is_refused(&bytes);
    });
}

type State = (Swarm, Emitter);

fn play((mut swarm, mut emitter): State, patterns: &[Pattern], ticks: u32) -> State {
    for _ in 0..ticks {
        let mut scene = Scene { patterns, target: Vec2::new(30.0, 400.0), rank: 0.5, host: &mut 0.3 };
        let _ = swarm.think(&mut scene);
        let _ = emitter.run(Vec2::ZERO, &mut swarm, &mut scene);
        swarm.advance();
    }
    (swarm, emitter)
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

fn fuzz_saves(cases: u32) {
    let damage = vec((any::<Index>(), select(&[0u64, 1, 2, 7, 40, 65_535, 4_294_967_295][..])), 12);
    check(cases, (generate::pattern(), 1..20u32, damage), |(text, ticks, damage)| {
        let patterns = [Pattern::from_text(&text).unwrap()];
        let load = |json: Value| {
            let (swarm, emitter): State = serde_json::from_value(json).ok()?;
            swarm.check(&patterns, 1.0).and(emitter.check(&patterns, &swarm)).ok().map(|()| (swarm, emitter))
        };
        let state = play((Swarm::new(1.0), Emitter::new(&patterns, 0)), &patterns, ticks);
        let save: Value = serde_json::from_str(&serde_json::to_string(&state).unwrap()).unwrap();
        assert_eq!(play(load(save.clone()).unwrap(), &patterns, 20), play(state, &patterns, 20));
        for (index, number) in damage {
            let (mut damaged, mut found) = (save.clone(), Vec::new());
            numbers(&mut damaged, &mut found);
            **index.get_mut(&mut found) = number.into();
            load(damaged).map(|state| play(state, &patterns, 20));
        }
    });
}

#[test]
fn any_expression_runs_or_is_refused() {
    fuzz_expressions(2000);
}

#[test]
fn any_file_runs_or_is_refused() {
    fuzz_files(60);
}

#[test]
fn a_save_continues_exactly_and_a_damaged_one_never_panics() {
    fuzz_saves(30);
}

#[test]
#[ignore = "soak"]
fn soak_expressions() {
    fuzz_expressions(300_000);
}

#[test]
#[ignore = "soak"]
fn soak_files() {
    fuzz_files(10_000);
}

#[test]
#[ignore = "soak"]
fn soak_saves() {
    fuzz_saves(2000);
}
