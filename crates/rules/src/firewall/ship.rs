//! The player's plane and what it carries.

use glam::{Vec2, vec2};
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::{Input, PickupKind, Weapon, tuning::*};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Plane {
    Swift,
    #[default]
    Heron,
    Bulwark,
}

impl Plane {
    pub const ALL: [Self; 3] = [Self::Swift, Self::Heron, Self::Bulwark];

    pub fn airframe(self) -> &'static Airframe {
        [&SWIFT, &HERON, &BULWARK][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Swift", "Heron", "Bulwark"][self as usize]
    }

    pub fn blurb(self) -> &'static str {
        match self {
            Self::Swift => "Fast and frail, with a narrow, fierce gun. Wingmen fire dead ahead.",
            Self::Heron => "Good at everything. Wingmen pick their own targets.",
            Self::Bulwark => "Slow and tough, with a wide gun. Wingmen cover the flanks.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ship {
    pub plane: Plane,
    pub position: Vec2,
    /// The last step's movement.
    pub velocity: Vec2,
    pub focused: bool,
    pub weapon: Weapon,
    /// From 1 to [`MAX_LEVEL`].
    pub level: u8,
    pub firewalls: u8,
    pub health: u8,
    /// Where the left and the right one are.
    pub wingmen: [Option<Vec2>; 2],
    /// Ticks for which nothing can hit it.
    pub shield: Ticks,
    /// Ticks left in which a firewall undoes a hit.
    pub last_chance: Option<Ticks>,
    pub(super) reload: Ticks,
}

impl Ship {
    pub(super) fn new(plane: Plane, firewalls: u8) -> Self {
        Self {
            plane,
            position: SHIP_START,
            velocity: Vec2::ZERO,
            focused: false,
            weapon: Weapon::Straight,
            level: 1,
            firewalls,
            health: plane.airframe().health,
            wingmen: [None; 2],
            shield: 0,
            last_chance: None,
            reload: 0,
        }
    }

    pub fn max_health(&self) -> u8 {
        self.plane.airframe().health
    }

    pub fn top_speed(&self, focus: bool) -> f32 {
        let airframe = self.plane.airframe();
        if focus { airframe.focus_speed } else { airframe.speed }
    }

    pub fn can_be_hit(&self) -> bool {
        self.shield == 0 && self.last_chance.is_none()
    }

    pub(super) fn confine(position: Vec2) -> Vec2 {
        position.clamp(SHIP_INSET, FIELD - SHIP_INSET)
    }

    pub(super) fn steer(&mut self, input: Input) {
        self.focused = input.focus;
        let to = Self::confine(self.position + input.steer.vector() * self.top_speed(input.focus));
        (self.velocity, self.position) = (to - self.position, to);
        let offset = if self.focused { WINGMAN_FOCUS_OFFSET } else { WINGMAN_OFFSET };
        for (wingman, side) in self.wingmen.iter_mut().zip([-1.0, 1.0]) {
            if let Some(at) = wingman {
                *at += (to + offset * vec2(side, 1.0) - *at) * WINGMAN_FOLLOW;
            }
        }
    }

    /// False if there was no room for it.
    pub(super) fn take(&mut self, kind: PickupKind) -> bool {
        let most_health = self.max_health();
        let (stock, gain, most) = match kind {
            PickupKind::Upgrade => (&mut self.level, 1, MAX_LEVEL),
            PickupKind::Firewall => (&mut self.firewalls, 1, MAX_FIREWALLS),
            PickupKind::Health => (&mut self.health, HEALTH_PACK, most_health),
            PickupKind::Wingman => {
                let free = self.wingmen.iter_mut().find(|post| post.is_none());
                return free.map(|post| *post = Some(self.position)).is_some();
            }
        };
        std::mem::replace(stock, most.min(*stock + gain)) < most
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=MAX_LEVEL).contains(&self.level)
            && (1..=self.max_health()).contains(&self.health)
            && self.firewalls <= MAX_FIREWALLS
            && self.position == Self::confine(self.position)
            && self.shield.max(self.reload).max(self.last_chance.unwrap_or(0)) <= SHIELD_AFTER_FIREWALL
    }
}
