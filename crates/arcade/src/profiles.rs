//! The people who share this computer.

use recess_api::Name;
use recess_engine::{platform, storage::Record};
use serde::{Deserialize, Serialize};

pub const KEY: &str = "profiles";

/// The first player on every computer is 1, so an export lands on them. Others are random, so they never collide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(u32);

impl ProfileId {
    const FIRST: Self = Self(1);

    pub fn key(self, record: &str) -> String {
        format!("player-{}-{record}", self.0)
    }

    /// The owner and the record's name.
    pub fn of_key(key: &str) -> Option<(Self, &str)> {
        let (id, record) = key.strip_prefix("player-")?.split_once('-')?;
        Some((Self(id.parse().ok()?), record))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    pub name: Name,
}

#[derive(Serialize, Deserialize)]
pub struct Profiles {
    pub all: Vec<Profile>,
    pub last_used: ProfileId,
    /// The desktop's scoreboard. A page uses the one that served it.
    pub server: Option<String>,
}

impl Default for Profiles {
    fn default() -> Self {
        let first = Profile { id: ProfileId::FIRST, name: Name::new("Player 1").expect("a valid name") };
        Self { all: vec![first], last_used: ProfileId::FIRST, server: None }
    }
}

impl Record for Profiles {
    fn absorb(&mut self, stale: Self) -> bool {
        let missing: Vec<Profile> = stale.all.into_iter().filter(|profile| self.find(profile.id).is_none()).collect();
        let any = !missing.is_empty();
        self.all.extend(missing);
        any
    }
}

impl Profiles {
    pub fn find(&self, id: ProfileId) -> Option<&Profile> {
        self.all.iter().find(|profile| profile.id == id)
    }

    pub fn name(&self, id: ProfileId) -> &str {
        self.find(id).map_or("Someone", |profile| profile.name.as_str())
    }

    pub fn add(&mut self, name: Name) -> ProfileId {
        let id = ProfileId(u32::from_le_bytes(platform::random_bytes()));
        self.all.push(Profile { id, name });
        id
    }

    pub fn rename(&mut self, id: ProfileId, name: Name) {
        self.all.retain(|profile| profile.id != id);
        self.all.insert(0, Profile { id, name });
    }
}
