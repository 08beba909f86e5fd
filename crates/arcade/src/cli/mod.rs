//! The command line.

mod adventure;
mod pattern;
mod progress;
mod window;

use std::{
    fs::File,
    io::Read as _,
    path::{Path, PathBuf},
};

use anyhow::{Context as _, Result};
use clap::{Parser, Subcommand, builder::PossibleValuesParser};
use recess_engine::storage::{Backend, Saves, data_folder};
use recess_rules::catalogue;
use recess_sim::{Replay, Seed, replay::MAX_REPLAY_BYTES};

/// Games for a short break, in one arcade. With no command, opens the arcade in a window.
#[derive(Parser)]
#[command(
    version,
    after_help = "Saves are kept in your user data folder, or in the folder that RECESS_DATA_DIR names."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Opens one game in a window
    Play {
        #[arg(value_parser = PossibleValuesParser::new(recess_arcade::game_names()))]
        game: String,
        /// A replay or pattern file to open in it
        file: Option<PathBuf>,
    },
    /// Plays Last Bell, the text adventure, in this terminal. With piped input, prints each command before its reply
    Adventure {
        /// Begin again in place of resuming. Named saves and the endings found are kept
        #[arg(long)]
        new: bool,
        /// Makes a new game the same every time
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Works with replay files
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Works with BulletML pattern files
    #[command(subcommand)]
    Pattern(PatternCommand),
    /// Writes every player's progress to a new file
    Export { file: PathBuf },
    /// Reads progress from an export file, after showing what it will replace
    Import {
        file: PathBuf,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

#[derive(Subcommand)]
enum ReplayCommand {
    /// Plays a replay again and prints its board, score and ticks as JSON, or fails with the reason
    Verify { file: PathBuf },
}

#[derive(Subcommand)]
enum PatternCommand {
    /// Runs a pattern with no window, and prints a line of JSON about its bullets every few ticks
    Trace(pattern::Trace),
}

pub fn run() -> Result<()> {
    match Arguments::parse().command {
        None => window::open("", None),
        Some(Command::Play { game, file }) => window::open(&game, file),
        Some(Command::Replay(ReplayCommand::Verify { file })) => {
            verify(&file).with_context(|| file.display().to_string())
        }
        Some(Command::Adventure { new, seed }) => adventure::run(new, seed.map(Seed)),
        Some(Command::Pattern(PatternCommand::Trace(trace))) => trace.run(),
        Some(Command::Export { file }) => progress::export(&file),
        Some(Command::Import { file, yes }) => progress::import(&file, yes),
    }
}

fn open_saves() -> Saves {
    Saves::new(Backend::open(data_folder(), || {}))
}

fn confirm(question: &str) -> Result<bool> {
    eprint!("{question} [y/N] ");
    Ok(std::io::stdin().lines().next().transpose()?.is_some_and(|answer| answer.trim().to_lowercase().starts_with('y')))
}

/// One byte more than `limit` at most: enough for the reader to refuse a huge file without loading it.
fn read_up_to(file: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(file)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn verify(file: &Path) -> Result<()> {
    let verified = catalogue::verify(&Replay::from_bytes(&read_up_to(file, MAX_REPLAY_BYTES)?)?)?;
    println!(
        "{}",
        serde_json::json!({ "board": verified.board.map(|board| board.name), "score": verified.score, "ticks": verified.ticks })
    );
    Ok(())
}
