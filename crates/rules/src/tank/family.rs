//! Who each fish is, and the ancestors that are remembered after they leave.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{FishId, Look, Rarity, Species, Tank, tuning::*};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: FishId,
    pub name: String,
    pub rarity: Rarity,
    pub look: Look,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parents: Option<[FishId; 2]>,
    /// 1 for a fish that was not bred.
    pub generation: u16,
}

impl Identity {
    /// It is named when it hatches.
    pub(super) fn founder(id: FishId, rarity: Rarity, look: Look) -> Self {
        Self { id, name: String::new(), rarity, look, parents: None, generation: 1 }
    }

    pub fn species(&self) -> Species {
        self.rarity.species()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Swimming,
    Died,
    Sold,
    Flushed,
}

#[derive(Clone, Copy, Debug)]
pub struct Relative<'a> {
    pub identity: &'a Identity,
    pub fate: Fate,
}

impl Tank {
    /// A fish in the tank or a remembered ancestor; `None` for one that is forgotten.
    pub fn relative(&self, id: FishId) -> Option<Relative<'_>> {
        self.relatives().find(|relative| relative.identity.id == id)
    }

    pub fn children(&self, id: FishId) -> impl Iterator<Item = Relative<'_>> {
        self.relatives().filter(move |child| child.identity.parents.is_some_and(|parents| parents.contains(&id)))
    }

    pub(super) fn relatives(&self) -> impl Iterator<Item = Relative<'_>> {
        let present = self.fish.iter().map(|fish| Relative {
            identity: &fish.identity,
            fate: if fish.is_alive() { Fate::Swimming } else { Fate::Died },
        });
        present.chain(self.ancestors.iter().map(|(identity, fate)| Relative { identity, fate: *fate }))
    }

    /// Takes a fish out, and forgets whoever no longer shows in any family tree.
    pub(super) fn retire(&mut self, index: usize, fate: Fate) {
        self.ancestors.push((self.fish.remove(index).identity, fate));
        let present = self.fish.iter().map(|fish| &fish.identity).chain(self.eggs.iter().map(|egg| &egg.inside));
        let mut wanted: BTreeSet<FishId> = present.filter_map(|identity| identity.parents).flatten().collect();
        for _ in 1..TREE_DEPTH {
            let kept = self.ancestors.iter().filter(|(identity, _)| wanted.contains(&identity.id));
            let elders: Vec<FishId> = kept.filter_map(|(identity, _)| identity.parents).flatten().collect();
            wanted.extend(elders);
        }
        self.ancestors.retain(|(identity, _)| wanted.contains(&identity.id));
        self.ancestors.drain(..self.ancestors.len().saturating_sub(MAX_ANCESTORS));
    }
}
