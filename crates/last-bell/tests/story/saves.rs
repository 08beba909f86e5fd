//! Saving, restoring, and what a damaged save does.

use recess_fiction::{RestoreError, Session};
use recess_last_bell::story;
use recess_sim::{Rng, Seed};
use serde_json::json;

use crate::{player::*, wandering::whim};

fn saved(player: &Player) -> String {
    serde_json::to_string(player.0.save_data()).unwrap()
}

fn restored(json: &str) -> Result<Player, RestoreError> {
    Session::restore(story(), serde_json::from_str(json).unwrap()).map(Player)
}

#[test]
fn a_restored_game_recaps_and_carries_on_exactly() {
    let mut player = Player::after(&[ACT_ONE, "save here. e. attack teachers"]);
    let mut twin = restored(&saved(&player)).unwrap();
    let recap = twin.0.recap().to_string();
    assert!(["autosave", "Act Two", "Staffroom\n", "YES or NO"].iter().all(|part| recap.contains(part)), "{recap}");
    for command in ["yes", "undo", "undo", "restore here", "undo", "go to taz", "ask taz for a hint"] {
        assert_eq!(twin.0.play(command), player.0.play(command));
    }
    assert_eq!(saved(&twin), saved(&player));
}

#[test]
fn a_save_from_the_first_release_still_finishes() {
    assert_eq!(restored(include_str!("save-1.json")).unwrap().follow_hints(), "Present");
}

#[test]
fn a_damaged_save_is_refused_with_the_cause() {
    let good = serde_json::to_value(Player::after(&["take apple. save one. n"]).0.save_data()).unwrap();
    for (pointer, value, cause) in [
        ("/version", json!(99), "newer release"),
        ("/game/player/room", json!("narnia"), "a room that this story does not have: \"narnia\""),
        ("/game/player/came_from", json!("narnia"), "a room"),
        ("/game/player/health", json!(200), "health of 200"),
        ("/game/moved/apple", json!({ "inside": "apple" }), "a container"),
        ("/saves/one/player/ending", json!("prom"), "an ending"),
        ("/undo/0/player/room", json!("narnia"), "a room"),
        ("/context/question", json!({ "sure": { "command": [], "chosen": [] } }), "empty command"),
    ] {
        let mut save = good.clone();
        *save.pointer_mut(pointer).unwrap() = value;
        let error = restored(&save.to_string()).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn save_stays_small(turns: u32) {
    let (mut player, mut rng) = (Player::after(&[ACT_ONE, ACT_TWO]), Rng::new(Seed(1)));
    let mut largest = 0;
    for turn in 0..turns {
        let command = if turn % 20 == 0 { format!("save slot {turn}") } else { whim(&player, &mut rng) };
        player.play(&command);
        if turn % 100 == 99 {
            largest = largest.max(saved(&player).len());
        }
    }
    println!("largest save in {turns} commands: {largest} bytes");
    assert!(largest < 130_000);
}

#[test]
fn the_save_stops_growing() {
    save_stays_small(1_000);
}

#[test]
#[ignore = "long"]
fn soak_the_save_stops_growing() {
    save_stays_small(50_000);
}
