//! Fishing's view.

mod catch;
mod cove;
mod depth;
mod steering;

use depth::Depth;
use egui::{Context, Painter, Rect, Ui, vec2};
use recess_engine::{
    art::{self, fishing as sprites},
    audio::{play, play_pitched},
    gfx::{Burst, Camera, Effects, to_point},
    input::{Device, actions},
    palette,
    sound::fishing as sounds,
    widgets::{Button, Look, choice, slider, toggle},
};
use recess_rules::fishing::{Event, FishCount, Fishing, Input, Kind, Outcome, State, time_limit, tuning};
use recess_sim::{TICKS_PER_SECOND, Ticks, seconds};

use crate::{
    cabinet::Cabinet,
    env::Env,
    hud::{self, Chips},
    rounds::{Lobby, Role, Scene, Verdict, View},
    shell::how_to_play,
};

pub static CABINET: Cabinet = Cabinet {
    help: &[
        (sprites::CALM_HOOKED, "Drag each fish out of the water, and let go over the bowl, before time runs out."),
        (sprites::DARTER[0], "Darters bolt from a fast hook, then need a rest."),
        (sprites::HIDER[0], "Hiders are safe in the weed. Take them while they are out."),
        (sprites::HEAVY[0], "Heavy fish are slow to lift, and keep sinking. Take them first."),
        (sprites::SCHOOLER[0], "Land several of one kind in a row, and they lift faster."),
        (sprites::JELLY[0], "A jellyfish knocks your fish off the hook."),
    ],
    controls: &[
        (&actions::UP, "Hook up"),
        (&actions::DOWN, "Hook down"),
        (&actions::LEFT, "Hook left"),
        (&actions::RIGHT, "Hook right"),
        (&actions::ACT, "Hold a fish"),
    ],
    pointing: [
        "With a mouse, the pointer is the hook: press on a fish, drag, and let go over the bowl.",
        "Put a finger on a fish, drag it to the bowl, and let go.",
    ],
    sounds: &[sounds::HOOK, sounds::SURFACE, sounds::DELIVER, sounds::SPLASH, sounds::WHIFF, sounds::TICK],
    ..Cabinet::scored::<CoveView>(sprites::TITLE, sounds::MUSIC)
};

#[derive(Default)]
pub struct CoveView {
    camera: Camera,
    depth: Depth,
    steering: steering::Steering,
    line: catch::Line,
    /// From 1 down to 0 after a delivery.
    cheer: f32,
    /// The tick until which to explain why a darter got away.
    darter_tip_until: Ticks,
}

impl View for CoveView {
    type Game = Fishing;
    type Memory = ();

    const CABINET: &'static Cabinet = &CABINET;
    const INVITATION: &'static str = "Hook every fish in time";
    const HAS_GHOSTS: bool = true;
    const TO_LOBBY: &'static str = "Change difficulty";

    fn lobby(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<Self>) {
        if *lobby.step > 0 || lobby.unfinished.is_some() {
            return lobby.title_page(ui, env, "Click here to start the game", choose_the_round);
        }
        ui.spacing_mut().item_spacing.y = 6.0;
        if ui.ctx().content_rect().height() > 380.0 {
            lobby.lettering(ui);
        }
        how_to_play(ui, &CABINET);
        if Button::new("Click here to continue").icon(art::ui::NEXT).primary().show(ui) {
            *lobby.step = 1;
        }
    }

    fn steer(&mut self, game: &Fishing, env: &mut Env) -> Input {
        let to_field = |point| self.depth.in_rules(self.camera.to_field(point));
        self.steering.read(&mut env.input, to_field, game, env.settings.sticky_buttons)
    }

    fn react(&mut self, ctx: &Context, game: &Fishing, events: &[Event], effects: &mut Effects) {
        self.line.follow(game.hook());
        self.cheer = (self.cheer - 0.025).max(0.0);
        let hook = game.hook();
        if (hook.previous.y < tuning::SURFACE) != (hook.position.y < tuning::SURFACE) && hook.carried().is_none() {
            effects.burst(hook.position.with_y(tuning::SURFACE), Burst { scale: [0.6, 0.3], ..Burst::splash(4) });
        }
        if hook.is_startling() && game.ticks().is_multiple_of(3) {
            effects.burst(self.depth.shown(hook.position), Burst::bubbles(1));
        }
        for &event in events {
            if matches!(event, Event::Darted { .. }) {
                self.darter_tip_until = game.ticks() + seconds(4);
            }
            self.answer(ctx, event, effects);
        }
    }

