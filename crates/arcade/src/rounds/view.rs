//! What a scored game's view must do. Rounds, saving, name entry, replays, ghosts and demonstrations come with it.

use egui::{Context, Painter, Rect, Ui};
use recess_engine::{
    Sound, Sprite,
    clock::FixedStep,
    gfx::{Camera, Canvas, Effects},
    widgets,
};
use recess_rules::catalogue::Contest;
use recess_sim::{Game, Ticks};
use serde::{Serialize, de::DeserializeOwned};

use super::Lobby;
use crate::{cabinet::Cabinet, env::Env, shell::main_controls};

pub type InputOf<V> = <<V as View>::Game as Game>::Input;
pub type SettingsOf<V> = <<V as View>::Game as Game>::Settings;
pub type EventOf<V> = <<V as View>::Game as Game>::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Playing,
    Paused,
    Watching,
    /// Behind a title page.
    Backdrop,
    /// On a launcher card: close up, with no room for an interface.
    Card,
}

pub struct Scene<'a, G> {
    pub game: &'a G,
    pub ghost: Option<&'a G>,
    /// How far to draw things from their previous positions toward their present ones.
    pub blend: f32,
    pub effects: &'a Effects,
    pub role: Role,
    pub area: Rect,
}

impl<G> Scene<'_, G> {
    /// The whole screen, shaken as the effects ask.
    pub fn canvas(&self, painter: &Painter, camera: Camera) -> Canvas {
        Canvas::new(painter, painter.clip_rect(), camera.nudged(self.effects.tremor(painter.ctx())))
    }
}

/// How a round ended, for the results card.
pub struct Verdict {
    pub picture: Sprite,
    pub title: &'static str,
    pub detail: String,
    pub is_win: bool,
}

pub trait View: Default + 'static {
    type Game: Contest;
    /// Whatever the title page remembers between visits, such as the stages reached.
    type Memory: Default + Serialize + DeserializeOwned;

    const CABINET: &'static Cabinet;
    /// What its launcher card says until there is a best score.
    const INVITATION: &'static str;
    /// The route of its title page.
    const ROUTE: &'static str = Self::Game::NAME;
    /// Whether `draw` shows `Scene::ghost`.
    const HAS_GHOSTS: bool = false;
    /// The label of the button that leads from the results back to the title page.
    const TO_LOBBY: &'static str = "Title page";

    /// Everything on the title page's card.
    fn lobby(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<Self>) {
        lobby.title_page(ui, env, "Play", |ui, env, _| {
            widgets::paragraph(ui, Self::INVITATION);
            main_controls(ui, env, Self::CABINET);
        });
    }

    /// Turns whatever the player is doing into one tick of input.
    fn steer(&mut self, game: &Self::Game, env: &mut Env) -> InputOf<Self>;

    /// Answers one tick's events with sound and motion.
    fn react(&mut self, ctx: &Context, game: &Self::Game, events: &[EventOf<Self>], effects: &mut Effects);

    fn draw(&mut self, painter: &Painter, scene: &Scene<Self::Game>);

    /// Scores, hints and touch controls.
    fn hud(&mut self, ui: &mut Ui, env: &mut Env, scene: &Scene<Self::Game>);

    fn verdict(game: &Self::Game) -> Verdict;

    fn music(_game: &Self::Game) -> Sound {
        Self::CABINET.theme
    }

    /// What attract mode plays.
    fn demonstration() -> SettingsOf<Self> {
        Self::Game::settings_for(Self::Game::DAILY)
    }

    /// A picture, some paragraphs and a tune to come before the results.
    fn epilogue(_game: &Self::Game) -> Option<(Sprite, &'static str, Sound)> {
        None
    }

    /// Practice is not saved, so that it never takes the place of an unfinished round.
    fn is_practice(_settings: &SettingsOf<Self>) -> bool {
        false
    }

    /// The place on the screen that the results card should leave in sight.
    fn scene_of_ending(&self, _game: &Self::Game) -> Option<egui::Pos2> {
        None
    }

    /// Whether to skip the moment in which the player sees how the round ended.
    fn shows_results_at_once(_game: &Self::Game) -> bool {
        false
    }

    /// Called after every tick that the player plays.
    fn remember(_memory: &mut Self::Memory, _game: &Self::Game) {}

    /// Whether play has gone past the part that may be ranked, as after a continue.
    fn is_past_ranking(_game: &Self::Game, _next: InputOf<Self>) -> bool {
        false
    }

    /// Whether the game is waiting for an answer on a card.
    fn is_asking(_game: &Self::Game) -> bool {
        false
    }
}

/// A view, with the clock and the effects that go with it.
pub struct Stage<V: View> {
    pub view: V,
    pub effects: Effects,
    pub events: Vec<EventOf<V>>,
    step: FixedStep,
}

impl<V: View> Default for Stage<V> {
    fn default() -> Self {
        Self { view: V::default(), effects: Effects::default(), events: Vec::new(), step: FixedStep::default() }
    }
}

impl<V: View> Stage<V> {
    /// Returns how many ticks are due.
    pub fn advance(&mut self, seconds: f32, speed: f32) -> Ticks {
        let stopped = self.effects.hit_stop > 0.0;
        self.effects.advance(seconds.min(0.2) * speed);
        if stopped { 0 } else { self.step.advance(seconds, speed) }
    }

    /// Call after each tick.
    pub fn react(&mut self, ctx: &Context, game: &V::Game) {
        self.view.react(ctx, game, &self.events, &mut self.effects);
        self.events.clear();
    }

    pub fn scene<'a>(&'a mut self, game: &'a V::Game, role: Role, area: Rect) -> (&'a mut V, Scene<'a, V::Game>) {
        let blend = if game.is_over() { 1.0 } else { self.step.blend() };
        (&mut self.view, Scene { game, ghost: None, blend, effects: &self.effects, role, area })
    }
}
