//! Turns `assets/` into Rust constants, and fails the build on art that the engine cannot draw.

mod flatten;
#[path = "../src/step.rs"]
mod step;

use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    fmt::Write as _,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context as _, Result, ensure};

type Rgb = [u8; 3];

fn main() -> Result<()> {
    let assets = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../../assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for input in ["art", "sound", "palette.toml"] {
        println!("cargo::rerun-if-changed={}", assets.join(input).display());
    }
    let palette = read_palette(&assets.join("palette.toml"))?;
    fs::write(out.join("palette.rs"), palette_code(&palette))?;
    fs::write(out.join("art.rs"), art_code(&assets.join("art"), &out, &palette.into_values().collect())?)?;
    fs::write(out.join("sound.rs"), sound_code(&assets.join("sound"))?)?;
    let latin = (' '..='~').chain('\u{a0}'..='\u{17f}').chain("–—‘’“”•…€−".chars());
    fs::write(out.join("font.ttf"), subset_font(ttf_noto_sans::BOLD, latin)?)?;
    fs::write(out.join("fixed-font.ttf"), subset_font(epaint_default_fonts::HACK_REGULAR, ' '..='~')?)?;
    Ok(())
}

fn read_palette(file: &Path) -> Result<BTreeMap<String, Rgb>> {
    let colours: BTreeMap<String, String> = toml::from_str(&fs::read_to_string(file)?)?;
    let parse = |(name, hex): (String, String)| {
        let [_, rgb @ ..] = u32::from_str_radix(hex.trim_start_matches('#'), 16)?.to_be_bytes();
        Ok((name, rgb))
    };
    colours.into_iter().map(parse).collect()
}

fn palette_code(palette: &BTreeMap<String, Rgb>) -> String {
    let line = |(name, [r, g, b]): (&String, &Rgb)| {
        format!("pub const {}: egui::Color32 = egui::Color32::from_rgb({r}, {g}, {b});\n", constant(name))
    };
    palette.iter().map(line).collect()
}

fn art_code(root: &Path, out: &Path, palette: &BTreeSet<Rgb>) -> Result<String> {
    let mut ids = 0_u16..;
    modules(root, "svg", |files| {
        let mut frames: BTreeMap<&str, BTreeMap<usize, String>> = BTreeMap::new();
        let mut code = String::new();
        for (name, file) in files {
            let (view_box, steps) =
                flatten::flatten(&fs::read_to_string(file)?, palette).context(file.display().to_string())?;
            let id = ids.next().context("too many drawings")?;
            let encoded = out.join(format!("drawing-{id}"));
            fs::write(&encoded, postcard::to_vec(&steps)?)?;
            let [x, y, width, height] = view_box;
            let drawing = format!(
                "&crate::Drawing {{ id: {id}, encoded_steps: include_bytes!({encoded:?}), bounds: \
                 egui::Rect::from_min_max(egui::pos2({x:?}, {y:?}), egui::pos2({:?}, {:?})) }}",
                x + width,
                y + height
            );
            match name.rsplit_once('-').and_then(|(stem, number)| Some((stem, number.parse().ok()?))) {
                Some((stem, number)) => _ = frames.entry(stem).or_default().insert(number, drawing),
                None => writeln!(code, "pub static {}: crate::Sprite = {drawing};", constant(name))?,
            }
        }
        for (name, frames) in frames {
            let count = frames.len();
            ensure!(frames.keys().copied().eq(0..count), "the frames of {name} must count up from 0");
            let list = frames.into_values().collect::<Vec<_>>().join(", ");
            writeln!(code, "pub static {}: [crate::Sprite; {count}] = [{list}];", constant(name))?;
        }
        Ok(code)
    })
}

fn sound_code(root: &Path) -> Result<String> {
    let mut ids = 0_u16..;
    modules(root, "score", |files| {
        let line = |((name, file), id): ((&String, &PathBuf), u16)| {
            format!(
                "pub const {}: crate::Sound = crate::Sound {{ id: {id}, score: include_str!({file:?}) }};\n",
                constant(name)
            )
        };
        Ok(files.iter().zip(&mut ids).map(line).collect())
    })
}

/// A module for each folder under `root`, holding what `body` makes of its files.
fn modules(
    root: &Path,
    extension: &str,
    mut body: impl FnMut(&BTreeMap<String, PathBuf>) -> Result<String>,
) -> Result<String> {
    let mut code = String::new();
    for (name, folder) in entries(root, |path| path.is_dir())? {
        let files = entries(&folder, |path| path.extension().is_some_and(|found| found == extension))?;
        writeln!(code, "pub mod {name} {{\n{}}}", body(&files)?)?;
    }
    Ok(code)
}

fn entries(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Result<BTreeMap<String, PathBuf>> {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(folder).context(folder.display().to_string())? {
        let path = entry?.path();
        if let Some(stem) = path.file_stem().filter(|_| wanted(&path)) {
            found.insert(stem.to_string_lossy().into_owned(), path);
        }
    }
    Ok(found)
}

fn constant(name: &str) -> String {
    name.to_uppercase().replace('-', "_")
}

fn subset_font(file: &[u8], wanted: impl Iterator<Item = char>) -> Result<Vec<u8>> {
    let font = font_subset::Font::opentype(file)?;
    Ok(font.subset(&wanted.filter(|&letter| font.contains_char(letter)).collect())?.to_opentype())
}
