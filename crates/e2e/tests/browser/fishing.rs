use super::{Arcade, sign};
use crate::harness::{Tab, pause};

fn fish(tab: &Tab, state: &str) -> usize {
    tab.all("fish").iter().filter(|fish| fish.text == state).count()
}

fn start(tab: &Tab, choose: impl FnOnce()) {
    tab.press("Click here to continue");
    choose();
    tab.press("Click here to start the game");
    tab.find("bowl", "");
}

/// Flicks one fish after another to the bowl until the round ends.
fn land_them_all(tab: &Tab) {
    let bowl = tab.find("bowl", "").centre();
    while tab.all("button").iter().all(|button| button.text != "Play again") {
        let Some(quarry) = tab.all("fish").into_iter().find(|fish| fish.text == "free") else { continue };
        tab.down(quarry.centre());
        tab.move_to(bowl);
        tab.up(bowl);
        pause(750);
        while fish(tab, "hooked") > 0 && !tab.shows("Time's up") {
            pause(50);
        }
    }
}

/// Jellyfish can cost a script a round, as they can anyone.
pub fn win(tab: &Tab) {
    land_them_all(tab);
    for _ in (0..5).take_while(|_| !tab.shows("Victory!")) {
        tab.press("Play again");
        land_them_all(tab);
    }
}

#[test]
fn a_win_reaches_the_board() {
    let arcade = Arcade::new();
    let tab = arcade.open("fishing");
    start(&tab, || ());
    win(&tab);
    tab.see("You landed 5 fish in");
    sign(&tab, "Finn");
    tab.see("makes you number 1!");
    assert_eq!(arcade.server.names("fishing-5/scores"), ["Finn"]);
    tab.press("Change difficulty");
    tab.see("How many?");
    tab.press("Arcade");
    tab.see("Best ");
}

#[test]
fn running_out_of_time_loses_and_a_pause_hides_the_water() {
    let arcade = Arcade::new();
    let tab = arcade.open("fishing");
    start(&tab, || {
        tab.click(tab.find("button", "How many?").within(0.0, 0.8));
        tab.see("1 fish in 16 s");
    });
    tab.tap("Escape");
    tab.see("Paused");
    assert!(tab.all("fish").is_empty());
    tab.press("Resume");
    tab.see("Time's up!");
    tab.find("button", "Change difficulty");
    tab.press("Play again");
    tab.see("1 left");
}

#[test]
fn a_sweep_over_many_fish_carries_only_one() {
    let arcade = Arcade::new();
    let tab = arcade.open("fishing");
    start(&tab, || tab.click(tab.find("button", "How many?").within(0.999, 0.8)));
    let shoal = tab.all("fish");
    assert_eq!(shoal.len(), 50);
    let (mut most_hooked, bowl) = (0, tab.find("bowl", "").centre());
    // The largest is too slow to dodge.
    tab.down(tab.all("fish").iter().max_by(|a, b| a.rect[2].total_cmp(&b.rect[2])).unwrap().centre());
    tab.find("fish", "hooked");
    for other in &shoal[..20] {
        tab.move_to(other.centre());
        pause(120);
        most_hooked = most_hooked.max(fish(&tab, "hooked"));
    }
    tab.up(bowl);
    pause(3000);
    assert!(most_hooked == 1 && fish(&tab, "in the bowl") <= 1);
}

#[test]
fn click_to_grab_holds_the_fish_with_no_button_down() {
    let arcade = Arcade::new();
    let tab = arcade.open("fishing");
    start(&tab, || {
        tab.click(tab.find("button", "How many?").within(0.0, 0.8));
        tab.press("No clock");
        tab.press("Click to grab");
    });
    tab.click(tab.find("fish", "free").centre());
    tab.find("fish", "hooked");
    pause(500);
    assert_eq!(fish(&tab, "hooked"), 1);
    // Just above the mouth, as many players will.
    tab.click(tab.find("bowl", "").within(0.5, -0.12));
    tab.see("Victory!");
    assert!(tab.all("field").is_empty(), "an untimed round is not ranked");
}
