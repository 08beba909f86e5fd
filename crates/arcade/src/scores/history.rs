//! The runs kept on this device: each board's top ten, and whatever still has to be sent.

use std::collections::BTreeMap;

use jiff::Timestamp;
use recess_api::{Name, ReplayFile, ScoreId};
use recess_engine::{platform, storage::Record};
use recess_rules::catalogue::Contest;
use recess_sim::{Replay, Unit, seed::digest};
use serde::{Deserialize, Serialize};

use crate::cabinet::RecordKind;

pub const TOP: usize = 10;
/// For each board. Past this, the worst go first: a board lists only a player's best.
const MOST_UNSENT: usize = 100;
/// The newest runs stay whatever their scores, so that the player can see what became of them.
const RECENT: usize = 10;
const CHALLENGES_KEPT_HOURS: i64 = 14 * 24;

/// A hash of the replay, cut to what any JSON tool can hold exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(u64);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Delivery {
    Unnamed,
    Unsent,
    Refused(String),
    Listed { id: ScoreId, rank: u64 },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct LocalRun {
    pub id: RunId,
    pub board: String,
    pub season: u16,
    pub unit: Unit,
    pub score: u32,
    pub at: Timestamp,
    pub name: Option<Name>,
    pub delivery: Delivery,
    /// Set for a daily challenge: sharing the replay before then would let others claim it.
    pub private_until: Option<Timestamp>,
    pub replay: ReplayFile,
}

impl LocalRun {
    pub fn new(replay: &Replay, board: String, unit: Unit, score: u32, private_until: Option<Timestamp>) -> Self {
        let file = replay.to_bytes();
        let (id, season) = (RunId(digest(&file) >> 11), replay.rules_version);
        Self {
            id,
            board,
            season,
            unit,
            score,
            at: Timestamp::now(),
            name: None,
            delivery: Delivery::Unnamed,
            private_until,
            replay: ReplayFile(file),
        }
    }

    pub fn player(&self) -> &str {
        self.name.as_ref().map_or("You", Name::as_str)
    }

    fn order(&self) -> (u32, Timestamp) {
        (self.unit.sort_key(self.score), self.at)
    }
}

#[derive(Serialize, Deserialize)]
pub struct History {
    /// Random, and never shown: it tells this Sam from other Sams.
    pub player_key: String,
    pub last_name: Option<Name>,
    /// Oldest first.
    runs: Vec<LocalRun>,
}

impl Default for History {
    fn default() -> Self {
        Self {
            player_key: format!("{:032x}", u128::from_le_bytes(platform::random_bytes())),
            last_name: None,
            runs: Vec::new(),
        }
    }
}

impl Record for History {
    fn absorb(&mut self, stale: Self) -> bool {
        let summary =
            |history: &Self| history.runs.iter().map(|run| (run.id, run.delivery.clone())).collect::<Vec<_>>();
        let before = summary(self);
        for run in stale.runs {
            match self.runs.iter_mut().find(|known| known.id == run.id) {
                Some(known) if known.delivery == Delivery::Unnamed => *known = run,
                Some(_) => {}
                None => self.runs.push(run),
            }
        }
        self.runs.sort_by_key(|run| run.at);
        self.trim();
        summary(self) != before
    }
}

impl History {
    pub const RECORD: RecordKind = RecordKind::of::<Self>("scores", "scores and medals");

    pub fn add(&mut self, run: LocalRun) {
        if self.find(run.id).is_none() {
            self.runs.push(run);
            self.trim();
        }
    }

    pub fn find(&self, id: RunId) -> Option<&LocalRun> {
        self.runs.iter().find(|run| run.id == id)
    }

    /// Names a run, which makes it ready to send.
    pub fn sign(&mut self, id: RunId, name: Name) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.id == id) {
            (run.name, run.delivery) = (Some(name.clone()), Delivery::Unsent);
        }
        self.last_name = Some(name);
    }

    pub fn set_delivery(&mut self, id: RunId, delivery: Delivery) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.id == id) {
            run.delivery = delivery;
        }
    }

    /// Whether this is the player's own run at a challenge that is still open.
    pub fn is_private(&self, replay: &Replay, now: Timestamp) -> bool {
        let file = replay.to_bytes();
        self.runs.iter().any(|run| run.private_until > Some(now) && run.replay.0 == file)
    }

    pub fn next_unsent(&self) -> Option<(&LocalRun, &Name)> {
        self.runs.iter().filter(|run| run.delivery == Delivery::Unsent).find_map(|run| Some((run, run.name.as_ref()?)))
    }

    /// Best first.
    pub fn ranked(&self, board: &str) -> Vec<&LocalRun> {
        let mut runs: Vec<&LocalRun> = self.runs.iter().filter(|run| run.board == board).collect();
        runs.sort_by_key(|run| run.order());
        runs
    }

    pub fn best(&self, board: &str) -> Option<&LocalRun> {
        self.runs.iter().filter(|run| run.board == board).min_by_key(|run| run.order())
    }

    pub fn has_played<G: Contest>(&self) -> bool {
        G::boards().iter().any(|board| self.best(board.name).is_some())
    }

    fn trim(&mut self) {
        let mut by_merit: Vec<usize> = (0..self.runs.len()).collect();
        by_merit.sort_by_key(|&index| self.runs[index].order());
        let (mut ahead, mut keep) = (BTreeMap::<_, usize>::new(), vec![false; self.runs.len()]);
        for index in by_merit {
            let run = &self.runs[index];
            let place = ahead.entry((&run.board, run.season)).and_modify(|count| *count += 1).or_default();
            let room = if matches!(run.delivery, Delivery::Unsent | Delivery::Refused(_)) { MOST_UNSENT } else { TOP };
            let newest = self.runs[self.runs.len() - 1].at;
            let expired = run
                .private_until
                .is_some_and(|closed| newest.duration_since(closed).as_hours() > CHALLENGES_KEPT_HOURS);
            keep[index] = *place < room && !expired || index + RECENT >= self.runs.len();
        }
        let mut keep = keep.into_iter();
        self.runs.retain(|_| keep.next().unwrap_or(true));
    }
}

#[cfg(test)]
mod tests {
    use recess_rules::frog::FrogPond;
    use recess_sim::{Run, Secret};

    use super::*;

    fn run(score: u32) -> LocalRun {
        LocalRun::new(
            &Run::<FrogPond>::new(Secret::numbered(score.into()), ()).replay(),
            "frog".into(),
            Unit::Points,
            score,
            None,
        )
    }

    fn scores(history: &History) -> Vec<u32> {
        history.ranked("frog").iter().map(|run| run.score).collect()
    }

    #[test]
    fn the_top_ten_and_every_unsent_run_are_kept() {
        let mut history = History::default();
        history.add(run(1));
        history.sign(run(1).id, Name::new("Sam").unwrap());
        (2..40).for_each(|score| history.add(run(score)));
        assert_eq!(scores(&history), [39, 38, 37, 36, 35, 34, 33, 32, 31, 30, 1]);
    }

    #[test]
    fn two_windows_keep_each_others_runs_and_then_agree() {
        let (mut newer, mut stale) = (History::default(), History::default());
        newer.add(run(5));
        stale.add(run(7));
        assert!(newer.absorb(stale));
        assert_eq!(scores(&newer), [7, 5]);
        let copy = History { runs: newer.runs.clone(), ..History::default() };
        assert!(!newer.absorb(copy));
    }
}
