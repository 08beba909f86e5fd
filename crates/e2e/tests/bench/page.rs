use std::process::Command;

use recess_rules::{
    catalogue::Contest as _,
    firewall::{self, EventLog, Sandbox},
    fishing::{self, Fishing},
    tank::Tank,
};
use recess_sim::{Run, Secret, Seed};
use serde_json::{Value, json};

use super::{compare, median_of, milliseconds, peers, report};
use crate::{
    browser::Arcade,
    harness::{Display, Tab, bot_run, eventually, pause},
};

/// Records how long each frame's callbacks hold the main thread, and which frames draw.
const RECORDER: &str = "{ window.costs = []; window.drawn = 0; const request = requestAnimationFrame, clear = WebGL2RenderingContext.prototype.clear;
    WebGL2RenderingContext.prototype.clear = function (mask) { drawn++; clear.call(this, mask); };
    window.requestAnimationFrame = callback => request(stamp => {
        const [start, before] = [performance.now(), drawn]; callback(stamp);
        if (drawn > before) { costs.push(performance.now() - start); window.firstFrame ??= performance.now(); } }); }";

fn full_size() -> Arcade {
    Arcade::with_flags(&["force-device-scale-factor=1"])
}

fn recorded_tab(arcade: &Arcade) -> Tab {
    let tab = arcade.browser.tab();
    tab.resize(1280, 720);
    tab.inject(RECORDER);
    tab
}

/// Frames a second, then the median and the worst main-thread milliseconds, over `act`.
fn frames_during(tab: &Tab, act: impl FnOnce()) -> [f64; 3] {
    tab.eval("costs.length = 0");
    let took = milliseconds(act);
    let mut costs: Vec<f64> = serde_json::from_value(tab.eval("costs")).unwrap();
    costs.sort_by(f64::total_cmp);
    [costs.len() as f64 * 1000.0 / took, costs[costs.len() / 2], costs[costs.len() - 1]]
}

