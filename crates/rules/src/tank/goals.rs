//! Goals, which teach the game in order and pay as soon as they are met.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Album, DecorationKind, Event, Grade, Item, Money, Species, Tank};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Money(Money),
    /// One purchase's worth.
    Item(Item),
}

impl fmt::Display for Reward {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Money(money) => money.fmt(f),
            Self::Item(item) => item.name().fmt(f),
        }
    }
}

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Meals,
    Hatchings,
    Inspections,
    Renamings,
    Adults,
    Sales,
    Breedings,
    Collections,
    Grains,
    Decorations,
    Living,
    Looks,
    Generation,
    Found(Species),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Goal {
    pub title: &'static str,
    pub hint: &'static str,
    pub target: u32,
    pub reward: Reward,
    pub measure: Measure,
}

const fn goal(title: &'static str, hint: &'static str, measure: Measure, target: u32, reward: Reward) -> Goal {
    Goal { title, hint, target, reward, measure }
}

const fn cash(dollars: u32) -> Reward {
    Reward::Money(Money(dollars))
}

const fn ornament(kind: DecorationKind) -> Reward {
    Reward::Item(Item::Decoration(kind))
}

/// A save marks met goals by their place here, so new ones go at the end.
#[rustfmt::skip]
pub static GOALS: [Goal; 21] = {
    use {DecorationKind::*, Grade::*, Measure::*, Species::*};
    [
        goal("First feeding", "Pick the food and sprinkle it near your fish.", Meals, 1, cash(10)),
        goal("Company", "Pick an egg and put it in the water.", Hatchings, 1, cash(10)),
        goal("Say hello", "Select a fish with the cursor to see its stats.", Inspections, 1, Reward::Item(Item::Sand)),
        goal("Beach day", "Pick the sand and hold to pour it.", Grains, 100, ornament(Grass)),
        goal("Matchmaker", "Pick Breed, choose two fish and press Breed. It is free.", Breedings, 1, cash(10)),
        goal("All grown up", "Keep feeding a young fish until it is grown.", Adults, 1, cash(10)),
        goal("First sale", "Select a fish and sell it. Healthy adults fetch the most.", Sales, 1, cash(10)),
        goal("Name tag", "Select a fish and give it a name of your own.", Renamings, 1, ornament(Rock)),
        goal("Landscaper", "Place three decorations. The cursor moves them.", Decorations, 3, cash(25)),
        goal("School's in", "Keep eight fish at once. Kin swim together.", Living, 8, Reward::Item(Item::Food(Rare))),
        goal("Collector", "Hatch ten different-looking fish for your album.", Looks, 10, ornament(Sign)),
        goal("Angelic", "Hatch an Angel Fish: breed two puffers, or buy a rare egg.", Found(Angel), 1, cash(30)),
        goal("Dynasty", "Breed a fish that was itself bred, to get a grandchild.", Generation, 3, cash(30)),
        goal("Fishmonger", "Sell 25 fish. Keep your rarest two for breeding.", Sales, 25, cash(60)),
        goal("Giddy up", "Hatch a Sea Horse. Rarer parents have rarer young.", Found(Seahorse), 1, ornament(Barrel)),
        goal("Sunken treasure", "Buy a treasure chest and collect its coins five times.", Collections, 5, cash(100)),
        goal("Fin in the water", "Hatch a Shark, most easily from a legendary egg.", Found(Shark), 1, cash(300)),
        goal("Public aquarium", "Keep 40 fish at once. Dearer food goes further.", Living, 40, cash(250)),
        goal("Living legend", "Hatch an Aqua, the rarest fish of all.", Found(Aqua), 1, cash(600)),
        goal("Curator", "Hatch 36 different looks. Bred fish sometimes mutate.", Looks, 36, Reward::Item(Item::Egg(Legendary))),
        goal("Every last one", "Fill the album. Young take after their parents.", Looks, Album::SIZE, cash(10_000)),
    ]
};

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    pub goal: &'static Goal,
    /// From 0 to the goal's target.
    pub count: u32,
    pub is_met: bool,
}

/// What the player has done, where the tank itself does not show it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Deeds {
    meals: u16,
    hatchings: u16,
    inspections: u16,
    renamings: u16,
    adults: u16,
    sales: u16,
    breedings: u16,
    collections: u16,
    /// A bit for each of `GOALS`.
    met: u32,
}

impl Deeds {
    fn note(&mut self, event: &Event) {
        let count = match event {
            Event::Ate { .. } => &mut self.meals,
            Event::Hatched { .. } => &mut self.hatchings,
            Event::Inspected(_) => &mut self.inspections,
            Event::Renamed(_) => &mut self.renamings,
            Event::GrewUp { .. } => &mut self.adults,
            Event::Sold { .. } => &mut self.sales,
            Event::Bred { .. } => &mut self.breedings,
            Event::Collected { .. } => &mut self.collections,
            _ => return,
        };
        *count = count.saturating_add(1);
    }

    fn has_met(&self, index: usize) -> bool {
        self.met & 1 << index != 0
    }
}

impl Tank {
    /// Every goal, in teaching order. They can be met in any order.
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        GOALS.iter().enumerate().map(|(index, goal)| {
            let is_met = self.deeds.has_met(index);
            let count = if is_met { goal.target } else { self.measure(goal.measure).min(goal.target) };
            Progress { goal, count, is_met }
        })
    }

    /// Counts the events from `since` onward, and pays for the goals that are now met.
    pub(super) fn review_goals(&mut self, events: &mut Vec<Event>, since: usize) {
        events[since..].iter().for_each(|event| self.deeds.note(event));
        for (index, goal) in GOALS.iter().enumerate() {
            if !self.deeds.has_met(index) && self.measure(goal.measure) >= goal.target {
                self.deeds.met |= 1 << index;
                match goal.reward {
                    Reward::Money(money) => self.money.gain(money),
                    Reward::Item(item) => self.stock.add(item, item.pack_size()),
                }
                events.push(Event::GoalMet(goal));
            }
        }
    }

    fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::Meals => self.deeds.meals.into(),
            // The fish that comes with the tank is not the player's doing.
            Measure::Hatchings => self.deeds.hatchings.saturating_sub(1).into(),
            Measure::Inspections => self.deeds.inspections.into(),
            Measure::Renamings => self.deeds.renamings.into(),
            Measure::Adults => self.deeds.adults.into(),
            Measure::Sales => self.deeds.sales.into(),
            Measure::Breedings => self.deeds.breedings.into(),
            Measure::Collections => self.deeds.collections.into(),
            Measure::Grains => self.sand.grains_landed(),
            Measure::Decorations => self.decorations.len() as u32,
            Measure::Living => self.living().count() as u32,
            Measure::Looks => self.album.found(),
            Measure::Generation => self.fish.iter().map(|fish| fish.identity.generation).max().unwrap_or(0).into(),
            Measure::Found(species) => self.album.found_of(species),
        }
    }
}
