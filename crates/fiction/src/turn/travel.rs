//! Moving about, and describing where the player has got to.

use std::collections::BTreeSet;

use super::Turn;
use crate::{
    Block,
    game::Fact,
    parser::words,
    prose,
    story::{Direction, Kind, Name, Pattern, Place, RoomId},
    world::World,
};

impl World<'_> {
    pub fn exits_in_words(self) -> String {
        let exits = self.exits().into_iter().map(|exit| {
            let to = exit.leads_to.map(|name| format!(" to {name}")).unwrap_or_default();
            format!("{}{to}{}", exit.direction, exit.way.remark(&self.story.frame))
        });
        format!("Exits: {}.", exits.collect::<Vec<_>>().join(", "))
    }

    /// For a player who has tried a direction that the map lacks: how to take the stairs and doors here.
    pub fn ways_in_words(self) -> String {
        let ways = self.scope().into_iter().filter_map(|(_, thing)| {
            Some(format!("For {}, go {}.", thing.name.definite(), thing.way?.word().to_uppercase()))
        });
        ways.chain(["GO TO takes you to any place you have been.".into()]).collect::<Vec<_>>().join(" ")
    }

    /// Rooms that the words could mean: those seen or next to one, or else the rooms of things that have been seen.
    fn destinations(self, phrase: &[String]) -> BTreeSet<RoomId> {
        let named = |name: &Name| phrase.iter().all(|word| name.has_word(word));
        let rooms = self
            .story
            .rooms
            .iter()
            .filter(|(id, room)| named(&room.name) && self.route(id, |on| self.seen(on)).is_some());
        let rooms = best_named(rooms.map(|(id, room)| (id, &room.name)).collect(), phrase);
        if !rooms.is_empty() {
            return rooms;
        }
        // Scenery answers to any word of its prose, and those are too loose to cross the map for.
        let printed = |name: &Name| phrase.last().is_some_and(|noun| words::split(&name.short).contains(noun));
        let things = self.story.things.iter().filter(|&entry @ (_, thing)| {
            named(&thing.name) && self.knows(entry) && (thing.kind != Kind::Scenery || printed(&thing.name))
        });
        best_named(things.filter_map(|entry| Some((self.room_of(entry)?, &entry.1.name))).collect(), phrase)
    }

    fn respelt_as_rooms(self, typed: &[String]) -> Vec<String> {
        let seen = self.story.rooms.iter().filter(|(id, _)| self.seen(id));
        let known = seen.flat_map(|(_, room)| &room.name.words).map(String::as_str);
        typed.iter().map(|word| words::correction(self.story, word, known.clone()).unwrap_or(word).into()).collect()
    }
}

/// A printed noun beats a synonym.
fn best_named(found: Vec<(&RoomId, &Name)>, phrase: &[String]) -> BTreeSet<RoomId> {
    let printed = |name: &Name| name.nouns.first() == phrase.last();
    let any_printed = found.iter().any(|(_, name)| printed(name));
    found.into_iter().filter(|(_, name)| printed(name) == any_printed).map(|(id, _)| id.clone()).collect()
}

impl Turn<'_> {
    pub fn look(&mut self) {
        let world = self.world();
        let room = world.room();
        let mut text = world.render(&room.text, None) + "\n";
        let mut loose = Vec::new();
        for (id, item) in world.items_at(&Place::Room(self.game.player.room.clone())) {
            match &item.lies {
                Some(lies) if !self.game.moved.contains_key(id) => text += &(world.render(lies, None) + " "),
                _ => loose.push(item.name.indefinite()),
            }
        }
        if !loose.is_empty() {
            text += &format!("You can see {} here.", prose::list(loose, "and"));
        }
        let exits = world.exits_in_words();
        self.reply.blocks.push(Block::Heading(room.name.short.clone()));
        self.reply.say(&text);
        self.reply.note(exits);
    }

    pub(super) fn arrive(&mut self, room: &RoomId) {
        self.game.player.room = room.clone();
        if self.game.is_over() {
            return;
        }
        self.game.facts.insert(Fact::Seen(room.clone()));
        self.look();
        self.fire(|pattern| *pattern == Pattern::Arrival, None, None);
    }

    pub fn walk(&mut self, way: Direction) {
        let room = self.world().room();
        let Some(next) = self.story.beyond(room, way) else {
            self.say(room.walls.get(&way).unwrap_or(&self.story.frame.wall), None);
            return self.interrupt();
        };
        if let Some(opener) = self.world().opener((room, way)) {
            self.unasked(&opener.verb, self.world().entry(&opener.thing));
        }
        let Some(barrier) = self.world().barrier((room, way)) else { return self.arrive(next) };
        self.interrupt();
        match &barrier.hurt {
            None => self.say(&barrier.say, None),
            Some(harm) if self.warn(&barrier.say, None) => {
                self.say(harm, None);
                self.hurt();
            }
            Some(_) => {}
        }
    }

    /// Sets off only when the words mean one place as typed.
    pub(super) fn go_to(&mut self, typed: &[String]) {
        let world = self.world();
        let name = |room: &RoomId| world.story.rooms[room].name.short.clone();
        let meant = Vec::from_iter(world.destinations(typed));
        let doubt = match meant.as_slice() {
            [room] => return self.travel_to(room),
            [] => match Vec::from_iter(world.destinations(&world.respelt_as_rooms(typed))).as_slice() {
                [room] => format!("If you mean {}, say GO TO {}.", name(room), name(room).to_uppercase()),
                _ => format!("You don't know the way to \"{}\". {}", typed.join(" "), world.exits_in_words()),
            },
            several => match several.iter().filter(|room| world.seen(room)).map(name).collect::<Vec<_>>() {
                seen if seen.len() > 1 => format!("That could be {}. GO TO one by name.", prose::list(seen, "or")),
                _ => format!("That could be more than one place. {}", world.exits_in_words()),
            },
        };
        self.reply.note(doubt);
        self.interrupt();
    }

    pub(super) fn travel_to(&mut self, to: &RoomId) {
        let world = self.world();
        let legs = world.route(to, |room| world.seen(room)).unwrap_or_default();
        // Walk unremarked up to the last door, or to the first that is barred.
        let stop = legs.iter().position(|&leg| world.barrier(leg).is_some()).unwrap_or(legs.len().saturating_sub(1));
        let Some(&leg @ (last, way)) = legs.get(stop) else { return self.reply.note("You are already there.") };
        let barred = world.barrier(leg).is_some() && world.opener(leg).is_none();
        if let Some((before, _)) = self.story.room_at(last.square).filter(|_| stop > 0) {
            let walked = legs[..stop + usize::from(!barred)].iter().map(|(_, way)| way.to_string());
            self.reply.note(format!("(going {})", walked.collect::<Vec<_>>().join(", ")));
            if barred {
                self.arrive(before);
                self.reply.note(format!("The way on, {way}, is barred."));
                if let Some(barrier) = self.world().barrier(leg) {
                    self.say(&barrier.say, None);
                }
                return self.interrupt();
            }
            self.game.player.room = before.clone();
        }
        self.walk(way);
    }
}
