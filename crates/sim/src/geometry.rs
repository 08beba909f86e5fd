//! Shapes and hit tests. Y grows downward.

use std::f32::consts::FRAC_1_SQRT_2 as DIAGONAL;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// The eight ways that keys can point, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Compass {
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Compass {
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];

    /// A unit vector.
    #[inline]
    pub fn vector(self) -> Vec2 {
        match self {
            Self::East => Vec2::X,
            Self::SouthEast => vec2(DIAGONAL, DIAGONAL),
            Self::South => Vec2::Y,
            Self::SouthWest => vec2(-DIAGONAL, DIAGONAL),
            Self::West => Vec2::NEG_X,
            Self::NorthWest => vec2(-DIAGONAL, -DIAGONAL),
            Self::North => Vec2::NEG_Y,
            Self::NorthEast => vec2(DIAGONAL, -DIAGONAL),
        }
    }

    /// `None` for the zero vector.
    pub fn nearest(towards: Vec2) -> Option<Self> {
        let closeness = |way: &Self| way.vector().dot(towards);
        Self::ALL.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))).filter(|_| towards != Vec2::ZERO)
    }

    pub fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }
}

/// How far along `from`..`to`, from 0 to 1, a point first comes within `radius` of the origin.
///
/// For two moving circles, pass the difference of their positions before and after the tick, and the sum of radii.
#[inline]
pub fn sweep(from: Vec2, to: Vec2, radius: f32) -> Option<f32> {
    let outside = from.length_squared() - radius * radius;
    if outside <= 0.0 {
        return Some(0.0);
    }
    let step = to - from;
    let closing = -from.dot(step);
    let discriminant = closing * closing - step.length_squared() * outside;
    // In this order the first test nearly always decides, which a processor can predict.
    if discriminant < 0.0 || closing <= 0.0 {
        return None;
    }
    Some((closing - discriminant.sqrt()) / step.length_squared()).filter(|&share| share <= 1.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_finds_a_circle_that_both_ends_miss() {
        assert_eq!(sweep(vec2(-50.0, 0.0), vec2(50.0, 0.0), 10.0), Some(0.4));
        assert_eq!(sweep(vec2(-50.0, 11.0), vec2(50.0, 11.0), 10.0), None);
        assert_eq!(sweep(vec2(-50.0, 0.0), vec2(-11.0, 0.0), 10.0), None);
        assert_eq!(sweep(vec2(11.0, 0.0), vec2(50.0, 0.0), 10.0), None);
    }

    #[test]
    fn every_way_is_nearest_to_itself_and_as_long_as_the_others() {
        for way in Compass::ALL {
            assert_eq!(Compass::nearest(way.vector() * 7.0), Some(way));
            assert!(way.vector().is_normalized());
        }
        assert_eq!(Compass::nearest(Vec2::ZERO), None);
    }
}
