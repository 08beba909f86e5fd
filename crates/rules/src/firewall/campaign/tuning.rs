//! The numbers that shape the campaign. Waves, routes, bosses and patterns are in `assets/campaign`.

use recess_sim::{Board, Ticks, Unit, seconds};

use super::EnemyKind;

/// Raise this with any change to the rules, these numbers or those files.
pub const RULES_VERSION: u16 = 1;
/// Above the longest possible run, which a test works out.
pub const MAX_TICKS: Ticks = seconds(28 * 60);

pub static BOARDS: [Board; 3] = [
    Board { name: "firewall-easy", unit: Unit::Points, medals: [400_000, 1_500_000, 2_600_000] },
    Board { name: "firewall-normal", unit: Unit::Points, medals: [350_000, 1_300_000, 2_400_000] },
    Board { name: "firewall-hard", unit: Unit::Points, medals: [250_000, 900_000, 2_200_000] },
];

pub struct Terms {
    /// `$rank` in the first stage.
    pub rank: f32,
    pub firewalls: u8,
    /// Health regained at the end of a stage.
    pub repair: u8,
    /// Enemies gain this share of their health with each stage, so that they still live to fire at a stronger ship.
    pub toughening: f32,
}

pub const EASY: Terms = Terms { rank: 0.0, firewalls: 3, repair: 3, toughening: 0.08 };
pub const NORMAL: Terms = Terms { rank: 0.38, firewalls: 2, repair: 2, toughening: 0.16 };
pub const HARD: Terms = Terms { rank: 0.72, firewalls: 2, repair: 2, toughening: 0.2 };
pub const RANK_PER_STAGE: f32 = 0.06;

pub const CONTINUES: u8 = 9;
pub const CONTINUE_OFFER: Ticks = seconds(10);

pub const SCROLL_SPEED: f32 = 1.25;
pub const STAGE_BANNER: Ticks = seconds(3);
/// After the last wave, stragglers get this long before the next act.
pub const STRAGGLERS: Ticks = seconds(6);
pub const WARNING: Ticks = 150;
pub const TALLY: Ticks = seconds(5);

/// No bullet is born nearer to the ship than this.
pub const POINT_BLANK: f32 = 100.0;
/// Ordinary enemies hold their fire below this line, and whenever they are level with the ship or behind it.
pub const CEASEFIRE_Y: f32 = 540.0;
/// Far above what any stage fires. It bounds the work of checking a replay.
pub const MAX_HAZARDS: usize = 2000;
/// Shares of an enemy's width: the radius that shots hit, and the smaller one that hurts the ship.
pub const TARGET_SHARE: f32 = 0.48;
pub const BODY_SHARE: f32 = 0.33;
pub const FLASH: u8 = 4;
pub const WALL_DAMAGE: f32 = 300.0;
pub const RAM_DAMAGE: f32 = 60.0;

pub struct Traits {
    pub name: &'static str,
    pub width: f32,
    pub health: f32,
    pub points: u32,
    pub ground: bool,
    /// Ticks before its first attack, of warning before each, and of rest after each.
    pub first: Ticks,
    pub warning: Ticks,
    pub rest: Ticks,
}

const fn air(name: &'static str, width: f32, health: f32, points: u32, timing: [Ticks; 3]) -> Traits {
    Traits { name, width, health, points, ground: false, first: timing[0], warning: timing[1], rest: timing[2] }
}

const fn ground(name: &'static str, width: f32, health: f32, points: u32, timing: [Ticks; 3]) -> Traits {
    Traits { ground: true, ..air(name, width, health, points, timing) }
}

/// In the order of [`EnemyKind::ALL`].
pub const ENEMIES: [Traits; EnemyKind::ALL.len()] = [
    air("gnat", 30.0, 1.5, 50, [18, 0, 90]),
    air("moth", 48.0, 42.0, 200, [22, 0, 55]),
    air("hornet", 44.0, 55.0, 300, [45, 50, 999]),
    air("worm", 34.0, 24.0, 100, [25, 0, 50]),
    air("spammer", 64.0, 230.0, 800, [20, 24, 24]),
    air("phisher", 52.0, 110.0, 500, [40, 50, 45]),
    air("trojan", 84.0, 620.0, 2000, [45, 24, 30]),
    air("cookie", 40.0, 20.0, 200, [0, 0, 0]),
    air("mine", 36.0, 26.0, 150, [110, 60, 0]),
    air("shield", 60.0, 100.0, 600, [70, 20, 90]),
    ground("turret", 48.0, 65.0, 300, [35, 0, 55]),
    ground("crawler", 56.0, 120.0, 500, [40, 0, 50]),
    ground("silo", 64.0, 210.0, 900, [35, 40, 55]),
    ground("server", 72.0, 170.0, 2500, [0, 0, 0]),
];

pub const WORM_HEAD_HEALTH: f32 = 75.0;
/// Ticks between the bursts of a worm's segments, once its head is gone.
pub const WORM_FUSE: Ticks = 4;
pub const HORNET_DIVE_SPEED: f32 = 10.0;
/// A warning line follows the ship until this many ticks are left, and then holds still.
pub const LINE_LOCK: Ticks = 32;
/// The share of a spread shot's damage that gets through a trojan's armour.
pub const TROJAN_SPREAD_SHARE: f32 = 0.5;
/// A raised shield stops shots that lean less than this, sideways over forward.
pub const SHIELD_SLOPE: f32 = 0.11;

pub const MID_BOSS_WIDTH: f32 = 120.0;
pub const BOSS_WIDTH: f32 = 220.0;
pub const BOSS_TARGET_SHARE: f32 = 0.4;
pub const BOSS_Y: f32 = 180.0;
/// The share of the way to its place that a boss covers in a tick.
pub const BOSS_FOLLOW: f32 = 0.045;
/// A boss does not ram: it pushes the ship out of this radius, which is more than point-blank.
pub const BOSS_WASH_RADIUS: f32 = 135.0;
pub const BOSS_WASH_SPEED: f32 = 12.0;
pub const BOSS_ENTRY: Ticks = 130;
pub const BOSS_REGROUP: Ticks = 70;
pub const BOSS_EXIT: Ticks = 100;

/// A chain ends this long after the last kill, hit or graze. It waits while there is nothing to shoot.
pub const CHAIN_LIFE: Ticks = 100;
pub const KILLS_PER_MULTIPLIER: u32 = 15;
pub const MAX_MULTIPLIER: u32 = 8;
pub const GRAZE_POINTS: u32 = 20;
pub const EMBER_POINTS: u32 = 20;
pub const SURPLUS_POINTS: u32 = 5000;
/// Times the stage's number; doubled for a phase without a hit or a firewall.
pub const PHASE_POINTS: u32 = 4000;
/// Worth more than a second's grazing, so that waiting never pays.
pub const POINTS_PER_SECOND_LEFT: u32 = 500;
/// Times the stage's number.
pub const CLEAR_POINTS: u32 = 10_000;
pub const POINTS_PER_PERCENT_DESTROYED: u32 = 300;
pub const UNTOUCHED_POINTS: u32 = 50_000;
/// For each firewall and each point of health left at the very end.
pub const RESERVE_POINTS: u32 = 10_000;
