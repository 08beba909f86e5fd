//! One season of one board: each owner's best run in each period, in trees that find any rank without counting.

use std::{collections::HashMap, fmt, num::NonZero, str::FromStr};

use jiff::Timestamp;
use recess_api::{Entry, Page, Period, ScoreId};

use crate::store::Row;

const PERIODS: usize = 3;

/// Sorts better scores first, and among equals the earlier run. As text, it is the paging cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub sort_key: u32,
    pub id: ScoreId,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:x}-{:x}", self.sort_key, self.id)
    }
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = |(key, id)| {
            Some(Self { sort_key: u32::from_str_radix(key, 16).ok()?, id: i64::from_str_radix(id, 16).ok()? })
        };
        text.split_once('-').and_then(parse).ok_or("`after` must be the `next` of an earlier page")
    }
}

/// A run that has been its owner's best in some period.
struct Listed {
    id: ScoreId,
    second: i64,
    sort_key: u32,
    score: u32,
    /// Where its name ends in `Season::names`, and the next run's begins.
    name_end: usize,
}

/// Counts a season's runs from 1, in the order of their ids.
type RunNumber = NonZero<u32>;

/// A `Place` in half the room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rung {
    sort_key: u32,
    run: RunNumber,
}

#[derive(Clone, Copy)]
pub enum Start {
    Top,
    After(Place),
    Around(Place),
}

/// Flat arrays, and no allocation for each run: a server holds every ranking in memory.
#[derive(Default)]
pub struct Season {
    runs: Vec<Listed>,
    names: String,
    rungs: [indexset::BTreeSet<Rung>; PERIODS],
    best: HashMap<i64, [Option<RunNumber>; PERIODS]>,
}

fn run_number(index: usize) -> RunNumber {
    RunNumber::MIN.saturating_add(index as u32)
}

fn index_of(run: RunNumber) -> usize {
    run.get() as usize - 1
}

impl Season {
    /// Rows must come in the order of their ids. `counts_in` is by `Period`.
    pub fn offer(&mut self, row: &Row, sort_key: u32, counts_in: [bool; PERIODS]) {
        let rung = Rung { sort_key, run: run_number(self.runs.len()) };
        let (bests, mut is_listed) = (self.best.entry(row.owner).or_default(), false);
        for period in (0..PERIODS).filter(|&period| counts_in[period]) {
            let best = bests[period].map(|run| Rung { sort_key: self.runs[index_of(run)].sort_key, run });
            if best.is_none_or(|best| rung < best) {
                best.iter().for_each(|beaten| _ = self.rungs[period].remove(beaten));
                self.rungs[period].insert(rung);
                (bests[period], is_listed) = (Some(rung.run), true);
            }
        }
        if is_listed {
            self.names.push_str(&row.name);
            let (second, name_end) = (row.at.as_second(), self.names.len());
            self.runs.push(Listed { id: row.id, second, sort_key, score: row.score, name_end });
        }
    }

    pub fn ladder(&self, period: Period) -> Ladder<'_> {
        Ladder { season: self, period: period as usize }
    }

    fn place(&self, run: RunNumber) -> Place {
        let Listed { id, sort_key, .. } = self.runs[index_of(run)];
        Place { sort_key, id }
    }

    fn entry(&self, run: RunNumber, rank: u64) -> Entry {
        let index = index_of(run);
        let Listed { id, second, score, name_end, .. } = self.runs[index];
        let name = &self.names[index.checked_sub(1).map_or(0, |before| self.runs[before].name_end)..name_end];
        let at = Timestamp::from_second(second).expect("it came from a timestamp");
        Entry { id, rank, name: name.into(), score, at }
    }
}

/// One period's ranking.
pub struct Ladder<'a> {
    season: &'a Season,
    period: usize,
}

impl Ladder<'_> {
    pub fn best_of(&self, owner: i64) -> Option<Place> {
        Some(self.season.place(self.season.best.get(&owner)?[self.period]?))
    }

    /// From 1. A run that is not listed gets the rank that it would take.
    pub fn rank(&self, place: Place) -> u64 {
        self.count_ahead(place.sort_key, |id| id < place.id) as u64 + 1
    }

    /// The listed runs with a better score, or with the same and an id that `is_earlier`.
    fn count_ahead(&self, sort_key: u32, is_earlier: impl Fn(ScoreId) -> bool) -> usize {
        let run = run_number(self.season.runs.partition_point(|run| is_earlier(run.id)));
        self.season.rungs[self.period].rank(&Rung { sort_key, run })
    }

    pub fn page(&self, start: Start, limit: usize) -> Page {
        let rungs = &self.season.rungs[self.period];
        let total = rungs.len();
        let first = match start {
            Start::Top => 0,
            Start::After(place) => self.count_ahead(place.sort_key, |id| id <= place.id),
            Start::Around(place) => {
                (self.rank(place) as usize - 1).saturating_sub(limit / 2).min(total.saturating_sub(limit))
            }
        };
        let end = (first + limit).min(total);
        let entry = |index| Some(self.season.entry(rungs.get_index(index)?.run, index as u64 + 1));
        let last = (end < total).then(|| rungs.get_index(end - 1)).flatten();
        let next = last.map(|last| self.season.place(last.run).to_string());
        Page { total: total as u64, scores: (first..end).filter_map(entry).collect(), next }
    }
}

#[cfg(test)]
mod tests {
    use recess_sim::{Rng, Seed};

    use super::*;

    #[test]
    fn pages_and_ranks_agree_with_a_plain_sort() {
        let (mut rng, mut season, mut best) = (Rng::new(Seed(1)), Season::default(), HashMap::new());
        assert_eq!(season.ladder(Period::All).rank(Place { sort_key: 5, id: 1 }), 1);
        for id in 0..20_000 {
            let (owner, place) = (i64::from(rng.int(0..5000)), Place { sort_key: rng.int(0..300), id });
            let (name, board, at) = (format!("Zoë {id}"), String::new(), Timestamp::UNIX_EPOCH);
            let row = Row { id, board, season: 1, name, score: 0, at, owner, claim: id, run: id, hidden: false };
            // The weekly ladder shares its runs with the others, and must not be swayed by them.
            let is_this_week = id >= 8000;
            season.offer(&row, place.sort_key, [true, is_this_week, id >= 19_000]);
            if is_this_week {
                best.entry(owner).and_modify(|best: &mut Place| *best = place.min(*best)).or_insert(place);
            }
        }
        let ladder = season.ladder(Period::Week);
        let mut sorted: Vec<Place> = best.into_values().collect();
        sorted.sort();
        let (mut paged, mut start) = (Vec::new(), Some(Start::Top));
        while let Some(page) = start.map(|start| ladder.page(start, 97)) {
            assert!(page.scores.iter().all(|entry| entry.name == format!("Zoë {}", entry.id)));
            paged.extend(page.scores.iter().map(|entry| (entry.rank, entry.id)));
            start = page.next.map(|next| Start::After(next.parse().unwrap()));
        }
        assert_eq!(paged, (1..).zip(sorted.iter().map(|place| place.id)).collect::<Vec<_>>());
        for unlisted in (0..=300).map(|sort_key| Place { sort_key, id: i64::MAX }) {
            assert_eq!(ladder.rank(unlisted), sorted.partition_point(|&place| place < unlisted) as u64 + 1);
        }
    }
}
