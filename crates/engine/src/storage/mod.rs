//! Saves: versioned JSON records, written in the background and never over a newer copy.

#[cfg_attr(target_arch = "wasm32", path = "indexed_db.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "folder.rs")]
mod backend;
mod envelope;
mod saved;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, time::Duration};

pub use backend::Backend;
#[cfg(not(target_arch = "wasm32"))]
pub use backend::data_folder;
pub use envelope::{Record, Unreadable, decode};
use envelope::{Revision, Write};
pub use saved::Saved;
use web_time::Instant;

const RETRY_AFTER: Duration = Duration::from_secs(5);

enum Request {
    Write(Write),
    ReadAll,
    /// Keeps the record under another name, and puts the previous good copy in its place.
    SetAside(String),
}

enum Reply {
    Written {
        key: String,
        revision: Revision,
    },
    Failed {
        key: String,
        cause: String,
    },
    /// What is stored now: the answer to a read, or to a write that came too late.
    Found {
        key: String,
        text: Option<String>,
    },
}

#[derive(Default)]
struct Slot {
    text: Option<String>,
    /// The stored revision that `text` grew from.
    base: Option<Revision>,
    unconfirmed: Option<Revision>,
    /// Counts the times that `text` was replaced from outside.
    edition: u32,
    /// While set, the stored record is left untouched.
    unreadable: Option<Unreadable>,
    failure: Option<(String, Instant)>,
}

pub struct Saves {
    backend: Backend,
    slots: BTreeMap<String, Slot>,
    last: Revision,
}

impl Saves {
    pub fn new(backend: Backend) -> Self {
        let writer = u32::from_le_bytes(crate::platform::random_bytes());
        let mut saves = Self { backend, slots: BTreeMap::new(), last: Revision { writer, count: 0 } };
        saves.poll();
        saves
    }

    /// The record, or its default where there is none or it cannot be read.
    pub fn load<T: Record>(&mut self, key: &str) -> T {
        let slot = self.slots.entry(key.into()).or_default();
        let Some(text) = &slot.text else { return T::default() };
        decode(text).unwrap_or_else(|unreadable| {
            slot.unreadable = Some(unreadable);
            T::default()
        })
    }

    pub fn store<T: Record>(&mut self, key: &str, record: &T) {
        self.last.count += 1;
        let text = envelope::encode(T::FORMAT, self.last, record);
        self.write(key, text);
    }

    /// Stores a record's text from elsewhere, as if another window had written it.
    pub fn replace(&mut self, key: &str, text: &str) -> Result<(), Unreadable> {
        self.last.count += 1;
        self.write(key, envelope::restamp(text, self.last)?);
        self.slots.entry(key.into()).or_default().edition += 1;
        Ok(())
    }

    fn write(&mut self, key: &str, text: String) {
        let slot = self.slots.entry(key.into()).or_default();
        if slot.unreadable.is_none() {
            (slot.text, slot.unconfirmed) = (Some(text), Some(self.last));
            self.backend.send(Request::Write(slot.pending_write(key).expect("just made pending")));
        }
    }

    /// Call every frame.
    pub fn poll(&mut self) {
        while let Some(reply) = self.backend.receive() {
            match reply {
                Reply::Written { key, revision } => {
                    let slot = self.slots.entry(key).or_default();
                    slot.failure = None;
                    slot.unconfirmed.take_if(|pending| *pending == revision);
                }
                Reply::Failed { key, cause } => {
                    self.slots.entry(key).or_default().failure = Some((cause, Instant::now()))
                }
                Reply::Found { key, text } => self.found(key, text),
            }
        }
        for (key, slot) in &mut self.slots {
            if let Some((_, tried)) = slot.failure.as_mut().filter(|(_, tried)| tried.elapsed() > RETRY_AFTER) {
                *tried = Instant::now();
                slot.pending_write(key).into_iter().for_each(|write| self.backend.send(Request::Write(write)));
            }
        }
    }

    fn found(&mut self, key: String, text: Option<String>) {
        let slot = self.slots.entry(key).or_default();
        let revision = text.as_deref().and_then(envelope::revision);
        let known = revision.is_some_and(|found| found.writer == self.last.writer || Some(found) == slot.base);
        if text != slot.text && (!known || slot.unreadable.is_some()) {
            *slot = Slot { text, base: revision, edition: slot.edition + 1, ..Slot::default() };
        }
    }

    /// Looks for what other windows have saved.
    pub fn refresh(&mut self) {
        self.backend.send(Request::ReadAll);
    }

    /// Does all that can be done to land the writes under way before the program stops.
    pub fn flush(&mut self) {
        self.backend.flush(self.slots.iter().filter_map(|(key, slot)| slot.pending_write(key)));
        self.poll();
    }

    /// Why progress is not being saved, if it is not.
    pub fn failure(&self) -> Option<&str> {
        self.slots.values().find_map(|slot| Some(slot.failure.as_ref()?.0.as_str()))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = (&str, &Unreadable)> {
        self.slots.iter().filter_map(|(key, slot)| Some((key.as_str(), slot.unreadable.as_ref()?)))
    }

    /// Moves an unreadable record out of the way, whole, and goes back to the copy before it.
    pub fn set_aside(&mut self, key: &str) {
        self.backend.send(Request::SetAside(key.into()));
    }

    /// Every record's text, by key.
    pub fn texts(&self) -> impl Iterator<Item = (&str, &str)> {
        self.slots.iter().filter_map(|(key, slot)| Some((key.as_str(), slot.text.as_deref()?)))
    }

    /// Rises whenever any record is replaced from outside.
    pub fn arrivals(&self) -> u32 {
        self.slots.values().map(|slot| slot.edition).sum()
    }

    fn edition(&self, key: &str) -> u32 {
        self.slots.get(key).map_or(0, |slot| slot.edition)
    }
}

impl Slot {
    fn pending_write(&self, key: &str) -> Option<Write> {
        Some(Write { key: key.into(), base: self.base, revision: self.unconfirmed?, text: self.text.clone()? })
    }
}
