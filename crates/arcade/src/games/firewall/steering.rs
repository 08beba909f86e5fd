//! Keys, stick, mouse and fingers, all turned into the ship's input.

use egui::{Painter, Pos2, Rect, vec2};
use glam::Vec2;
use recess_engine::{
    art::firewall as sprites,
    gfx::Camera,
    input::{self, Device, Edge, actions},
};
use recess_rules::firewall::{Input, Ship, Steer, Weapon};

use super::{FIREWALL, FOCUS, SWITCH};
use crate::hud::TouchButton;

/// The ship goes a little further than the finger, so that a thumb can cross the field.
const DRAG_GAIN: f32 = 1.2;
/// Movement that the ship has not caught up with is forgotten past this.
const LONGEST_LEASH: f32 = 140.0;

#[derive(Default)]
pub struct Steering {
    /// The press that is flying the ship, and where it last was.
    drag: Option<(u64, Pos2)>,
    owed: Vec2,
    /// Firewall, weapon and focus.
    buttons: [TouchButton; 3],
    is_focus_latched: bool,
    is_fire_latched: bool,
}

impl Steering {
    pub fn read(&mut self, input: &mut input::Input, camera: &Camera, ship: &Ship, sticky: bool) -> Input {
        let mut pressed = [input.tapped(&FIREWALL), input.tapped(&SWITCH), sticky && input.tapped(&FOCUS)];
        for edge in input.contacts.edges.drain(..) {
            let Edge::Pressed(contact) = edge else { continue };
            match self.buttons.iter().position(|button| button.is_hit_by(&contact)) {
                Some(button) => pressed[button] = true,
                None => self.drag = self.drag.or(Some((contact.id, contact.start))),
            }
        }
        let [firewall, switch_weapon, toggle_focus] = pressed;
        self.is_focus_latched ^= toggle_focus;
        self.is_fire_latched ^= sticky && input.tapped(&actions::ACT);
        let focus = self.is_focus_latched || !sticky && input.held(&FOCUS);

        let moved = self.drag.and_then(|(id, last)| Some((last, input.contacts.find(id)?)));
        self.drag = moved.map(|(_, contact)| (contact.id, contact.position));
        let steer = if let Some((last, contact)) = moved {
            self.owed = (self.owed + (camera.to_field(contact.position) - camera.to_field(last)) * DRAG_GAIN)
                .clamp_length_max(LONGEST_LEASH);
            let steer = Steer::finger(self.owed, ship.top_speed(focus));
            self.owed -= steer.vector() * ship.top_speed(focus);
            steer
        } else {
            self.owed = Vec2::ZERO;
            Steer::stick(input.way())
        };
        let fire = self.drag.is_some() || if sticky { self.is_fire_latched } else { input.held(&actions::ACT) };
        Input { steer, fire, focus, switch_weapon, firewall, ..Input::NONE }
    }

    /// Along the bottom on an upright screen, and otherwise up the right-hand side.
    pub fn show(&mut self, painter: &Painter, area: Rect, input: &input::Input, ship: &Ship) {
        let step = if area.height() > area.width() { vec2(-76.0, 0.0) } else { vec2(0.0, -84.0) };
        let weapon = if ship.weapon == Weapon::Straight { sprites::WEAPON_SPREAD } else { sprites::WEAPON_STRAIGHT };
        let faces = [("Firewall", sprites::FIREWALL), ("Weapon", weapon), ("Focus", sprites::HITBOX)];
        for (index, (button, (label, icon))) in self.buttons.iter_mut().zip(faces).enumerate() {
            *button =
                TouchButton { centre: area.right_bottom() - vec2(46.0, 50.0) + step * index as f32, radius: 33.0 };
            if input.device == Device::Touch {
                button.show(painter, input, label, icon, label == "Focus" && self.is_focus_latched);
            }
        }
    }
}
