use std::fs;

use super::{Arcade, frog_place, import_progress, resume_round, tank};
use crate::harness::{eventually, pause, program};

#[test]
fn a_reload_restores_the_round_exactly() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    tab.hold("d", 400);
    let place = frog_place(&tab);
    tab.reload();
    tab.press("Resume round");
    tab.find("countdown", "");
    tab.tap("d");
    assert_eq!(frog_place(&tab), place, "nothing moves until the countdown ends");
}

#[test]
fn a_stale_tab_never_overwrites_a_newer_save() {
    let arcade = Arcade::new();
    let stale = arcade.open("tank");
    let newer = arcade.open("tank");
    tank::fill(&newer);
    ["Shop", "Buy Sand", "Back to the tank"].iter().for_each(|label| newer.press(label));
    eventually("the purchase is saved", || newer.saved("tank")["data"]["tank"]["money"] == 10);
    newer.close();
    stale.call("Page.bringToFront", serde_json::json!({}));
    stale.see("$10");
    pause(3500);
    assert_eq!(stale.saved("tank")["data"]["tank"]["money"], 10);
}

#[test]
fn a_stale_tab_gives_way_to_a_round_played_on_in_another() {
    let arcade = Arcade::new();
    let stale = arcade.pond();
    stale.tap("Escape");
    let newer = arcade.open("frog");
    resume_round(&newer);
    newer.hold("d", 400);
    let place = frog_place(&newer);
    newer.tap("Escape");
    pause(500);
    newer.close();
    stale.call("Page.bringToFront", serde_json::json!({}));
    stale.see("in another window");
    ["Close", "Resume round"].iter().for_each(|label| stale.press(label));
    assert_eq!(frog_place(&stale), place);
}

#[test]
fn blocked_or_full_storage_is_reported_and_export_is_offered() {
    let full = "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); }";
    for fault in [full, "IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); }"] {
        let arcade = Arcade::new();
        let tab = arcade.browser.tab();
        tab.inject(fault);
        let tab = tab.open(&arcade.site(), "frog");
        tab.press("Play");
        tab.see("Progress is not being saved");
        tab.press("Export progress");
        assert!(fs::read_to_string(arcade.browser.download(".json")).unwrap().contains("player-1-frog"));
        ["Keep playing", "Resume"].iter().for_each(|label| tab.press(label));
        let place = frog_place(&tab);
        tab.hold("d", 200);
        assert!(frog_place(&tab) != place && tab.shows("Not saving"));
    }
}

#[test]
fn a_damaged_or_newer_save_is_kept_and_the_player_is_told() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    for (text, cause) in
        [("{ torn", "it is damaged"), (r#"{"format":9,"revision":{"writer":1,"count":1},"data":0}"#, "newer release")]
    {
        tab.plant_save("tank", text);
        let kept = tab.saved("tank");
        tab.reload();
        tab.see(cause);
        ["Play without saving it", "Fish Tank", "Menu", "Back to the arcade"].iter().for_each(|label| tab.press(label));
        assert_eq!(tab.saved("tank"), kept);
    }
}

#[test]
fn persistent_storage_is_asked_for() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.inject("StorageManager.prototype.persist = async () => window.asked = true");
    tab.open(&arcade.site(), "tank").until("window.asked");
}

#[test]
fn a_clock_that_jumps_gives_no_negative_or_unbounded_progress() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.inject("{ const Real = Date; window.jump = 0; window.Date = class extends Real { constructor(...given) { given.length ? super(...given) : super(Real.now() + jump); } static now() { return Real.now() + jump; } }; }");
    let tab = tab.open(&arcade.site(), "");
    import_progress(&tab);
    ["Fish Tank", "Done"].iter().for_each(|label| tab.press(label));
    let fish = tab.all("fish").len();
    for years in [-5.0, 40.0] {
        tab.eval(&format!("jump = {}", years * 365.0 * 86_400_000.0));
        pause(3500);
        let tank = tab.saved("tank")["data"]["tank"].take();
        assert!(tank["coins"].as_array().unwrap().len() <= 90 && tank["money"].as_u64() < Some(20_000));
        assert!(tank["fish"].as_array().unwrap().iter().filter(|fish| fish["health"] != 0).count() >= fish);
    }
}

#[test]
fn progress_travels_from_browser_to_terminal_and_an_import_can_be_undone() {
    let (arcade, desktop) = (Arcade::new(), tempfile::tempdir().unwrap());
    let tab = arcade.open("tank");
    tank::fill(&tab);
    tab.drop_file(&crate::harness::root().join("fixtures/progress-1.json"));
    tab.see("It replaces: Player 1's Fish Tank");
    tab.press("Import");
    tab.see("14 fish");
    ["Settings", "Progress", "Export"].iter().for_each(|label| tab.press(label));
    let file = arcade.browser.download(".json");
    let in_terminal = |arguments: &[&str]| {
        String::from_utf8(
            program("recess").args(arguments).env("RECESS_DATA_DIR", desktop.path()).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(in_terminal(&["import", "--yes", file.to_str().unwrap()]).contains("Last Bell story"));
    assert!(in_terminal(&["adventure"]).to_lowercase().contains("resum"));

    fs::write(&file, r#"{"recess_export": 1, "made_at": "#).unwrap();
    tab.pick_file(&file, || tab.press("Import"));
    tab.see("damaged");
    ["Done", "Undo the last import", "Import"].iter().for_each(|label| tab.press(label));
    tab.see("1 fish");
}

#[test]
fn players_who_share_a_computer_keep_their_own_saves() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    import_progress(&tab);
    ["Player 1", "Add a player"].iter().for_each(|label| tab.press(label));
    tab.find("field", "");
    tab.type_text("Jo");
    tab.tap("Enter");
    tab.see("Keep, breed and trade fish");
    tab.reload();
    ["Jo", "Player 1"].iter().for_each(|label| tab.press(label));
    tab.see("14 fish");
}
