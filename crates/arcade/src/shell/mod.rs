//! The shell owns time, input, pausing, routes and sound. Screens only draw and play.

mod controls;
mod help;
mod notices;
mod overlay;
mod players;
mod settings_card;
mod transfer_card;
mod watch_link;

use egui::{Context, RawInput, Ui, Vec2, vec2};
pub use help::{how_to_play, main_controls};
pub use overlay::{Overlay, done, title_page_foot};
use recess_engine::{
    art,
    audio::Audio,
    files::{self, Opened},
    gfx,
    input::{Device, actions},
    palette, platform, sound,
    storage::Saves,
    widgets::{self, Button, TARGET, toast},
};
use recess_sim::{Replay, ReplayError};

use crate::{
    cabinet::{Cabinet, Mode, Screen},
    env::{Env, Request},
    games,
    hud::MARGIN,
    launcher::Launcher,
    transfer::Import,
};

/// The interface is drawn for a window of this size, and grows with a larger one.
const BASE_WINDOW: Vec2 = vec2(1280.0, 720.0);

pub struct Arcade {
    env: Env,
    audio: Audio,
    route: String,
    cabinet: Option<&'static Cabinet>,
    screen: Box<dyn Screen>,
    /// The last is showing. While there is one, the screen is paused.
    overlays: Vec<Overlay>,
    notices: notices::Notices,
    /// By egui's clock; `None` after a pause, since time spent in a menu is not owed to the game.
    last_frame: Option<f64>,
    was_focused: bool,
    was_in_menu: bool,
}

impl Arcade {
    pub fn new(ctx: &Context, saves: Saves, route: &str) -> Self {
        gfx::install(ctx);
        widgets::install(ctx);
        let mut env = Env::new(ctx, saves);
        env.input.layout = env.settings.key_labels.clone();
        if platform::is_touch_screen() {
            env.input.device = Device::Touch;
        }
        let mut audio = Audio::default();
        audio.prepare(&[sound::ui::CLICK, sound::ui::MOVE, sound::ui::BACK, sound::ui::REFUSE]);
        let (cabinet, screen) = screen_for(&mut env, route, None);
        prepare_sounds(&mut audio, cabinet);
        let (overlays, notices) = Default::default();
        Self {
            env,
            audio,
            route: route.into(),
            cabinet,
            screen,
            overlays,
            notices,
            last_frame: None,
            was_focused: true,
            was_in_menu: true,
        }
    }

    /// Pauses, falls silent and saves: there may be no next frame.
    pub fn suspend(&mut self) {
        // A hidden window draws no frame in which to notice, and must look for newer saves when it is back.
        self.was_focused = false;
        self.pause_play();
        self.env.input.interrupt();
        self.audio.set_awake(false);
        self.screen.save(&mut self.env);
        self.env.saves.flush();
    }

    pub fn is_idle_at_launcher(&self) -> bool {
        self.cabinet.is_none() && self.overlays.is_empty() && self.env.saves.failure().is_none()
    }

    /// Teaches the arcade what a key position types, where the platform can say.
    pub fn label_key(&mut self, position: egui::Key, letter: egui::Key) {
        if position != letter {
            self.env.input.layout.insert(position, letter);
        }
    }

    /// As if it had been dropped on the window.
    pub fn open_file(&self, path: &std::path::Path) {
        self.env.inbox.deliver(files::read(path));
    }

    fn in_menu(&self) -> bool {
        !self.overlays.is_empty() || self.notices.is_asking() || self.screen.mode() == Mode::Menu
    }

    fn pause_play(&mut self) {
        if self.overlays.is_empty() && self.screen.mode() == Mode::Play {
            self.open(Overlay::Pause);
        }
    }

    fn open(&mut self, overlay: Overlay) {
        self.screen.save(&mut self.env);
        widgets::clear_toasts(&self.env.ctx);
        self.overlays.push(overlay);
    }

    /// As the address bar would.
    pub fn go(&mut self, route: String) {
        self.set_route(route);
        self.screen.save(&mut self.env);
        let (cabinet, screen) = screen_for(&mut self.env, &self.route, self.cabinet);
        self.enter(cabinet, screen);
    }

