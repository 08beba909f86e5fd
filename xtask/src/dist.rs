//! `cargo xtask dist`.

use std::{
    env::consts,
    fs::{self, File},
    path::Path,
};

use anyhow::Result;
use flate2::{Compression, write::GzEncoder};

use crate::{
    licences, packages,
    shell::{self, cargo, root, say},
    site,
};

const PROGRAMS: [&str; 2] = ["recess", "recess-server"];

const DESKTOP_ENTRY: &str = "\
[Desktop Entry]
Type=Application
Name=Recess
Comment=Games for a short break
Exec=recess
Icon=recess
Categories=Game;ArcadeGame;
";

pub fn build_programs() -> Result<()> {
    packages::install(packages::DESKTOP)?;
    site::build(site::Grade::Shipping)?;
    say("Building the programs");
    shell::run(&mut cargo("build --locked --release --package recess --package recess-server"))
}

pub fn run() -> Result<()> {
    build_programs()?;
    let out = root().join("target/dist");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    copy_folder(&site::folder(), &out.join("site"))?;
    copy_folder(&root().join("docs"), &out.join("docs"))?;
    for program in PROGRAMS.map(shell::program) {
        fs::copy(shell::target().join("release").join(&program), out.join(&program))?;
    }
    for file in ["README.md", "ARCHITECTURE.md", "CHANGELOG.md", "LICENSE"] {
        fs::copy(root().join(file), out.join(file))?;
    }
    fs::write(out.join("recess.png"), site::icon(256)?)?;
    fs::write(out.join("recess.desktop"), DESKTOP_ENTRY)?;
    fs::write(out.join("THIRD-PARTY-LICENCES.txt"), licences::collect(&PROGRAMS)?)?;

    let name = format!("recess-{}-{}-{}", env!("CARGO_PKG_VERSION"), consts::OS, consts::ARCH);
    let (draft, archive) = (out.with_extension("tar.gz"), out.join(format!("{name}.tar.gz")));
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&draft)?, Compression::default()));
    tar.append_dir_all(name, &out)?;
    tar.into_inner()?.finish()?;
    fs::rename(draft, &archive)?;
    say(&format!("Made {}", archive.display()));
    Ok(())
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()))?;
        } else {
            fs::copy(entry.path(), to.join(entry.file_name()))?;
        }
    }
    Ok(())
}
