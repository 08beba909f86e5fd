//! On an upright screen the water is drawn deeper than the rules have it, so that it fills the room that there is.

use egui::Rect;
use glam::Vec2;
use recess_engine::gfx::{Camera, to_point};
use recess_rules::fishing::tuning::{BED, FIELD, SURFACE};

use crate::hud::BAR;

const MOST_STRETCH: f32 = 2.0;

/// How many times deeper.
#[derive(Clone, Copy)]
pub struct Depth(f32);

impl Default for Depth {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Depth {
    /// With the camera that shows all of it in `area`.
    pub fn to_fill(area: Rect) -> (Self, Camera) {
        let is_narrow = area.width() < area.height() + 2.0 * BAR;
        let area = if is_narrow { area.with_min_y(area.top() + BAR) } else { area };
        let spare = (area.height() - BAR) * FIELD.x / area.width() - FIELD.y;
        let depth = Self((1.0 + spare / (BED - SURFACE)).clamp(1.0, MOST_STRETCH));
        let field = Rect::from_min_max(egui::Pos2::ZERO, to_point(FIELD + depth.drop()));
        (depth, Camera::fit(field, area))
    }

    pub fn shown(self, place: Vec2) -> Vec2 {
        place + Vec2::Y * (place.y - SURFACE).max(0.0) * (self.0 - 1.0)
    }

    pub fn in_rules(self, shown: Vec2) -> Vec2 {
        Self(self.0.recip()).shown(shown)
    }

    /// How much lower the bed is drawn.
    pub fn drop(self) -> Vec2 {
        Vec2::Y * (BED - SURFACE) * (self.0 - 1.0)
    }

    /// Deeper water has room for larger fish and weed.
    pub fn growth(self) -> f32 {
        self.0.sqrt()
    }
}
