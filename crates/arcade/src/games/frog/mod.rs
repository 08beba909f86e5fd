//! Frog Pond's view.

mod creatures;
mod scenery;
mod steering;

use egui::{Context, Painter, Rect, Ui, vec2};
use glam::Vec2;
use recess_api::score_text;
use recess_engine::{
    art::{self, frog as sprites},
    audio::{play, play_pitched},
    gfx::{Burst, Camera, Effects, at, sprite_in, to_point},
    input::{Device, actions},
    palette,
    sound::frog as sounds,
};
use recess_rules::frog::{Ending, Event, FrogPond, Input, Kind, tuning};
use recess_sim::{Unit, as_seconds, seconds};

use crate::{
    cabinet::Cabinet,
    env::Env,
    hud::{self, Chips},
    rounds::{Role, Scene, Verdict, View},
};

pub static CABINET: Cabinet = Cabinet {
    help: &[
        (sprites::FROG_GAPE, "Swim, line up, and flick your tongue. You cannot move while it is out."),
        (
            sprites::FLY[0],
            "Flies are worth 10, fireflies 25, and quick dragonflies 50. A catch at full reach pays double.",
        ),
        (
            art::ui::MEDAL_GOLD,
            "Every three catches raise your multiplier, up to ×5. A miss ends it, and waiting wears it down.",
        ),
        (
            sprites::WASP[0],
            "Touch or eat a wasp and the round is over. They never leave, and they notice a frog that sits still.",
        ),
        (sprites::WARNING, "This shows where the next wasp will come in."),
    ],
    controls: &[
        (&actions::UP, "Swim up"),
        (&actions::DOWN, "Swim down"),
        (&actions::LEFT, "Swim left"),
        (&actions::RIGHT, "Swim right"),
        (&actions::ACT, "Tongue"),
    ],
    pointing: [
        "With a mouse, hold the button to swim to the pointer. Click on an insect to go for it.",
        "Drag anywhere to swim. Tap an insect to go for it, or press the round button to flick your tongue.",
    ],
    sounds: &[sounds::TONGUE, sounds::GULP, sounds::MISS, sounds::PADDLE, sounds::WARNING, sounds::STING],
    ..Cabinet::scored::<PondView>(sprites::TITLE, sounds::MUSIC)
};

#[derive(Default)]
pub struct PondView {
    camera: Camera,
    steering: steering::Steering,
    frog: creatures::FrogMotion,
    /// What a launcher card's camera is following.
    focus: Vec2,
    /// Ripples, which lie under everything that floats.
    wake: Effects,
}

impl View for PondView {
    type Game = FrogPond;
    type Memory = ();

    const CABINET: &'static Cabinet = &CABINET;
    const INVITATION: &'static str = "Eat insects, dodge wasps";
    const HAS_GHOSTS: bool = true;

    fn steer(&mut self, game: &FrogPond, env: &mut Env) -> Input {
        self.steering.read(&mut env.input, &self.camera, game)
    }

    fn react(&mut self, ctx: &Context, game: &FrogPond, events: &[Event], effects: &mut Effects) {
        self.wake.advance(as_seconds(1));
        self.focus = self.focus.lerp(game.frog.position, 0.04);
        if self.frog.follow(&game.frog) {
            self.wake.burst(
                game.frog.ahead(-40.0),
                Burst { seconds: 1.1, ..Burst::ring(palette::WHITE.gamma_multiply(0.5), 52.0) },
            );
            play(ctx, sounds::PADDLE);
        }
        if game.now % seconds(13) == seconds(2) {
            play(ctx, sounds::CROAK);
        }
        for &event in events {
            self.answer(ctx, game, event, effects);
        }
    }

