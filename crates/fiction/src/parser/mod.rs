//! From words to a command about things in sight.

mod nouns;
pub mod words;

use serde::{Deserialize, Serialize};

use crate::{
    prose,
    story::{Action, Direction, Kind, ThingId, Verb, VerbId},
    world::{Entry, World},
};

pub type Words = Vec<String>;

pub enum Command {
    Walk(Direction),
    OtherDirection,
    Deed(Deed),
}

#[derive(Clone)]
pub struct Deed {
    pub id: &'static VerbId,
    pub verb: &'static Verb,
    pub objects: Vec<Entry>,
    pub second: Option<Entry>,
    /// What follows a verb that takes words rather than things.
    pub text: Words,
}

pub enum Refusal {
    Said(String),
    /// OOPS can replace the word.
    BadWord {
        word: String,
        message: String,
    },
    Asked {
        question: Question,
        message: String,
    },
}

/// Something that the next line may be the answer to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Which { command: Words, options: Vec<ThingId>, chosen: Vec<ThingId> },
    What { command: Words },
    Sure { command: Words, chosen: Vec<ThingId> },
}

pub struct Parser<'a> {
    world: World<'a>,
    scope: Vec<Entry>,
    /// What IT and THEM mean.
    recent: &'a [ThingId],
    /// Answers already given to "Which do you mean?"
    pub chosen: Vec<ThingId>,
    command: Words,
    /// Typos put right and other guesses, to be announced.
    pub corrections: Vec<String>,
}

impl<'a> Parser<'a> {
    pub fn new(world: World<'a>, recent: &'a [ThingId]) -> Self {
        Self { world, scope: world.scope(), recent, chosen: Vec::new(), command: Vec::new(), corrections: Vec::new() }
    }

    /// Removes the first of several chained commands. AND or a comma ends one only when a verb follows.
    pub fn next_command(&self, line: &mut Words) -> Words {
        let addresses = |at: usize| line[at] == "," && self.addressee(&line[..at]).is_some();
        let ends = |&at: &usize| match line[at].as_str() {
            "." | "then" => true,
            "," | "and" => {
                let next = line.get(at + 1);
                !addresses(at)
                    && next.is_none_or(|next| next == "then" || (self.starts_command(next) && !self.in_sight(next)))
            }
            _ => false,
        };
        let end = (0..line.len()).find(ends).unwrap_or(line.len());
        line.drain(..line.len().min(end + 1)).take(end).collect()
    }

