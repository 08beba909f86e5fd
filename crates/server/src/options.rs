//! The command line.

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
};

use axum::http::HeaderValue;
use clap::{Parser, Subcommand, ValueEnum};
use jiff::tz::TimeZone;
use recess_api::{Name, ScoreId};

/// Serves the Recess arcade and its scoreboard, replaying every run before it lists it.
#[derive(Parser)]
#[command(version)]
pub struct Options {
    /// Where to listen. Use 0.0.0.0:7322 to let other computers in
    #[arg(long, env = "RECESS_LISTEN", default_value = "127.0.0.1:7322", value_name = "ADDR")]
    pub listen: SocketAddr,

    /// An SQLite file, or a postgres:// address
    #[arg(long, env = "RECESS_DATABASE", hide_env_values = true, default_value_t = default_database(), global = true)]
    pub database: String,

    /// Whether to limit how fast one address may ask
    #[arg(long, env = "RECESS_RATE_LIMIT", default_value = "on")]
    pub rate_limit: Switch,

    /// Whether to refuse offensive names
    #[arg(long, env = "RECESS_NAME_FILTER", default_value = "on")]
    pub name_filter: Switch,

    /// Where days and weeks begin, such as Europe/Oslo [default: this computer's]
    #[arg(long, env = "RECESS_TIME_ZONE", value_parser = TimeZone::get, value_name = "ZONE")]
    pub time_zone: Option<TimeZone>,

    /// How long after midnight a day's challenge still takes runs
    #[arg(long, env = "RECESS_GRACE_MINUTES", default_value_t = 120, value_name = "MINUTES")]
    pub grace_minutes: u16,

    /// A proxy whose X-Forwarded-For header is believed
    #[arg(long, env = "RECESS_TRUSTED_PROXY", value_delimiter = ',', value_name = "IP")]
    pub trusted_proxy: Vec<IpAddr>,

    /// An origin, such as https://games.example.org, whose copy of the arcade may use this scoreboard
    #[arg(long, env = "RECESS_ALLOW_ORIGIN", value_delimiter = ',', value_name = "ORIGIN", value_parser = origin)]
    pub allow_origin: Vec<HeaderValue>,

    /// Serve the arcade from this folder in place of the built-in copy
    #[arg(long, env = "RECESS_SITE", value_name = "FOLDER")]
    pub site: Option<PathBuf>,

    /// error, warn, info, or debug for a line a request
    #[arg(long, env = "RECESS_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub log_level: tracing::Level,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Subcommand)]
pub enum Command {
    /// Takes a score off the boards
    Hide { id: ScoreId },
    /// Puts a hidden score back
    Restore { id: ScoreId },
    /// Refuses a name, in any case, and takes its scores off the boards
    Block {
        #[arg(value_parser = Name::new)]
        name: Name,
    },
    /// Allows a blocked name again, and puts its scores back
    Unblock {
        #[arg(value_parser = Name::new)]
        name: Name,
    },
    /// Prints every score
    Export {
        #[arg(long, default_value = "csv")]
        format: Format,
    },
    /// Copies everything to a new SQLite file, safely, while the server runs
    Backup { file: PathBuf },
    /// Copies everything to an empty database, such as postgres://user@host/recess
    CopyTo { destination: String },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Csv,
    Json,
}

fn default_database() -> String {
    let folders = directories::ProjectDirs::from("", "", "Recess");
    folders.map(|folders| folders.data_dir().to_owned()).unwrap_or_default().join("scores.sqlite").display().to_string()
}

fn origin(text: &str) -> Result<HeaderValue, String> {
    let text = text.trim().trim_end_matches('/');
    let bare = text.split_once("://").is_some_and(|(_, host)| !host.contains('/'));
    text.parse()
        .ok()
        .filter(|_| bare)
        .ok_or_else(|| "an origin is a scheme and a host, such as https://games.example.org".into())
}
