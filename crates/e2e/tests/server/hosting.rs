use std::{
    io::{Read as _, Write as _},
    net::TcpStream,
};

use crate::harness::{Answer, Database, Server, bot_run, eventually, program};

super::on_both_databases!(
    a_host_hides_restores_and_blocks,
    names_stay_text_in_exports_and_pages,
    a_backup_holds_everything
);

fn a_host_hides_restores_and_blocks(database: &Database) {
    let (server, mut runs) = (Server::new(database, &[]), [bot_run("frog", 1), bot_run("frog", 2)]);
    runs.sort_by_key(|run| run.result.score);
    runs.iter().for_each(|run| _ = server.submit("Sam", "", run));
    let listed_id = || server.get("api/v1/boards/frog/scores").json()["scores"][0]["id"].as_i64();
    for (command, listed) in [(["hide", "2"], Some(1)), (["restore", "2"], Some(2)), (["block", "sAM"], None)] {
        assert!(server.host(&command).status.success());
        eventually("the server has noticed", || listed_id() == listed);
    }
    server.submit("SAM", "", &bot_run("frog", 3)).is_problem(422, "name");
    server.get("api/v1/scores/2").is_problem(404, "no score");
    assert!(server.host(&["unblock", "Sam"]).status.success());
    eventually("the scores are back", || listed_id() == Some(2));
    assert!(String::from_utf8_lossy(&server.host(&["hide", "99"]).stderr).contains("no score 99"));
}