    fn verb_words(&self) -> impl Iterator<Item = &'static str> + use<> {
        let verbs = self.world.story.verbs.values().flat_map(|verb| &verb.phrases).map(|phrase| phrase[0].as_str());
        Direction::ALL.map(Direction::word).into_iter().chain(verbs)
    }

    pub fn starts_command(&self, word: &str) -> bool {
        Direction::named(word).is_some()
            || words::is_other_direction(word)
            || self.verb_words().any(|verb| verb == word)
    }

    pub fn in_sight(&self, word: &str) -> bool {
        self.scope.iter().any(|(_, thing)| thing.name.has_word(word))
    }

    fn addressee(&self, words: &[String]) -> Option<Entry> {
        let alive = self.scope.iter().filter(|(_, thing)| matches!(thing.kind, Kind::Person | Kind::Creature));
        alive.copied().find(|(_, thing)| !words.is_empty() && words.iter().all(|word| thing.name.has_word(word)))
    }

    /// Whom the words begin by naming, and in how many. If `loosely`, the name may follow adjectives of the player's own.
    fn leading_addressee(&self, words: &[String], loosely: bool) -> Option<(usize, Entry)> {
        let skippable =
            if loosely { words.iter().take(2).take_while(|word| !words::is_preposition(word)).count() } else { 0 };
        (0..=skippable).find_map(|start| {
            (start + 1..=words.len()).rev().find_map(|end| Some((end, self.addressee(&words[start..end])?)))
        })
    }

    fn deed_for(&self, action: Action) -> Result<Deed, Refusal> {
        let verbs = self.world.story.verbs.iter().filter(|(_, verb)| verb.action == action);
        let (id, verb) =
            verbs.min_by_key(|(_, verb)| verb.like.is_some()).ok_or_else(|| Refusal::Said("You can't.".into()))?;
        Ok(Deed { id, verb, objects: Vec::new(), second: None, text: Vec::new() })
    }

    pub fn parse(&mut self, command: &[String]) -> Result<Command, Refusal> {
        self.command = command.to_vec();
        let mut words = without_preamble(command).to_vec();
        if let Some(comma) = words.iter().position(|word| word == ",")
            && let Some(who) = self.addressee(&words[..comma])
        {
            return Ok(Command::Deed(Deed {
                objects: vec![who],
                text: words.split_off(comma + 1),
                ..self.deed_for(Action::Talk)?
            }));
        }
        // "Guard come with me": a name and then more, with the comma left out.
        if let Some((length, who)) = self.leading_addressee(&words, false)
            && length < words.len()
            && who.1.kind == Kind::Person
            && !self.starts_command(&words[0])
        {
            let text = words.split_off(length);
            return Ok(Command::Deed(Deed { objects: vec![who], text, ..self.deed_for(Action::Talk)? }));
        }
        if let Some(who) = self.questioned(&words) {
            return Ok(Command::Deed(Deed { objects: vec![who], text: words, ..self.deed_for(Action::Talk)? }));
        }
        if words::is_number(&words[0]) && !self.in_sight(&words[0]) {
            return Ok(Command::Deed(Deed { text: words, ..self.deed_for(Action::Type)? }));
        }
        if !self.starts_command(&words[0]) && !self.is_noun_phrase(&words) {
            words[0] = self.corrected_start(&words[0])?;
        }
        if let Some(way) = way(&words).filter(|_| words.len() == 1 || !self.is_noun_phrase(&words)) {
            return Ok(way);
        }
        match self.verb(&words) {
            // A word that is both, such as "lock", is a noun when the verb would be left wanting one.
            Some((deed, rest)) if !self.names_one_thing(&words) || (rest.is_empty() && !wants_object(deed.verb)) => {
                self.complete(deed, &rest)
            }
            None if words::is_other_direction(&words[0]) => Ok(Command::OtherDirection),
            None if let Some(direction) = Direction::named(&words[0]) => Ok(Command::Walk(direction)),
            None if !self.is_noun_phrase(&words) => {
                let phrases = self.world.story.verbs.values().flat_map(|verb| &verb.phrases);
                let fuller =
                    phrases.filter(|phrase| phrase[0] == words[0]).map(|phrase| phrase.join(" ").to_uppercase());
                let fault = if words.len() == 1 { "That needs another word" } else { "I know that verb only in" };
                Err(Refusal::Said(format!("{fault}: {}.", prose::list(fuller, "or"))))
            }
            _ => self.complete(self.deed_for(Action::Examine)?, &words),
        }
    }

    /// The person here, if the words are a question that a look around would not answer better.
    fn questioned(&self, words: &[String]) -> Option<Entry> {
        let who = self.world.company().filter(|_| words.len() > 1 && words::is_question_word(&words[0]))?;
        let talk = who.1.talk.as_ref()?;
        let is_topic = |word: &String| self.world.topics(talk).any(|topic| topic.name.has_noun(word));
        let plain_to_see = self.verb(words).is_some_and(|(deed, rest)| match deed.verb.action {
            Action::Look | Action::Inventory => true,
            // "What is written on it?" is READ.
            Action::Examine if deed.verb.like.is_some() => true,
            Action::Examine => !rest.iter().any(is_topic) && !self.matching(&rest).is_empty(),
            _ => false,
        });
        (!plain_to_see).then_some(who)
    }

    fn is_noun_phrase(&self, words: &[String]) -> bool {
        let known = |word: &String| self.in_sight(word) || self.remembered(std::slice::from_ref(word)).is_some();
        words::meaningful(words).first().is_some_and(|word| known(word) || word == "it")
    }

    fn names_one_thing(&self, words: &[String]) -> bool {
        let printed = |(_, thing): &Entry| match words {
            [word] => thing.name.has_noun(word),
            _ => words::split(&thing.name.short) == words,
        };
        self.scope.iter().any(printed)
    }

    /// Whether the words name a room already seen, which matters more to GO than a view of it from here.
    fn names_another_room(&self, words: &[String]) -> bool {
        let mut others = self.world.story.rooms.iter().filter(|(id, _)| **id != self.world.game.player.room);
        others.any(|(id, room)| {
            self.world.seen(id)
                && words.iter().all(|word| room.name.has_word(word))
                && words.last() == room.name.nouns.first()
        })
    }

    fn corrected_start(&mut self, word: &str) -> Result<String, Refusal> {
        let story = self.world.story;
        // With so many synonyms, any short word is near one of them: those must have only had letters swapped or lost.
        let synonyms =
            self.verb_words().filter(|verb| word.len() > 5 || word.chars().all(|letter| verb.contains(letter)));
        let verbs =
            story.verbs.values().map(|verb| verb.phrases[0][0].as_str()).chain(Direction::ALL.map(Direction::word));
        let nouns = self.scope.iter().flat_map(|(_, thing)| &thing.name.nouns).map(String::as_str);
        let better =
            words::correction(story, word, verbs.chain(synonyms)).or_else(|| words::correction(story, word, nouns));
        let Some(better) = better.filter(|_| !self.is_story_noun(word)).map(String::from) else {
            let message =
                format!("I do not understand \"{word}\". Start with a verb, such as LOOK, TAKE or ASK; HELP has more.");
            return Err(Refusal::BadWord { word: word.into(), message });
        };
        self.announce(word, &better);
        Ok(better)
    }

    fn announce(&mut self, typed: &str, meant: &str) {
        self.corrections.push(format!("(reading \"{typed}\" as \"{meant}\")"));
    }

    /// The verb with the longest phrase that fits, even split as in "pick it up", and the words left over.
    fn verb(&self, words: &[String]) -> Option<(Deed, Words)> {
        let mut best: Option<(usize, Deed, Words)> = None;
        for (id, verb) in &self.world.story.verbs {
            for phrase in verb.phrases.iter().filter(|phrase| phrase[0] == words[0]) {
                let split = || {
                    (phrase.len() == 2 && words.len() > 2 && words.last() == phrase.last())
                        .then(|| &words[1..words.len() - 1])
                };
                if let Some(rest) = words.strip_prefix(phrase.as_slice()).or_else(split)
                    && best.as_ref().is_none_or(|(length, ..)| phrase.len() > *length)
                {
                    let deed = Deed { id, verb, objects: Vec::new(), second: None, text: Vec::new() };
                    best = Some((phrase.len(), deed, rest.to_vec()));
                }
            }
        }
        best.map(|(_, deed, rest)| (deed, rest))
    }

    fn complete(&mut self, mut deed: Deed, rest: &[String]) -> Result<Command, Refusal> {
        let action = deed.verb.action;
        let phrase: Words =
            words::meaningful(rest).into_iter().skip_while(|word| words::is_preposition(word)).collect();
        let vague = matches!(phrase.as_slice(), [word] if words::is_vague(word) && !self.in_sight(word));
        match action {
            _ if vague && action.takes_a_turn() => {
                return self.unspecified(deed);
            }
            Action::Leave => return self.leave(&phrase),
            // With nothing to put back, it is the player who returns.
            Action::Put if self.command.last().is_some_and(|word| word == "return") && rest.is_empty() => {
                deed = self.deed_for(Action::Back)?
            }
            Action::Request if !phrase.is_empty() => return self.request(&phrase),
            Action::Go if rest.first().is_some_and(|word| word == "back") => {
                return self.complete(self.deed_for(Action::Back)?, &rest[1..]);
            }
            // "Back to the hall" and "back north" say where.
            Action::Back if !phrase.is_empty() => return self.complete(self.deed_for(Action::Go)?, rest),
            // A pronoun means something here, never a place to set off for.
            Action::Go | Action::Enter if matches!(phrase.as_slice(), [word] if words::is_pronoun(word)) => {
                self.things(&mut deed, &phrase)?;
                return Ok(Command::Deed(deed));
            }
            Action::Go | Action::Enter if !self.names_one_thing(&phrase) => {
                if let Some(way) = way(rest).or_else(|| way(&phrase)).or_else(|| self.misspelt_way(&phrase)) {
                    return Ok(way);
                }
            }
            // "Walk on the grass" is more than walking up to it.
            Action::Go if rest.first().is_some_and(|word| words::leads_inside(word)) => {
                deed = self.deed_for(Action::Enter)?
            }
            Action::Reply if matches!(rest, [word] if word == "left" || word == "right") => {
                return Ok(Command::OtherDirection);
            }
            Action::Look if !phrase.is_empty() => deed = self.deed_for(Action::Examine)?,
            _ => {}
        }
        let dials = phrase.iter().any(|word| words::is_number(word) && !self.in_sight(word));
        match deed.verb.action {
            _ if !action.takes_a_turn() => deed.text = rest.to_vec(),
            Action::Talk => self.conversation(&mut deed, rest)?,
            Action::Say | Action::Type => deed.text = rest.to_vec(),
            Action::Go | Action::Enter if !dials && !self.names_one_thing(&phrase) => deed.text = phrase,
            Action::Go if self.names_another_room(&phrase) => deed.text = phrase,
            Action::Look => {}
            Action::Reply if deed.verb.thing.is_none() => {
                deed.objects = self.objects(&deed, &phrase).unwrap_or_default()
            }
            _ if dials && deed.verb.action != Action::Examine => {
                deed = Deed { text: phrase, ..self.deed_for(Action::Type)? }
            }
            _ if !phrase.is_empty() => self.things(&mut deed, &phrase)?,
            _ if wants_object(deed.verb) => {
                let message = format!("{} what?", prose::capitalised(&deed.verb.phrases[0].join(" ")));
                return Err(Refusal::Asked { question: Question::What { command: self.command.clone() }, message });
            }
            _ => {}
        }
        Ok(Command::Deed(deed))
    }

    /// "Eat something" leaves the choice to the game; any other verb does as it would alone.
    fn unspecified(&mut self, deed: Deed) -> Result<Command, Refusal> {
        if deed.verb.action == Action::Eat {
            return Ok(Command::Deed(Deed { objects: vec![self.any_food()?], ..deed }));
        }
        self.command.retain(|word| !words::is_vague(word));
        self.complete(deed, &[])
    }

    fn leave(&mut self, phrase: &[String]) -> Result<Command, Refusal> {
        let carried = !phrase.is_empty() && self.matching(phrase).into_iter().any(|entry| self.world.has(entry));
        match self.world.room().exits.as_slice() {
            _ if carried => self.complete(self.deed_for(Action::Drop)?, phrase),
            [only] => Ok(Command::Walk(*only)),
            _ => self.deed_for(Action::Exits).map(Command::Deed),
        }
    }

    /// "Can I have the lamp?"
    fn request(&mut self, phrase: &[String]) -> Result<Command, Refusal> {
        let wanted = phrase.split(|word| words::is_preposition(word)).next().unwrap_or_default();
        let at_hand = wanted.iter().all(|word| words::is_pronoun(word))
            || self.matching(wanted).iter().any(|(_, thing)| thing.kind == Kind::Item);
        match self.world.company().filter(|(_, who)| who.talk.is_some() && !at_hand) {
            Some(who) => {
                Ok(Command::Deed(Deed { objects: vec![who], text: phrase.to_vec(), ..self.deed_for(Action::Talk)? }))
            }
            None => self.complete(self.deed_for(Action::Take)?, wanted),
        }
    }

    fn misspelt_way(&mut self, phrase: &[String]) -> Option<Command> {
        let [word] = phrase else { return None };
        let meant = words::correction(self.world.story, word, Direction::ALL.map(Direction::word))?;
        self.announce(word, meant);
        Direction::named(meant).map(Command::Walk)
    }

    fn things(&mut self, deed: &mut Deed, phrase: &[String]) -> Result<(), Refusal> {
        // In "use the rope as a belt", there is no belt to look for.
        let phrase = phrase.split(|word| word == "as").next().unwrap_or_default();
        let split = phrase.iter().position(|word| words::is_preposition(word)).unwrap_or(phrase.len());
        let (mut first, mut second) = phrase.split_at(split);
        if deed.verb.action == Action::Give && second.is_empty() {
            // "Give the guard the coin."
            let is_someone = |words: &[String]| {
                matches!(words, [word] if word == "him" || word == "her") || self.addressee(words).is_some()
            };
            if let Some(length) = (1..first.len()).rfind(|&length| is_someone(&first[..length])) {
                (second, first) = first.split_at(length);
            }
        }
        // "Put the coin back in the box."
        if let [named @ .., last] = first
            && last == "back"
            && !named.is_empty()
            && !self.in_sight(last)
        {
            first = named;
        }
        let second: Words = second.iter().filter(|word| !words::is_preposition(word)).cloned().collect();
        let holder = self.matching(&second).into_iter().find(|(_, thing)| thing.container && !second.is_empty());
        if let Some(holder) = holder.filter(|_| matches!(deed.verb.action, Action::Take | Action::Remove)) {
            deed.objects = self.objects_from(deed, first, holder)?;
            return Ok(());
        }
        deed.objects = self.objects(deed, first)?;
        if !second.is_empty() {
            deed.second = Some(self.one(None, &second)?);
        } else if deed.verb.action == Action::Give {
            deed.second = self.world.company();
        }
        Ok(())
    }

    /// "Ask the guard about keys", "ask guard keys", "ask about keys" or only "talk".
    fn conversation(&mut self, deed: &mut Deed, rest: &[String]) -> Result<(), Refusal> {
        let words: Words =
            words::meaningful(rest).into_iter().skip_while(|word| word == "to" || word == "with").collect();
        let marker = words.iter().position(|word| word == "about" || word == "for");
        let anyone =
            words.first().is_some_and(|word| ["her", "him", "them", "person", "someone"].contains(&word.as_str()));
        let company = self.world.company();
        let (length, who) = if anyone && company.is_some() {
            (1, company)
        } else if let Some((length, _)) = self.leading_addressee(&words, false) {
            (length, Some(self.one(None, &words[..length])?))
        } else if let Some((length, who)) =
            self.leading_addressee(&words, true).filter(|_| !self.is_noun_phrase(&words))
        {
            (length, Some(who))
        } else {
            match marker.unwrap_or(words.len().min(1)) {
                0 => (0, company),
                length => (length, Some(self.one(None, &words[..length])?)),
            }
        };
        deed.objects.extend(who);
        deed.text = words[length..].iter().filter(|word| !words::is_preposition(word)).cloned().collect();
        Ok(())
    }
}

