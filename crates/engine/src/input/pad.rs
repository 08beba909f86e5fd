//! Gamepads.

use std::time::Duration;

use egui::Key;
use gilrs::{Axis, Button, EventType, Gilrs};
use glam::{Vec2, vec2};
use web_time::Instant;

use super::PadButton;

/// A worn stick rests anywhere inside this.
const DEAD_ZONE: f32 = 0.28;
const MENU_TILT: f32 = 0.6;
const MENU_FIRST_REPEAT: Duration = Duration::from_millis(400);
const MENU_REPEAT: Duration = Duration::from_millis(130);
/// Pads send no event that wakes an idle window, so they are polled.
const POLL_CONNECTED: Duration = Duration::from_millis(40);
const POLL_ABSENT: Duration = Duration::from_secs(2);
/// Asking a browser is slow, so even during play a first pad is looked for only this often.
const SEARCH_GAP: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Changes {
    pub buttons: Vec<(PadButton, bool)>,
    pub menu_step: Option<Key>,
    pub used: bool,
    pub unplugged: bool,
}

pub struct Pads {
    gilrs: Option<Gilrs>,
    pub stick: Vec2,
    /// The way held in a menu, and when it next repeats.
    repeating: Option<(Key, Instant)>,
    /// When a poll last found no pad.
    found_none: Option<Instant>,
}

impl Default for Pads {
    fn default() -> Self {
        Self { gilrs: Gilrs::new().ok(), stick: Vec2::ZERO, repeating: None, found_none: None }
    }
}

impl Pads {
    pub fn poll(&mut self) -> Changes {
        let mut changes = Changes::default();
        let is_due = self.found_none.is_none_or(|last| last.elapsed() >= SEARCH_GAP);
        let Some(gilrs) = self.gilrs.as_mut().filter(|_| is_due) else { return changes };
        while let Some(event) = gilrs.next_event() {
            match event.event {
                EventType::ButtonPressed(button, _) => {
                    changes.buttons.extend(named(button).map(|button| (button, true)))
                }
                EventType::ButtonReleased(button, _) => {
                    changes.buttons.extend(named(button).map(|button| (button, false)))
                }
                EventType::Disconnected => changes.unplugged = true,
                _ => {}
            }
        }
        let (mut tilt, mut cross) = (Vec2::ZERO, Vec2::ZERO);
        for (_, pad) in gilrs.gamepads() {
            let axis = |less, more| f32::from(pad.is_pressed(more)) - f32::from(pad.is_pressed(less));
            tilt += beyond_dead_zone(vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY)));
            cross += vec2(axis(Button::DPadLeft, Button::DPadRight), axis(Button::DPadUp, Button::DPadDown));
        }
        self.found_none = gilrs.gamepads().next().is_none().then(Instant::now);
        self.stick = tilt.clamp_length_max(1.0);
        changes.menu_step = self.menu_step(self.stick + cross);
        changes.used = self.stick != Vec2::ZERO || !changes.buttons.is_empty();
        changes
    }

    pub fn poll_interval(&self) -> Option<Duration> {
        Some(if self.gilrs.as_ref()?.gamepads().next().is_some() { POLL_CONNECTED } else { POLL_ABSENT })
    }

    fn menu_step(&mut self, way: Vec2) -> Option<Key> {
        let now = Instant::now();
        let held = (way.length() > MENU_TILT).then_some(match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Key::ArrowRight,
            (true, false, _) => Key::ArrowLeft,
            (false, _, true) => Key::ArrowDown,
            (false, _, false) => Key::ArrowUp,
        });
        let wait = match self.repeating {
            Some((key, due)) if Some(key) == held && now < due => return None,
            Some((key, _)) if Some(key) == held => MENU_REPEAT,
            _ => MENU_FIRST_REPEAT,
        };
        self.repeating = held.map(|key| (key, now + wait));
        held
    }
}

fn beyond_dead_zone(tilt: Vec2) -> Vec2 {
    tilt.normalize_or_zero() * ((tilt.length() - DEAD_ZONE) / (0.95 - DEAD_ZONE)).clamp(0.0, 1.0)
}

fn named(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Select => PadButton::Select,
        Button::Start => PadButton::Start,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    })
}
