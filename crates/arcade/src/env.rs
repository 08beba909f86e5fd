//! Everything outside a game that its screen may use.

use std::{any::Any, rc::Rc};

use egui::Context;
use recess_engine::{
    files::Inbox,
    input::Input,
    platform,
    storage::{Record, Saved, Saves},
    widgets::Look,
};
use recess_sim::Replay;

use crate::{
    profiles::{self, ProfileId, Profiles},
    scores::Scores,
    settings::Settings,
    shell::Overlay,
};

/// What a screen asks of the shell. It happens at the end of the frame.
pub enum Request {
    Go(String),
    Open(Overlay),
    Watch {
        replay: Box<Replay>,
        player: String,
    },
    /// A screen of the present game, and the route that a reload should lead to.
    Show(&'static str, Box<dyn crate::cabinet::Screen>),
    /// Starts again from the launcher, with this player's saves read afresh.
    Become(ProfileId),
}

pub struct Env {
    pub ctx: Context,
    pub input: Input,
    pub saves: Saves,
    pub inbox: Inbox,
    pub profiles: Saved<Profiles>,
    pub profile: ProfileId,
    pub settings: Saved<Settings>,
    pub scores: Scores,
    /// How long the last frame took.
    pub seconds: f32,
    /// Printed when the desktop program ends.
    pub parting_words: Option<Box<dyn Fn() -> String>>,
    pub request: Option<Request>,
    session_values: Vec<Rc<dyn Any>>,
}

impl Env {
    pub fn new(ctx: &Context, mut saves: Saves) -> Self {
        let profiles: Saved<Profiles> = Saved::load(&mut saves, profiles::KEY);
        let profile = profiles.last_used;
        Self {
            settings: Saved::load(&mut saves, profile.key(Settings::RECORD.name)),
            scores: Scores::load(&mut saves, profile),
            ctx: ctx.clone(),
            input: Input::default(),
            inbox: Inbox::new(ctx),
            seconds: 0.0,
            parting_words: None,
            request: None,
            session_values: Vec::new(),
            saves,
            profiles,
            profile,
        }
    }

    pub fn switch_to(&mut self, profile: ProfileId) {
        self.profiles.edit(&mut self.saves, |profiles| profiles.last_used = profile);
        self.profile = profile;
        self.settings = self.load(Settings::RECORD.name);
        self.scores = Scores::load(&mut self.saves, profile);
    }

    /// One of the present player's records.
    pub fn load<T: Record>(&mut self, name: &str) -> Saved<T> {
        Saved::load(&mut self.saves, self.profile.key(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.saves.texts().any(|(key, _)| key == self.profile.key(name))
    }

    /// The one value of its type that outlives screens, but not the program.
    pub fn session_value<T: Default + 'static>(&mut self) -> Rc<T> {
        self.session_values.iter().find_map(|value| value.clone().downcast().ok()).unwrap_or_else(|| {
            let value = Rc::new(T::default());
            self.session_values.push(value.clone());
            value
        })
    }

    /// How far to move scenery that is only there to be looked at. While that is at all, it asks for the next frame.
    pub fn ambient_seconds(&self, paused: bool) -> f32 {
        if paused || !self.ctx.input(|input| input.focused) || Look::of(&self.ctx).reduced_motion {
            return 0.0;
        }
        self.ctx.request_repaint();
        self.seconds
    }

    pub fn go(&mut self, route: impl Into<String>) {
        self.request = Some(Request::Go(route.into()));
    }

    pub fn open(&mut self, overlay: Overlay) {
        self.request = Some(Request::Open(overlay));
    }

    /// The scoreboard's address, ending in a slash.
    pub fn server(&self) -> Option<String> {
        platform::scoreboard_address().or_else(|| self.profiles.server.clone())
    }
}
