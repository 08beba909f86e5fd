//! The faults that players report in other games: timing, focus, keys, pointer, sound and graphics.

use serde_json::json;

use super::{Arcade, frog_place, lose_the_round, sign};
use crate::harness::{Tab, eventually, pause};

fn saved_ticks(tab: &Tab) -> u32 {
    let file: recess_api::ReplayFile =
        serde_json::from_value(tab.saved("frog")["data"]["round"]["replay"].take()).unwrap();
    recess_sim::Replay::from_bytes(&file.0).unwrap().result.ticks
}

/// Makes each frame seem to last `window.frameMs`, however long it really takes.
const STAGED_CLOCK: &str = "{ let now = 0, last; const request = requestAnimationFrame; window.frameMs = 16; window.frames = 0;
    performance.now = () => now;
    window.requestAnimationFrame = callback => request(stamp => { if (stamp != last) { last = stamp; now += frameMs; frames++; } callback(now); }); }";

#[test]
fn play_keeps_its_speed_at_any_frame_rate_and_drops_a_backlog() {
    let arcade = Arcade::new();
    let tab = arcade.browser.tab();
    tab.inject(STAGED_CLOCK);
    let tab = tab.open(&arcade.site(), "frog");
    for (hertz, frames, ticks) in [(30.0, 15, 30), (144.0, 72, 30), (240.0, 120, 30), (0.2, 1, 12)] {
        tab.eval("frameMs = 0");
        tab.press(if hertz == 30.0 { "Play" } else { "Restart" });
        tab.eval(&format!("new Promise(done => {{ let left = {frames}; const next = () => {{ frameMs = left ? 1000 / {hertz} : 0; left-- ? requestAnimationFrame(next) : done(); }}; requestAnimationFrame(next); }})"));
        tab.settle();
        tab.tap("Escape");
        eventually(&format!("{ticks} ticks have run at {hertz} Hz"), || saved_ticks(&tab).abs_diff(ticks) <= 1);
    }
}

#[test]
fn losing_focus_pauses_and_releases_keys_and_then_nothing_is_drawn() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    tab.key(true, "d");
    let other = arcade.browser.tab();
    pause(300);
    other.close();
    tab.call("Page.bringToFront", json!({}));
    tab.see("Paused");
    tab.eval("window.draws = 0; { const clear = WebGL2RenderingContext.prototype.clear; WebGL2RenderingContext.prototype.clear = function (mask) { draws++; clear.call(this, mask); }; }");
    // Once the music has been synthesised.
    eventually("next to nothing is drawn", || {
        tab.eval("draws = 0");
        pause(2000);
        tab.eval("draws").as_u64() < Some(4)
    });
    tab.press("Resume");
    let place = frog_place(&tab);
    pause(300);
    assert_eq!(frog_place(&tab), place);
}

#[test]
fn the_briefest_press_counts_and_keys_go_by_position() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    tab.eval("for (const type of ['keydown', 'keyup']) arcade.dispatchEvent(new KeyboardEvent(type, { key: 'd', code: 'KeyD' }))");
    tab.settle();
    let start = frog_place(&tab);
    assert!(start[0] > 481.0);
    // AZERTY with Caps Lock on: the key where W would be types Z.
    tab.key_event(true, "KeyW", "Z");
    pause(250);
    tab.key_event(false, "KeyW", "Z");
    assert!(frog_place(&tab)[1] < start[1] - 15.0);
    tab.see("Arrows or ZASD");
}

#[test]
fn keys_held_at_the_end_of_a_round_type_nothing_and_skip_nothing() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    // The keyboard repeats a held key for as long as it is down.
    eventually("the name is asked for", || {
        ["a", " "].iter().for_each(|key| tab.key(true, key));
        !tab.all("field").is_empty()
    });
    (0..6).for_each(|_| ["a", " "].iter().for_each(|key| tab.key(true, key)));
    ["a", " "].iter().for_each(|key| tab.key(false, key));
    sign(&tab, "Jo");
    assert_eq!(tab.find("mine", "").text, "Jo");
}

#[test]
fn a_name_with_unseen_characters_is_refused_and_markup_is_text() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    lose_the_round(&tab);
    tab.call("Input.insertText", json!({ "text": "<b>\u{202e}" }));
    tab.see("changes the direction of text");
    tab.tap("Backspace");
    tab.tap("Enter");
    tab.find("mine", "<b>");
}

#[test]
fn the_pointer_stays_on_target_at_any_pixel_ratio_and_size() {
    for ratio in [1.25, 3.0] {
        let arcade = Arcade::with_flags(&[&format!("force-device-scale-factor={ratio}")]);
        let tab = arcade.open("firewall/sandbox");
        for (width, height) in [(400, 500), (560, 380)] {
            tab.resize(width, height);
            tab.until(&format!("arcade.width == {}", f64::from(width) * ratio));
            tab.settle();
            let from = tab.find("emitter", "").centre();
            let to = [from[0] + 20.0, from[1] + 30.0];
            tab.down(from);
            tab.move_to(to);
            eventually("the emitter is under the pointer", || {
                tab.find("emitter", "").centre().iter().zip(to).all(|(a, b)| (a - b).abs() < 1.0)
            });
            tab.up(to);
        }
    }
}

