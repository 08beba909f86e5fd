//! The brief's criteria, one test each.

use std::assert_matches;

use std::collections::BTreeSet;

use recess_fiction::{Block, Direction, Mood, Phase, Session, Way};
use recess_last_bell::story;

use crate::player::*;

/// A player with every way open, put down in the room, as no amount of walking could arrange.
pub fn placed_in(veteran: &Player, room: &str) -> Player {
    let mut save = serde_json::to_value(veteran.0.save_data()).unwrap();
    save["game"]["player"]["room"] = room.into();
    save["game"]["facts"].as_array_mut().unwrap().push(serde_json::json!({ "seen": room }));
    save["undo"] = serde_json::json!([]);
    save["transcript"] = serde_json::json!([]);
    Player(Session::restore(story(), serde_json::from_value(save).unwrap()).unwrap())
}

#[test]
fn pc1_food_raises_health_to_five_at_most() {
    let mut player = Player::in_quad();
    assert_eq!(player.health(), 3);
    assert_eq!(player.0.play("eat apple").mood, Some(Mood::Healed));
    player.run("s. w. kick vending machine. eat crisps. e. n. e. n. e. eat biscuit");
    assert_eq!(player.health(), 5);
    assert_eq!(player.backpack(), ["biscuit"]);
}

#[test]
fn pc1_combat_is_signalled_then_hurts_then_kills_with_undo_offered() {
    let mut player = Player::starting_at(8);
    for health in [3, 2, 1] {
        assert_eq!(player.0.play("attack secretary").mood, Some(Mood::Danger));
        assert_eq!(player.health(), health);
        let reply = player.play("yes");
        assert_eq!(reply.contains("You can UNDO"), health == 1);
    }
    assert_eq!(player.0.status().phase, Phase::Dead);
    player.expect("south", "This game is over");
    player.play("undo");
    assert_eq!((player.health(), player.0.status().phase), (1, Phase::Playing));
}

#[test]
fn pc1_nothing_hurts_without_a_warning() {
    let mut player = Player::after(&[ACT_ONE, "go to picnic tables. w"]);
    for command in ["s", "z", "z"] {
        assert_eq!(player.0.play(command).mood, Some(Mood::Danger));
    }
    assert_eq!(player.0.play("z").mood, Some(Mood::Hurt));
}

#[test]
fn pc2_items_are_taken_dropped_and_used_at_their_place() {
    let mut player = Player::starting_at(17);
    assert!(player.backpack().is_empty());
    player.run("take lamp. use lamp. w. drop lamp");
    assert!(player.backpack().is_empty());
    player.expect("s", "bolted");
    player.run("take lamp. use lamp. s");
    assert_eq!((player.square(), player.backpack()), (21, vec!["bike lamp".to_owned()]));
}

#[test]
fn pc3_the_start_is_one_of_nine_safe_squares() {
    assert_eq!(story().rooms.values().map(|room| room.square).collect::<BTreeSet<_>>(), (0..25).collect());
    assert_eq!((0..80).map(|seed| Player::seeded(seed).square()).collect::<BTreeSet<_>>(), STARTS.into());
    for mut player in STARTS.map(Player::starting_at) {
        player.play(&"z. ".repeat(10));
        assert_eq!(player.health(), 3);
    }
}

#[test]
fn pc4_the_map_shows_the_player_places_seen_and_locked_ways() {
    let map = Player::after(&["n"]).0.status().map;
    assert!(map.art.lines().all(|line| line.is_ascii() && line.len() <= 42));
    assert!(
        ["QUAD", "HONOURS", "   @   ", "###"].iter().all(|mark| map.art.contains(mark)) && !map.art.contains("TOWER")
    );
    assert_eq!(map.squares[7].ways[Direction::North as usize], Way::Locked);
    assert!(map.description.starts_with("You are here: Honours Corridor, row 2, column 3; exits north (locked)"));
}

#[test]
fn pc5_pc6_each_character_has_lines_and_five_random_hints_only_where_they_are() {
    let mut player = Player::after(&[ACT_ONE, "s. e"]);
    let mut all = BTreeSet::new();
    for name in ["taz", "gorringe", "pell"] {
        player.play("go to quad");
        player.expect(&format!("ask {name} for a hint"), "elsewhere");
        player.play(&format!("go to {name}"));
        for (command, count) in [(format!("ask {name} for a hint"), 5), (format!("talk to {name}"), 4)] {
            let said: BTreeSet<_> = (0..40).map(|_| player.play(&command)).collect();
            assert_eq!(said.len(), count, "{command}");
            all.extend(said);
        }
    }
    assert_eq!(all.len(), 27);
}

