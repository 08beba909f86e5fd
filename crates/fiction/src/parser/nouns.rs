//! Which things a noun phrase means.

use super::{Deed, Parser, Question, Refusal, Words, words};
use crate::{
    prose,
    story::{Action, Direction, Kind, Name, Place, Text, Verb},
    world::Entry,
};

impl Parser<'_> {
    /// A list such as "the lamp and the rope" or "all except the rope".
    pub(super) fn objects(&mut self, deed: &Deed, phrase: &[String]) -> Result<Vec<Entry>, Refusal> {
        let but = phrase.iter().position(|word| word == "except" || word == "but").unwrap_or(phrase.len());
        let mut things = self.list(deed, &phrase[..but])?;
        let excepted = self.list(deed, phrase.get(but + 1..).unwrap_or_default())?;
        things.retain(|(id, _)| excepted.iter().all(|(other, _)| other != id));
        if things.is_empty() {
            let nothing = if excepted.is_empty() { "nothing" } else { "nothing else" };
            return Err(Refusal::Said(format!("There is {nothing} here to {}.", deed.verb.phrases[0].join(" "))));
        }
        Ok(things)
    }

    fn list(&mut self, deed: &Deed, phrase: &[String]) -> Result<Vec<Entry>, Refusal> {
        let mut things = Vec::new();
        for part in phrase.split(|word| word == "and" || word == ",").filter(|part| !part.is_empty()) {
            match part[0].as_str() {
                "all" | "everything" => things.extend(self.all(deed.verb)?),
                "them" | "both" if let Some(group) = self.recent_group().filter(|_| part.len() == 1) => {
                    things.extend(group)
                }
                "both" if part.len() == 1 => things.extend(self.pair(deed.verb)?),
                _ => things.push(self.one(Some(deed.verb), part)?),
            }
        }
        Ok(things)
    }

    /// The several things last handled, or else those in the container that was.
    fn recent_group(&self) -> Option<Vec<Entry>> {
        let belongs = |entry: &Entry| match self.recent {
            [holder] => *self.world.place(*entry) == Place::Inside(holder.clone()),
            several => several.contains(entry.0),
        };
        Some(self.scope.iter().copied().filter(belongs).collect::<Vec<_>>()).filter(|group| !group.is_empty())
    }

    fn pair(&self, verb: &Verb) -> Result<Vec<Entry>, Refusal> {
        let pair = Some(self.all(verb)?).filter(|all| all.len() == 2);
        pair.ok_or_else(|| Refusal::Said("I can't tell which two you mean. Name them, or say ALL.".into()))
    }

    /// "Take all from the box" reaches inside, even while the box is shut.
    pub(super) fn objects_from(
        &mut self,
        deed: &Deed,
        phrase: &[String],
        holder: Entry,
    ) -> Result<Vec<Entry>, Refusal> {
        let contents = self.world.items_at(&Place::Inside(holder.0.clone()));
        if contents.is_empty() {
            return Err(Refusal::Said(format!("You see nothing to take in {}.", holder.1.name.definite())));
        }
        let is_named = |(_, thing): &Entry| phrase.iter().any(|word| thing.name.has_noun(word));
        self.scope.retain(|entry| is_named(entry) && contents.iter().all(|(id, _)| *id != entry.0));
        self.scope.extend(contents);
        self.objects(deed, phrase)
    }

    /// For "eat something": what is carried comes first.
    pub(super) fn any_food(&mut self) -> Result<Entry, Refusal> {
        let foods = self.scope.iter().copied().filter(|(_, thing)| thing.meal.is_some());
        let food = foods.min_by_key(|&food| !self.world.has(food));
        let food = food.ok_or_else(|| Refusal::Said("You have no food, and there is no meal in sight.".into()))?;
        self.announce_guess(food);
        Ok(food)
    }

    fn announce_guess(&mut self, (_, thing): Entry) {
        self.corrections.push(format!("({})", thing.name.definite()));
    }

    fn all(&self, verb: &Verb) -> Result<Vec<Entry>, Refusal> {
        let fits: &dyn Fn(Entry) -> bool = match verb.action {
            Action::Take => &|entry| entry.1.kind == Kind::Item && !self.world.has(entry),
            Action::Drop | Action::Put => &|entry| *self.world.place(entry) == Place::Carried,
            Action::Examine => &|entry| entry.1.kind != Kind::Backdrop && !self.world.has(entry),
            _ => return Err(Refusal::Said("One thing at a time, for that.".into())),
        };
        Ok(self.scope.iter().copied().filter(|&entry| fits(entry)).collect())
    }

    pub(super) fn one(&mut self, verb: Option<&Verb>, phrase: &[String]) -> Result<Entry, Refusal> {
        if let [pronoun] = phrase
            && words::is_pronoun(pronoun)
        {
            let company = self.world.company();
            let meant = if pronoun.starts_with('h') {
                // A door may answer to "her" on behalf of the voice behind it.
                let stand_in = self.scope.iter().copied().find(|(_, thing)| thing.name.has_noun(pronoun));
                company.or(stand_in)
            } else {
                self.last_mentioned().or(company.filter(|_| pronoun == "them"))
            };
            return meant.ok_or_else(|| Refusal::Said(format!("I can't tell what \"{pronoun}\" means here.")));
        }
        let phrase: Words = phrase.iter().map(|word| self.spelt(word)).collect();
        let mut found = self.matching(&phrase);
        let world = self.world;
        prefer(&mut found, |(id, _)| self.chosen.contains(id));
        prefer(&mut found, |(_, thing)| phrase.last().is_some_and(|noun| thing.name.has_noun(noun)));
        prefer(&mut found, |(_, thing)| thing.kind != Kind::Backdrop);
        match verb {
            Some(verb) if verb.action == Action::Take => {
                prefer(&mut found, |it| it.1.kind == Kind::Item && !world.has(it))
            }
            Some(verb) if verb.action == Action::Eat => prefer(&mut found, |(_, thing)| thing.meal.is_some()),
            Some(verb) if verb.action == Action::Drop => prefer(&mut found, |it| world.has(it)),
            _ => {}
        }
        prefer(&mut found, |(_, thing)| words::meaningful(&words::split(&thing.name.short)) == phrase);
        prefer(&mut found, |(_, thing)| phrase.last() == thing.name.nouns.first());
        match found.as_slice() {
            [] if verb.is_some_and(|verb| matches!(verb.action, Action::Examine | Action::Search))
                && let Some(owner) = self.owner(&phrase) =>
            {
                self.announce_guess(owner);
                Ok(owner)
            }
            [] => Err(self.absent(verb, &phrase)),
            [only] => Ok(*only),
            several => {
                let names = prose::list(several.iter().map(|(_, thing)| thing.name.definite()), "or");
                let options = several.iter().map(|(id, _)| (*id).clone()).collect();
                let question = Question::Which { command: self.command.clone(), options, chosen: self.chosen.clone() };
                Err(Refusal::Asked { question, message: format!("Which do you mean, {names}?") })
            }
        }
    }

    /// What IT means. An item that has been used up may live on as a fixture with the same noun.
    fn last_mentioned(&self) -> Option<Entry> {
        let (id, thing) = self.world.story.things.get_key_value(self.recent.last()?)?;
        let in_sight = || self.scope.iter().copied();
        let spent = thing.kind == Kind::Item && *self.world.place((id, thing)) == Place::Nowhere;
        let heir = || in_sight().find(|(_, other)| spent && other.name.nouns[0] == thing.name.nouns[0]);
        in_sight().find(|(other, _)| *other == id).or_else(heir)
    }

    /// The thing in sight whose description uses the word, which is the best account there is of a detail.
    fn owner(&self, phrase: &[String]) -> Option<Entry> {
        let word = phrase.last()?;
        if self.neighbour(phrase).is_some() || self.remembered(phrase).is_some_and(|(_, it)| it.kind == Kind::Person) {
            return None;
        }
        let owners = self.scope.iter().copied().filter(|&entry @ (_, thing)| {
            // What goes everywhere with the player must not answer for a thing that is somewhere else, or unread.
            (thing.kind != Kind::Backdrop || (self.recent.contains(entry.0) && !self.is_story_noun(word)))
                && !(self.world.has(entry)
                    && self.remembered(phrase).is_some_and(|it| self.world.room_of(it).is_some()))
                && thing.lies.iter().chain([&thing.text]).any(|text| self.uses(text, word))
        });
        owners.min_by_key(|&entry| {
            (!self.recent.contains(entry.0), entry.1.kind == Kind::Backdrop, self.world.has(entry))
        })
    }

    fn uses(&self, text: &Text, word: &str) -> bool {
        self.form_used(text, word).is_some()
    }

    /// The word as the text has it, singular or plural.
    fn form_used(&self, text: &Text, word: &str) -> Option<String> {
        words::split(&self.world.render(text, None)).into_iter().find(|used| words::same_but_for_number(used, word))
    }

    /// The way that the words name, by its direction or by the room that lies there.
    fn neighbour(&self, phrase: &[String]) -> Option<(Direction, Option<&'static Name>)> {
        let story = self.world.story;
        Direction::ALL.into_iter().find_map(|way| {
            let next = story.beyond(self.world.room(), way).map(|next| &story.rooms[next].name);
            let meant = phrase.last().and_then(|word| Direction::named(word)) == Some(way)
                || next.is_some_and(|name| phrase.iter().all(|word| name.has_word(word)));
            meant.then_some((way, next))
        })
    }

    /// Things with every word, or failing that with the noun, so that "the big old bench" finds the bench.
    pub(super) fn matching(&self, phrase: &[String]) -> Vec<Entry> {
        let with =
            |fits: &dyn Fn(Entry) -> bool| self.scope.iter().copied().filter(|&entry| fits(entry)).collect::<Vec<_>>();
        let exact = with(&|(_, thing)| phrase.iter().all(|word| thing.name.has_word(word)));
        if !exact.is_empty() || self.remembered(phrase).is_some() {
            return exact;
        }
        with(&|(_, thing)| phrase.last().is_some_and(|noun| thing.name.has_noun(noun)))
    }

    /// Corrects only towards what is in sight, so a typo gives nothing away.
    fn spelt(&mut self, word: &str) -> String {
        if self.in_sight(word) {
            return word.into();
        }
        let in_sight = || self.scope.iter().flat_map(|(_, thing)| &thing.name.words).map(String::as_str);
        if let Some(same) = in_sight().find(|known| words::same_but_for_number(known, word)) {
            return same.into();
        }
        let meant_as_typed = || self.mention(word).is_some() || self.is_story_noun(word);
        let Some(better) =
            words::correction(self.world.story, word, in_sight()).filter(|_| !meant_as_typed()).map(String::from)
        else {
            return word.into();
        };
        self.announce(word, &better);
        better
    }

    /// Such a word is no typo, even when its thing is elsewhere.
    pub(super) fn is_story_noun(&self, word: &str) -> bool {
        self.world.story.things.values().any(|thing| thing.name.has_noun(word))
    }

    /// Something seen before, wherever it is now.
    pub(super) fn remembered(&self, phrase: &[String]) -> Option<Entry> {
        let named = |(_, thing): &Entry| {
            phrase.iter().all(|word| thing.name.has_word(word)) && phrase.last() == thing.name.nouns.first()
        };
        self.world.story.things.iter().filter(named).find(|&entry| self.world.knows(entry))
    }

    /// The word as the prose for this room or anything in sight uses it.
    fn mention(&self, word: &str) -> Option<String> {
        let things = self.scope.iter().filter(|(_, thing)| thing.kind != Kind::Backdrop);
        let texts = things.flat_map(|(_, thing)| thing.lies.iter().chain([&thing.text]));
        let room = self.world.room();
        texts.chain([&room.text]).chain(room.walls.values()).find_map(|text| self.form_used(text, word))
    }

    fn absent(&self, verb: Option<&Verb>, phrase: &[String]) -> Refusal {
        let (world, room) = (self.world, self.world.room());
        let word = phrase.last().cloned().unwrap_or_default();
        // "It needs oil" mentions oil, but must not make it seem that there is some here to use.
        let looking = verb.is_some_and(|verb| verb.action == Action::Examine);
        let wall = room.walls.values().find(|wall| self.uses(wall, &word));
        let message = match (self.neighbour(phrase), self.remembered(phrase)) {
            (Some((way, Some(name))), _) => format!("{}: {way} of here. You would have to go and see.", name.short),
            (Some((way, None)), _) => format!("There is no way {way} from here."),
            _ if let Some(wall) = wall.filter(|_| looking || !self.is_story_noun(&word)) => world.render(wall, None),
            (_, Some(entry)) if let Some(room) = world.room_of(entry) => {
                let there = world.story.rooms[room].name.short.to_uppercase();
                format!("You would have to look elsewhere for {}: GO TO {there}.", entry.1.name.definite())
            }
            _ if self.mention(&word).is_some_and(|used| looking || !self.is_story_noun(&used)) => {
                world.render(&world.story.frame.detail, None)
            }
            _ => format!("You can't see any \"{}\" here.", phrase.join(" ")),
        };
        Refusal::BadWord { word, message }
    }
}

/// Keeps only the better ones, if there are any.
fn prefer(found: &mut Vec<Entry>, better: impl Fn(Entry) -> bool) {
    if found.len() > 1 && found.iter().any(|&entry| better(entry)) {
        found.retain(|&entry| better(entry));
    }
}
