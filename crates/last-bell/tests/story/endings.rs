//! Every ending, from every start.

use recess_fiction::Mood;
use recess_sim::Seed;

use crate::player::*;

const RETUNE: &str = "go to sheds. s. put hat on theo. go to taz. give chocolate. tell taz the truth. \
    go to greenhouse. empty planter. record old bell. go to honours. play recorder. n. play recorder";
const REGISTER: &str = "go to honours. open cabinet. take cup. go to office. press sport. s. s. e. give cup to head";
const MEMORIES: [&str; 7] = [
    "go to observatory. look through telescope",
    "go to lab. look in microscope",
    "go to music room. play cowbell",
    "go to quad. sit on bench",
    "eat salt",
    "go to court. wear bib",
    "go to greenhouse. smell tomatoes",
];

fn routes() -> [(&'static str, String); 5] {
    [
        ("Full Attendance", "go to tower. ring bell".into()),
        ("Early Dismissal", "go to court. listen. lower magnet into drain. w. s. drive bus".into()),
        ("Closed for Repairs", "go to boiler house. show printout to gorringe. go to tower. put wheel on pipe".into()),
        ("Transfer Student", format!("{RETUNE}. pull rope")),
        ("Present", format!("{REGISTER}. {}. write my name in the register. {RETUNE}. pull rope", MEMORIES.join(". "))),
    ]
}

#[test]
fn every_ending_is_reached_from_all_nine_starts_and_remembered() {
    for (start, to_quad) in STARTS.into_iter().zip(["e. s", "s", "s. w", "e", "z", "w", "e. n", "n", "n. w"]) {
        let mut player = Player::starting_at(start);
        player.run(&[to_quad, ACT_ONE, ACT_TWO, SECOND_TURN, "save fork"].join(". "));
        for (title, route) in routes() {
            player.run(&format!("restore fork. {route}"));
            assert_eq!(player.0.play("yes").mood, Some(Mood::Ending), "{title}");
            assert_eq!(player.ending().as_deref(), Some(title));
        }
        player.play("restart");
        player.0.restart(Seed(1));
        let status = player.0.status();
        assert_eq!((status.endings.found.len(), status.endings.total, status.turns), (5, 5, 0));
    }
}

#[test]
fn memories_come_in_any_order_and_the_register_needs_them_all() {
    let ready = Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN, REGISTER]);
    for first in 0..7 {
        let mut player = ready.clone();
        for (found, memory) in (1..=7).zip(MEMORIES.iter().rev().cycle().skip(first)) {
            player.expect("sign register", "the pen stops");
            assert!(player.run(memory).contains(&format!("Memories: {found} of 7")), "{memory}");
        }
        player.expect("sign register", "slopes");
    }
}

#[test]
fn characters_react_to_evidence_and_to_the_reveal() {
    let mut player = Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN]);
    for (name, evidence, truth) in
        [("taz", "count-in", "You show her the ears"), ("gorringe", "Carlisle", "I know"), ("pell", "Asia", "ninth")]
    {
        player.play(&format!("go to {name}"));
        player.expect(&format!("show printout to {name}"), evidence);
        player.expect(&format!("tell {name} the truth"), truth);
    }
}
