//! Reading a file again when it changes. Only the desktop knows where a file is, so only there is one watched.

use std::{
    path::{Path, PathBuf},
    time::{Duration, SystemTime},
};

use egui::Context;
use web_time::Instant;

use super::{Delivery, Opened, read};

const INTERVAL: Duration = Duration::from_millis(300);

pub struct Watch {
    path: PathBuf,
    seen: Option<(SystemTime, u64)>,
    looked: Instant,
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

impl Watch {
    pub fn of(file: &Opened) -> Option<Self> {
        file.path.clone().map(|path| Self { seen: stamp(&path), path, looked: Instant::now() })
    }

    pub fn is_of(&self, file: &Opened) -> bool {
        file.path.as_ref() == Some(&self.path)
    }

    /// Call every frame. A file that is gone or empty for the moment is taken to be half way through a save.
    pub fn poll(&mut self, ctx: &Context) -> Option<Delivery> {
        ctx.request_repaint_after(INTERVAL);
        if self.looked.elapsed() < INTERVAL {
            return None;
        }
        self.looked = Instant::now();
        let now = stamp(&self.path).filter(|&(_, length)| length > 0)?;
        (self.seen.replace(now) != Some(now)).then(|| read(&self.path))
    }
}
