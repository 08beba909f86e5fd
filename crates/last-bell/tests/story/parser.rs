//! What the parser makes of the ways people type.

use std::{fs, path::Path};

use recess_fiction::{Block, Request};
use recess_last_bell::story;

use crate::{criteria::placed_in, player::*};

#[test]
fn one_command_can_be_put_many_ways() {
    for line in [
        "take apple",
        "  GET   The Apple ",
        "pick up apple",
        "pick the apple up",
        "x apple. take it",
        "please take fruit",
        "I want to take the apple",
        "take all",
        "take aple",
        "tkae apple",
        "take apple from sundial",
    ] {
        let mut player = Player::in_quad();
        player.play(line);
        assert_eq!(player.backpack(), ["apple"], "{line}");
    }
}

#[test]
fn lists_pronouns_and_chains() {
    let mut player = Player::in_quad();
    player.play("take apple and go east, take sign then n. open box");
    player.play("take all except hat");
    assert_eq!(player.backpack(), ["apple", "pair of tights", "wet floor sign"]);
    player.play("drop apple and sign");
    player.play("take them");
    assert_eq!(player.backpack().len(), 3);
    player.expect("n. s", "The rest of that line was not played");
}

#[test]
fn taking_and_opening_are_implied() {
    let mut player = Player::starting_at(8);
    player.expect("take tights", "can't see");
    player.run("open box. close box");
    player.expect("wear tights", "You open the lost property box.\n\nYou take the pair of tights.");
}

#[test]
fn a_shared_noun_is_asked_about_and_the_answer_taken() {
    let asked = Player::after(&["take apple. e. n. e. take biscuit"]);
    for answer in ["biscuit", "the second one", "digestive"] {
        let mut player = asked.clone();
        player.expect("drop food", "Which do you mean, the apple or the biscuit?");
        assert_eq!(player.0.status().choices.len(), 2);
        player.expect(answer, "You put down the biscuit");
    }
    let mut player = asked.clone();
    player.expect("drop", "Drop what?");
    player.expect("apple", "You put down the apple");
    player.play("x food");
    player.expect("west", "Reception");
}

#[test]
fn typos_are_announced_and_give_nothing_away() {
    let mut player = Player::in_quad();
    player.expect("x sundail", "(reading \"sundail\" as \"sundial\")");
    player.expect("sundial", "LATER THAN YOU THINK");
    for word in ["metronme", "metronome", "wardrobe"] {
        assert_eq!(player.play(&format!("x {word}")), format!("You can't see any \"{word}\" here."));
    }
    player.expect("oops gull", "herring gull");
    assert_eq!(player.0.completions("x su"), ["sundial"]);
    assert!(player.0.completions("take metr").is_empty() && player.0.completions("go to obs").is_empty());
    assert!(player.0.completions("exa").contains(&"examine".into()));
}

#[test]
fn undo_goes_back_many_turns_with_the_random_state() {
    let mut player = Player::after(&["e. n. e"]);
    let before = player.0.status();
    let hints = |player: &mut Player| (0..30).map(|_| player.play("ask pell for a hint")).collect::<Vec<_>>();
    let first = hints(&mut player);
    player.play(&"undo. ".repeat(30));
    assert_eq!(player.0.status(), before);
    assert_eq!(hints(&mut player), first);
}

#[test]
fn commands_about_the_game_take_no_turn() {
    let mut player = Player::after(&["e. n. e"]);
    for (command, wanted) in [
        ("i", "empty"),
        ("health", "3 of 5"),
        ("exits", "west"),
        ("map", "@"),
        ("goals", "1. "),
        ("topics", "the bell"),
        ("help", "UNDO"),
        ("hint", "hint 1 of 3"),
        ("hint", "hint 2 of 3"),
        ("hint", "Type: "),
        ("save", "Saved"),
        ("restart", "YES or NO"),
        ("no", "better"),
    ] {
        player.expect(command, wanted);
    }
    assert_eq!(player.0.status().turns, 3);
    assert!(
        matches!(player.0.play("transcript").request, Some(Request::WriteTranscript(text)) if text.contains("> goals\n"))
    );
    assert_eq!(player.0.play("quit").request, Some(Request::Quit));
    player.run("w. again");
    assert_eq!(player.square(), 7);
}

