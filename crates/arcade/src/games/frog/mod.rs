//! Frog Pond's view.

mod creatures;
mod scenery;
mod steering;

use egui::{Align2, Context, Painter, Rect, Ui, vec2};
use glam::Vec2;
use recess_api::score_text;
use recess_engine::{
    Sound,
    art::{self, frog as sprites},
    audio::{play, play_pitched},
    gfx::{Burst, Camera, Canvas, Effects, to_point},
    input::{Device, actions},
    palette,
    sound::frog as sounds,
    widgets::{self, SMALL, outlined_text},
};
use recess_rules::frog::{Ending, Event, FrogPond, Input, Kind, tuning};
use recess_sim::{Unit, as_seconds, seconds};

use crate::{
    cabinet::Cabinet,
    env::Env,
    hud::{self, Chips},
    rounds::{Lobby, Playback, Role, Rounds, Scene, Verdict, View},
    shell::main_controls,
};

pub static CABINET: Cabinet = Cabinet {
    name: "frog",
    title: "Frog Pond",
    lettering: sprites::TITLE,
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
        "With a mouse, hold the button to swim to the pointer, and click near the frog to flick its tongue that way.",
        "Drag anywhere to swim. Tap an insect, or the round button, to flick your tongue.",
    ],
    sounds: &[
        sounds::MUSIC,
        sounds::TONGUE,
        sounds::GULP,
        sounds::MISS,
        sounds::PADDLE,
        sounds::WARNING,
        sounds::STING,
    ],
    records: &[Rounds::<PondView>::record("Frog Pond round")],
    open: Rounds::<PondView>::open,
    watch: Some(Playback::<PondView>::open),
    card: |env| Rounds::<PondView>::launcher_card(env, "Eat insects, dodge wasps"),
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
    const ROUTE: &'static str = "frog";
    const HAS_GHOSTS: bool = true;
    const TO_LOBBY: &'static str = "Title page";

    fn lobby(ui: &mut Ui, env: &mut Env, lobby: &mut Lobby<Self>) {
        widgets::paragraph(ui, "Eat insects. Dodge wasps.");
        main_controls(ui, env, &CABINET);
        lobby.medals(ui, env);
        lobby.continue_button(ui);
        lobby.play_button(ui, env, if lobby.can_continue { "New round" } else { "Play" });
        lobby.extras(ui, env);
    }

    fn steer(&mut self, game: &FrogPond, env: &mut Env) -> Input {
        self.steering.read(&mut env.input, &self.camera, &game.frog)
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
        let mut canvas =
            Canvas::new(painter, painter.clip_rect(), self.camera.nudged(scene.effects.tremor(painter.ctx())));
        scenery::draw_water(&mut canvas, scene);
        self.wake.draw(&mut canvas);
        scenery::draw_plants(&mut canvas, scene);
        creatures::draw(&mut canvas, scene, &self.frog);
        scene.effects.draw(&mut canvas);
    }

    fn hud(&mut self, ui: &mut Ui, env: &mut Env, scene: &Scene<FrogPond>) {
        let (game, painter) = (scene.game, ui.painter());
        let mut chips = Chips::new(painter, scene.area);
        chips.add(
            Some(
                tuning::BOARD.medal(game.tally.points).map_or(sprites::FLY[0], |medal| hud::medal_sprite(Some(medal))),
            ),
            &score_text(Unit::Points, game.tally.points),
        );
        if game.tally.streak > 0 {
            let chip = chips.add(None, &format!("×{}", game.tally.multiplier()));
            let life = game.tally.streak_fades_at.saturating_sub(game.now) as f32 / tuning::STREAK_LIFE as f32;
            widgets::meter(
                painter,
                Rect::from_center_size(chip.center_bottom(), vec2(chip.width() - 8.0, 10.0)),
                life,
                palette::ORANGE,
            );
        }
        if let Some(ghost) = scene.ghost {
            outlined_text(
                painter,
                scene.area.min + vec2(12.0, hud::BAR + 4.0),
                Align2::LEFT_TOP,
                &format!("Ghost {}", ghost.tally.points),
                SMALL,
                palette::WHITE,
            );
        }
        creatures::describe(ui.ctx(), &self.camera, game);
        if scene.role != Role::Playing {
            return;
        }
        self.steering.show(painter, scene.area, &env.input);
        let advice = match env.input.device {
            _ if game.frog_is_noticed() => Some("The wasps have noticed you. Keep moving!".into()),
            _ if game.tally.eaten > 0 || game.now > seconds(20) => None,
            Device::Touch => Some("Drag to swim. Tap an insect to eat it.".into()),
            _ => Some(format!(
                "{} to swim. {} to flick your tongue.",
                env.input.movement_prompt(),
                env.input.prompt(&actions::ACT)
            )),
        };
        if let Some(advice) = advice {
            hud::hint(painter, scene.area.center_top() + vec2(0.0, hud::BAR + 40.0), &advice);
        }
    }

    fn scene_of_ending(&self, game: &FrogPond) -> Option<egui::Pos2> {
        Some(self.camera.to_screen(game.frog.position))
    }

    fn music(_: &FrogPond) -> Sound {
        sounds::MUSIC
    }

    fn verdict(game: &FrogPond) -> Verdict {
        let (picture, title) = match game.ending {
            Some(Ending::AteWasp { .. }) => (sprites::FROG_STUNG, "You ate a wasp!"),
            Some(Ending::Dawn) => (sprites::FROG_GULP, "You saw the sunrise!"),
            _ => (sprites::WASP[0], "Stung by a wasp!"),
        };
        let (time, tally) = (game.now / seconds(1), game.tally);
        let detail = format!("{} eaten and {} missed in {}:{:02}", tally.eaten, tally.missed, time / 60, time % 60);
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
                if lost_multiplier {
                    effects.pop_up(game.frog.position, "Streak lost", palette::PINK, 18.0);
                }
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

/// On a tall screen the pond lies on its side, below the scores.
fn pond_camera(area: Rect) -> Camera {
    let pond = Rect::from_center_size(egui::Pos2::ZERO, to_point(tuning::POND_HALF_SIZE * 2.0).to_vec2());
    if area.height() > area.width() {
        Camera::fit_or_turn(pond.expand(8.0), area.with_min_y(area.top() + hud::BAR - 14.0))
    } else {
        Camera::fit(pond.expand(if area.height() < 480.0 { 10.0 } else { 34.0 }), area)
    }
}
