//! The sandbox's screen.

mod editor;
mod log;
mod routes;
mod shelf;
mod tools;

use std::{cell::RefCell, rc::Rc};

use editor::Editor;
use egui::{Key, Rect, Ui, vec2};
use jiff::Timestamp;
use recess_engine::{
    Sound,
    art::{self, firewall as sprites},
    audio,
    clock::FixedStep,
    files::{self, Opened},
    gfx::{Burst, Camera, Effects, at},
    input::{Action, Control, Device, Edge, PadButton, actions},
    palette, platform,
    sound::firewall as sounds,
    storage::{Record, Saved},
    widgets::{self, toast},
};
use recess_rules::firewall::{
    Command, Event, EventLog, PickupKind, Program, Refusal, Sandbox, campaign::Stage, tuning,
};
use recess_sim::seconds;
use serde::{Deserialize, Serialize};
pub use shelf::{SHELF_RECORD, Shelf};
use tools::{Tab, Tools};

use super::{
    feedback,
    field::{self, FIELD},
    stats::{self, Stat},
    steering::Steering,
};
use crate::{
    cabinet::{Mode, Screen},
    env::Env,
    hud::{self, MARGIN},
    shell::Overlay,
};

pub const FIRE_BULLET: Action =
    Action { name: "enemy bullet", defaults: &[Control::Key(Key::B), Control::Pad(PadButton::North)] };
pub const DROP_UPGRADE: Action =
    Action { name: "drop upgrade", defaults: &[Control::Key(Key::U), Control::Pad(PadButton::LeftBumper)] };
pub const DROP_FIREWALL: Action =
    Action { name: "drop firewall", defaults: &[Control::Key(Key::F), Control::Pad(PadButton::RightBumper)] };
pub const FREEZE: Action = Action { name: "freeze", defaults: &[Control::Key(Key::K)] };
pub const STEP: Action = Action { name: "step", defaults: &[Control::Key(Key::L)] };
pub const REWIND: Action =
    Action { name: "rewind", defaults: &[Control::Key(Key::J), Control::Pad(PadButton::LeftTrigger)] };
pub const TOOLS: Action = Action { name: "tools", defaults: &[Control::Key(Key::T), Control::Pad(PadButton::Select)] };

pub const RECORD: &str = "firewall-sandbox";
pub const REPLACING: &str = "Your saved sandbox game will be replaced. The campaign and your own patterns are kept.";

/// Saving costs time in step with the bullets, so a crowded field is saved more seldom.
const AUTOSAVE_SECONDS: f32 = 4.0;
const HAZARDS_PER_EXTRA_SECOND: f32 = 1000.0;

#[derive(Serialize, Deserialize)]
pub struct SavedGame(Sandbox);

impl Default for SavedGame {
    fn default() -> Self {
        Self(Sandbox::new(platform::random_seed()))
    }
}

impl Record for SavedGame {}

pub fn begin_anew(env: &mut Env) {
    env.load::<SavedGame>(RECORD).edit(&mut env.saves, |saved| *saved = SavedGame::default());
}

enum Home {
    Saved(Saved<SavedGame>),
    /// Never saved: the stress scene, and patterns opened from a link or a boss.
    Scratch(Sandbox),
}

impl Home {
    fn game(&self) -> &Sandbox {
        match self {
            Self::Saved(saved) => &saved.0,
            Self::Scratch(game) => game,
        }
    }

    fn game_mut(&mut self) -> &mut Sandbox {
        match self {
            Self::Saved(saved) => &mut saved.0,
            Self::Scratch(game) => game,
        }
    }
}

pub struct SandboxScreen {
    home: Home,
    log: Rc<RefCell<EventLog>>,
    shelf: Saved<Shelf>,
    step: FixedStep,
    effects: Effects,
    events: Vec<Event>,
    steering: Steering,
    tools: Tools,
    editor: Editor,
    /// The file that the pattern came from.
    watched: Option<files::Watch>,
    /// The press that is moving the emitter.
    emitter_grip: Option<u64>,
    seconds_unsaved: f32,
    /// Whether the ship is invulnerable only for as long as the player is typing.
    has_typing_shield: bool,
}

