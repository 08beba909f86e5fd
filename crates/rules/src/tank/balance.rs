//! The bots' figures for the tank.

use glam::Vec2;
use recess_sim::{Rng, Seed, Ticks, seconds};

use super::{
    Attention, Command, DecorationKind, Event, Grade, Item, Keeper, Money, Rarity, Tank, keeper::reckless, tuning::*,
};
use crate::balance::{Figure, median};

const CAREERS: u64 = 21;
const RUINS: u64 = 1000;
const MINUTE: Ticks = seconds(60);

/// Plays until an event is the one wanted, and says whether one was before the time limit.
fn keep_until(tank: &mut Tank, keeper: &Keeper, limit: Ticks, wanted: impl Fn(&Event) -> bool) -> bool {
    let mut events = Vec::new();
    (0..limit).any(|_| {
        events.clear();
        if let Some(command) = keeper.command(tank) {
            tank.apply(command, &mut events).expect("a keeper only does what it can");
        }
        tank.tick(Attention::Active, &mut events);
        events.iter().any(&wanted)
    })
}

/// The median minutes from a dry tank to the first sale, the first rare egg and the first legendary egg.
fn milestones(keeper: &Keeper) -> [f64; 3] {
    let tests: [fn(&Event) -> bool; 3] = [
        |event| matches!(event, Event::Sold { .. }),
        |event| matches!(event, Event::Bought(Item::Egg(Grade::Rare | Grade::Legendary))),
        |event| matches!(event, Event::Bought(Item::Egg(Grade::Legendary))),
    ];
    let career = |seed| {
        let mut tank = Tank::new(Seed(seed));
        tests.map(|test| {
            keep_until(&mut tank, keeper, 120 * MINUTE, test);
            f64::from(tank.ticks()) / f64::from(MINUTE)
        })
    };
    let careers: Vec<[f64; 3]> = (0..CAREERS).map(career).collect();
    [0, 1, 2].map(|stage| median(careers.iter().map(|career| career[stage])))
}

/// Reckless play, and in three runs of four worse: every fish starved, and everything spent or thrown away.
pub(super) fn ruined(seed: u64) -> Tank {
    let (mut rng, mut events) = (Rng::stream(Seed(seed), 1), Vec::new());
    let mut tank = if seed % 100 == 1 { Tank::full(Seed(seed)) } else { Tank::filled(Seed(seed)) };
    let spree = if tank.population() == CAPACITY { 0 } else { rng.int(0..300) };
    for _ in 0..spree {
        tank.apply(reckless(&tank, &mut rng), &mut events).ok();
        (0..5).for_each(|_| tank.tick(Attention::Active, &mut events));
    }
    if !seed.is_multiple_of(4) {
        let waste = Grade::ALL.into_iter().flat_map(|grade| {
            [Command::Feed { food: grade, at: Vec2::ZERO }, Command::PlaceEgg { grade, at: Vec2::ZERO }]
        });
        for command in waste.chain([Item::Decoration(DecorationKind::Rock), Item::Sand].map(Command::Buy)) {
            while tank.apply(command.clone(), &mut events).is_ok() {
                tank.flakes.clear();
            }
        }
        tank.catch_up(LONGEST_CATCH_UP.into());
        tank.fish.iter_mut().for_each(|fish| fish.hunger(LIFE_UNFED, &mut events));
        tank.coins.clear();
        tank.decorations.clear();
        tank.money = tank.money.min(Money(rng.int(0..20)));
    }
    tank
}

/// Whether a steady keeper, taking over, raises and sells a fish within a quarter of an hour.
pub(super) fn recovers(mut tank: Tank) -> bool {
    keep_until(&mut tank, &Keeper::steady(), 15 * MINUTE, |event| matches!(event, Event::Sold { .. }))
}

/// What an average egg's fish sells for, over the cost of the egg and of common food for a whole childhood.
pub(super) fn egg_return(grade: Grade) -> f64 {
    let food = Item::Food(Grade::Common);
    let dollars_per_hp = f64::from(food.price().0) / f64::from(food.pack_size() * Grade::Common.flake_hp());
    let (mut takings, mut costs) = (0.0, 0.0);
    for rarity in grade.egg_rarities().map(Rarity::new) {
        let (to_grow, childhood) = traits(rarity.species()).growing;
        let to_full_health = MAX_HP - HATCHLING_HP + MAX_HP * childhood / LIFE_UNFED;
        takings += f64::from(rarity.adult_price().0);
        costs += f64::from(Item::Egg(grade).price().0) + dollars_per_hp * f64::from(to_grow.max(to_full_health));
    }
    takings / costs
}

pub fn balance() -> Vec<Figure> {
    let [sale, rare, legendary] = milestones(&Keeper::steady());
    let [_, keen_rare, keen_legendary] = milestones(&Keeper::keen());
    let stuck = (0..RUINS).filter(|&seed| !recovers(ruined(seed))).count();
    vec![
        Figure::new("first_sale_minutes", sale, 0.0..=2.0),
        Figure::new("rare_egg_minutes", rare, 5.0..=15.0),
        Figure::new("legendary_egg_minutes", legendary, 30.0..=90.0),
        Figure::noted("keen_rare_egg_minutes", keen_rare),
        Figure::noted("keen_legendary_egg_minutes", keen_legendary),
        Figure::new("stuck_runs", stuck as f64, 0.0..=0.0),
        Figure::new("common_egg_return", egg_return(Grade::Common), 1.1..=3.0),
        Figure::new("rare_egg_return", egg_return(Grade::Rare), 1.1..=3.0),
        Figure::new("legendary_egg_return", egg_return(Grade::Legendary), 1.1..=3.0),
    ]
}
