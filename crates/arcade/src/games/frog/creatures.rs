//! The frog, its tongue and the insects.

use egui::{Color32, Context, Rect};
use glam::{Vec2, vec2};
use recess_engine::{
    Sprite,
    art::{self, frog::*},
    gfx::{Camera, Canvas, Pose, at, noise},
    palette,
    widgets::{self, Look},
};
use recess_rules::frog::{Ending, Frog, FrogPond, Insect, Kind, pond, tuning};
use recess_sim::{Ticks, geometry::sweep};

use super::scenery::light;
use crate::rounds::{Role, Scene};

const STROKE_TICKS: Ticks = 26;
const GULP_TICKS: Ticks = 16;
const TURN_TICKS: f32 = 9.0;
const ARRIVAL_TICKS: f32 = 18.0;

/// The frog's animation, which the rules know nothing of.
#[derive(Default)]
pub struct FrogMotion {
    heading: Option<Vec2>,
    swum: Ticks,
    gulping: Ticks,
}

impl FrogMotion {
    /// Call each tick. Returns whether the frog has just kicked.
    pub fn follow(&mut self, frog: &Frog) -> bool {
        let facing = frog.facing.vector();
        let turn = if frog.tongue.is_some() { std::f32::consts::PI } else { 0.5 };
        self.heading = Some(self.heading.unwrap_or(facing).rotate_towards(facing, turn));
        self.swum = if frog.position == frog.previous { 0 } else { self.swum + 1 };
        self.gulping = self.gulping.saturating_sub(1);
        self.swum % STROKE_TICKS == 4
    }

    pub fn gulp(&mut self) {
        self.gulping = GULP_TICKS;
    }

    fn appearance(&self, scene: &Scene<FrogPond>) -> (Sprite, Vec2) {
        let stroke = (self.swum % STROKE_TICKS) as f32 / STROKE_TICKS as f32;
        match (scene.game.ending, scene.game.frog.tongue) {
            (Some(Ending::Stung { .. } | Ending::AteWasp { .. }), _) => {
                (FROG_STUNG, Vec2::splat(1.1 + scene.effects.sway(2.0, 0.0) * 0.04))
            }
            (_, Some(tongue)) => (FROG_GAPE, vec2(1.0, 1.0) + vec2(0.1, -0.07) * tongue.length / tuning::TONGUE_RANGE),
            _ if self.gulping > 0 && self.swum < 6 => {
                (FROG_GULP, Vec2::splat(1.0 + 0.2 * self.gulping as f32 / GULP_TICKS as f32))
            }
            _ if self.swum > 0 => (FROG_SWIM[[0, 1, 1, 2, 2, 2, 3, 3][(stroke * 8.0) as usize]], Vec2::ONE),
            _ if scene.effects.time % 3.1 < 0.14 => (FROG_BLINK, Vec2::ONE),
            _ => (FROG_SIT[usize::from(scene.effects.sway(1.2, 0.0) > 0.0)], Vec2::ONE),
        }
    }
}

fn frames(kind: Kind) -> &'static [Sprite] {
    match kind {
        Kind::Fly => &FLY,
        Kind::Dragonfly => &DRAGONFLY,
        Kind::Firefly => &FIREFLY,
        Kind::Wasp => &WASP,
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene<FrogPond>, motion: &FrogMotion) {
    let game = scene.game;
    if Look::of(canvas.ctx()).high_contrast {
        canvas.fill(canvas.visible(), Color32::from_white_alpha(90));
    }
    if let Some(ghost) = scene.ghost.filter(|ghost| ghost.ending.is_none()) {
        let pose = at(ghost.frog.previous.lerp(ghost.frog.position, scene.blend))
            .turned(ghost.frog.facing.vector().to_angle())
            .faded(0.4);
        draw_tongue(canvas, &ghost.frog, scene.blend, 0.4);
        canvas.sprite(if ghost.frog.tongue.is_some() { FROG_GAPE } else { FROG_SWIM[2] }, pose);
    }
    let place = game.frog.previous.lerp(game.frog.position, scene.blend);
    let heading = motion.heading.unwrap_or(game.frog.facing.vector());
    if matches!(scene.role, Role::Playing | Role::Paused) && game.frog.tongue.is_none() {
        draw_aim(canvas, game, place, heading);
    }
    let (sprite, stretch) = motion.appearance(scene);
    let pose = |offset: Vec2| at(place + offset).turned(heading.to_angle()).stretched(stretch.x, stretch.y);
    canvas.sprite(sprite, shadow(pose(canvas.camera.way_on_field(vec2(3.0, 6.0)))));
    draw_tongue(canvas, &game.frog, scene.blend, 1.0);
    canvas.sprite(sprite, pose(Vec2::ZERO).tinted(Color32::WHITE.lerp_to_gamma(light(game), 0.2)));
    for insect in game.prey.iter().chain(&game.wasps) {
        draw_insect(canvas, scene, insect);
    }
    for warning in game.warnings() {
        let left = warning.enters_at.saturating_sub(game.now) as f32 / tuning::WARNING_TIME as f32;
        let spot = at(warning.position + pond::inward(warning.position) * 12.0).turned(-canvas.camera.turn);
        canvas.sprite(art::ui::RING, spot.sized(2.0).scaled(0.45 + left * 0.9).tinted(palette::RED));
        canvas.sprite(WARNING, spot.sized(1.25).scaled(0.92 + scene.effects.sway(2.5, 0.0) * 0.08));
    }
}

