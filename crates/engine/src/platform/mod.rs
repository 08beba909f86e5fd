//! The few things that the desktop and the browser do differently, behind the same names.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod host;

pub use host::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

pub fn random_bytes<const COUNT: usize>() -> [u8; COUNT] {
    let mut bytes = [0; COUNT];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

pub fn random_seed() -> recess_sim::Seed {
    recess_sim::Seed(u64::from_le_bytes(random_bytes()))
}

pub fn local_time(moment: jiff::Timestamp) -> jiff::civil::DateTime {
    time_zone().to_datetime(moment)
}
