//! The parser does not act on wild guesses.

use crate::{fairness::check, player::*};

#[test]
fn a_common_word_is_never_taken_for_a_typo() {
    let words = "have best mouth worth rest there what bites last wait made live hate fine band tell bill trees";
    for player in [Player::in_quad(), Player::after(&["e. n. e"])] {
        for word in words.split(' ') {
            for start in ["", "take", "go", "go to", "ask about"] {
                let reply = player.clone().play(&format!("{start} {word}"));
                assert!(!reply.contains("(reading"), "{start} {word}: {reply}");
            }
        }
    }
}

#[test]
fn nobody_travels_on_a_guess() {
    let player = Player::after(&["s. w. n. e. e. n. w. w"]);
    for (line, wanted) in [
        ("sneak past him", "no slipping by"),
        ("run past the prefect", "no slipping by"),
        ("go to him", "over to the prefect"),
        ("go to quda", "say GO TO THE QUAD"),
        ("go to room", "could be"),
        ("go to everything", "don't know the way"),
    ] {
        let mut player = player.clone();
        player.expect(line, wanted);
        assert_eq!(player.square(), 6, "{line}");
    }
}

#[test]
fn what_is_everywhere_answers_only_for_itself() {
    check(&Player::in_quad(), &[("quad", "check my bites", "They sting"), ("quad", "x throat", "can't see")]);
}

#[test]
fn people_are_not_taken_for_things_or_places() {
    let mut player = Player::in_quad();
    player.expect("where is everyone", "all in lessons");
    player.expect("call for help", "You let out a yell");
    player.play("check my bites");
    player.expect("sneak past her", "can't tell what \"her\" means");
}
