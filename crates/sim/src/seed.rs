//! Seeds, and the secrets that prove who played them.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

/// Random bytes that only the player's own copy of a replay carries. The seed cannot be turned back into them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(pub [u8; 16]);

impl Secret {
    /// A predictable secret, for tests and balancing.
    pub fn numbered(number: u64) -> Self {
        Self(u128::from(number).to_le_bytes())
    }

    pub fn seed(&self) -> Seed {
        Seed(digest(&self.0))
    }
}

/// The first eight bytes of SHA-256, little-endian.
pub fn digest(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(*Sha256::digest(bytes).first_chunk().expect("SHA-256 has 32 bytes"))
}

/// A hash of a whole game state, equal on every platform.
pub fn state_hash(state: &impl Serialize) -> u64 {
    digest(&postcard::to_vec(state).expect("game state serialises"))
}
