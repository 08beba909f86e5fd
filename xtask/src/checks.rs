//! `cargo xtask test`, `soak` and `bench`.

use anyhow::Result;

use crate::{
    dist, packages,
    shell::{self, cargo, run, say},
    site,
    wasm_toolchain::{TARGET, Toolchain},
};

/// xtask has no tests, and building it again beside the rest would cost most of a minute.
const TESTED: &str = "--workspace --exclude xtask";

pub fn test(filter: Option<&str>) -> Result<()> {
    packages::install(&[packages::DESKTOP, packages::TESTS].concat())?;
    let axe = packages::axe()?;
    if filter.is_none() {
        say("Checking format");
        run(&mut cargo("fmt --all --check"))?;
        say("Linting for the desktop");
        run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
        say("Linting for the browser");
        let packages = site::selection();
        run(&mut Toolchain::get()?
            .cargo(&format!("clippy --locked {packages} --lib --target {TARGET} -- --deny warnings"))?)?;
    }
    site::build(site::Grade::Quick)?;
    say("Testing");
    run(&mut cargo(&format!("build --locked {TESTED} --bins --tests")))?;
    let mut tests = cargo(&format!("test --locked {TESTED} --lib --bins --tests --no-fail-fast --"));
    // A browser in software GL needs about a core, and spends some of its time waiting.
    run(tests
        .args(filter)
        .arg("--test-threads=3")
        .env("RECESS_PROGRAMS", shell::target().join("debug"))
        .env("RECESS_AXE", axe.as_ref()))
}

/// Runs the ignored tests whose names start with `family`, against the programs as they are shipped.
pub fn full_size(family: &str, filter: Option<&str>) -> Result<()> {
    packages::install(&[packages::DESKTOP, packages::TESTS, &["python3-venv", "wrk"]].concat())?;
    dist::build_programs()?;
    let mut tests = cargo(&format!(
        "test --locked {TESTED} --lib --bins --tests --no-fail-fast -- --ignored --nocapture --test-threads=1"
    ));
    run(tests.arg(format!("{family}{}", filter.unwrap_or(""))).env("RECESS_PROGRAMS", shell::target().join("release")))
}
