//! What a host does from the command line. Running servers notice within a second.

use std::{
    io::{self, BufWriter, Write as _},
    path::Path,
};

use anyhow::{Context as _, Result, ensure};
use jiff::Timestamp;
use serde::Serialize;

use crate::{
    names,
    options::{Command, Format},
    store::{self, Store},
};

pub async fn run(command: &Command, database: &str) -> Result<()> {
    ensure!(
        store::is_postgres(database) || Path::new(database).exists(),
        "there is no database at {database}; name yours with --database"
    );
    let store = Store::open(database).await?;
    match command {
        Command::Hide { id } | Command::Restore { id } => {
            let hide = matches!(command, Command::Hide { .. });
            ensure!(store.set_hidden(*id, hide).await?, "there is no score {id}");
            println!("Score {id} is {}.", if hide { "hidden" } else { "back on its board" });
        }
        Command::Block { name } => {
            store.set_blocked(&names::folded(name.as_str()), true).await?;
            println!("{name} is blocked.");
        }
        Command::Unblock { name } => {
            ensure!(store.set_blocked(&names::folded(name.as_str()), false).await?, "{name} is not blocked");
            println!("{name} is allowed again.");
        }
        Command::Export { format } => export(&store, *format).await?,
        Command::Backup { file } => println!("Copied {} scores to {}.", backup(&store, file).await?, file.display()),
        Command::CopyTo { destination } => println!("Copied {} scores.", copy_to(&store, destination).await?),
    }
    store.close().await;
    Ok(())
}

async fn copy_to(store: &Store, destination: &str) -> Result<usize> {
    let destination = Store::open(destination).await?;
    let count = store::copy(store, &destination).await?;
    destination.close().await;
    Ok(count)
}

/// The file appears only once it is whole.
async fn backup(store: &Store, file: &Path) -> Result<usize> {
    ensure!(!file.exists(), "{} already exists, and a backup never replaces a file", file.display());
    let file = std::path::absolute(file)?;
    let beside = tempfile::tempdir_in(file.parent().context("a backup needs a file name")?)?;
    let draft = beside.path().join("backup.sqlite");
    let count = copy_to(store, draft.to_str().context("the path is not UTF-8")?).await?;
    ensure!(!draft.with_extension("sqlite-wal").exists(), "the backup was not completed");
    std::fs::rename(draft, file)?;
    Ok(count)
}

#[derive(Serialize)]
struct Exported {
    id: i64,
    board: String,
    season: u16,
    name: String,
    score: u32,
    at: Timestamp,
    hidden: bool,
}

async fn export(store: &Store, format: Format) -> Result<()> {
    let mut scores = Vec::new();
    let exported = |row: store::Row| Exported {
        id: row.id,
        board: row.board,
        season: row.season,
        name: row.name,
        score: row.score,
        at: row.at,
        hidden: row.hidden,
    };
    store.scan(0, store.ledger().await?.last_id, |rows| scores.extend(rows.into_iter().map(exported))).await?;
    let mut out = BufWriter::new(io::stdout().lock());
    match format {
        Format::Json => {
            serde_json::to_writer_pretty(&mut out, &scores)?;
            writeln!(out)?;
        }
        Format::Csv => {
            let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(&mut out);
            table.write_record(["id", "board", "season", "name", "score", "at", "hidden"])?;
            for score in scores {
                table.serialize(Exported { name: spreadsheet_text(score.name), ..score })?;
            }
            table.flush()?;
        }
    }
    Ok(out.flush()?)
}

/// A spreadsheet reads a cell that starts with a sign as a formula, and one that starts with a digit as a number or a
/// date. A leading apostrophe stops both. Where lists are split on semicolons, each part would be a cell too.
fn spreadsheet_text(name: String) -> String {
    let guard = |part: &str| {
        if part.is_empty() || part.trim_start().starts_with(char::is_alphabetic) {
            part.into()
        } else {
            format!("'{part}")
        }
    };
    name.split(';').map(guard).collect::<Vec<String>>().join(";")
}
