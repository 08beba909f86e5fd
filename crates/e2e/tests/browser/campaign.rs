use recess_api::ReplayFile;
use recess_rules::{
    catalogue::Contest as _,
    firewall::{BOARDS, Campaign, Input},
};
use recess_sim::{Game as _, Ranking, Replay, Run, Secret, Seed};
use serde_json::json;

use super::{Arcade, resume_round, sign};
use crate::harness::{Tab, eventually, pause};

/// Opens the hangar with `run` saved as the unfinished one, and the first boss reached.
fn resume(arcade: &Arcade, run: &Run<Campaign>) -> Tab {
    let tab = arcade.open("");
    let round = json!({ "replay": ReplayFile(run.replay().to_bytes()), "occasion": "ordinary" });
    let data = json!({ "settings": run.settings(), "memory": run.game().checkpoint(), "round": round });
    tab.plant_save(
        "firewall",
        &json!({ "format": 1, "revision": { "writer": 1, "count": 1 }, "data": data }).to_string(),
    );
    tab.close();
    arcade.open("firewall/campaign")
}

fn saved_run(tab: &Tab) -> Replay {
    Replay::from_bytes(
        &serde_json::from_value::<ReplayFile>(tab.saved("firewall")["data"]["round"]["replay"].take()).unwrap().0,
    )
    .unwrap()
}

#[test]
fn a_run_left_mid_stage_resumes_as_one_valid_replay() {
    let arcade = Arcade::new();
    let tab = arcade.open("firewall");
    ["Campaign", "Hard", "Swift", "Take off"].iter().for_each(|label| tab.press(label));
    tab.hold("a", 500);
    tab.tap("x");
    tab.expect("Firewalls", "1");
    tab.reload();
    resume_round(&tab);
    tab.expect("Firewalls", "1");
    tab.hold("d", 500);
    tab.tap("Escape");
    tab.press("Save and leave");
    eventually("both sittings are saved", || saved_run(&tab).result.ticks > 60);
    let run = Run::<Campaign>::resume(&saved_run(&tab)).unwrap();
    assert_eq!((run.ranked_board(), run.game().world.ship.firewalls), (Some(&BOARDS[2]), 1));
}

#[test]
fn a_continue_ends_the_ranked_part() {
    let mut run = Run::<Campaign>::new(Secret::numbered(1), Campaign::settings_for(&BOARDS[2]));
    while run.game().continue_offer.is_none() {
        run.tick(Input { fire: true, ..Input::NONE }, &mut Vec::new());
    }
    let arcade = Arcade::new();
    let tab = resume(&arcade, &run);
    resume_round(&tab);
    tab.see("continues left");
    tab.press("Continue");
    pause(500);
    tab.tap("Escape");
    eventually("the continue is saved", || matches!(saved_run(&tab).ranking, Ranking::UpTo(_)));
    assert_eq!(saved_run(&tab).result.score, run.score());
}

#[test]
fn a_clear_has_an_ending_reaches_the_board_and_opens_practice() {
    let (mut run, mut bot) =
        (Run::<Campaign>::new(Secret::numbered(1), Campaign::settings_for(&BOARDS[0])), Campaign::bot(Seed(1)));
    let clear = run.clone().play_out(&mut *bot);
    assert!(clear.game().is_over() && clear.game().is_ranked_part());
    clear.inputs().take(clear.ticks() as usize - 60).for_each(|input| run.tick(input, &mut Vec::new()));
    let arcade = Arcade::new();
    let tab = resume(&arcade, &run);
    resume_round(&tab);
    tab.press("Next");
    tab.see("All clear!");
    sign(&tab, "Ace");
    tab.see("makes you number 1!");
    assert_eq!(arcade.server.names("firewall-easy/scores"), ["Ace"]);

    ["Hangar", "Practice", "Beetle"].iter().for_each(|label| tab.press(label));
    tab.see("1/");
    tab.tap("Escape");
    ["Quit round", "Practice", &run.game().checkpoint().stage.script().boss.phases[0].name]
        .iter()
        .for_each(|label| tab.press(label));
    tab.until("location.hash.startsWith('#firewall/boss/')");
    eventually("the pattern fires", || tab.find("Hazards", "").text != "0");
}
