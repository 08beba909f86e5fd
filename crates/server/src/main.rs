//! The Recess scoreboard: one binary that serves the arcade and replays every run before it believes it.

mod boards;
mod calendar;
mod host;
mod http;
mod judge;
mod ladder;
mod names;
mod options;
mod problem;
mod recorder;
mod standings;
mod store;

use std::{io::IsTerminal as _, process::ExitCode};

use clap::Parser as _;
use options::Options;

#[tokio::main]
async fn main() -> ExitCode {
    let options = Options::parse();
    let logs =
        tracing_subscriber::fmt().with_writer(std::io::stderr).with_max_level(options.log_level).with_target(false);
    if std::io::stderr().is_terminal() {
        logs.init()
    } else {
        logs.json().flatten_event(true).init()
    }
    let outcome = match &options.command {
        Some(command) => host::run(command, &options.database).await,
        None => http::serve(options).await,
    };
    outcome.map_or_else(
        |error| {
            eprintln!("recess-server: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
