//! Fair commands get fitting replies, the story keeps up with the player, and nothing gives itself away.

use std::collections::BTreeSet;

use recess_last_bell::story;

use crate::{criteria::placed_in, player::*};

/// Each row is a room, a script and part of its last reply.
pub fn check(veteran: &Player, rows: &[(&str, &str, &str)]) {
    let wrong = rows.iter().filter_map(|(room, script, wanted)| {
        let reply = placed_in(veteran, room).run(script);
        (!reply.contains(wanted)).then(|| format!("{room}: > {script}\n{reply}\nshould have said: {wanted}\n"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn talk_can_be_put_naturally() {
    check(
        &Player::in_quad(),
        &[
            ("art", "talk to the person", "name of our band"),
            ("music", "taz whats going on", "Twenty past two"),
            ("music", "taz come with me", "I clank"),
            ("music", "ask taz when french is", "dread"),
            ("music", "ask taz what do you know about darren", "on the roof"),
            ("music", "tell taz im an alien", "wolves"),
            ("boiler", "talk to grumpy old man", "TOPICS lists them"),
            ("boiler", "ask him for oil", "since the cuts"),
            ("wellbeing", "ask mrs pell who i am", "September"),
            ("wellbeing", "show hand to pell", "self-esteem"),
        ],
    );
    let reply = placed_in(&Player::in_quad(), "music").play("ask taz what to do");
    assert!(!reply.contains("reading") && !reply.contains("TOPICS"), "{reply}");
    check(
        &Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN]),
        &[
            ("music", "tell taz about me", "show her the ears"),
            ("boiler", "tell gorringe about me", "I know"),
            ("wellbeing", "tell pell i know", "you know what she is"),
        ],
    );
}

#[test]
fn fair_commands_get_fitting_replies() {
    check(
        &Player::in_quad(),
        &[
            ("quad", "walk on the grass", "wicked"),
            ("quad", "what do i have", "backpack is empty"),
            ("quad", "follow the boy", "Geography"),
            ("quad", "take all except apple", "nothing else"),
            ("sheds", "go behind the sheds", "the fuss"),
            ("sheds", "search bicycles", "Forty bikes"),
            ("hall", "go on stage", "won something"),
            ("honours", "x cabinet", "silver cup"),
            ("reception", "take apple. x box. throw hat", "right idea"),
            ("lockers", "show lanyard to prefect", "allowed to be"),
            ("office", "call the police", "counting"),
            ("office", "look up avery in cabinet", "one sheet"),
            ("greenhouse", "smell", "Memory: Detention"),
            ("tower", "go down stairs", "Honours Corridor\n"),
            ("tower", "climb down", "Honours Corridor\n"),
            ("tower", "down", "For the stairs, go SOUTH"),
        ],
    );
    check(
        &Player::after(&[ACT_ONE, ACT_TWO]),
        &[
            ("quad", "go to bell tower", "Sixty-two steps"),
            ("quad", "go to library", "timetable sends them"),
            ("library", "open envelope", "tuning fork"),
            ("pool", "take crank", "DO NOT REMOVE"),
            ("quad", "sit on bench. memories", "You remember: The Bench."),
            ("quad", "sit on bench. remember bench", "first morning"),
        ],
    );
}

#[test]
fn a_detail_has_its_own_reply_or_its_owners() {
    check(
        &Player::after(&[ACT_ONE, ACT_TWO]),
        &[
            ("quad", "x hair", "wringing"),
            ("quad", "x ears", "ribbed"),
            ("quad", "x clock", "minute hand"),
            ("quad", "x footballs", "(the sycamore)"),
            ("pool", "x tie", "name tape"),
            ("lab", "take printout. s. x bell", "GO TO BELL TOWER"),
            ("pool", "x crocodiles", "same bite"),
            ("music", "x cowbell", "Dented"),
            ("boiler", "x flask", "Tartan"),
        ],
    );
}

#[test]
fn only_words_that_are_not_nouns_get_the_shared_reply() {
    let allowed: BTreeSet<_> = include_str!("not-nouns.txt").split_whitespace().collect();
    let mut unanswered = BTreeSet::new();
    for veteran in [Player::in_quad(), Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN])] {
        for id in story().rooms.keys() {
            let player = placed_in(&veteran, id.as_str());
            let mut prose = player.clone().play("look").split("Exits:").next().unwrap().to_owned();
            for noun in player.0.status().nouns {
                prose += &player.clone().play(&noun.command).lines().next().map(|line| format!(" {line}")).unwrap();
            }
            let prose = prose.split_once('\n').unwrap().1.to_lowercase().replace('\'', "");
            let words: BTreeSet<_> = prose.split(|letter: char| !letter.is_alphabetic()).collect();
            for word in words.into_iter().filter(|word| word.len() > 2 && !allowed.contains(word)) {
                let reply = player.clone().play(&format!("x {word}"));
                if reply.contains("part of the furniture") || reply.starts_with("You can't see") {
                    unanswered.insert(word.to_owned());
                }
            }
        }
    }
    assert!(
        unanswered.is_empty(),
        "name these, or list them in not-nouns.txt: {}",
        Vec::from_iter(unanswered).join(" ")
    );
}

#[test]
fn a_puzzle_is_not_solved_by_half_of_its_answer() {
    let mut player = Player::after(&["w. say damp cardigan. take metronome. e. e. e. n"]);
    player.expect("put metronome on counter", "says nothing");
    player.expect("wind metronome", "your thumb");
    player.expect("put it on the counter", "not help it");
    player.expect("x it", "Sixty to the minute");
    let mut player = Player::after(&[ACT_ONE, ACT_TWO, "s. w. n"]);
    assert!(!player.play("listen").to_lowercase().contains("custard"));
}

#[test]
fn goals_name_neither_unseen_places_nor_endings() {
    for (scripts, secrets) in [
        (&[][..], &["Art Room", "Boiler"][..]),
        (&[ACT_ONE], &["Kitchen", "Library", "Pool", "key"]),
        (&[ACT_ONE, ACT_TWO, SECOND_TURN], &["Head", "register", "minibus", "destroy"]),
    ] {
        let goals = Player::after(scripts).play("goals");
        assert!(secrets.iter().all(|secret| !goals.contains(secret)), "{goals}");
    }
}

#[test]
fn hints_and_descriptions_keep_up_with_the_story() {
    let mut player = Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN]);
    for name in ["taz", "gorringe", "pell"] {
        player.play(&format!("go to {name}"));
        for _ in 0..40 {
            let hint = player.play(&format!("ask {name} for a hint"));
            let solved = ["metronome", "library book", "a belt", "Rust", "coffee", "tower key", "hall passes"];
            assert!(solved.iter().all(|puzzle| !hint.contains(puzzle)), "{hint}");
        }
    }
    player.expect("ask pell about the tongue", "You found it");
    let mut player = Player::after(&[ACT_ONE, "go to picnic tables. w. s. z. z"]);
    player.expect("undo", "halfway down the aisle");
    assert!(player.run("n. s").contains("at the far end"));
}

