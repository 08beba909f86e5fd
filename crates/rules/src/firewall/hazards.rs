//! Enemy bullets against the ship and the edges of the field: the one pass that looks at every bullet.

use glam::Vec2;
use recess_sim::geometry::sweep;
use wide::f32x4;

use super::{
    Ship,
    bulletml::{BLOCK, Pattern, Quartet, Swarm},
    tuning::*,
};

/// Bullets further than this from the ship, on either axis, are not looked at closely.
const NEAR: f32 = 64.0;

/// What becomes of a bullet that leaves the field.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    Remove,
    Wrap,
}

#[derive(Clone, Copy, Default)]
pub struct Contacts {
    /// Bullets that touch the hit box.
    pub touching: u32,
    /// Those of them that did not a tick ago.
    pub arrived: u32,
    pub grazed: u32,
}

/// Gives each `<bullet>` the colour that its label names, or else the next one in turn.
pub fn paint(pattern: Pattern) -> Pattern {
    pattern.painted(|position, label| {
        let words = label.unwrap_or_default().split(|c: char| !c.is_alphabetic());
        let named = words.filter_map(|word| COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(word))).next();
        named.unwrap_or(position % COLOURS.len()) as u8
    })
}

/// Moves every bullet, deals with those that left, and counts those that met the ship.
pub fn advance(swarm: &mut Swarm, ship: &Ship, edges: Edges) -> Contacts {
    let mut contacts = Contacts::default();
    // Backwards, because a removal moves only later bullets.
    for start in (0..swarm.len()).step_by(BLOCK).rev() {
        let mut notable = swarm.advance_block(start, |block| near_or_outside(block, ship));
        while let Some(lane) = notable.checked_ilog2() {
            notable ^= 1 << lane;
            inspect(swarm, start + lane as usize, ship, edges, &mut contacts);
        }
    }
    contacts
}

/// Which bullets have left the field, or may have passed the ship in this step.
#[inline]
fn near_or_outside(Quartet { x, y, vx, vy }: Quartet, ship: &Ship) -> f32x4 {
    let (centre, reach) = (FIELD / 2.0, FIELD / 2.0 + BULLET_MARGIN);
    // The spare unit is far more than rounding can take.
    let graze = ship.velocity.abs() + GRAZE_RADIUS + BULLET_RADIUS + 1.0;
    let within = |values: f32x4, of: f32, reach: f32x4| (values - of).abs().simd_le(reach);
    let inside = within(x, centre.x, reach.x.into()) & within(y, centre.y, reach.y.into());
    let near = within(x, ship.position.x, vx.abs() + graze.x) & within(y, ship.position.y, vy.abs() + graze.y);
    near | !inside
}

#[inline]
fn inspect(swarm: &mut Swarm, index: usize, ship: &Ship, edges: Edges, contacts: &mut Contacts) {
    let position = swarm.position(index);
    let to = position - ship.position;
    if to.abs().max_element() <= NEAR {
        let from = to - swarm.velocity(index) + ship.velocity;
        let entered = |radius: f32| sweep(from, to, radius + BULLET_RADIUS).map(|share| u32::from(share > 0.0));
        if let Some(grazed) = entered(GRAZE_RADIUS) {
            contacts.grazed += grazed;
            if let Some(arrived) = entered(HIT_RADIUS) {
                contacts.touching += 1;
                contacts.arrived += arrived;
            }
        }
    }
    let margin = if index < swarm.scripted() { SCRIPTED_BULLET_MARGIN } else { BULLET_MARGIN };
    let (offset, reach) = (position - FIELD / 2.0, FIELD / 2.0 + margin);
    let inside = offset.abs().cmple(reach);
    if !inside.all() {
        match edges {
            Edges::Remove => swarm.remove(index),
            Edges::Wrap => {
                swarm.set_position(index, FIELD / 2.0 + Vec2::select(inside, offset, -reach.copysign(offset)))
            }
        }
    }
}
