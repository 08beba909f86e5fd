//! Enemies, bosses, and their warnings.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;
use recess_engine::{
    Sprite,
    art::{self, campaign::*},
    gfx::{Canvas, Effects, at, noise},
    palette,
};
use recess_rules::firewall::{
    Campaign,
    campaign::{BossKind, Enemy, EnemyKind, Stance},
};

use crate::games::firewall::field::{ALTITUDE, SHADOW, pickup_sprite};

/// Enemies narrower than this are drawn larger than they are, or they would be lost among the bullets.
const SMALL_WIDTH: f32 = 45.0;

pub fn boss_frames(kind: BossKind) -> &'static [Sprite] {
    [&BEETLE, &BUG_QUEEN, &LEAK, &STACK_OVERLORD, &DUST_BUNNY, &TURBINE, &ANGLER, &KRAKEN, &DAEMON, &ZERO_DAY]
        [kind as usize]
}

fn frames(enemy: &Enemy) -> &'static [Sprite] {
    match enemy.kind {
        EnemyKind::Gnat => &GNAT,
        EnemyKind::Moth => &MOTH,
        EnemyKind::Hornet => &HORNET,
        EnemyKind::Worm if enemy.place_in_file == 0 => &WORM_HEAD,
        EnemyKind::Worm => &WORM,
        EnemyKind::Spammer => &SPAMMER,
        EnemyKind::Phisher => &PHISHER,
        EnemyKind::Trojan => &TROJAN,
        EnemyKind::Cookie => &COOKIE,
        EnemyKind::Mine => &MINE,
        EnemyKind::Shield => &SHIELD,
        EnemyKind::Turret => &TURRET,
        EnemyKind::Crawler => &CRAWLER,
        EnemyKind::Silo => &SILO,
        EnemyKind::Server => &SERVER,
    }
}

pub fn draw(canvas: &mut Canvas, game: &Campaign, back: f32, effects: &Effects, boss_glow: f32) {
    for on_ground in [true, false] {
        // Last first, so that a worm's head lies over its body.
        for enemy in game.enemies.iter().rev().filter(|enemy| enemy.kind.traits().ground == on_ground) {
            draw_enemy(canvas, enemy, back, effects);
        }
    }
    if let Some(boss) = &game.boss {
        let shudder = if boss.stance == Stance::Dying { Vec2::X * effects.sway(9.0, 0.0) * 4.0 } else { Vec2::ZERO };
        let pose = at(boss.position - boss.velocity * back + shudder)
            .turned(boss.velocity.x * -0.02)
            .scaled(1.0 + effects.sway(0.7, 0.0) * 0.02);
        canvas.animated(boss_frames(boss.kind), effects.time * 2.0, pose);
        canvas.animated(boss_frames(boss.kind), effects.time * 2.0, pose.faded(boss_glow * 0.35).glowing());
    }
}

fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, back: f32, effects: &Effects) {
    let (place, telegraph) = (enemy.position - enemy.velocity * back, enemy.telegraph());
    // The art faces down.
    let towards = |way: Vec2| way.to_angle() - FRAC_PI_2;
    let angle = match enemy.kind {
        EnemyKind::Hornet | EnemyKind::Phisher => {
            towards(telegraph.and_then(|telegraph| telegraph.line).unwrap_or(if enemy.kind == EnemyKind::Hornet {
                enemy.facing
            } else {
                enemy.aim
            }))
        }
        EnemyKind::Gnat | EnemyKind::Worm | EnemyKind::Crawler => towards(enemy.facing),
        _ if enemy.kind.traits().ground => 0.0,
        _ => enemy.velocity.x * -0.06,
    };
    if let Some(telegraph) = telegraph {
        let colour = if telegraph.locked { palette::RED } else { palette::ORANGE };
        match telegraph.line {
            Some(line) => {
                let beam = at(place + line * 500.0)
                    .turned(line.to_angle())
                    .stretched(1000.0 / 16.0, if telegraph.locked { 0.45 } else { 0.2 });
                canvas.sprite(art::ui::SQUARE, beam.tinted(colour).faded(0.3 + telegraph.progress * 0.5));
            }
            None => canvas.sprite(
                art::ui::RING,
                at(place)
                    .sized(2.0)
                    .scaled(1.2 - telegraph.progress * 0.7)
                    .tinted(colour)
                    .faded(telegraph.progress * 1.5),
            ),
        }
    }
    let cycles = match enemy.kind {
        EnemyKind::Spammer | EnemyKind::Silo => f32::from(telegraph.is_some() || enemy.is_attacking()) * 0.5,
        _ => effects.time * 3.0 + noise(enemy.id, 1),
    };
    let traits = enemy.kind.traits();
    let posed = |place| {
        let size = if traits.width < SMALL_WIDTH { 1.3 } else { 1.0 };
        at(place).turned(angle).sized(size).scaled(1.0 + f32::from(enemy.flash) * 0.02)
    };
    if !traits.ground {
        canvas.animated(frames(enemy), cycles, posed(place + ALTITUDE).tinted(SHADOW));
    }
    let pose = posed(place);
    canvas.animated(frames(enemy), cycles, pose);
    if enemy.flash > 0 {
        canvas.animated(frames(enemy), cycles, pose.faded(0.35).glowing());
    }
    if enemy.kind == EnemyKind::Turret {
        canvas.sprite(BARREL, at(place).turned(towards(enemy.aim)));
    }
    if enemy.is_guarding() {
        canvas.sprite(art::ui::GLOW, at(place + Vec2::Y * 26.0).stretched(1.3, 0.45).tinted(palette::SKY).faded(0.8));
    }
    if let Some(cargo) = enemy.cargo {
        canvas.sprite(pickup_sprite(cargo), at(place + Vec2::Y * enemy.kind.traits().width * 0.55).sized(0.6));
    }
}
