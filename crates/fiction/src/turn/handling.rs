//! What verbs do to things when the story has no rule for it.

use super::Turn;
use crate::{
    Mood,
    game::Fact,
    parser::Deed,
    prose,
    story::{Action, Kind, Place, VerbId},
    world::Entry,
};

impl Turn<'_> {
    pub(super) fn by_default(&mut self, deed: &Deed, object: Option<Entry>) {
        let Some(entry @ (id, thing)) = object else {
            return if deed.verb.action == Action::Look { self.look() } else { self.verb_reply(deed, None) };
        };
        let (name, place) = (thing.name.definite(), self.world().place(entry).clone());
        let holder = deed.second.filter(|(_, holder)| holder.container);
        match deed.verb.action {
            Action::Open | Action::Search if thing.container => {
                self.open_first(entry);
                self.list_contents(entry);
            }
            Action::Examine => {
                self.describe(entry);
                if thing.container {
                    self.open_first(entry);
                    self.list_contents(entry);
                }
            }
            Action::Search if !matches!(thing.kind, Kind::Person | Kind::Creature) => self.describe(entry),
            Action::Close if thing.container => {
                self.game.facts.remove(&Fact::Open(id.clone()));
                self.reply.say(&format!("You shut {name}."));
            }
            Action::Open | Action::Enter | Action::Go if let Some(way) = thing.way => self.walk(way),
            Action::Remove if place == Place::Worn => {
                self.shift(entry, Place::Carried, &format!("You take off {name}."))
            }
            Action::Take if self.world().has(entry) => self.reply.say(&format!("You already have {name}.")),
            Action::Take | Action::Remove if thing.kind == Kind::Item && !self.world().has(entry) => {
                if let Place::Inside(holder) = &place {
                    self.open_first(self.world().entry(holder));
                }
                self.shift(entry, Place::Carried, &format!("You take {name}."));
                self.reply.cue(Mood::Item);
            }
            Action::Put | Action::Drop if let Some(holder) = holder.filter(|_| self.world().has(entry)) => {
                self.open_first(holder);
                self.shift(
                    entry,
                    Place::Inside(holder.0.clone()),
                    &format!("You put {name} in {}.", holder.1.name.definite()),
                );
            }
            Action::Put | Action::Drop if self.world().has(entry) && self.means_put_down(deed) => {
                self.shift(entry, Place::Room(self.game.player.room.clone()), &format!("You put down {name}."));
            }
            Action::Wear if place == Place::Worn => self.reply.say(&format!("You are already wearing {name}.")),
            Action::Wear if thing.wearable => self.shift(entry, Place::Worn, &format!("You put on {name}.")),
            Action::Eat if thing.meal.is_some() => self.eat(entry),
            _ => self.verb_reply(deed, object),
        }
    }

    fn describe(&mut self, entry @ (_, thing): Entry) {
        self.say(&thing.text, Some(entry));
        thing.teaches.iter().for_each(|clue| self.set(clue));
    }

    /// "Put it on the floor" drops a thing; "put it in the engine" is an experiment, and should not lose it.
    fn means_put_down(&self, deed: &Deed) -> bool {
        deed.verb.action == Action::Drop || deed.second.is_none_or(|(_, thing)| thing.kind == Kind::Backdrop)
    }

    pub(super) fn verb_reply(&mut self, deed: &Deed, object: Option<Entry>) {
        let verb = deed.verb;
        let particular = match object.map(|(_, thing)| thing.kind) {
            None => &verb.alone,
            Some(Kind::Person) => &verb.person,
            Some(Kind::Creature) => &verb.creature,
            Some(_) => &verb.thing,
        };
        match [particular, &verb.thing, &verb.alone].into_iter().flatten().next() {
            Some(text) => self.say(text, object),
            None => self.reply.say("Nothing comes of that."),
        }
    }

    fn shift(&mut self, (id, _): Entry, place: Place, report: &str) {
        self.place(id, place);
        self.reply.say(report);
    }

    fn eat(&mut self, food @ (id, thing): Entry) {
        if self.game.player.health >= self.story.frame.max_health() {
            return self
                .reply
                .say(&format!("You are as well as you can be, so you save {} for later.", thing.name.definite()));
        }
        thing.meal.iter().for_each(|meal| self.say(meal, Some(food)));
        self.place(id, Place::Nowhere);
        self.game.player.health += 1;
        self.report_health(Mood::Healed);
    }

    fn open_first(&mut self, (id, container): Entry) {
        if self.game.facts.insert(Fact::Open(id.clone())) {
            self.reply.say(&format!("You open {}.", container.name.definite()));
        }
    }

    fn list_contents(&mut self, (id, container): Entry) {
        let contents = self.world().items_at(&Place::Inside(id.clone()));
        let contents = prose::list(contents.iter().map(|(_, item)| item.name.indefinite()), "and");
        self.reply.say(&format!("In {} you find {contents}.", container.name.definite()));
    }

    /// Takes an item that the command needs in hand, and says whether it can go ahead.
    pub(super) fn pick_up_first(&mut self, item: Entry) -> bool {
        if item.1.kind != Kind::Item || self.world().has(item) {
            return true;
        }
        if let Some((id, _)) =
            self.story.verbs.iter().find(|(_, verb)| verb.action == Action::Take && verb.like.is_none())
        {
            self.unasked(id, item);
        }
        self.world().has(item)
    }

    pub(super) fn unasked(&mut self, id: &'static VerbId, object: Entry) {
        let deed = Deed { id, verb: &self.story.verbs[id], objects: vec![object], second: None, text: Vec::new() };
        self.act(&deed, Some(object));
    }
}
