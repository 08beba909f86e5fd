//! A database of either kind, made for one test.

use std::{fs, os::unix::fs::PermissionsExt as _, path::PathBuf, process::Command};

use sqlx::{AnyConnection, AssertSqlSafe, Connection as _};
use tempfile::TempDir;

use super::{RUNTIME, free_port, is_root};

pub struct Postgres {
    folder: TempDir,
    port: u16,
}

impl Postgres {
    fn new() -> Self {
        let postgres = Self { folder: TempDir::new().unwrap(), port: free_port() };
        fs::set_permissions(postgres.folder.path(), fs::Permissions::from_mode(0o777)).unwrap();
        assert!(
            postgres
                .tool("initdb", &["--auth=trust", "--username=recess", "--encoding=UTF8", "--no-locale", "--no-sync"])
        );
        postgres.start();
        postgres
    }

    pub fn start(&self) {
        let options = format!("-c listen_addresses=127.0.0.1 -c port={} -c unix_socket_directories=", self.port);
        assert!(self.tool("pg_ctl", &["start", "--wait", "--log=log", "-o", &options]));
    }

    /// As a crash would: with no clean shutdown.
    pub fn stop(&self) {
        self.tool("pg_ctl", &["stop", "--wait", "--mode=immediate"]);
    }

    fn tool(&self, name: &str, arguments: &[&str]) -> bool {
        // Debian keeps these off the path.
        let debian = fs::read_dir("/usr/lib/postgresql")
            .into_iter()
            .flatten()
            .flatten()
            .map(|version| version.path().join("bin").join(name));
        let tool: PathBuf = debian.filter(|tool| tool.exists()).max().unwrap_or(name.into());
        // PostgreSQL refuses to run as root.
        let mut command = if is_root() { Command::new("setpriv") } else { Command::new("env") };
        command
            .args(is_root().then_some(["--reuid=nobody", "--regid=nogroup", "--clear-groups"]).into_iter().flatten());
        command
            .arg(tool)
            .args(arguments)
            .arg("--pgdata=data")
            .current_dir(self.folder.path())
            .output()
            .unwrap()
            .status
            .success()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.stop();
    }
}

pub enum Database {
    Sqlite(TempDir),
    Postgres(Postgres),
}

impl Database {
    pub fn sqlite() -> Self {
        Self::Sqlite(TempDir::new().unwrap())
    }

    pub fn postgres() -> Self {
        Self::Postgres(Postgres::new())
    }

    /// What `--database` takes.
    pub fn location(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("scores.sqlite").display().to_string(),
            Self::Postgres(postgres) => format!("postgres://recess@127.0.0.1:{}/postgres", postgres.port),
        }
    }

    /// For staging what only time or an earlier release could have left.
    pub fn execute(&self, sql: &str) {
        sqlx::any::install_default_drivers();
        let address =
            if matches!(self, Self::Sqlite(_)) { format!("sqlite://{}", self.location()) } else { self.location() };
        RUNTIME.block_on(async {
            let mut connection = AnyConnection::connect(&address).await.unwrap();
            sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
            connection.close().await.unwrap();
        });
    }

    /// Adds `count` Frog Pond scores by different players, made just now.
    pub fn fill(&self, count: u32) {
        let now = jiff::Timestamp::now().as_second();
        self.execute(&format!(
            "WITH RECURSIVE numbers(n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
             INSERT INTO scores SELECT n, 'frog', 1, 'P' || n, n * 7919 % 100000, {now}, n, n, n, 0 FROM numbers;
             UPDATE ledger SET last_id = {count}"
        ));
    }
}
