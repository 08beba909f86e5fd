//! Random play never panics, and never leaves a game that HINT cannot finish.

use std::ops::Range;

use recess_fiction::{Phase, story::Action};
use recess_last_bell::story;
use recess_sim::{Rng, Seed};

use crate::player::*;

/// Something that a restless player might type here.
pub fn whim(player: &Player, rng: &mut Rng) -> String {
    let status = player.0.status();
    let verbs: Vec<_> =
        story().verbs.values().filter(|verb| !matches!(verb.action, Action::Restart | Action::Quit)).collect();
    let nouns: Vec<_> = status.nouns.iter().chain(&status.backpack).map(|noun| noun.label.as_str()).collect();
    let (noun, other, verb) = (*rng.pick(&nouns), *rng.pick(&nouns), *rng.pick(&verbs));
    match rng.int(0..12) {
        _ if status.phase != Phase::Playing => "undo".into(),
        0 | 1 if !status.choices.is_empty() => rng.pick(&status.choices).command.clone(),
        0..=3 => rng.pick(&status.exits).direction.to_string(),
        4 => rng
            .pick(&["take all", "drop all", "undo", "g", "put all in box", "put all in cabinet", "close box", "yes"])
            .to_string(),
        5 | 6 => format!("{} {noun}", rng.pick(&["take", "drop", "use", "open", "close", "eat", "attack", "wear"])),
        7 => format!("{} {noun} {} {other}", rng.pick(&["put", "give", "use"]), rng.pick(&["in", "on", "to"])),
        8 => rng.pick(&verb.phrases).join(" "),
        _ => format!("{} {noun}", rng.pick(&verb.phrases).join(" ")),
    }
}

fn wander_then_follow_hints(seeds: Range<u64>, commands: u32) {
    let route = [ACT_ONE, ACT_TWO, SECOND_TURN].join(". ");
    let route: Vec<_> = route.split(". ").collect();
    for seed in seeds {
        let mut rng = Rng::new(Seed(seed));
        // Most begin part of the way through, since chance alone seldom gets beyond the first act.
        let mut player = match seed % 4 {
            0 => Player::seeded(seed),
            _ => Player::after(&route[..rng.int(0..route.len() as u32 + 1) as usize]),
        };
        for _ in 0..commands {
            let command = whim(&player, &mut rng);
            let reply = player.play(&command);
            assert!(
                !reply.is_empty()
                    && (reply.contains("+---")
                        || !["{", "}", " ,", " . ", "~"].iter().any(|stray| reply.contains(stray))),
                "seed {seed}: > {command}\n{reply}"
            );
        }
        player.follow_hints();
    }
}

#[test]
fn hints_alone_lead_to_the_best_ending_unhurt() {
    let mut player = Player::seeded(1);
    assert_eq!(player.follow_hints(), "Present");
    assert_eq!(player.health(), 3);
}

#[test]
fn hints_finish_the_game_after_random_play() {
    wander_then_follow_hints(0..6, 250);
}

#[test]
#[ignore = "minutes"]
fn soak_hints_finish_the_game_after_random_play() {
    wander_then_follow_hints(0..1000, 600);
}
