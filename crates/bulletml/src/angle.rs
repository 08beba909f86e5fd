//! Directions: degrees, clockwise from up.

use std::f64::consts::PI;

use glam::Vec2;

pub fn sin_cos(degrees: f64) -> [f32; 2] {
    let (sin, cos) = libm::sincos(degrees * (PI / 180.0));
    [sin as f32, cos as f32]
}

pub fn aim(from: Vec2, to: Vec2) -> f64 {
    let (right, up) = (f64::from(to.x) - f64::from(from.x), f64::from(from.y) - f64::from(to.y));
    libm::atan2(right, up) * (180.0 / PI) + if right < 0.0 { 360.0 } else { 0.0 }
}

/// Into 0..=360. Both ends occur, and they make a bullet turn different ways.
#[inline]
pub fn wrap(degrees: f64) -> f64 {
    if (0.0..=360.0).contains(&degrees) {
        return degrees;
    }
    let part = degrees - 360.0 * ((degrees / 360.0) as i64 as f64);
    if part < 0.0 || (part == 0.0 && degrees > 0.0) { part + 360.0 } else { part }
}

/// The shorter turn. Only one full circle is corrected for, and a tie goes the other way round.
pub fn turn(from: f64, to: f64) -> f64 {
    let direct = to - from;
    let around = if direct > 0.0 { direct - 360.0 } else { direct + 360.0 };
    if direct.abs() < around.abs() { direct } else { around }
}
