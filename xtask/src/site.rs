//! Builds the web pages into `target/site`, where the server finds them.

use std::{collections::BTreeMap, fs, io::Write as _, path::Path};

use anyhow::{Context as _, Result};
use flate2::{Compression, write::GzEncoder};
use recess_sim::seed::state_hash;
use resvg::{tiny_skia, usvg};
use wasm_bindgen_cli_support::Bindgen;

use crate::{
    shell::{self, root, run, say},
    wasm_toolchain::{TARGET, Toolchain},
};

/// Each page's package, library, and the name of its files.
const MODULES: &[(&str, &str, &str)] = &[
    ("recess-arcade-page", "recess_arcade_page", "arcade"),
    ("recess-adventure-page", "recess_adventure_page", "adventure"),
];

/// These keep their addresses. Everything else goes in a folder named by a hash of the release.
const ENTRY_POINTS: &[&str] = &["index.html", "adventure/index.html", "manifest.webmanifest", "sw.js"];
const SCRIPTS_AND_STYLES: &[&str] = &["adventure.css", "adventure-page.js", "arcade-page.js", "loading.js", "page.css"];
const ART: &[(&str, &str)] = &[
    ("icon.svg", "launcher/icon.svg"),
    ("title.svg", "launcher/title.svg"),
    ("desk.svg", "launcher/desk.svg"),
    ("last-bell.svg", "adventure/title.svg"),
    ("heart.svg", "ui/heart.svg"),
    ("heart-empty.svg", "adventure/heart-empty.svg"),
];

type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Quick,
    /// Slow to build, and small to fetch.
    Shipping,
}

pub fn folder() -> std::path::PathBuf {
    root().join("target/site")
}

/// The pages' packages, as arguments to cargo.
pub fn selection() -> String {
    MODULES.iter().map(|(package, ..)| format!("--package {package} ")).collect()
}

pub fn build(grade: Grade) -> Result<()> {
    let mut app = modules(grade)?;
    let web = |name: &str| fs::read(root().join("web").join(name)).with_context(|| format!("web/{name}"));
    for &name in SCRIPTS_AND_STYLES {
        app.insert(name.into(), web(name)?);
    }
    for &(name, source) in ART {
        app.insert(name.into(), fs::read(root().join("assets/art").join(source))?);
    }
    for side in [192, 512] {
        app.insert(format!("icon-{side}.png"), icon(side)?);
    }
    let entry_points: Files = ENTRY_POINTS.iter().map(|&name| Ok((name.into(), web(name)?))).collect::<Result<_>>()?;
    let release = format!("app/{:012x}", state_hash(&(&app, &entry_points)) >> 16);
    if !folder().join(&release).exists() || !folder().join("sw.js").exists() {
        write(&assemble(&release, app, entry_points)?, grade)?;
    }
    Ok(())
}

fn modules(grade: Grade) -> Result<Files> {
    let (toolchain, mut files) = (Toolchain::get()?, Files::new());
    let profile = if grade == Grade::Quick { "web" } else { "web-dist" };
    let bound = shell::target().join("bindings");
    say("Building the pages");
    run(&mut toolchain.cargo(&format!("build --locked {} --target {TARGET} --profile {profile}", selection()))?)?;
    for &(_, library, name) in MODULES {
        let module = toolchain.build_folder().join(format!("{TARGET}/{profile}/{library}.wasm"));
        Bindgen::new()
            .input_path(module)
            .out_name(name)
            .web(true)?
            .typescript(false)
            .remove_name_section(grade == Grade::Shipping)
            .remove_producers_section(true)
            .generate(&bound)?;
        for file in [format!("{name}.js"), format!("{name}_bg.wasm")] {
            files.insert(file.clone(), fs::read(bound.join(file))?);
        }
    }
    Ok(files)
}

pub fn icon(side: u32) -> Result<Vec<u8>> {
    let tree = usvg::Tree::from_data(
        &fs::read(root().join("assets/art/launcher/icon.svg"))?,
        &usvg::Options::default(),
        &usvg::Resolvers::default(),
    )?;
    let (mut pixels, scale) =
        (tiny_skia::Pixmap::new(side, side).context("an icon has a size")?, side as f32 / tree.size().width());
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels.encode_png()?)
}

/// Fills in each entry point's `{app}`, `{files}` and `{NAME bytes}`.
fn assemble(release: &str, app: Files, entry_points: Files) -> Result<Files> {
    let pages = entry_points
        .keys()
        .filter(|&name| name != "sw.js")
        .map(|name| format!("./{}", name.trim_end_matches("index.html")));
    let listed =
        serde_json::to_string(&pages.chain(app.keys().map(|name| format!("{release}/{name}"))).collect::<Vec<_>>())?;
    let mut site = Files::new();
    for (name, template) in entry_points {
        let text = String::from_utf8(template)?.replace("{app}", release).replace("{files}", &listed);
        let text = app
            .iter()
            .fold(text, |text, (file, bytes)| text.replace(&format!("{{{file} bytes}}"), &bytes.len().to_string()));
        site.insert(name, text.into());
    }
    site.extend(app.into_iter().map(|(name, bytes)| (format!("{release}/{name}"), bytes)));
    Ok(site)
}

/// `sw.js` sorts last, so its presence shows that the site is whole.
fn write(site: &Files, grade: Grade) -> Result<()> {
    if folder().exists() {
        fs::remove_dir_all(folder())?;
    }
    for (name, bytes) in site {
        let file = folder().join(name);
        fs::create_dir_all(file.parent().unwrap_or(Path::new(".")))?;
        if !name.ends_with(".png") {
            let mut gzip = GzEncoder::new(
                Vec::new(),
                if grade == Grade::Quick { Compression::fast() } else { Compression::best() },
            );
            gzip.write_all(bytes)?;
            fs::write(file.with_added_extension("gz"), gzip.finish()?)?;
        }
        if !name.ends_with(".png") && grade == Grade::Shipping {
            let options = brotli::enc::BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() };
            brotli::BrotliCompress(
                &mut bytes.as_slice(),
                &mut fs::File::create(file.with_added_extension("br"))?,
                &options,
            )?;
        }
        fs::write(file, bytes)?;
    }
    Ok(())
}
