//! Finds what would go wrong in play: names that lead nowhere, and a map that does not fit together.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use crate::{map::CELL_WIDTH, story::*};

pub fn faults(story: &Story) -> Vec<String> {
    let mut check = Check { story, at: String::new(), faults: Vec::new(), read: BTreeSet::new(), set: BTreeSet::new() };
    check.frame();
    story.rooms.iter().for_each(|(id, room)| check.room(id, room));
    story.things.iter().for_each(|(id, thing)| check.thing(id, thing));
    story.goals.iter().for_each(|goal| check.goal(goal));
    check.verbs();
    check.at = "flags".into();
    for flag in &check.read ^ &check.set {
        let fault = if check.set.contains(flag) { "is set but never tested" } else { "is tested but never set" };
        check.require(false, format_args!("`{flag}` {fault}"));
    }
    check.faults
}

struct Check<'a> {
    story: &'a Story,
    /// The part being checked, for messages.
    at: String,
    faults: Vec<String>,
    read: BTreeSet<&'a Flag>,
    set: BTreeSet<&'a Flag>,
}

impl<'a> Check<'a> {
    fn require(&mut self, sound: bool, fault: impl Display) {
        if !sound {
            self.faults.push(format!("{}: {fault}", self.at));
        }
    }

    fn exists<K: Ord + Display, V>(&mut self, all: &BTreeMap<K, V>, what: &str, id: &K) {
        self.require(all.contains_key(id), format_args!("there is no {what} `{id}`"));
    }

    fn item(&mut self, id: &ThingId) {
        let is_item = self.story.things.get(id).is_some_and(|thing| thing.kind == Kind::Item);
        self.require(is_item, format_args!("there is no item `{id}`"));
    }

    fn frame(&mut self) {
        let Story { frame, rooms, memories, endings, rules, .. } = self.story;
        self.at = "frame".into();
        self.require(!frame.starts.is_empty() && !frame.chapters.is_empty(), "needs a start and a chapter");
        self.require((1..=frame.max_health()).contains(&frame.health), "health is out of range");
        frame.starts.iter().for_each(|start| self.exists(rooms, "room", start));
        frame.lead.iter().for_each(|lead| self.exists(&self.story.things, "thing", lead));
        self.texts([&frame.opening, &frame.death.text, &frame.wall, &frame.detail]);
        self.texts(memories.values().chain(endings.values()).map(|passage| &passage.text));
        self.read.extend(memories.keys());
        for chapter in &frame.chapters {
            self.condition(&chapter.when);
            self.texts([&chapter.recap]);
        }
        self.at = "rules".into();
        self.rules(rules);
    }

    fn room(&mut self, id: &RoomId, room: &'a Room) {
        let story = self.story;
        self.at = format!("room {id}");
        let own_square = room.square < SIDE * SIDE && story.room_at(room.square).is_some_and(|(first, _)| first == id);
        self.require(own_square, "needs a square of its own");
        self.require(!room.name.short.is_empty() && !room.text.0.is_empty(), "needs a name and text");
        self.require((1..=CELL_WIDTH).contains(&room.label.len()), "its label does not fit the map");
        for way in Direction::ALL {
            if room.exits.contains(&way) {
                let back =
                    story.beyond(room, way).is_some_and(|next| story.rooms[next].exits.contains(&way.opposite()));
                self.require(back, format_args!("the {way} exit has no way back"));
            } else if way.step(room.square).is_none() {
                self.require(room.walls.contains_key(&way), format_args!("the {way} edge of the map needs words"));
            }
        }
        self.texts(room.walls.values().chain([&room.text, &room.must_wait]));
        self.rules(&room.rules);
        for barrier in &room.barriers {
            self.require(room.exits.contains(&barrier.way), "a barrier is not on an exit");
            self.condition(&barrier.when);
            self.texts(barrier.hurt.iter().chain([&barrier.say]));
            barrier.remedy.iter().for_each(|step| self.step(step));
            if let Some(opener) = &barrier.opener {
                self.condition(&opener.when);
                self.exists(&story.verbs, "verb", &opener.verb);
                self.exists(&story.things, "thing", &opener.thing);
            }
        }
    }

