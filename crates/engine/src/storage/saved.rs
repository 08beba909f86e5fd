//! One record held in memory.

use std::ops::{Deref, DerefMut};

use super::{Record, Saves, Unreadable};

/// Changes last only once they are stored.
pub struct Saved<T> {
    key: String,
    value: T,
    edition: u32,
}

impl<T: Record> Saved<T> {
    pub fn load(saves: &mut Saves, key: impl Into<String>) -> Self {
        let key = key.into();
        Self { value: saves.load(&key), edition: saves.edition(&key), key }
    }

    /// Stores the value, unless another window's has arrived since the last [`Self::sync`].
    pub fn store(&mut self, saves: &mut Saves) {
        if !self.is_stale(saves) {
            saves.store(&self.key, &self.value);
        }
    }

    pub fn edit<R>(&mut self, saves: &mut Saves, change: impl FnOnce(&mut T) -> R) -> R {
        self.sync(saves);
        let result = change(&mut self.value);
        self.store(saves);
        result
    }

    /// For a fault found after loading: the stored record is then left untouched, as any unreadable one is.
    pub fn reject(&self, saves: &mut Saves, why: Unreadable) {
        saves.slots.entry(self.key.clone()).or_default().unreadable = Some(why);
    }

    pub fn is_stale(&self, saves: &Saves) -> bool {
        self.edition != saves.edition(&self.key)
    }

    /// Takes up what another window saved. Returns whether there was anything.
    pub fn sync(&mut self, saves: &mut Saves) -> bool {
        let stale = self.is_stale(saves);
        if stale {
            let old = std::mem::replace(self, Self::load(saves, self.key.clone()));
            if self.value.absorb(old.value) {
                self.store(saves);
            }
        }
        stale
    }
}

impl<T> Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Saved<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}
