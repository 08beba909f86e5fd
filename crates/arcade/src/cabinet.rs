//! What a game gives the shell.

use egui::{Painter, Rect, Ui};
pub use recess_engine::input::Mode;
use recess_engine::{Sound, Sprite, files::Opened, input::Action, storage::Unreadable};
use recess_sim::{Medal, Replay};

use crate::env::Env;

pub type Opening = Result<Box<dyn Screen>, String>;

pub struct Cabinet {
    /// Its public name: the start of its routes.
    pub name: &'static str,
    pub title: &'static str,
    pub lettering: Sprite,
    pub help: &'static [(Sprite, &'static str)],
    /// Its actions, and what each does here.
    pub controls: &'static [(&'static Action, &'static str)],
    /// How to play with a mouse, and with a finger.
    pub pointing: [&'static str; 2],
    pub theme: Sound,
    /// Effects to synthesise as it opens, so that they are ready for their first use.
    pub sounds: &'static [Sound],
    pub records: &'static [RecordKind],
    /// Given the rest of the route, such as `stress/1000`.
    pub open: fn(&mut Env, &str) -> Box<dyn Screen>,
    /// Given a replay and its player's name.
    pub watch: Option<fn(&Replay, &str) -> Opening>,
    pub card: fn(&mut Env) -> LauncherCard,
}

/// One of a player's saves.
pub struct RecordKind {
    pub name: &'static str,
    pub title: &'static str,
    pub check: fn(&str) -> Result<(), Unreadable>,
}

impl RecordKind {
    pub const fn of<T: recess_engine::storage::Record>(name: &'static str, title: &'static str) -> Self {
        Self { name, title, check: |text| recess_engine::storage::decode::<T>(text).map(drop) }
    }
}

pub struct LauncherCard {
    pub preview: Box<dyn Preview>,
    pub status: String,
    /// One place for each board.
    pub medals: Vec<Option<Medal>>,
    pub can_continue: bool,
}

/// The living picture on a launcher card.
pub trait Preview {
    fn show(&mut self, painter: &Painter, area: Rect, seconds: f32);
}

pub trait Screen {
    /// While `paused`, a shell card is on top: draw the scene, but advance nothing and show no card.
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool);

    fn mode(&self) -> Mode {
        Mode::Menu
    }

    /// Asked only of a screen in play.
    fn pauses_without_focus(&self) -> bool {
        true
    }

    fn music(&self) -> Option<Sound>;

    fn restart(&mut self, _env: &mut Env) {}

    /// The restart button's label, or `None` for no button; and what to warn of first, if anything.
    fn restart_offer(&self) -> Option<(&'static str, Option<&'static str>)> {
        None
    }

    /// Where "leave" goes, and its label. The launcher, unless a game has a menu of its own.
    fn way_out(&self) -> Option<(&'static str, &'static str)> {
        None
    }

    /// Called on pausing, leaving, hiding and closing.
    fn save(&mut self, _env: &mut Env) {}

    /// Gives the file back if it is not for this screen.
    fn take_file(&mut self, _env: &mut Env, file: Opened) -> Option<Opened> {
        Some(file)
    }

    /// Whether the scene should be left alone, without even the menu button.
    fn hides_buttons(&self) -> bool {
        false
    }
}
