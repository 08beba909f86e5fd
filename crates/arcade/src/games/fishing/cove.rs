//! Sky, water, banks and the angler.

use egui::{Color32, Rect, pos2};
use glam::{Vec2, vec2};
use recess_engine::{
    art::{self, fishing::*},
    gfx::{Canvas, at, noise},
    palette,
    widgets::Look,
};
use recess_rules::fishing::{
    Fishing, Outcome,
    tuning::{BED as BED_LEVEL, SURFACE},
};

use super::depth::Depth;
use crate::rounds::Scene;

const BOAT: Vec2 = vec2(120.0, SURFACE);
const ROD_TIP: Vec2 = vec2(110.0, -150.0);
/// Where the drawn scenery stops. Beyond it, the banks' last columns are repeated.
const SCENERY: Rect = Rect::from_min_max(pos2(-500.0, 0.0), pos2(1300.0, 802.0));

pub fn draw_distance(canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth) {
    let (view, time, effects) = (canvas.visible().expand(12.0), scene.effects.time, scene.effects);
    let band = |y: f32, colour: Color32| [(vec2(view.left(), y), colour), (vec2(view.right(), y), colour)];
    let zenith = palette::SKY.lerp_to_gamma(palette::BLUE, (0.14 - view.top() / 2400.0).clamp(0.0, 0.5));
    let (shallows, depths) = if Look::of(canvas.ctx()).high_contrast {
        (palette::WATER_LIGHT, palette::WATER_LIGHT)
    } else {
        (palette::WATER, palette::WATER_DEEP)
    };
    canvas.ribbon([
        band(view.top(), zenith),
        band(SURFACE, palette::SKY),
        band(SURFACE, shallows),
        band(BED_LEVEL + depth.drop().y + 30.0, depths),
    ]);
    canvas.sprite(SUN, at(vec2(420.0, view.top().mul_add(0.2, 100.0))).turned(effects.sway(0.05, 0.0) * 0.2));
    for cloud in 0..7 {
        let x = (noise(cloud, 1) * 2100.0 + time * (5.0 + noise(cloud, 2) * 9.0)) % 2100.0 - 650.0;
        let y = egui::lerp(view.top().min(0.0) + 30.0..=95.0, noise(cloud, 3));
        canvas.sprite(CLOUD[cloud as usize % CLOUD.len()], at(vec2(x, y)).faded(0.92));
    }
    for gull in 0..2 {
        let place = vec2(
            (time * 34.0 + gull as f32 * 70.0 + 500.0) % 1900.0 - 550.0,
            52.0 + gull as f32 * 24.0 + effects.sway(0.2, gull as f32 * 0.3) * 12.0,
        );
        canvas.animated(&GULL, time * 1.6 + gull as f32 * 0.4, at(place));
    }
    canvas.sprite(HILLS, at(Vec2::ZERO));
    canvas.sprite(DEEP, at(depth.drop()));
    for ray in 0..4 {
        let pose =
            at(vec2(90.0 + ray as f32 * 190.0, SURFACE)).turned(-0.16 + effects.sway(0.06, noise(ray, 4)) * 0.07);
        canvas.sprite(RAY, pose.faded(0.26 + effects.sway(0.11, noise(ray, 5)) * 0.1));
    }
    for bubble in 0..14 {
        let rise = (time * (0.05 + noise(bubble, 6) * 0.05) + noise(bubble, 7)).fract();
        let place = vec2(
            noise(bubble, 8) * 800.0 + effects.sway(0.5, noise(bubble, 9)) * 5.0,
            egui::lerp(BED_LEVEL..=SURFACE + 8.0, rise),
        );
        canvas.sprite(art::ui::BUBBLE, at(depth.shown(place)).scaled(0.25 + rise * 0.3).faded(0.5));
    }
    canvas.sprite(BED, at(depth.drop()));
    canvas.animated(
        &CRAB,
        time * 2.5,
        at(vec2(400.0 + effects.sway(0.025, 0.0) * 300.0, BED_LEVEL + 12.0) + depth.drop()),
    );
}

/// Returns where the tip of the rod is.
pub fn draw_angler(canvas: &mut Canvas, scene: &Scene<Fishing>, cheer: f32) -> Vec2 {
    let strain = if scene.game.hook().carried().is_some() { 0.03 } else { 0.0 };
    let (place, tilt) = (
        BOAT + Vec2::Y * (scene.effects.sway(0.35, 0.0) * 2.5 - cheer * (1.0 - cheer) * 24.0),
        scene.effects.sway(0.27, 0.2) * 0.025 + strain,
    );
    let is_glad = cheer > 0.0 || scene.game.outcome() == Some(Outcome::Won);
    canvas.sprite(if is_glad { ANGLER_CHEER } else { ANGLER }, at(place).turned(tilt));
    place + Vec2::from_angle(tilt).rotate(ROD_TIP)
}

pub fn draw_shore(canvas: &mut Canvas, scene: &Scene<Fishing>, depth: Depth) {
    let (view, foot) = (canvas.visible().expand(12.0), SCENERY.bottom() + depth.drop().y);
    let surface = Rect::from_x_y_ranges(-60.0..=860.0, SURFACE..=SURFACE);
    for (drift, dip, opacity) in [(-9.0, 6.0, 0.35), (14.0, 0.0, 0.85)] {
        canvas.tile(
            WAVE,
            surface,
            vec2(scene.effects.time * drift, SURFACE + dip),
            Color32::WHITE.gamma_multiply(opacity),
        );
    }
    // Deeper water is exactly as wide as the screen.
    if depth.drop() == Vec2::ZERO {
        canvas.sprite(BANK_LEFT, at(Vec2::ZERO));
        canvas.sprite(BANK_RIGHT, at(Vec2::ZERO));
    }
    // A very wide window sees the far ends mirrored.
    for (sprite, edge, is_seen) in [
        (BANK_LEFT, SCENERY.left(), view.left() < SCENERY.left()),
        (BANK_RIGHT, SCENERY.right(), view.right() > SCENERY.right()),
    ] {
        if is_seen {
            let mirror = at(vec2(2.0 * edge - edge.signum(), 0.0)).stretched(-1.0, 1.0);
            canvas.sprite(HILLS, mirror);
            canvas.sprite(sprite, mirror);
        }
    }
    canvas.fill(view.with_min_y(foot), palette::SAND);
    for index in (0..40).filter(|_| view.bottom() > foot + 20.0) {
        let place = vec2(noise(index, 11) * 900.0 - 50.0, foot + 20.0 + noise(index, 12) * 620.0);
        let finds = [
            art::tank::PEBBLE[0],
            art::tank::PEBBLE[1],
            art::tank::PEBBLE[2],
            art::tank::SHELL[0],
            art::tank::SHELL[1],
        ];
        canvas.sprite(
            finds[index as usize % finds.len()],
            at(place).sized(1.8).turned(noise(index, 13) * 6.0).faded(0.7),
        );
    }
    canvas.sprite(JETTY, at(Vec2::ZERO));
}
