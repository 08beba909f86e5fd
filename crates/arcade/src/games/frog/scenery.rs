//! The pond and its banks, from afternoon to night.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::Color32;
use glam::{Vec2, vec2};
use recess_engine::{
    Sprite,
    art::{self, frog::*},
    gfx::{Canvas, at, noise},
    palette,
};
use recess_rules::frog::{FrogPond, pond, tuning::POND_HALF_SIZE};

use crate::rounds::Scene;

const BANK_CELL: f32 = 105.0;
const LILIES: [(f32, f32); 9] = [
    (-372.0, -190.0),
    (-300.0, -236.0),
    (-410.0, 120.0),
    (-150.0, 235.0),
    (330.0, 205.0),
    (402.0, 140.0),
    (255.0, 248.0),
    (385.0, -175.0),
    (90.0, -245.0),
];

/// What the light of the hour does to white.
pub fn light(game: &FrogPond) -> Color32 {
    let (sunset, moonlight) = (Color32::from_rgb(255, 205, 178), Color32::from_rgb(92, 108, 176));
    match game.darkness() {
        early if early < 0.45 => Color32::WHITE.lerp_to_gamma(sunset, early / 0.45),
        late => sunset.lerp_to_gamma(moonlight, (late - 0.45) / 0.55),
    }
}

pub fn draw_water(canvas: &mut Canvas, scene: &Scene<FrogPond>) {
    let (light, time) = (light(scene.game), scene.effects.time);
    canvas.fill_around(POND.bounds.shrink(40.0), palette::LEAF * light);
    canvas.sprite(POND, at(Vec2::ZERO).tinted(light));
    for fish in 0..4 {
        let place = |time: f32| {
            let lap = |salt| (time * (0.016 + noise(fish, salt) * 0.016) + noise(fish, salt + 1)) * TAU;
            POND_HALF_SIZE * 0.72 * vec2(lap(1).sin(), lap(3).cos())
        };
        let heading = (place(time + 0.4) - place(time - 0.4)).to_angle();
        canvas.animated(
            &KOI,
            time * 0.9 + noise(fish, 5),
            at(place(time)).turned(heading).scaled(0.7 + 0.3 * noise(fish, 6)).faded(0.17),
        );
    }
    for glint in 0..16 {
        let cycle = time * 0.25 + noise(glint, 7);
        let place = POND_HALF_SIZE
            * 0.85
            * (vec2(noise(glint, cycle as u32 * 2), noise(glint, cycle as u32 * 2 + 1)) * 2.0 - 1.0);
        let pose = at(place + Vec2::X * cycle.fract() * 22.0).turned(-canvas.camera.turn);
        canvas.sprite(GLINT, pose.faded((cycle.fract() * TAU / 2.0).sin() * 0.42));
    }
    let moon =
        at(vec2(215.0, -110.0)).sized(4.0).scaled(1.5 + scene.effects.sway(0.2, 0.0) * 0.06).tinted(palette::SKY);
    canvas.sprite(art::ui::GLOW, moon.faded((scene.game.darkness() - 0.6) * 0.55).glowing());
}

pub fn draw_plants(canvas: &mut Canvas, scene: &Scene<FrogPond>) {
    let (light, effects) = (light(scene.game), scene.effects);
    for (index, (x, y)) in (0..).zip(LILIES) {
        let drift = vec2(effects.sway(0.07, noise(index, 1)), effects.sway(0.09, noise(index, 2))) * 4.0;
        let from_frog = vec2(x, y) - scene.game.frog.position;
        let push = from_frog.normalize_or_zero()
            * (1.0 - from_frog.length() / 80.0).max(0.0)
            * from_frog.length().min(20.0)
            * 0.7;
        let pose = at(vec2(x, y) + drift + push)
            .turned(noise(index, 3) * TAU + effects.sway(0.05, noise(index, 4)) * 0.12)
            .tinted(light);
        canvas.sprite(LILY[index as usize % LILY.len()], pose);
        if index % 4 == 0 {
            canvas.sprite(LOTUS, pose);
        }
    }
    for index in 0..11 {
        let way = Vec2::from_angle((index as f32 + noise(index, 5) * 0.7) / 11.0 * TAU);
        let shore = pond::shore(way, 0.0);
        let outward = -pond::inward(shore);
        let lean = outward.to_angle() + FRAC_PI_2 + effects.sway(0.3, noise(index, 6)) * 0.07;
        let (sprite, distance) =
            [(REEDS[1], 6.0), (STONE[index as usize % 2], 34.0), (REEDS[0], 44.0)][index as usize % 3];
        canvas.sprite(
            sprite,
            at(shore + outward * distance)
                .turned(if index % 3 == 1 { noise(index, 7) * TAU } else { lean })
                .tinted(light),
        );
    }
    draw_meadow(canvas, scene);
}

/// Fills whatever the window shows beyond the pond.
fn draw_meadow(canvas: &mut Canvas, scene: &Scene<FrogPond>) {
    let small: [Sprite; 8] = [TUFT, FLOWERS[0], TUFT, FLOWERS[1], MUSHROOM, FLOWERS[2], TUFT, FLOWERS[0]];
    let large: [Sprite; 5] = [BUSH[0], BUSH[1], BUSH[0], LOG, BUSH[1]];
    let (cells, light) = (canvas.visible().expand(BANK_CELL) / BANK_CELL, light(scene.game));
    for (sprites, share, clearance) in [(&small[..], 0.9, 52.0), (&large[..], 0.2, 120.0)] {
        for row in cells.top() as i32..=cells.bottom() as i32 {
            for column in cells.left() as i32..=cells.right() as i32 {
                let roll = |salt: u32| noise((row * 1000 + column).cast_unsigned(), salt + sprites.len() as u32 * 10);
                let place = vec2(column as f32 + roll(1) * 0.8 - 0.4, row as f32 + roll(2) * 0.8 - 0.4) * BANK_CELL;
                if roll(3) < share && !pond::holds(place, -clearance) {
                    let sway = scene.effects.sway(0.25, roll(4)) * 2.5 / clearance;
                    canvas.sprite(
                        sprites[(roll(5) * sprites.len() as f32) as usize],
                        at(place).turned(roll(6) * TAU + sway).tinted(light),
                    );
                }
            }
        }
    }
}
