use recess_rules::catalogue;
use serde_json::json;

use super::{Arcade, frog_place, lose_the_round, sign};
use crate::harness::{eventually, pause};

#[test]
fn a_round_played_with_keys_is_on_the_board_after_a_restart() {
    let mut arcade = Arcade::new();
    let tab = arcade.open("");
    tab.press("Frog Pond");
    tab.press("Play");
    let [x, y] = frog_place(&tab);
    tab.hold("d", 300);
    tab.hold("ArrowUp", 300);
    let [new_x, new_y] = frog_place(&tab);
    assert!(new_x > x + 20.0 && new_y < y - 20.0);
    tab.tap(" ");
    lose_the_round(&tab);
    tab.see("wasp!");
    sign(&tab, "Sam");
    tab.find("mine", "Sam");
    tab.see("makes you number 1!");

    arcade.server.kill();
    arcade.server.start();
    assert_eq!(arcade.server.names("frog/scores"), ["Sam"]);
    tab.tap("Enter");
    tab.see("to flick your tongue");
}

#[test]
fn a_held_mouse_button_swims_and_a_click_goes_for_an_insect() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    let [x, y] = frog_place(&tab);
    tab.move_to([x + 90.0, y]);
    tab.down([x + 90.0, y]);
    eventually("it swims to the pointer", || frog_place(&tab)[0] > x + 40.0);
    pause(400);
    tab.up([x + 90.0, y]);
    eventually("a click ends in a lick", || {
        tab.click(tab.find("prey", "").centre());
        (0..30).any(|_| (tab.settle(), tab.find("frog", "").text == "licking").1)
    });
}

#[test]
fn a_score_made_with_no_server_is_kept_and_sent_later_once() {
    let mut arcade = Arcade::new();
    let tab = arcade.pond();
    arcade.server.kill();
    lose_the_round(&tab);
    sign(&tab, "Jo");
    tab.see("will be sent later");
    tab.find("mine", "Jo");
    eventually("the score is saved", || tab.saved("scores")["data"]["runs"][0]["delivery"] == "unsent");
    tab.close();

    arcade.server.start();
    let tab = arcade.open("");
    eventually("the score is sent", || tab.saved("scores")["data"]["runs"][0]["delivery"]["listed"]["rank"] == 1);
    tab.reload();
    tab.find("button", "Last Bell");
    tab.settle();
    assert!(arcade.server.get("metrics").text().contains("{kind=\"submission\",status=\"201\"} 1\n"));
    assert!(!arcade.server.get("metrics").text().contains("{kind=\"submission\",status=\"200\"}"));
}

#[test]
fn the_address_and_the_back_button_follow_the_game() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    tab.press("Frog Pond");
    tab.until("location.hash == '#frog'");
    tab.eval("history.back()");
    tab.find("button", "Last Bell");
    tab.eval("history.forward()");
    tab.see("Space: tongue");
    tab.eval("location.hash = '#chess'");
    tab.see("There is no such game");
}

#[test]
fn the_pause_menu_has_help_controls_volumes_fullscreen_and_restart() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    let start = frog_place(&tab);
    tab.hold("d", 300);
    tab.tap("Escape");
    tab.press("How to play");
    tab.see("full reach pays double");
    tab.tap("Escape");
    tab.press("Controls");
    tab.see("Swim left");
    tab.tap("Escape");
    tab.click(tab.find("button", "Music").within(0.0, 0.8));
    eventually("the volumes are saved apart", || {
        tab.saved("settings")["data"]["music"] == 0 && tab.saved("settings")["data"]["effects"] == 90
    });
    tab.press("Restart");
    assert_eq!(frog_place(&tab), start);
    tab.tap("p");
    tab.press("Fullscreen");
    tab.until("document.fullscreenElement");
    tab.press("Back to the arcade");
    tab.see("Continue");
}

fn compare_with_native(runs: &[(&str, u64)]) {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    tab.tap("Escape");
    for &(board, count) in runs {
        let module = "import(document.querySelector('link[rel=modulepreload]').href)";
        // A call for each run, because chromiumoxide gives up on any call after 30 seconds.
        for number in 0..count {
            let in_wasm = tab.eval(&format!("{module}.then(arcade => arcade.fingerprint('{board}', {number}))"));
            let natively = catalogue::fingerprint(board, number).unwrap().to_string();
            assert_eq!(in_wasm, json!(natively), "{board}, run {number}");
        }
    }
}

#[test]
fn a_thousand_seeded_runs_are_the_same_natively_and_in_wasm() {
    let count = |game| match game {
        "frog" => 1000,
        // A campaign lasts a quarter of an hour.
        "firewall" => 1,
        _ => 40,
    };
    compare_with_native(&catalogue::boards().map(|(game, board)| (board.name, count(game.name))).collect::<Vec<_>>());
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_many_runs_of_every_board_are_the_same_natively_and_in_wasm() {
    compare_with_native(&[
        ("fishing-10", 1000),
        ("fishing-20", 1000),
        ("firewall-easy", 20),
        ("firewall-normal", 20),
        ("firewall-hard", 20),
    ]);
}
