//! Tests of the real programs and the real page, with real input. `cargo xtask test` builds what they run.

mod bench;
mod browser;
mod desktop;
mod harness;
mod server;
