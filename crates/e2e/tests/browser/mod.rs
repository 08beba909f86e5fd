//! The page, in headless Chromium.

mod access;
mod adventure;
mod campaign;
mod faults;
mod fishing;
mod frog;
mod offline;
mod replays;
mod sandbox;
mod saves;
mod tank;

use crate::harness::{Browser, Database, Server, Tab, eventually};

/// A server with an empty board, and a browser with an empty profile.
pub struct Arcade {
    pub browser: Browser,
    pub server: Server,
    pub database: Database,
}

impl Arcade {
    pub fn new() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(browser_flags: &[&str]) -> Self {
        let database = Database::sqlite();
        Self { browser: Browser::new(browser_flags), server: Server::new(&database, &[]), database }
    }

    pub fn site(&self) -> String {
        self.server.address("")
    }

    pub fn open(&self, route: &str) -> Tab {
        self.browser.tab().open(&self.site(), route)
    }

    /// In a round of Frog Pond.
    pub fn pond(&self) -> Tab {
        let tab = self.open("frog");
        tab.press("Play");
        tab.find("frog", "");
        tab
    }
}

/// From a title page, through the countdown.
pub fn resume_round(tab: &Tab) {
    tab.press("Resume round");
    eventually("play goes on", || tab.all("countdown").is_empty());
}

pub fn frog_place(tab: &Tab) -> crate::harness::Point {
    tab.find("frog", "").centre()
}

/// Swims at the wasps until one stings.
pub fn lose_the_round(tab: &Tab) {
    let mut held: Vec<&str> = Vec::new();
    while tab.all("field").is_empty() {
        let ([x, y], wasp) = (frog_place(tab), tab.all("wasp").first().map(|wasp| wasp.centre()));
        let [to_x, to_y] = wasp.unwrap_or([x, y]);
        let wanted = [
            ("ArrowLeft", to_x < x - 9.0),
            ("ArrowRight", to_x > x + 9.0),
            ("ArrowUp", to_y < y - 9.0),
            ("ArrowDown", to_y > y + 9.0),
        ];
        for (key, down) in wanted.into_iter().filter(|(key, down)| held.contains(key) != *down) {
            tab.key(down, key);
        }
        held = wanted.iter().filter(|(_, down)| *down).map(|&(key, _)| key).collect();
        tab.settle();
    }
    held.iter().for_each(|key| tab.key(false, key));
    tab.settle();
}

pub fn sign(tab: &Tab, name: &str) {
    tab.find("field", "Your name");
    tab.settle();
    tab.type_text(name);
    tab.tap("Enter");
}

/// Opens the arcade's export file `fixtures/progress-1.json`, in which every game has been played.
pub fn import_progress(tab: &Tab) {
    tab.drop_file(&crate::harness::root().join("fixtures/progress-1.json"));
    tab.press("Import");
    tab.see("Progress imported");
}
