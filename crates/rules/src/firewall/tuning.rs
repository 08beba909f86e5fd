//! The numbers that shape the ship and its world. Lengths are field units; speeds are units a tick.

use glam::{Vec2, vec2};
use recess_sim::{Ticks, seconds};

pub const FIELD: Vec2 = vec2(600.0, 800.0);

pub const BULLET_RADIUS: f32 = 16.0 / 3.0;
/// What a pattern's speed of 1 comes to. Published patterns were made for fields half this size.
pub const PATTERN_SCALE: f32 = 2.0;
/// The looks, in order. A `<bullet>` whose label holds one of these words has that look.
pub const COLOURS: [&str; 6] = ["pink", "orange", "yellow", "violet", "red", "green"];
/// How far outside the field a bullet lasts. One with a script may be about to turn back.
pub const BULLET_MARGIN: f32 = 12.0;
pub const SCRIPTED_BULLET_MARGIN: f32 = 160.0;

pub const SHIP_SIZE: Vec2 = vec2(56.0, 60.0);
pub const SHIP_START: Vec2 = vec2(300.0, 700.0);
/// How near the ship's centre can come to the edges.
pub const SHIP_INSET: Vec2 = vec2(16.0, 24.0);
pub const HIT_RADIUS: f32 = 3.0;
pub const GRAZE_RADIUS: f32 = 22.0;
/// After a hit, a firewall still saves the ship for this long.
pub const LAST_CHANCE: Ticks = 10;
pub const SHIELD_AFTER_HIT: Ticks = seconds(2);
pub const SHIELD_AFTER_WINGMAN: Ticks = 75;

pub struct Airframe {
    pub speed: f32,
    pub focus_speed: f32,
    pub health: u8,
    pub reload: Ticks,
    /// Multiplies damage.
    pub power: f32,
    /// Multiplies the gap between straight shots and the angle of the spread.
    pub width: f32,
}

pub const SWIFT: Airframe = Airframe { speed: 6.4, focus_speed: 2.7, health: 4, reload: 4, power: 1.15, width: 0.65 };
pub const HERON: Airframe = Airframe { speed: 5.3, focus_speed: 2.4, health: 5, reload: 5, power: 1.0, width: 1.0 };
pub const BULWARK: Airframe = Airframe { speed: 4.3, focus_speed: 2.1, health: 6, reload: 7, power: 1.0, width: 1.4 };

pub const MAX_LEVEL: u8 = 8;
/// Damage a second of the straight weapon, by level.
pub const DAMAGE: [f32; MAX_LEVEL as usize] = [100.0, 120.0, 140.0, 160.0, 180.0, 200.0, 220.0, 240.0];
pub const SHOT_SPEED: f32 = 20.0;
pub const SHOT_RADIUS: f32 = 7.0;
pub const STRAIGHT_GAP: f32 = 7.0;
/// The spread's damage as a share of the straight weapon's, if every shot lands.
pub const SPREAD_DAMAGE: f32 = 0.95;
/// Radians from the middle to the outermost shot, at level 1 and at level 8.
pub const SPREAD_ANGLE: [f32; 2] = [0.2, 0.46];
/// Focus narrows both weapons to this share.
pub const FOCUS_WIDTH: f32 = 0.75;

pub const WINGMAN_OFFSET: Vec2 = vec2(48.0, 16.0);
pub const WINGMAN_FOCUS_OFFSET: Vec2 = vec2(30.0, -14.0);
/// The share of the way to its post that a wingman covers in a tick.
pub const WINGMAN_FOLLOW: f32 = 0.25;
pub const WINGMAN_DAMAGE: f32 = 20.0;
/// Radians outward at which a bulwark's wingmen fire, unless it is focused.
pub const WINGMAN_FLARE: f32 = 0.45;

pub const MAX_FIREWALLS: u8 = 99;
pub const WALL_SPEED: f32 = 15.0;
pub const SHIELD_AFTER_FIREWALL: Ticks = 150;
pub const MAX_EMBERS: usize = 2000;
/// Embers that no wall is coming for.
pub const EMBER_LIFE: u8 = 24;

pub const PICKUP_RADIUS: f32 = 38.0;
pub const PICKUP_FALL: f32 = 2.0;
pub const PICKUP_GRAVITY: f32 = 0.08;
pub const PICKUP_DRAG: f32 = 0.96;
pub const MAGNET_RADIUS: f32 = 95.0;
pub const MAGNET_SPEED: f32 = 8.0;
pub const MAX_PICKUPS: usize = 64;
pub const HEALTH_PACK: u8 = 2;

pub const EMITTER_START: Vec2 = vec2(300.0, 240.0);
pub const EMITTER_RADIUS: f32 = 40.0;
pub const SANDBOX_FIREWALLS: u8 = 1;
pub const SANDBOX_RANK: f32 = 0.5;
pub const SANDBOX_BULLET_SPEED: f32 = 1.8;
/// A dropped pickup appears this far above the ship.
pub const SANDBOX_DROP_HEIGHT: f32 = 220.0;
/// Between the end of a looping pattern and its next start.
pub const LOOP_REST: Ticks = 45;
pub const MAX_STRESS: u32 = 250_000;
pub const STRESS_SPEED: [f32; 2] = [0.8, 3.2];
/// A new pattern is tried out unseen for this long, or for this many steps of work, before it replaces the last.
pub const TRIAL_TICKS: Ticks = seconds(5);
pub const TRIAL_WORK: u32 = 1_000_000;
pub const REWIND_TICKS: Ticks = seconds(10);
/// Snapshots come this often, or as much more seldom as keeps them within the memory below.
pub const SNAPSHOT_EVERY: Ticks = 20;
pub const REWIND_BYTES: usize = 48 << 20;
pub const LOG_ENTRIES: usize = 10_000;
pub const PREVIEW_BULLETS: usize = 2500;