#[test]
fn requests_and_pleas_are_understood() {
    check(
        &Player::in_quad(),
        &[
            ("quad", "can i have the apple", "You take the apple"),
            ("quad", "x apple. may i have it please", "You take the apple"),
            ("quad", "let me see the gull", "herring gull"),
            ("quad", "can i have some oil", "can't see any \"oil\""),
            ("boiler", "can i have some oil", "since the cuts"),
            ("wellbeing", "could i have a biscuit", "You take the biscuit"),
            ("music", "do you know darren", "on the roof"),
            ("music", "whats your name", "Drummer"),
            ("music", "bye taz", "still at school"),
            ("music", "give her the metronome", "Taz"),
            ("art", "its me", "Nope"),
            ("art", "let me in", "name of our band"),
            ("quad", "let me through", "ask nicely"),
        ],
    );
}

#[test]
fn distracting_with_a_thing_tries_that_thing() {
    check(
        &Player::after(&["take apple. w. say damp cardigan. take metronome"]),
        &[
            ("reception", "distract her", "with what?"),
            ("reception", "distract her with apple", "a glance"),
            ("reception", "distract her with metronome", "says nothing"),
            ("reception", "wind metronome. distract her with metronome", "not help it"),
        ],
    );
    check(&Player::after(&[ACT_ONE]), &[("kitchen", "lure the cook with the sign. look", "penned")]);
}

#[test]
fn going_back_returns_to_the_previous_room() {
    Player::in_quad().expect("go back", "not been anywhere else");
    for (script, square) in [
        ("n. go back", 12),
        ("n. x portrait. n. back", 12),
        ("n. go back. head back", 7),
        ("n. e. undo. go back", 12),
        ("n. e. go to quad. go back", 8),
        ("n. e. go back west", 7),
        ("n. e. head back to the quad", 12),
    ] {
        assert_eq!(Player::after(&[script]).square(), square, "{script}");
    }
}

