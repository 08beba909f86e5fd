use std::io::{BufRead as _, BufReader};

use jiff::{Timestamp, ToSpan as _, tz::TimeZone};
use recess_rules::{
    catalogue,
    fishing::{Fishing, Settings},
    frog::FrogPond,
};
use recess_sim::{Ranking, Replay, Run, Secret, Seed};
use serde_json::json;

use crate::harness::{Database, Server, bot_run, eventually, submission};

super::on_both_databases!(
    a_run_is_replayed_ranked_and_served_back,
    a_board_lists_each_players_best,
    a_run_belongs_to_whoever_played_it,
    a_bad_replay_is_refused_with_its_cause,
    periods_seasons_pages_and_neighbours,
    a_daily_challenge_has_its_own_board_and_closes,
    a_live_stream_follows_the_board,
);

/// Best first.
fn frog_runs(count: u64) -> Vec<Replay> {
    let mut runs: Vec<Replay> = (0..count).map(|number| bot_run("frog", number)).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.result.score));
    runs
}

fn a_run_is_replayed_ranked_and_served_back(database: &Database) {
    let server = Server::new(database, &[]);
    for (_, board) in catalogue::boards() {
        let run = bot_run(board.name, 1);
        let answer = server.submit("Sam", "key", &run);
        let id = answer.json()["id"].clone();
        assert_eq!(
            (answer.status, answer.json()),
            (201, json!({ "id": id, "board": board.name, "score": run.result.score, "rank": 1 }))
        );
        assert_eq!(server.get(&format!("api/v1/scores/{id}")).json()["name"], "Sam");
        assert_eq!(server.get(&format!("api/v1/scores/{id}/replay")).bytes, run.without_secret().to_bytes());
        assert_eq!(server.names(&format!("{}/scores?limit=&period=&season=&after=", board.name)), ["Sam"]);
    }
    server.get("api/v1/scores/999").is_problem(404, "no score");
    server.get("api/v1/boards/chess/scores").is_problem(404, "no board");
    server.get("api/v1/boards/frog/scores?limit=0").is_problem(400, "limit");
}

fn a_board_lists_each_players_best(database: &Database) {
    let (server, runs) = (Server::new(database, &[]), frog_runs(4));
    let ranks = [("Sam", "one", 2), ("Sam", "two", 1), ("Sam", "one", 0), ("Sam", "one", 3)]
        .map(|(name, key, run)| server.submit(name, key, &runs[run]).json()["rank"].clone());
    assert_eq!(ranks, [1, 1, 1, 3].map(|rank| json!(rank)));
    let page = server.get("api/v1/boards/frog/scores");
    assert_eq!((&page.json()["total"], &page.json()["scores"][1]["score"]), (&json!(2), &json!(runs[1].result.score)));
    assert!(!page.text().contains("one"), "a player's key is never shown");

    // Times run the other way.
    let mut times = [bot_run("fishing-5", 1), bot_run("fishing-5", 2)];
    times.sort_by_key(|run| run.result.score);
    server.submit("Slow", "", &times[1]);
    server.submit("Quick", "", &times[0]);
    assert_eq!(server.names("fishing-5/scores"), ["Quick", "Slow"]);
}

fn a_run_belongs_to_whoever_played_it(database: &Database) {
    let (server, run) = (Server::new(database, &[]), bot_run("frog", 1));
    let shared = run.clone().without_secret();
    server.submit("Thief", "x", &shared).is_problem(422, "secret");
    let first = server.submit("Sam", "key", &run);
    let repeat = server.submit("Sam", "key", &run);
    assert_eq!((first.status, repeat.status, first.json()), (201, 200, repeat.json()));

    let other_inputs =
        Run::<FrogPond>::on_seed(run.seed, ()).play_out(&mut recess_rules::frog::Hunter::novice(Seed(9))).replay();
    let with_secret = Replay { secret: run.secret, ..other_inputs.clone() };
    for (name, copy) in [("Thief", &run), ("Thief", &shared), ("Thief", &other_inputs), ("Sam", &with_secret)] {
        server.submit(name, "key", copy).is_problem(409, "claimed");
    }
    assert_eq!(server.names("frog/scores"), ["Sam"]);
}

