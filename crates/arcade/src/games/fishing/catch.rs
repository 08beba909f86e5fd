//! The fish, the jellyfish, the bowl, and the hook on its line.

use egui::{Context, Rect};
use glam::{Vec2, vec2};
use recess_engine::{
    Sprite,
    art::{self, fishing::*},
    gfx::{Camera, Canvas, at, noise},
    palette, widgets,
};
use recess_rules::fishing::{Fish, Fishing, Hook, Kind, State, in_bowl, tuning};

use super::depth::Depth;
use crate::rounds::{Role, Scene};

const HOOK_EYE: Vec2 = vec2(0.0, -36.0);

fn sprites(kind: Kind) -> (&'static [Sprite], Sprite) {
    match kind {
        Kind::Calm => (&CALM, CALM_HOOKED),
        Kind::Darter => (&DARTER, DARTER_HOOKED),
        Kind::Schooler => (&SCHOOLER, SCHOOLER_HOOKED),
        Kind::Hider => (&HIDER, HIDER_HOOKED),
        Kind::Heavy => (&HEAVY, HEAVY_HOOKED),
    }
}

pub fn portrait(kind: Kind) -> Sprite {
    sprites(kind).0[0]
}

fn draw_fish(canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth, wanted: impl Fn(State) -> bool) {
    for (index, fish) in (0..).zip(scene.game.fish()).filter(|(_, fish)| wanted(fish.state)) {
        let Fish { kind, state, position, previous, facing, .. } = *fish;
        let (phase, (swimming, hooked)) = (noise(index, 1), sprites(kind));
        // The rules stop when the round does, but the bowl must not look frozen.
        let bob = vec2(scene.effects.sway(0.3, phase), scene.effects.sway(0.5, phase)) * 3.0;
        let place = depth.shown(previous.lerp(position, scene.blend)) + bob * f32::from(state == State::InBowl);
        // The art is a little larger than the rules' sizes, which keep a fish wholly inside the water.
        let pose = at(place)
            .sized(if state == State::InBowl { tuning::BOWL_SCALE } else { 0.92 * depth.growth() })
            .stretched(facing.signum() * facing.abs().max(0.2), 1.0);
        match state {
            State::Hooked => canvas.sprite(hooked, pose.turned(scene.effects.sway(5.0, phase) * 0.25 - facing * 0.5)),
            State::Falling => canvas.sprite(hooked, pose.turned(scene.effects.time * 9.0 * facing)),
            _ => {
                let pitch = ((position.y - previous.y) * 0.25).clamp(-0.4, 0.4) * facing;
                let beats = if state == State::Darting {
                    6.0
                } else if kind == Kind::Heavy {
                    1.0
                } else {
                    2.0
                };
                canvas.animated(swimming, scene.effects.time * beats + phase, pose.turned(pitch));
            }
        }
        if state == State::Winded {
            let sweat = at(place + vec2(facing * 14.0, -24.0 + scene.effects.sway(1.5, phase) * 3.0));
            canvas.sprite(art::ui::DROP, sweat.sized(1.7).turned(-std::f32::consts::FRAC_PI_2));
        }
    }
}

pub fn draw_water_life(canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth) {
    let (game, time) = (scene.game, scene.effects.time);
    draw_fish(canvas, scene, depth, |state| state == State::Hidden);
    for (index, weed) in (0..).zip(game.weeds()) {
        canvas.animated(
            &WEED,
            time * 0.6 + noise(index, 2),
            at(depth.shown(weed.root) + Vec2::Y * 6.0).sized(depth.growth()),
        );
    }
    let is_free = scene.role == Role::Playing && game.hook().carried().is_none();
    if let Some(index) = game.hook().quarry().or_else(|| game.fish_at(game.hook().position)).filter(|_| is_free) {
        let fish = &game.fish()[index];
        let halo = (fish.kind.size() * depth.growth() + 46.0) / 128.0;
        canvas.sprite(
            art::ui::GLOW,
            at(depth.shown(fish.previous.lerp(fish.position, scene.blend)))
                .sized(2.0)
                .stretched(halo.x * 1.4, halo.y * 1.4)
                .faded(0.8),
        );
    }
    for jelly in game.jellyfish() {
        let place = at(depth.shown(jelly.previous.lerp(jelly.position, scene.blend))).sized(depth.growth());
        canvas.sprite(art::ui::GLOW, place.sized(2.0).tinted(palette::PINK).faded(0.45));
        canvas.animated(&JELLY, jelly.pulse, place);
    }
    draw_fish(canvas, scene, depth, |state| {
        !matches!(state, State::Hidden | State::Hooked | State::Falling | State::InBowl)
    });
}

