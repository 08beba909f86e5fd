//! What the pilots make of the campaign.

use recess_sim::{Bot, Game, Seed, as_seconds};

use super::{
    Act, Campaign, Checkpoint, Difficulty, EnemyKind, News, Outcome, Part, PhaseResult, Pilot, Settings, Stage,
};
use crate::{
    balance::{Figure, median},
    firewall::{Event, Input, Plane, Weapon},
};

const RUNS: u64 = 120;
const BOSS_RUNS: u64 = 6;
const ANY_MORE: f64 = f64::INFINITY;

/// Plays to the end, showing `watch` every event.
pub(super) fn play(
    settings: Settings,
    seed: u64,
    mut bot: impl Bot<Campaign>,
    mut watch: impl FnMut(&Campaign, &Event),
) -> Campaign {
    let (mut game, mut events) = (Campaign::new(Seed(seed), &settings), Vec::new());
    while !game.is_over() {
        game.tick(bot.input(&game), &mut events);
        events.drain(..).for_each(|event| watch(&game, &event));
    }
    game
}

/// Gives the same input for ever.
impl Bot<Campaign> for Input {
    fn input(&mut self, _: &Campaign) -> Input {
        *self
    }
}

/// The planes take turns.
fn settings(difficulty: Difficulty, seed: u64, practice: Option<Checkpoint>) -> Settings {
    Settings { difficulty, plane: Plane::ALL[(seed % 3) as usize], practice }
}

fn share<T>(items: impl IntoIterator<Item = T>, counts: impl Fn(T) -> bool) -> f64 {
    let (yes, all) = items.into_iter().fold((0, 0), |(yes, all), item| (yes + u32::from(counts(item)), all + 1));
    f64::from(yes) / f64::from(all)
}

fn human_runs(difficulty: Difficulty) -> Vec<Campaign> {
    (0..RUNS).map(|seed| play(settings(difficulty, seed, None), seed, Pilot::human(Seed(seed)), |_, _| ())).collect()
}

/// For each phase of each boss, the share of tries in which the perfect pilot was never touched; and of all fights,
/// the share that it lived through.
fn perfect_fights() -> (f64, f64) {
    let (mut worst_phase, mut survived) = (1.0, Vec::new());
    for checkpoint in Checkpoint::all().filter(|checkpoint| checkpoint.part != Part::Start) {
        let mut flawless = vec![0; checkpoint.stage.script().fight(checkpoint.part).map_or(0, |f| f.phases.len())];
        for seed in 0..BOSS_RUNS {
            let mut phase = 0;
            let watch = |_: &Campaign, event: &Event| {
                if let (Event::Campaign(News::PhaseEnded { result, .. }), Some(count)) =
                    (event, flawless.get_mut(phase))
                {
                    *count += u32::from(*result == PhaseResult::Flawless);
                    phase += 1;
                }
            };
            play(settings(Difficulty::Hard, seed, Some(checkpoint)), seed, Pilot::perfect(Seed(seed)), watch);
            survived.push(phase == flawless.len());
        }
        worst_phase = flawless.into_iter().map(|count| f64::from(count) / BOSS_RUNS as f64).fold(worst_phase, f64::min);
    }
    (worst_phase, share(survived, |survived| survived))
}

/// Over all stages with one weapon: the gnats shot down, and the ticks spent on bosses.
fn weapon_trial(weapon: Weapon) -> (f64, f64) {
    let (mut gnats, mut boss_ticks) = (0, 0);
    for (stage, seed) in Stage::ALL.into_iter().flat_map(|stage| (0..3).map(move |seed| (stage, seed))) {
        let settings = settings(Difficulty::Easy, seed, Some(Checkpoint { stage, part: Part::Start }));
        let mut began = 0;
        let watch = |game: &Campaign, event: &Event| match event {
            Event::Campaign(News::PhaseBegan { .. }) => began = game.now,
            Event::Campaign(News::PhaseEnded { .. }) if game.act == Act::Boss => boss_ticks += game.now - began,
            Event::Campaign(News::EnemyDestroyed { kind: EnemyKind::Gnat, .. }) => gnats += 1,
            _ => {}
        };
        play(settings, seed, Pilot::human(Seed(seed)).only_with(weapon), watch);
    }
    (gnats.into(), boss_ticks.into())
}

/// The shortest and the longest stage, each the median over the runs that cleared it.
fn stage_seconds() -> (f64, f64) {
    let length = |stage| {
        let practice = Some(Checkpoint { stage, part: Part::Start });
        let run = |seed| play(settings(Difficulty::Easy, seed, practice), seed, Pilot::human(Seed(seed)), |_, _| ());
        median((0..3).map(|seed| as_seconds(run(seed).now).round().into()))
    };
    Stage::ALL.map(length).into_iter().fold((f64::INFINITY, 0.0), |(low, high), next| (next.min(low), next.max(high)))
}

pub fn balance() -> Vec<Figure> {
    let [easy, normal, hard] = Difficulty::ALL.map(human_runs);
    let won = |game: &Campaign| game.outcome == Some(Outcome::Won);
    let points = |runs: &[Campaign]| median(runs.iter().map(|game| game.score.points.into()));
    let with = |plane| share(normal.iter().filter(|game| game.settings.plane == plane), won);
    let still = Difficulty::ALL.into_iter().flat_map(|difficulty| (0..6).map(move |seed| (difficulty, seed)));
    let still_loses = share(still, |(difficulty, seed)| {
        let input = Input { fire: seed < 3, ..Input::default() };
        play(settings(difficulty, seed, None), seed, input, |_, _| ()).stage == Stage::Motherboard
    });
    let (worst_phase, survived) = perfect_fights();
    let [straight, spread] = [Weapon::Straight, Weapon::Spread].map(weapon_trial);
    let (shortest, longest) = stage_seconds();
    vec![
        Figure::new("human_clears_easy", share(&easy, won), 0.75..=1.0),
        Figure::new("human_clears_normal", share(&normal, won), 0.2..=0.65),
        Figure::new("human_clears_hard", share(&hard, won), 0.0..=0.12),
        Figure::new("swift_clears_normal", with(Plane::Swift), 0.1..=0.8),
        Figure::new("heron_clears_normal", with(Plane::Heron), 0.1..=0.8),
        Figure::new("bulwark_clears_normal", with(Plane::Bulwark), 0.1..=0.8),
        Figure::noted("human_score_easy", points(&easy)),
        Figure::noted("human_score_normal", points(&normal)),
        Figure::noted("human_score_hard", points(&hard)),
        Figure::new("perfect_survives_hard_bosses", survived, 1.0..=1.0),
        Figure::new("perfect_flawless_in_worst_phase", worst_phase, 0.5..=1.0),
        Figure::new("still_ship_loses_in_stage_1", still_loses, 1.0..=1.0),
        Figure::new("gnats_downed_spread_over_straight", spread.0 / straight.0, 1.1..=ANY_MORE),
        Figure::new("boss_time_spread_over_straight", spread.1 / straight.1, 1.15..=ANY_MORE),
        Figure::new("shortest_stage_seconds", shortest, 120.0..=180.0),
        Figure::new("longest_stage_seconds", longest, 120.0..=180.0),
    ]
}
