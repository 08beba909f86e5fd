//! Every number that shapes a round. Distances are in field units, speeds in units a tick.
//! Changing one changes recorded runs: raise `RULES_VERSION` with it.

use std::ops::Range;

use glam::{Vec2, vec2};
use recess_sim::{Board, Ticks, Unit, seconds};

pub const RULES_VERSION: u16 = 1;

pub static BOARD: Board = Board { name: "frog", unit: Unit::Points, medals: [600, 2500, 6000] };

/// The pond is a rounded rectangle about the origin.
pub const POND_HALF_SIZE: Vec2 = vec2(480.0, 300.0);
pub const POND_CORNER_RADIUS: f32 = 150.0;

pub const FROG_RADIUS: f32 = 19.0;
pub const FROG_SPEED: f32 = 3.5;
/// Nobody lets go of two keys on the same tick, so a diagonal facing outlasts the first release by this long.
pub const DIAGONAL_GRACE: Ticks = 4;

pub const MOUTH_OFFSET: f32 = 20.0;
pub const TONGUE_RANGE: f32 = 165.0;
pub const TONGUE_RADIUS: f32 = 12.0;
pub const TONGUE_OUT_SPEED: f32 = 18.5;
pub const TONGUE_BACK_SPEED: f32 = 24.0;
/// A press this shortly before the tongue is back still fires.
pub const PRESS_MEMORY: Ticks = 6;
/// A catch beyond this length is at full reach, and pays double.
pub const FULL_REACH: f32 = TONGUE_RANGE * 0.8;

pub const CATCHES_PER_MULTIPLIER: u32 = 3;
pub const MAX_MULTIPLIER: u32 = 5;
/// With no catch for this long, the multiplier drops a step.
pub const STREAK_LIFE: Ticks = seconds(6);

pub const PREY_COUNT: usize = 7;
pub const PREY_INTERVAL: Range<Ticks> = 25..70;
/// Prey appears out of the tongue's reach, so food does not come to a frog that sits still.
pub const PREY_CLEARANCE: f32 = 240.0;
pub const DRAGONFLY_CHANCE: f32 = 0.16;
pub const FIREFLY_CHANCE: f32 = 0.45;

pub const DUSK: Ticks = seconds(35);
pub const NIGHT: Ticks = seconds(65);
/// No frog is expected to see it, but it bounds the longest legal run.
pub const DAWN: Ticks = seconds(12 * 60);

pub const FIRST_WASP: Ticks = seconds(4);
/// Each wasp comes sooner after the last, down to the shortest gap. None leaves.
pub const FIRST_WASP_GAP: Ticks = seconds(19);
pub const WASP_GAP_SHRINK: Ticks = 35;
pub const SHORTEST_WASP_GAP: Ticks = seconds(4);
pub const WARNING_TIME: Ticks = 90;
pub const WARNING_CLEARANCE: f32 = 340.0;
/// If the frog is closer than this when a wasp is due, the wasp is announced again elsewhere.
pub const ENTRY_CLEARANCE: f32 = 200.0;

/// Wasps notice a frog that stays within this distance of one spot for this long, and head its way.
pub const LINGER_RADIUS: f32 = 110.0;
pub const LINGER_TIME: Ticks = seconds(7);

pub struct Traits {
    pub radius: f32,
    pub speed: f32,
    pub points: u32,
    /// How long it keeps to one heading.
    pub period: Range<Ticks>,
}

pub const FLY: Traits = Traits { radius: 14.0, speed: 1.0, points: 10, period: 50..130 };
pub const DRAGONFLY: Traits = Traits { radius: 17.0, speed: 2.7, points: 50, period: 35..90 };
pub const FIREFLY: Traits = Traits { radius: 13.0, speed: 1.4, points: 25, period: 25..60 };
pub const WASP: Traits = Traits { radius: 12.0, speed: 1.6, points: 0, period: 80..190 };
