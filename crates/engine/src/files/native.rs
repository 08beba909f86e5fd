//! Files on the desktop.

use std::{fs::File, io::Write as _, path::PathBuf, thread};

use super::{Courier, read};

pub(super) fn pick(courier: Courier, extension: &'static str) {
    let choice = rfd::AsyncFileDialog::new().add_filter(extension, &[extension]).pick_file();
    thread::spawn(move || {
        if let Some(file) = pollster::block_on(choice) {
            courier.deliver(read(file.path()));
        }
    });
}

pub(super) fn read_dropped(courier: Courier, file: egui::DroppedFileHandle) {
    courier.deliver(read(file.path()));
}

/// Writes to the downloads folder, never over another file. Returns a message for the player either way.
pub fn save(name: &str, bytes: &[u8]) -> Result<String, String> {
    let usual = || directories::UserDirs::new().map(|user| user.download_dir().unwrap_or(user.home_dir()).into());
    let folder = std::env::var_os("RECESS_DOWNLOAD_DIR").map(PathBuf::from).or_else(usual).unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists()).expect("the numbers do not run out");
    match File::create_new(&path).and_then(|mut file| file.write_all(bytes)) {
        Ok(()) => Ok(format!("Saved as {}", path.display())),
        Err(error) => Err(format!("{} could not be saved: {error}", path.display())),
    }
}
