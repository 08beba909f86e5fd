//! Named actions, and the keys and buttons bound to them.

use std::collections::BTreeMap;

use egui::Key;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub fn label(self) -> &'static str {
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "Up", "Down", "Left", "Right"][self as usize]
    }

    pub(super) fn menu_key(self) -> Option<Key> {
        match self {
            Self::South => Some(Key::Enter),
            Self::East => Some(Key::Escape),
            // Tab reaches everything, even from inside a text box.
            Self::RightBumper => Some(Key::Tab),
            _ => None,
        }
    }
}

/// A key is named by its position on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Control {
    Key(Key),
    Pad(PadButton),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Action {
    /// Stored in saves.
    pub name: &'static str,
    pub defaults: &'static [Control],
}

/// The actions that every game shares. A game may define more.
pub mod actions {
    use egui::Key as K;

    use super::{
        Action,
        Control::{Key, Pad},
        PadButton as B,
    };

    pub const UP: Action = Action { name: "up", defaults: &[Key(K::ArrowUp), Key(K::W), Pad(B::Up)] };
    pub const DOWN: Action = Action { name: "down", defaults: &[Key(K::ArrowDown), Key(K::S), Pad(B::Down)] };
    pub const LEFT: Action = Action { name: "left", defaults: &[Key(K::ArrowLeft), Key(K::A), Pad(B::Left)] };
    pub const RIGHT: Action = Action { name: "right", defaults: &[Key(K::ArrowRight), Key(K::D), Pad(B::Right)] };
    pub const ACT: Action = Action { name: "act", defaults: &[Key(K::Space), Key(K::Z), Pad(B::South)] };
    pub const PAUSE: Action = Action { name: "pause", defaults: &[Key(K::P), Pad(B::Start)] };
}

/// The player's changes to the defaults.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, Vec<Control>>);

impl Bindings {
    pub fn controls<'a>(&'a self, action: &'a Action) -> &'a [Control] {
        self.0.get(action.name).map_or(action.defaults, Vec::as_slice)
    }

    pub(super) fn triggers(&self, control: Control, action: &Action) -> bool {
        self.controls(action).contains(&control)
    }

    /// Makes `control` the action's only one on its device. A rival left with none there gets the old one in exchange.
    pub fn bind(&mut self, action: &Action, control: Control, rivals: &[&Action]) {
        let same_device = |other: &Control| std::mem::discriminant(other) == std::mem::discriminant(&control);
        let (freed, mut kept): (Vec<Control>, Vec<Control>) =
            self.controls(action).iter().partition(|other| same_device(other));
        for &rival in rivals.iter().filter(|&&rival| rival != action) {
            if self.triggers(control, rival) {
                let mut left: Vec<Control> =
                    self.controls(rival).iter().copied().filter(|&other| other != control).collect();
                if !left.iter().any(same_device) {
                    left.extend(freed.first());
                }
                self.0.insert(rival.name.into(), left);
            }
        }
        kept.insert(0, control);
        self.0.insert(action.name.into(), kept);
    }
}