fn report_scene(tab: &Tab, name: &str) {
    pause(1500);
    let [rate, cost, worst] = frames_during(tab, || pause(4000));
    tab.call("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    let [_, throttled, _] = frames_during(tab, || pause(3000));
    tab.call("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
    println!(
        "  {name}: {rate:.0} frames a second; main thread {cost:.1} ms (worst {worst:.1}), and {throttled:.1} ms throttled four times"
    );
}

fn plant(arcade: &Arcade, record: &str, data: &Value) {
    let tab = arcade.open("");
    tab.plant_save(record, &json!({ "format": 1, "revision": { "writer": 1, "count": 1 }, "data": data }).to_string());
    tab.close();
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_stress_scene() {
    let Some(scratch) = peers::with_node_modules() else { return };
    let database = crate::harness::Database::sqlite();
    let server = crate::harness::Server::new(&database, &[]);
    for count in ["10240", "102400"] {
        let output = Command::new("node")
            .args(["frame-cost.mjs", count, &server.address(&format!("#firewall/stress/{count}"))])
            .current_dir(&scratch)
            .output()
            .unwrap();
        let lines: Vec<Value> =
            serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
        for (figure, what) in [("main_thread_ms", "main thread"), ("frame_ms", "whole frame")] {
            compare(
                &format!("{count} bullets, {what}"),
                lines[1][figure].as_f64().unwrap(),
                lines[0][figure].as_f64().unwrap(),
                "ms",
            );
        }
    }
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_loading() {
    let arcade = full_size();
    let tab = recorded_tab(&arcade);
    for start in ["cold", "warm"] {
        tab.visit(&arcade.site());
        tab.until("window.firstFrame");
        report(&format!("{start} start to the launcher's first frame"), tab.eval("firstFrame").as_f64().unwrap(), "ms");
        if start == "cold" {
            let fetched =
                tab.eval("performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)");
            report("fetched before the launcher", fetched.as_f64().unwrap() / 1e6, "MB");
        }
        pause(2000);
    }
    let files = tab.eval(
        "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map(request => request.url))",
    );
    let packed = |address: &Value| {
        arcade
            .server
            .agent
            .get(address.as_str().unwrap())
            .header("accept-encoding", "br")
            .call()
            .unwrap()
            .into_body()
            .read_to_vec()
            .unwrap()
            .len()
    };
    report("everything", files.as_array().unwrap().iter().map(packed).sum::<usize>() as f64 / 1e6, "MB");
    for game in ["frog", "fishing", "tank", "firewall"] {
        let [.., opening] = frames_during(&tab, || {
            tab.eval(&format!("location.hash = '{game}'"));
            tab.settle();
        });
        let [.., music] = frames_during(&tab, || pause(3000));
        println!("  opening {game}: {opening:.0} ms; worst frame while its music is made and starts: {music:.1} ms");
    }
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_busiest_scenes() {
    let (arcade, folder) = (full_size(), tempfile::tempdir().unwrap());
    let longest = |board| (0..6).map(|number| bot_run(board, number)).max_by_key(|run| run.result.ticks).unwrap();
    let shoal = Run::<Fishing>::new(Secret::numbered(1), fishing::Settings::timed(50))
        .play_out(&mut *Fishing::bot(Seed(1)))
        .replay();
    for (name, replay, share) in [
        ("Frog Pond at night", longest("frog"), 0.9),
        ("Fishing with 50", shoal, 0.03),
        ("Firewall's last boss", longest("firewall-normal"), 0.96),
    ] {
        let (tab, file) = (recorded_tab(&arcade).open(&arcade.site(), ""), folder.path().join("run.replay"));
        std::fs::write(&file, replay.to_bytes()).unwrap();
        let [.., opening] = frames_during(&tab, || {
            tab.drop_file(&file);
            tab.find("button", "run.replay");
        });
        pause(1000);
        let slider = tab.find("button", "run.replay");
        tab.eval("{ for (const type of ['pointerdown', 'pointerup']) { addEventListener(type, () => { window.pressedAt = performance.now(); setTimeout(() => costs.push(performance.now() - pressedAt)); }, true); } }");
        let [.., seek] = frames_during(&tab, || tab.click(slider.within(share, 0.8)));
        println!(
            "  a replay of {} minutes opens in {opening:.0} ms, and seeks in {seek:.0} ms",
            replay.result.ticks / 3600
        );
        report_scene(&tab, name);
        tab.close();
    }
    plant(&arcade, "tank", &json!({ "tank": Tank::full(Seed(1)), "seen_at": "2999-01-01T00:00:00Z" }));
    let tab = recorded_tab(&arcade);
    tab.visit(&arcade.server.address("#tank"));
    tab.until("window.firstFrame");
    report_scene(&tab, "a full tank, saves included");
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_a_crowded_sandbox() {
    let arcade = full_size();
    for count in [10_000, 100_000] {
        let mut game = Sandbox::new(Seed(1));
        [firewall::Command::Invulnerable(true), firewall::Command::Stress(count)]
            .into_iter()
            .for_each(|command| game.command(command, &mut EventLog::default()).unwrap());
        plant(&arcade, "firewall-sandbox", &json!(game));
        let tab = recorded_tab(&arcade).open(&arcade.site(), "firewall");
        let worst = |act: &dyn Fn()| frames_during(&tab, act)[2];
        let load = worst(&|| {
            tab.eval("location.hash = 'firewall/sandbox'");
            tab.find("Hazards", "");
        });
        pause(5000);
        let (rewind, save) = (worst(&|| tab.hold("j", 1500)), worst(&|| tab.tap("Escape")));
        println!("  {count} bullets, worst frame: loading {load:.0} ms, rewinding {rewind:.0} ms, saving {save:.0} ms");
        tab.close();
    }
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_key_to_picture() {
    let arcade = full_size();
    let tab = recorded_tab(&arcade).open(&arcade.site(), "firewall/sandbox");
    tab.find("ship", "");
    let frames = |key: &str| {
        tab.eval(&format!(
            "new Promise(done => {{ const ship = () => JSON.parse(readout).find(item => item.role == 'ship').rect[0], [from, first] = [ship(), drawn];
                const send = type => arcade.dispatchEvent(new KeyboardEvent(type, {{ key: '{key}' , code: '{key}' }})); send('keydown');
                const look = () => ship() == from ? setTimeout(look) : (send('keyup'), done(drawn - first)); look(); }})"
        ))
    };
    let counts: Vec<f64> = ["ArrowLeft", "ArrowRight"]
        .repeat(10)
        .into_iter()
        .map(|key| (pause(150), frames(key).as_f64().unwrap()).1)
        .collect();
    report("frames from a key to the ship moving, at worst", counts.into_iter().fold(0.0, f64::max), "");
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_the_window() {
    let start = || {
        let (display, mut arcade) = (Display::new(), None);
        milliseconds(|| {
            arcade = Some(display.launch(&["play", "tank"]));
            eventually("the first frame has saved the tank", || !display.saved("tank").is_null());
        })
    };
    report("start to a game's first frame", median_of(5, start), "ms");
}