fn shadow(pose: Pose) -> Pose {
    pose.tinted(Color32::from_black_alpha(46))
}

/// Dots along the tongue's path, and a ring where a catch pays double. They light up when a lick would land.
fn draw_aim(canvas: &mut Canvas, game: &FrogPond, frog: Vec2, heading: Vec2) {
    let (from, to) = (game.frog.ahead(0.0), game.frog.ahead(tuning::TONGUE_RANGE));
    let would_meet = |insect: &Insect| {
        let reach = insect.kind.traits().radius + tuning::TONGUE_RADIUS;
        let later = insect.position + insect.velocity * tuning::TONGUE_RANGE / tuning::TONGUE_OUT_SPEED;
        sweep(from - insect.position, to - later, reach).is_some()
    };
    let (colour, size) = match [&game.wasps, &game.prey].map(|insects| insects.iter().any(would_meet)) {
        [true, _] => (palette::RED, 0.4),
        [_, true] => (palette::YELLOW, 0.6),
        _ => (palette::WHITE, 0.4),
    };
    let along = |length: f32| at(frog + heading * (tuning::MOUTH_OFFSET + length));
    for step in 1..6 {
        canvas.sprite(art::ui::DOT, along(step as f32 * 26.0).scaled(size).tinted(colour).faded(0.8));
    }
    canvas.sprite(AIM, along(tuning::TONGUE_RANGE).turned(heading.to_angle()).scaled(0.6 + size).tinted(colour));
}

fn draw_tongue(canvas: &mut Canvas, frog: &Frog, blend: f32, opacity: f32) {
    let Some(tongue) = frog.tongue else { return };
    let (length, angle) = (egui::lerp(tongue.previous_length..=tongue.length, blend), frog.facing.vector().to_angle());
    let thinning = 1.0 - 0.25 * length / tuning::TONGUE_RANGE;
    canvas.sprite(
        TONGUE,
        at(frog.ahead(-4.0)).turned(angle).stretched((length + 4.0) / TONGUE.bounds.width(), thinning).faded(opacity),
    );
    let tip = at(frog.ahead(length)).turned(angle).faded(opacity);
    canvas.sprite(TONGUE_TIP, tip);
    if let Some(kind) = tongue.catch.filter(|&kind| kind != Kind::Wasp) {
        canvas.sprite(frames(kind)[0], tip.turned(1.2).scaled(0.6 + 0.4 * length / tuning::TONGUE_RANGE));
    }
}

fn draw_insect(canvas: &mut Canvas, scene: &Scene<FrogPond>, insect: &Insect) {
    let (game, effects, phase) = (scene.game, scene.effects, noise(insect.id, 1));
    let since = |tick: Ticks| (game.now - tick) as f32 + scene.blend;
    let turned = insect.turned_from.angle_to(insect.velocity) * (1.0 - since(insect.turned_at) / TURN_TICKS).max(0.0);
    let arrival = if insect.born_at == 0 { 1.0 } else { (since(insect.born_at) / ARRIVAL_TICKS).min(1.0) };
    let place = insect.previous().lerp(insect.position, scene.blend);
    let pose = |offset: Vec2| {
        at(place + offset)
            .turned(insect.velocity.to_angle() - turned + effects.sway(2.0, phase) * 0.1)
            .scaled(egui::emath::easing::back_out(arrival))
    };
    let wings = effects.time * 11.0 + phase;
    canvas.animated(
        frames(insect.kind),
        wings,
        shadow(pose(canvas.camera.way_on_field(vec2(7.0, 15.0 + effects.sway(1.0, phase) * 3.0)))),
    );
    let glow = match insect.kind {
        Kind::Firefly => Some((palette::YELLOW, 0.6 + effects.sway(0.8, phase) * 0.3)),
        Kind::Wasp => Some((palette::RED, if game.frog_is_noticed() { 0.9 } else { 0.25 + game.darkness() * 0.45 })),
        _ => (game.darkness() > 0.0).then_some((palette::SKY, game.darkness() * 0.4)),
    };
    if let Some((colour, strength)) = glow {
        canvas.sprite(art::ui::GLOW, at(place).scaled(1.4 * arrival).tinted(colour).faded(strength));
    }
    canvas.animated(frames(insect.kind), wings, pose(Vec2::ZERO));
}

pub fn describe(ctx: &Context, camera: &Camera, game: &FrogPond) {
    if widgets::is_described(ctx) {
        let around =
            |place: Vec2| Rect::from_center_size(camera.to_screen(place), egui::Vec2::splat(30.0 * camera.scale));
        widgets::describe(
            ctx,
            "frog",
            if game.frog.tongue.is_some() { "licking" } else { "swimming" },
            around(game.frog.position),
        );
        for insect in game.prey.iter().chain(&game.wasps) {
            widgets::describe(
                ctx,
                if insect.kind == Kind::Wasp { "wasp" } else { "prey" },
                "",
                around(insect.position),
            );
        }
    }
}
