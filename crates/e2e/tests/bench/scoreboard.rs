use std::{
    fs,
    io::{BufRead as _, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread,
};

use recess_rules::frog::{FrogPond, Hunter, Input};
use recess_sim::{Bot, Run, Secret, Seed, geometry::Compass, seconds};

use super::{compare, median_of, milliseconds, peers, report};
use crate::harness::{Database, Process, Server, bot_run, eventually, free_port, submission};

/// More than either server takes in the time allowed, so that no run is sent twice.
const RUNS: u64 = 45_000;
const SEND_EACH_LINE: &str = r#"
local requests, sent = {}, 0
function init(args) for body in io.lines(args[1]) do requests[#requests + 1] = wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body) end end
function request() sent = sent + 1; return requests[math.min(sent, #requests)] end"#;

/// Plays well for 57 seconds, and then swims at a wasp.
struct OneMinute(Hunter);

impl Bot<FrogPond> for OneMinute {
    fn input(&mut self, game: &FrogPond) -> Input {
        match game.wasps.first().filter(|_| game.now > seconds(57)) {
            Some(wasp) => Input { way: Compass::nearest(wasp.position - game.frog.position), tongue: false },
            None => self.0.input(game),
        }
    }
}

fn minute_runs(numbers: impl Iterator<Item = u64>) -> String {
    let runs = numbers.map(|number| {
        (number, Run::new(Secret::numbered(number), ()).play_out(&mut OneMinute(Hunter::skilled(Seed(number)))))
    });
    let whole = runs.filter(|(_, run)| run.ticks() > seconds(57)).take(RUNS as usize / 2);
    whole.map(|(number, run)| submission("Sam", &number.to_string(), run.replay().to_bytes()) + "\n").collect()
}

/// Requests a second.
fn load(address: &str, seconds: u32, bodies: Option<&Path>) -> f64 {
    let mut wrk = Command::new("wrk");
    wrk.args(["-t1", "-c64", &format!("-d{seconds}s"), address]);
    if let Some(bodies) = bodies {
        fs::write(bodies.with_extension("lua"), SEND_EACH_LINE).unwrap();
        wrk.arg("-s").arg(bodies.with_extension("lua")).arg("--").arg(bodies);
    }
    let said = String::from_utf8(wrk.output().unwrap().stdout).unwrap();
    assert!(!said.contains("Non-2xx"), "{said}");
    said.split("Requests/sec:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok()).unwrap()
}

/// Reads a second, writes a second, and resident megabytes.
fn express_and_mongo(folder: &Path) -> Option<[f64; 3]> {
    peers::with_node_modules()?;
    let scratch =
        peers::prepare("mongo", "micromamba create --yes --quiet --prefix ./mongo --channel conda-forge mongodb")?;
    let [port, mongo_port] = [free_port(), free_port()].map(|port| port.to_string());
    let mut mongo = Command::new(scratch.join("mongo/bin/mongod"));
    let mongo = Process(
        mongo
            .args(["--bind_ip", "127.0.0.1", "--nounixsocket", "--port", &mongo_port, "--dbpath"])
            .arg(folder)
            .stdout(Stdio::null())
            .spawn()
            .unwrap(),
    );
    let mut node = Command::new("node");
    let mut node = Process(
        node.args(["express-mongo.mjs", &port, &mongo_port])
            .env("NODE_ENV", "production")
            .current_dir(scratch)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    BufReader::new(node.0.stdout.take()?).lines().next()?.ok()?;
    let (address, bodies) = (format!("http://127.0.0.1:{port}/scores"), folder.join("claims"));
    fs::write(
        &bodies,
        (0..RUNS).map(|number| format!("{{\"name\":\"Sam\",\"score\":{number}}}\n")).collect::<String>(),
    )
    .unwrap();
    // The first load of each kind only warms the JIT.
    let [_, reads, _, writes] = [None, None, Some(&*bodies), Some(&*bodies)].map(|bodies| load(&address, 4, bodies));
    Some([reads, writes, node.resident_megabytes() + mongo.resident_megabytes()])
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_scoreboard() {
    let (folder, database) = (tempfile::tempdir().unwrap(), Database::sqlite());
    let bodies = folder.path().join("runs");
    let halves = thread::scope(|scope| {
        [0, 1].map(|half| scope.spawn(move || minute_runs((half..).step_by(2)))).map(|half| half.join().unwrap())
    });
    fs::write(&bodies, halves.concat()).unwrap();
    let mut server = Server::new(&database, &["--rate-limit", "off"]);
    server.kill();
    database.fill(100_000);
    server.start();
    let reads = load(&server.address("api/v1/boards/frog/scores"), 4, None);
    let writes = load(&server.address("api/v1/scores"), 4, Some(&bodies));
    assert!(
        !server.get("metrics").text().contains(r#"kind="submission",status="200""#),
        "some runs were sent twice: raise RUNS"
    );
    let memory = server.process.as_ref().unwrap().resident_megabytes();
    server.kill();
    let peer = express_and_mongo(folder.path()).unwrap_or([f64::NAN; 3]);
    compare("top-ten reads", reads, peer[0], "a second");
    compare("submissions", writes, peer[1], "a second");
    compare("resident memory", memory, peer[2], "MB");
}

/// Milliseconds for the top ten, a deep page and a rank.
fn look_ups(database: &Database, count: u32) -> [f64; 3] {
    let mut server = Server::new(database, &["--rate-limit", "off"]);
    server.kill();
    database.fill(count);
    report(&format!("{count} scores, start"), milliseconds(|| server.start()), "ms");
    report(&format!("{count} scores, resident"), server.process.as_ref().unwrap().resident_megabytes(), "MB");
    let deep = server.get("api/v1/boards/frog/scores?around=1").json();
    assert!(deep["total"] == count && deep["scores"][0]["rank"].as_u64() > Some(u64::from(count) * 9 / 10));
    let paths = [
        "boards/frog/scores".into(),
        format!("boards/frog/scores?after={}", deep["next"].as_str().unwrap()),
        "scores/1".into(),
    ];
    paths.map(|path| median_of(500, || milliseconds(|| assert_eq!(server.get(&format!("api/v1/{path}")).status, 200))))
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_a_million_scores() {
    for (name, database) in [("SQLite", Database::sqlite as fn() -> Database), ("PostgreSQL", Database::postgres)] {
        let [small, large] = [100_000, 1_000_000].map(|count| look_ups(&database(), count));
        for (index, what) in ["top ten", "deep page", "rank"].into_iter().enumerate() {
            println!("  {name}, {what}: {:.3} ms with 100,000 and {:.3} ms with a million", small[index], large[index]);
        }
    }
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_live_streams() {
    let database = Database::sqlite();
    let server = Server::new(&database, &["--rate-limit", "off"]);
    let open = |_| {
        BufReader::new(
            server.agent.get(server.address("api/v1/boards/frog/events")).call().unwrap().into_body().into_reader(),
        )
        .lines()
    };
    let (mut streams, run): (Vec<_>, _) = ((0..1000).map(open).collect(), bot_run("frog", 1));
    eventually("all are open", || server.get("metrics").text().contains("recess_streams 1000"));
    let took = milliseconds(|| {
        server.submit("Sam", "", &run);
        assert!(streams.iter_mut().all(|stream| stream.any(|line| line.unwrap().contains("Sam"))));
    });
    report("a score reaching all of 1,000 streams", took, "ms");
    report("resident with 1,000 streams", server.process.as_ref().unwrap().resident_megabytes(), "MB");
}
