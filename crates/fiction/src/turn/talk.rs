//! Conversation.

use super::Turn;
use crate::{
    parser::{Deed, words},
    story::{Action, Talk, Text, Topic},
    world::Entry,
};

const HINT_WORDS: &[&str] = &["hint", "hints", "help", "advice", "clue", "tip"];
/// With "what", and no topic, these ask for a hint.
const LOST_WORDS: &[&str] = &["do", "now", "next"];
/// These name a topic only when nothing else in the sentence does.
const WEAK_WORDS: &[&str] = &["me", "you", "her", "know", "am"];
/// With no topic, these ask what the person is after.
const WANT_WORDS: &[&str] = &["need", "needs", "want", "wants"];
const GREETINGS: &[&str] = &["hello", "hi", "hey"];

/// "What do you think of it?" asks neither about the listener nor what to do.
fn without_do_you(mut text: Vec<String>) -> Vec<String> {
    if let Some(at) = text.windows(2).position(|pair| pair == ["do", "you"]) {
        text.drain(at..at + 2);
    }
    text
}

impl Turn<'_> {
    pub(super) fn converse(&mut self, deed: &Deed) {
        let spoken = deed.verb.action == Action::Say;
        let who = if spoken {
            self.world().company().filter(|(_, who)| who.talk.is_some())
        } else {
            deed.objects.first().copied()
        };
        let Some((who, talk)) = who.and_then(|who| Some((who, who.1.talk.as_ref()?))) else {
            return self.act(deed, who);
        };
        let text = without_do_you(words::meaningful(&deed.text));
        let says = |any: &[&str]| text.iter().any(|word| any.contains(&word.as_str()));
        if says(HINT_WORDS) {
            self.say_one_of(&talk.hints);
        } else if let Some(topic) = self.topic(talk, &text) {
            self.heard = Some(self.world().answer_opening(topic));
            self.say(&topic.say, Some(who));
            self.apply(&topic.effects);
        } else if says(WANT_WORDS) && !says(&["i", "we"]) {
            self.say_one_of(if talk.wants.is_empty() { &talk.hints } else { &talk.wants });
        } else if says(&["what", "whats"]) && says(LOST_WORDS) {
            self.say_one_of(&talk.hints);
        } else if text.is_empty() || says(GREETINGS) {
            self.say_one_of(&talk.lines);
            self.offer_topics(who);
        } else {
            self.say(&talk.shrug, Some(who));
            self.reply.note("TOPICS lists what is worth asking.");
        }
    }

    fn say_one_of(&mut self, texts: &'static [Text]) {
        let text = self.game.player.rng.pick(texts);
        self.say(text, None);
    }

    fn offer_topics(&mut self, (_, who): Entry) {
        let name = who.name.short.to_uppercase();
        self.reply.note(format!(
            "You can ASK {name} ABOUT something (TOPICS lists them), SHOW a thing, or ASK {name} FOR A HINT."
        ));
    }

    /// The open topic that shares most with the words; of equals, the first written.
    fn topic(&mut self, talk: &'static Talk, text: &[String]) -> Option<&'static Topic> {
        let open: Vec<_> = self.world().topics(talk).collect();
        let best = |text: &[String]| {
            let score = |topic: &Topic| {
                let named = text.iter().any(|word| topic.name.has_noun(word) && !WEAK_WORDS.contains(&word.as_str()));
                let shared = text.iter().filter(|word| topic.name.has_word(word)).count();
                (words::meaningful(&words::split(&topic.name.short)) == text, named, shared)
            };
            let touched = open.iter().copied().filter(|topic| text.iter().any(|word| topic.name.has_noun(word)));
            touched.rev().max_by_key(|topic| score(topic))
        };
        best(text).or_else(|| {
            let nouns = || open.iter().map(|topic| topic.name.nouns[0].as_str());
            // A word that the parser knows, such as "what", is no slip for "hat".
            let verbs = || self.story.verbs.values().flat_map(|verb| &verb.phrases).flatten();
            let mut strange = text.iter().filter(|word| !verbs().any(|known| known == *word));
            let (typed, meant) =
                strange.find_map(|word| Some((word, words::correction(self.story, word, nouns())?)))?;
            self.reply.note(format!("(reading \"{typed}\" as \"{meant}\")"));
            best(&[meant.into()])
        })
    }
}
