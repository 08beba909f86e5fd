//! Starting, driving and stopping servers, browsers and windows. Everything listens on loopback only.

mod database;
mod server;
mod tab;
mod window;

use std::{
    env,
    net::TcpListener,
    path::{Path, PathBuf},
    process::{Child, Command},
    sync::LazyLock,
    thread::sleep,
    time::{Duration, Instant},
};

pub use database::Database;
use recess_rules::catalogue;
use recess_sim::{Replay, Secret};
pub use server::{Answer, Server, submission};
pub use tab::{Browser, Point, Tab};
use tokio::runtime::Runtime;
pub use window::Display;

const PATIENCE: Duration = Duration::from_secs(30);

pub static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap().into()
}

pub fn program(name: &str) -> Command {
    let folder = env::var_os("RECESS_PROGRAMS").map_or_else(|| root().join("target/debug"), PathBuf::from);
    let mut command = Command::new(folder.join(name));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("RUST_BACKTRACE", "0");
    command
}

/// Killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        assert!(Command::new("kill").args([&format!("-{name}"), &self.0.id().to_string()]).status().unwrap().success());
    }

    pub fn resident_megabytes(&self) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub fn pause(milliseconds: u64) {
    sleep(Duration::from_millis(milliseconds));
}

/// `None` if it never happens.
pub fn patiently<T>(mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match look() {
            None if Instant::now() < deadline => pause(40),
            found => return found,
        }
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    assert!(patiently(|| holds().then_some(())).is_some(), "gave up waiting until {what}");
}

pub fn bot_run(board: &str, number: u64) -> Replay {
    let (game, board) = catalogue::board(board).unwrap();
    // A secret counts once, whatever the board.
    game.bot_run(board, Secret::numbered(number.wrapping_add(recess_sim::seed::digest(board.name.as_bytes()))))
}

pub fn is_root() -> bool {
    Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n")
}

/// Serves a folder under `/club/arcade/`, as a host with no scoreboard would. Returns that address.
pub fn static_host(folder: &Path) -> String {
    let routes = axum::Router::new().nest_service("/club/arcade", tower_http::services::ServeDir::new(folder));
    let listener = RUNTIME.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let address = format!("http://{}/club/arcade/", listener.local_addr().unwrap());
    RUNTIME.spawn(async { axum::serve(listener, routes).await });
    address
}
