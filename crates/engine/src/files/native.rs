//! Files on the desktop.

use std::{
    fs::File,
    io::Write as _,
    path::PathBuf,
    thread,
    time::{Duration, Instant},
};

use super::{Courier, read};

pub(super) fn pick(courier: Courier, extension: &'static str) {
    let choice = rfd::AsyncFileDialog::new().add_filter(extension, &[extension]).pick_file();
    thread::spawn(move || {
        let asked = Instant::now();
        match pollster::block_on(choice) {
            Some(file) => courier.deliver(read(file.path())),
            // rfd reports a missing picker as a cancellation, only sooner than anyone could cancel.
            None if asked.elapsed() < Duration::from_millis(400) => {
                courier.deliver(Err("This desktop has no file picker. Drop the file on the window.".into()))
            }
            None => {}
        }
    });
}

pub(super) fn read_dropped(courier: Courier, file: egui::DroppedFileHandle) {
    courier.deliver(read(file.path()));
}

/// Writes to the downloads folder, never over another file. Returns a message for the player either way.
pub fn save(name: &str, bytes: &[u8]) -> String {
    let usual = || directories::UserDirs::new().map(|user| user.download_dir().unwrap_or(user.home_dir()).into());
    let folder = std::env::var_os("RECESS_DOWNLOAD_DIR").map(PathBuf::from).or_else(usual).unwrap_or_default();
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let names = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{stem}-{number}.{extension}")));
    let path = names.map(|name| folder.join(name)).find(|path| !path.exists()).expect("the numbers do not run out");
    match File::create_new(&path).and_then(|mut file| file.write_all(bytes)) {
        Ok(()) => format!("Saved as {}", path.display()),
        Err(error) => format!("{} could not be saved: {error}", path.display()),
    }
}

/// UTF-8, or UTF-16 where a byte order mark says so.
pub fn text_of(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