fn names_stay_text_in_exports_and_pages(database: &Database) {
    let server = Server::new(database, &[]);
    for (number, name) in (0..).zip(["=1+1", "007", "<b>Zoë</b>", "a,\"b\";=c", "'); DROP x; --"]) {
        assert_eq!(server.submit(name, "", &bot_run("frog", number)).status, 201, "{name}");
    }
    let csv = String::from_utf8(server.host(&["export"]).stdout).unwrap();
    assert!([",'=1+1,", ",'007,", r#","a,""b"";'=c","#].iter().all(|cell| csv.contains(cell)), "{csv}");
    let json: serde_json::Value = serde_json::from_slice(&server.host(&["export", "--format", "json"]).stdout).unwrap();
    assert_eq!(json[0]["name"], "=1+1");
    let page = server.get("scores").text();
    assert!(page.contains("&lt;b&gt;Zoë&lt;/b&gt;") && !page.contains("<b>"));
}

fn a_backup_holds_everything(database: &Database) {
    let (server, copy) = (Server::new(database, &[]), Database::sqlite());
    (0..3).for_each(|number| _ = server.submit(&format!("P{number}"), "", &bot_run("frog", number)));
    server.host(&["block", "P1"]);
    let challenges = server.get("api/v1/challenges").json();
    assert!(server.host(&["backup", &copy.location()]).status.success());
    assert!(!server.host(&["backup", &copy.location()]).status.success(), "a backup never replaces a file");
    let restored = Server::new(&copy, &[]);
    eventually("the block shows", || server.names("frog/scores").len() == 2);
    assert_eq!(
        (restored.names("frog/scores"), restored.get("api/v1/challenges").json()),
        (server.names("frog/scores"), challenges)
    );
    assert_eq!(restored.get("api/v1/scores/3/replay").bytes, server.get("api/v1/scores/3/replay").bytes);
}

#[test]
fn a_host_moves_from_sqlite_to_postgres() {
    let (old, new) = (Database::sqlite(), Database::postgres());
    let (server, run) = (Server::new(&old, &[]), bot_run("frog", 1));
    server.submit("Sam", "key", &run);
    assert!(server.host(&["copy-to", &new.location()]).status.success());
    assert!(String::from_utf8_lossy(&server.host(&["copy-to", &new.location()]).stderr).contains("already holds"));
    let moved = Server::new(&new, &[]);
    assert_eq!(
        (moved.submit("Sam", "key", &run).status, moved.submit("Jo", "", &bot_run("frog", 2)).status),
        (200, 201)
    );
}

#[test]
fn a_class_is_never_limited_but_a_flood_is_and_only_a_named_proxy_is_believed() {
    for (flags, is_believed) in [(&[][..], false), (&["--trusted-proxy", "127.0.0.1"], true)] {
        let database = Database::sqlite();
        let server = Server::new(&database, flags);
        let send = |from: &str| {
            Answer::of(server.agent.post(server.address("api/v1/scores")).header("x-forwarded-for", from).send("{}"))
        };
        assert!((0..40 * 10).all(|_| send("forged, 192.0.2.1").status == 422));
        let limited = (0..2000).map(|_| send("192.0.2.1")).find(|answer| answer.status != 422).unwrap();
        limited.is_problem(429, "too many");
        assert_eq!(limited.header("retry-after"), "1");
        assert_eq!((0..100).all(|_| send("192.0.2.2").status == 422), is_believed);
        assert_eq!(server.get("api/v1/boards/frog/scores").status, 200, "reads have a limit of their own");
    }
}

#[test]
fn assets_are_compressed_cached_and_guarded() {
    let database = Database::sqlite();
    let server = Server::new(&database, &["--allow-origin", "https://club.example/"]);
    let page = server.get("");
    assert!(
        page.header("content-security-policy").starts_with("default-src 'none'")
            && page.header("cache-control") == "no-cache"
    );
    let module = page.text().split('"').find(|part| part.ends_with(".wasm")).unwrap().to_owned();
    let ask = |header, value: &str| Answer::of(server.agent.head(server.address(&module)).header(header, value).call());
    let packed = ask("accept-encoding", "gzip");
    assert_eq!(
        (packed.header("content-type"), packed.header("cache-control")),
        ("application/wasm", "public, max-age=31536000, immutable")
    );
    let plain = ask("accept-encoding", "identity");
    assert_ne!(packed.header("etag"), plain.header("etag"));
    assert_eq!(ask("origin", "https://club.example").header("access-control-allow-origin"), "https://club.example");
    assert_eq!(ask("origin", "https://other.example").header("access-control-allow-origin"), "");
    assert!(server.get("metrics").text().contains(r#"recess_requests_total{kind="read",status="200"}"#));
    assert!(server.get("api/v1/openapi.json").json()["paths"]["/api/v1/scores"]["post"].is_object());
    server.get("../Cargo.toml").is_problem(404, "nothing");
}

#[test]
fn stopping_finishes_the_request_in_hand() {
    let database = Database::sqlite();
    let mut server = Server::new(&database, &[]);
    let _stream = server.agent.get(server.address("api/v1/boards/frog/events")).call().unwrap();
    let body = crate::harness::submission("Sam", "", bot_run("frog", 1).to_bytes());
    let mut socket = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    write!(socket, "POST /api/v1/scores HTTP/1.1\r\nhost: test\r\ncontent-length: {}\r\n\r\n", body.len()).unwrap();
    crate::harness::pause(300);
    let mut process = server.process.take().unwrap();
    process.signal("TERM");
    crate::harness::pause(300);
    let mut reply = String::new();
    socket.write_all(body.as_bytes()).and_then(|()| socket.read_to_string(&mut reply)).unwrap();
    assert!(reply.starts_with("HTTP/1.1 201") && process.0.wait().unwrap().success(), "{reply}");
}

#[test]
fn a_busy_port_or_a_bad_database_is_named() {
    let database = Database::sqlite();
    let server = Server::new(&database, &[]);
    let fails_with = |listen: &str, database: &str, cause: &str| {
        let output =
            program("recess-server").env("RECESS_LISTEN", listen).env("RECESS_DATABASE", database).output().unwrap();
        let said = String::from_utf8_lossy_owned(output.stderr);
        assert!(!output.status.success() && said.contains(cause) && !said.contains("hunter2"), "{said}");
    };
    fails_with(&format!("127.0.0.1:{}", server.port), &database.location(), "cannot listen");
    let note = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&note, "This is a shopping list, and it is not a database of any kind at all.").unwrap();
    fails_with("127.0.0.1:0", note.path().to_str().unwrap(), "not a database");
    fails_with(
        "127.0.0.1:0",
        &format!("postgres://me:hunter2@127.0.0.1:{}/none", crate::harness::free_port()),
        "PostgreSQL",
    );
}
