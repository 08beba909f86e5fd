//! Reading and adding scores.

use std::collections::HashSet;

use jiff::Timestamp;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow, Row as _, any::AnyRow};

use super::Store;

const ROWS_PER_READ: i64 = 2000;

macro_rules! select_scores {
    ($condition:literal) => {
        sqlx::query_as(concat!(
            "SELECT id, board, season, name, score, at, owner, claim, run, hidden FROM scores WHERE ",
            $condition
        ))
    };
}

/// migrations/1_scores.sql explains the columns.
#[derive(Clone, Debug)]
pub struct Row {
    pub id: i64,
    pub board: String,
    pub season: u16,
    pub name: String,
    pub score: u32,
    pub at: Timestamp,
    pub owner: i64,
    pub claim: i64,
    pub run: i64,
    pub hidden: bool,
}

impl FromRow<'_, AnyRow> for Row {
    fn from_row(row: &AnyRow) -> sqlx::Result<Self> {
        let number = |column: usize| row.try_get::<i64, _>(column);
        Ok(Self {
            id: number(0)?,
            board: row.try_get(1)?,
            season: number(2)? as u16,
            name: row.try_get(3)?,
            score: number(4)? as u32,
            at: Timestamp::from_second(number(5)?).map_err(|error| sqlx::Error::Decode(error.into()))?,
            owner: number(6)?,
            claim: number(7)?,
            run: number(8)?,
            hidden: number(9)? != 0,
        })
    }
}

pub struct NewScore {
    pub row: Row,
    pub replay: Vec<u8>,
}

impl Store {
    pub async fn score(&self, id: i64) -> sqlx::Result<Option<Row>> {
        select_scores!("id = $1").bind(id).fetch_optional(&self.pool).await
    }

    pub async fn claimant(&self, claim: i64) -> sqlx::Result<Option<Row>> {
        select_scores!("claim = $1").bind(claim).fetch_optional(&self.pool).await
    }

    pub async fn replay(&self, id: i64) -> sqlx::Result<Vec<u8>> {
        sqlx::query_scalar("SELECT file FROM replays WHERE id = $1").bind(id).fetch_one(&self.pool).await
    }

    /// Up to `limit` rows with ids above `after`, through `last`, in order.
    pub async fn rows(&self, after: i64, last: i64, limit: i64) -> sqlx::Result<Vec<Row>> {
        select_scores!("id > $1 AND id <= $2 ORDER BY id LIMIT $3")
            .bind(after)
            .bind(last)
            .bind(limit)
            .fetch_all(&self.pool)
            .await
    }

    /// Passes all such rows to `take`, a batch at a time.
    pub async fn scan(&self, mut after: i64, last: i64, mut take: impl FnMut(Vec<Row>)) -> sqlx::Result<()> {
        while after < last {
            let rows = self.rows(after, last, ROWS_PER_READ).await?;
            after = rows.last().map_or(last, |row| row.id);
            take(rows);
        }
        Ok(())
    }

    /// Gives each score an id and commits them together. Returns the ids stored; the rest were already claimed.
    pub async fn add(&self, scores: &mut [NewScore]) -> sqlx::Result<HashSet<i64>> {
        let mut transaction = self.pool.begin().await?;
        let reserve =
            sqlx::query_scalar("UPDATE ledger SET last_id = last_id + $1 RETURNING last_id").bind(scores.len() as i64);
        let last_id: i64 = reserve.fetch_one(&mut *transaction).await?;
        for (score, id) in scores.iter_mut().rev().zip((0..=last_id).rev()) {
            score.row.id = id;
        }
        let stored = insert(&mut transaction, scores).await?;
        transaction.commit().await?;
        Ok(stored)
    }
}

pub(super) async fn insert(connection: &mut AnyConnection, scores: &[NewScore]) -> sqlx::Result<HashSet<i64>> {
    let sql = format!(
        "INSERT INTO scores VALUES {} ON CONFLICT (claim) DO NOTHING RETURNING id",
        placeholders(scores.len(), 10)
    );
    let query = scores.iter().fold(sqlx::query_scalar(AssertSqlSafe(sql)), |query, NewScore { row, .. }| {
        let named = query.bind(row.id).bind(row.board.as_str()).bind(i64::from(row.season)).bind(row.name.as_str());
        named
            .bind(i64::from(row.score))
            .bind(row.at.as_second())
            .bind(row.owner)
            .bind(row.claim)
            .bind(row.run)
            .bind(i64::from(row.hidden))
    });
    let stored: HashSet<i64> = query.fetch_all(&mut *connection).await?.into_iter().collect();
    if !stored.is_empty() {
        let query = sqlx::query(AssertSqlSafe(format!("INSERT INTO replays VALUES {}", placeholders(stored.len(), 2))));
        let new = scores.iter().filter(|score| stored.contains(&score.row.id));
        new.fold(query, |query, score| query.bind(score.row.id).bind(score.replay.as_slice()))
            .execute(connection)
            .await?;
    }
    Ok(stored)
}

/// `($1,$2),($3,$4)`.
fn placeholders(rows: usize, columns: usize) -> String {
    let row = |row| {
        format!(
            "({})",
            (1..=columns).map(|column| format!("${}", row * columns + column)).collect::<Vec<_>>().join(",")
        )
    };
    (0..rows).map(row).collect::<Vec<_>>().join(",")
}
