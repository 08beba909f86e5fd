//! The close view that a narrow screen starts in.

use egui::{Rangef, Rect};
use recess_engine::gfx::Camera;
use recess_rules::tank::{Fish, FishId, Tank, tuning::WIDTH};

/// After the player has dragged the view, it stays put for this long.
const REST_SECONDS: f32 = 8.0;
const DRIFT_SPEED: f32 = 130.0;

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
