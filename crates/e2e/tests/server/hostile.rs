use std::{
    io::{Read as _, Write as _},
    net::TcpStream,
    process::Command,
    time::{Duration, Instant},
};

use recess_rules::catalogue;
use recess_sim::{Replay, Rng, Seed};

use crate::harness::{Database, Server, bot_run, root};

fn mangle(rng: &mut Rng, bytes: &mut Vec<u8>) {
    for _ in 0..rng.int(1..5) {
        let place = rng.int(0..bytes.len() as u32 + 1) as usize;
        match rng.int(0..4) {
            0 => bytes.insert(place, *rng.pick(&[0, 1, 0x7f, 0x80, 0xff])),
            1 => bytes.truncate(place.max(bytes.len().saturating_sub(8))),
            _ => bytes.get_mut(place).into_iter().for_each(|byte| *byte = rng.bits() as u8),
        }
    }
}

/// Mangles settings and inputs behind a correct checksum, so that the rules themselves meet the damage.
fn fuzz_replays(rounds: u32) {
    let (mut rng, runs) = (
        Rng::new(Seed(1)),
        ["frog", "fishing-5", "fishing-20", "frog", "firewall-hard"].map(|board| bot_run(board, 1)),
    );
    for _ in 0..rounds {
        let original = rng.pick(&runs);
        let mut replay = original.clone();
        let part = rng.int(0..8);
        mangle(&mut rng, if part == 0 { &mut replay.settings } else { &mut replay.inputs });
        let mut file = replay.to_bytes();
        if part == 1 {
            mangle(&mut rng, &mut file);
        }
        if let Ok(verified) = Replay::from_bytes(&file).and_then(|replay| catalogue::verify(&replay)) {
            assert_eq!(verified.score, original.result.score, "a mangled run passed with another score");
        }
    }
}

#[test]
fn mangled_replays_never_panic_or_change_a_score() {
    fuzz_replays(400);
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_mangled_replays() {
    fuzz_replays(50_000);
}

#[test]
fn an_oversized_body_and_too_many_streams_are_refused() {
    let database = Database::sqlite();
    let server = Server::new(&database, &[]);
    let mut socket = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    write!(socket, "POST /api/v1/scores HTTP/1.1\r\nhost: test\r\ncontent-length: 900000000\r\n\r\n").unwrap();
    let mut reply = [0; 12];
    socket.read_exact(&mut reply).unwrap();
    assert_eq!(&reply, b"HTTP/1.1 413");

    let streams: Vec<_> =
        (0..201).map(|_| server.agent.get(server.address("api/v1/boards/frog/events")).call().unwrap()).collect();
    assert_eq!((streams[199].status().as_u16(), streams[200].status().as_u16()), (200, 429));
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_slow_clients_are_dropped() {
    let database = Database::sqlite();
    let server = Server::new(&database, &[]);
    for (start, expected) in [
        ("GET /healthz HTTP/1.1\r\nhost", ""),
        ("POST /api/v1/scores HTTP/1.1\r\nhost: test\r\ncontent-length: 9\r\n\r\n{", "HTTP/1.1 408"),
    ] {
        let (mut socket, began, mut reply) =
            (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), Instant::now(), String::new());
        socket.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        socket.write_all(start.as_bytes()).and_then(|()| socket.read_to_string(&mut reply)).unwrap();
        assert!(reply.starts_with(expected) && began.elapsed() > Duration::from_secs(10), "{reply}");
    }
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_schemathesis_finds_no_server_error() {
    let tools = root().join("target/schemathesis");
    if !tools.join("bin/schemathesis").exists() {
        assert!(Command::new("python3").args(["-m", "venv"]).arg(&tools).status().unwrap().success());
        assert!(
            Command::new(tools.join("bin/pip"))
                .args(["install", "--quiet", "schemathesis"])
                .status()
                .unwrap()
                .success()
        );
    }
    let (database, scratch) = (Database::sqlite(), tempfile::tempdir().unwrap());
    let server = Server::new(&database, &["--rate-limit", "off"]);
    server.submit("Sam", "", &bot_run("frog", 1));
    let before = server.process.as_ref().unwrap().resident_megabytes();
    let mut fuzzer = Command::new(tools.join("bin/schemathesis"));
    fuzzer.args(["run", &server.address("api/v1/openapi.json"), "--max-examples", "300", "--seed", "1"]);
    // A stream never ends, so the fuzzer would wait on it for ever. It shares its parameters with the page.
    fuzzer.args([
        "--exclude-path-regex",
        "events$",
        "--checks",
        "not_a_server_error,content_type_conformance,response_schema_conformance",
    ]);
    assert!(fuzzer.current_dir(&scratch).status().unwrap().success());
    let after = server.process.as_ref().unwrap().resident_megabytes();
    println!("resident: {before:.0} MB before, {after:.0} MB after");
    assert!(after < before + 30.0);
}
