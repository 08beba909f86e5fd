//! Ready-made tanks, for previews, tests and the benchmark.

use glam::vec2;
use recess_sim::Seed;

use super::{
    Attention, Command, Decoration, DecorationId, DecorationKind, FishId, Grade, Health, Identity, Item, Look, Money,
    Rarity, Sand, Species, Tank, tuning::*,
};

impl Tank {
    /// A new game, just after the pouring.
    pub fn filled(seed: Seed) -> Self {
        let mut tank = Self::new(seed);
        while tank.apply(Command::PourWater { at: vec2(WIDTH / 2.0, 0.0) }, &mut Vec::new()).is_ok() {
            tank.tick(Attention::Active, &mut Vec::new());
        }
        tank
    }

    /// A handsome tank with every species, and this many fish up to [`CAPACITY`].
    pub fn showcase(seed: Seed, fish: usize) -> Self {
        Self::furnished(seed, fish.min(CAPACITY), 7, 40)
    }

    /// The heaviest load: every place taken, the sand at its deepest, and food and money to spare.
    pub fn full(seed: Seed) -> Self {
        Self::furnished(seed, CAPACITY, MAX_DECORATIONS, MAX_SAND_DEPTH)
    }

    fn furnished(seed: Seed, fish: usize, decorations: usize, sand_depth: u8) -> Self {
        use DecorationKind::*;
        let mut tank = Self::filled(seed);
        tank.sand = Sand::level(sand_depth);
        tank.money = Money(5000);
        Grade::ALL.into_iter().for_each(|grade| tank.stock.add(Item::Food(grade), 2000));

        let kinds = [Grass, Barrel, Rock, Sign, Grass, Chest].into_iter().chain([Grass, Rock].into_iter().cycle());
        for (place, kind) in (0..decorations).zip(kinds) {
            let variant = if kind == Rock { (place / 2) as u8 % ROCK_VARIANTS } else { 0 };
            let mut decoration = Decoration::new(DecorationId(tank.serial.next()), kind, variant);
            decoration.put(vec2(WIDTH * (place as f32 + 0.5) / decorations as f32, FLOOR), &tank.sand);
            tank.decorations.push(decoration);
        }

        tank.fish.clear();
        for species in Species::ALL.into_iter().cycle().take(fish) {
            let rarity = Rarity::new(*species.rarities().end());
            let identity = Identity::founder(FishId(tank.serial.next()), rarity, Look::wild(&mut tank.rng));
            let at = vec2(tank.rng.between(70.0, WIDTH - 70.0), tank.rng.between(90.0, 400.0));
            tank.hatch(identity, at, &mut Vec::new());
        }
        for fish in &mut tank.fish {
            (fish.grown, fish.health) = (fish.childhood(), Health::FULL);
        }
        tank.review_goals(&mut Vec::new(), 0);
        tank
    }
}
