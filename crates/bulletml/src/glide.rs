//! How scripted bullets curve and speed up between the ticks in which their scripts need attention.
//!
//! A steady turn is a fixed rotation of the heading and a steady change of speed is an addition, so four bullets
//! are steered at once without trigonometry. The script's exact values replace these at its next visit.

use serde::{Deserialize, Serialize};
use wide::f32x4;

const LANES: usize = 4;

/// One bullet's steering with `f32`, or four bullets' with arrays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glide<T> {
    /// Sine and cosine.
    pub heading: [T; 2],
    pub turn: [T; 2],
    /// Speed, and the extra velocity in x and y.
    pub pace: [T; 3],
    pub gain: [T; 3],
}

impl<T> Glide<T> {
    #[inline]
    fn parts(&mut self) -> [&mut T; 10] {
        let Self { heading: [a, b], turn: [c, d], pace: [e, f, g], gain: [h, i, j] } = self;
        [a, b, c, d, e, f, g, h, i, j]
    }
}

impl Glide<f32> {
    pub const STRAIGHT: [f32; 2] = [0.0, 1.0];

    #[inline]
    pub fn velocity(&self) -> [f32; 2] {
        velocity(self.heading, self.pace)
    }
}

#[inline]
fn velocity<T>([sin, cos]: [T; 2], [speed, x, y]: [T; 3]) -> [T; 2]
where
    T: Copy + std::ops::Mul<Output = T> + std::ops::Add<Output = T> + std::ops::Sub<Output = T>,
{
    [sin * speed + x, y - cos * speed]
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glides(Vec<Glide<[f32; LANES]>>);

impl Glides {
    /// Drops what is not needed for this many bullets, or makes room for them.
    #[inline]
    pub fn resize(&mut self, count: usize) {
        self.0.resize(count.div_ceil(LANES), Glide::default());
    }

    #[inline]
    pub fn heading(&self, index: usize) -> [f32; 2] {
        self.0[index / LANES].heading.map(|lanes| lanes[index % LANES])
    }

    #[inline]
    pub fn set(&mut self, index: usize, mut glide: Glide<f32>) {
        for (lanes, value) in self.0[index / LANES].parts().into_iter().zip(glide.parts()) {
            lanes[index % LANES] = *value;
        }
    }

    /// Leaves zeroes, which stay zeroes.
    #[inline]
    pub fn take(&mut self, index: usize) -> Glide<f32> {
        let mut glide = Glide::default();
        for (lanes, value) in self.0[index / LANES].parts().into_iter().zip(glide.parts()) {
            std::mem::swap(&mut lanes[index % LANES], value);
        }
        glide
    }

    /// Moves on one tick and writes each bullet's velocity.
    pub fn steer(&mut self, vx: &mut [f32], vy: &mut [f32]) {
        let ((whole_x, rest_x), (whole_y, rest_y)) = (vx.as_chunks_mut::<LANES>(), vy.as_chunks_mut::<LANES>());
        let (whole, rest) = self.0.split_at_mut(whole_x.len());
        for ((block, vx), vy) in whole.iter_mut().zip(whole_x).zip(whole_y) {
            [*vx, *vy] = step(block);
        }
        if let [block] = rest {
            let [x, y] = step(block);
            for (lane, (vx, vy)) in rest_x.iter_mut().zip(rest_y).enumerate() {
                (*vx, *vy) = (x[lane], y[lane]);
            }
        }
    }

    pub fn is_sound(&self, count: usize) -> bool {
        let within = |parts: &[[f32; LANES]], limit: f32| parts.as_flattened().iter().all(|value| value.abs() <= limit);
        let unit_turn = |[sin, cos]: &[[f32; LANES]; 2]| (0..LANES).all(|i| sin[i] * sin[i] + cos[i] * cos[i] < 1.001);
        self.0.len() == count.div_ceil(LANES)
            && self.0.iter().all(|block| {
                within(&block.heading, 1.01)
                    && unit_turn(&block.turn)
                    && within(&block.pace, 1e15)
                    && within(&block.gain, 1e15)
            })
    }
}

#[inline(always)]
fn step(block: &mut Glide<[f32; LANES]>) -> [[f32; LANES]; 2] {
    let wide = f32x4::from_array;
    let (sin, cos) = (wide(block.heading[0]), wide(block.heading[1]));
    let (turn_sin, turn_cos) = (wide(block.turn[0]), wide(block.turn[1]));
    let heading = [sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin];
    let gained = |part: usize| wide(block.pace[part]) + wide(block.gain[part]);
    let pace = [gained(0), gained(1), gained(2)];
    block.heading = [heading[0].to_array(), heading[1].to_array()];
    block.pace = [pace[0].to_array(), pace[1].to_array(), pace[2].to_array()];
    let [vx, vy] = velocity(heading, pace);
    [vx.to_array(), vy.to_array()]
}
