use std::fs;

use super::Arcade;
use crate::harness::{Tab, eventually, pause};

const RING: &str = r#"<bulletml><action label="top"><repeat><times>12</times><action>
<fire><direction type="sequence">30</direction><speed>0.01</speed><bullet/></fire></action></repeat><wait>9999</wait><vanish/></action></bulletml>"#;

fn new_game(arcade: &Arcade) -> Tab {
    let tab = arcade.browser.tab();
    tab.resize(1280, 640);
    let tab = tab.open(&arcade.site(), "firewall");
    tab.press("New sandbox game");
    tab.expect("Level", "1");
    tab
}

fn hazards(tab: &Tab) -> u32 {
    tab.find("Hazards", "").text.parse().unwrap()
}

#[test]
fn controls_can_be_seen_from_the_menu_and_from_the_game() {
    let arcade = Arcade::new();
    let tab = arcade.open("firewall");
    tab.find("disabled", "Load previous game");
    tab.press("Controls");
    tab.see("Sandbox: drop an upgrade");
    tab.close();
    let tab = new_game(&arcade);
    tab.press("Controls");
    tab.see("Fly left");
}

#[test]
fn the_ship_moves_switches_weapons_and_grows_stronger_up_to_level_8() {
    let arcade = Arcade::new();
    let tab = new_game(&arcade);
    let damage = || {
        tab.key(true, " ");
        pause(2700);
        let said = tab.see("damage a second").text;
        tab.key(false, " ");
        said.split(' ').find_map(|word| word.parse::<u32>().ok()).unwrap()
    };
    let at_first = damage();
    tab.press("Drop an upgrade");
    (0..8).for_each(|_| tab.tap("u"));
    tab.see("Full!");
    tab.expect("Level", "8");
    assert!(at_first > 0 && damage() > at_first * 3 / 2);
    tab.tap("c");
    tab.expect("Weapon", "Spread");
    let before = tab.find("ship", "").centre();
    tab.hold("a", 300);
    assert!(tab.find("ship", "").centre()[0] < before[0] - 20.0);
}

#[test]
fn a_firewall_clears_every_hazard_only_while_in_stock_and_the_log_says_so() {
    let arcade = Arcade::new();
    let tab = new_game(&arcade);
    tab.tap("b");
    tab.press("Enemy fires from above");
    tab.expect("Hazards", "2");
    tab.see("Enemy has fired bullet. Spawned at (");
    tab.tap("x");
    tab.expect("Hazards", "0");
    tab.expect("Firewalls", "0");
    tab.see("Firewall used, all enemy bullets cleared.");
    pause(1200);
    tab.tap("b");
    tab.tap("x");
    tab.expect("Hazards", "1");
    tab.press("Drop a firewall");
    tab.expect("Firewalls", "1");
    tab.press("Save the log");
    let log = fs::read_to_string(arcade.browser.download("firewall-log.txt")).unwrap();
    assert!(log.starts_with("Event Log:\n20") && log.matches("Enemy has fired bullet.").count() == 3, "{log}");
}

#[test]
fn leaving_saves_exactly_and_a_new_game_asks_first() {
    let arcade = Arcade::new();
    let tab = new_game(&arcade);
    tab.tap("u");
    tab.expect("Level", "2");
    tab.tap("c");
    tab.press("Patterns");
    tab.press(recess_rules::firewall::library::PATTERNS[0].name);
    eventually("the pattern fires", || hazards(&tab) > 3);
    tab.tap("Escape");
    let count = hazards(&tab);
    tab.press("Main menu");
    tab.press("New sandbox game");
    tab.press("Cancel");
    let saved = tab.saved("firewall-sandbox");
    assert_eq!(
        (
            saved["data"]["world"]["ship"]["level"].as_u64(),
            saved["data"]["world"]["hazards"]["bullets"]["x"].as_array().map(Vec::len)
        ),
        (Some(2), Some(count as usize))
    );

    for scratch in ["firewall/stress/500", "firewall/boss/1/0"] {
        tab.eval(&format!("location.hash = '{scratch}'"));
        tab.see("This scene is not saved");
        tab.tap("Escape");
        tab.press("Main menu");
    }
    assert_eq!(tab.saved("firewall-sandbox"), saved);
    tab.reload();
    tab.press("Load previous game");
    tab.expect("Level", "2");
    tab.expect("Weapon", "Spread");
    tab.see("Pattern: ");
}

#[test]
fn files_are_opened_edited_and_kept_and_a_bad_one_changes_nothing() {
    let (arcade, folder) = (Arcade::new(), tempfile::tempdir().unwrap());
    let (good, bad) = (folder.path().join("ring.xml"), folder.path().join("bad.xml"));
    fs::write(&good, format!("\u{feff}{RING}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).unwrap();
    fs::write(&bad, RING.replace("<speed>0.01", "<speed>1+")).unwrap();
    let tab = new_game(&arcade);
    tab.press("Patterns");
    tab.pick_file(&good, || tab.press("Open a BulletML file"));
    tab.expect("Hazards", "12");
    tab.drop_file(&bad);
    tab.see("bad.xml: line 2, column");
    tab.press("Done");
    tab.expect("Hazards", "12");

    tab.press("Edit");
    tab.click(tab.find("field", "Pattern source").within(0.5, 0.03));
    tab.tap("Home");
    tab.type_text("x");
    tab.see("You are on line 1");
    tab.expect("Hazards", "12");
    tab.tap("Backspace");
    tab.see("changes run as you type");
    (0..RING.find("12").unwrap()).for_each(|_| [true, false].into_iter().for_each(|down| tab.key(down, "ArrowRight")));
    tab.settle();
    tab.type_text("1");
    tab.see("<times>112</times>");
    tab.expect("Hazards", "112");
    let is_shielded = || tab.saved("firewall-sandbox")["data"]["invulnerable"] == true;
    eventually("typing shields the ship", is_shielded);
    tab.press("Play");
    eventually("the shield ends with the typing", || !is_shielded());
    tab.reload();
    tab.press("Patterns");
    tab.find("button", "Remove ring");
}

#[test]
fn time_can_be_frozen_stepped_and_rewound_and_the_emitter_dragged() {
    let arcade = Arcade::new();
    let tab = new_game(&arcade);
    pause(1300);
    tab.tap("k");
    let ship = tab.find("ship", "").centre();
    tab.hold("a", 200);
    assert_eq!(tab.find("ship", "").centre(), ship);
    tab.key(true, "a");
    tab.tap("l");
    tab.key(false, "a");
    assert!((2.0..8.0).contains(&(ship[0] - tab.find("ship", "").centre()[0])));
    tab.tap("b");
    tab.expect("Hazards", "1");
    tab.press("Practice");
    tab.press("Rewind a second");
    tab.expect("Hazards", "0");

    let from = tab.find("emitter", "").centre();
    tab.down(from);
    tab.move_to([from[0] + 80.0, from[1]]);
    eventually("the emitter follows", || (tab.find("emitter", "").centre()[0] - from[0] - 80.0).abs() < 1.0);
}

#[test]
fn the_stress_scene_holds_its_bullets_and_counts_hits() {
    let arcade = Arcade::new();
    let tab = arcade.open("firewall/stress/20000");
    eventually("bullets touch the ship", || tab.find("Hits", "").text != "0");
    tab.expect("Hazards", "20000");
    tab.eval("location.hash = 'firewall/stress/250001'");
    tab.see("0 to 250000");
}
