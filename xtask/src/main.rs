//! Every developer command. Each gets what it is missing, and says what it is doing.

mod bots;
mod checks;
mod dist;
mod licences;
mod packages;
mod play;
mod shell;
mod site;
mod wasm_toolchain;

use std::{path::PathBuf, process::ExitCode};

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Builds and serves the arcade and its scoreboard, and opens a browser
    Play,
    /// Checks format and lints, and runs every test, browser tests included
    Test {
        /// Skip format and lints, and run only tests whose names hold this
        filter: Option<String>,
    },
    /// Runs the full-size checks, which take a long time
    Soak {
        /// Run only those whose names hold this
        filter: Option<String>,
    },
    /// Times Recess beside its peers
    Bench {
        /// Run only the benchmarks whose names hold this
        filter: Option<String>,
    },
    /// Builds both programs, the static site and an archive in target/dist
    Dist,
    /// Builds only the web pages, in target/site
    Site,
    /// Writes finished bot runs with fresh seeds, as *.replay
    Runs {
        board: String,
        #[arg(long)]
        count: u32,
        #[arg(long)]
        out: PathBuf,
    },
    /// Prints the bots' figures as JSON, and fails when one is out of range
    Balance { game: String },
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Play => play::run(),
        Task::Test { filter } => checks::test(filter.as_deref()),
        Task::Soak { filter } => checks::full_size("soak_", filter.as_deref()),
        Task::Bench { filter } => checks::full_size("bench_", filter.as_deref()),
        Task::Dist => dist::run(),
        Task::Site => site::build(site::Grade::Quick),
        Task::Runs { board, count, out } => bots::write_runs(&board, count, &out),
        Task::Balance { game } => bots::balance(&game),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