#[test]
fn everything_offered_for_tapping_works() {
    for veteran in [Player::in_quad(), Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN])] {
        for id in story().rooms.keys() {
            let mut player = placed_in(&veteran, id.as_str());
            let spans = player.0.play("look").blocks.into_iter().flat_map(|block| match block {
                Block::Paragraph(spans) => spans,
                _ => Vec::new(),
            });
            let marked: Vec<_> = spans.filter_map(|span| span.command).collect();
            assert!(marked.len() >= 3, "{id}");
            let status = player.0.status();
            for command in status.nouns.into_iter().chain(status.choices).map(|choice| choice.command) {
                let reply = player.clone().0.play(&command);
                let understood =
                    matches!(reply.blocks[0], Block::Paragraph(_)) && !reply.to_string().contains("TOPICS");
                assert!(understood, "{id}: > {command}\n{reply}");
            }
        }
    }
}

#[test]
fn no_known_first_word_is_misunderstood() {
    let start = Player::in_quad();
    for phrase in story().verbs.values().flat_map(|verb| &verb.phrases).map(|phrase| phrase.join(" ")) {
        let reply = start.clone().play(&format!("{phrase} sundial"));
        assert!(!reply.starts_with("I do not understand") && !reply.contains("another word"), "{phrase}: {reply}");
    }
    for line in [
        "take flurb",
        "go flurb",
        "put apple",
        "put in",
        "ask",
        "x",
        "eat north",
        "give to",
        "take and",
        "flurb apple",
        "lunch",
    ] {
        let unknown = ["flurb apple", "lunch"].contains(&line);
        assert_eq!(start.clone().play(line).starts_with("I do not understand"), unknown, "{line}");
    }
}

#[test]
fn knows_the_first_words_that_real_players_typed() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/adventure/first-words.tsv");
    let Ok(table) = fs::read_to_string(&path) else { return eprintln!("skipped: {} is absent", path.display()) };
    let (start, mut known, mut total) = (Player::in_quad(), 0, 0);
    for (word, count) in table.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let count: u32 = count.parse().unwrap();
        total += count;
        known += if start.clone().play(word).starts_with("I do not understand") { 0 } else { count };
    }
    println!("first words known: {known} of {total}");
    assert!(known * 100 >= total * 95);
}

#[test]
fn junk_and_huge_lines_get_a_message_and_lose_nothing() {
    let mut player = Player::after(&["take apple"]);
    let before = player.0.status();
    for line in [
        "",
        "   ",
        "...",
        ",,, and then",
        "\0\u{1b}[2J",
        "ß İ 🧟 \u{202e}",
        "<script>",
        "qwfpgj",
        &"n ".repeat(500_000),
    ] {
        assert!(!player.play(line).is_empty());
        assert_eq!(player.0.status(), before);
    }
}

#[test]
fn loose_sentences_reach_what_the_player_meant() {
    let until = |step| ACT_TWO.split_once(step).unwrap().0.trim_end_matches(". ");
    let check = |scripts: &[&str], line, wanted| Player::after(scripts).expect(line, wanted);
    check(&[], "whats written on my hand", "DON'T HELP");
    check(&["s"], "look behind the sheds", "Nettles");
    check(&["w. x pots"], "tell her im avery", "name of our band");
    check(&["w. say damp cardigan"], "say sorry", "says Taz");
    check(&["s. take lamp. w. flash lamp"], "talk to the man", "through a wall");
    check(&["s. take lamp. w. flash lamp. s"], "ask him about the crank", "pool handle");
    check(&["e. n. e"], "listen to the cd", "no whales");
    check(&[ACT_ONE], "forge a signature on the pass", "forgery");
    check(&[ACT_ONE, "press sport. s. s. e"], "x table", "missing tooth");
    check(&[ACT_ONE, "press sport. s. s. e"], "put hat on table", "no handles");
    check(&[ACT_ONE, until("e. s. s. w")], "read letter", "Hold for A. Sample");
    check(&[ACT_ONE, until("put handle")], "stick the crank in the hole", "The handle fits");
    for line in ["put the tongue back in", "put tongue back in the bell"] {
        check(&[ACT_ONE, until("put tongue")], line, "ENUMERATOR");
    }
    check(&[ACT_ONE, ACT_TWO, "go to pell"], "ask pell about the extension", "coursework");
    check(&[ACT_ONE, ACT_TWO, "go to greenhouse"], "record the old bell", "mouth full");
    check(&[ACT_ONE, ACT_TWO, "go to greenhouse"], "empty the old bell", "Over it goes");
}