fn a_bad_replay_is_refused_with_its_cause(database: &Database) {
    let (server, run) = (Server::new(database, &[]), bot_run("frog", 1));
    let file = run.to_bytes();
    let edited = |edit: fn(&mut Replay)| {
        let mut copy = run.clone();
        edit(&mut copy);
        copy.to_bytes()
    };
    let mut lost = Run::<Fishing>::new(Secret::numbered(5), Settings::timed(5));
    (0..4000).for_each(|_| lost.tick(Default::default(), &mut Vec::new()));
    let cases = [
        (edited(|run| run.result.score = Some(999_999)), 422, "altered"),
        (edited(|run| *run.inputs.last_mut().unwrap() = 77), 422, "altered"),
        (edited(|run| run.inputs = vec![1, 0xff, 0xff, 0xff, 0x7f, 0, 0]), 422, "over-long"),
        (edited(|run| run.ranking = Ranking::Unranked), 422, "unranked"),
        (edited(|run| run.rules_version += 1), 422, "rules version"),
        (edited(|run| run.inputs = vec![0; 530_000]), 413, "oversized"),
        (file[..file.len() - 5].to_vec(), 422, "truncated"),
        (Run::<FrogPond>::new(Secret::numbered(2), ()).replay().to_bytes(), 422, "unfinished"),
        (lost.replay().to_bytes(), 422, "lost"),
        (b"hello".to_vec(), 422, "not a Recess replay"),
    ];
    for (bytes, status, cause) in cases {
        server.post(&submission("Sam", "", bytes)).is_problem(status, cause);
    }
    for (name, cause) in [
        ("", "at least one"),
        ("seventeen letters", "at most 16"),
        ("a\u{202e}b", "direction"),
        ("a\u{200b}", "invisible"),
        ("shithead", "name"),
    ] {
        server.submit(name, "", &run).is_problem(422, cause);
    }
    server.post("{").is_problem(400, "not JSON");
    assert_eq!(server.post(&format!("\u{feff}{}\r\n", submission(" Sam ", "", file))).status, 201);
    assert_eq!(server.names("frog/scores"), ["Sam"]);
}

fn periods_seasons_pages_and_neighbours(database: &Database) {
    let server = Server::new(database, &["--time-zone", "UTC"]);
    for (index, run) in frog_runs(7).iter().enumerate() {
        server.submit(&format!("P{}", index + 1), "", run);
    }
    database.execute("UPDATE scores SET at = at - 8 * 86400 WHERE id = 1; UPDATE scores SET season = 0 WHERE id = 7; UPDATE ledger SET generation = generation + 1");
    eventually("the server has read the scores again", || server.names("frog/scores?period=week&limit=1") == ["P2"]);
    assert_eq!(server.names("frog/scores?period=day&limit=2"), ["P2", "P3"]);
    assert_eq!(server.names("frog/scores?season=0"), ["P7"]);
    assert_eq!(server.names("frog/scores?around=4&limit=3"), ["P3", "P4", "P5"]);

    let first = server.get("api/v1/boards/frog/scores?limit=4").json();
    let rest =
        server.get(&format!("api/v1/boards/frog/scores?limit=4&after={}", first["next"].as_str().unwrap())).json();
    assert_eq!(
        [&rest["total"], &rest["scores"][0]["rank"], &rest["scores"][0]["name"], &rest["next"]],
        [&json!(6), &json!(5), &json!("P5"), &json!(null)]
    );
}

fn a_daily_challenge_has_its_own_board_and_closes(database: &Database) {
    let server = Server::new(database, &["--time-zone", "UTC", "--grace-minutes", "1440"]);
    let (frog, today) = (catalogue::game("frog").unwrap(), TimeZone::UTC.to_datetime(Timestamp::now()).date());
    let challenges: Vec<recess_api::Challenge> =
        serde_json::from_value(server.get("api/v1/challenges").json()).unwrap();
    assert_eq!(
        challenges.iter().map(|challenge| challenge.game.as_str()).collect::<Vec<_>>(),
        catalogue::GAMES.iter().map(|game| game.name).collect::<Vec<_>>()
    );
    assert_eq!(server.get("api/v1/challenges").json()[0]["seed"], challenges[0].seed);

    let run = frog.daily_bot_run(challenges[0].seed().unwrap());
    let receipt = server.submit("Sam", "", &run).json();
    assert_eq!(receipt["board"], format!("daily-frog-{today}"));
    server.submit("Thief", "", &run).is_problem(409, "claimed");
    server.get(&format!("api/v1/scores/{}/replay", receipt["id"])).is_problem(403, "private");
    assert_eq!(
        (server.names(&format!("daily-frog-{today}/scores")), server.names("frog/scores")),
        (vec!["Sam".into()], vec![])
    );
    let easier = Run::<Fishing>::on_seed(challenges[1].seed().unwrap(), Settings::timed(5))
        .play_out(&mut recess_rules::fishing::Angler::human(Seed(1)));
    server.submit("Sam", "", &easier.replay()).is_problem(422, "fishing-10");

    let (yesterday, earlier) = (today - 1.day(), today - 2.days());
    database.execute(&format!("INSERT INTO challenges VALUES ('frog', '{yesterday}', 1), ('frog', '{earlier}', 2)"));
    assert_eq!(
        server.submit("Late", "", &frog.daily_bot_run(Seed(1))).json()["board"],
        format!("daily-frog-{yesterday}")
    );
    server.submit("Too late", "", &frog.daily_bot_run(Seed(2))).is_problem(422, "closed");
    database.execute(&format!("UPDATE scores SET board = 'daily-frog-{earlier}' WHERE id = 1"));
    assert_eq!(server.get("api/v1/scores/1/replay").status, 200);
}

fn a_live_stream_follows_the_board(database: &Database) {
    let server = Server::new(database, &[]);
    let stream =
        server.agent.get(server.address("api/v1/boards/frog/events")).call().unwrap().into_body().into_reader();
    let mut pages = BufReader::new(stream).lines().map(Result::unwrap).filter(|line| line.starts_with("data:"));
    assert!(pages.next().unwrap().contains(r#""total":0"#));
    server.submit("Sam", "", &bot_run("frog", 1));
    assert!(pages.next().unwrap().contains("Sam"));
}
