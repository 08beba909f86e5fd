use std::{fs, io::Read as _};

use super::recess;
use crate::harness::{Database, Display, Server, eventually, pause, program};

#[test]
fn a_round_in_the_window_reaches_the_scoreboard_named_in_settings() {
    let (display, database) = (Display::new(), Database::sqlite());
    let server = Server::new(&database, &[]);
    let _arcade = display.open(&[]);
    display.keys("Left Down Return");
    display.xdotool("mousemove 640 505 click 1");
    pause(400);
    display.xdotool(&format!("type --delay 40 127.0.0.1:{}", server.port));
    display.keys("Return Escape");
    display.xdotool("mousemove 640 200 click 1");
    pause(1000);
    display.keys("Return");
    eventually("a wasp has stung", || display.saved("scores")["runs"][0].is_object());
    pause(2200);
    display.keys("S a m Return");
    eventually("the score arrives", || server.names("frog/scores") == ["Sam"]);
}

#[test]
fn the_sandbox_reloads_a_changed_file_and_prints_its_log_on_exit() {
    let display = Display::new();
    let file = display.saves.path().join("ring.xml");
    let ring = |count: u32| {
        format!(
            r#"<bulletml><action label="top"><repeat><times>{count}</times><action><fire><bullet/></fire></action></repeat><wait>9999</wait><vanish/></action></bulletml>"#
        )
    };
    fs::write(&file, ring(3)).unwrap();
    let mut arcade = display.open(&["play", "firewall", file.to_str().unwrap()]);
    let kept = || display.saved("firewall-patterns")["ring"].as_str().unwrap_or_default().trim().to_owned();
    eventually("the pattern is kept", || kept() == ring(3));
    fs::write(&file, ring(20)).unwrap();
    eventually("the change is taken up", || kept() == ring(20));
    pause(500);
    display.keys("x");
    arcade.signal("TERM");
    let mut log = String::new();
    arcade.0.stdout.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(log.starts_with("Event Log:\n") && log.matches("Enemy has fired bullet.").count() == 23, "{log}");
    assert!(log.trim_end().ends_with("Firewall used, all enemy bullets cleared."), "{log}");
}

#[test]
fn the_window_and_the_terminal_share_one_story() {
    let display = Display::new();
    let arcade = display.open(&["play", "adventure"]);
    display.xdotool("type --delay 60 xyzzy");
    display.keys("Return");
    eventually("the turn is saved", || display.saved("adventure").to_string().contains("xyzzy"));
    drop(arcade);
    assert!(recess(display.saves.path(), &["adventure"], b"again\n").printed.contains("hollow voice"));
}

/// The terminal adventure saves as fast as it is fed, through the same code as the window, so most kills land in a save.
fn kill_while_saving(kills: u64) {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("script");
    fs::write(&script, "look\nwait\n".repeat(2000)).unwrap();
    for kill in 0..kills {
        let mut game = program("recess");
        game.arg("adventure").env("RECESS_DATA_DIR", folder.path()).stdin(fs::File::open(&script).unwrap());
        let running = crate::harness::Process(game.stdout(std::process::Stdio::null()).spawn().unwrap());
        eventually("it has saved once", || folder.path().join("player-1-adventure.json").exists());
        pause(40 + kill * 7 % 60);
        drop(running);
        let outcome = recess(folder.path(), &["adventure"], b"");
        assert!(
            outcome.complained.is_empty() && outcome.printed.to_lowercase().contains("resum"),
            "after kill {kill}: {}",
            outcome.complained
        );
    }
}

#[test]
fn killing_it_during_saves_always_leaves_one_that_loads() {
    kill_while_saving(10);
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_two_hundred_kills_during_saves() {
    kill_while_saving(200);
}