impl SandboxScreen {
    pub fn scratch(env: &mut Env) -> Self {
        Self::new(env, Home::Scratch(SavedGame::default().0))
    }

    fn new(env: &mut Env, home: Home) -> Self {
        let (step, effects, events, steering, tools, editor) = Default::default();
        Self {
            home,
            log: log::of_session(env),
            shelf: env.load(SHELF_RECORD),
            step,
            effects,
            events,
            steering,
            tools,
            editor,
            watched: None,
            emitter_grip: None,
            seconds_unsaved: 0.0,
            has_typing_shield: false,
        }
    }

    fn try_order(&mut self, command: Command) -> Result<(), Refusal> {
        self.seconds_unsaved += 1.0;
        self.log.borrow_mut().set_time(Timestamp::now().as_millisecond());
        self.home.game_mut().command(command, &mut self.log.borrow_mut())
    }

    fn order(&mut self, ctx: &egui::Context, command: Command) {
        let (fires, drops) = (matches!(command, Command::FireBullet), matches!(command, Command::Drop(_)));
        match self.try_order(command) {
            Ok(()) if fires => {
                // It comes from anywhere along the top, where one small bullet is easy to miss.
                let hazards = &self.home.game().world().hazards;
                self.effects.burst(hazards.position(hazards.len() - 1), Burst::ring(palette::PINK, 70.0));
                audio::play(ctx, sounds::ENEMY_SHOT);
            }
            Ok(()) if drops => audio::play(ctx, sounds::DROP),
            Ok(()) => {}
            Err(refusal) => toast(ctx, refusal.to_string()),
        }
    }

    fn rewind(&mut self, ctx: &egui::Context, ticks: u32) {
        if self.home.game_mut().rewind(ticks) > 0 && ticks > 2 {
            audio::play(ctx, sounds::REWIND);
        }
    }

    fn tick(&mut self, env: &mut Env, camera: &Camera) {
        let input =
            self.steering.read(&mut env.input, camera, &self.home.game().world().ship, env.settings.sticky_buttons);
        env.input.end_tick();
        let input = if self.tools.has_the_keys { recess_rules::firewall::Input::NONE } else { input };
        self.home.game_mut().tick(input, &mut self.log.borrow_mut(), &mut self.events);
        for event in self.events.drain(..) {
            match event {
                Event::PatternFailed(error) => toast(&env.ctx, format!("The pattern was stopped. {error}")),
                // In the stress scene these never stop.
                Event::Touched { .. } | Event::Grazed { .. } if self.home.game().stress() > 0 => {}
                event => feedback::answer(&env.ctx, &self.home.game().world().ship, &event, &mut self.effects),
            }
        }
    }

    fn advance(&mut self, env: &mut Env, camera: &Camera) {
        self.log.borrow_mut().set_time(Timestamp::now().as_millisecond());
        self.drag_emitter(env, camera);
        self.shield_while(env.ctx.text_edit_focused());
        let keyed = [
            (&FIRE_BULLET, Command::FireBullet),
            (&DROP_UPGRADE, Command::Drop(PickupKind::Upgrade)),
            (&DROP_FIREWALL, Command::Drop(PickupKind::Firewall)),
        ];
        for (_, command) in keyed
            .into_iter()
            .filter(|(action, _)| env.input.pressed(action) && !self.tools.has_the_keys)
            .collect::<Vec<_>>()
        {
            self.order(&env.ctx, command);
        }
        self.tools.is_frozen ^= env.input.pressed(&FREEZE);
        let speed = self.tools.speed() * env.settings.speed();
        self.effects.advance(env.seconds.min(0.2) * speed);
        let due = self.step.advance(env.seconds, speed);
        if env.input.pressed(&STEP) || std::mem::take(&mut self.tools.wants_step) {
            self.tools.is_frozen = true;
            self.tick(env, camera);
        } else if env.input.held(&REWIND) && !self.tools.has_the_keys {
            self.rewind(&env.ctx, if env.input.pressed(&REWIND) { 6 } else { 2 * due.min(1) });
            env.input.end_tick();
        } else if !self.tools.is_frozen {
            // The stress scene runs one tick a frame, however long the frame, as the peer that it is timed against does.
            (0..if self.home.game().stress() > 0 && speed == 1.0 { 1 } else { due })
                .for_each(|_| self.tick(env, camera));
        }
        self.seconds_unsaved += env.seconds;
        if self.seconds_unsaved
            > AUTOSAVE_SECONDS + self.home.game().world().hazards.len() as f32 / HAZARDS_PER_EXTRA_SECOND
        {
            self.save(env);
        }
    }

