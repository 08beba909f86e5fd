//! Keys, stick, mouse and fingers, all turned into one of eight ways and a press.

use egui::{Color32, Painter, Pos2, Rect, vec2};
use glam::Vec2;
use recess_engine::{
    art,
    gfx::{Camera, to_vector},
    input::{self, Device, Edge, actions},
    widgets::Look,
};
use recess_rules::frog::{Frog, FrogPond, Input, Insect, tuning};
use recess_sim::{Ticks, geometry::Compass};

use crate::hud::TouchButton;

/// A finger that moves less than this is a tap.
const STICK_SLACK: f32 = 12.0;
const STICK_REACH: f32 = 42.0;
/// A button held for longer than this is swimming, not clicking.
const LONGEST_TAP: Ticks = 18;
const REACH: f32 = tuning::MOUTH_OFFSET + tuning::TONGUE_RANGE + tuning::TONGUE_RADIUS;
/// A second finger this near the frog is aimed at something.
const AIMING_RANGE: f32 = REACH + 45.0;
/// A tap this near an insect is on it.
const TAP_SLACK: f32 = 48.0;
/// A chase closes in this far, so that full reach stays a shot that the player lines up.
const CHASING_RANGE: f32 = 0.7 * REACH;
/// The shore may be in the way for ever.
const LONGEST_ERRAND: Ticks = 240;
/// How near the tongue must pass a tapped place.
const TRUE_AIM: f32 = 6.0;

#[derive(Clone, Copy)]
struct Stick {
    contact: u64,
    centre: Pos2,
    has_moved: bool,
    age: Ticks,
}

/// What a tap asks for. The tongue goes only eight ways, so the frog lines up with its quarry before it licks.
#[derive(Clone, Copy)]
struct Errand {
    place: Vec2,
    /// With none, the frog only swims to the place.
    quarry: Option<u32>,
    /// How near it must be to lick.
    range: f32,
    ticks_left: Ticks,
}

impl Errand {
    fn new(place: Vec2, game: &FrogPond) -> Self {
        let gap = |insect: &&Insect| insect.position.distance(place);
        let quarry = game.prey.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).filter(|prey| gap(prey) < TAP_SLACK);
        let range = if place.distance(game.frog.position) < REACH { REACH } else { CHASING_RANGE };
        Self { place, quarry: quarry.map(|prey| prey.id), range, ticks_left: LONGEST_ERRAND }
    }

    /// `None` once there is nothing more to do. A lick also ends it.
    fn step(&mut self, game: &FrogPond) -> Option<Input> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        if let Some(id) = self.quarry {
            self.place = game.prey.iter().find(|prey| prey.id == id)?.position;
        }
        let offset = self.place - game.frog.position;
        let way = Compass::nearest(offset)?;
        let aside = offset.reject_from_normalized(way.vector());
        Some(match self.quarry {
            None if offset.length() < tuning::FROG_RADIUS => return None,
            Some(_) if offset.length() <= self.range && aside.length() <= TRUE_AIM => {
                Input { way: Some(way), tongue: true }
            }
            Some(_) if offset.length() <= self.range => Input { way: Compass::nearest(aside), tongue: false },
            _ => Input { way: Some(swimming_way(offset, &game.frog)?), tongue: false },
        })
    }
}

/// Keeps to the way that the frog faces while that will nearly do, or it would flicker between two of the eight.
fn swimming_way(wanted: Vec2, frog: &Frog) -> Option<Compass> {
    Some(frog.facing).filter(|way| way.vector().dot(wanted.normalize_or_zero()) > 0.88).or(Compass::nearest(wanted))
}

#[derive(Default)]
pub struct Steering {
    stick: Option<Stick>,
    errand: Option<Errand>,
    button: TouchButton,
}

impl Steering {
    pub fn read(&mut self, input: &mut input::Input, camera: &Camera, game: &FrogPond) -> Input {
        let frog = &game.frog;
        let (mut tongue, mut aim) = (input.tapped(&actions::ACT), None);
        for edge in input.contacts.edges.drain(..) {
            match edge {
                Edge::Pressed(finger) if self.button.is_hit_by(&finger) => tongue = true,
                // The first finger is steering, so a second one flicks at once.
                Edge::Pressed(finger) if self.stick.is_some() => {
                    let offset = camera.to_field(finger.position) - frog.position;
                    (tongue, aim) = (true, Compass::nearest(offset).filter(|_| offset.length() < AIMING_RANGE));
                }
                Edge::Pressed(contact) => {
                    self.stick = Some(Stick { contact: contact.id, centre: contact.start, has_moved: false, age: 0 })
                }
                Edge::Released(contact) => {
                    let stick = self.stick.take_if(|stick| stick.contact == contact.id);
                    let is_still = !contact.is_finger() || contact.start.distance(contact.position) < STICK_SLACK;
                    if is_still && stick.is_some_and(|stick| !stick.has_moved && stick.age <= LONGEST_TAP) {
                        self.errand = Some(Errand::new(camera.to_field(contact.start), game));
                    }
                }
            }
        }
        self.stick.iter_mut().for_each(|stick| stick.age += 1);
        let pointed = self.pointed_way(input, camera, frog);
        let wanted = Some(camera.way_on_field(input.way())).filter(|way| *way != Vec2::ZERO).unwrap_or(pointed);
        let way = swimming_way(wanted, frog);
        self.errand.take_if(|_| tongue || way.is_some());
        self.run_errand(game).unwrap_or(Input { way: aim.or(way), tongue })
    }

    /// Where the frog is going for a tap.
    pub fn goal(&self) -> Option<Vec2> {
        self.errand.map(|errand| errand.place)
    }

    fn run_errand(&mut self, game: &FrogPond) -> Option<Input> {
        let step = self.errand.as_mut().filter(|_| game.frog.tongue.is_none())?.step(game);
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
    use recess_rules::frog::Kind;
    use recess_sim::{Game as _, Seed};

    use super::*;

    fn tap(game: &mut FrogPond, place: Vec2) {
        let mut steering = Steering { errand: Some(Errand::new(place, game)), ..Steering::default() };
        while !game.is_over() && (steering.errand.is_some() || game.frog.tongue.is_some()) {
            let input = steering.run_errand(game).unwrap_or_default();
            game.tick(input, &mut Vec::new());
        }
    }

    #[test]
    fn a_tapped_fly_is_nearly_always_caught() {
        let is_caught = |&seed: &u64| {
            let mut game = FrogPond::new(Seed(seed), &());
            let fly = game.prey.iter().find(|prey| prey.kind == Kind::Fly).unwrap().position;
            tap(&mut game, fly);
            game.tally.eaten == 1
        };
        let caught = (0..200).filter(is_caught).count();
        assert!(caught >= 190, "{caught} of 200");
    }

    #[test]
    fn a_tap_on_open_water_swims_there_and_costs_no_miss() {
        let (mut game, place) = (FrogPond::new(Seed(1), &()), Vec2::new(-70.0, 110.0));
        tap(&mut game, place);
        assert!(game.tally.missed == 0 && game.frog.position.distance(place) < tuning::FROG_RADIUS);
    }
}
