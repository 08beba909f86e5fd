use proptest::{prelude::*, sample::Index};
use recess_sim::{Rng, Seed};
use serde_json::{Value, json};

use super::{
    super::{balance, keeper::reckless, tuning::*},
    *,
};

/// One reckless command and a few ticks, now and then with a break.
fn meddle(tank: &mut Tank, rng: &mut Rng) -> Vec<Event> {
    let mut events = Vec::new();
    tank.apply(reckless(tank, rng), &mut events).ok();
    if rng.chance(0.02) {
        tank.catch_up(rng.int(0..600).into());
    }
    let attention = *rng.pick(&[Attention::Active, Attention::Idle, Attention::Elsewhere]);
    events.extend(wait(tank, attention, rng.int(0..12)));
    events
}

/// Dry, poor or rich, and then meddled with.
fn lived_in(seed: u64, steps: u32) -> (Tank, Rng) {
    let mut tank = match seed % 4 {
        0 => Tank::new(Seed(seed)),
        1 => Tank::filled(Seed(seed)),
        _ => Tank::showcase(Seed(seed), 8),
    };
    let mut rng = Rng::stream(Seed(seed), 2);
    (0..steps).for_each(|_| drop(meddle(&mut tank, &mut rng)));
    (tank, rng)
}

fn numbers<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| numbers(item, found)),
        Value::Object(fields) => fields.values_mut().for_each(|field| numbers(field, found)),
        Value::Number(_) => found.push(value),
        _ => {}
    }
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    /// Money is unsigned, so the danger is a wrap: the books must balance exactly.
    #[test]
    fn a_refusal_changes_nothing_and_money_is_accounted_for(seed: u64) {
        let (mut tank, mut rng) = lived_in(seed, 0);
        for _ in 0..300 {
            let (before, mut events) = (tank.clone(), Vec::new());
            if tank.apply(reckless(&before, &mut rng), &mut events).is_err() {
                prop_assert!(tank == before && events.is_empty());
            }
            let change = events.iter().map(|event| match *event {
                Event::Bought(item) => -i64::from(item.price().0),
                Event::Sold { price: amount, .. }
                | Event::Collected { amount, .. }
                | Event::GoalMet(&Goal { reward: Reward::Money(amount), .. }) => amount.0.into(),
                _ => 0,
            });
            prop_assert_eq!(i64::from(tank.money().0), i64::from(before.money().0) + change.sum::<i64>());
            meddle(&mut tank, &mut rng);
            prop_assert_eq!(tank.validate(), Ok(()));
        }
    }

    #[test]
    fn a_loaded_save_has_the_same_future(seed: u64, steps in 0..400_u32) {
        let (mut tank, mut rng) = lived_in(seed, steps);
        let (mut loaded, mut same_rng) = (load(&save(&tank)).unwrap(), rng.clone());
        for _ in 0..100 {
            prop_assert_eq!(meddle(&mut tank, &mut rng), meddle(&mut loaded, &mut same_rng));
        }
        prop_assert_eq!(tank, loaded);
    }

    #[test]
    fn an_edited_save_is_refused_or_plays_on(seed: u64, places in prop::collection::vec(any::<Index>(), 40)) {
        let (tank, mut rng) = lived_in(seed, 150);
        let original: Value = serde_json::from_str(&save(&tank)).unwrap();
        let edits = [json!(0), json!(-1), json!(101), json!(255), json!(65_535), json!(u32::MAX), json!(1e39)];
        for place in places {
            let (mut edited, mut found) = (original.clone(), Vec::new());
            numbers(&mut edited, &mut found);
            *found.swap_remove(place.index(found.len())) = rng.pick(&edits).clone();
            if let Some(mut tank) = load(&edited.to_string()) {
                (0..20).for_each(|_| drop(meddle(&mut tank, &mut rng)));
                prop_assert!(load(&save(&tank)).is_some());
            }
        }
    }

    #[test]
    fn fish_stay_inside_the_glass(seed: u64) {
        let (mut tank, mut rng) = lived_in(seed, 0);
        for _ in 0..400 {
            meddle(&mut tank, &mut rng);
            wait(&mut tank, Attention::Active, 1);
            for fish in tank.fish() {
                // It may have grown a little since it last moved.
                let half = fish.size() / 2.0 - 0.1;
                let (low, high) = (fish.position - half, fish.position + half);
                prop_assert!(low.x >= 0.0 && high.x <= WIDTH && low.y >= SURFACE);
                prop_assert!(high.y <= tank.sand().ground(fish.position.x));
            }
        }
    }

    #[test]
    fn bred_eggs_follow_the_stated_odds(a in 0..=100_u8, b in 0..=100_u8, seed: u64) {
        const EGGS: u16 = 5000;
        let mut rng = Rng::new(Seed(seed));
        let parents = [a, b].map(|rarity| Identity::founder(FishId(1), Rarity::new(rarity), Look::wild(&mut rng)));
        let sum = u16::from(a) + u16::from(b);
        let mut counts = [0_u16; 6];
        for _ in 0..EGGS {
            let child = Egg::bred(FishId(2), parents.each_ref(), glam::Vec2::ZERO, &mut rng).inside;
            prop_assert!((sum / 3..=(sum + 100) / 3).contains(&child.rarity.get().into()));
            counts[child.species() as usize] += 1;
        }
        for ((_, chance), count) in breeding_odds(Rarity::new(a), Rarity::new(b)).into_iter().zip(counts) {
            prop_assert!((f32::from(count) / f32::from(EGGS) - chance).abs() < 0.03);
            prop_assert_eq!(chance == 0.0, count == 0);
        }
    }

    #[test]
    fn a_ruined_tank_recovers(seed: u64) {
        prop_assert!(balance::recovers(balance::ruined(seed)));
    }
}
