//! How to play, in pictures and words.

use egui::{Color32, Rect, Ui, vec2};
use recess_engine::{
    Sprite,
    gfx::sprite_in,
    input::{Device, actions},
    widgets::{Look, SMALL, font, halves, note},
};

use crate::{cabinet::Cabinet, env::Env};

const PICTURE: f32 = 46.0;

pub fn how_to_play(ui: &mut Ui, cabinet: &Cabinet) {
    let lines: [_; 2] = cabinet.help.split_at(cabinet.help.len() / 2).into();
    halves(ui, |ui, half| lines[half as usize].iter().for_each(|&(sprite, text)| pictured_line(ui, sprite, text)));
}

fn pictured_line(ui: &mut Ui, sprite: Sprite, text: &str) {
    let (ink, width) = (Look::of(ui.ctx()).ink(), ui.available_width());
    let galley = ui.painter().layout(text.into(), font(ui.ctx(), SMALL), ink, width - PICTURE - 16.0);
    let (_, rect) = ui.allocate_space(vec2(width, galley.size().y.max(PICTURE - 4.0)));
    let frame =
        Rect::from_center_size(rect.left_center() + vec2(PICTURE / 2.0 + 2.0, 0.0), vec2(PICTURE + 4.0, PICTURE - 4.0));
    sprite_in(ui.painter(), sprite, frame, Color32::WHITE);
    ui.painter().galley(rect.left_center() + vec2(PICTURE + 16.0, -galley.size().y / 2.0), galley, ink);
}

/// The controls in brief, for the device in hand.
pub fn main_controls(ui: &mut Ui, env: &Env, cabinet: &Cabinet) {
    let deeds = cabinet
        .controls
        .iter()
        .filter(|(action, _)| ![&actions::UP, &actions::DOWN, &actions::LEFT, &actions::RIGHT].contains(action));
    let deeds = deeds.take(4).map(|(action, deed)| format!(" · {}: {}", env.input.prompt(action), deed.to_lowercase()));
    let keys = format!("{}: move{}", env.input.movement_prompt(), deeds.collect::<String>());
    match env.input.device {
        Device::Touch => note(ui, cabinet.pointing[1]),
        Device::Mouse => note(ui, &format!("{keys}\n{}", cabinet.pointing[0])),
        Device::Keyboard | Device::Pad => note(ui, &keys),
    }
}