    fn thing(&mut self, id: &ThingId, thing: &'a Thing) {
        let story = self.story;
        self.at = format!("thing {id}");
        self.require(!thing.name.short.is_empty() && !thing.text.0.is_empty(), "needs a name and text");
        self.require(thing.talk.is_some() == (thing.kind == Kind::Person), "people, and only people, talk");
        match &thing.home {
            Place::Room(room) => self.exists(&story.rooms, "room", room),
            Place::Inside(holder) => {
                let holds = story.things.get(holder).is_some_and(|holder| holder.container);
                self.require(holds, format_args!("there is no container `{holder}`"));
            }
            _ => {}
        }
        self.require(!thing.container || thing.kind == Kind::Scenery, "only scenery can be a container");
        thing.also.iter().for_each(|room| self.exists(&story.rooms, "room", room));
        self.condition(&thing.when);
        self.texts(thing.lies.iter().chain(&thing.meal).chain([&thing.text]));
        self.rules(&thing.rules);
        self.set.extend(&thing.teaches);
        thing.prompts.iter().for_each(|prompt| self.condition(&prompt.when));
        if let Some(talk) = &thing.talk {
            self.require(!talk.lines.is_empty() && !talk.hints.is_empty(), "needs lines and hints");
            self.texts(talk.lines.iter().chain(&talk.hints).chain(&talk.wants).chain([&talk.shrug]));
            for topic in &talk.topics {
                self.condition(&topic.when);
                self.condition(&topic.listed);
                self.texts([&topic.say]);
                self.effects(&topic.effects);
            }
        }
    }

    fn goal(&mut self, goal: &'a Goal) {
        self.at = format!("goal \"{}\"", goal.title);
        self.require(goal.steps.last().is_some_and(|step| step.when.0.is_empty()), "needs a last step with no `if`");
        self.read.extend(&goal.done);
        self.condition(&goal.when);
        self.texts(&goal.hints);
        goal.steps.iter().for_each(|step| self.step(step));
    }

    fn step(&mut self, step: &'a Step) {
        self.condition(&step.when);
        self.exists(&self.story.rooms, "room", &step.at);
        step.needs.iter().for_each(|item| self.item(item));
    }

    fn verbs(&mut self) {
        let mut phrases = BTreeSet::new();
        for (id, verb) in &self.story.verbs {
            self.at = format!("verb {id}");
            let replies = verb.alone.is_some() || verb.thing.is_some();
            self.require(replies || !matches!(verb.action, Action::Reply | Action::Note), "has no reply");
            self.texts([&verb.alone, &verb.thing, &verb.person, &verb.creature].into_iter().flatten());
            verb.like.iter().for_each(|like| self.exists(&self.story.verbs, "verb", like));
            for noun in verb.offer.iter().flat_map(|offer| &offer.nouns) {
                let printed = self.story.things.values().any(|thing| thing.name.nouns.first() == Some(noun));
                self.require(printed, format_args!("nothing is called `{noun}`"));
            }
            for phrase in &verb.phrases {
                self.require(phrases.insert(phrase), format_args!("`{}` already means something", phrase.join(" ")));
            }
        }
    }

    fn rules(&mut self, rules: &'a [Rule]) {
        for rule in rules {
            self.require(!rule.on.0.is_empty(), "a rule has no `on`");
            for pattern in &rule.on.0 {
                let Pattern::Deed { verbs, objects } = pattern else { continue };
                verbs.iter().for_each(|verb| self.exists(&self.story.verbs, "verb", verb));
                for slot in objects.iter().flatten() {
                    if let Slot::Thing(thing) = slot {
                        self.exists(&self.story.things, "thing", thing);
                    }
                }
            }
            self.condition(&rule.when);
            self.texts(rule.ask.iter().chain([&rule.say]));
            self.effects(&rule.effects);
        }
    }

    fn texts(&mut self, texts: impl IntoIterator<Item = &'a Text>) {
        for piece in texts.into_iter().flat_map(Text::pieces) {
            if let Piece::Either { when, .. } = piece {
                self.condition(when);
            }
        }
    }

    fn condition(&mut self, condition: &'a Condition) {
        for literal in condition.0.iter().flatten() {
            match &literal.test {
                Test::Flag(flag) => self.read.extend([flag]),
                Test::Has(item) | Test::Known(item) => self.item(item),
                Test::At(room) | Test::Seen(room) => self.exists(&self.story.rooms, "room", room),
                Test::Memories(_) => {}
            }
        }
    }

    fn effects(&mut self, effects: &'a Effects) {
        for effect in &effects.0 {
            match effect {
                Effect::Set(flag) => self.set.extend([flag]),
                Effect::Clear(flag) => self.read.extend([flag]),
                Effect::Get(item) | Effect::Drop(item) | Effect::Lose(item) => self.item(item),
                Effect::Go(room) => self.exists(&self.story.rooms, "room", room),
                Effect::End(ending) => self.exists(&self.story.endings, "ending", ending),
                Effect::Hurt | Effect::Danger => {}
            }
        }
    }
}
