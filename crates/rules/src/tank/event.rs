//! What the tank reports, for sound, particles and messages.

use glam::Vec2;

use super::{DecorationId, DecorationKind, FishId, Goal, Grade, Item, Money, Species, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A droplet reached the water.
    Dripped {
        at: Vec2,
    },
    Filled,
    Bought(Item),
    Sprinkled {
        food: Grade,
        at: Vec2,
    },
    SandPoured {
        at: Vec2,
    },
    EggPlaced {
        grade: Grade,
        at: Vec2,
    },
    Bred {
        parents: [FishId; 2],
        at: Vec2,
    },
    Hatched {
        fish: FishId,
        species: Species,
        new_look: bool,
        at: Vec2,
    },
    Ate {
        fish: FishId,
        food: Grade,
        at: Vec2,
    },
    GrewUp {
        fish: FishId,
        at: Vec2,
    },
    GotHungry {
        fish: FishId,
        at: Vec2,
    },
    Died {
        fish: FishId,
        at: Vec2,
    },
    Puffed {
        fish: FishId,
        at: Vec2,
    },
    Inspected(FishId),
    Renamed(FishId),
    Sold {
        fish: FishId,
        price: Money,
        at: Vec2,
    },
    Flushed {
        fish: FishId,
        at: Vec2,
    },
    Placed {
        decoration: DecorationId,
        at: Vec2,
    },
    /// A decoration reached the sand.
    Landed {
        kind: DecorationKind,
        at: Vec2,
    },
    PutAway {
        kind: DecorationKind,
        at: Vec2,
    },
    CoinDropped {
        at: Vec2,
    },
    Collected {
        amount: Money,
        at: Vec2,
    },
    /// Its reward has been paid.
    GoalMet(&'static Goal),
    /// A neighbour has helped a player who could not go on.
    Gift {
        item: Item,
        count: u32,
    },
    /// The first input after an idle spell in which something happened.
    WelcomeBack(Summary),
}