    fn draw(&mut self, painter: &Painter, scene: &Scene<Fishing>) {
        (self.depth, self.camera) = if scene.role == Role::Card {
            let scale = (scene.area.size() / vec2(900.0, 760.0)).max_elem();
            (Depth::default(), Camera::looking_at(glam::vec2(400.0, 300.0), scene.area.center(), scale, 0.0))
        } else {
            Depth::to_fill(scene.area)
        };
        let depth = self.depth;
        let mut canvas = scene.canvas(painter, self.camera);
        cove::draw_distance(&mut canvas, scene, depth);
        let rod_tip = cove::draw_angler(&mut canvas, scene, self.cheer);
        // A paused player must not be able to study the water.
        if scene.role != Role::Paused {
            catch::draw_water_life(&mut canvas, scene, depth);
        }
        cove::draw_shore(&mut canvas, scene, depth);
        catch::draw_bowl(&mut canvas, scene, depth, self.cheer);
        if scene.role != Role::Paused {
            self.line.draw(&mut canvas, scene, depth, rod_tip);
            scene.effects.draw(&mut canvas);
        }
    }

    fn hud(&mut self, ui: &mut Ui, env: &mut Env, scene: &Scene<Fishing>) {
        let (game, painter) = (scene.game, ui.painter());
        let mut chips = Chips::new(painter, scene.area);
        if let Some(left) = game.ticks_left() {
            let ink = if left <= seconds(10) { palette::RED_DARK } else { Look::of(ui.ctx()).ink() };
            let chip = chips.add_in(Some(art::ui::CLOCK), &left.div_ceil(TICKS_PER_SECOND).to_string(), ink);
            let share = left as f32 / time_limit(game.settings().count) as f32;
            hud::chip_meter(painter, chip, share, palette::ORANGE);
        }
        chips.add(Some(sprites::CALM[0]), &format!("{} left", game.fish_left()));
        let is_left = |kind| game.fish().iter().any(|fish| fish.kind == kind && fish.state != State::InBowl);
        if let Some((kind, length)) = game.streak().filter(|&(kind, _)| is_left(kind) && game.outcome().is_none()) {
            let boost = f32::from(length.min(tuning::MAX_STREAK)) * tuning::STREAK_BOOST * 100.0;
            chips.make_room(200.0);
            chips.add(Some(catch::portrait(kind)), &format!("{boost}% faster"));
        }
        if let Some(ghost) = scene.ghost {
            chips.make_room(170.0);
            chips.add(None, &format!("Ghost: {} left", ghost.fish_left()));
        }
        if scene.role != Role::Paused {
            catch::describe(ui.ctx(), &self.camera, self.depth, game);
        }
        let is_new = scene.ghost.is_none() && !env.scores.history.has_played::<Fishing>();
        if let Some(advice) = self.advice(game, env).filter(|_| is_new && scene.role == Role::Playing) {
            let bowl =
                Rect::from_center_size(to_point(tuning::BOWL_CENTRE), egui::Vec2::splat(2.0 * tuning::BOWL_RADIUS));
            chips.advise(&advice, self.camera.rect_to_screen(bowl));
        }
    }

    fn verdict(game: &Fishing) -> Verdict {
        let (count, is_win) = (game.fish().len(), game.outcome() == Some(Outcome::Won));
        if is_win {
            let detail = format!("You landed {count} fish in");
            return Verdict { picture: sprites::ANGLER_CHEER, title: "Victory!", detail, is_win };
        }
        let detail = format!("You landed {} of {count} fish. {} got away.", count - game.fish_left(), game.fish_left());
        Verdict { picture: sprites::HEAVY[0], title: "Time's up!", detail, is_win }
    }

    fn shows_results_at_once(game: &Fishing) -> bool {
        game.outcome() == Some(Outcome::OutOfTime)
    }
}

fn choose_the_round(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<CoveView>) {
    let mut count = u32::from(lobby.settings.count.get());
    let limit = time_limit(lobby.settings.count).div_ceil(TICKS_PER_SECOND);
    let shown = if lobby.settings.timed { format!("{count} fish in {limit} s") } else { format!("{count} fish") };
    choice(ui, &mut count, &[(5, "Easy: 5"), (10, "Fair: 10"), (20, "Hard: 20")]);
    slider(ui, "How many?", &shown, &mut count, FishCount::MIN.into()..=FishCount::MAX.into(), 1);
    lobby.settings.count = FishCount::clamped(count as u8);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut untimed = !lobby.settings.timed;
        toggle(ui, "No clock, for small children", &mut untimed);
        lobby.settings.timed = !untimed;
        if toggle(ui, "Click to grab, click again to drop", &mut env.settings.sticky_buttons) {
            env.settings.store(&mut env.saves);
        }
    });
}

