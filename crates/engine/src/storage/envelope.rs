//! What wraps every record: its format version and who wrote it.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

pub trait Record: Serialize + DeserializeOwned + Default {
    const FORMAT: u32 = 1;

    /// Refuses contents that parse but could not have been saved.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }

    /// Takes from this window's copy whatever a newer one lacks. Returns whether there was anything.
    fn absorb(&mut self, _stale: Self) -> bool {
        false
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it comes from a newer release of Recess (format {0})")]
    Newer(u32),
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged(error.to_string())
    }
}

/// `writer` is random for each window, and `count` rises with each of its writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub writer: u32,
    pub count: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: u32,
    revision: Revision,
    data: T,
}

#[derive(Serialize, Deserialize)]
pub struct Write {
    pub key: String,
    pub base: Option<Revision>,
    pub revision: Revision,
    pub text: String,
}

impl Write {
    /// True unless someone else has written since this window last looked. Backends ask while they hold the lock.
    pub fn may_replace(&self, stored: &str) -> bool {
        revision(stored).is_some_and(|stored| {
            Some(stored) == self.base || stored.writer == self.revision.writer && stored.count <= self.revision.count
        })
    }
}

pub fn encode(format: u32, revision: Revision, data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { format, revision, data }).expect("a record serialises")
}

pub fn decode<T: Record>(text: &str) -> Result<T, Unreadable> {
    let envelope: Envelope<&RawValue> = serde_json::from_str(text)?;
    if envelope.format > T::FORMAT {
        return Err(Unreadable::Newer(envelope.format));
    }
    let record: T = serde_json::from_str(envelope.data.get())?;
    record.check().map_err(Unreadable::Damaged)?;
    Ok(record)
}

pub fn revision(text: &str) -> Option<Revision> {
    serde_json::from_str::<Envelope<&RawValue>>(text).ok().map(|envelope| envelope.revision)
}

pub fn restamp(text: &str, revision: Revision) -> Result<String, Unreadable> {
    let envelope: Envelope<&RawValue> = serde_json::from_str(text)?;
    Ok(encode(envelope.format, revision, &envelope.data))
}
