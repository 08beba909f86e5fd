//! Recaps and labels tell only what the player has learned.

use recess_last_bell::story;

use crate::{criteria::placed_in, player::*};

#[test]
fn a_recap_waits_for_each_meeting() {
    let mut player = Player::after(&[ACT_ONE]);
    let mut told = |script| {
        player.run(script);
        ["Pell", "tongue"].map(|secret| player.0.recap().to_string().contains(secret))
    };
    assert_eq!(told("look"), [false, false]);
    assert_eq!(told("s. e"), [true, false]);
    assert_eq!(told("ask pell about the bell"), [true, true]);
    assert!(!Player::after(&["s. take lamp. w. flash lamp"]).play("recap").contains("Gorringe"));
}

#[test]
fn a_button_names_nobody_whom_the_room_has_not() {
    for id in story().rooms.keys() {
        let mut player = placed_in(&Player::in_quad(), id.as_str());
        let prose = player.play("look");
        for noun in player.0.status().nouns {
            let mut names = noun.label.split(' ').filter(|word| word.starts_with(char::is_uppercase));
            assert!(names.all(|name| prose.contains(name)), "{id}: {}", noun.label);
        }
    }
}

#[test]
fn a_topic_is_offered_only_once_heard_of_but_can_always_be_asked() {
    for room in ["music", "boiler", "wellbeing"] {
        let mut player = placed_in(&Player::in_quad(), room);
        let topics = player.play("topics");
        let secrets = ["Theo", "Kevin", "Darren", "Pell", "Gorringe", "alien", "register", "planter", "fork", "salt"];
        assert!(secrets.iter().all(|secret| !topics.contains(secret)), "{topics}");
        assert!(!player.play("ask about theo").contains("TOPICS"));
    }
    assert!(placed_in(&Player::after(&["e. n. e"]), "music").play("topics").contains("Mrs Pell"));
}
