//! The neighbour's gifts, which see to it that the player is never stuck.

use recess_sim::TICKS_PER_SECOND;

use super::{Event, Grade, Item, Tank, tuning::*};

impl Tank {
    /// Gives whatever is needed to raise a fish, if the player has none of it and cannot buy any.
    pub(super) fn offer_relief(&mut self, events: &mut Vec<Event>) {
        self.gift_wait = self.gift_wait.saturating_sub(1);
        if self.gift_wait > 0 || !self.ticks.is_multiple_of(TICKS_PER_SECOND) {
            return;
        }
        let none_in_stock = |item: fn(Grade) -> Item| Grade::ALL.into_iter().all(|grade| self.stock(item(grade)) == 0);
        // With a pair to breed, nobody has to sell their only fish to go on.
        let lacks_pair = self.living().count() + self.eggs.len() < 2;
        let is_choked = lacks_pair && self.population() >= CAPACITY;
        let gifts = [
            (Item::Food(Grade::Common), GIFT_FLAKES, self.flakes.is_empty() && none_in_stock(Item::Food)),
            (Item::Egg(Grade::Common), 1, lacks_pair && none_in_stock(Item::Egg)),
            (Item::Toilet, 1, is_choked && self.stock(Item::Toilet) == 0),
        ];
        for (item, count, is_needed) in gifts {
            if is_needed && self.money < item.price() {
                self.stock.add(item, count);
                self.gift_wait = GIFT_INTERVAL;
                events.push(Event::Gift { item, count });
            }
        }
    }
}
