//! The hook, and the presses and releases that it has yet to catch up with.
//!
//! A mouse or finger outruns the hook. So a press or release is an errand at the place where it was made: the hook
//! runs its errands in order, and follows the pointer when it has none.

use glam::{Vec2, vec2};
use recess_sim::Ticks;
use serde::{Deserialize, Serialize};

use super::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Input {
    x: u16,
    y: u16,
    /// A press hooks, and a release drops.
    pub grip: bool,
}

impl Input {
    /// Rounds the target to the nearest whole point of the field.
    pub fn new(target: Vec2, grip: bool) -> Self {
        let target = target.round().min(FIELD);
        Self { x: target.x as u16, y: target.y as u16, grip }
    }

    /// Where the hook is asked to go, kept above the bed.
    pub fn target(self) -> Vec2 {
        vec2(self.x.into(), self.y.into()).min(vec2(FIELD.x, BED))
    }
}

impl Default for Input {
    fn default() -> Self {
        Self::new(HOOK_START, false)
    }
}

/// A press that the hook has not reached yet.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Cast {
    pub at: Vec2,
    /// The fish that was under the press, which the hook follows.
    pub quarry: Option<u8>,
    pub release: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Catch {
    pub fish: u8,
    pub age: Ticks,
    pub release: Option<Vec2>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hook {
    pub position: Vec2,
    pub previous: Vec2,
    /// Ticks left of the numbness after a sting, in which it cannot move.
    pub stunned: Ticks,
    /// Speed, averaged over the last few ticks so that a short hop is not a rush.
    pace: f32,
    grip: bool,
    pub(super) cast: Option<Cast>,
    pub(super) catch: Option<Catch>,
}

impl Hook {
    pub(super) fn new() -> Self {
        Self { position: HOOK_START, previous: HOOK_START, stunned: 0, pace: 0.0, grip: false, cast: None, catch: None }
    }

    /// The index of the fish on the hook.
    pub fn carried(&self) -> Option<usize> {
        self.catch.map(|catch| catch.fish.into())
    }

    /// The index of the fish that a press has sent the hook after.
    pub fn quarry(&self) -> Option<usize> {
        self.cast?.quarry.map(usize::from)
    }

    /// Whether a release would mean anything. Click-to-grab lets go of `grip` when this turns false.
    pub fn awaits_release(&self) -> bool {
        self.cast.is_some_and(|cast| cast.release.is_none()) || self.catch.is_some_and(|catch| catch.release.is_none())
    }

    /// Whether a darter nearby would bolt.
    pub fn is_startling(&self) -> bool {
        self.pace > STARTLING_PACE && self.position.y > SURFACE
    }

    /// Turns a change of grip into an errand. A new press replaces one not yet reached.
    pub(super) fn read(&mut self, input: Input, fish_at: impl FnOnce(Vec2) -> Option<u8>) {
        let at = input.target();
        match (self.grip, input.grip, &mut self.cast, &mut self.catch) {
            (false, true, cast, _) => *cast = Some(Cast { at, quarry: fish_at(at), release: None }),
            (true, false, Some(Cast { release, .. }), _) | (true, false, None, Some(Catch { release, .. })) => {
                release.get_or_insert(at);
            }
            _ => {}
        }
        self.grip = input.grip;
    }

    pub(super) fn advance(&mut self, pointer: Vec2, speed: f32) {
        let errand = match self.catch {
            Some(catch) => catch.release,
            None => self.cast.map(|cast| cast.at),
        };
        self.previous = self.position;
        if self.stunned > 0 {
            self.stunned -= 1;
        } else {
            self.position = self.position.move_towards(errand.unwrap_or(pointer), speed);
        }
        self.pace += (self.position.distance(self.previous) - self.pace) * 0.08;
    }
}
