//! Everything that the player can do. Each command makes all its checks before it changes anything.

use glam::{Vec2, vec2};

use super::{
    CoinId, Decoration, DecorationId, DecorationKind, Egg, Event, Fate, FishId, Flake, Grade, Item, Money, Tank,
    swim::confine, tuning::*,
};

/// A point outside the water counts as the nearest one inside.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// One tick's worth: send it on every tick that the button is down.
    PourWater {
        at: Vec2,
    },
    /// One tick's worth, as for water.
    PourSand {
        at: Vec2,
    },
    Buy(Item),
    /// Drops a pinch of flakes.
    Feed {
        food: Grade,
        at: Vec2,
    },
    PlaceEgg {
        grade: Grade,
        at: Vec2,
    },
    /// The player has selected this fish. A puffer takes it personally.
    Inspect(FishId),
    Rename {
        fish: FishId,
        name: String,
    },
    Sell(FishId),
    Flush(FishId),
    Breed([FishId; 2]),
    /// `at` is the middle of its base. It sinks from there.
    Place {
        kind: DecorationKind,
        at: Vec2,
    },
    /// Also brings it to the front.
    Move {
        decoration: DecorationId,
        to: Vec2,
    },
    PutAway(DecorationId),
    Write {
        sign: DecorationId,
        text: String,
    },
    /// Gathers this coin and those beside it.
    Collect(CoinId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Fill the tank with water first.")]
    Dry,
    #[error("The tank is full of water.")]
    AlreadyFilled,
    #[error("That is outside the tank.")]
    Nowhere,
    #[error("You need {short} more.")]
    TooDear { short: Money },
    #[error("You already own a toilet.")]
    AlreadyOwned,
    #[error("You cannot carry any more of that.")]
    StockFull,
    #[error("A tank has room for {MAX_CHESTS} treasure chests.")]
    TooManyChests,
    #[error("You have no {}. The store sells it for {}.", .0.name(), .0.price())]
    OutOfStock(Item),
    #[error("The tank holds {CAPACITY} fish and eggs. Sell or flush one to make room.")]
    Crowded,
    #[error("The tank holds {MAX_DECORATIONS} decorations. Put one away to make room.")]
    Cluttered,
    #[error("There is plenty of food in the water already.")]
    Overfed,
    #[error("The sand is as deep as it can go.")]
    SandFull,
    #[error("Let the sand settle for a moment.")]
    SandFalling,
    #[error("That is no longer in the tank.")]
    Gone,
    #[error("That fish has died. Flush it with the toilet.")]
    Dead,
    #[error("Pick two different fish.")]
    SameFish,
    #[error("Wait for the last bred egg to hatch.")]
    AlreadyBreeding,
    #[error("A name has 1 to {NAME_LIMIT} characters.")]
    BadName,
    #[error("A sign holds one line of up to {SIGN_LIMIT} characters.")]
    BadSignText,
    #[error("You can only write on a sign.")]
    NotASign,
}

type Outcome = Result<(), Refusal>;

fn require(condition: bool, refusal: Refusal) -> Outcome {
    if condition { Ok(()) } else { Err(refusal) }
}

pub(super) fn fits(text: &str, limit: usize) -> bool {
    text.chars().count() <= limit && !text.contains(char::is_control)
}

fn within_glass(point: Vec2) -> Result<Vec2, Refusal> {
    point.is_finite().then(|| point.clamp(Vec2::ZERO, vec2(WIDTH, FLOOR))).ok_or(Refusal::Nowhere)
}

impl Tank {
    /// A refused command changes nothing and reports nothing.
    pub fn apply(&mut self, command: Command, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let since = events.len();
        match command {
            Command::PourWater { at } => self.pour_water(within_glass(at)?),
            _ if !self.water.is_full() => Err(Refusal::Dry),
            Command::PourSand { at } => self.pour_sand(within_glass(at)?, events),
            Command::Buy(item) => self.buy(item, events),
            Command::Feed { food, at } => self.feed(food, within_glass(at)?, events),
            Command::PlaceEgg { grade, at } => self.place_egg(grade, within_glass(at)?, events),
            Command::Inspect(fish) => self.inspect(fish, events),
            Command::Rename { fish, name } => self.rename(fish, name, events),
            Command::Sell(fish) => self.sell(fish, events),
            Command::Flush(fish) => self.flush(fish, events),
            Command::Breed(parents) => self.breed(parents, events),
            Command::Place { kind, at } => self.place(kind, within_glass(at)?, events),
            Command::Move { decoration, to } => self.shift(decoration, within_glass(to)?),
            Command::PutAway(decoration) => self.put_away(decoration, events),
            Command::Write { sign, text } => self.write(sign, text),
            Command::Collect(coin) => self.collect(coin, events),
        }?;
        self.review_goals(events, since);
        Ok(())
    }