    fn set_route(&mut self, route: String) {
        if platform::route().is_some_and(|shown| shown != route) {
            platform::set_route(&route);
        }
        self.route = route;
    }

    fn enter(&mut self, cabinet: Option<&'static Cabinet>, screen: Box<dyn Screen>) {
        prepare_sounds(&mut self.audio, cabinet);
        (self.cabinet, self.screen) = (cabinet, screen);
        self.overlays.clear();
        self.env.input.contacts.edges.clear();
    }

    fn watch(&mut self, replay: &Replay, player: &str) {
        let unknown = || Err(ReplayError::UnknownGame(replay.game.clone()).to_string());
        let cabinet = games::find(&replay.game);
        match cabinet.and_then(|cabinet| cabinet.watch).map_or_else(unknown, |watch| watch(replay, player)) {
            Ok(screen) => {
                self.screen.save(&mut self.env);
                self.enter(cabinet, screen);
            }
            Err(cause) => self.open(Overlay::message("This replay cannot be played", format!("The reason: {cause}."))),
        }
    }

    fn serve(&mut self, request: Request) {
        match request {
            Request::Go(route) => self.go(route),
            Request::Open(overlay) => self.open(overlay),
            Request::Watch { replay, player } => self.watch(&replay, &player),
            Request::Show(route, screen) => {
                self.set_route(route.into());
                self.enter(self.cabinet, screen);
            }
            Request::Become(profile) => {
                self.screen.save(&mut self.env);
                self.env.switch_to(profile);
                self.go(String::new());
            }
        }
        self.env.ctx.request_repaint();
    }

    fn take_file(&mut self, file: Opened) {
        let is_replay = file.name.to_lowercase().ends_with(".replay") || Replay::has_signature(&file.bytes);
        if is_replay {
            return match Replay::from_bytes(&file.bytes) {
                Ok(replay) => self.watch(&replay, &file.name),
                Err(cause) => {
                    self.open(Overlay::message("This replay cannot be played", format!("{}: {cause}.", file.name)))
                }
            };
        }
        let Some(file) = self.screen.take_file(&mut self.env, file) else { return self.overlays.clear() };
        self.screen.save(&mut self.env);
        let import = Import::check(&files::text_of(&file.bytes), &mut self.env.saves);
        self.open(import.map_or_else(
            |cause| Overlay::message("Nothing was changed", format!("{}: {cause}", file.name)),
            Overlay::import,
        ));
    }

    fn begin_frame(&mut self, ctx: &Context) {
        let env = &mut self.env;
        env.seconds =
            self.last_frame.replace(ctx.time()).map_or(0.0, |last| (ctx.time() - last).clamp(0.0, 1.0) as f32);
        let focused = ctx.input(|input| input.focused);
        if focused && !std::mem::replace(&mut self.was_focused, focused) {
            env.saves.refresh();
        }
        self.was_focused = focused;
        env.settings.sync(&mut env.saves);
        env.profiles.sync(&mut env.saves);
        if env.settings.key_labels != env.input.layout && focused && env.input.active {
            env.settings.edit(&mut env.saves, |settings| settings.key_labels = env.input.layout.clone());
        }
        if env.input.bindings != env.settings.bindings {
            env.input.bindings = env.settings.bindings.clone();
        }
        env.input.keep_polling(ctx);
        env.input.sticky_moves = env.settings.sticky_moves;
        env.settings.look(env.input.device).apply(ctx);
        let growth = (ctx.viewport_rect().size() * ctx.zoom_factor() / BASE_WINDOW).min_elem();
        ctx.set_zoom_factor(((growth * 8.0 + 0.05).floor() / 8.0).max(1.0));

        if let Some(route) = platform::route().filter(|route| *route != self.route) {
            self.go(route);
        }
        match self.env.inbox.receive() {
            Some(Ok(file)) => self.take_file(file),
            Some(Err(cause)) => toast(ctx, cause),
            None => {}
        }
        if self.env.input.interrupted && self.screen.pauses_without_focus() {
            self.pause_play();
        }
    }