pub fn draw_bowl(canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth, cheer: f32) {
    let hook = scene.game.hook();
    if hook.carried().is_some() {
        let colour = if in_bowl(hook.position) { palette::LEAF_LIGHT } else { palette::YELLOW };
        canvas.sprite(
            art::ui::GLOW,
            at(tuning::BOWL_CENTRE).sized(4.0).scaled(1.05 + scene.effects.sway(1.5, 0.0) * 0.06).tinted(colour),
        );
    }
    let wobble = (cheer * 14.0).sin() * cheer * 0.06;
    let pose = at(tuning::BOWL_CENTRE + Vec2::Y * wobble * 60.0).stretched(1.0 + wobble, 1.0 - wobble);
    canvas.sprite(BOWL_BACK, pose);
    draw_fish(canvas, scene, depth, |state| state == State::InBowl);
    canvas.sprite(BOWL_FRONT, pose);
}

/// The slack in the line and the swing of the hook, each a damped spring.
#[derive(Default)]
pub struct Line {
    belly: Vec2,
    belly_velocity: Vec2,
    swing: f32,
    swing_velocity: f32,
}

impl Line {
    pub fn follow(&mut self, hook: &Hook) {
        let (step, rest) = (hook.position - hook.previous, if hook.carried().is_some() { 4.0 } else { 42.0 });
        self.belly_velocity = (self.belly_velocity + (Vec2::Y * rest - self.belly) * 0.025 - step * 0.13) * 0.93;
        self.belly += self.belly_velocity;
        self.swing_velocity = (self.swing_velocity - self.swing * 0.04 + step.x * 0.0016) * 0.93;
        self.swing += self.swing_velocity;
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth, rod_tip: Vec2) {
        if let Some(ghost) = scene.ghost.filter(|ghost| ghost.outcome().is_none()) {
            let pose = at(depth.shown(ghost.hook().previous.lerp(ghost.hook().position, scene.blend))).faded(0.45);
            ghost
                .hook()
                .carried()
                .into_iter()
                .for_each(|index| canvas.sprite(sprites(ghost.fish()[index].kind).1, pose));
            canvas.sprite(HOOK, pose);
        }
        let hook = scene.game.hook();
        let shiver =
            if hook.stunned > 0 { scene.effects.sway(9.0, 0.0) * 0.4 } else { scene.effects.sway(0.5, 0.0) * 0.05 };
        let (place, angle) = (depth.shown(hook.previous.lerp(hook.position, scene.blend)), self.swing + shiver);
        let eye = place + Vec2::from_angle(angle).rotate(HOOK_EYE);
        let bend = rod_tip.midpoint(eye) + self.belly * (rod_tip.distance(eye) / 250.0).min(1.5);
        let along = |share: f32| rod_tip.lerp(bend, share).lerp(bend.lerp(eye, share), share);
        canvas.line((0..=24).map(|step| along(step as f32 / 24.0)), 2.0, palette::INK);
        canvas.sprite(FLOAT, at(along((1.0 - 46.0 / rod_tip.distance(eye)).max(0.3))).turned(angle));
        draw_fish(canvas, scene, depth, |state| matches!(state, State::Hooked | State::Falling));
        canvas.sprite(HOOK, at(place).turned(angle));
    }
}

pub fn describe(ctx: &Context, camera: &Camera, depth: Depth, game: &Fishing) {
    if !widgets::is_described(ctx) {
        return;
    }
    let around = |place: Vec2, size: Vec2| {
        let place = depth.shown(place);
        Rect::from_two_pos(camera.to_screen(place - size / 2.0), camera.to_screen(place + size / 2.0))
    };
    widgets::describe(ctx, "bowl", "", around(tuning::BOWL_CENTRE, Vec2::splat(tuning::BOWL_RADIUS * 2.0)));
    widgets::describe(ctx, "hook", "", around(game.hook().position, Vec2::splat(20.0)));
    for fish in game.fish() {
        let state = match fish.state {
            State::Hooked => "hooked",
            State::InBowl => "in the bowl",
            _ if fish.can_be_hooked() => "free",
            _ => "out of reach",
        };
        widgets::describe(ctx, "fish", state, around(fish.position, fish.kind.size()));
    }
}
