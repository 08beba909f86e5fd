//! Copying one database into another: for backups, and for moving to PostgreSQL.

use anyhow::{Result, ensure};

use super::{NewScore, Store, scores::insert};

const ROWS_PER_WRITE: i64 = 100;

/// Copies all or nothing, and returns how many scores there were. Scores are only ever appended, so those up to the
/// ledger's last id are a whole picture even while a server adds more.
pub async fn copy(from: &Store, to: &Store) -> Result<usize> {
    let last_id = from.ledger().await?.last_id;
    let mut transaction = to.pool.begin().await?;
    let take_over =
        sqlx::query("UPDATE ledger SET last_id = $1, generation = generation + 1 WHERE last_id = 0").bind(last_id);
    ensure!(take_over.execute(&mut *transaction).await?.rows_affected() == 1, "the destination already holds scores");
    let (mut after, mut count) = (0, 0);
    loop {
        let rows = from.rows(after, last_id, ROWS_PER_WRITE).await?;
        let Some(last) = rows.last().map(|row| row.id) else { break };
        let files = sqlx::query_scalar("SELECT file FROM replays WHERE id > $1 AND id <= $2 ORDER BY id")
            .bind(after)
            .bind(last);
        let files: Vec<Vec<u8>> = files.fetch_all(&from.pool).await?;
        ensure!(files.len() == rows.len(), "a score up to id {last} has lost its replay");
        let scores: Vec<NewScore> = rows.into_iter().zip(files).map(|(row, replay)| NewScore { row, replay }).collect();
        count += insert(&mut transaction, &scores).await?.len();
        after = last;
    }
    let challenges: Vec<(String, String, i64)> =
        sqlx::query_as("SELECT game, day, seed FROM challenges").fetch_all(&from.pool).await?;
    for (game, day, seed) in challenges {
        let insert =
            sqlx::query("INSERT INTO challenges VALUES ($1, $2, $3) ON CONFLICT (game, day) DO UPDATE SET seed = $3");
        insert.bind(game).bind(day).bind(seed).execute(&mut *transaction).await?;
    }
    for name in from.blocked_names().await? {
        sqlx::query("INSERT INTO blocked_names VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(name)
            .execute(&mut *transaction)
            .await?;
    }
    transaction.commit().await?;
    Ok(count)
}