    /// Nobody can dodge and type at once.
    fn shield_while(&mut self, is_typing: bool) {
        let must_change = if is_typing { !self.home.game().is_invulnerable() } else { self.has_typing_shield };
        if must_change {
            self.has_typing_shield = is_typing;
            _ = self.try_order(Command::Invulnerable(is_typing));
        }
    }

    fn drag_emitter(&mut self, env: &mut Env, camera: &Camera) {
        let (emitter, contacts) = (self.home.game().emitter(), &mut env.input.contacts);
        contacts.edges.retain(|edge| {
            let Edge::Pressed(contact) = edge else { return true };
            self.tools.has_the_keys = false;
            let is_on_it = camera.to_field(contact.position).distance(emitter) < tuning::EMITTER_RADIUS + 10.0;
            self.emitter_grip = is_on_it.then_some(contact.id).or(self.emitter_grip);
            !is_on_it
        });
        match self.emitter_grip.and_then(|id| contacts.find(id)).map(|contact| camera.to_field(contact.position)) {
            Some(place) if place != emitter => _ = self.try_order(Command::MoveEmitter(place)),
            Some(_) => {}
            None => self.emitter_grip = None,
        }
    }

    fn draw(&self, ui: &Ui, camera: Camera) {
        let (game, effects) = (self.home.game(), &self.effects);
        let back = if self.tools.is_frozen || game.stress() > 0 { 0.0 } else { 1.0 - self.step.blend() };
        let mut canvas = field::draw_scenery(
            ui.painter(),
            camera.nudged(effects.tremor(ui.ctx())),
            Stage::Motherboard,
            game.now() as f32 - back,
            0.0,
        );
        canvas.animated(
            &sprites::EMITTER,
            effects.time * 2.0,
            at(game.emitter() + glam::Vec2::Y * effects.sway(0.6, 0.0) * 3.0),
        );
        widgets::describe(
            ui.ctx(),
            "emitter",
            "",
            Rect::from_center_size(camera.to_screen(game.emitter()), vec2(40.0, 40.0)),
        );
        field::draw_friends(&mut canvas, game.world(), back, effects);
        effects.draw(&mut canvas);
        if self.tools.shows_hit_boxes {
            let ship = game.world().ship.position - game.world().ship.velocity * back;
            let pickups = game.world().pickups.iter().map(|pickup| (pickup.position, tuning::PICKUP_RADIUS));
            for (place, radius) in
                pickups.chain([(ship, tuning::GRAZE_RADIUS), (game.emitter(), tuning::EMITTER_RADIUS)])
            {
                canvas.sprite(art::ui::RING, at(place).sized(radius / 32.0).tinted(palette::LEAF_LIGHT));
            }
        }
        field::draw_danger(&mut canvas, game.world(), back, self.tools.shows_hit_boxes || game.stress() > 0);
    }

    /// Returns where the bar is.
    fn show_stats(&self, ui: &Ui, field: Rect) -> Rect {
        let game = self.home.game();
        let [level, weapon, firewalls, health] = stats::of_ship(&game.world().ship);
        let hazards = Stat::new(sprites::BULLET, "Hazards", game.world().hazards.len());
        let hits = Stat::new(art::campaign::BLAST[1], "Hits", game.hits());
        let grazes = Stat::new(art::campaign::GEM, "Grazes", game.grazes());
        let stats = [level, weapon, firewalls, hazards, health, hits, grazes];
        stats::show(ui.painter(), ui.ctx().content_rect(), field, &stats)
    }