impl CoveView {
    fn advice(&self, game: &Fishing, env: &Env) -> Option<String> {
        let (hook, act) = (game.hook(), env.input.prompt(&actions::ACT));
        Some(match (env.input.device, hook.carried(), env.settings.sticky_buttons) {
            _ if game.ticks() < self.darter_tip_until => "Darters bolt! Press again while it rests.".into(),
            _ if game.fish_left() < game.fish().len() => return None,
            (Device::Keyboard | Device::Pad, None, false) => format!("Steer the hook onto a fish, and hold {act}."),
            (Device::Keyboard | Device::Pad, None, true) => format!("Steer the hook onto a fish, and press {act}."),
            (_, None, false) => "Press on a fish, and keep holding.".into(),
            (_, None, true) => "Press on a fish.".into(),
            (_, Some(_), _) if !hook.awaits_release() => "Here it comes. Go for the next!".into(),
            (_, Some(_), false) => "Now let go over the bowl!".into(),
            (_, Some(_), true) => "Now press over the bowl!".into(),
        })
    }

    fn answer(&mut self, ctx: &Context, event: Event, effects: &mut Effects) {
        let depth = self.depth;
        let weight = |kind| if kind == Kind::Heavy { 0.75 } else { 1.0 };
        match event {
            Event::Hooked { kind, at } => {
                effects.burst(depth.shown(at), Burst::sparks(palette::WHITE, 6));
                effects.burst(depth.shown(at), Burst::bubbles(5));
                play_pitched(ctx, sounds::HOOK, weight(kind));
            }
            Event::Missed { at } => {
                effects.burst(depth.shown(at), Burst::ring(palette::WHITE, 30.0));
                effects.pop_up(depth.shown(at), "Miss", palette::PINK, 18.0);
                play(ctx, sounds::WHIFF);
            }
            Event::Darted { at } => {
                effects.burst(depth.shown(at), Burst::bubbles(7));
                play(ctx, sounds::DART);
            }
            Event::Surfaced { kind, at } => {
                effects.burst(depth.shown(at), Burst::splash(10));
                play_pitched(ctx, sounds::SURFACE, weight(kind));
            }
            Event::Dropped { at, .. } if at.y < tuning::SURFACE => play(ctx, sounds::WHIFF),
            Event::Dropped { at, .. } => {
                effects.burst(depth.shown(at), Burst::bubbles(10));
                play_pitched(ctx, sounds::SPLASH, 0.8);
            }
            Event::Stung { at } => {
                effects.burst(depth.shown(at), Burst::sparks(palette::YELLOW, 16));
                effects.pop_up(depth.shown(at), "Zap!", palette::PINK, 26.0);
                effects.shake(7.0);
                play(ctx, sounds::ZAP);
            }
            Event::Splashed { kind, at } => {
                effects.burst(depth.shown(at), Burst::splash(if kind == Kind::Heavy { 30 } else { 18 }));
                play_pitched(ctx, sounds::SPLASH, weight(kind));
            }
            Event::Delivered { streak, .. } => {
                self.cheer = 1.0;
                effects.burst(tuning::BOWL_CENTRE - glam::Vec2::Y * 40.0, Burst::splash(9));
                effects
                    .burst(tuning::BOWL_CENTRE, Burst { speed: 260.0, ..Burst::of(art::ui::STAR, palette::YELLOW, 5) });
                if streak > 1 {
                    effects.pop_up(
                        tuning::BOWL_CENTRE + glam::Vec2::Y * 90.0,
                        format!("{streak} in a row"),
                        palette::YELLOW,
                        20.0,
                    );
                }
                play_pitched(ctx, sounds::DELIVER, 2_f32.powf(f32::from(streak.min(4) - 1) / 6.0));
            }
            Event::Countdown { seconds_left } => {
                if seconds_left <= 5 {
                    effects.pop_up(glam::vec2(400.0, 170.0), seconds_left.to_string(), palette::ORANGE, 56.0);
                }
                play(ctx, sounds::TICK);
            }
            Event::Ended(Outcome::Won) => effects.confetti(tuning::BOWL_CENTRE),
            Event::Ended(Outcome::OutOfTime) => effects.shake(6.0),
        }
    }
}
