//! Setting up the peers, which are kept outside the project, in `../shared/peers`.

use std::{path::PathBuf, process::Command};

use crate::harness::root;

pub fn shared() -> Option<PathBuf> {
    let folder = Some(root().join("../shared")).filter(|folder| folder.join("peers").exists());
    if folder.is_none() {
        println!("  skipped: there is no ../shared/peers");
    }
    folder
}

/// A scratch copy of the peers, in which `set_up` has been run unless `made` is already there.
pub fn prepare(made: &str, set_up: &str) -> Option<PathBuf> {
    let (source, scratch) = (shared()?.join("peers"), root().join("target/peers"));
    std::fs::create_dir_all(&scratch).unwrap();
    let script = format!("cp -f \"$0\"/* . && {{ test -e {made} || {set_up}; }}");
    let is_ready =
        Command::new("sh").args(["-c", &script]).arg(source).current_dir(&scratch).status().unwrap().success();
    if !is_ready {
        println!("  skipped: `{set_up}` failed");
    }
    is_ready.then_some(scratch)
}

pub fn with_node_modules() -> Option<PathBuf> {
    prepare("node_modules", "npm install --silent")
}
