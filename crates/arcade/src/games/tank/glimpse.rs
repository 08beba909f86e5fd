//! The tank on its launcher card.

use egui::{Painter, Rect, vec2};
use recess_engine::{
    clock::FixedStep,
    gfx::{Camera, Effects},
    platform,
    storage::Saved,
};
use recess_rules::tank::{Album, Attention, Tank, tuning};

use super::{Keepsake, scene};
use crate::{
    cabinet::{LauncherCard, Preview},
    env::Env,
};

struct Glimpse {
    tank: Tank,
    step: FixedStep,
    effects: Effects,
}

impl Preview for Glimpse {
    fn show(&mut self, painter: &Painter, area: Rect, seconds: f32) {
        self.effects.advance(seconds.min(0.2));
        for _ in 0..self.step.advance(seconds, 1.0) {
            self.tank.tick(Attention::Elsewhere, &mut Vec::new());
        }
        let scale = (area.size() / vec2(640.0, tuning::FLOOR - 20.0)).max_elem();
        let camera =
            Camera::looking_at(glam::vec2(tuning::WIDTH / 2.0, tuning::FLOOR), area.center_bottom(), scale, 0.0);
        scene::Picture {
            tank: &self.tank,
            blend: self.step.blend(),
            effects: &self.effects,
            marked: [None; 2],
            shows_needs: false,
        }
        .draw(painter, camera);
    }
}

/// Shows the player's own tank once it has some life in it. Only a copy swims here.
pub fn launcher_card(env: &mut Env) -> LauncherCard {
    let mut kept: Saved<Keepsake> = env.load("tank");
    kept.catch_up();
    let (tank, can_continue) = (&kept.tank, kept.tank.water().is_full());
    let (living, hungry) = (tank.living().count(), tank.living().filter(|fish| fish.is_hungry()).count());
    let status = match (can_continue, hungry) {
        (false, _) => "Keep, breed and trade fish".into(),
        (true, 0) => format!("{living} fish, {}/{} looks", tank.album().found(), Album::SIZE),
        (true, _) => format!("{living} fish, {hungry} hungry"),
    };
    let tank = if living >= 3 { tank.clone() } else { Tank::showcase(platform::random_seed(), 12) };
    LauncherCard {
        preview: Box::new(Glimpse { tank, step: FixedStep::default(), effects: Effects::default() }),
        status,
        medals: Vec::new(),
        can_continue,
    }
}
