//! The database. Every query is written once, for SQLite and PostgreSQL alike.

mod copy;
mod scores;

use std::{path::Path, time::Duration};

use anyhow::{Context as _, Result};
pub use copy::copy;
use jiff::civil::Date;
use recess_sim::Seed;
pub use scores::{NewScore, Row};
use sqlx::{
    AnyPool, ConnectOptions as _, SqlSafeStr as _,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{Migration, MigrationType, Migrator},
    sqlite::SqliteConnectOptions,
};

/// In order. Never edit one that has been released: its checksum is in every host's database.
const MIGRATIONS: &[(&str, &str)] = &[("scores", include_str!("../../migrations/1_scores.sql"))];

/// `FULL` makes a commit wait for the disk, so an acknowledged score survives a power cut.
const SQLITE_SETTINGS: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ledger {
    pub last_id: i64,
    pub generation: i64,
}

#[derive(Clone)]
pub struct Store {
    pool: AnyPool,
    is_postgres: bool,
}

pub fn is_postgres(location: &str) -> bool {
    location.starts_with("postgres://") || location.starts_with("postgresql://")
}

impl Store {
    /// Creates or upgrades the tables as needed.
    pub async fn open(location: &str) -> Result<Self> {
        // A PostgreSQL address may hold a password.
        let shown = if is_postgres(location) { "the PostgreSQL database" } else { location };
        Self::connect(location).await.with_context(|| format!("cannot open {shown}"))
    }

    async fn connect(location: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_postgres = is_postgres(location);
        let options: AnyConnectOptions = if is_postgres {
            location.parse()?
        } else {
            anyhow::ensure!(!location.contains("://"), "a database is a file's path or a postgres:// address");
            let file = std::path::absolute(location)?;
            std::fs::create_dir_all(file.parent().unwrap_or(Path::new("/")))?;
            AnyConnectOptions::from_url(
                &SqliteConnectOptions::new().filename(file).create_if_missing(true).to_url_lossy(),
            )?
        };
        let options = options.disable_statement_logging();
        // A pool retries until it times out, and then no longer knows the cause.
        sqlx::Connection::close(options.connect().await?).await?;
        let pool =
            AnyPoolOptions::new().max_connections(4).test_before_acquire(false).acquire_timeout(Duration::from_secs(3));
        let pool = pool.after_connect(move |connection, _| {
            Box::pin(async move {
                if !is_postgres {
                    sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await?;
                }
                Ok(())
            })
        });
        let pool = pool.connect_with(options).await?;
        let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        };
        Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect()).run(&pool).await?;
        Ok(Self { pool, is_postgres })
    }

    /// Whether other servers may be writing too.
    pub fn is_shared(&self) -> bool {
        self.is_postgres
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }

    pub async fn ledger(&self) -> sqlx::Result<Ledger> {
        let (last_id, generation) =
            sqlx::query_as("SELECT last_id, generation FROM ledger").fetch_one(&self.pool).await?;
        Ok(Ledger { last_id, generation })
    }

    pub async fn blocked_names(&self) -> sqlx::Result<Vec<String>> {
        sqlx::query_scalar("SELECT name FROM blocked_names").fetch_all(&self.pool).await
    }

    /// Returns whether that changed anything.
    pub async fn set_blocked(&self, name: &str, blocked: bool) -> sqlx::Result<bool> {
        let sql = if blocked {
            "INSERT INTO blocked_names VALUES ($1) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM blocked_names WHERE name = $1"
        };
        self.moderate(sqlx::query(sql).bind(name)).await
    }

    /// Returns whether there is such a score.
    pub async fn set_hidden(&self, id: i64, hidden: bool) -> sqlx::Result<bool> {
        self.moderate(sqlx::query("UPDATE scores SET hidden = $1 WHERE id = $2").bind(i64::from(hidden)).bind(id)).await
    }

    async fn moderate(&self, change: sqlx::query::Query<'_, sqlx::Any, sqlx::any::AnyArguments>) -> sqlx::Result<bool> {
        let mut transaction = self.pool.begin().await?;
        sqlx::query("UPDATE ledger SET generation = generation + 1").execute(&mut *transaction).await?;
        let changed = change.execute(&mut *transaction).await?.rows_affected() > 0;
        if changed {
            transaction.commit().await?;
        }
        Ok(changed)
    }

    /// The day's seed: whichever server asks first gets to choose it.
    pub async fn challenge_seed(&self, game: &str, day: Date) -> sqlx::Result<Seed> {
        loop {
            let find = sqlx::query_scalar("SELECT seed FROM challenges WHERE game = $1 AND day = $2")
                .bind(game)
                .bind(day.to_string());
            if let Some(seed) = find.fetch_optional(&self.pool).await? {
                return Ok(Seed(i64::cast_unsigned(seed)));
            }
            let fresh = getrandom::u64().expect("the system gives random bytes").cast_signed();
            let insert = sqlx::query("INSERT INTO challenges VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            insert.bind(game).bind(day.to_string()).bind(fresh).execute(&self.pool).await?;
        }
    }

    pub async fn challenge_day(&self, game: &str, seed: Seed) -> sqlx::Result<Option<Date>> {
        let find = sqlx::query_scalar("SELECT day FROM challenges WHERE game = $1 AND seed = $2")
            .bind(game)
            .bind(seed.0.cast_signed());
        Ok(find.fetch_optional(&self.pool).await?.and_then(|day: String| day.parse().ok()))
    }
}
