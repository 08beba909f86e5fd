use glam::{Vec2, vec2};
use recess_sim::{Rng, Seed, seconds};

use super::{
    super::{balance, tuning::*},
    Attention::*,
    *,
};

const MIDDLE: Vec2 = vec2(450.0, 280.0);

fn act(tank: &mut Tank, command: Command) -> Vec<Event> {
    let mut events = Vec::new();
    tank.apply(command, &mut events).unwrap();
    events
}

fn refusal(tank: &mut Tank, command: Command) -> Refusal {
    tank.apply(command, &mut Vec::new()).unwrap_err()
}

fn ids<const N: usize>(tank: &Tank) -> [FishId; N] {
    std::array::from_fn(|index| tank.fish()[index].id())
}

/// Breeds two fish, and skips to the hatching.
fn child_of(tank: &mut Tank, parents: [FishId; 2]) -> FishId {
    act(tank, Command::Breed(parents));
    let child = tank.bred_egg().unwrap().id();
    tank.catch_up(3600);
    child
}

#[test]
fn a_few_seconds_of_pouring_fill_the_tank_and_bring_a_fish() {
    assert_eq!(refusal(&mut Tank::new(Seed(1)), Command::Buy(Item::Sand)), Refusal::Dry);
    let tank = Tank::filled(Seed(1));
    assert!((seconds(3)..seconds(5)).contains(&tank.ticks()));
    assert_eq!((tank.water().level(), tank.fish().len()), (SURFACE, 1));
    assert_ne!(tank.surface_at(100.0), tank.surface_at(200.0));
    assert!(tank.goals().all(|progress| !progress.is_met));
}

#[test]
fn the_first_feeding_heals_and_pays_once() {
    let mut tank = Tank::filled(Seed(1));
    act(&mut tank, Command::Feed { food: Grade::Common, at: vec2(100.0, 0.0) });
    let events = wait(&mut tank, Active, seconds(10));
    assert_eq!(events.iter().filter(|event| **event == Event::GoalMet(&GOALS[0])).count(), 1);
    assert!(tank.fish()[0].health.hp() >= HATCHLING_HP + 8 && tank.fish()[0].growth() > 0.0);
    assert_eq!(tank.money(), Money(30));
}

#[test]
fn an_unfed_fish_warns_dies_sinks_and_can_only_be_flushed() {
    let mut tank = Tank::showcase(Seed(1), 2);
    let [fish, mate] = ids(&tank);
    wait(&mut tank, Active, seconds(11 * 60));
    assert!(tank.fish()[0].is_hungry());
    wait(&mut tank, Active, seconds(10 * 60));
    let body = &tank.fish()[0];
    assert_eq!(body.position.y + body.size().y / 2.0, tank.sand().ground(body.position.x));
    assert_eq!(refusal(&mut tank, Command::Sell(fish)), Refusal::Dead);
    assert_eq!(refusal(&mut tank, Command::Breed([fish, mate])), Refusal::Dead);
    assert_eq!(refusal(&mut tank, Command::Flush(fish)), Refusal::OutOfStock(Item::Toilet));
    act(&mut tank, Command::Buy(Item::Toilet));
    [fish, mate].into_iter().for_each(|id| drop(act(&mut tank, Command::Flush(id))));
    assert_eq!(refusal(&mut tank, Command::Buy(Item::Toilet)), Refusal::AlreadyOwned);
}

#[test]
fn nothing_starves_in_the_store_or_after_two_idle_minutes() {
    let mut tank = Tank::showcase(Seed(1), 1);
    wait(&mut tank, Elsewhere, seconds(60));
    assert_eq!(tank.fish()[0].health, Health::FULL);
    wait(&mut tank, Idle, AWAY_AFTER);
    let before = tank.fish()[0].clone();
    wait(&mut tank, Idle, seconds(60));
    assert!(tank.fish()[0].health == before.health && tank.fish()[0].position != before.position);
    let Event::WelcomeBack(summary) = wait(&mut tank, Active, 1)[0] else { panic!("no card") };
    assert_eq!((summary.seconds, summary.coins), (180, Money(30)));
}

