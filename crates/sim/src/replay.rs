//! The replay file. docs/formats.md describes its bytes.

use serde::{Deserialize, Serialize};

use crate::{Secret, Seed, Ticks, seed::digest};

const MAGIC: &[u8; 6] = b"RECESS";
const FORMAT_VERSION: u8 = 1;
const MAX_LABEL_BYTES: usize = 32;

/// Room for a different input on every tick of the longest legal run.
pub const MAX_REPLAY_BYTES: usize = 512 * 1024;

/// How much of a run may count on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ranking {
    Whole,
    /// The score counts as it stood after this many ticks.
    UpTo(Ticks),
    Unranked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunResult {
    pub ticks: Ticks,
    pub finished: bool,
    pub score: Option<u32>,
    pub state_hash: u64,
}

/// A run of any game. Settings and inputs stay encoded, so a replay opens even where its rules are gone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub game: String,
    pub rules_version: u16,
    /// The release that made it, and so can play it.
    pub release: String,
    pub board: Option<String>,
    pub seed: Seed,
    pub secret: Option<Secret>,
    pub ranking: Ranking,
    pub result: RunResult,
    pub settings: Vec<u8>,
    pub inputs: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("this is not a Recess replay")]
    NotAReplay,
    #[error("the replay is oversized: the limit is {MAX_REPLAY_BYTES} bytes")]
    Oversized,
    #[error("the replay has format version {0}, which needs a newer release of Recess")]
    NewerFormat(u8),
    #[error("the replay is truncated")]
    Truncated,
    #[error("the replay was altered or damaged: {0}")]
    Altered(&'static str),
    #[error("the replay is of {0:?}, a game that this release does not have")]
    UnknownGame(String),
    #[error(
        "the replay was played under rules version {played}, and this release has version {current}; \
         Recess {release:?} plays it (it records {} in {} ticks)",
        .result.score.map_or("no score".into(), |score| format!("a score of {score}")), .result.ticks
    )]
    OtherRules { played: u16, current: u16, release: String, result: RunResult },
    #[error("the run is over-long: {ticks} ticks, where the limit is {limit}")]
    OverLong { ticks: u64, limit: Ticks },
    #[error("the run is unfinished: its inputs stop before the game ends")]
    Unfinished,
}

impl Replay {
    pub fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_vec(self).expect("a replay serialises");
        [MAGIC.as_slice(), &[FORMAT_VERSION], &(body.len() as u32).to_le_bytes(), &digest(&body).to_le_bytes(), &body]
            .concat()
    }

    pub fn has_signature(bytes: &[u8]) -> bool {
        bytes.starts_with(MAGIC)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(ReplayError::Oversized);
        }
        let rest = bytes.strip_prefix(MAGIC).ok_or(ReplayError::NotAReplay)?;
        let (&version, rest) = rest.split_first().ok_or(ReplayError::Truncated)?;
        if version > FORMAT_VERSION {
            return Err(ReplayError::NewerFormat(version));
        }
        let (length, rest) = rest.split_first_chunk().ok_or(ReplayError::Truncated)?;
        let (checksum, body) = rest.split_first_chunk().ok_or(ReplayError::Truncated)?;
        let length = u32::from_le_bytes(*length) as usize;
        if body.len() < length {
            return Err(ReplayError::Truncated);
        }
        if version != FORMAT_VERSION || body.len() != length || digest(body) != u64::from_le_bytes(*checksum) {
            return Err(ReplayError::Altered("its checksum does not match"));
        }
        let replay: Self = decode(body, "its contents cannot be read")?;
        if [&replay.game, &replay.release].into_iter().chain(&replay.board).any(|label| label.len() > MAX_LABEL_BYTES) {
            return Err(ReplayError::Altered("a label in it is too long"));
        }
        if replay.secret.is_some_and(|secret| secret.seed() != replay.seed) {
            return Err(ReplayError::Altered("its secret does not match its seed"));
        }
        Ok(replay)
    }

    /// The copy to share: it plays the same, but nobody can claim it.
    pub fn without_secret(self) -> Self {
        Self { secret: None, ..self }
    }
}

/// Decodes all of `bytes`: anything left over would be stored and served unchecked.
pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8], fault: &'static str) -> Result<T, ReplayError> {
    postcard::from_bytes_exact(bytes).map_err(|_| ReplayError::Altered(fault))
}
