//! Questions about a game in its story: what holds, what is where, and how to get there.

use std::collections::{BTreeSet, VecDeque};

use crate::{
    game::{Fact, Game},
    prose,
    story::*,
};

#[derive(Clone, Copy)]
pub struct World<'a> {
    pub story: &'static Story,
    pub game: &'a Game,
}

/// A thing with its name in the story files.
pub type Entry = (&'static ThingId, &'static Thing);

/// One move of a route: the room it leaves, and which way.
pub type Leg = (&'static Room, Direction);

impl<'a> World<'a> {
    pub fn room(self) -> &'static Room {
        &self.story.rooms[&self.game.player.room]
    }

    pub fn entry(self, id: &ThingId) -> Entry {
        self.story.things.get_key_value(id).expect("the compiler checks every name")
    }

    pub fn lead(self) -> Option<Entry> {
        self.story.frame.lead.as_ref().map(|id| self.entry(id))
    }

    pub fn flag(self, flag: &Flag) -> bool {
        self.game.facts.contains(&Fact::Flag(flag.clone()))
    }

    pub fn seen(self, room: &RoomId) -> bool {
        self.game.facts.contains(&Fact::Seen(room.clone()))
    }

    pub fn is_open(self, container: &ThingId) -> bool {
        self.game.facts.contains(&Fact::Open(container.clone()))
    }

    /// Whether the player has had it in sight.
    pub fn knows(self, (id, thing): Entry) -> bool {
        match &thing.home {
            Place::Room(room) if thing.kind != Kind::Item => self.seen(room) && self.holds(&thing.when),
            _ => self.game.facts.contains(&Fact::Known(id.clone())),
        }
    }

    pub fn place(self, (id, thing): Entry) -> &'a Place {
        self.game.moved.get(id).unwrap_or(&thing.home)
    }

    pub fn has(self, entry: Entry) -> bool {
        matches!(self.place(entry), Place::Carried | Place::Worn)
    }

    /// The room that a thing is in, unless it is carried or out of play.
    pub fn room_of(self, entry: Entry) -> Option<&'a RoomId> {
        match self.place(entry) {
            Place::Room(room) => Some(room),
            Place::Inside(holder) => self.room_of(self.entry(holder)),
            _ => None,
        }
    }

    pub fn items(self) -> impl Iterator<Item = Entry> + use<> {
        self.story.things.iter().filter(|(_, thing)| thing.kind == Kind::Item)
    }

    pub fn items_at(self, place: &Place) -> Vec<Entry> {
        self.items().filter(|&item| self.place(item) == place).collect()
    }

    /// What the player can refer to. That includes what they know to be in a shut container here.
    pub fn scope(self) -> Vec<Entry> {
        let fixtures =
            self.room().fixtures.iter().map(|id| self.entry(id)).filter(|(_, thing)| self.holds(&thing.when));
        let items = self.items().filter(|&item| {
            let hidden =
                matches!(self.place(item), Place::Inside(holder) if !self.is_open(holder) && !self.knows(item));
            self.has(item) || (self.room_of(item) == Some(&self.game.player.room) && !hidden)
        });
        items.chain(fixtures).collect()
    }

    /// Who a remark or a gift is for when the player does not say.
    pub fn company(self) -> Option<Entry> {
        let scope = self.scope();
        let first = |kind| scope.iter().copied().find(|(_, thing)| thing.kind == kind);
        first(Kind::Person).or_else(|| first(Kind::Creature))
    }

    pub fn holds(self, condition: &Condition) -> bool {
        condition.0.iter().all(|clause| clause.iter().any(|literal| self.passes(&literal.test) == literal.wanted))
    }

    fn passes(self, test: &Test) -> bool {
        match test {
            Test::Flag(flag) => self.flag(flag),
            Test::Has(item) => self.has(self.entry(item)),
            Test::Known(item) => self.knows(self.entry(item)),
            Test::At(room) => self.game.player.room == *room,
            Test::Seen(room) => self.seen(room),
            Test::Memories(count) => self.memories().count() >= usize::from(*count),
        }
    }

    pub fn memories(self) -> impl Iterator<Item = &'static Passage> {
        self.story.memories.iter().filter(move |(flag, _)| self.flag(flag)).map(|(_, memory)| memory)
    }

    pub fn chapter(self) -> &'static Chapter {
        let chapters = &self.story.frame.chapters;
        chapters.iter().rfind(|chapter| self.holds(&chapter.when)).unwrap_or(&chapters[0])
    }

    pub fn open_goals(self) -> impl Iterator<Item = &'static Goal> {
        let open =
            move |goal: &&Goal| self.holds(&goal.when) && !goal.done.as_ref().is_some_and(|done| self.flag(done));
        self.story.goals.iter().filter(open)
    }

    pub fn topics(self, talk: &'static Talk) -> impl Iterator<Item = &'static Topic> {
        talk.topics.iter().filter(move |topic| self.holds(&topic.when))
    }

    /// Enough of the answer, as it stands now, to know it again.
    pub fn answer_opening(self, topic: &Topic) -> String {
        const LENGTH: usize = 32;
        self.render(&topic.say, None).chars().take(LENGTH).collect()
    }

    pub fn barrier(self, (room, way): Leg) -> Option<&'static Barrier> {
        room.barriers.iter().find(|barrier| barrier.way == way && self.holds(&barrier.when))
    }

    /// What would lift this way's barrier unasked, if the player is equipped for it.
    pub fn opener(self, leg: Leg) -> Option<&'static Opener> {
        self.barrier(leg)?.opener.as_ref().filter(|opener| self.holds(&opener.when))
    }

    /// The shortest way through rooms that `usable` allows, whatever bars it.
    pub fn route(self, to: &RoomId, usable: impl Fn(&RoomId) -> bool) -> Option<Vec<Leg>> {
        let from = &self.game.player.room;
        let mut reached = BTreeSet::from([from]);
        let mut frontier = VecDeque::from([(from, Vec::new())]);
        while let Some((id, legs)) = frontier.pop_front() {
            if id == to {
                return Some(legs);
            }
            let room = &self.story.rooms[id];
            for &way in &room.exits {
                let next = self.story.beyond(room, way).filter(|&next| next == to || usable(next));
                if let Some(next) = next.filter(|next| reached.insert(next)) {
                    frontier.push_back((next, [legs.as_slice(), &[(room, way)]].concat()));
                }
            }
        }
        None
    }

    /// The text as it reads now, a line to a paragraph.
    pub fn render(self, text: &Text, object: Option<&Thing>) -> String {
        let piece = |piece: &Piece| match piece {
            Piece::Plain(plain) => plain.clone(),
            Piece::Object { capital } => {
                let name = object.map_or_else(|| "that".into(), |thing| thing.name.definite());
                if *capital { prose::capitalised(&name) } else { name }
            }
            Piece::Either { when, then, otherwise } => {
                let arm = self.render(if self.holds(when) { then } else { otherwise }, object);
                arm.trim_matches(' ').into()
            }
        };
        text.0.iter().map(piece).collect()
    }
}
