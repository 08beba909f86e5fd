//! Drawing what the campaign and the sandbox share: scenery, the ship, its shots, pickups, flame and bullets.

use egui::{Color32, Painter, Rect, pos2};
use glam::{Vec2, vec2};
use recess_engine::{
    Sprite,
    art::{self, campaign as cast, firewall::*},
    gfx::{self, Camera, Canvas, Effects, at, noise},
    palette,
    widgets::{self, Look},
};
use recess_rules::firewall::{Gun, PickupKind, Plane, Ship, Weapon, World, bulletml::Swarm, campaign::Stage, tuning};

use super::stats::SIDE_ROOM;
use crate::hud::BAR;

pub const FIELD: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(tuning::FIELD.x, tuning::FIELD.y));
/// As the genre has it, bullets look larger than they are, so that a near miss feels like one.
const BULLET_ENLARGEMENT: f32 = 1.4;
const BULLET_COLOURS: [Color32; tuning::COLOURS.len()] =
    [palette::PINK, palette::ORANGE, palette::YELLOW, palette::VIOLET, palette::RED, palette::LEAF_LIGHT];
const PROP_SPACING: f32 = 210.0;
/// From something that flies to its shadow on the ground.
pub const ALTITUDE: Vec2 = vec2(10.0, 22.0);
pub const SHADOW: Color32 = Color32::from_black_alpha(80);

/// The whole height where the stats fit beside the field, and otherwise just below their strip.
pub fn camera(area: Rect) -> Camera {
    let tall = Camera::fit(FIELD, area);
    if area.width() - FIELD.width() * tall.scale >= 2.0 * SIDE_ROOM {
        return tall;
    }
    let below = area.with_min_y(area.top() + BAR);
    Camera::fit(FIELD, below.with_max_y(below.bottom().min(below.top() + below.width() / FIELD.aspect_ratio())))
}

pub fn pickup_sprite(kind: PickupKind) -> Sprite {
    match kind {
        PickupKind::Upgrade => UPGRADE,
        PickupKind::Firewall => FIREWALL,
        PickupKind::Health => cast::HEALTH,
        PickupKind::Wingman => cast::WINGMAN_PICKUP,
    }
}

/// Banking left, level, and banking right.
pub fn plane_sprites(plane: Plane) -> [Sprite; 3] {
    match plane {
        Plane::Swift => [cast::SWIFT_LEFT, cast::SWIFT, cast::SWIFT_RIGHT],
        Plane::Heron => [SHIP_LEFT, SHIP, SHIP_RIGHT],
        Plane::Bulwark => [cast::BULWARK_LEFT, cast::BULWARK, cast::BULWARK_RIGHT],
    }
}

/// Fills the window, dimmer outside the field, and inside it by `gloom`. Returns a canvas clipped to the field.
pub fn draw_scenery(painter: &Painter, camera: Camera, stage: Stage, scroll: f32, gloom: f32) -> Canvas {
    let (ground, props): (Sprite, &[Sprite]) = match stage {
        Stage::Motherboard => (BOARD, &CHIP),
        Stage::MemoryBanks => (cast::MEMORY, &cast::MEMORY_PROP),
        Stage::CoolingWorks => (cast::COOLING, &cast::COOLING_PROP),
        Stage::DataSea => (cast::SEA, &cast::SEA_PROP),
        Stage::Kernel => (cast::KERNEL, &cast::KERNEL_PROP),
    };
    let (mut canvas, look) = (Canvas::new(painter, painter.clip_rect(), camera), Look::of(painter.ctx()));
    let sides = gfx::around(canvas.visible(), FIELD);
    let scroll = if look.reduced_motion { 0.0 } else { scroll };
    let mut lay = |part: Rect, light: Color32| {
        canvas.clip_to(part);
        let view = canvas.visible();
        canvas.tile(ground, view, vec2(0.0, scroll * 0.8), light);
        let rows =
            ((view.top() - scroll) / PROP_SPACING) as i32 - 2..=((view.bottom() - scroll) / PROP_SPACING) as i32 + 1;
        for (row, lane) in rows.flat_map(|row| (-2..=2).map(move |lane| (row, lane))) {
            let roll = |salt| noise((row * 5 + lane).cast_unsigned(), salt);
            let place = vec2((lane as f32 + roll(1)) * FIELD.width(), row as f32 * PROP_SPACING + scroll);
            canvas.sprite(props[(roll(2) * props.len() as f32) as usize], at(place).tinted(light));
        }
    };
    for side in sides.into_iter().filter(Rect::is_positive) {
        lay(side, Color32::from_gray(110));
    }
    lay(FIELD, Color32::from_gray(if look.high_contrast { 60 } else { 235 - (gloom * 85.0) as u8 }));
    for wisp in 0..2 {
        let fall = scroll * 2.2 / 1200.0 + wisp as f32 * 0.5;
        let place = vec2(noise(fall as u32, wisp) * FIELD.width(), fall.fract() * 1200.0 - 200.0);
        canvas.sprite(HAZE, at(place).tinted(palette::WATER_DEEP).faded(0.3));
    }
    for x in [1.0, FIELD.width() - 1.0] {
        canvas.fill(Rect::from_x_y_ranges(x - 1.5..=x + 1.5, FIELD.y_range()), palette::WATER_DEEP);
    }
    canvas
}

