use std::assert_matches;

use proptest::{prelude::*, test_runner::RngSeed};
use recess_sim::{Board, Game, Ranking, Replay, ReplayError, Rng, Run, Secret, Seed, Ticks, Unit};
use serde::Serialize;

/// Rolls a die on each tick that the button is down, and ends after 100 ticks.
#[derive(Clone, Serialize)]
struct Dice {
    rng: Rng,
    total: u32,
    ticks: Ticks,
}

impl Game for Dice {
    const NAME: &'static str = "dice";
    const RULES_VERSION: u16 = 2;
    const MAX_TICKS: Ticks = 100;
    type Settings = ();
    type Input = bool;
    type Event = ();

    fn new(seed: Seed, (): &()) -> Self {
        Self { rng: Rng::new(seed), total: 0, ticks: 0 }
    }
    fn board((): &()) -> Option<&'static Board> {
        Some(&Board { name: "dice", unit: Unit::Points, medals: [1, 2, 3] })
    }
    fn tick(&mut self, roll: bool, _: &mut Vec<()>) {
        self.ticks += 1;
        self.total += if roll { self.rng.int(1..7) } else { 0 };
    }
    fn is_over(&self) -> bool {
        self.ticks == 100
    }
    fn score(&self) -> Option<u32> {
        Some(self.total)
    }
}

fn play(inputs: impl IntoIterator<Item = bool>) -> Run<Dice> {
    let mut run = Run::new(Secret::numbered(1), ());
    inputs.into_iter().for_each(|input| run.tick(input, &mut Vec::new()));
    run
}

fn refusal(replay: &Replay) -> ReplayError {
    Replay::from_bytes(&replay.to_bytes()).and_then(|replay| Run::<Dice>::resume(&replay)).err().expect("a refusal")
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_run_resumes_to_the_same_replay(inputs in prop::collection::vec(any::<bool>(), 0..120)) {
        let replay = play(inputs).replay();
        let resumed = Run::<Dice>::resume(&Replay::from_bytes(&replay.to_bytes())?)?;
        prop_assert_eq!(resumed.replay(), replay);
    }

    #[test]
    fn any_changed_byte_or_cut_is_refused(place: prop::sample::Index, flip in 1..=u8::MAX) {
        let mut bytes = play([true; 100]).replay().to_bytes();
        let place = place.index(bytes.len());
        prop_assert!(Replay::from_bytes(&bytes[..place]).is_err());
        bytes[place] ^= flip;
        prop_assert!(Replay::from_bytes(&bytes).is_err());
    }
}

#[test]
fn a_forged_result_or_secret_is_refused() {
    let honest = play([true; 100]).replay();
    let mut richer = honest.clone();
    richer.result.score = Some(9999);
    assert_matches!(refusal(&richer), ReplayError::Altered(_));
    assert_matches!(refusal(&Replay { secret: Some(Secret::numbered(2)), ..honest.clone() }), ReplayError::Altered(_));
    assert_matches!(refusal(&Replay { board: Some("other".into()), ..honest }), ReplayError::Altered(_));
}

#[test]
fn an_over_long_run_is_refused_unplayed() {
    let inputs = postcard::to_vec(&vec![(u32::MAX, true); 3]).unwrap();
    assert_matches!(refusal(&Replay { inputs, ..play([]).replay() }), ReplayError::OverLong { .. });
}

#[test]
fn an_earlier_replay_names_its_result_and_release() {
    let run = play([true; 100]);
    let message = refusal(&Replay { rules_version: 1, release: "0.0.9".into(), ..run.replay() }).to_string();
    assert!(message.contains("0.0.9") && message.contains(&format!("score of {}", run.score().unwrap())), "{message}");
}

#[test]
fn the_score_stops_where_the_ranked_part_ends() {
    let mut run = play([true; 40]);
    let score = run.score();
    run.end_ranked_part();
    (0..60).for_each(|_| run.tick(true, &mut Vec::new()));
    assert_eq!(run.replay().ranking, Ranking::UpTo(40));
    assert_eq!(Run::<Dice>::resume(&run.replay()).unwrap().score(), score);
    assert!(run.game().total > score.unwrap());
}