#[test]
fn hints_begin_with_the_obstacle_in_the_room() {
    check(&Player::after(&[ACT_ONE]), &[("lockers", "sign pass. hint", "Get past the prefect: hint 1")]);
    check(
        &Player::in_quad(),
        &[
            ("lockers", "dial 1420. hint", "The prefect must wait"),
            ("honours", "hint", "The tower door must wait"),
            ("greenhouse", "hint", "handle must wait"),
        ],
    );
    for (id, _) in story().rooms.iter().filter(|(_, room)| !room.barriers.is_empty()) {
        let hint = placed_in(&Player::in_quad(), id.as_str()).play("hint");
        let elsewhere = id.as_str() != "art" && hint.starts_with("Find another pupil");
        assert!(!elsewhere, "{id}: {hint}");
    }
}

#[test]
fn a_map_label_abbreviates_the_name_of_its_room() {
    for room in story().rooms.values() {
        let name = room.name.short.to_uppercase();
        let mut letters = name[name.find(&room.label[..3]).expect(&room.label)..].chars();
        assert!(room.label.chars().all(|wanted| letters.any(|letter| letter == wanted)), "{}", room.label);
    }
}

#[test]
fn the_first_goal_asks_for_what_only_taz_can_be() {
    let mut player = Player::after(&["e. n. e"]);
    player.expect("goals", "1. Find another pupil who is still alive.");
    assert!(!player.run("go to quad. w. say damp cardigan. goals").contains("another pupil"));
}

#[test]
fn questions_go_to_the_person_here() {
    check(
        &Player::in_quad(),
        &[
            ("music", "who is theo", "My brother"),
            ("music", "who's theo?", "My brother"),
            ("music", "where is theo", "bus stop"),
            ("music", "what is going on", "Twenty past two"),
            ("music", "who are you", "Drummer"),
            ("music", "what do you think of zebras", "No idea"),
            ("music", "what do you want", "Theo back"),
            ("boiler", "what do you need", "A belt"),
            ("boiler", "do you need anything", "A belt"),
            ("boiler", "ask gorringe what he wants", "A belt"),
            ("boiler", "why is the power off", "Cut clean through"),
            ("wellbeing", "pell, what do you want", "ring again"),
            ("boiler", "what is the flask", "Tartan"),
            ("music", "what do i have", "backpack is empty"),
            ("music", "where am i", "Music Room\n"),
            ("music", "whats written on my hand", "DON'T HELP"),
        ],
    );
    check(&Player::after(&[ACT_ONE]), &[("boiler", "what do you need", "minibus")]);
}

#[test]
fn what_is_there_is_not_denied() {
    check(
        &Player::in_quad(),
        &[
            ("lockers", "take a phone", "no signal"),
            ("lockers", "take phones", "no signal"),
            ("quad", "sit on benches", "Memory"),
            ("reception", "open boxes", "You open"),
            ("reception", "take all from box", "You open"),
            ("reception", "take everything out of the box. i", "an orange hat and a pair of tights"),
            ("reception", "take both from box. i", "an orange hat and a pair of tights"),
            ("reception", "take all except hat from box. i", "holds a pair of tights."),
            ("reception", "take hat from box", "You take the orange hat"),
            ("reception", "take all from box. g", "nothing to take in"),
            ("reception", "open box. take both. i", "an orange hat and a pair of tights"),
            ("reception", "open box. take them. i", "an orange hat and a pair of tights"),
            ("quad", "take both", "which two"),
        ],
    );
}

#[test]
fn a_command_that_names_nothing_does_the_obvious() {
    check(
        &Player::in_quad(),
        &[
            ("wellbeing", "leave", "Reception\n"),
            ("wellbeing", "leave the room", "Reception\n"),
            ("wellbeing", "out", "I do not understand"),
            ("quad", "leave", "Exits: north"),
            ("quad", "take apple. leave apple", "You put down"),
            ("quad", "eat something", "Health: 4"),
            ("lockers", "eat something", "no food"),
            ("quad", "take something. apple", "You take the apple"),
            ("quad", "n. return", "The Quad\n"),
        ],
    );
}
