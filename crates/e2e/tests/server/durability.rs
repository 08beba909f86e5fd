use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering},
    },
    thread,
};

use recess_rules::{catalogue, fishing::BOARDS};
use recess_sim::Secret;

use crate::harness::{Answer, Database, Server, bot_run, eventually, pause, root, submission};

super::on_both_databases!(every_acknowledged_score_survives_being_killed);

const MOST_RUNS: u64 = 200_000;

/// Submits from four threads while `disturb` runs. Returns each acknowledged id with its name, and every status seen.
fn under_load(server: &mut Server, disturb: impl FnOnce(&mut Server)) -> (Vec<(i64, String)>, Vec<u16>) {
    let (agent, address) = (server.agent.clone(), server.address("api/v1/scores"));
    let (stop, next, results) = (AtomicBool::new(false), AtomicU64::new(0), Mutex::new((Vec::new(), Vec::new())));
    let write = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < MOST_RUNS && !stop.load(Ordering::Relaxed)) {
            let (name, run) = (
                format!("P{number}"),
                catalogue::game("fishing").unwrap().bot_run(&BOARDS[0], Secret::numbered(number)),
            );
            let answer = Answer::of(agent.post(&address).send(submission(&name, "", run.to_bytes())));
            let (acknowledged, statuses) = &mut *results.lock().unwrap();
            statuses.push(answer.status);
            if answer.status == 201 {
                acknowledged.push((answer.json()["id"].as_i64().unwrap(), name))
            } else {
                pause(5)
            }
        }
    };
    thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(write));
        disturb(server);
        stop.store(true, Ordering::Relaxed);
    });
    results.into_inner().unwrap()
}

fn assert_all_present(server: &Server, acknowledged: &[(i64, String)]) {
    assert!(acknowledged.len() > 10, "only {} runs got through", acknowledged.len());
    for (id, name) in acknowledged {
        assert_eq!(&server.get(&format!("api/v1/scores/{id}")).json()["name"], name);
        assert_eq!(server.get(&format!("api/v1/scores/{id}/replay")).status, 200);
    }
    println!("{} acknowledged scores, all present", acknowledged.len());
}

fn kill_repeatedly(database: &Database, kills: u64) {
    let mut server = Server::new(database, &["--rate-limit", "off", "--name-filter", "off"]);
    let (acknowledged, _) = under_load(&mut server, |server| {
        for kill in 0..kills {
            pause(200 + kill * 37 % 200);
            server.kill();
            server.start();
        }
    });
    assert_all_present(&server, &acknowledged);
}

fn every_acknowledged_score_survives_being_killed(database: &Database) {
    kill_repeatedly(database, 3);
}

#[test]
#[ignore = "run by cargo xtask soak"]
fn soak_twenty_kills_lose_nothing() {
    [Database::sqlite(), Database::postgres()].iter().for_each(|database| kill_repeatedly(database, 20));
}

#[test]
fn the_server_outlives_a_crash_of_postgres() {
    let database = Database::postgres();
    let Database::Postgres(postgres) = &database else { unreachable!() };
    let mut server = Server::new(&database, &["--rate-limit", "off", "--name-filter", "off"]);
    let (acknowledged, statuses) = under_load(&mut server, |server| {
        pause(500);
        postgres.stop();
        let refusal = server.get("api/v1/boards/frog/scores");
        assert_eq!((refusal.status, refusal.header("retry-after")), (503, "2"));
        postgres.start();
        eventually("the server has recovered", || server.get("healthz").status == 200);
        pause(1500);
    });
    assert!(
        statuses.contains(&503)
            && statuses.iter().all(|status| [201, 503].contains(status))
            && statuses.last() == Some(&201),
        "{statuses:?}"
    );
    assert_all_present(&server, &acknowledged);
}

#[test]
fn two_servers_share_one_board_and_store_a_run_once() {
    let database = Database::postgres();
    let servers = [Server::new(&database, &[]), Server::new(&database, &[])];
    for number in 0..10 {
        let (name, run) = (format!("P{number}"), bot_run("fishing-5", number));
        let mut statuses = thread::scope(|scope| {
            servers
                .each_ref()
                .map(|server| scope.spawn(|| server.submit(&name, "", &run).status))
                .map(|sent| sent.join().unwrap())
        });
        statuses.sort();
        assert_eq!(statuses, [200, 201]);
    }
    servers[0].submit("Sam", "", &bot_run("frog", 1));
    assert_eq!(
        (servers[1].names("frog/scores"), servers[1].names("fishing-5/scores?limit=100").len()),
        (vec!["Sam".into()], 10)
    );
    assert_eq!(servers[0].get("api/v1/challenges").json(), servers[1].get("api/v1/challenges").json());
}

#[test]
fn a_database_from_schema_1_opens_whole() {
    let database = Database::sqlite();
    std::fs::copy(root().join("fixtures/scores-1.sqlite"), database.location()).unwrap();
    let server = Server::new(&database, &[]);
    assert_eq!(server.names("frog/scores?season=1"), ["Sam"]);
    assert!(recess_sim::Replay::from_bytes(&server.get("api/v1/scores/1/replay").bytes).is_ok());
}