    /// What `Command::Buy` would answer, for greying out a button.
    pub fn can_buy(&self, item: Item) -> Result<(), Refusal> {
        let owned = self.stock(item);
        match item {
            Item::Toilet => require(owned == 0, Refusal::AlreadyOwned),
            Item::Decoration(kind @ DecorationKind::Chest) => {
                require(owned as usize + self.placed(kind) < MAX_CHESTS, Refusal::TooManyChests)
            }
            Item::Sand if self.sand.room() == 0 => Err(Refusal::SandFull),
            _ => require(owned + item.pack_size() <= MAX_STOCK, Refusal::StockFull),
        }?;
        let short = Money(item.price().0.saturating_sub(self.money.0));
        require(short == Money(0), Refusal::TooDear { short })
    }

    /// What `Command::Breed` would answer.
    pub fn can_breed(&self, parents: [FishId; 2]) -> Result<(), Refusal> {
        require(parents[0] != parents[1], Refusal::SameFish)?;
        for parent in parents {
            require(self.fish[self.fish_index(parent)?].is_alive(), Refusal::Dead)?;
        }
        require(self.bred_egg().is_none(), Refusal::AlreadyBreeding)?;
        require(self.population() < CAPACITY, Refusal::Crowded)
    }

    fn fish_index(&self, id: FishId) -> Result<usize, Refusal> {
        self.fish.iter().position(|fish| fish.id() == id).ok_or(Refusal::Gone)
    }

    fn decoration_index(&self, id: DecorationId) -> Result<usize, Refusal> {
        self.decorations.iter().position(|decoration| decoration.id == id).ok_or(Refusal::Gone)
    }

    /// Takes up to `wanted` from stock, and says how many that was. It changes state, so it is the last check.
    fn use_up(&mut self, item: Item, wanted: u32) -> Result<u32, Refusal> {
        let count = self.stock(item).min(wanted);
        require(count > 0, Refusal::OutOfStock(item))?;
        self.stock.remove(item, count);
        Ok(count)
    }

    fn in_water(&self, point: Vec2, radius: f32) -> Vec2 {
        confine(point, Vec2::splat(2.0 * radius), &self.sand)
    }

    fn pour_water(&mut self, at: Vec2) -> Outcome {
        require(!self.water.is_full(), Refusal::AlreadyFilled)?;
        self.water.pour(at, &mut self.serial, &mut self.rng);
        Ok(())
    }

    fn pour_sand(&mut self, at: Vec2, events: &mut Vec<Event>) -> Outcome {
        let wanted = GRAINS_PER_POUR.min(self.sand.room());
        require(wanted > 0, Refusal::SandFull)?;
        require(self.sand.grains.len() + wanted as usize <= MAX_GRAINS, Refusal::SandFalling)?;
        let at = self.in_water(at, 6.0);
        for _ in 0..self.use_up(Item::Sand, wanted)? {
            self.sand.pour(at, &mut self.serial, &mut self.rng);
        }
        events.push(Event::SandPoured { at });
        Ok(())
    }

    fn buy(&mut self, item: Item, events: &mut Vec<Event>) -> Outcome {
        self.can_buy(item)?;
        self.money.0 -= item.price().0;
        self.stock.add(item, item.pack_size());
        events.push(Event::Bought(item));
        Ok(())
    }

    fn feed(&mut self, food: Grade, at: Vec2, events: &mut Vec<Event>) -> Outcome {
        require(self.flakes.len() + FLAKES_PER_PINCH as usize <= MAX_FLAKES, Refusal::Overfed)?;
        for _ in 0..self.use_up(Item::Food(food), FLAKES_PER_PINCH)? {
            let scatter = vec2(self.rng.scatter(18.0), self.rng.scatter(9.0));
            let position = self.in_water(at + scatter, 3.0);
            self.flakes.push(Flake { id: self.serial.next(), grade: food, position, previous: position, age: 0 });
        }
        events.push(Event::Sprinkled { food, at: self.in_water(at, 0.0) });
        Ok(())
    }