    fn draw(&mut self, painter: &Painter, scene: &Scene<FrogPond>) {
        self.camera = match scene.role {
            Role::Card => {
                Camera::looking_at(self.focus * 0.75, scene.area.center(), (scene.area.width() / 560.0).max(0.42), 0.0)
            }
            _ => pond_camera(scene.area),
        };
        let mut canvas = scene.canvas(painter, self.camera);
        scenery::draw_water(&mut canvas, scene);
        self.wake.draw(&mut canvas);
        scenery::draw_plants(&mut canvas, scene);
        creatures::draw(&mut canvas, scene, &self.frog);
        if let Some(goal) = self.steering.goal().filter(|_| scene.role == Role::Playing) {
            canvas.sprite(
                art::ui::RING,
                at(goal).scaled(0.8 + scene.effects.sway(3.0, 0.0) * 0.08).tinted(palette::YELLOW),
            );
        }
        scene.effects.draw(&mut canvas);
    }

    fn hud(&mut self, ui: &mut Ui, env: &mut Env, scene: &Scene<FrogPond>) {
        let (game, painter) = (scene.game, ui.painter());
        let mut chips = Chips::new(painter, scene.area);
        show_tally(painter, &mut chips, game);
        if let Some(ghost) = scene.ghost {
            chips.make_room(150.0);
            chips.add(None, &format!("Ghost {}", ghost.tally.points));
        }
        creatures::describe(ui.ctx(), &self.camera, game);
        if scene.role != Role::Playing {
            return;
        }
        self.steering.show(painter, scene.area, &env.input);
        let (moves, act) = (env.input.movement_prompt(), env.input.prompt(&actions::ACT));
        let keys = format!("{moves} to swim. {act} to flick your tongue.");
        let advice = match env.input.device {
            _ if game.frog_is_noticed() => Some("The wasps have noticed you. Keep moving!".into()),
            _ if game.now > seconds(30) || scene.ghost.is_some() => None,
            _ if game.wasps.is_empty() && !game.warnings().is_empty() => Some("A wasp is coming. Keep clear!".into()),
            _ if game.tally.eaten > tuning::CATCHES_PER_MULTIPLIER => None,
            _ if game.tally.eaten == tuning::CATCHES_PER_MULTIPLIER => {
                Some("A catch at the tip of your reach pays double.".into())
            }
            _ if game.tally.eaten > 0 => Some("Catch three without a miss to double your points.".into()),
            Device::Touch => Some("Drag to swim. Tap a fly to go for it.".into()),
            Device::Mouse => Some(format!("Hold to swim and click on a fly, or use {moves} and {act}.")),
            Device::Keyboard | Device::Pad => Some(keys),
        };
        if let Some(advice) = advice {
            let frog = self.camera.to_screen(game.frog.position);
            chips.advise(&advice, Rect::from_center_size(frog, vec2(130.0, 130.0) * self.camera.scale));
        }
    }

    fn scene_of_ending(&self, game: &FrogPond) -> Option<egui::Pos2> {
        Some(self.camera.to_screen(game.frog.position))
    }

    fn verdict(game: &FrogPond) -> Verdict {
        let (picture, title) = match game.ending {
            Some(Ending::AteWasp { .. }) => (sprites::FROG_STUNG, "You ate a wasp!"),
            Some(Ending::Dawn) => (sprites::FROG_GULP, "You saw the sunrise!"),
            _ => (sprites::WASP[0], "Stung by a wasp!"),
        };
        let tally = game.tally;
        let detail = format!("{} eaten and {} missed in {}.", tally.eaten, tally.missed, hud::minutes_text(game.now));
        Verdict { picture, title, detail, is_win: tuning::BOARD.medal(tally.points).is_some() }
    }
}

