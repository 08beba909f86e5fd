//! One ranking: each owner's best run, in a tree that finds any rank without counting.

use std::{cmp::Ordering, collections::HashMap, fmt, str::FromStr, sync::Arc};

use jiff::Timestamp;
use recess_api::{Entry, Page, ScoreId};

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

/// A run as a board shows it.
pub struct Listed {
    pub place: Place,
    pub name: Box<str>,
    pub score: u32,
    pub at: Timestamp,
}

/// Carries its place so that searching follows no pointer.
#[derive(Clone)]
struct Rung(Place, Arc<Listed>);

impl std::borrow::Borrow<Place> for Rung {
    fn borrow(&self) -> &Place {
        &self.0
    }
}

impl Ord for Rung {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Rung {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Rung {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Rung {}

#[derive(Clone, Copy)]
pub enum Start {
    Top,
    After(Place),
    Around(Place),
}

#[derive(Default)]
pub struct Ladder {
    rungs: indexset::BTreeSet<Rung>,
    best: HashMap<i64, Arc<Listed>>,
}

impl Ladder {
    pub fn offer(&mut self, owner: i64, run: &Arc<Listed>) {
        if self.best.get(&owner).is_some_and(|best| best.place < run.place) {
            return;
        }
        if let Some(beaten) = self.best.insert(owner, run.clone()) {
            self.rungs.remove(&beaten.place);
        }
        self.rungs.insert(Rung(run.place, run.clone()));
    }

    pub fn best_of(&self, owner: i64) -> Option<Place> {
        self.best.get(&owner).map(|best| best.place)
    }

    /// From 1. A run that is not listed gets the rank that it would take.
    pub fn rank(&self, place: Place) -> u64 {
        self.rungs.rank(&place) as u64 + 1
    }

    pub fn page(&self, start: Start, limit: usize) -> Page {
        let total = self.rungs.len();
        let first = match start {
            Start::Top => 0,
            Start::After(place) => self.rungs.rank(&place) + usize::from(self.rungs.contains(&place)),
            Start::Around(place) => self.rungs.rank(&place).saturating_sub(limit / 2).min(total.saturating_sub(limit)),
        };
        let end = (first + limit).min(total);
        let entry = |index| {
            let Rung(place, run) = self.rungs.get_index(index)?;
            Some(Entry {
                id: place.id,
                rank: index as u64 + 1,
                name: run.name.to_string(),
                score: run.score,
                at: run.at,
            })
        };
        let next = (end < total).then(|| self.rungs.get_index(end - 1)).flatten().map(|last| last.0.to_string());
        Page { total: total as u64, scores: (first..end).filter_map(entry).collect(), next }
    }
}

#[cfg(test)]
mod tests {
    use recess_sim::{Rng, Seed};

    use super::*;

    #[test]
    fn pages_and_ranks_agree_with_a_plain_sort() {
        let (mut rng, mut ladder, mut best) = (Rng::new(Seed(1)), Ladder::default(), HashMap::new());
        assert_eq!(ladder.rank(Place { sort_key: 5, id: 1 }), 1);
        for id in 0..20_000 {
            let (owner, place) = (i64::from(rng.int(0..5000)), Place { sort_key: rng.int(0..300), id });
            ladder.offer(owner, &Arc::new(Listed { place, name: "".into(), score: 0, at: Timestamp::UNIX_EPOCH }));
            best.entry(owner).and_modify(|best: &mut Place| *best = place.min(*best)).or_insert(place);
        }
        let mut sorted: Vec<Place> = best.into_values().collect();
        sorted.sort();
        let (mut paged, mut start) = (Vec::new(), Some(Start::Top));
        while let Some(page) = start.map(|start| ladder.page(start, 97)) {
            paged.extend(page.scores.iter().map(|entry| (entry.rank, entry.id)));
            start = page.next.map(|next| Start::After(next.parse().unwrap()));
        }
        assert_eq!(paged, (1..).zip(sorted.iter().map(|place| place.id)).collect::<Vec<_>>());
        for unlisted in (0..=300).map(|sort_key| Place { sort_key, id: i64::MAX }) {
            assert_eq!(ladder.rank(unlisted), sorted.partition_point(|&place| place < unlisted) as u64 + 1);
        }
    }
}