fn wants_object(verb: &Verb) -> bool {
    verb.alone.is_none() && verb.action.takes_a_turn() && verb.action != Action::Look
}

/// Without the "I want to" and "please" that newcomers start with.
fn without_preamble(mut words: &[String]) -> &[String] {
    const PREAMBLES: &[&[&str]] = &[
        &["i", "want", "to"],
        &["i", "need", "to"],
        &["i", "have", "to"],
        &["i", "would", "like", "to"],
        &["id", "like", "to"],
        &["try", "to"],
        &["can", "i"],
        &["could", "i"],
        &["may", "i"],
        &["let", "me"],
        &["please"],
        &["lets"],
        &["now"],
        &["just"],
        &["i"],
        &["carefully"],
        &["quietly"],
    ];
    // No command starts with a preposition, so "let me in" is left whole.
    let opens = |words: &[String], preamble: &[&str]| {
        words.get(preamble.len()).is_some_and(|next| !words::is_preposition(next))
            && words[..preamble.len()] == *preamble
    };
    while let Some(preamble) = PREAMBLES.iter().find(|preamble| opens(words, preamble)) {
        words = &words[preamble.len()..];
    }
    words
}

/// The words as a direction, if that is all they are.
fn way(words: &[String]) -> Option<Command> {
    let is_way = |word: &String| Direction::named(word).is_some() || words::is_other_direction(word);
    match words {
        [word] if is_way(word) => Some(Direction::named(word).map_or(Command::OtherDirection, Command::Walk)),
        [first, second] if is_way(first) && is_way(second) => Some(Command::OtherDirection),
        _ => None,
    }
}
