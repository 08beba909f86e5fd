//! Every ranking, held in memory. It is only a cache of the database, which it follows by reading new rows in order.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        RwLock, RwLockReadGuard,
        atomic::{AtomicU64, Ordering},
    },
};

use jiff::{Timestamp, civil::Date};
use recess_api::Period;
use tokio::sync::{Mutex, watch};

use crate::{
    boards::BoardId,
    calendar::Calendar,
    ladder::{Ladder, Place, Season},
    names,
    store::{Ledger, Row, Store},
};

type SeasonKey = ((&'static str, Option<Date>), u16);

pub struct Rankings {
    ledger: Ledger,
    blocked: HashSet<String>,
    period_starts: [Timestamp; 3],
    seasons: HashMap<SeasonKey, Season>,
    empty: Season,
}

impl Rankings {
    fn new(generation: i64, blocked: HashSet<String>, period_starts: [Timestamp; 3]) -> Self {
        Self {
            ledger: Ledger { last_id: 0, generation },
            blocked,
            period_starts,
            seasons: HashMap::new(),
            empty: Season::default(),
        }
    }

    pub fn ladder(&self, board: BoardId, season: u16, period: Period) -> Ladder<'_> {
        // A challenge lasts one day, so all its periods are the same.
        let period = if board.day.is_some() { Period::All } else { period };
        self.seasons.get(&(board.key(), season)).unwrap_or(&self.empty).ladder(period)
    }

    /// Oldest first, ending with the present one.
    pub fn seasons(&self, board: BoardId) -> Vec<u16> {
        (1..board.game.season)
            .filter(|&season| self.seasons.contains_key(&(board.key(), season)))
            .chain([board.game.season])
            .collect()
    }

    pub fn is_blocked(&self, name: &str) -> bool {
        !self.blocked.is_empty() && self.blocked.contains(&names::folded(name))
    }

    fn add(&mut self, rows: Vec<Row>) {
        for row in rows {
            self.ledger.last_id = row.id;
            // A board from a newer release, sharing this database, is left to that release.
            let Ok(board) = BoardId::parse(&row.board) else { continue };
            if row.hidden || self.is_blocked(&row.name) {
                continue;
            }
            let counts_in = match board.day {
                Some(_) => [true, false, false],
                None => self.period_starts.map(|start| row.at >= start),
            };
            let season = self.seasons.entry((board.key(), row.season)).or_default();
            season.offer(&row, place(board, &row).sort_key, counts_in);
        }
    }
}

pub fn place(board: BoardId, row: &Row) -> Place {
    Place { sort_key: board.board.unit.sort_key(row.score), id: row.id }
}

pub struct Standings {
    store: Store,
    calendar: Calendar,
    rankings: RwLock<Rankings>,
    /// Numbers the calls to `catch_up`; the mutex holds the last call that a finished reading has covered.
    calls: AtomicU64,
    covered: Mutex<u64>,
    pub changes: watch::Sender<()>,
}

impl Standings {
    pub async fn load(store: Store, calendar: Calendar) -> sqlx::Result<Self> {
        let rankings = RwLock::new(Rankings::new(-1, HashSet::new(), [Timestamp::MIN; 3]));
        let standings = Self {
            store,
            calendar,
            rankings,
            calls: AtomicU64::new(0),
            covered: Mutex::new(0),
            changes: watch::Sender::new(()),
        };
        standings.catch_up().await?;
        Ok(standings)
    }

    pub fn cached(&self) -> RwLockReadGuard<'_, Rankings> {
        self.rankings.read().expect("no panic while ranking")
    }

    /// Rankings that hold every score acknowledged so far, by any server.
    pub async fn fresh(&self) -> sqlx::Result<RwLockReadGuard<'_, Rankings>> {
        if self.store.is_shared() {
            self.catch_up().await?;
        }
        Ok(self.cached())
    }

    /// Takes in everything committed before the call. Calls that wait together share one reading.
    pub async fn catch_up(&self) -> sqlx::Result<()> {
        let call = self.calls.fetch_add(1, Ordering::SeqCst) + 1;
        let mut covered = self.covered.lock().await;
        if *covered < call {
            let covers = self.calls.load(Ordering::SeqCst);
            self.read_changes().await?;
            *covered = covers;
        }
        Ok(())
    }

    async fn read_changes(&self) -> sqlx::Result<()> {
        let (ledger, period_starts) = (self.store.ledger().await?, self.calendar.period_starts(Timestamp::now()));
        let (known, known_starts) = {
            let rankings = self.cached();
            (rankings.ledger, rankings.period_starts)
        };
        let write = || self.rankings.write().expect("no panic while ranking");
        if ledger.generation != known.generation || period_starts != known_starts || ledger.last_id < known.last_id {
            // Built aside, so that readers keep the old rankings meanwhile.
            let mut rebuilt = Rankings::new(
                ledger.generation,
                self.store.blocked_names().await?.into_iter().collect(),
                period_starts,
            );
            self.store.scan(0, ledger.last_id, |rows| rebuilt.add(rows)).await?;
            let outdated = std::mem::replace(&mut *write(), rebuilt);
            drop(outdated);
        } else if ledger.last_id > known.last_id {
            self.store.scan(known.last_id, ledger.last_id, |rows| write().add(rows)).await?;
        } else {
            return Ok(());
        }
        write().ledger = ledger;
        self.changes.send_replace(());
        Ok(())
    }
}
