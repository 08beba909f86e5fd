//! Bullets by the hundred thousand, packed four at a time into what the GPU draws.

use bytemuck::cast;
use egui::{Color32, Rect};
use wide::{f32x4, u32x4};

use super::gpu::{DOT_STEPS, Dot};

/// Many round things of one size, as flat arrays.
pub struct Swarm<'a> {
    pub x: &'a [f32],
    pub y: &'a [f32],
    /// The last step of each, and how much of it to take back for interpolation.
    pub step: (&'a [f32], &'a [f32], f32),
    pub look: &'a [u8],
    /// By look, and at most 16.
    pub colours: &'static [Color32],
    pub diameter: f32,
    /// Anything outside is drawn at its edge, so it should reach beyond the clip.
    pub area: Rect,
}

impl Swarm<'_> {
    pub(super) fn pack_into(&self, dots: &mut Vec<Dot>) {
        let (.., back) = self.step;
        // With nothing to take back, reading the places twice spares fetching the steps from memory.
        let (step_x, step_y, _) = if back == 0.0 { (self.x, self.y, 0.0) } else { self.step };
        let (corner, steps) = (self.area.min, egui::Vec2::splat(DOT_STEPS) / self.area.size());
        // Adding 2^23 leaves the rounded number in a float's low bits.
        let quantise = |place: [f32; 4], step: [f32; 4], corner: f32, steps: f32| {
            let scaled = (f32x4::from_array(place) - f32x4::from_array(step) * back - corner) * steps;
            cast::<_, u32x4>(scaled.fast_max(f32x4::ZERO).fast_min(f32x4::splat(DOT_STEPS)) + 8_388_608.0)
                & u32x4::splat(0x3fff)
        };
        let pack = |x, step_x, y, step_y, [a, b, c, d]: [u8; 4]| {
            let look = u32x4::from_array([a.into(), b.into(), c.into(), d.into()]);
            (quantise(x, step_x, corner.x, steps.x) | quantise(y, step_y, corner.y, steps.y) << 14_u32 | look << 28_u32)
                .to_array()
        };
        let start = dots.len();
        dots.resize(start + self.x.len(), 0);
        let (fours, rest) = dots[start..].as_chunks_mut();
        let whole = fours.len() * 4;
        let ([x, step_x, y, step_y], look) = (
            [self.x, step_x, self.y, step_y].map(|values| &values.as_chunks().0[..fours.len()]),
            self.look.as_chunks().0,
        );
        for index in 0..fours.len() {
            fours[index] = pack(x[index], step_x[index], y[index], step_y[index], look[index]);
        }
        for (dot, index) in rest.iter_mut().zip(whole..) {
            let [x, step_x, y, step_y] = [self.x, self.step.0, self.y, self.step.1].map(|values| [values[index]; 4]);
            *dot = pack(x, step_x, y, step_y, [self.look[index]; 4])[0];
        }
    }
}
