//! Checks the story files and packs them, so that a mistake in them fails the build.

use std::{env, error::Error, fs, path::Path};

const STORY: &str = "../../assets/story";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={STORY}");
    let mut files = Vec::new();
    read_folder(Path::new(STORY), &mut files)?;
    files.sort();
    match recess_fiction::compile(&files) {
        Ok(story) => fs::write(Path::new(&env::var("OUT_DIR")?).join("story.bin"), story.to_bytes())?,
        Err(faults) => faults.iter().flat_map(|fault| fault.lines()).for_each(|line| println!("cargo::error={line}")),
    }
    Ok(())
}

fn read_folder(folder: &Path, files: &mut Vec<(String, String)>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            read_folder(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension == "toml") {
            files.push((path.display().to_string(), fs::read_to_string(&path)?));
        }
    }
    Ok(())
}
