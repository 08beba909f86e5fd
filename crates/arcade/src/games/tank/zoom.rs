//! The close view that a narrow screen starts in.

use egui::{Color32, Painter, Rangef, Rect};
use recess_engine::{
    art,
    gfx::{self, Camera},
};
use recess_rules::tank::{Fish, FishId, Tank, tuning::WIDTH};

/// After the player has dragged the view, it stays put for this long.
const REST_SECONDS: f32 = 8.0;
const DRIFT_SPEED: f32 = 130.0;
const MOST_ARROWS: usize = 12;

pub struct Zoom {
    pub is_close: bool,
    /// The x in the middle of the view.
    centre: f32,
    resting: f32,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { is_close: true, centre: WIDTH / 2.0, resting: 0.0 }
    }
}

impl Zoom {
    pub fn centre(&self) -> Option<f32> {
        self.is_close.then_some(self.centre)
    }

    pub fn drag_to(&mut self, centre: f32) {
        (self.centre, self.resting) = (centre.clamp(0.0, WIDTH), REST_SECONDS);
    }

    /// Drifts after the selected fish, or else the nearest, so that the view is never of empty water.
    pub fn follow(&mut self, tank: &Tank, selected: Option<FishId>, camera: &Camera, screen: Rect, seconds: f32) {
        self.resting -= seconds;
        let gap = |fish: &Fish| fish.position.x - self.centre;
        let nearest = || tank.fish().iter().min_by(|a, b| gap(a).abs().total_cmp(&gap(b).abs()));
        if let Some(gap) =
            selected.and_then(|id| tank.find_fish(id)).or_else(nearest).map(gap).filter(|_| self.resting <= 0.0)
        {
            let slack = screen.width() / camera.scale / 4.0;
            let beyond = gap - Rangef::new(-slack, slack).clamp(gap);
            self.centre += (beyond * 2.0).clamp(-DRIFT_SPEED, DRIFT_SPEED) * seconds.min(0.2);
        }
    }
}

/// An arrow at the edge of the screen for each fish beyond it.
pub fn point_to_strays(painter: &Painter, tank: &Tank, camera: &Camera) {
    let screen = painter.clip_rect();
    let strays =
        tank.fish().iter().map(|fish| camera.to_screen(fish.position)).filter(|&point| !screen.contains(point));
    for point in strays.take(MOST_ARROWS) {
        let (spot, angle) =
            (screen.shrink(12.0).clamp(point), if point.x < screen.left() { std::f32::consts::PI } else { 0.0 });
        gfx::icon(
            painter,
            art::ui::NEXT,
            Rect::from_center_size(spot, egui::Vec2::splat(20.0)),
            Color32::from_white_alpha(190),
            angle,
        );
    }
}