    fn place_egg(&mut self, grade: Grade, at: Vec2, events: &mut Vec<Event>) -> Outcome {
        require(self.population() < CAPACITY, Refusal::Crowded)?;
        self.use_up(Item::Egg(grade), 1)?;
        let at = self.in_water(at, EGG_RADIUS);
        self.eggs.push(Egg::bought(FishId(self.serial.next()), grade, at, &mut self.rng));
        events.push(Event::EggPlaced { grade, at });
        Ok(())
    }

    fn inspect(&mut self, fish: FishId, events: &mut Vec<Event>) -> Outcome {
        let index = self.fish_index(fish)?;
        events.push(Event::Inspected(fish));
        self.fish[index].startle(events);
        Ok(())
    }

    fn rename(&mut self, fish: FishId, name: String, events: &mut Vec<Event>) -> Outcome {
        let index = self.fish_index(fish)?;
        require(!name.is_empty() && fits(&name, NAME_LIMIT), Refusal::BadName)?;
        self.fish[index].identity.name = name;
        events.push(Event::Renamed(fish));
        Ok(())
    }

    fn sell(&mut self, fish: FishId, events: &mut Vec<Event>) -> Outcome {
        let index = self.fish_index(fish)?;
        let price = self.fish[index].price().ok_or(Refusal::Dead)?;
        self.money.gain(price);
        events.push(Event::Sold { fish, price, at: self.fish[index].position });
        self.retire(index, Fate::Sold);
        Ok(())
    }

    fn flush(&mut self, fish: FishId, events: &mut Vec<Event>) -> Outcome {
        let index = self.fish_index(fish)?;
        require(self.stock(Item::Toilet) > 0, Refusal::OutOfStock(Item::Toilet))?;
        events.push(Event::Flushed { fish, at: self.fish[index].position });
        self.retire(index, if self.fish[index].is_alive() { Fate::Flushed } else { Fate::Died });
        Ok(())
    }

    fn breed(&mut self, parents: [FishId; 2], events: &mut Vec<Event>) -> Outcome {
        self.can_breed(parents)?;
        let [a, b] = [&self.fish[self.fish_index(parents[0])?], &self.fish[self.fish_index(parents[1])?]];
        let at = self.in_water(a.position.midpoint(b.position), EGG_RADIUS);
        self.eggs.push(Egg::bred(FishId(self.serial.next()), [&a.identity, &b.identity], at, &mut self.rng));
        events.push(Event::Bred { parents, at });
        Ok(())
    }

    fn place(&mut self, kind: DecorationKind, at: Vec2, events: &mut Vec<Event>) -> Outcome {
        require(self.decorations.len() < MAX_DECORATIONS, Refusal::Cluttered)?;
        self.use_up(Item::Decoration(kind), 1)?;
        let variant = if kind == DecorationKind::Rock { self.rng.int(0..ROCK_VARIANTS.into()) as u8 } else { 0 };
        let mut decoration = Decoration::new(DecorationId(self.serial.next()), kind, variant);
        decoration.put(at, &self.sand);
        events.push(Event::Placed { decoration: decoration.id, at: decoration.position });
        self.decorations.push(decoration);
        Ok(())
    }

    fn shift(&mut self, id: DecorationId, to: Vec2) -> Outcome {
        let index = self.decoration_index(id)?;
        self.decorations[index].put(to, &self.sand);
        self.decorations[index..].rotate_left(1);
        Ok(())
    }

    fn put_away(&mut self, id: DecorationId, events: &mut Vec<Event>) -> Outcome {
        let decoration = self.decorations.remove(self.decoration_index(id)?);
        self.stock.add(Item::Decoration(decoration.kind), 1);
        events.push(Event::PutAway { kind: decoration.kind, at: decoration.centre() });
        Ok(())
    }

    fn write(&mut self, sign: DecorationId, text: String) -> Outcome {
        let index = self.decoration_index(sign)?;
        require(self.decorations[index].kind == DecorationKind::Sign, Refusal::NotASign)?;
        require(fits(&text, SIGN_LIMIT), Refusal::BadSignText)?;
        self.decorations[index].text = text;
        Ok(())
    }

    fn collect(&mut self, id: CoinId, events: &mut Vec<Event>) -> Outcome {
        let at = self.coins.iter().find(|coin| coin.id == id).ok_or(Refusal::Gone)?.position;
        let count = self.coins.extract_if(.., |coin| coin.position.distance(at) <= COIN_GATHER).count();
        let amount = Money(COIN_VALUE.0 * count as u32);
        self.money.gain(amount);
        events.push(Event::Collected { amount, at });
        Ok(())
    }
}
