//! Files that the player brings or takes away.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod host;
mod watch;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
};

use egui::Context;
pub use host::{save, text_of};
pub use watch::Watch;

/// No file that the arcade reads comes near this. Each kind has its own, lower limit.
const MAX_BYTES: u64 = 256 * 1024 * 1024;

pub struct Opened {
    pub name: String,
    /// Where it can be watched for changes: on the desktop only.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// A file, or a message that says why it could not be read.
pub type Delivery = Result<Opened, String>;

#[derive(Clone)]
struct Courier {
    sender: Sender<Delivery>,
    ctx: Context,
}

impl Courier {
    fn deliver(&self, delivery: Delivery) {
        _ = self.sender.send(delivery);
        self.ctx.request_repaint();
    }
}

pub fn read(path: &Path) -> Delivery {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    let explain = |error: io::Error| format!("{} cannot be read: {error}", path.display());
    refuse_if_huge(&name, fs::metadata(path).map_err(explain)?.len())?;
    Ok(Opened { bytes: fs::read(path).map_err(explain)?, name, path: Some(path.into()) })
}

fn refuse_if_huge(name: &str, bytes: u64) -> Result<(), String> {
    if bytes > MAX_BYTES { Err(format!("{name} is too large: the limit is {} MB.", MAX_BYTES >> 20)) } else { Ok(()) }
}

/// Where picked and dropped files arrive.
pub struct Inbox {
    courier: Courier,
    deliveries: Receiver<Delivery>,
}

impl Inbox {
    pub fn new(ctx: &Context) -> Self {
        let (sender, deliveries) = mpsc::channel();
        Self { courier: Courier { sender, ctx: ctx.clone() }, deliveries }
    }

    pub fn pick(&self, extension: &'static str) {
        host::pick(self.courier.clone(), extension);
    }

    pub fn deliver(&self, delivery: Delivery) {
        self.courier.deliver(delivery);
    }

    /// Call every frame.
    pub fn receive(&self) -> Option<Delivery> {
        for file in self.courier.ctx.input(|input| input.raw.dropped_files.clone()) {
            host::read_dropped(self.courier.clone(), file);
        }
        self.deliveries.try_recv().ok()
    }
}
