//! Keys, stick, mouse and fingers, all turned into one of eight ways and a press.

use egui::{Color32, Painter, Pos2, Rect, vec2};
use glam::Vec2;
use recess_engine::{
    art,
    gfx::{Camera, to_vector},
    input::{self, Device, Edge, actions},
    widgets::Look,
};
use recess_rules::frog::{Frog, Input, tuning};
use recess_sim::geometry::Compass;

use crate::hud::TouchButton;

/// A finger that moves less than this is a tap.
const STICK_SLACK: f32 = 12.0;
const STICK_REACH: f32 = 42.0;
/// A click this near the frog is aimed at something.
const AIMING_RANGE: f32 = tuning::MOUTH_OFFSET + tuning::TONGUE_RANGE + 45.0;

#[derive(Clone, Copy)]
struct Stick {
    contact: u64,
    centre: Pos2,
    has_moved: bool,
}

#[derive(Default)]
pub struct Steering {
    stick: Option<Stick>,
    button: TouchButton,
    last_way: Option<Compass>,
}

impl Steering {
    pub fn read(&mut self, input: &mut input::Input, camera: &Camera, frog: &Frog) -> Input {
        let aim_at = |point: Pos2| {
            Some(camera.to_field(point) - frog.position)
                .filter(|offset| offset.length() < AIMING_RANGE)
                .and_then(Compass::nearest)
        };
        let (mut tongue, mut aim) = (input.tapped(&actions::ACT), None);
        for edge in input.contacts.edges.drain(..) {
            match edge {
                Edge::Pressed(finger) if self.button.is_hit_by(&finger) => tongue = true,
                Edge::Pressed(finger) if finger.is_finger() && self.stick.is_some() => {
                    (tongue, aim) = (true, aim_at(finger.position))
                }
                Edge::Pressed(mouse) if !mouse.is_finger() && aim_at(mouse.position).is_some() => {
                    (tongue, aim) = (true, aim_at(mouse.position))
                }
                Edge::Pressed(contact) => {
                    self.stick = Some(Stick { contact: contact.id, centre: contact.start, has_moved: false })
                }
                Edge::Released(contact) => {
                    let stick = self.stick.take_if(|stick| stick.contact == contact.id);
                    if contact.is_finger()
                        && stick.is_some_and(|stick| !stick.has_moved)
                        && contact.start.distance(contact.position) < STICK_SLACK
                    {
                        (tongue, aim) = (true, aim_at(contact.position));
                    }
                }
            }
        }
        let pointed = self.pointed_way(input, camera, frog);
        let wanted = Some(camera.way_on_field(input.way())).filter(|way| *way != Vec2::ZERO).unwrap_or(pointed);
        // Without some stickiness, a way between two of the eight would flicker from one to the other.
        let kept = self.last_way.filter(|way| way.vector().dot(wanted.normalize_or_zero()) > 0.88);
        self.last_way = kept.or_else(|| Compass::nearest(wanted));
        Input { way: aim.or(self.last_way), tongue }
    }

    fn pointed_way(&mut self, input: &input::Input, camera: &Camera, frog: &Frog) -> Vec2 {
        let Some(contact) = self.stick.and_then(|stick| input.contacts.find(stick.contact)) else {
            self.stick = None;
            return Vec2::ZERO;
        };
        let Some(stick) = self.stick.as_mut().filter(|_| contact.is_finger()) else {
            return Some(camera.to_field(contact.position) - frog.position)
                .filter(|offset| offset.length() > 24.0)
                .unwrap_or_default();
        };
        let pull = contact.position - stick.centre;
        stick.centre += pull.normalized() * (pull.length() - STICK_REACH).max(0.0);
        stick.has_moved |= pull.length() > STICK_SLACK;
        if pull.length() > STICK_SLACK { camera.way_on_field(to_vector(pull.to_pos2())) } else { Vec2::ZERO }
    }

    pub fn show(&mut self, painter: &Painter, area: Rect, input: &input::Input) {
        self.button = TouchButton { centre: area.right_bottom() - vec2(56.0, 58.0), radius: 42.0 };
        if input.device != Device::Touch {
            return;
        }
        self.button.show(painter, input, "Tongue", art::frog::FROG_GAPE, false);
        let outline = Look::of(painter.ctx()).outline();
        if let Some((stick, finger)) = self.stick.and_then(|stick| Some((stick, input.contacts.find(stick.contact)?))) {
            painter.circle(
                stick.centre,
                STICK_REACH,
                Color32::from_white_alpha(50),
                (2.0, Color32::from_white_alpha(160)),
            );
            painter.circle(finger.position, 20.0, Color32::from_white_alpha(170), outline);
        }
    }
}
