//! The page's state, and its answers to the player.

use recess_arcade::{
    adventure::{Sitting, sound_of},
    profiles::{self, Profiles},
    settings::Settings,
};
use recess_engine::{
    audio::Audio,
    platform::{self, document, window},
    sound,
    storage::{Saved, Saves},
};
use recess_fiction::{Reply, Request};
use wasm_bindgen::{JsCast as _, closure::Closure};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

use crate::{dom::find, menu, notices, story};

/// An event that the page sends itself when storage or sound has work waiting.
pub const UPKEEP: &str = "recess-upkeep";
const LONGEST_ECHO: usize = 200;

pub fn ask_for_upkeep() {
    let send = Closure::once_into_js(|| _ = Event::new(UPKEEP).map(|event| window().dispatch_event(&event)));
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(send.unchecked_ref(), 8);
}

pub struct Page {
    pub saves: Saves,
    pub settings: Saved<Settings>,
    pub sitting: Sitting,
    audio: Audio,
    /// How many commands back Up has gone.
    recalled: usize,
}

impl Page {
    pub fn open(mut saves: Saves) -> Self {
        let profile = saves.load::<Profiles>(profiles::KEY).last_used;
        let settings = Saved::load(&mut saves, profile.key(Settings::RECORD.name));
        let sitting = Sitting::open(&mut saves, profile, platform::random_seed());
        let mut page = Self { saves, settings, sitting, audio: Audio::default(), recalled: 0 };
        menu::show(&page.settings);
        page.show("", &page.sitting.greeting());
        page
    }

    pub fn show(&mut self, command: &str, reply: &Reply) {
        story::show_turn(&command.chars().take(LONGEST_ECHO).collect::<String>(), reply);
        story::show_status(&self.sitting.session().status());
        story::scroll_to_last_turn();
        reply.mood.into_iter().for_each(|mood| self.audio.play(sound_of(mood)));
        self.recalled = 0;
        ask_for_upkeep();
    }

    pub fn upkeep(&mut self) {
        self.saves.poll();
        if self.settings.sync(&mut self.saves) {
            menu::show(&self.settings);
        }
        if let Some(reply) = self.sitting.catch_up(&mut self.saves) {
            self.show("", &reply);
        }
        notices::show(&self.saves);
        self.audio.set_awake(!document().hidden());
        if self.audio.advance(Some(sound::adventure::MUSIC), self.settings.volumes()) {
            ask_for_upkeep();
        }
    }

    fn play(&mut self, command: &str) {
        let reply = self.sitting.play(&mut self.saves, command);
        self.show(command, &reply);
        if matches!(reply.request, Some(Request::Quit)) {
            _ = window().location().assign("../");
        }
    }

    pub fn submit(&mut self, event: &Event) {
        if event.target().is_some_and(|form| form.unchecked_into::<Element>().id() == "entry") {
            event.prevent_default();
            let field: HtmlInputElement = find("command");
            if !field.value().trim().is_empty() {
                self.play(&field.value());
                field.set_value("");
            }
        }
    }

    pub fn click(&mut self, event: &Event) {
        let Some(pressed) = event.target().and_then(|target| target.dyn_into::<Element>().ok()) else { return };
        if let Some(command) = pressed.get_attribute("data-command") {
            // First, because a hidden log cannot be scrolled.
            menu::close_side_page();
            self.play(&command);
            // The button pressed is gone now. A finger must not be given the keyboard that it did not ask for.
            let next = if platform::pointer_is_finger() { "log" } else { "command" };
            _ = find::<HtmlElement>(next).focus();
        } else if pressed.id() == "more" {
            story::scroll_on();
        } else if let Some(deed) = pressed.get_attribute("data-deed") {
            menu::act(self, &deed);
        }
    }

    pub fn key(&mut self, event: &KeyboardEvent) {
        let field: HtmlInputElement = find("command");
        let step = match event.key().as_str() {
            _ if event.target().as_ref() != Some(field.as_ref()) => return,
            "ArrowUp" => 1,
            "ArrowDown" => -1,
            _ => return,
        };
        event.prevent_default();
        let earlier: Vec<&str> = self
            .sitting
            .session()
            .transcript()
            .iter()
            .rev()
            .map(|turn| turn.command.as_str())
            .filter(|command| !command.is_empty())
            .collect();
        self.recalled = self.recalled.saturating_add_signed(step).min(earlier.len());
        field.set_value(self.recalled.checked_sub(1).map_or("", |index| earlier[index]));
    }
}