    fn show_corner_buttons(&mut self, ui: &Ui) {
        let (corners, in_menu) = (ui.ctx().content_rect().shrink(MARGIN), self.screen.mode() == Mode::Menu);
        let square = |corner: egui::Align2| corner.align_size_within_rect(Vec2::splat(TARGET), corners);
        let icon = if self.screen.mode() == Mode::Play { art::ui::PAUSE } else { art::ui::SETTINGS };
        if Button::pictured("Menu", icon).focusable(in_menu).show_at(ui, square(egui::Align2::RIGHT_TOP)) {
            self.open(Overlay::Pause);
        }
    }

    /// Presses made in a menu must not leak into play, nor keys held in play into a menu.
    fn separate_menu_from_play(&mut self, ctx: &Context) {
        let in_menu = self.in_menu();
        let changed = std::mem::replace(&mut self.was_in_menu, in_menu) != in_menu;
        if changed && in_menu {
            self.env.input.mute_held_keys();
        }
        if in_menu || changed {
            self.env.input.end_tick();
            self.env.input.contacts.edges.clear();
        }
        if !in_menu {
            // With no widget focused, arrows and Space reach only the game.
            ctx.memory_mut(|memory| memory.stop_text_input());
        }
        if changed {
            ctx.request_repaint();
        }
    }
}

fn prepare_sounds(audio: &mut Audio, cabinet: Option<&Cabinet>) {
    if let Some(cabinet) = cabinet {
        audio.prepare(&[cabinet.theme]);
        audio.prepare(cabinet.sounds);
    }
}

fn screen_for(env: &mut Env, route: &str, came_from: Option<&Cabinet>) -> (Option<&'static Cabinet>, Box<dyn Screen>) {
    let (first, rest) = route.split_once('/').unwrap_or((route, ""));
    match games::find(first) {
        Some(cabinet) => (Some(cabinet), (cabinet.open)(env, rest)),
        None if first == "watch" => (None, Box::new(watch_link::WatchLink::new(env, rest))),
        None => {
            if !route.is_empty() {
                toast(&env.ctx, "There is no such game. Here are the ones that we have.");
            }
            (None, Box::new(Launcher::new(env, came_from)))
        }
    }
}

impl eframe::App for Arcade {
    fn raw_input_hook(&mut self, ctx: &Context, raw: &mut RawInput) {
        // A hidden window is shown the same events again and again until it is next drawn.
        if raw.viewport().visible() != Some(false) {
            let mode = match self.in_menu() {
                true if self.overlays.last().is_some_and(Overlay::wants_raw_buttons) => Mode::Play,
                true => Mode::Menu,
                false => self.screen.mode(),
            };
            self.env.input.read(ctx, raw, mode);
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.env.saves.poll();
        let server = self.env.server();
        self.env.scores.poll(ctx, &mut self.env.saves, server);
        if ctx.input(|input| input.viewport().visible()) == Some(false) && self.audio.is_awake() {
            self.suspend();
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.audio.set_awake(true);
        self.begin_frame(&ctx);
        let paused = !self.overlays.is_empty() || self.notices.is_asking();
        self.screen.frame(ui, &mut self.env, paused);
        if !self.screen.hides_buttons() {
            self.show_corner_buttons(ui);
        }
        if self.notices.show(ui, &mut self.env) {
            self.pause_play();
        } else if paused {
            self.show_overlay(&ctx);
        } else if self.cabinet.is_some() && (self.env.input.pressed(&actions::PAUSE) || widgets::back_pressed(&ctx)) {
            self.open(Overlay::Pause);
        }
        widgets::show_toasts(&ctx);
        if let Some(request) = self.env.request.take() {
            self.serve(request);
        }
        if paused {
            self.last_frame = None;
        }
        self.separate_menu_from_play(&ctx);
        self.audio.update(&ctx, self.screen.music(), self.env.settings.volumes());
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.suspend();
        if let Some(words) = &self.env.parting_words {
            // A closed pipe is no reason to fail.
            _ = std::io::Write::write_all(&mut std::io::stdout(), words().as_bytes());
        }
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        palette::WOOD.to_normalized_gamma_f32()
    }

    #[cfg(target_arch = "wasm32")]
    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
