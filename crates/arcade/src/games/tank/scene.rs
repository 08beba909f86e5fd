//! The room, the water and everything in it.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, Context, Painter, Rect, pos2};
use glam::{Vec2, vec2};
use recess_engine::{
    art::{self, tank::*},
    gfx::{Camera, Canvas, Effects, around, at, noise, to_point},
    palette,
    widgets::{self, Look},
};
use recess_rules::tank::{
    Decoration, DecorationKind, Fish, FishId, Tank,
    tuning::{CAPACITY, FLOOR, SAND_COLUMNS, WIDTH},
};

use super::fish::{Likeness, Mood};
use crate::hud;

pub const GLASS: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(WIDTH, FLOOR));
/// How far down the frame's art lights the water.
const LAMPLIGHT_DEPTH: f32 = 150.0;
const SKIRTING: f32 = 900.0;
const SURFACE_POINTS: u32 = 60;
/// Waves stay within this of the level.
const SWELL: f32 = 16.0;

pub struct Picture<'a> {
    pub tank: &'a Tank,
    pub blend: f32,
    pub effects: &'a Effects,
    pub marked: [Option<FishId>; 2],
    pub shows_needs: bool,
}

impl Picture<'_> {
    pub fn draw(&self, painter: &Painter, camera: Camera) {
        let canvas = &mut Canvas::new(painter, painter.clip_rect(), camera);
        let (view, level) = (canvas.visible(), self.tank.water().level());
        // The wall is drawn only where the tank does not hide it: software rendering pays by the pixel.
        for wall in around(view.with_max_y(SKIRTING), GLASS.shrink(2.0)).into_iter().filter(Rect::is_positive) {
            canvas.clip_to(wall);
            canvas.tile(WALL, wall, Vec2::ZERO, Color32::WHITE);
        }
        canvas.clip_to(view);
        canvas.fill(view.with_min_y(SKIRTING), palette::WOOD_DARK.lerp_to_gamma(palette::INK, 0.6));
        [ROOM_LEFT, ROOM_RIGHT, SHELF, STAND].into_iter().for_each(|sprite| canvas.sprite(sprite, at(Vec2::ZERO)));
        let waterline = (level + SWELL).min(FLOOR);
        for (sprite, part) in [(EMPTY, GLASS.with_max_y(waterline)), (WATER, GLASS.with_min_y(waterline))] {
            canvas.clip_to(part);
            canvas.sprite(sprite, at(Vec2::ZERO));
        }

        canvas.clip_to(GLASS);
        if self.tank.water().fullness() > 0.0 {
            self.draw_water(canvas, level);
        }
        self.draw_sand(canvas);
        self.tank.decorations().iter().for_each(|decoration| self.draw_decoration(canvas, decoration));
        self.draw_life(canvas);

        // Likewise the frame, whose middle is all but clear.
        for edge in around(FRAME.bounds, GLASS.shrink(24.0).with_min_y(LAMPLIGHT_DEPTH)) {
            canvas.clip_to(edge);
            canvas.sprite(FRAME, at(Vec2::ZERO));
        }
        canvas.clip_to(view);
        self.draw_pouring(canvas);
        self.effects.draw(canvas);
    }

    fn between(&self, previous: Vec2, position: Vec2) -> Vec2 {
        previous.lerp(position, self.blend)
    }

    fn draw_water(&self, canvas: &mut Canvas, level: f32) {
        let across = (0..=SURFACE_POINTS).map(|step| step as f32 * WIDTH / SURFACE_POINTS as f32);
        let surface: Vec<Vec2> = across.map(|x| vec2(x, self.tank.surface_at(x))).collect();
        let shallows = palette::WATER_LIGHT.lerp_to_gamma(palette::WATER, 0.25 + level / FLOOR * 0.6);
        let foot = level + SWELL + 1.0;
        canvas.ribbon(surface.iter().map(|&top| [(top, shallows), (top.with_y(foot.max(top.y)), shallows)]));
        canvas.ribbon([0.0, WIDTH].map(|x| [(vec2(x, foot), shallows), (vec2(x, foot + 70.0), Color32::TRANSPARENT)]));
        canvas.line(surface, 4.0, Color32::from_white_alpha(220));
        if Look::of(canvas.ctx()).high_contrast {
            return canvas.fill(GLASS.with_min_y(foot), Color32::from_white_alpha(130));
        }
        let (time, fullness) = (self.effects.time, self.tank.water().fullness());
        for ray in 0..4 {
            let pose =
                at(vec2(130.0 + ray as f32 * 215.0, level)).turned(self.effects.sway(0.04, noise(ray, 1)) * 0.14);
            canvas.sprite(RAY, pose.faded(fullness * (0.36 + self.effects.sway(0.09, noise(ray, 2)) * 0.16)));
        }
        for mote in 0..22 {
            let rise = (time * (0.012 + noise(mote, 3) * 0.025) + noise(mote, 4)).fract();
            let place = vec2(
                noise(mote, 5) * WIDTH + self.effects.sway(0.12, noise(mote, 6)) * 12.0,
                egui::lerp(FLOOR..=foot.min(FLOOR), rise),
            );
            canvas
                .sprite(art::ui::BUBBLE, at(place).scaled(0.2 + noise(mote, 7) * 0.25).faded((rise * PI).sin() * 0.6));
        }
    }

    fn draw_sand(&self, canvas: &mut Canvas) {
        let sand = self.tank.sand();
        let tops = || {
            (0..=SAND_COLUMNS)
                .map(|column| column as f32 * WIDTH / SAND_COLUMNS as f32)
                .map(|x| vec2(x, sand.ground(x)))
        };
        let shade = palette::SAND.lerp_to_gamma(palette::WOOD, 0.55);
        if sand.depths().iter().any(|&depth| depth > 0) {
            canvas.ribbon(tops().map(|top| {
                [
                    (top, palette::SAND),
                    (top.with_y(FLOOR), palette::SAND.lerp_to_gamma(shade, ((FLOOR - top.y) / 90.0).min(1.0))),
                ]
            }));
            canvas.line(tops().map(|top| top + Vec2::Y * (top.y + 3.0 - FLOOR).max(0.0)), 2.5, palette::WOOD);
        }
        for speck in 0..260 {
            let place = vec2(noise(speck, 8) * WIDTH, FLOOR - noise(speck, 9) * 110.0);
            if place.y > sand.ground(place.x) + 7.0 {
                let pose = at(place).turned(noise(speck, 10) * TAU);
                match speck % 13 {
                    0 => canvas.sprite(PEBBLE[speck as usize % PEBBLE.len()], pose),
                    1 if speck % 3 == 0 => canvas.sprite(SHELL[speck as usize % SHELL.len()], pose),
                    _ => canvas
                        .sprite(GRAIN, pose.scaled(0.6).tinted(if speck % 2 == 0 { shade } else { palette::PAPER })),
                }
            }
        }
        for patch in (0..6).filter(|_| self.tank.water().is_full()) {
            let x = (patch as f32 + 0.5) * WIDTH / 6.0 + self.effects.sway(0.05, noise(patch, 11)) * 40.0;
            canvas.sprite(
                CAUSTIC,
                at(vec2(x, sand.ground(x) + 16.0)).faded(0.35 + self.effects.sway(0.17, noise(patch, 12)) * 0.25),
            );
        }
        for grain in sand.grains() {
            let colour = palette::SAND.lerp_to_gamma(palette::WOOD, noise(grain.id, 1) * 0.6);
            canvas.sprite(
                GRAIN,
                at(self.between(grain.previous, grain.position)).scaled(0.7 + noise(grain.id, 2) * 0.6).tinted(colour),
            );
        }
    }

    fn draw_decoration(&self, canvas: &mut Canvas, decoration: &Decoration) {
        let (place, phase) =
            (self.between(decoration.previous, decoration.position) + Vec2::Y * 4.0, noise(decoration.id.0, 1));
        match decoration.kind {
            DecorationKind::Rock => canvas.sprite(ROCK[usize::from(decoration.variant)], at(place)),
            DecorationKind::Grass => canvas.animated(
                &GRASS,
                self.effects.time * 0.55 + phase,
                at(place).turned(self.effects.sway(0.2, phase) * 0.04),
            ),
            DecorationKind::Chest => {
                canvas.sprite(if decoration.since_coin < 70 { CHEST_OPEN } else { CHEST_CLOSED }, at(place))
            }
            DecorationKind::Sign => {
                canvas.sprite(SIGN, at(place));
                let board = canvas
                    .camera
                    .rect_to_screen(Rect::from_center_size(to_point(place - Vec2::Y * 72.0), egui::vec2(124.0, 46.0)));
                widgets::text_filling(canvas.painter(), board, &decoration.text);
            }
            DecorationKind::Barrel => {
                canvas.sprite(BARREL, at(place));
                for bubble in 0..9 {
                    let rise = (self.effects.time * 0.22 + phase + bubble as f32 / 9.0).fract();
                    let x = place.x + self.effects.sway(0.5, noise(bubble, 2)) * (3.0 + rise * 14.0);
                    let y = egui::lerp(place.y - 90.0..=self.tank.water().level().min(place.y - 90.0), rise);
                    canvas.sprite(art::ui::BUBBLE, at(vec2(x, y)).scaled(0.3 + rise * 0.4 + noise(bubble, 3) * 0.3));
                }
            }
        }
    }

    fn draw_life(&self, canvas: &mut Canvas) {
        let time = self.effects.time;
        for egg in self.tank.eggs() {
            let sprite = egg.grade.map_or(EGG_BRED, |grade| [EGG_COMMON, EGG_RARE, EGG_LEGENDARY][grade as usize]);
            let wobble = self.effects.sway(2.5, noise(egg.id().0, 1)) * egg.ripeness().powi(3) * 0.35;
            canvas.sprite(sprite, at(self.between(egg.previous, egg.position)).turned(wobble));
        }
        // Beneath the fish, so that a bubble never hides a neighbour.
        for fish in
            self.tank.living().filter(|fish| self.shows_needs && (fish.is_hungry() || fish.needs_food_to_grow()))
        {
            let beside = self.between(fish.previous, fish.position) + fish.size() * vec2(0.4, -0.5) + vec2(10.0, -12.0);
            let throb = if fish.is_starving() {
                1.15 + self.effects.sway(1.5, 0.0) * 0.15
            } else if fish.is_hungry() {
                1.0
            } else {
                0.75
            };
            canvas.sprite(
                HUNGRY,
                at(beside).scaled(throb).tinted(if fish.is_starving() { palette::PINK } else { Color32::WHITE }),
            );
        }
        self.tank.fish().iter().for_each(|fish| self.draw_fish(canvas, fish));
        for flake in self.tank.flakes() {
            let pose = at(self.between(flake.previous, flake.position)).turned(time * 1.5 + noise(flake.id, 1) * TAU);
            canvas.sprite(
                [FLAKE_COMMON, FLAKE_RARE, FLAKE_LEGENDARY][flake.grade as usize],
                pose.faded(flake.freshness() * 2.5),
            );
        }
        for coin in self.tank.coins() {
            canvas.animated(&COIN, time + noise(coin.id.0, 1), at(self.between(coin.previous, coin.position)));
        }
        if self.shows_needs {
            self.draw_labels(canvas);
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas) {
        let label = |canvas: &mut Canvas, place: Vec2, anchor, text: &str| {
            let point = canvas.camera.to_screen(place.clamp(Vec2::splat(50.0), vec2(WIDTH - 50.0, FLOOR - 34.0)));
            widgets::outlined_text(canvas.painter(), point, anchor, text, widgets::SMALL, palette::WHITE);
        };
        if let Some(egg) = self.tank.bred_egg() {
            label(canvas, egg.position - Vec2::Y * 18.0, Align2::CENTER_BOTTOM, &hud::minutes_text(egg.ticks_left()));
        }
        // The lower fish has its name below and the other above, since two parents may swim side by side.
        let mut marked: Vec<&Fish> = self.marked.into_iter().filter_map(|id| self.tank.find_fish(id?)).collect();
        marked.sort_by(|a, b| b.position.y.total_cmp(&a.position.y));
        for (fish, (side, anchor)) in marked.into_iter().zip([(1.0, Align2::CENTER_TOP), (-1.0, Align2::CENTER_BOTTOM)])
        {
            let place = self.between(fish.previous, fish.position);
            let radius = fish.size().max_element() / 2.0 + 12.0 + self.effects.sway(1.0, 0.0) * 2.0;
            canvas.sprite(art::ui::RING, at(place).sized(2.0).scaled(radius / 64.0).tinted(palette::YELLOW));
            label(canvas, place + Vec2::Y * radius * side, anchor, &fish.identity.name);
        }
    }

    fn draw_fish(&self, canvas: &mut Canvas, fish: &Fish) {
        let (place, phase) = (self.between(fish.previous, fish.position), noise(fish.id().0, 1));
        let mood = if !fish.is_alive() {
            Mood::Dead
        } else if fish.is_hungry() {
            Mood::Hungry
        } else {
            Mood::Content
        };
        let likeness =
            Likeness { mood, is_puffed: fish.puffiness() > 0.4, ..Likeness::of(fish.species(), fish.identity.look) };
        // The puffed art is already larger, by about as much as the rules swell the fish.
        let scale = if likeness.is_puffed { fish.scale() / 1.3 } else { fish.scale() };
        // A crowd is drawn smaller, so that there is still water to see.
        let scale = scale * egui::remap_clamp(self.tank.fish().len() as f32, 40.0..=CAPACITY as f32, 1.0..=0.6);
        let pose = at(place).scaled(scale).stretched(fish.facing.signum() * fish.facing.abs().max(0.18), 1.0);
        if !fish.is_alive() {
            return likeness.draw(canvas, pose.stretched(1.0, -1.0), 0.0);
        }
        let pitch = ((fish.position.y - fish.previous.y) * 0.3).clamp(-0.35, 0.35) * fish.facing;
        let beats = if fish.position.distance(fish.previous) > 1.4 { 3.0 } else { 1.5 };
        likeness.draw(
            canvas,
            pose.turned(pitch + self.effects.sway(0.5, phase) * 0.03),
            self.effects.time * beats + phase,
        );
    }

    fn draw_pouring(&self, canvas: &mut Canvas) {
        for droplet in self.tank.water().droplets() {
            let colour =
                [palette::WATER, palette::WATER_LIGHT, palette::SKY, palette::WATER_DEEP][droplet.id as usize % 4];
            let pose = at(self.between(droplet.previous, droplet.position))
                .turned((droplet.previous - droplet.position).to_angle());
            canvas.sprite(art::ui::DROP, pose.sized(1.6).scaled(0.55 + noise(droplet.id, 1) * 0.5).tinted(colour));
        }
    }

    pub fn describe(&self, ctx: &Context, camera: &Camera) {
        if !widgets::is_described(ctx) {
            return;
        }
        let name = |role, text: &str, centre: Vec2, size: Vec2| {
            widgets::describe(
                ctx,
                role,
                text,
                camera.rect_to_screen(Rect::from_center_size(to_point(centre), to_point(size).to_vec2())),
            );
        };
        widgets::describe(ctx, "glass", "", camera.rect_to_screen(GLASS));
        self.tank.fish().iter().for_each(|fish| name("fish", &fish.identity.name, fish.position, fish.size()));
        self.tank.eggs().iter().for_each(|egg| name("egg", "", egg.position, Vec2::splat(24.0)));
        self.tank
            .decorations()
            .iter()
            .for_each(|placed| name("decoration", &placed.text, placed.centre(), placed.kind.size()));
    }
}
