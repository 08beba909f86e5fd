//! Pointer, keys and stick, all turned into a place for the hook and a grip.

use glam::Vec2;
use recess_engine::input::{self, Device, Edge, actions};
use recess_rules::fishing::{
    Fishing, Input,
    tuning::{BOWL_CENTRE, BOWL_RADIUS, HOOK_SPEED},
};

/// Keys start the hook slowly, so that a tap can line it up or creep on a darter.
const KEY_START_SPEED: f32 = 4.0;
const KEY_ACCELERATION: f32 = 0.7;
/// Any higher, and the hook and its fish would be off the screen.
const HIGHEST_BY_KEYS: f32 = 55.0;

#[derive(Default)]
pub struct Steering {
    grip: bool,
    key_speed: f32,
    key_is_gripping: bool,
    /// The press that has the hook: other fingers are ignored.
    contact: Option<u64>,
}

impl Steering {
    pub fn read(
        &mut self,
        input: &mut input::Input,
        to_field: impl Fn(egui::Pos2) -> Vec2,
        game: &Fishing,
        click_to_grab: bool,
    ) -> Input {
        let hook = game.hook();
        let mut target = match (input.device, input.contacts.pointer) {
            (Device::Mouse | Device::Touch, Some(pointer)) => to_field(pointer),
            _ => hook.position,
        };
        let way = input.way();
        self.key_speed =
            if way == Vec2::ZERO { KEY_START_SPEED } else { (self.key_speed + KEY_ACCELERATION).min(HOOK_SPEED) };
        if way != Vec2::ZERO {
            target = hook.position + way * self.key_speed;
            target.y = target.y.max(HIGHEST_BY_KEYS);
        }
        if self.grip && click_to_grab && !hook.awaits_release() {
            // The click found nothing, or a jellyfish took it: the next click must grab again.
            self.grip = false;
            return Input::new(target, false);
        }
        // One edge a tick, each at its own place, so that even the quickest click is a press and then a release.
        match input.contacts.edges.pop_front() {
            Some(Edge::Pressed(contact)) if self.contact.is_none() => {
                (self.contact, target) = (Some(contact.id), to_field(contact.position));
                self.grip = !(click_to_grab && self.grip);
            }
            Some(Edge::Released(contact)) if self.contact == Some(contact.id) => {
                (self.contact, target) = (None, to_field(contact.position));
                self.grip &= click_to_grab;
            }
            Some(_) => {}
            None if click_to_grab => self.grip ^= input.tapped(&actions::ACT),
            None => {
                let held = input.held(&actions::ACT);
                if std::mem::replace(&mut self.key_is_gripping, held) != held {
                    self.grip = held;
                }
            }
        }
        // A release made while the game was paused never arrives.
        if input.contacts.edges.is_empty() && self.contact.take_if(|id| input.contacts.find(*id).is_none()).is_some() {
            self.grip &= click_to_grab;
        }
        if !self.grip && hook.carried().is_some() {
            target = into_the_bowl(target);
        }
        Input::new(target, self.grip)
    }
}

/// A fish let go just above the bowl's mouth is lowered in, since that is where it would fall.
fn into_the_bowl(place: Vec2) -> Vec2 {
    let rim = BOWL_CENTRE.y - BOWL_RADIUS * 0.55;
    if (place.x - BOWL_CENTRE.x).abs() < BOWL_RADIUS * 0.8 { place.with_y(place.y.max(rim)) } else { place }
}