#[test]
fn a_long_absence_hatches_eggs_and_fills_the_chest_to_its_cap() {
    let mut tank = Tank::showcase(Seed(1), 2);
    let (parents, before) = (ids(&tank), tank.fish().to_vec());
    act(&mut tank, Command::Breed(parents));
    assert_eq!(refusal(&mut tank, Command::Breed(parents)), Refusal::AlreadyBreeding);
    assert!(!tank.catch_up(0).is_eventful());
    let summary = tank.catch_up(u64::MAX);
    assert_eq!((summary.hatched.iter().sum::<u8>(), summary.coins), (1, Money(300)));
    assert_eq!(tank.fish()[..2], before);
    assert!(!tank.catch_up(u64::MAX).is_eventful());

    wait(&mut tank, Active, seconds(5));
    let (money, mut clicks) = (tank.money(), 0);
    while let Some(coin) = tank.coins().first().and_then(|coin| tank.coin_at(coin.position, 0.0)) {
        act(&mut tank, Command::Collect(coin));
        clicks += 1;
    }
    assert!(clicks <= 6 && tank.money().0 >= money.0 + 300);
}

#[test]
fn no_hatchling_repays_its_egg_but_raising_does_and_dearer_food_goes_further() {
    let hp_per_dollar = Grade::ALL.map(|grade| {
        for rarity in grade.egg_rarities().map(Rarity::new) {
            let identity = Identity::founder(FishId(1), rarity, Look::all().next().unwrap());
            let fish = Fish { health: Health::FULL, ..Fish::hatchling(identity, MIDDLE) };
            assert!(fish.price().unwrap() < Item::Egg(grade).price());
            assert_eq!(fish.needs_confirming(), grade == Grade::Legendary);
        }
        assert!(balance::egg_return(grade) > 1.1);
        (grade.flake_hp() * Item::Food(grade).pack_size()) as f32 / Item::Food(grade).price().0 as f32
    });
    assert!(hp_per_dollar.is_sorted());
    assert!((0..=100).map(|rarity| Rarity::new(rarity).adult_price()).is_sorted());
}

#[test]
fn the_odds_are_exact() {
    // 200 + luck reaches 210, 255 and 285 at a luck of 10, 55 and 85.
    let odds = breeding_odds(Rarity::new(100), Rarity::new(100)).map(|(_, chance)| chance);
    assert_eq!(odds, [0.0, 0.0, 10.0, 45.0, 30.0, 16.0].map(|ways| ways / 101.0));
}

#[test]
fn looks_are_mostly_inherited_and_mutation_reaches_them_all() {
    let (mut rng, mut album) = (Rng::new(Seed(1)), Album::default());
    let parent = Look::all().last().unwrap();
    let children: Vec<Look> = (0..3000).map(|_| Look::inherited([parent; 2], &mut rng)).collect();
    assert!((2000..2350).contains(&children.iter().filter(|&&look| look == parent).count()));
    assert_eq!(children.into_iter().filter(|&look| album.add(Species::Aqua, look)).count(), 12);
}

#[test]
fn the_tree_remembers_three_generations_of_sold_ancestors_and_no_more() {
    let mut tank = Tank::showcase(Seed(1), 2);
    let [founder, mate] = ids(&tank);
    let mut heir = founder;
    for generation in 1..=4 {
        let child = child_of(&mut tank, [heir, mate]);
        act(&mut tank, Command::Sell(heir));
        heir = child;
        assert_eq!(tank.relative(founder).map(|relative| relative.fate), (generation <= 3).then_some(Fate::Sold));
    }
    assert_eq!(tank.find_fish(heir).unwrap().identity.generation, 5);
    assert_eq!(tank.children(mate).count(), 4);
}

#[test]
fn sand_piles_into_a_hill_lifts_decorations_and_stops_when_full() {
    let mut tank = Tank::filled(Seed(1));
    tank.money = Money(500);
    act(&mut tank, Command::Buy(Item::Decoration(DecorationKind::Rock)));
    act(&mut tank, Command::Place { kind: DecorationKind::Rock, at: MIDDLE });
    let pour_a_pack = |tank: &mut Tank| {
        act(tank, Command::Buy(Item::Sand));
        while tank.apply(Command::PourSand { at: MIDDLE }, &mut Vec::new()).is_ok() {
            wait(tank, Active, 1);
        }
        wait(tank, Active, seconds(4));
    };
    pour_a_pack(&mut tank);
    assert!(tank.sand().ground(450.0) < FLOOR - 50.0 && tank.sand().ground(10.0) == FLOOR);
    assert!(tank.sand().depths().windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= SAND_SLOPE));
    assert_eq!(tank.decorations()[0].position.y, tank.sand().ground(450.0));
    (0..5).for_each(|_| pour_a_pack(&mut tank));
    assert!(tank.sand().depths().iter().all(|&depth| depth == MAX_SAND_DEPTH));
    assert_eq!(refusal(&mut tank, Command::PourSand { at: MIDDLE }), Refusal::SandFull);
}

