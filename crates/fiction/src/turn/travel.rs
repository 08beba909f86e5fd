//! Moving about, and describing where the player has got to.

use super::Turn;
use crate::{
    Block,
    game::Fact,
    parser::words,
    prose,
    story::{Direction, Name, Pattern, Place, RoomId},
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

    /// A room that has been seen or is next to one, or else the room of a thing that has been seen.
    fn destination(self, phrase: &[String]) -> Option<RoomId> {
        let named = |name: &Name| phrase.iter().all(|word| name.has_word(word));
        let by_synonym = |name: &Name| name.nouns.first() != phrase.last();
        let rooms = self
            .story
            .rooms
            .iter()
            .filter(|(id, room)| named(&room.name) && self.route(id, |on| self.seen(on)).is_some());
        let things = self.story.things.iter().filter(|&entry| named(&entry.1.name) && self.knows(entry));
        let things = things.filter_map(|entry| Some((self.room_of(entry)?, &entry.1.name)));
        let room = rooms.map(|(id, room)| (id, &room.name)).min_by_key(|(_, name)| by_synonym(name));
        room.or_else(|| things.min_by_key(|(_, name)| by_synonym(name))).map(|(id, _)| id.clone())
    }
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

    pub(super) fn go_to(&mut self, typed: &[String]) {
        let world = self.world();
        let seen = world.story.rooms.iter().filter(|(id, _)| world.seen(id));
        let known: Vec<&str> = seen.flat_map(|(_, room)| &room.name.words).map(String::as_str).collect();
        let corrected: Vec<String> =
            typed.iter().map(|word| words::correction(word, known.clone()).unwrap_or(word).into()).collect();
        let as_typed = world.destination(typed);
        let Some(to) = as_typed.clone().or_else(|| world.destination(&corrected)) else {
            let exits = world.exits_in_words();
            self.reply.note(format!("You don't know the way to \"{}\". {exits}", typed.join(" ")));
            return self.interrupt();
        };
        let legs = world.route(&to, |room| world.seen(room)).unwrap_or_default();
        // Walk unremarked up to the last door, or to the first that is barred.
        let stop = legs.iter().position(|&leg| world.barrier(leg).is_some()).unwrap_or(legs.len().saturating_sub(1));
        let Some(&leg @ (last, way)) = legs.get(stop) else { return self.reply.note("You are already there.") };
        let barred = world.barrier(leg).is_some() && world.opener(leg).is_none();
        if as_typed.is_none() {
            self.reply.note(format!("(reading \"{}\" as \"{}\")", typed.join(" "), corrected.join(" ")));
        }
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
