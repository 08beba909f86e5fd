//! Group commit: whatever arrives while the disk is busy goes into the next transaction together.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use crate::{
    judge::already_owned,
    problem::Problem,
    standings::Standings,
    store::{NewScore, Row, Store},
};

const LARGEST_BATCH: usize = 64;

type Answer = oneshot::Sender<Result<Option<i64>, Problem>>;

pub enum Recorded {
    New(Row),
    Repeat(Row),
}

pub struct Recorder {
    queue: mpsc::Sender<(NewScore, Answer)>,
    store: Store,
    standings: Arc<Standings>,
}

impl Recorder {
    pub fn start(store: Store, standings: Arc<Standings>) -> Self {
        let (queue, waiting) = mpsc::channel(LARGEST_BATCH * 4);
        tokio::spawn(write_batches(store.clone(), waiting));
        Self { queue, store, standings }
    }

    /// Returns once the score is on disk and on its board.
    pub async fn record(&self, score: NewScore) -> Result<Recorded, Problem> {
        let (row, (answer, answered)) = (score.row.clone(), oneshot::channel());
        let stopping = || Problem::unavailable("the scoreboard is stopping");
        self.queue.send((score, answer)).await.map_err(|_| stopping())?;
        let stored = answered.await.map_err(|_| stopping())??;
        self.standings.catch_up().await?;
        if let Some(id) = stored {
            return Ok(Recorded::New(Row { id, ..row }));
        }
        let first = self.store.claimant(row.claim).await?;
        first
            .filter(|first| (first.owner, first.run) == (row.owner, row.run))
            .map(Recorded::Repeat)
            .ok_or_else(already_owned)
    }
}

async fn write_batches(store: Store, mut waiting: mpsc::Receiver<(NewScore, Answer)>) {
    let mut batch = Vec::new();
    while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        let (mut scores, answers): (Vec<NewScore>, Vec<Answer>) = batch.drain(..).unzip();
        let stored = store.add(&mut scores).await.map_err(Problem::from);
        for (NewScore { row, .. }, answer) in scores.iter().zip(answers) {
            _ = answer.send(stored.as_ref().map(|stored| stored.get(&row.id).copied()).map_err(Problem::clone));
        }
    }
}
