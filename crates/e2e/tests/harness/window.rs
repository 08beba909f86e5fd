//! The desktop arcade in a real window, under Xvfb.

use std::{
    fs,
    io::{BufRead as _, BufReader},
    process::{Command, Stdio},
};

use serde_json::Value;
use tempfile::TempDir;

use super::{Process, patiently, pause, program};

pub struct Display {
    _xvfb: Process,
    name: String,
    pub saves: TempDir,
}

impl Display {
    pub fn new() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut xvfb =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let number = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _xvfb: Process(xvfb), name: format!(":{number}"), saves: TempDir::new().unwrap() }
    }

    pub fn launch(&self, arguments: &[&str]) -> Process {
        let mut command = program("recess");
        command
            .args(arguments)
            .env("DISPLAY", &self.name)
            .env("RECESS_DATA_DIR", self.saves.path())
            .env("RECESS_DOWNLOAD_DIR", self.saves.path());
        Process(command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }

    /// Returns once the window is up and has the focus.
    pub fn open(&self, arguments: &[&str]) -> Process {
        let arcade = self.launch(arguments);
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
        pause(700);
        arcade
    }

    fn window(&self) -> String {
        patiently(|| Some(self.xdotool("search --onlyvisible --name Recess")).filter(|found| !found.is_empty()))
            .expect("a window")
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.name).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Slowly enough for a menu to answer each.
    pub fn keys(&self, keys: &str) {
        for key in keys.split(' ') {
            self.xdotool(&format!("key {key}"));
            pause(450);
        }
    }

    /// Null where there is none.
    pub fn saved(&self, record: &str) -> Value {
        let text = fs::read_to_string(self.saves.path().join(format!("player-1-{record}.json")));
        text.map_or(Value::Null, |text| {
            serde_json::from_str::<Value>(&text).expect("a save is always whole")["data"].take()
        })
    }
}
