//! The drawing commands that the build script writes and the engine rasterises.

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Step {
    Fill {
        path: Path,
        paint: Paint,
        even_odd: bool,
    },
    Stroke {
        path: Path,
        paint: Paint,
        width: f32,
        round_cap: bool,
        round_join: bool,
    },
    /// Clips every step up to the matching `Pop`.
    Clip(Path),
    /// Fades every step up to the matching `Pop`, as one picture.
    Fade(f32),
    Pop,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Paint {
    Flat([u8; 4]),
    Linear { from: [f32; 2], to: [f32; 2], stops: Vec<Stop>, transform: [f32; 6] },
    Radial { focus: [f32; 2], centre: [f32; 2], radius: f32, stops: Vec<Stop>, transform: [f32; 6] },
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Stop {
    pub offset: f32,
    pub rgba: [u8; 4],
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub const STEPS_PER_UNIT: f32 = 10.0;
}

/// Each point is a whole number of steps from the one before, which keeps most to two bytes.
#[derive(Debug, Serialize, Deserialize)]
pub enum Segment {
    Move([i32; 2]),
    Line([i32; 2]),
    Quad([[i32; 2]; 2]),
    Cubic([[i32; 2]; 3]),
    Close,
}
