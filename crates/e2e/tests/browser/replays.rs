use recess_sim::Replay;

use super::{Arcade, lose_the_round, sign};
use crate::harness::{bot_run, eventually, pause};

#[test]
fn a_link_plays_a_replay_that_can_be_sought_saved_opened_and_raced() {
    let (arcade, run) = (Arcade::new(), bot_run("frog", 3));
    arcade.server.submit("Ace", "", &run);
    let tab = arcade.open("watch/1");
    tab.press("×1");
    tab.find("button", "×2");
    tab.press("Pause");
    let clock = tab.see(" / ").text;
    pause(1200);
    assert_eq!(tab.see(" / ").text, clock);
    tab.click(tab.find("button", "Ace").within(0.999, 0.8));
    tab.see(&recess_api::score_text(recess_sim::Unit::Points, run.result.score.unwrap()));
    tab.press("Link");
    tab.see("/#watch/1");
    tab.press("Save the replay");
    let file = arcade.browser.download(".replay");
    assert_eq!(Replay::from_bytes(&std::fs::read(&file).unwrap()).unwrap(), run.without_secret());

    tab.press("Race");
    tab.until("location.hash == '#frog'");
    tab.drop_file(&file);
    tab.press("Race");
    tab.see("Ghost ");
    tab.see("The ghost wins");
    assert!(tab.all("field").is_empty(), "a race is not ranked");
    tab.eval("location.hash = 'watch/99'");
    tab.see("there is no score 99");
}

#[test]
fn the_daily_challenge_goes_to_its_own_board_and_boards_can_be_browsed() {
    let arcade = Arcade::new();
    arcade.database.fill(25);
    let tab = arcade.open("frog");
    tab.press("Daily");
    lose_the_round(&tab);
    sign(&tab, "Sam");
    tab.see("Today's top ten");
    tab.see("makes you number 1!");
    let board = arcade.server.get("api/v1/challenges").json()[0]["board"].as_str().unwrap().to_owned();
    assert_eq!(arcade.server.names(&format!("{board}/scores")), ["Sam"]);

    ["Title page", "Scores", "This week"].iter().for_each(|label| tab.press(label));
    tab.find("button", "Watch P25");
    tab.press("Lower");
    eventually("the second page shows", || tab.shows("20") && !tab.shows("P25"));
    ["Daily", "Around me"].iter().for_each(|label| tab.press(label));
    tab.find("mine", "Sam");
    ["Mine", "Watch Sam", "Save the replay"].iter().for_each(|label| tab.press(label));
    tab.see("stays private");
}

#[test]
fn the_scores_page_updates_live() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.visit(&arcade.server.address("scores"));
    tab.until("standings.textContent.includes('Nobody yet')");
    arcade.server.submit("<i>Sam", "", &bot_run("frog", 1));
    tab.until("standings.querySelector('tr.new bdi')?.textContent == '<i>Sam'");
}
