//! Checks a loaded save against everything that the rules take for granted.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};

use super::{Decoration, DecorationKind, Egg, Fish, Health, Identity, Item, Tank, command::fits, tuning::*};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the saved tank is damaged: something is wrong with its {0}")]
pub struct Damage(pub &'static str);

impl Tank {
    pub fn validate(&self) -> Result<(), Damage> {
        let checks = [
            (self.has_sound_ids(), "numbering"),
            (self.has_sound_stock(), "stock"),
            (self.has_sound_water(), "water"),
            (self.has_sound_sand(), "sand"),
            (self.population() <= CAPACITY && self.fish.iter().all(is_sound_fish), "fish"),
            (
                self.eggs.iter().all(is_sound_egg) && self.eggs.iter().filter(|egg| egg.grade.is_none()).count() <= 1,
                "eggs",
            ),
            (self.has_sound_flakes(), "food"),
            (
                self.decorations.len() <= MAX_DECORATIONS && self.decorations.iter().all(is_sound_decoration),
                "decorations",
            ),
            (self.has_sound_coins(), "coins"),
            (
                self.ancestors.len() <= MAX_ANCESTORS && self.ancestors.iter().all(|(who, _)| is_sound(who)),
                "family tree",
            ),
            (self.gift_wait <= GIFT_INTERVAL, "timers"),
        ];
        checks.into_iter().find(|(is_sound, _)| !is_sound).map_or(Ok(()), |(_, part)| Err(Damage(part)))
    }

    fn has_sound_ids(&self) -> bool {
        let mut ids = (self.relatives().map(|relative| relative.identity.id.0))
            .chain(self.eggs.iter().map(|egg| egg.id().0))
            .chain(self.decorations.iter().map(|decoration| decoration.id.0))
            .chain(self.coins.iter().map(|coin| coin.id.0));
        let mut seen = BTreeSet::new();
        self.serial.0 < u32::MAX / 2 && ids.all(|id| id <= self.serial.0 && seen.insert(id))
    }

    fn has_sound_stock(&self) -> bool {
        let chests = self.stock(Item::Decoration(DecorationKind::Chest)) as usize;
        Item::ALL.into_iter().all(|item| self.stock(item) <= MAX_STOCK)
            && chests + self.placed(DecorationKind::Chest) <= MAX_CHESTS
    }

    fn has_sound_water(&self) -> bool {
        let water = &self.water;
        DROPLETS_TO_FILL.checked_sub(water.landed).is_some_and(|room| water.droplets.len() <= room as usize)
            && (0.0..=1.0).contains(&water.slosh)
            && water.droplets.iter().all(|drop| is_near([drop.position, drop.previous]) && is_speed(drop.velocity))
            && (water.is_full() || self.population() == 0)
    }

    fn has_sound_sand(&self) -> bool {
        let sand = &self.sand;
        sand.depths.len() == SAND_COLUMNS
            && sand.depths.iter().all(|&depth| depth <= MAX_SAND_DEPTH)
            && sand.grains.len() <= MAX_GRAINS
            && (sand.grains.iter()).all(|grain| {
                is_near([grain.position, grain.previous]) && is_speed(grain.velocity) && grain.velocity.y > 0.0
            })
    }

    fn has_sound_flakes(&self) -> bool {
        self.flakes.len() <= MAX_FLAKES
            && self.flakes.iter().all(|flake| is_near([flake.position, flake.previous]) && flake.age < FLAKE_LIFE)
    }

    fn has_sound_coins(&self) -> bool {
        self.coins.len() <= MAX_CHESTS * COINS_PER_CHEST
            && self.coins.iter().all(|coin| is_near([coin.position, coin.previous]) && is_speed(coin.velocity))
    }
}

/// In the tank or just outside it. Like every test here, it is false of NaN.
fn is_near(points: [Vec2; 2]) -> bool {
    let half = vec2(WIDTH, FLOOR) / 2.0;
    points.into_iter().all(|point| (point - half).abs().cmple(half + 50.0).all())
}

fn is_speed(velocity: Vec2) -> bool {
    velocity.length() <= 50.0
}

fn is_sound(identity: &Identity) -> bool {
    // Parents come first, so no fish is its own ancestor.
    fits(&identity.name, NAME_LIMIT) && identity.parents.into_iter().flatten().all(|parent| parent < identity.id)
}

fn is_sound_fish(fish: &Fish) -> bool {
    is_sound(&fish.identity)
        && fish.health <= Health::FULL
        && is_near([fish.position, fish.previous])
        && is_speed(fish.velocity)
        && is_speed(fish.intent)
        && fish.facing.abs() <= 1.0
        && matches!(fish.course, -1 | 1)
        && fish.grown.saturating_add(fish.belly) <= fish.childhood()
        && fish.puff <= PUFF
}

fn is_sound_egg(egg: &Egg) -> bool {
    is_sound(&egg.inside) && is_near([egg.position, egg.previous]) && egg.age < egg.term()
}

fn is_sound_decoration(decoration: &Decoration) -> bool {
    is_near([decoration.position, decoration.previous])
        && decoration.position.y >= SURFACE + decoration.kind.size().y - 1.0
        && decoration.variant < if decoration.kind == DecorationKind::Rock { ROCK_VARIANTS } else { 1 }
        && fits(&decoration.text, SIGN_LIMIT)
        && decoration.since_coin < COIN_INTERVAL
}
