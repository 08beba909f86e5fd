//! Sound and sparks for what happens to the ship, in the campaign and the sandbox alike.

use egui::Context;
use glam::Vec2;
use recess_engine::{
    art,
    audio::{play, play_pitched},
    gfx::{Burst, Effects},
    palette,
    sound::{campaign, firewall as sounds},
};
use recess_rules::firewall::{Event, PickupKind, Ship};

pub fn explode(effects: &mut Effects, at: Vec2, width: f32) {
    effects.flipbook(at, &art::campaign::BLAST, width / 55.0, 0.25 + width / 400.0);
    effects.burst(at, Burst { speed: 120.0 + width * 2.0, ..Burst::sparks(palette::ORANGE, 3 + width as u32 / 12) });
}

pub fn answer(ctx: &Context, ship: &Ship, event: &Event, effects: &mut Effects) {
    let here = ship.position;
    match *event {
        Event::ShipFired => play(ctx, sounds::SHOT),
        Event::ShotLanded { at } if effects.rng.chance(0.5) => {
            effects.burst(at, Burst { seconds: 0.2, scale: [0.6, 0.2], ..Burst::sparks(palette::WATER_LIGHT, 1) });
            play(ctx, campaign::PING);
        }
        Event::WeaponSwitched(weapon) => {
            effects.pop_up(here, weapon.name(), palette::WATER_LIGHT, 18.0);
            play(ctx, sounds::SWITCH);
        }
        Event::Collected { kind, at, surplus } => {
            let (words, sound) = match kind {
                _ if surplus => ("Full!".into(), sounds::PICKUP),
                PickupKind::Upgrade => (format!("Level {}", ship.level), sounds::UPGRADE),
                PickupKind::Firewall => ("+1 firewall".into(), sounds::PICKUP),
                PickupKind::Health => ("Repaired".into(), campaign::HEAL),
                PickupKind::Wingman => ("Wingman".into(), sounds::PICKUP),
            };
            effects.burst(at, Burst::ring(palette::WATER_LIGHT, 60.0));
            effects.pop_up(at, words, palette::LEAF_LIGHT, 20.0);
            play(ctx, sound);
        }
        Event::FirewallRaised { saved, .. } => {
            effects.shake(7.0);
            if saved {
                effects.pop_up(here, "Just in time!", palette::YELLOW, 22.0);
            }
            play(ctx, sounds::BLAST);
        }
        Event::Refused(ref refusal) => {
            effects.pop_up(here, refusal.to_string(), palette::PINK, 16.0);
            play(ctx, sounds::EMPTY);
        }
        Event::BulletsFired { .. } if effects.rng.chance(0.4) => play(ctx, sounds::ENEMY_SHOT),
        Event::Grazed { .. } => {
            effects.burst(here, Burst { seconds: 0.25, scale: [0.5, 0.1], ..Burst::sparks(palette::WHITE, 1) });
            play(ctx, campaign::GRAZE);
        }
        Event::Struck => {
            effects.hit_stop = 0.08;
            play(ctx, sounds::HIT);
        }
        Event::Hurt => {
            explode(effects, here, 60.0);
            match ship.health {
                0 => {}
                1 => effects.pop_up(here, "Last heart!", palette::PINK, 24.0),
                hearts => effects.pop_up(here, format!("{hearts} hearts left"), palette::PINK, 20.0),
            }
            effects.shake(10.0);
        }
        Event::WingmanLost { at } => {
            explode(effects, at, 40.0);
            play(ctx, campaign::POP);
        }
        Event::Touched { .. } if effects.rng.chance(0.3) => {
            effects.burst(here, Burst { seconds: 0.3, ..Burst::ring(palette::RED, 30.0) });
            play_pitched(ctx, campaign::PING, 0.6);
        }
        Event::Repaired => {
            effects.pop_up(here, "Patched up", palette::LEAF_LIGHT, 20.0);
            play(ctx, campaign::HEAL);
        }
        _ => {}
    }
}
