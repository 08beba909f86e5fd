use serde_json::json;

use super::Arcade;
use crate::harness::{Tab, eventually};

pub fn wait_for_story(tab: &Tab) {
    tab.until("document.querySelector('#log .turn') && curtain.hidden");
}

pub fn press(tab: &Tab, selector: &str) {
    let centre = tab.eval(&format!("(({{ x, y, width, height }}) => [x + width / 2, y + height / 2])(document.querySelector({}).getBoundingClientRect())", json!(selector)));
    tab.click(serde_json::from_value(centre).unwrap());
}

/// Returns the reply.
pub fn say(tab: &Tab, command: &str) -> String {
    press(tab, "#command");
    tab.type_text(command);
    tab.tap("Enter");
    last_turn(tab)
}

fn last_turn(tab: &Tab) -> String {
    tab.eval("log.lastElementChild.textContent").as_str().unwrap().into()
}

#[test]
fn the_launcher_opens_the_page_which_saves_and_recaps() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    tab.press("Last Bell");
    wait_for_story(&tab);
    assert_eq!(tab.eval("hearts.ariaLabel"), "Health 3 of 5");
    assert!(say(&tab, "up").contains("I do not understand"));
    assert!(say(&tab, "<b>x</b>").contains("> <b>x</b>"));
    assert_eq!(tab.eval("log.querySelectorAll('b').length"), 0);
    let room = tab.eval("room.textContent");
    tab.reload();
    wait_for_story(&tab);
    assert!(
        last_turn(&tab).to_lowercase().contains("resum") && tab.eval("room.textContent") == room,
        "{}",
        last_turn(&tab)
    );
    tab.eval("history.back()");
    tab.see("Act One");
}

#[test]
fn a_screen_reader_gets_each_reply_once_and_the_map_in_words() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.visit(&arcade.server.address("adventure"));
    wait_for_story(&tab);
    tab.eval("window.changes = []; new MutationObserver(seen => changes.push(...seen.filter(change => !log.lastElementChild.contains(change.target)))).observe(log, { childList: true, subtree: true, characterData: true })");
    say(&tab, "map");
    assert_eq!(tab.eval("[log.role, changes.length, log.querySelector('pre').ariaHidden]"), json!(["log", 1, "true"]));
    assert!(
        tab.eval("log.querySelector('pre + p').textContent")
            .as_str()
            .unwrap()
            .contains(tab.eval("room.textContent").as_str().unwrap())
    );
}

#[test]
fn a_phone_plays_by_tapping_and_typing() {
    let arcade = Arcade::new();
    let tab = arcade.browser.phone(360, 640);
    tab.visit(&arcade.server.address("adventure"));
    wait_for_story(&tab);
    press(&tab, "#more");
    tab.until("log.scrollTop > 100");
    press(&tab, "#exits button");
    assert!(last_turn(&tab).starts_with("> "));
    press(&tab, "#turn-page");
    press(&tab, "#nouns button");
    assert!(last_turn(&tab).starts_with("> examine"), "{}", last_turn(&tab));
    assert_eq!(tab.eval("log.lastElementChild.offsetTop < log.scrollTop + log.clientHeight"), true, "it is in sight");
    press(&tab, "#command");
    tab.type_text("ix");
    tab.tap("Backspace");
    tab.tap("Enter");
    assert!(last_turn(&tab).contains("backpack"));
    assert_eq!(tab.eval("document.documentElement.scrollWidth"), 360);
}

#[test]
fn a_damaged_save_is_reported_and_left_untouched() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.visit(&arcade.server.address("adventure/"));
    wait_for_story(&tab);
    ["look", "wait"].iter().for_each(|command| _ = say(&tab, command));
    eventually("both turns are saved", || tab.saved("adventure")["revision"]["count"] == 2);
    tab.plant_save("adventure", "{ torn");
    tab.reload();
    tab.until("notice.textContent.includes('cannot be read') && !notice.hidden");
    say(&tab, "wait");
    assert_eq!(tab.saved("adventure"), "{ torn");
    press(&tab, "#set-aside");
    tab.until("notice.hidden && log.lastElementChild.textContent.includes('changed')");
}
