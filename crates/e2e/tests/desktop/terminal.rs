use std::{
    fs,
    io::Write as _,
    process::{Command, Stdio},
};

use super::recess;
use crate::harness::{pause, program};

const NEW: [&str; 4] = ["adventure", "--new", "--seed", "4"];

fn play(script: &[u8]) -> String {
    let outcome = recess(tempfile::tempdir().unwrap().path(), &NEW, script);
    assert!(outcome.succeeded, "{}", outcome.complained);
    outcome.printed
}

#[test]
fn a_script_is_echoed_and_plays_the_same_however_it_was_saved() {
    let plain = play(b"look\ninventory\nup");
    assert!(plain.contains("\n> look\n") && plain.contains("\n> up\nI do not understand") && !plain.contains('\x1b'));
    let windows = "\u{feff}look\r\n\r\n  inventory \r\nup\r\n";
    assert_eq!(play(windows.as_bytes()), plain);
    assert_eq!(play(&windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()), plain);
}

#[test]
fn two_things_that_share_a_noun_get_a_question_and_its_answer_is_taken() {
    let printed = play(b"take apple. e. n. e. take biscuit\ndrop food\nbiscuit\n");
    assert!(printed.contains("the apple or the biscuit?\n\n> biscuit\nYou put down the biscuit"), "{printed}");
}

#[test]
fn junk_and_a_huge_line_get_a_message_and_play_goes_on() {
    let printed = play(&[b"\xff\x00\x1b[2J\n".as_slice(), &[b'x'; 1 << 20], b"\nhealth\n"].concat());
    assert!(printed.len() < 6000 && !printed.contains('\x1b') && printed.contains("500"));
    assert!(printed.rsplit("> health").next().unwrap().contains('3'));
}

#[test]
fn the_autosave_resumes_with_a_recap_and_a_damaged_one_is_left_untouched() {
    let folder = tempfile::tempdir().unwrap();
    recess(folder.path(), &NEW, b"take all\ntranscript\nquit\nyes\n");
    assert!(fs::read_to_string(folder.path().join("last-bell.txt")).unwrap().contains("take all"));
    let resumed = recess(folder.path(), &["adventure"], b"inventory\n").printed;
    assert!(resumed.to_lowercase().contains("resum") && !resumed.contains("empty"), "{resumed}");

    let save = folder.path().join("player-1-adventure.json");
    let damaged = fs::read_to_string(&save).unwrap().replace("\"health\":3", "\"health\":77");
    fs::write(&save, &damaged).unwrap();
    let outcome = recess(folder.path(), &NEW, b"look\n");
    assert!(outcome.succeeded && outcome.complained.contains("left untouched"), "{}", outcome.complained);
    assert_eq!(fs::read_to_string(&save).unwrap(), damaged);
}

#[test]
fn a_terminal_gets_wrapping_colour_completion_history_and_a_clean_ctrl_c() {
    for no_color in ["", "1"] {
        let folder = tempfile::tempdir().unwrap();
        // `script` gives the game a real terminal.
        let line = format!("stty cols 50 rows 200; exec {:?} adventure", program("recess").get_program());
        let mut command = Command::new("script");
        command
            .args(["--quiet", "--return", "--command", &line, "/dev/null"])
            .env("RECESS_DATA_DIR", folder.path())
            .env("TERM", "xterm")
            .env("NO_COLOR", no_color);
        let mut terminal = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut keys = terminal.stdin.take().unwrap();
        for typed in ["invento\t\r", "\x1b[A\r", "\x03"] {
            pause(900);
            keys.write_all(typed.as_bytes()).unwrap();
        }
        let output = terminal.wait_with_output().unwrap();
        let shown = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && shown.contains("\x1b[1m") == no_color.is_empty(), "{shown}");
        assert!(shown.lines().filter(|line| !line.contains('\x1b')).all(|line| line.chars().count() <= 50), "{shown}");
        assert_eq!(
            fs::read_to_string(folder.path().join("player-1-adventure.json"))
                .unwrap()
                .matches("\"command\":\"inventory\"")
                .count(),
            2
        );
    }
}
