//! A player's preferences. docs/accessibility.md lists them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use egui::Key;
use recess_engine::{
    audio::Volumes,
    input::{Bindings, Device},
    platform,
    storage::Record,
    widgets::Look,
};
use serde::{Deserialize, Serialize};

use crate::cabinet::RecordKind;

pub type Percent = u32;

pub const VOLUMES: RangeInclusive<Percent> = 0..=100;
pub const SPEEDS: RangeInclusive<Percent> = 50..=100;
pub const TEXT_SIZES: RangeInclusive<Percent> = 100..=150;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: Percent,
    pub effects: Percent,
    pub speed: Percent,
    pub text_size: Percent,
    pub high_contrast: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub sticky_moves: bool,
    /// One press to grab, pour or focus, and another to stop.
    pub sticky_buttons: bool,
    pub autofire: bool,
    pub bindings: Bindings,
    pub key_labels: BTreeMap<Key, Key>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: 70,
            effects: 90,
            speed: 100,
            text_size: 100,
            high_contrast: false,
            reduced_motion: None,
            sticky_moves: false,
            sticky_buttons: false,
            autofire: true,
            bindings: Bindings::default(),
            key_labels: BTreeMap::new(),
        }
    }
}

impl Record for Settings {
    fn check(&self) -> Result<(), String> {
        let ranges =
            [(self.music, VOLUMES), (self.effects, VOLUMES), (self.speed, SPEEDS), (self.text_size, TEXT_SIZES)];
        ranges
            .iter()
            .all(|(value, range)| range.contains(value))
            .then_some(())
            .ok_or_else(|| "a setting is out of range".into())
    }
}

impl Settings {
    pub const RECORD: RecordKind = RecordKind::of::<Self>("settings", "settings");

    pub fn volumes(&self) -> Volumes {
        Volumes { music: share(self.music), effects: share(self.effects) }
    }

    pub fn speed(&self) -> f32 {
        share(self.speed)
    }

    pub fn is_slowed(&self) -> bool {
        self.speed < 100
    }

    pub fn look(&self, device: Device) -> Look {
        let reduced_motion = self.reduced_motion.unwrap_or_else(platform::prefers_reduced_motion);
        Look { text_scale: share(self.text_size), high_contrast: self.high_contrast, reduced_motion, device }
    }
}

fn share(percent: Percent) -> f32 {
    percent as f32 / 100.0
}
