//! Enemy bullets against the ship and the edges of the field: the one pass that looks at every bullet.

use glam::Vec2;
use recess_sim::geometry::sweep;
use wide::f32x4;

use super::{
    Ship,
    bulletml::{Pattern, Swarm},
    tuning::*,
};

/// Bullets further than this from the ship, on either axis, are not looked at closely.
const NEAR: f32 = 64.0;
const BLOCK: usize = 16;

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
    swarm.advance();
    let mut contacts = Contacts::default();
    // Backwards, because a removal moves only later bullets.
    for start in (0..swarm.len()).step_by(BLOCK).rev() {
        let mut notable = match (swarm.x()[start..].first_chunk(), swarm.y()[start..].first_chunk()) {
            (Some(x), Some(y)) => near_or_outside(x, y, ship.position),
            _ => (1 << (swarm.len() - start)) - 1,
        };
        while let Some(lane) = notable.checked_ilog2() {
            notable ^= 1 << lane;
            inspect(swarm, start + lane as usize, ship, edges, &mut contacts);
        }
    }
    contacts
}

/// A bit for each bullet.
#[inline]
fn near_or_outside(x: &[f32; BLOCK], y: &[f32; BLOCK], ship: Vec2) -> u32 {
    let (centre, reach) = (FIELD / 2.0, FIELD / 2.0 + BULLET_MARGIN);
    let within = |values: f32x4, of: f32, reach: f32| (values - f32x4::splat(of)).abs().simd_le(f32x4::splat(reach));
    let mut bits = 0;
    for (quarter, (&x, &y)) in x.as_chunks().0.iter().zip(y.as_chunks().0).enumerate() {
        let (x, y) = (f32x4::from_array(x), f32x4::from_array(y));
        let inside = within(x, centre.x, reach.x) & within(y, centre.y, reach.y);
        let near = within(x, ship.x, NEAR) & within(y, ship.y, NEAR);
        bits |= (near | !inside).to_bitmask() << (4 * quarter);
    }
    bits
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
