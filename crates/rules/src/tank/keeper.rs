//! Bots that keep a tank: sensibly at a person's pace, or recklessly.

use std::cmp::Reverse;

use glam::{Vec2, vec2};
use recess_sim::{Rng, Ticks, seconds};

use super::{CoinId, Command, DecorationId, DecorationKind, Fish, FishId, Grade, Item, Money, Tank, tuning::*};

/// Feeds, breeds its two rarest fish, sells the other adults, and buys the best egg that it can.
pub struct Keeper {
    /// Ticks from one action to the next, which covers finding the tool and the fish.
    pace: Ticks,
    /// It stops buying common eggs at this many fish.
    herd: usize,
}

impl Keeper {
    /// Plays for pleasure: an action every four seconds.
    pub fn steady() -> Self {
        Self { pace: seconds(4), herd: 8 }
    }

    /// Plays for profit: an action every two seconds.
    pub fn keen() -> Self {
        Self { pace: seconds(2), herd: 24 }
    }

    /// What to do on this tick, if anything.
    pub fn command(&self, tank: &Tank) -> Option<Command> {
        if !tank.water().is_full() {
            return Some(Command::PourWater { at: vec2(WIDTH / 2.0, 0.0) });
        }
        if !tank.ticks().is_multiple_of(self.pace) {
            return None;
        }
        let mut by_rarity: Vec<&Fish> = tank.living().collect();
        by_rarity.sort_by_key(|fish| Reverse(fish.identity.rarity));
        let (pair, spare) = by_rarity.split_at(by_rarity.len().min(2));
        (tank.coins().first().map(|coin| Command::Collect(coin.id)))
            .or_else(|| clean(tank))
            .or_else(|| breed(tank, pair))
            .or_else(|| spare.iter().find(|fish| fish.is_adult()).map(|fish| Command::Sell(fish.id())))
            .or_else(|| place_egg(tank))
            .or_else(|| buy_dear_egg(tank, spare))
            .or_else(|| feed(tank))
            .or_else(|| self.buy_common_egg(tank))
    }

    fn buy_common_egg(&self, tank: &Tank) -> Option<Command> {
        let herd = tank.living().count() + tank.eggs().len();
        let reserve = if herd < 2 { Money(0) } else { Item::Food(Grade::Common).price() };
        buy(tank, Item::Egg(Grade::Common), reserve).filter(|_| herd < self.herd)
    }
}

fn buy(tank: &Tank, item: Item, reserve: Money) -> Option<Command> {
    (tank.can_buy(item).is_ok() && tank.money().0 - item.price().0 >= reserve.0).then_some(Command::Buy(item))
}

fn best_in_stock(tank: &Tank, item: fn(Grade) -> Item) -> Option<Grade> {
    Grade::ALL.into_iter().rfind(|&grade| tank.stock(item(grade)) > 0)
}

fn clean(tank: &Tank) -> Option<Command> {
    let dead = tank.fish().iter().find(|fish| !fish.is_alive())?;
    if tank.stock(Item::Toilet) == 0 {
        return buy(tank, Item::Toilet, Money(0));
    }
    // Making room is urgent; a whole graveyard is not.
    (tank.population() + 4 > CAPACITY || tank.fish().len() < 20).then(|| Command::Flush(dead.id()))
}

fn breed(tank: &Tank, pair: &[&Fish]) -> Option<Command> {
    let parents = [pair.first()?.id(), pair.get(1)?.id()];
    tank.can_breed(parents).is_ok().then_some(Command::Breed(parents))
}

fn place_egg(tank: &Tank) -> Option<Command> {
    let grade = best_in_stock(tank, Item::Egg).filter(|_| tank.population() < CAPACITY)?;
    Some(Command::PlaceEgg { grade, at: vec2(150.0 + (tank.ticks() % 601) as f32, 200.0) })
}

/// Rare eggs, until the fish that it is raising would pay for a legendary one; then it saves.
fn buy_dear_egg(tank: &Tank, spare: &[&Fish]) -> Option<Command> {
    let prospects = spare.iter().map(|fish| fish.identity.rarity.adult_price().0).sum::<u32>();
    let is_saving = tank.money().0.saturating_add(prospects) > Item::Egg(Grade::Legendary).price().0;
    let grade = if is_saving { Grade::Legendary } else { Grade::Rare };
    buy(tank, Item::Egg(grade), Item::Food(Grade::Common).price())
}

fn feed(tank: &Tank) -> Option<Command> {
    let needy = tank.living().filter(|fish| fish.is_hungry() || fish.needs_food_to_grow());
    let fish = needy.max_by_key(|fish| (fish.is_hungry(), fish.identity.rarity))?;
    match best_in_stock(tank, Item::Food) {
        Some(food) => Some(Command::Feed { food, at: fish.position }),
        None => Grade::ALL.into_iter().rev().find_map(|grade| {
            let item = Item::Food(grade);
            buy(tank, item, if grade == Grade::Common { Money(0) } else { item.price() })
        }),
    }
}

/// Any command at all, sensible or not, and often an impossible one.
pub(super) fn reckless(tank: &Tank, rng: &mut Rng) -> Command {
    use DecorationKind::*;
    fn any_of<T>(things: &[T], id: impl Fn(&T) -> u32, rng: &mut Rng) -> u32 {
        things.get(rng.int(0..things.len() as u32 + 1) as usize).map_or(0, id)
    }
    let at = if rng.chance(0.02) { Vec2::NAN } else { vec2(rng.between(-99.0, 999.0), rng.between(-99.0, 699.0)) };
    let [fish, mate] = [(); 2].map(|()| FishId(any_of(tank.fish(), |fish| fish.id().0, rng)));
    let decoration = DecorationId(any_of(tank.decorations(), |decoration| decoration.id.0, rng));
    let grade = *rng.pick(&Grade::ALL);
    let text = "é".repeat(rng.int(0..30) as usize);
    match rng.int(0..20) {
        0 => Command::PourWater { at },
        1 => Command::PourSand { at },
        2 | 3 => Command::Feed { food: grade, at },
        4 | 5 => Command::PlaceEgg { grade, at },
        6 => Command::Inspect(fish),
        7 => Command::Rename { fish, name: text },
        8 => Command::Sell(fish),
        9 => Command::Flush(fish),
        10 => Command::Breed([fish, mate]),
        11 => Command::Place { kind: *rng.pick(&[Rock, Grass, Sign, Barrel, Chest]), at },
        12 => Command::Move { decoration, to: at },
        13 => Command::PutAway(decoration),
        14 => Command::Write { sign: decoration, text },
        15 => Command::Collect(CoinId(any_of(tank.coins(), |coin| coin.id.0, rng))),
        _ => Command::Buy(*rng.pick(&Item::ALL)),
    }
}