impl PondView {
    fn answer(&mut self, ctx: &Context, game: &FrogPond, event: Event, effects: &mut Effects) {
        match event {
            Event::TongueFired => play(ctx, sounds::TONGUE),
            Event::Caught { kind, at, points, full_reach } => {
                let colour = if kind == Kind::Fly { palette::WHITE } else { palette::YELLOW };
                effects.burst(at, Burst::sparks(colour, if kind == Kind::Fly { 7 } else { 14 }));
                effects.pop_up(
                    at,
                    if full_reach { format!("Full reach +{points}") } else { format!("+{points}") },
                    colour,
                    22.0,
                );
                if kind != Kind::Fly {
                    effects.hit_stop = 0.04;
                    play(ctx, sounds::PRIZE);
                } else if full_reach {
                    play(ctx, sounds::REACH);
                }
            }
            Event::Swallowed => {
                self.frog.gulp();
                play_pitched(ctx, sounds::GULP, 1.0 + game.tally.streak as f32 * 0.02);
            }
            Event::Missed { at, lost_multiplier } => {
                self.wake.burst(at, Burst::ring(palette::WHITE, 34.0));
                play(ctx, sounds::MISS);
                effects.pop_up(at, if lost_multiplier { "Miss: streak lost" } else { "Miss" }, palette::PINK, 18.0);
            }
            Event::MultiplierRose(multiplier) => {
                effects.pop_up(game.frog.position, format!("×{multiplier}"), palette::ORANGE, 34.0);
                effects
                    .burst(game.frog.position, Burst { speed: 260.0, ..Burst::of(art::ui::STAR, palette::YELLOW, 8) });
                play(ctx, sounds::COMBO);
            }
            Event::WaspAnnounced { .. } => play(ctx, sounds::WARNING),
            Event::NightFell => {
                effects.pop_up(Vec2::ZERO, "Here come the fireflies", palette::YELLOW, 24.0);
                play(ctx, sounds::DUSK);
            }
            Event::Ended(Ending::Dawn) => effects.confetti(game.frog.position),
            Event::Ended(Ending::Stung { wasp } | Ending::AteWasp { wasp }) => {
                effects.shake(11.0);
                effects
                    .burst(wasp, Burst { speed: 330.0, seconds: 0.9, ..Burst::of(art::ui::STAR, palette::YELLOW, 14) });
                effects.burst(wasp, Burst::ring(palette::RED, 110.0));
                play(ctx, sounds::STING);
            }
        }
    }
}

/// The score, filling toward the next medal; and the multiplier, with a star for each catch toward the next.
fn show_tally(painter: &Painter, chips: &mut Chips, game: &FrogPond) {
    let (tally, medal) = (game.tally, tuning::BOARD.medal(game.tally.points));
    let icon = medal.map_or(art::ui::TROPHY, |medal| hud::medal_sprite(Some(medal)));
    let chip = chips.add(Some(icon), &score_text(Unit::Points, tally.points));
    if let Some(needed) = tuning::BOARD.medals.into_iter().find(|&needed| needed > tally.points) {
        hud::chip_meter(painter, chip, tally.points as f32 / needed as f32, palette::YELLOW);
    }
    // The spaces keep room for the stars.
    let chip = chips.add(None, &format!("×{}{}", tally.multiplier(), "\u{a0}".repeat(10)));
    let is_highest = tally.multiplier() == tuning::MAX_MULTIPLIER;
    for index in 0..tuning::CATCHES_PER_MULTIPLIER {
        let is_lit = is_highest || index < tally.streak % tuning::CATCHES_PER_MULTIPLIER;
        let centre = chip.right_center() + vec2(index as f32 * 19.0 - 56.0, -1.0);
        let tint = if is_lit { palette::YELLOW } else { egui::Color32::from_black_alpha(40) };
        sprite_in(painter, art::ui::STAR, Rect::from_center_size(centre, vec2(20.0, 20.0)), tint);
    }
    if tally.streak > 0 {
        let life = tally.streak_fades_at.saturating_sub(game.now) as f32 / tuning::STREAK_LIFE as f32;
        hud::chip_meter(painter, chip, life, palette::ORANGE);
    }
}

/// On a tall screen the pond lies on its side, below the scores.
fn pond_camera(area: Rect) -> Camera {
    let pond = Rect::from_center_size(egui::Pos2::ZERO, to_point(tuning::POND_HALF_SIZE * 2.0).to_vec2());
    if area.height() > area.width() {
        Camera::fit_or_turn(pond.expand(8.0), area.with_min_y(area.top() + hud::BAR - 14.0))
    } else {
        Camera::fit(pond.expand(if area.height() < 480.0 { 10.0 } else { 34.0 }), area)
    }
}
