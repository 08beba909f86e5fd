//! Saves as files: `KEY.json`, with the copy before it in `KEY.previous`.

use std::{
    collections::VecDeque,
    fs::{self, File},
    io::{self, Write as _},
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use atomic_write_file::AtomicWriteFile;

use super::{Reply, Request, Write};
use crate::files::text_of;

pub fn data_folder() -> PathBuf {
    let usual = || directories::ProjectDirs::from("", "", "Recess").map(|folders| folders.data_dir().join("saves"));
    std::env::var_os("RECESS_DATA_DIR")
        .filter(|folder| !folder.is_empty())
        .map(PathBuf::from)
        .or_else(usual)
        .unwrap_or_else(|| "recess-saves".into())
}

enum Job {
    Do(Request),
    /// Dropped once every job before it is done.
    Mark(#[expect(dead_code, reason = "only its dropping matters")] Sender<()>),
}

pub struct Backend {
    jobs: Sender<Job>,
    replies: Receiver<Reply>,
}

impl Backend {
    /// `wake` is called when there is something to poll.
    pub fn open(folder: PathBuf, wake: impl Fn() + Send + 'static) -> Self {
        let ((jobs, queue), (answer, replies)) = (mpsc::channel(), mpsc::channel());
        read_all(&folder).into_iter().for_each(|reply| _ = answer.send(reply));
        thread::spawn(move || {
            let mut backlog = VecDeque::new();
            while let Some(job) = backlog.pop_front().or_else(|| queue.recv().ok()) {
                backlog.extend(queue.try_iter());
                let Job::Do(request) = job else { continue };
                // A record that changes faster than the disk can take it is written only as it last stood.
                if matches!((&request, backlog.front()), (Request::Write(this), Some(Job::Do(Request::Write(next)))) if this.key == next.key)
                {
                    continue;
                }
                for reply in serve(&folder, request) {
                    let routine = matches!(reply, Reply::Written { .. });
                    _ = answer.send(reply);
                    if !routine {
                        wake();
                    }
                }
            }
        });
        Self { jobs, replies }
    }

    pub(super) fn send(&mut self, request: Request) {
        _ = self.jobs.send(Job::Do(request));
    }

    pub(super) fn receive(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    pub(super) fn flush(&mut self, _already_queued: impl Iterator<Item = Write>) {
        let (mark, reached) = mpsc::channel();
        _ = self.jobs.send(Job::Mark(mark));
        _ = reached.recv();
    }
}

fn serve(folder: &Path, request: Request) -> Vec<Reply> {
    let (key, result) = match request {
        Request::ReadAll => return read_all(folder),
        Request::Write(write) => (write.key.clone(), store(folder, write)),
        Request::SetAside(key) => (key.clone(), set_aside(folder, key)),
    };
    vec![result.unwrap_or_else(|error| Reply::Failed { key, cause: format!("{}: {error}", folder.display()) })]
}

fn read(file: &Path) -> io::Result<Option<String>> {
    match fs::read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(text_of(&bytes?))),
    }
}

fn read_all(folder: &Path) -> Vec<Reply> {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let found = |file: fs::DirEntry| {
        let key = file.file_name().to_str()?.strip_suffix(".json")?.to_owned();
        Some(match read(&file.path()) {
            Ok(text) => Reply::Found { key, text },
            Err(error) => Reply::Failed { key, cause: format!("{}: {error}", file.path().display()) },
        })
    };
    files.filter_map(found).collect()
}

/// Held until dropped, against every other window.
fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    Ok(lock)
}

fn store(folder: &Path, write: Write) -> io::Result<Reply> {
    let _lock = lock(folder)?;
    let file = folder.join(format!("{}.json", write.key));
    if let Some(stored) = read(&file)? {
        if !write.may_replace(&stored) {
            return Ok(Reply::Found { key: write.key, text: Some(stored) });
        }
        write_whole(&file.with_extension("previous"), &stored)?;
    }
    write_whole(&file, &write.text)?;
    Ok(Reply::Written { key: write.key, revision: write.revision })
}

fn write_whole(file: &Path, text: &str) -> io::Result<()> {
    let mut draft = AtomicWriteFile::open(file)?;
    draft.write_all(text.as_bytes())?;
    draft.commit()
}

fn set_aside(folder: &Path, key: String) -> io::Result<Reply> {
    let _lock = lock(folder)?;
    let file = folder.join(format!("{key}.json"));
    let unused = (1..).map(|number| file.with_extension(format!("unreadable-{number}"))).find(|name| !name.exists());
    fs::rename(&file, unused.expect("the numbers do not run out"))?;
    if file.with_extension("previous").exists() {
        fs::rename(file.with_extension("previous"), &file)?;
    }
    Ok(Reply::Found { key, text: read(&file)? })
}
