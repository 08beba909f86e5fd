//! `recess export` and `recess import`.

use std::{fs::File, io::Write as _, path::Path};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use recess_arcade::transfer::{self, Import};
use recess_engine::files;

use super::open_saves;

pub fn export(file: &Path) -> Result<()> {
    let text = transfer::export(&open_saves());
    File::create_new(file)
        .and_then(|mut out| out.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", file.display()))?;
    println!("Progress is in {}.", file.display());
    Ok(())
}

pub fn import(file: &Path, confirmed: bool) -> Result<()> {
    let mut saves = open_saves();
    let text = files::text_of(&files::read(file).map_err(|cause| anyhow!(cause))?.bytes);
    let import = Import::check(&text, &mut saves).map_err(|cause| anyhow!("{cause} Nothing was changed."))?;
    import.replaces.iter().for_each(|record| println!("Replaces {record}."));
    import.adds.iter().for_each(|record| println!("Adds {record}."));
    ensure!(confirmed || super::confirm("Import?")?, "Nothing was changed.");
    import.apply(&mut saves);
    saves.flush();
    if let Some(cause) = saves.failure() {
        bail!("the import could not be saved: {cause}");
    }
    println!("Imported. To undo it, open Settings in the arcade and choose Progress.");
    Ok(())
}
