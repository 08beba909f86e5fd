//! Between a field's units and the screen's points.

use std::f32::consts::FRAC_PI_2;

use egui::{Pos2, Rect};
use glam::{Affine2, Vec2, vec2};

pub fn to_point(vector: Vec2) -> Pos2 {
    egui::pos2(vector.x, vector.y)
}

pub fn to_vector(point: Pos2) -> Vec2 {
    vec2(point.x, point.y)
}

/// Where a field lies on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub(super) transform: Affine2,
    /// Points per field unit.
    pub scale: f32,
    /// How far the field is turned, clockwise.
    pub turn: f32,
}

impl Default for Camera {
    /// One unit is one point.
    fn default() -> Self {
        Self::looking_at(Vec2::ZERO, Pos2::ZERO, 1.0, 0.0)
    }
}

impl Camera {
    pub fn looking_at(subject: Vec2, shown_at: Pos2, scale: f32, turn: f32) -> Self {
        let placed = Affine2::from_scale_angle_translation(Vec2::splat(scale), turn, to_vector(shown_at));
        Self { transform: placed * Affine2::from_translation(-subject), scale, turn }
    }

    /// The whole of `field`, as large as fits in the middle of `area`.
    pub fn fit(field: Rect, area: Rect) -> Self {
        Self::looking_at(
            to_vector(field.center()),
            area.center(),
            (area.size() / field.size()).min_elem().max(0.01),
            0.0,
        )
    }

    /// As `fit`, but turned on its side where that shows it larger.
    pub fn fit_or_turn(field: Rect, area: Rect) -> Self {
        let (upright, sideways) = (Self::fit(field, area), (area.size() / field.size().yx()).min_elem());
        if sideways > upright.scale {
            Self::looking_at(to_vector(field.center()), area.center(), sideways, FRAC_PI_2)
        } else {
            upright
        }
    }

    pub fn nudged(mut self, points: Vec2) -> Self {
        self.transform.translation += points;
        self
    }

    pub fn to_screen(&self, place: Vec2) -> Pos2 {
        to_point(self.transform.transform_point2(place))
    }

    pub fn to_field(&self, point: Pos2) -> Vec2 {
        self.transform.inverse().transform_point2(to_vector(point))
    }

    /// The way on the field that looks like `way` on the screen.
    pub fn way_on_field(&self, way: Vec2) -> Vec2 {
        Vec2::from_angle(-self.turn).rotate(way)
    }

    pub fn rect_to_screen(&self, rect: Rect) -> Rect {
        Rect::from_two_pos(self.to_screen(to_vector(rect.min)), self.to_screen(to_vector(rect.max)))
    }
}
