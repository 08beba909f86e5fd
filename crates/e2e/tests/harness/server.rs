//! A running `recess-server`.

use std::{
    io::{BufRead as _, BufReader},
    process::{Output, Stdio},
};

use recess_api::ReplayFile;
use recess_sim::Replay;
use serde_json::{Value, json};
use ureq::{
    Agent,
    http::{HeaderMap, Response},
};

use super::{Database, Process, free_port, program};

pub struct Server {
    pub process: Option<Process>,
    pub port: u16,
    pub agent: Agent,
    location: String,
    flags: Vec<String>,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    /// A failed connection has status 0.
    pub fn of(response: Result<Response<ureq::Body>, ureq::Error>) -> Self {
        let Ok((head, mut body)) = response.map(Response::into_parts) else {
            return Self { status: 0, headers: HeaderMap::new(), bytes: Vec::new() };
        };
        body.read_to_vec().map_or_else(
            |error| Self::of(Err(error)),
            |bytes| Self { status: head.status.as_u16(), headers: head.headers, bytes },
        )
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }

    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes)
            .unwrap_or_else(|_| panic!("status {}, and not JSON: {}", self.status, self.text()))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub fn is_problem(&self, status: u16, cause: &str) {
        assert_eq!((self.status, self.header("content-type")), (status, "application/problem+json"), "{}", self.text());
        assert!(self.json()["detail"].as_str().unwrap().contains(cause), "{}", self.text());
    }
}

pub fn submission(name: &str, player: &str, file: Vec<u8>) -> String {
    json!({ "name": name, "player": player, "replay": ReplayFile(file) }).to_string()
}

impl Server {
    pub fn new(database: &Database, flags: &[&str]) -> Self {
        let agent = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_idle_connections_per_host(32)
            .build()
            .into();
        let flags = flags.iter().map(|&flag| flag.into()).collect();
        let mut server = Self { process: None, port: free_port(), agent, location: database.location(), flags };
        server.start();
        server
    }

    /// On the same port as before.
    pub fn start(&mut self) {
        let mut command = program("recess-server");
        command.args([
            "--listen",
            &format!("127.0.0.1:{}", self.port),
            "--database",
            &self.location,
            "--log-level",
            "error",
        ]);
        let mut child = command.args(&self.flags).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let greeting = BufReader::new(child.stdout.take().unwrap()).lines().next();
        self.process = Some(Process(child));
        assert!(greeting.is_some(), "the server did not start");
    }

    /// With SIGKILL.
    pub fn kill(&mut self) {
        self.process = None;
    }

    pub fn address(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/{path}", self.port)
    }

    pub fn get(&self, path: &str) -> Answer {
        Answer::of(self.agent.get(self.address(path)).call())
    }

    pub fn post(&self, body: &str) -> Answer {
        Answer::of(self.agent.post(self.address("api/v1/scores")).content_type("application/json").send(body))
    }

    pub fn submit(&self, name: &str, player: &str, replay: &Replay) -> Answer {
        self.post(&submission(name, player, replay.to_bytes()))
    }

    /// The names on a page of a board, such as `frog/scores?period=day`.
    pub fn names(&self, page: &str) -> Vec<String> {
        let page = self.get(&format!("api/v1/boards/{page}")).json();
        page["scores"].as_array().unwrap().iter().map(|entry| entry["name"].as_str().unwrap().into()).collect()
    }

    /// Runs one of the host's commands on this server's database.
    pub fn host(&self, arguments: &[&str]) -> Output {
        program("recess-server").args(arguments).args(["--database", &self.location]).output().unwrap()
    }
}
