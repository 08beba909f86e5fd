//! Finds, or fetches, a Rust that can build for the browser.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context as _, Result};

use crate::shell::{self, command, output, run, say};

pub const TARGET: &str = "wasm32-unknown-unknown";
const OLDEST_RUST: &str = env!("CARGO_PKG_RUST_VERSION");

pub enum Toolchain {
    Own,
    /// The folder of conda-forge's Rust.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn get() -> Result<Self> {
        let conda = shell::target().join("conda-rust");
        let has_conda = || conda.join("lib/rustlib").join(TARGET).exists();
        if has_target() {
            return Ok(Self::Own);
        }
        if !has_conda() {
            say("Adding Rust's wasm target");
            if run(&mut command("rustup", &format!("target add {TARGET}"))).is_ok() && has_target() {
                return Ok(Self::Own);
            }
            say("rustup could not add it, so fetching conda-forge's Rust");
            let packages = format!("rust>={OLDEST_RUST} rust-std-{TARGET}>={OLDEST_RUST}");
            run(command(
                "micromamba",
                &format!("create --yes --quiet --override-channels --channel conda-forge {packages} --prefix"),
            )
            .arg(&conda))
            .with_context(|| {
                format!("no way to get the wasm target: install rustup or micromamba, or add {TARGET} to your Rust")
            })?;
        }
        Ok(Self::Conda(conda))
    }

    /// Two compilers must not share a build folder.
    pub fn build_folder(&self) -> PathBuf {
        match self {
            Self::Own => shell::target(),
            Self::Conda(_) => shell::target().join("conda-build"),
        }
    }

    pub fn cargo(&self, arguments: &str) -> Result<Command> {
        let Self::Conda(folder) = self else { return Ok(shell::cargo(arguments)) };
        let programs = folder.join("bin");
        let path = env::join_paths(
            [programs.clone()].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())),
        )?;
        let mut cargo = command(programs.join("cargo"), arguments);
        cargo.env("PATH", path).env("RUSTC", programs.join("rustc")).env("CARGO_TARGET_DIR", self.build_folder());
        cargo.env_remove("CARGO").env_remove("RUSTUP_TOOLCHAIN").env_remove("LD_LIBRARY_PATH");
        Ok(cargo)
    }
}

fn has_target() -> bool {
    output(&mut command("rustc", &format!("--print target-libdir --target {TARGET}")))
        .is_some_and(|folder| Path::new(&folder).exists())
}
