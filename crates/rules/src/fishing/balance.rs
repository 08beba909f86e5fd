//! The bots' figures for fishing.

use recess_sim::{Medal, Run, Secret, Seed, Ticks, as_seconds};

use super::{Angler, BOARDS, FishCount, Fishing, Settings, angler::Order, tuning::RANKED_COUNTS};
use crate::balance::{Figure, median};

const SEEDS_PER_COUNT: u64 = 60;
const SEEDS_PER_BOARD: u64 = 200;

/// Each round's winning time, or `None` for a loss.
fn play(settings: Settings, seeds: u64, angler: impl Fn(Seed) -> Angler) -> Vec<Option<Ticks>> {
    let round = |number| {
        let secret = Secret::numbered(u64::from(settings.count.get()) << 32 | number);
        Run::<Fishing>::new(secret, settings).play_out(&mut angler(secret.seed())).score()
    };
    (0..seeds).map(round).collect()
}

fn share(times: &[Option<Ticks>], test: impl Fn(Ticks) -> bool) -> f64 {
    times.iter().flatten().filter(|&&time| test(time)).count() as f64 / times.len() as f64
}

/// Measured without the clock, so that slow rounds count in full.
fn median_seconds(count: u8, angler: impl Fn(Seed) -> Angler) -> f64 {
    let times = play(Settings { timed: false, ..Settings::timed(count) }, SEEDS_PER_BOARD, angler);
    median(times.into_iter().map(|time| time.map_or(f64::INFINITY, |time| as_seconds(time).into())))
}

pub fn balance() -> Vec<Figure> {
    let wins = |count, seeds, angler| share(&play(Settings::timed(count), seeds, angler), |_| true);
    let human: fn(Seed) -> Angler = Angler::human;
    let worst = (FishCount::MIN..=FishCount::MAX).map(|count| wins(count, SEEDS_PER_COUNT, human)).fold(1.0, f64::min);
    let in_order = |order| median_seconds(20, |seed| Angler::expert(seed).with_order(order));
    let planned = in_order(Order::Planned);
    let mut figures = vec![
        Figure::new("human_win_rate_worst_count", worst, 0.95..=1.0),
        Figure::new("slow_loss_rate_20", 1.0 - wins(20, SEEDS_PER_BOARD, Angler::slow), 0.25..=0.8),
        Figure::new("random_order_slowdown_20", in_order(Order::Random) / planned, 1.15..=2.0),
        Figure::new("nearest_first_slowdown_20", in_order(Order::Nearest) / planned, 1.03..=2.0),
    ];
    let names = [
        ["expert_seconds_5", "human_seconds_5", "slow_seconds_5", "expert_gold_rate_5"],
        ["expert_seconds_10", "human_seconds_10", "slow_seconds_10", "expert_gold_rate_10"],
        ["expert_seconds_20", "human_seconds_20", "slow_seconds_20", "expert_gold_rate_20"],
    ];
    for ((count, board), [expert, human, slow, gold]) in RANKED_COUNTS.into_iter().zip(&BOARDS).zip(names) {
        let times = play(Settings::timed(count), SEEDS_PER_BOARD, Angler::expert);
        figures.extend([
            Figure::noted(expert, median_seconds(count, Angler::expert)),
            Figure::noted(human, median_seconds(count, Angler::human)),
            Figure::noted(slow, median_seconds(count, Angler::slow)),
            Figure::new(gold, share(&times, |time| board.medal(time) == Some(Medal::Gold)), 0.4..=0.95),
        ]);
    }
    figures
}
