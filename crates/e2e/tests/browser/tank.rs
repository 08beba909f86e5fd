use super::{Arcade, import_progress};
use crate::harness::{Tab, eventually, pause};

pub fn fill(tab: &Tab) {
    let spout = tab.find("glass", "").within(0.5, 0.2);
    tab.down(spout);
    tab.find("button", "Shop");
    tab.up(spout);
}

fn money(tab: &Tab) -> u32 {
    tab.all("text").iter().find_map(|text| text.text.strip_prefix('$')?.replace(',', "").parse().ok()).unwrap()
}

/// Fish move, and may be behind the panel: presses on one after another until `done`.
fn press_fish(tab: &Tab, done: impl Fn() -> bool) {
    let mut turn = 0;
    eventually("the fish are picked", || {
        let fish = tab.all("fish");
        turn += 1;
        tab.click(fish[turn % fish.len()].centre());
        done()
    });
}

#[test]
fn a_keeper_fills_buys_feeds_breeds_sells_and_reloads() {
    let arcade = Arcade::new();
    let tab = arcade.open("tank");
    fill(&tab);
    tab.see("New species!");
    let glass = tab.find("glass", "");

    let before = money(&tab);
    tab.press("Shop");
    tab.press("Buy Common Egg");
    assert_eq!(money(&tab), before - 10);
    tab.press("Buy Legendary Egg");
    assert_eq!(money(&tab), before - 10);
    tab.press("Back to the tank");
    tab.click(glass.within(0.5, 0.8));
    tab.find("egg", "");

    tab.press("Common Food");
    tab.click(tab.find("fish", "").centre());
    tab.see("Goal met: First feeding");
    eventually("the egg hatches", || tab.all("fish").len() == 2);

    tab.press("Breed");
    tab.press("First parent");
    press_fish(&tab, || tab.shows("Breed them"));
    tab.see("%");
    tab.press("Breed them");
    tab.find("egg", "");

    press_fish(&tab, || tab.shows("Sell for"));
    tab.press("Rename");
    tab.find("field", "");
    tab.type_text("Bob");
    tab.tap("Enter");
    tab.find("fish", "Bob");
    let before = money(&tab);
    tab.press("Sell for");
    tab.see("It is still young");
    tab.press("Sell");
    eventually("the fish is sold", || money(&tab) > before && tab.all("fish").iter().all(|fish| fish.text != "Bob"));

    tab.tap("Escape");
    tab.see("Paused");
    pause(300);
    let left = tab.saved("tank")["data"]["tank"].clone();
    tab.reload();
    tab.find("fish", left["fish"][0]["identity"]["name"].as_str().unwrap());
    assert_eq!(
        (money(&tab), tab.all("fish").len() + tab.all("egg").len()),
        (left["money"].as_u64().unwrap() as u32, 2)
    );
}

#[test]
fn decorations_move_and_a_picture_is_saved_and_starting_over_asks() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    import_progress(&tab);
    tab.press("Fish Tank");
    tab.see("While you were away");
    tab.press("Done");
    tab.press("Album");
    tab.see("of 72");
    tab.press("Close");

    let sign = || tab.find("decoration", "No fishing");
    let (from, to) = (sign().centre(), tab.find("glass", "").within(0.12, 0.3));
    eventually("the sign is dragged", || {
        tab.down(sign().centre());
        tab.move_to(to);
        tab.settle();
        tab.up(to);
        sign().centre()[0] < from[0] - 50.0
    });
    tab.press("Write on it");
    tab.type_text("Hello");
    tab.tap("Enter");
    tab.find("decoration", "Hello");

    tab.press("Hide the tools");
    tab.press("Save a picture");
    assert!(std::fs::read(arcade.browser.download("fish-tank.png")).unwrap().starts_with(b"\x89PNG"));
    tab.press("Show the tools");
    tab.press("Menu");
    tab.press("Start over");
    tab.see("Other games are not touched");
    tab.press("Start over");
    tab.see("to fill it with water");
    assert!(tab.saved("scores")["data"]["runs"][0].is_object());
}