    fn run_file(&mut self, env: &mut Env, file: &Opened) -> Result<(), String> {
        let explain = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.name);
        let program =
            Program::from_file(file.name.trim_end_matches(".xml"), &file.bytes).map_err(|error| explain(&error))?;
        self.try_order(Command::Run(program.clone())).map_err(|refusal| explain(&refusal))?;
        self.editor = Editor::default();
        let is_reload = self.watched.as_ref().is_some_and(|watch| watch.is_of(file));
        let kept = self.shelf.edit(&mut env.saves, |shelf| shelf.keep(program.name(), program.source(), is_reload));
        toast(&env.ctx, kept.map_or_else(Into::into, |()| format!("Running {}.", program.name())));
        Ok(())
    }
}

impl Screen for SandboxScreen {
    fn frame(&mut self, ui: &mut Ui, env: &mut Env, paused: bool) {
        self.shelf.sync(&mut env.saves);
        if let Home::Saved(saved) = &mut self.home
            && saved.sync(&mut env.saves)
        {
            toast(&env.ctx, "This game was saved in another window, and goes on from there.");
        }
        if let Some(Err(cause)) =
            self.watched.as_mut().and_then(|watch| watch.poll(&env.ctx)).map(|file| self.run_file(env, &file?))
        {
            toast(&env.ctx, cause);
        }
        let screen = env.ctx.content_rect();
        let (area, panel) = self.tools.arrange(screen);
        let camera = field::camera(area);
        if !paused {
            self.advance(env, &camera);
            env.ctx.request_repaint();
        }
        self.draw(ui, camera);
        let field = camera.rect_to_screen(FIELD);
        let stats = self.show_stats(ui, field);
        let below_stats = Rect::from_min_max(
            stats.left_bottom() + vec2(0.0, 12.0),
            egui::pos2(stats.right(), screen.bottom() - MARGIN),
        );
        let log_fits = stats.right() <= field.left() && below_stats.width() > 250.0 && below_stats.height() > 200.0;
        if log_fits && self.tools.tab != Tab::Log {
            widgets::panel(ui, "log", below_stats, |ui| log::show(ui, &self.log.borrow(), below_stats.height() - 30.0));
        }
        let game = self.home.game();
        if game.program().is_none() && game.stress() == 0 && game.now() < seconds(15) && !self.tools.is_open {
            let place = if panel.is_some() { "Patterns" } else { "Tools" };
            let firing = match env.input.device {
                Device::Touch => "Drag to fly and fire".into(),
                _ => format!("{} fires", env.input.prompt(&actions::ACT)),
            };
            let advice = format!("{firing}. Nothing attacks until you pick a pattern under {place}.");
            hud::hint(&ui.painter().with_clip_rect(field), field.center(), &advice);
        }
        self.steering.show(
            ui.painter(),
            if panel.is_some() { area } else { screen },
            &env.input,
            &self.home.game().world().ship,
        );
        ui.add_enabled_ui(!paused, |ui| self.show_tools(ui, env, field, panel));
    }

    fn mode(&self) -> Mode {
        if self.tools.has_the_keys { Mode::Menu } else { Mode::Play }
    }

    fn pauses_without_focus(&self) -> bool {
        self.watched.is_none()
    }

    fn music(&self) -> Option<Sound> {
        Some(sounds::MUSIC)
    }

    fn restart(&mut self, env: &mut Env) {
        *self.home.game_mut() = SavedGame::default().0;
        self.save(env);
    }

    fn restart_offer(&self) -> Option<(&'static str, Option<&'static str>)> {
        Some(("New game", matches!(self.home, Home::Saved(_)).then_some(REPLACING)))
    }

    fn way_out(&self) -> Option<(&'static str, &'static str)> {
        Some(("firewall", "Main menu"))
    }

    fn save(&mut self, env: &mut Env) {
        self.seconds_unsaved = 0.0;
        self.keep_draft(env);
        if let Home::Saved(saved) = &mut self.home {
            saved.store(&mut env.saves);
        }
    }

    fn take_file(&mut self, env: &mut Env, file: Opened) -> Option<Opened> {
        if file.name.to_lowercase().ends_with(".json") {
            return Some(file);
        }
        match self.run_file(env, &file) {
            Ok(()) => self.watched = files::Watch::of(&file),
            Err(cause) => env.open(Overlay::message("That pattern cannot run", cause)),
        }
        None
    }
}
