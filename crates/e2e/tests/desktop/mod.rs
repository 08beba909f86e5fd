//! The `recess` program: its commands, its terminal adventure and its window.

mod commands;
mod terminal;
mod window;

use std::{io::Write as _, path::Path, process::Stdio};

use crate::harness::program;

pub struct Outcome {
    pub succeeded: bool,
    pub printed: String,
    pub complained: String,
}

/// With no display, and with its saves in `folder`.
pub fn recess(folder: &Path, arguments: &[&str], input: &[u8]) -> Outcome {
    let mut command = program("recess");
    command.args(arguments).current_dir(folder).env("RECESS_DATA_DIR", folder).env("RECESS_DOWNLOAD_DIR", folder);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.to_vec());
    std::thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Outcome {
        succeeded: output.status.success(),
        printed: String::from_utf8(output.stdout).unwrap(),
        complained: String::from_utf8(output.stderr).unwrap(),
    }
}
