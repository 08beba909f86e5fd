use std::fs;

use serde_json::{Value, json};

use super::recess;
use crate::harness::root;

#[test]
fn with_no_display_it_names_what_works() {
    let outcome = recess(tempfile::tempdir().unwrap().path(), &[], b"");
    assert!(
        !outcome.succeeded
            && outcome.complained.contains("no display")
            && outcome.complained.contains("recess adventure")
    );
}

/// These fail when a change to the rules alters a recorded run: raise that game's rules version, and record anew.
#[test]
fn recorded_runs_still_verify_and_a_cut_one_fails_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    for game in recess_rules::catalogue::GAMES {
        let fixture = |board: &recess_sim::Board| {
            (board.name, root().join(format!("fixtures/{}-{}.replay", board.name, game.season)))
        };
        let (board, file) =
            (game.boards)().iter().map(fixture).find(|(_, file)| file.exists()).expect("a recorded run");
        let (bytes, outcome) =
            (fs::read(&file).unwrap(), recess(folder.path(), &["replay", "verify", file.to_str().unwrap()], b""));
        let recorded = recess_sim::Replay::from_bytes(&bytes).unwrap().result;
        assert_eq!(
            serde_json::from_str::<Value>(&outcome.printed).ok(),
            Some(json!({ "board": board, "score": recorded.score, "ticks": recorded.ticks })),
            "{}",
            outcome.complained
        );
        fs::write(folder.path().join("cut"), &bytes[..bytes.len() / 2]).unwrap();
        let outcome = recess(folder.path(), &["replay", "verify", "cut"], b"");
        assert!(!outcome.succeeded && outcome.complained.contains("truncated"));
    }
}

#[test]
fn a_trace_prints_samples_or_the_place_of_the_fault() {
    let folder = tempfile::tempdir().unwrap();
    let trace = |source: &str| {
        fs::write(folder.path().join("p.xml"), source).unwrap();
        recess(
            folder.path(),
            &"pattern trace p.xml --ticks 20 --rank 0.5 --rand 0.25 --every 10".split(' ').collect::<Vec<_>>(),
            b"",
        )
    };
    let shot =
        r#"<bulletml><action label="top"><fire><speed>$rank*2+$rand*4</speed><bullet/></fire></action></bulletml>"#;
    let last: Value = serde_json::from_str(trace(shot).printed.lines().nth(1).unwrap()).unwrap();
    assert_eq!(last, json!({ "tick": 20, "fired": 1, "live": 1, "cx": 0.0, "cy": 40.0, "mean_dist": 40.0 }));
    let outcome = trace("<bulletml>\n  <laser/></bulletml>");
    assert!(
        !outcome.succeeded && outcome.complained.contains("line 2, column 3") && outcome.complained.contains("laser"),
        "{}",
        outcome.complained
    );
}

/// The fixture holds a record of every kind, in format 1.
#[test]
fn an_export_from_format_1_imports_whole_however_it_was_re_saved() {
    let original: Value = serde_json::from_slice(&fs::read(root().join("fixtures/progress-1.json")).unwrap()).unwrap();
    let edited = format!("\u{feff}{original:#}").replace('\n', "\r\n");
    for bytes in [
        original.to_string().into(),
        edited.clone().into(),
        edited.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>(),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in"), bytes).unwrap();
        assert_eq!(recess(folder.path(), &["import", "in"], b"y\n").printed.matches("Adds ").count(), 9);
        assert!(recess(folder.path(), &["export", "out"], b"").succeeded);
        let again: Value = serde_json::from_slice(&fs::read(folder.path().join("out")).unwrap()).unwrap();
        for (key, record) in original["records"].as_object().unwrap() {
            assert_eq!(again["records"][key]["data"], record["data"], "{key}");
        }
    }
}

#[test]
fn a_damaged_foreign_or_newer_export_changes_nothing() {
    let good = fs::read_to_string(root().join("fixtures/progress-1.json")).unwrap();
    let cases = [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replace("\"money\":", "\"money\":-"), "Fish Tank cannot be read"),
        (r#"{"name": "something else"}"#.into(), "not a Recess progress file"),
        (good.replace("\"recess_export\":1", "\"recess_export\":2"), "newer release"),
        (good.replace("\"format\":1", "\"format\":2"), "newer release"),
    ];
    for (text, cause) in cases {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in"), text).unwrap();
        let outcome = recess(folder.path(), &["import", "--yes", "in"], b"");
        assert!(!outcome.succeeded && outcome.complained.contains(cause), "{}", outcome.complained);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
