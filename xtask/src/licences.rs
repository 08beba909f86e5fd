//! The licences of everything built into the programs.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write as _,
    fs,
    path::Path,
};

use anyhow::{Context as _, Result};
use serde_json::Value;

use crate::{
    shell::{cargo, output},
    wasm_toolchain::TARGET,
};

/// Fonts are read by a build script, so they are no ordinary dependencies, but they ship.
const FONTS: [&str; 2] = ["epaint_default_fonts", "ttf-noto-sans"];

pub fn collect(packages: &[&str]) -> Result<String> {
    let selection: String = packages.iter().map(|package| format!("--package {package} ")).collect();
    let tree = |target: &str| {
        output(&mut cargo(&format!("tree --locked {selection} {target} --edges normal,no-proc-macro --prefix none")))
            .context("cargo tree failed")
    };
    let trees = tree("")? + "\n" + &tree(&format!("--target {TARGET}"))?;
    let used: BTreeSet<&str> = trees.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata: Value = serde_json::from_str(
        &output(&mut cargo("metadata --locked --format-version 1")).context("cargo metadata failed")?,
    )?;

    let (mut list, mut users_by_text) =
        (String::from("Recess is built with these libraries.\n\n"), BTreeMap::<String, BTreeSet<&str>>::new());
    for package in metadata["packages"].as_array().into_iter().flatten() {
        let [name, version, licence, manifest] =
            ["name", "version", "license", "manifest_path"].map(|field| package[field].as_str().unwrap_or_default());
        if FONTS.contains(&name) || used.contains(format!("{name} v{version}").as_str()) {
            writeln!(list, "{name} {version}: {licence}")?;
            for text in licence_texts(Path::new(manifest).parent().context("a manifest has a folder")?) {
                users_by_text.entry(text).or_default().insert(name);
            }
        }
    }
    for (text, users) in users_by_text {
        writeln!(list, "\n{}\n{}\n\n{text}", "=".repeat(80), Vec::from_iter(users).join(", "))?;
    }
    Ok(list)
}

fn licence_texts(package: &Path) -> impl Iterator<Item = String> {
    let files = [package.to_owned(), package.join("assets"), package.join("fonts")]
        .into_iter()
        .flat_map(fs::read_dir)
        .flatten()
        .flatten();
    let is_licence =
        |name: String| ["LICEN", "COPYING", "NOTICE", "HACK-REGULAR.TXT"].iter().any(|start| name.starts_with(start));
    files
        .filter(move |file| is_licence(file.file_name().to_string_lossy().to_uppercase()))
        .filter_map(|file| fs::read_to_string(file.path()).ok())
}
