//! Playing by pressing things.

use recess_fiction::{Block, Span};
use recess_last_bell::story;

use crate::{criteria::placed_in, player::*};

fn row(player: &Player) -> String {
    let status = player.0.status();
    let labels: Vec<_> = status.choices.into_iter().map(|choice| choice.label).collect();
    format!("{}: {}", status.choices_title, labels.join(", "))
}

#[test]
fn examining_offers_what_suits_the_kind_of_thing() {
    for (script, wanted) in [
        ("x apple", "The apple: take, eat"),
        ("x apple. i", "The apple: take, eat"),
        ("x apple. take it", ": "),
        ("look. x apple. undo", ": "),
        ("e. n. open box", "The box: take orange hat, take pair of tights, close"),
        ("e. n. x box. take hat", "The box: take pair of tights, close"),
        ("e. n. x box. take hat. take tights", ": "),
        ("x bench", "The friendship bench: use, sit on"),
        ("w. x door", "The door: go west, knock on"),
        ("e. n. x box", "The box: take orange hat, take pair of tights, close"),
        ("e. s. take bib. w. x bib", "The netball bib: wear, drop"),
        ("e. s. wear bib. w. wear bib. x bib", "The netball bib: take off, drop"),
        ("take apple. n. w. x apple", "The apple: eat, drop, give to the prefect"),
        ("take apple. e. n. e. x apple", "The apple: eat, drop, show to Mrs Pell"),
        ("n. w. x prefect", "The prefect: talk to"),
        ("n. w. x prefect. n", "Go ahead?: yes, no"),
        ("take apple. e. n. e. x apple. x food", "Which?: apple, biscuit"),
    ] {
        assert_eq!(row(&Player::after(&[script])), wanted, "{script}");
    }
    for next in ["wait", "x pell"] {
        assert!(row(&Player::after(&["e. n. e. x biscuit", next])).starts_with("Ask about: the bell"));
    }
}

#[test]
fn every_choice_after_examining_is_accepted() {
    for veteran in [Player::in_quad(), Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN])] {
        for id in story().rooms.keys() {
            let player = placed_in(&veteran, id.as_str());
            let status = player.0.status();
            for noun in status.nouns.into_iter().chain(status.backpack) {
                let mut player = player.clone();
                player.play(&noun.command);
                let status = player.0.status();
                assert!(status.choices_title.split(' ').count() <= 3);
                for choice in status.choices {
                    let reply = player.clone().0.play(&choice.command);
                    assert!(!matches!(reply.blocks[0], Block::Note(_)), "{id}: > {}\n{reply}", choice.command);
                }
            }
        }
    }
}

#[test]
fn the_opening_leads_to_the_hand() {
    let mut player = Player::in_quad();
    let hand = Span { text: "hand".into(), command: Some("examine hand".into()) };
    let blocks = player.0.opening().blocks;
    assert!(blocks.iter().any(|block| matches!(block, Block::Paragraph(spans) if spans.contains(&hand))));
    assert_eq!(row(&player), "Start with: hand");
    player.expect(&player.0.status().choices[0].command, "DON'T HELP");
    assert_eq!(row(&player), ": ");
}

#[test]
fn the_goal_in_sight_is_the_first_listed() {
    for mut player in [Player::in_quad(), Player::after(&[ACT_ONE])] {
        let goal = player.0.status().goal.unwrap();
        player.expect("goals", &format!("1. {goal}."));
    }
    let dead = Player::after(&["n. w. n. yes. n. yes. n. yes"]);
    assert_eq!((dead.0.status().goal, row(&dead)), (None, "What now?: undo, restart".into()));
}

#[test]
fn topics_not_yet_asked_come_first() {
    let mut player = Player::after(&["w. say damp cardigan"]);
    assert!(row(&player).starts_with("Ask about: her family, me"));
    player.play("who is theo");
    let reloaded = placed_in(&player, "music");
    assert!(row(&reloaded).starts_with("Ask about: me") && row(&reloaded).ends_with("her family, a hint"));
}

#[test]
fn a_topic_with_a_new_answer_comes_first_again() {
    let mut player = Player::after(&[ACT_ONE, ACT_TWO, SECOND_TURN, "go to taz. tell taz the truth"]);
    assert!(row(&player).ends_with("the truth, a hint"));
    player.run("go to sheds. s. put hat on theo. go to taz. give chocolate");
    assert!(row(&player).starts_with("Ask about: the truth"));
}

#[test]
fn a_yes_or_no_question_offers_yes_and_no_first() {
    let mut player = Player::after(&["e. n. e"]);
    assert!(row(&player).starts_with("Answer, or ask: yes, no, the bell"));
    player.play("inventory");
    assert!(row(&player).starts_with("Answer"));
    player.expect("yes", "count on you");
    assert!(row(&player).starts_with("Ask about"));
    player.expect("show biscuit to pell", "what do you feel");
    assert!(row(&player).starts_with("Ask about"));
    let mut player = placed_in(&player, "boiler");
    player.expect("show biscuit to gorringe", "need mopping?");
    assert!(row(&player).starts_with("Answer, or ask: yes, no"));
    player.expect("no", "Mr Gorringe");
}

#[test]
fn a_code_is_offered_only_once_its_clues_are_found() {
    let (start, revealed) = (Player::in_quad(), Player::after(&[ACT_ONE, ACT_TWO]));
    for (veteran, room, clues, code) in [
        (&start, "art", &["w. x screen", "use screen"][..], "say damp cardigan"),
        (&start, "lockers", &["x hand", "e. x timetable"], "dial 1420"),
        (&revealed, "lab", &["s. w. x diary", "n. listen"], "say custard"),
    ] {
        let mut player = veteran.clone();
        for clue in clues {
            assert!(!row(&placed_in(&player, room)).contains(code), "{code} before {clue}");
            player.run(clue);
        }
        assert!(row(&placed_in(&player, room)).contains(code), "{code}");
    }
}
