//! Touch alone, keys alone, a gamepad alone, and the settings that make the games easier to use.

use serde_json::json;

use super::{Arcade, adventure, fishing, frog_place, import_progress, tank};
use crate::harness::{Tab, bot_run, eventually, pause};

#[track_caller]
fn assert_fit_for_fingers(tab: &Tab) {
    tab.settle();
    let width = tab.eval("innerWidth").as_f64().unwrap();
    for item in tab.items().iter().filter(|item| !item.text.is_empty()) {
        let [left, _, across, down] = item.rect;
        assert!(item.role != "button" || across.min(down) >= 43.9, "too small to touch: {item:?}");
        assert!(
            !["button", "text"].contains(&item.role.as_str()) || left > -1.0 && left + across < width + 1.0,
            "off the screen: {item:?}"
        );
    }
}

#[test]
fn every_menu_fits_a_small_phone_either_way_up() {
    let tours: [&[&str]; 5] = [
        &["Settings", "Comfort", "Progress", "Done", "Player 1", "Done"],
        &["Frog Pond", "Scores", "Done", "Controls", "Done", "Help", "Done", "Menu", "Back to the arcade"],
        &["Fishing", "Resume round", "Menu", "Back to the arcade"],
        &[
            "Fish Tank",
            "Done",
            "Goals",
            "Close",
            "Album",
            "Close",
            "Breed",
            "Close",
            "Shop",
            "Menu",
            "Back to the arcade",
        ],
        &[
            "Firewall",
            "Campaign",
            "Practice",
            "Back",
            "Back",
            "Load previous",
            "Tools",
            "Patterns",
            "Edit",
            "Practice",
            "Log",
        ],
    ];
    for (width, height) in [(360, 640), (640, 360)] {
        let arcade = Arcade::new();
        let tab = arcade.browser.phone(width, height).open(&arcade.site(), "");
        let visit = |label: &str| {
            tab.press(label);
            assert_fit_for_fingers(&tab);
        };
        // Only a player with no round to resume is shown the instructions.
        ["Fishing", "Click here to continue", "Menu", "Back to the arcade"].into_iter().for_each(visit);
        import_progress(&tab);
        tours.concat().into_iter().for_each(visit);
    }
}

#[test]
fn the_way_into_a_game_needs_no_scrolling_on_a_phone_held_sideways() {
    let arcade = Arcade::new();
    let tab = arcade.browser.phone(640, 360).open(&arcade.site(), "");
    let ways = [
        &["Frog Pond", "Play"][..],
        &["Fishing", "Click here to continue", "Click here to start"],
        &["Firewall", "Campaign", "Take off"],
    ];
    for label in ways.into_iter().flat_map(|way| way.iter().chain(&["Menu", "Back to the arcade"])) {
        tab.find("button", label);
        tab.settle();
        let [_, top, _, height] = tab.find("button", label).rect;
        assert!(top + height < 350.0, "{label} is out of sight");
        tab.press(label);
    }
}

#[test]
fn touch_alone_plays_every_game_and_enters_a_name() {
    let arcade = Arcade::new();
    let tab = arcade.browser.phone(360, 640).open(&arcade.site(), "");
    let drag_up = |role: &str| {
        let before = tab.find(role, "").centre();
        tab.down([100.0, 480.0]);
        tab.move_to([100.0, 400.0]);
        eventually("it follows the finger", || tab.find(role, "").centre()[1] < before[1] - 40.0);
        tab.up([100.0, 400.0]);
    };
    let leave_for = |game: &str| ["Menu", "Back to the arcade", game].iter().for_each(|label| tab.press(label));
    ["Frog Pond", "Play"].iter().for_each(|label| tab.press(label));
    drag_up("frog");
    tab.down(tab.find("button", "Tongue").centre());
    tab.find("frog", "licking");
    tab.up([0.0, 0.0]);

    leave_for("Firewall");
    ["Campaign", "Take off"].iter().for_each(|label| tab.press(label));
    drag_up("ship");
    tab.press("Weapon");
    tab.expect("Weapon", "Spread");

    leave_for("Fish Tank");
    tank::fill(&tab);

    leave_for("Fishing");
    ["Click here to continue", "Click here to start"].iter().for_each(|label| tab.press(label));
    fishing::win(&tab);
    tab.eval("document.activeElement.blur()");
    tab.click(tab.find("field", "").centre());
    tab.until("document.activeElement.tagName == 'INPUT'");
    tab.call("Input.insertText", json!({ "text": "Zoëx" }));
    tab.settle();
    tab.tap("Backspace");
    tab.press("Save score");
    assert_eq!(tab.find("mine", "").text, "Zoë");
}

const PAD: &str = "window.pad = { id: 'Staged pad (Vendor: 045e Product: 028e)', index: 0, connected: true, mapping: 'standard', timestamp: 0, axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 })) };
    Object.setPrototypeOf(pad, Object.create(Gamepad.prototype)); pad.buttons.forEach(button => Object.setPrototypeOf(button, GamepadButton.prototype));
    navigator.getGamepads = () => (window.onPoll?.(), [pad.connected ? pad : null]);";

/// Held for one look by the page: on a busy machine, any length of time could be enough to repeat.
fn pad_button(tab: &Tab, name: &str) {
    let index = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "", "", "Up", "Down", "Left", "Right"]
        .iter()
        .position(|&other| other == name)
        .unwrap();
    tab.eval(&format!(
        "(async () => {{ for (const pressed of [true, false]) {{
            Object.assign(pad.buttons[{index}], {{ pressed, value: +pressed }});
            await new Promise(polled => window.onPoll = polled);
        }} }})()"
    ));
    tab.settle();
}