/// Everything of the player's. `back` is how much of the last tick's movement to take back.
pub fn draw_friends(canvas: &mut Canvas, world: &World, back: f32, effects: &Effects) {
    for pickup in &world.pickups {
        let pose = at(pickup.position - pickup.velocity * back);
        canvas.sprite(art::ui::GLOW, pose.scaled(1.1).tinted(palette::WATER_LIGHT).faded(0.45));
        canvas.sprite(pickup_sprite(pickup.kind), pose.turned(effects.sway(1.0, 0.0) * 0.15));
    }
    for shot in &world.shots {
        let sprite = if shot.gun == Gun::Main(Weapon::Straight) { SHOT_STRAIGHT } else { SHOT_SPREAD };
        canvas.sprite(
            sprite,
            at(shot.position - shot.velocity * back).turned(shot.velocity.perp().to_angle()).sized(1.25),
        );
    }
    for ember in &world.embers {
        canvas.sprite(cast::GEM, at(ember.position).scaled((f32::from(ember.life) / 8.0).min(1.0)).faded(0.7));
    }
    if world.ship.health > 0 {
        draw_ship(canvas, &world.ship, back, effects);
    }
    for (index, y) in (0..12).filter_map(|index| Some((index, world.wall? + tuning::WALL_SPEED * back))) {
        let pose = at(vec2(index as f32 * 55.0, y + 70.0 + noise(index, 1) * 30.0));
        canvas.sprite(art::ui::GLOW, pose.sized(4.0).tinted(palette::ORANGE).faded(0.3));
        canvas.animated(&FLAME, effects.time * 2.5 + noise(index, 2), pose);
    }
}

fn draw_ship(canvas: &mut Canvas, ship: &Ship, back: f32, effects: &Effects) {
    let (lag, place) = (ship.velocity * back, ship.position - ship.velocity * back);
    ship.wingmen.iter().flatten().for_each(|&post| canvas.sprite(cast::WINGMAN, at(post - lag)));
    canvas.animated(
        &EXHAUST,
        effects.time * 8.0,
        at(place + Vec2::Y * 26.0).stretched(1.0, 1.0 - ship.velocity.y * 0.07),
    );
    let bank = if ship.velocity.x.abs() < 1.5 {
        1
    } else if ship.velocity.x < 0.0 {
        0
    } else {
        2
    };
    canvas.sprite(plane_sprites(ship.plane)[bank], at(place + ALTITUDE).tinted(SHADOW));
    if ship.health == 1 {
        canvas
            .sprite(art::ui::GLOW, at(place).sized(2.0).tinted(palette::RED).faded(0.7 + effects.sway(1.5, 0.0) * 0.3));
    }
    canvas.sprite(
        plane_sprites(ship.plane)[bank],
        at(place).tinted(if ship.last_chance.is_some() { palette::RED } else { Color32::WHITE }),
    );
    if ship.shield > 0 {
        canvas.sprite(art::ui::BUBBLE, at(place).sized(4.4).faded(ship.shield as f32 / 40.0).faded(0.7));
    }
    if let Some(left) = ship.last_chance {
        canvas.sprite(
            art::ui::RING,
            at(place).sized(3.0).scaled(left as f32 / tuning::LAST_CHANCE as f32).tinted(palette::RED),
        );
    }
}

/// Drawn last, so that nothing can hide a bullet.
pub fn draw_hazards(canvas: &mut Canvas, hazards: &Swarm, back: f32, diameter: f32) {
    let step = (hazards.vx(), hazards.vy(), back);
    canvas.swarm(&gfx::Swarm {
        x: hazards.x(),
        y: hazards.y(),
        step,
        look: hazards.look(),
        colours: &BULLET_COLOURS,
        diameter,
        area: FIELD.expand(40.0),
    });
}

/// `is_true_to_size` shows the hit box, and each bullet exactly as large as the part of it that hits.
pub fn draw_danger(canvas: &mut Canvas, world: &World, back: f32, is_true_to_size: bool) {
    let ship = &world.ship;
    if (ship.focused || is_true_to_size) && ship.health > 0 {
        canvas.sprite(HITBOX, at(ship.position - ship.velocity * back));
    }
    draw_hazards(
        canvas,
        &world.hazards,
        back,
        tuning::BULLET_RADIUS * 2.0 * if is_true_to_size { 1.0 } else { BULLET_ENLARGEMENT },
    );
    widgets::describe(
        canvas.ctx(),
        "ship",
        "",
        Rect::from_center_size(canvas.camera.to_screen(ship.position), egui::Vec2::splat(40.0)),
    );
}
