//! Every number that shapes a round. Lengths are field units, speeds are units a tick, and y grows downward.

use glam::{Vec2, vec2};
use recess_sim::{Board, Ticks, Unit, seconds};

use super::{FishCount, Kind};

pub const FIELD: Vec2 = vec2(800.0, 760.0);
pub const SURFACE: f32 = 250.0;
pub const BED: f32 = 730.0;
pub const BOWL_CENTRE: Vec2 = vec2(670.0, 110.0);
pub const BOWL_RADIUS: f32 = 66.0;
/// Delivered fish stay inside the bowl when drawn at this scale.
pub const BOWL_SCALE: f32 = 0.4;
pub const WEED_SIZE: Vec2 = vec2(110.0, 170.0);
pub const JELLYFISH_RADIUS: f32 = 26.0;

pub static BOARDS: [Board; 3] = [
    Board { name: "fishing-5", unit: Unit::Ticks, medals: [seconds(18), seconds(12), seconds(10)] },
    Board { name: "fishing-10", unit: Unit::Ticks, medals: [seconds(38), seconds(23), seconds(18)] },
    Board { name: "fishing-20", unit: Unit::Ticks, medals: [seconds(72), seconds(46), seconds(34)] },
];
/// The number of fish on each of [`BOARDS`].
pub const RANKED_COUNTS: [u8; 3] = [5, 10, 20];

pub const fn time_limit(count: FishCount) -> Ticks {
    seconds(12) + count.get() as Ticks * 210
}
pub(super) const COUNTDOWN_SECONDS: u32 = 10;

/// Kinds are dealt in this order, so a count has the same mix under every seed.
pub(super) const MIX: [Kind; 10] = {
    use Kind::*;
    [Calm, Schooler, Darter, Hider, Heavy, Schooler, Schooler, Calm, Darter, Schooler]
};

pub(super) struct Build {
    pub size: Vec2,
    pub swim_speed: f32,
    /// The hook's speed with this fish on it, under water.
    pub lift_speed: f32,
}

pub(super) const fn build(kind: Kind) -> Build {
    match kind {
        Kind::Calm => Build { size: vec2(62.0, 42.0), swim_speed: 0.8, lift_speed: 6.5 },
        Kind::Darter => Build { size: vec2(66.0, 26.0), swim_speed: 1.5, lift_speed: 7.0 },
        Kind::Schooler => Build { size: vec2(44.0, 26.0), swim_speed: 2.0, lift_speed: 7.5 },
        Kind::Hider => Build { size: vec2(58.0, 40.0), swim_speed: 1.7, lift_speed: 6.5 },
        Kind::Heavy => Build { size: vec2(100.0, 62.0), swim_speed: 0.6, lift_speed: 2.8 },
    }
}

pub const HOOK_START: Vec2 = vec2(250.0, 160.0);
pub const HOOK_SPEED: f32 = 14.0;
/// How far outside a fish a press still counts. The thinnest fish is then 40 px tall to a finger at scale 0.45.
pub const REACH: f32 = 32.0;
pub(super) const AIR_BOOST: f32 = 1.7;
/// Each fish of one kind delivered in a row lifts the next of that kind faster by this share.
pub const STREAK_BOOST: f32 = 0.25;
pub const MAX_STREAK: u8 = 3;

pub(super) const STUN: Ticks = 30;
/// A fish hooked beside a jellyfish has this long to be pulled clear.
pub(super) const STING_GRACE: Ticks = 20;
pub(super) const JELLYFISH_SPEED: (f32, f32) = (0.5, 0.9);
/// Jellyfish keep to the upper right of the water, across the way to the bowl.
pub(super) const JELLYFISH_RANGE: (Vec2, Vec2) = (vec2(260.0, 305.0), vec2(770.0, 450.0));
pub(super) const JELLYFISH_BOB: f32 = 22.0;

pub(super) const fn jellyfish_count(count: FishCount) -> u8 {
    match count.get() {
        ..=2 => 0,
        3..=7 => 1,
        8..=15 => 2,
        _ => 3,
    }
}

/// A darter bolts from a hook that is this near and has lately been this fast.
pub(super) const DART_RANGE: f32 = 105.0;
pub const STARTLING_PACE: f32 = 8.0;
pub(super) const DART_SPEED: f32 = 10.0;
pub(super) const DART: Ticks = 20;
pub(super) const WINDED: Ticks = 130;

pub(super) const SCHOOL_SPEED: f32 = 1.2;
pub(super) const SCHOOL_SPREAD: Vec2 = vec2(75.0, 50.0);
pub(super) const SCATTER_SPEED: f32 = 5.0;

pub(super) const WEED_CLUMPS: usize = 3;
pub(super) const HIDER_OUT: (Ticks, Ticks) = (200, 300);
pub(super) const HIDER_IN: (Ticks, Ticks) = (150, 210);

/// Heavy fish start this far down and sink all round, so each one left for later costs more.
pub(super) const HEAVY_START_DEPTH: (f32, f32) = (70.0, 110.0);
pub(super) const HEAVY_SINK: f32 = 0.4;

pub(super) const GRAVITY: f32 = 0.5;
/// The share of the gap to its wanted velocity that a fish closes in a tick.
pub(super) const AGILITY: f32 = 0.06;
