//! How much story there is, and that it has no holes. `--nocapture` prints the counts.

use std::collections::BTreeSet;

use recess_fiction::story::{Piece, Puzzle, Rule, Text};
use recess_last_bell::story;

use crate::player::*;

fn words<'a>(texts: impl IntoIterator<Item = &'a Text>) -> usize {
    let plain = texts.into_iter().flat_map(Text::pieces).filter_map(|piece| match piece {
        Piece::Plain(plain) => Some(plain.as_str()),
        _ => None,
    });
    // A passage that is written twice counts once.
    let distinct: BTreeSet<_> = plain.collect();
    distinct.iter().flat_map(|plain| plain.split_whitespace()).filter(|word| word.contains(char::is_alphabetic)).count()
}

/// Leaves out the stock replies of verbs, help, recaps and HINT.
fn story_prose() -> Vec<&'static Text> {
    let story = story();
    let mut texts = vec![&story.frame.opening, &story.frame.death.text];
    let mut rules: Vec<&Rule> = story.rules.iter().collect();
    texts.extend(story.memories.values().chain(story.endings.values()).map(|passage| &passage.text));
    for room in story.rooms.values() {
        texts.extend(room.walls.values().chain([&room.text]));
        texts.extend(room.barriers.iter().flat_map(|barrier| barrier.hurt.iter().chain([&barrier.say])));
        rules.extend(&room.rules);
    }
    for thing in story.things.values() {
        texts.extend(thing.lies.iter().chain(&thing.meal).chain([&thing.text]));
        rules.extend(&thing.rules);
        if let Some(talk) = &thing.talk {
            texts.extend(talk.lines.iter().chain(&talk.hints).chain(talk.topics.iter().map(|topic| &topic.say)));
        }
    }
    texts.extend(rules.iter().flat_map(|rule| rule.ask.iter().chain([&rule.say])));
    texts
}

#[test]
fn the_story_is_full_size() {
    let story = story();
    let puzzles = |kind| story.goals.iter().filter(|goal| goal.puzzle == Some(kind)).count();
    let replies =
        story.verbs.values().flat_map(|verb| [&verb.alone, &verb.thing, &verb.person, &verb.creature]).flatten();
    let first_words: BTreeSet<_> =
        story.verbs.values().flat_map(|verb| &verb.phrases).map(|phrase| &phrase[0]).collect();
    let own_replies: BTreeSet<_> = story
        .verbs
        .values()
        .filter_map(|verb| verb.thing.as_ref().or(verb.alone.as_ref()))
        .map(|text| format!("{text:?}"))
        .collect();
    let talks = story.things.values().filter_map(|thing| thing.talk.as_ref());
    let topics: Vec<_> =
        talks.map(|talk| talk.topics.iter().map(|topic| &topic.name.short).collect::<BTreeSet<_>>().len()).collect();
    println!("topics: {topics:?}; locks: {}", puzzles(Puzzle::Lock));
    for (what, count, least) in [
        ("words of story", words(story_prose()), 18_000),
        ("words of verb replies", words(replies), 2_000),
        ("things", story.things.len(), 150),
        ("puzzles", puzzles(Puzzle::Wits) + puzzles(Puzzle::Lock), 14),
        ("verbs", story.verbs.len(), 300),
        ("verbs with a reply of their own", own_replies.len(), 300),
        ("first words", first_words.len(), 600),
    ] {
        println!("{what}: {count}");
        assert!(count >= least, "{what}");
    }
    assert!(puzzles(Puzzle::Lock) <= 3);
    assert!(topics.len() == 3 && topics.iter().all(|&count| count >= 15));
    assert_eq!((story.memories.len(), story.endings.len(), story.frame.chapters.len()), (7, 5, 3));
}

#[test]
fn the_early_clues_are_there_before_anything_is_solved() {
    let mut player = Player::in_quad();
    for (script, clue) in [
        ("touch me", "both places"),
        ("w. x self-portraits", "silver artichoke"),
        ("n. dial 1420. read diary", "Laughed (correctly?)"),
        ("e. x photograph", "upright smudges"),
        ("e. x poster", "AVERY SAMPLE"),
        ("e. x cd player", "empty"),
    ] {
        assert!(player.run(script).contains(clue), "{script}");
    }
}
