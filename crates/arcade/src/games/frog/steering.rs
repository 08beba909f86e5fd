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
use recess_sim::{Ticks, geometry::Compass};

use crate::hud::TouchButton;

/// A finger that moves less than this is a tap.
const STICK_SLACK: f32 = 12.0;
const STICK_REACH: f32 = 42.0;
/// A button held for longer than this is swimming, not clicking.
const LONGEST_TAP: Ticks = 18;
const REACH: f32 = tuning::MOUTH_OFFSET + tuning::TONGUE_RANGE + tuning::TONGUE_RADIUS;
/// A tap this near the frog is meant to be licked. One further off is only swum toward.
const LICKING_RANGE: f32 = REACH + 45.0;
/// How near the tongue must pass a tapped place.
const TRUE_AIM: f32 = 6.0;

#[derive(Clone, Copy)]
struct Stick {
    contact: u64,
    centre: Pos2,
    has_moved: bool,
    age: Ticks,
}

/// A tapped place. The tongue goes only eight ways, so the frog lines up with it first.
#[derive(Clone, Copy)]
struct Errand {
    place: Vec2,
    licks: bool,
    /// The shore may be in the way for ever.
    ticks_left: Ticks,
}

impl Errand {
    fn new(place: Vec2, frog: Vec2) -> Self {
        let licks = place.distance(frog) < LICKING_RANGE;
        Self { place, licks, ticks_left: if licks { 45 } else { 240 } }
    }

    /// `None` once there is nothing more to do. A lick also ends it.
    fn step(&mut self, frog: Vec2) -> Option<Input> {
        let offset = self.place - frog;
        let way = Compass::nearest(offset)?;
        let aside = offset.reject_from_normalized(way.vector());
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        Some(match (self.licks, offset.length()) {
            (false, distance) if distance < 0.8 * REACH => return None,
            (true, distance) if distance <= REACH && aside.length() <= TRUE_AIM || self.ticks_left == 0 => {
                Input { way: Some(way), tongue: true }
            }
            (true, distance) if distance <= REACH => Input { way: Compass::nearest(aside), tongue: false },
            _ => Input { way: Some(way), tongue: false },
        })
    }
}

#[derive(Default)]
pub struct Steering {
    stick: Option<Stick>,
    errand: Option<Errand>,
    button: TouchButton,
    last_way: Option<Compass>,
}

impl Steering {
    pub fn read(&mut self, input: &mut input::Input, camera: &Camera, frog: &Frog) -> Input {
        let (mut tongue, mut aim) = (input.tapped(&actions::ACT), None);
        for edge in input.contacts.edges.drain(..) {
            match edge {
                Edge::Pressed(finger) if self.button.is_hit_by(&finger) => tongue = true,
                // The first finger is steering, so a second one flicks at once.
                Edge::Pressed(finger) if self.stick.is_some() => {
                    let offset = camera.to_field(finger.position) - frog.position;
                    (tongue, aim) = (true, Compass::nearest(offset).filter(|_| offset.length() < LICKING_RANGE));
                }
                Edge::Pressed(contact) => {
                    self.stick = Some(Stick { contact: contact.id, centre: contact.start, has_moved: false, age: 0 })
                }
                Edge::Released(contact) => {
                    let stick = self.stick.take_if(|stick| stick.contact == contact.id);
                    let is_still = !contact.is_finger() || contact.start.distance(contact.position) < STICK_SLACK;
                    if is_still && stick.is_some_and(|stick| !stick.has_moved && stick.age <= LONGEST_TAP) {
                        self.errand = Some(Errand::new(camera.to_field(contact.start), frog.position));
                    }
                }
            }
        }
        self.stick.iter_mut().for_each(|stick| stick.age += 1);
        let pointed = self.pointed_way(input, camera, frog);
        let wanted = Some(camera.way_on_field(input.way())).filter(|way| *way != Vec2::ZERO).unwrap_or(pointed);
        // Without some stickiness, a way between two of the eight would flicker from one to the other.
        let kept = self.last_way.filter(|way| way.vector().dot(wanted.normalize_or_zero()) > 0.88);
        self.last_way = kept.or_else(|| Compass::nearest(wanted));
        self.errand.take_if(|_| tongue || self.last_way.is_some());
        self.run_errand(frog).unwrap_or(Input { way: aim.or(self.last_way), tongue })
    }

    fn run_errand(&mut self, frog: &Frog) -> Option<Input> {
        let step = self.errand.as_mut().filter(|_| frog.tongue.is_none())?.step(frog.position);
        self.errand.take_if(|_| step.is_none_or(|step| step.tongue));
        step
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

#[cfg(test)]
mod tests {
    use recess_rules::frog::FrogPond;
    use recess_sim::{Game as _, Seed};

    use super::*;

    /// The frog, once its errand to `place` is over.
    fn after_a_tap(place: Vec2) -> Frog {
        let mut game = FrogPond::new(Seed(1), &());
        let mut steering = Steering { errand: Some(Errand::new(place, game.frog.position)), ..Steering::default() };
        while let Some(input) = steering.run_errand(&game.frog) {
            game.tick(input, &mut Vec::new());
        }
        game.frog
    }

    #[test]
    fn the_tongue_passes_through_a_tapped_place_at_any_angle() {
        for (degrees, distance) in (0..360).step_by(7).zip([40.0, 110.0, 190.0, 235.0].into_iter().cycle()) {
            let place = Vec2::from_angle((degrees as f32).to_radians()) * distance;
            let frog = after_a_tap(place);
            let offset = place - frog.position;
            assert!(frog.tongue.is_some() && offset.length() <= REACH, "{degrees} degrees");
            assert!(offset.reject_from(frog.facing.vector()).length() <= TRUE_AIM, "{degrees} degrees");
        }
    }

    #[test]
    fn a_far_tap_brings_the_frog_within_reach_and_costs_no_miss() {
        let frog = after_a_tap(Vec2::new(400.0, -150.0));
        assert!(frog.tongue.is_none() && frog.position.distance(Vec2::new(400.0, -150.0)) < REACH);
    }
}
