//! One turn in the world: the story's rules first, then what the verb does by default.

mod handling;
mod talk;
mod travel;

use crate::{
    Block, Mood, Reply,
    game::{Fact, Game},
    parser::Deed,
    story::*,
    world::{Entry, World},
};

pub struct Turn<'a> {
    story: &'static Story,
    game: &'a mut Game,
    reply: &'a mut Reply,
    /// The player has already said YES to this command's warning.
    sure: bool,
    pub flow: Flow,
    /// The opening of the answer, if a topic was asked about.
    pub heard: Option<String>,
}

/// Whether the rest of a chain of commands still makes sense.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Continue,
    Interrupted,
    /// Nothing has happened, and the player must say YES or NO.
    Warned,
}

impl<'a> Turn<'a> {
    pub fn new(story: &'static Story, game: &'a mut Game, reply: &'a mut Reply, sure: bool) -> Self {
        Self { story, game, reply, sure, flow: Flow::Continue, heard: None }
    }

    fn world(&self) -> World<'_> {
        World { story: self.story, game: self.game }
    }

    fn say(&mut self, text: &Text, object: Option<Entry>) {
        let rendered = self.world().render(text, object.map(|(_, thing)| thing));
        self.reply.say(&rendered);
    }

    fn interrupt(&mut self) {
        self.flow = self.flow.max(Flow::Interrupted);
    }

    /// Gives the warning unless the player has already accepted it, and says whether to go on.
    fn warn(&mut self, warning: &Text, object: Option<Entry>) -> bool {
        if !self.sure {
            self.say(warning, object);
            self.reply.note("Go ahead? (YES or NO)");
            self.reply.cue(Mood::Danger);
            self.flow = Flow::Warned;
        }
        self.sure
    }

    pub fn perform(&mut self, deed: &Deed) {
        match (deed.verb.action, deed.objects.as_slice()) {
            (Action::Talk | Action::Say, _) => self.converse(deed),
            (Action::Go | Action::Enter, []) if !deed.text.is_empty() => self.go_to(&deed.text),
            (Action::Back, _) if let Some(room) = self.game.player.came_from.clone() => self.travel_to(&room),
            (_, []) => self.act(deed, None),
            (_, [object]) => self.act(deed, Some(*object)),
            (action, objects) => {
                for &object in objects {
                    if action == Action::Examine {
                        self.reply.note(format!("({})", object.1.name.definite()));
                    }
                    if self.flow != Flow::Warned && !self.game.is_over() {
                        self.act(deed, Some(object));
                    }
                }
            }
        }
    }

    fn act(&mut self, deed: &Deed, object: Option<Entry>) {
        let wielded = deed.second.filter(|_| deed.verb.action != Action::Take);
        if !object.filter(|_| deed.verb.hands).into_iter().chain(wielded).all(|item| self.pick_up_first(item)) {
            return self.interrupt();
        }
        if !self.obey_rules(deed, object) {
            self.by_default(deed, object);
        }
    }

    fn obey_rules(&mut self, deed: &Deed, object: Option<Entry>) -> bool {
        let fits = |slots: &[Slot], entry: Option<Entry>| {
            entry.is_some_and(|(id, thing)| {
                slots.iter().any(|slot| match slot {
                    Slot::Any => true,
                    Slot::Kind(kind) => thing.kind == *kind,
                    Slot::Thing(wanted) => wanted == id,
                })
            })
        };
        let matches = |pattern: &Pattern| {
            let Pattern::Deed { verbs, objects } = pattern else { return false };
            verbs.iter().any(|verb| verb == deed.id || deed.verb.like.as_ref() == Some(verb))
                && match objects.as_slice() {
                    [] => object.is_none() || (deed.verb.action == Action::Reply && deed.verb.thing.is_none()),
                    [only] => fits(only, object),
                    [one, other, ..] => {
                        (fits(one, object) && fits(other, deed.second))
                            || (fits(other, object) && fits(one, deed.second))
                    }
                }
        };
        self.fire(matches, object, deed.second)
    }

    /// Follows the first rule that matches and holds: the room's, then the objects', then the story's.
    fn fire(&mut self, matches: impl Fn(&Pattern) -> bool, object: Option<Entry>, second: Option<Entry>) -> bool {
        let world = self.world();
        let own = object.into_iter().chain(second).flat_map(|(_, thing)| &thing.rules);
        let mut rules = world.room().rules.iter().chain(own).chain(&self.story.rules);
        let Some(rule) = rules.find(|rule| rule.on.0.iter().any(&matches) && world.holds(&rule.when)) else {
            return false;
        };
        if rule.ask.as_ref().is_none_or(|warning| self.warn(warning, object)) {
            self.say(&rule.say, object);
            self.apply(&rule.effects);
        }
        true
    }

    /// Says whether the words held a password that works here.
    pub fn try_password(&mut self, words: &[String]) -> bool {
        let spoken = |pattern: &Pattern| matches!(pattern, Pattern::Words(password) if password.iter().all(|word| words.contains(word)));
        self.fire(spoken, None, None)
    }

    fn apply(&mut self, effects: &Effects) {
        for effect in &effects.0 {
            match effect {
                Effect::Set(flag) => self.set(flag),
                Effect::Clear(flag) => drop(self.game.facts.remove(&Fact::Flag(flag.clone()))),
                Effect::Get(item) => {
                    self.place(item, Place::Carried);
                    self.reply.cue(Mood::Item);
                }
                Effect::Drop(item) => self.place(item, Place::Room(self.game.player.room.clone())),
                Effect::Lose(item) => self.place(item, Place::Nowhere),
                Effect::Go(room) => self.arrive(room),
                Effect::End(ending) => self.game.player.ending = Some(ending.clone()),
                Effect::Hurt => self.hurt(),
                Effect::Danger => {
                    self.reply.cue(Mood::Danger);
                    self.interrupt();
                }
            }
        }
    }

    fn place(&mut self, item: &ThingId, place: Place) {
        self.game.moved.insert(item.clone(), place);
    }

    fn set(&mut self, flag: &Flag) {
        let chapter = self.world().chapter();
        if !self.game.facts.insert(Fact::Flag(flag.clone())) {
            return;
        }
        if let Some(memory) = self.story.memories.get(flag) {
            self.reply.blocks.push(Block::Title(format!("Memory: {}", memory.title)));
            self.say(&memory.text, None);
            self.reply.note(format!("Memories: {} of {}.", self.world().memories().count(), self.story.memories.len()));
            self.reply.cue(Mood::Memory);
        } else if self.story.goals.iter().any(|goal| goal.done.as_ref() == Some(flag)) {
            self.reply.cue(Mood::Solved);
        }
        let title = &self.world().chapter().title;
        if *title != chapter.title {
            self.reply.blocks.push(Block::Title(title.clone()));
        }
    }

    fn hurt(&mut self) {
        self.game.player.health = self.game.player.health.saturating_sub(1);
        self.report_health(Mood::Hurt);
        self.interrupt();
    }

    fn report_health(&mut self, mood: Mood) {
        self.reply.note(format!("Health: {} of {}.", self.game.player.health, self.story.frame.max_health()));
        self.reply.cue(mood);
    }

    /// Lets the world move, and closes the game if this turn has ended it.
    pub fn finish(&mut self) {
        self.game.player.turns = self.game.player.turns.saturating_add(1);
        if !self.game.is_over() {
            self.fire(|pattern| *pattern == Pattern::EachTurn, None, None);
        }
        self.notice_items();
        let (passage, mood) = match &self.game.player.ending {
            Some(ending) => (&self.story.endings[ending], Mood::Ending),
            None if self.game.player.health == 0 => (&self.story.frame.death, Mood::Death),
            None => return,
        };
        self.say(&passage.text, None);
        self.reply.blocks.push(Block::Ending(passage.title.clone()));
        self.reply.cue(mood);
        self.interrupt();
    }

    pub fn notice_items(&mut self) {
        let items = self.world().scope().into_iter().filter(|(_, thing)| thing.kind == Kind::Item);
        self.game.facts.extend(items.map(|(id, _)| Fact::Known(id.clone())));
    }
}