#[test]
fn pc7_four_directions_move_and_others_are_not_understood() {
    for (word, square) in [("north", 7), ("south", 17), ("east", 13), ("west", 11)] {
        for command in [word, &word[..1], &format!("go {word}"), &format!("Walk to the {word}")] {
            assert_eq!(Player::after(&[command]).square(), square, "{command}");
        }
    }
    let mut player = Player::in_quad();
    for command in [
        "up",
        "d",
        "northeast",
        "north east",
        "north-west",
        "go sw",
        "left",
        "go up",
        "out",
        "go upstairs",
        "turn left",
    ] {
        let reply = player.play(command);
        assert!(reply.starts_with("I do not understand") && reply.contains("Exits: north"), "{command}: {reply}");
    }
    assert_eq!(player.square(), 12);
}

#[test]
fn pc8_arriving_and_looking_describe_the_place_under_its_name() {
    let mut player = Player::in_quad();
    for (command, name) in
        [("s", "Bike Sheds"), ("look", "Bike Sheds"), ("n", "The Quad"), ("go to sheds", "Bike Sheds")]
    {
        let reply = player.0.play(command);
        assert_matches!(&reply.blocks[..2], [Block::Heading(_), Block::Paragraph(_)]);
        assert_eq!(reply.to_string().lines().next(), Some(name));
    }
}

#[test]
fn pc9_each_way_off_the_map_is_blocked_in_its_own_words() {
    let (start, mut messages) = (Player::in_quad(), BTreeSet::new());
    for (id, room) in &story().rooms {
        for way in Direction::ALL.into_iter().filter(|way| way.step(room.square).is_none()) {
            let mut player = placed_in(&start, id.as_str());
            let message = player.play(way.word()).lines().next().unwrap().to_owned();
            assert!(message.contains("block"), "{message}");
            assert_eq!(player.square(), usize::from(room.square));
            messages.insert(message);
        }
    }
    assert_eq!(messages.len(), 20);
}

#[test]
fn pc10_events_come_in_order_and_the_last_cannot_come_early() {
    let mut player = placed_in(&Player::in_quad(), "tower");
    player.expect("pull rope", "no tongue");
    let mut player = placed_in(&Player::in_quad(), "lab");
    player.run("say custard. w");
    assert_eq!(player.square(), 1);
    let mut player = Player::after(&[ACT_ONE]);
    assert!(player.0.status().chapter.starts_with("Act Two"));
    player.run(ACT_TWO);
    assert!(player.0.status().chapter.starts_with("Act Three"));
    player.expect("pull rope", "LOCKED");
    player.run(SECOND_TURN);
    player.run("go to tower. pull rope. yes");
    assert_eq!(player.0.status().phase, Phase::Ended);
}

#[test]
fn sdc1_the_zombies_at_mshs_follow_the_timetable() {
    let mut player = Player::after(&[ACT_ONE]);
    player.expect("x school", "Marrow Sound High School");
    for (button, open) in
        [("assembly", [true, false, false]), ("lunch", [false, true, false]), ("sport", [false, false, true])]
    {
        player.play(&format!("press {button}"));
        let way = |room, direction: Direction| {
            let player = placed_in(&player, room);
            player.0.status().map.squares[player.square()].ways[direction as usize] == Way::Open
        };
        assert_eq!(
            [way("tables", Direction::West), way("court", Direction::East), way("covered_way", Direction::East)],
            open
        );
    }
}

#[test]
fn sdc2_the_reveal_gives_an_ability_that_changes_every_place() {
    let (before, after) = (Player::in_quad(), Player::after(&[ACT_ONE, ACT_TWO]));
    assert!(after.0.transcript().back().unwrap().reply.contains("ENUMERATOR"));
    let mut echoes = BTreeSet::new();
    for id in story().rooms.keys().filter(|id| id.as_str() != "observatory") {
        let echo = placed_in(&after, id.as_str()).play("listen");
        assert_ne!(echo, placed_in(&before, id.as_str()).play("listen"), "{id}");
        echoes.insert(echo);
    }
    assert_eq!(echoes.len(), 24);
}