#[test]
fn a_sign_is_written_on_moved_and_put_away() {
    let mut tank = Tank::showcase(Seed(1), 0);
    let sign = tank.decoration_at(vec2(450.0, 480.0), 0.0).unwrap();
    act(&mut tank, Command::Write { sign, text: "é".repeat(SIGN_LIMIT) });
    assert_eq!(refusal(&mut tank, Command::Write { sign, text: "x".repeat(25) }), Refusal::BadSignText);
    act(&mut tank, Command::Move { decoration: sign, to: Vec2::ZERO });
    let landing = Event::Landed { kind: DecorationKind::Sign, at: vec2(75.0, 520.0) };
    assert_eq!(wait(&mut tank, Active, seconds(4)), [landing]);
    act(&mut tank, Command::PutAway(sign));
    assert_eq!(tank.stock(Item::Decoration(DecorationKind::Sign)), 1);
}

#[test]
fn a_puffer_puffs_when_it_is_selected() {
    let mut tank = Tank::showcase(Seed(1), 2);
    let [_, puffer] = ids(&tank);
    act(&mut tank, Command::Inspect(puffer));
    wait(&mut tank, Active, 20);
    assert_eq!(tank.fish()[1].puffiness(), 1.0);
}

#[test]
fn kin_swim_together_and_the_whole_tank_is_used() {
    let mut tank = Tank::showcase(Seed(1), 24);
    let (mut kin, mut strangers, mut visits) = (0.0, 0.0, [[0; 3]; 3]);
    for _ in 0..300 {
        wait(&mut tank, Elsewhere, seconds(1));
        for fish in tank.fish() {
            visits[((fish.position.y - SURFACE) / 160.0) as usize][(fish.position.x / 300.0) as usize] += 1;
            for other in tank.fish() {
                let gap = fish.position.distance(other.position);
                if fish.species() == other.species() { kin += gap / 3.0 } else { strangers += gap / 20.0 }
            }
        }
    }
    assert!(kin < 0.7 * strangers, "{kin} against {strangers}");
    assert!(visits.as_flattened().iter().all(|&count| count > 300), "{visits:?}");
}

#[test]
fn a_full_tank_refuses_eggs_has_distinct_names_and_a_small_save() {
    let mut tank = Tank::full(Seed(1));
    wait(&mut tank, Active, 60);
    assert_eq!(refusal(&mut tank, Command::PlaceEgg { grade: Grade::Common, at: MIDDLE }), Refusal::Crowded);
    let names: std::collections::BTreeSet<_> = tank.fish().iter().map(|fish| &fish.identity.name).collect();
    assert_eq!(names.len(), CAPACITY);
    assert!(load(&save(&tank)).is_some() && save(&tank).len() < 80_000);
}

#[test]
fn a_penniless_tank_choked_with_dead_fish_recovers() {
    let mut tank = balance::ruined(1);
    tank.money = Money(0);
    assert_eq!((tank.population(), tank.living().count(), tank.stock(Item::Toilet)), (CAPACITY, 0, 0));
    assert!(balance::recovers(tank));
}

#[test]
fn a_save_in_the_first_format_still_loads() {
    let mut tank = load(include_str!("save-v1.json")).unwrap();
    assert_eq!((tank.fish().len(), tank.ancestors.len(), tank.decorations().len()), (3, 1, 7));
    assert_eq!(tank.catch_up(3600).hatched.iter().sum::<u8>(), 1);
}

#[test]
fn money_reads_with_commas() {
    assert_eq!([0, 1300, 1_002_003].map(|dollars| Money(dollars).to_string()), ["$0", "$1,300", "$1,002,003"]);
}