/// Tours the four graphical games with nothing but `press`, which takes a gamepad's names for things.
fn play_without_a_pointer(tab: &Tab, press: impl Fn(&str), hold_left: impl Fn(bool)) {
    let keys = |names: &str| names.split(' ').for_each(&press);
    let moves_left = |role: &str| {
        let before = tab.find(role, "").centre()[0];
        hold_left(true);
        eventually("it moves left", || tab.find(role, "").centre()[0] < before - 30.0);
        hold_left(false);
    };
    let leave = || {
        keys("Start");
        tab.find("button", "Back to the arcade");
        keys("Down Down Down Down Down Down Down Down A");
        tab.find("button", "Last Bell");
    };
    keys("A");
    tab.find("button", "Play");
    keys("A");
    moves_left("frog");
    leave();
    keys("Right A A A");
    moves_left("hook");
    leave();
    keys("Left Down A A A");
    moves_left("ship");
    leave();
    keys("Left A");
    tab.find("glass", "");
    (0..3).for_each(|_| press("A"));
    tab.see("% full");
}

#[test]
fn a_gamepad_alone_plays_and_drift_is_ignored_and_unplugging_pauses() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.inject(PAD);
    let tab = tab.open(&arcade.site(), "");
    play_without_a_pointer(&tab, |name| pad_button(&tab, name), |held| _ = tab.eval(&format!("pad.axes[0] = -{held}")));

    tab.eval("location.hash = 'frog'");
    tab.see("Stick: move · A: tongue");
    pad_button(&tab, "A");
    let place = frog_place(&tab);
    tab.eval("pad.axes = [0.15, -0.12, 0, 0]");
    pause(400);
    assert_eq!(frog_place(&tab), place);
    tab.eval("pad.connected = false");
    tab.see("Paused");
}

#[test]
fn a_keyboard_alone_plays() {
    let arcade = Arcade::new();
    let tab = arcade.open("");
    let press = |name: &str| match name {
        "A" => tab.hold(" ", 100),
        "Start" => tab.tap("Escape"),
        way => tab.tap(&format!("Arrow{way}")),
    };
    play_without_a_pointer(&tab, press, |held| tab.key(held, "ArrowLeft"));
}

#[test]
fn keys_can_be_remapped_and_settings_last() {
    let arcade = Arcade::new();
    let tab = arcade.open("frog");
    ["Controls", "Swim left"].iter().for_each(|label| tab.press(label));
    tab.tap("j");
    ["Done", "Menu", "Settings", "Comfort", "Largest", "High contrast", "Press once to move"]
        .iter()
        .for_each(|label| tab.press(label));
    tab.reload();
    assert!(tab.see("Eat insects").rect[3] > 32.0, "the text is larger");
    tab.press("Play");
    let start = frog_place(&tab);
    tab.tap("j");
    eventually("one press keeps it swimming", || frog_place(&tab)[0] < start[0] - 100.0);
    assert_eq!(tab.saved("settings")["data"]["high_contrast"], true);
}

#[test]
fn a_slowed_round_is_unranked() {
    let arcade = Arcade::new();
    let tab = arcade.open("frog");
    ["Menu", "Settings", "Comfort"].iter().for_each(|label| tab.press(label));
    tab.click(tab.find("button", "Game speed").within(0.0, 0.8));
    tab.see("50%");
    ["Done", "Close", "Play"].iter().for_each(|label| tab.press(label));
    tab.see("Slowed rounds are not ranked");
    tab.tap("Escape");
    eventually("it is saved unranked", || {
        let file: recess_api::ReplayFile =
            serde_json::from_value(tab.saved("frog")["data"]["round"]["replay"].take()).unwrap();
        recess_sim::Replay::from_bytes(&file.0).unwrap().ranking == recess_sim::Ranking::Unranked
    });
}

#[test]
fn reduced_motion_follows_the_system() {
    let arcade = Arcade::with_flags(&["force-prefers-reduced-motion"]);
    let tab = arcade.open("");
    pause(1500);
    let picture = || tab.call("Page.captureScreenshot", json!({}))["data"].take();
    let before = picture();
    pause(500);
    assert!(picture() == before, "the launcher's cards should stand still");
}

#[test]
fn the_html_pages_pass_axe() {
    let axe = std::env::var_os("RECESS_AXE")
        .map_or_else(|| crate::harness::root().join("target/axe/node_modules/axe-core/axe.min.js"), Into::into);
    let (axe, arcade) = (std::fs::read_to_string(axe).unwrap(), Arcade::new());
    (0..3).for_each(|number| _ = arcade.server.submit(&format!("P{number}"), "", &bot_run("frog", number)));
    for (width, height) in [(1280, 720), (360, 640)] {
        let tab = arcade.browser.tab();
        tab.resize(width, height);
        let check = |state: &str| {
            tab.eval(&axe);
            let found = tab.eval(
                "axe.run().then(({ violations }) => violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`))",
            );
            assert_eq!(found, json!([]), "{state}, {width} wide");
        };
        for page in ["scores", "scores?board=fishing-5"] {
            tab.visit(&arcade.server.address(page));
            check(page);
        }
        tab.visit(&arcade.server.address("adventure"));
        adventure::wait_for_story(&tab);
        adventure::say(&tab, "map");
        check("the adventure");
        adventure::press(&tab, "[data-deed=menu]");
        check("its menu");
        tab.close();
    }
}