#[test]
fn a_release_outside_the_canvas_or_a_cancelled_touch_ends_the_drag() {
    type Ending = fn(&Tab);
    let arcade = Arcade::new();
    let endings: [(Tab, Ending); 2] = [
        (arcade.browser.tab(), |tab| tab.up([-40.0, 300.0])),
        (arcade.browser.phone(400, 700), |tab| {
            _ = tab.call("Input.dispatchTouchEvent", json!({ "type": "touchCancel", "touchPoints": [] }))
        }),
    ];
    for (tab, end_drag) in endings {
        tab.call("Page.bringToFront", json!({}));
        let tab = tab.open(&arcade.site(), "tank");
        tab.down(tab.find("glass", "").within(0.5, 0.2));
        tab.see("% full");
        end_drag(&tab);
        pause(2000);
        let fullness = tab.see("% full").text;
        pause(600);
        assert_eq!(tab.see("% full").text, fullness);
        tab.close();
    }
}

#[test]
fn game_keys_do_not_scroll_and_browser_shortcuts_are_left_alone() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    let is_kept = |key: &str| {
        tab.eval(&format!(
            "!arcade.dispatchEvent(new KeyboardEvent('keydown', {{ {key}, bubbles: true, cancelable: true }}))"
        )) == true
    };
    assert!(["key: ' '", "key: 'ArrowDown'"].into_iter().all(is_kept));
    assert!(
        !["key: 'F5'", "key: 'r', ctrlKey: true", "key: 'p', ctrlKey: true", "key: 'ArrowLeft', altKey: true"]
            .into_iter()
            .any(is_kept)
    );
    assert_eq!(
        tab.eval("[getComputedStyle(arcade).touchAction, getComputedStyle(document.body).overscrollBehavior]"),
        json!(["none", "none"])
    );
}

#[test]
fn sound_starts_at_the_first_gesture_and_its_absence_is_no_obstacle() {
    let arcade = Arcade::with_flags(&["autoplay-policy=document-user-activation-required"]);
    let tab = arcade.browser.tab();
    tab.inject("{ window.started = []; const start = AudioBufferSourceNode.prototype.start; AudioBufferSourceNode.prototype.start = function () { started.push(this); start.call(this); }; }");
    let tab = tab.open(&arcade.site(), "");
    tab.until("started.some(source => source.loop && source.buffer.duration > 45)");
    assert_eq!(tab.eval("started[0].context.state"), "suspended");
    tab.press("Frog Pond");
    tab.until("started[0].context.state == 'running'");
    tab.press("Play");
    tab.until("started.some(source => source.buffer.duration < 3)");

    tab.inject("window.AudioContext = window.webkitAudioContext = undefined");
    tab.reload();
    tab.press("Resume round");
    tab.find("frog", "");
}

#[test]
fn a_lost_graphics_context_comes_back_with_the_round() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    tab.hold("d", 300);
    let place = frog_place(&tab);
    tab.eval(
        "window.graphics = arcade.getContext('webgl2').getExtension('WEBGL_lose_context'); graphics.loseContext()",
    );
    tab.until("!curtain.hidden && curtain.textContent.includes('Your game is saved')");
    tab.eval("graphics.restoreContext()");
    tab.press("Resume round");
    assert_eq!(frog_place(&tab), place);
}

#[test]
fn a_page_that_cannot_start_says_why_and_links_to_the_adventure() {
    let arcade = Arcade::with_flags(&["disable-webgl2"]);
    let tab = arcade.browser.tab();
    tab.visit(&arcade.site());
    tab.until("curtain.innerText.includes('need WebGL2')");
    super::adventure::press(&tab, "a[href='adventure/']");
    super::adventure::wait_for_story(&tab);
}

#[test]
fn loading_shows_progress_and_a_panic_shows_a_message_and_keeps_the_save() {
    let arcade = Arcade::new();
    let tab = arcade.pond();
    assert_eq!(tab.eval("progress.value == progress.max && progress.max > 1e6"), true);
    tab.hold("d", 200);
    tab.tap("Escape");
    eventually("the round is saved", || saved_ticks(&tab) > 0);
    let saved = tab.saved("frog");
    // A restart needs a secret, and the arcade cannot go on without random bytes.
    tab.eval("Crypto.prototype.getRandomValues = () => { throw new Error('none'); }");
    tab.press("Restart");
    tab.until("!curtain.hidden && curtain.innerText.includes('Your last save is safe')");
    tab.reload();
    tab.find("button", "Resume round");
    assert_eq!(tab.saved("frog"), saved);
}
