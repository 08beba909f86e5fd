//! The state of one running script.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::{Damaged, Pattern, limits};

/// What a script can change about the object that runs it, indexed by the constants below.
pub type Body = [f64; 4];
pub const DIRECTION: usize = 0;
pub const SPEED: usize = 1;
pub const DRIFT_X: usize = 2;
pub const DRIFT_Y: usize = 3;

/// Parameters, repeat counts and return addresses. Few scripts outgrow the inline part.
pub type Stack = SmallVec<f64, 6>;

pub const NEVER: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thread {
    pub pattern: u16,
    pub next_op: u32,
    /// The tick that waits count from. It can lag behind the real one.
    pub clock: u32,
    /// When the next command is due; [`NEVER`] once there is none.
    pub wake: u32,
    pub scope: Scope,
    pub stack: Stack,
    pub last_direction: Option<f64>,
    pub last_speed: Option<f64>,
    pub tweens: [Option<Tween>; 4],
}

/// Where on the stack the parameters in force are.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scope {
    pub base: u16,
    pub count: u16,
}

/// A steady change of one part of a [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tween {
    pub start: u32,
    pub end: NonZeroU32,
    pub from: f64,
    pub to: f64,
}

impl Tween {
    pub fn rate(&self) -> f64 {
        (self.to - self.from) / f64::from(self.end.get() - self.start)
    }
}

impl Thread {
    #[inline]
    pub fn new(pattern: u16, entry: u32, first_tick: u32, parameters: Stack) -> Self {
        Self {
            pattern,
            next_op: entry,
            clock: first_tick,
            wake: first_tick,
            scope: Scope { base: 0, count: parameters.len() as u16 },
            stack: parameters,
            last_direction: None,
            last_speed: None,
            tweens: [None; 4],
        }
    }

    #[inline]
    pub fn is_tweening(&self) -> bool {
        self.tweens.iter().any(Option::is_some)
    }

    /// Tweens are functions of time, so ticks may be skipped.
    #[inline]
    pub fn apply_tweens(&mut self, body: &mut Body, now: u32) {
        for (slot, value) in self.tweens.iter_mut().zip(body) {
            match slot {
                Some(tween) if now < tween.end.get() => {
                    *value = tween.from + tween.rate() * f64::from(now - tween.start)
                }
                Some(tween) => (*value, *slot) = (tween.to, None),
                None => {}
            }
        }
    }

    #[inline]
    pub fn parameters(&self, scope: Scope) -> &[f64] {
        let base = usize::from(scope.base);
        self.stack.get(base..base + usize::from(scope.count)).unwrap_or_default()
    }

    /// The machine tolerates any stack, so this need not prove that the stack fits the code.
    pub fn check(&self, body: &Body, patterns: &[Pattern], now: u32) -> Result<(), Damaged> {
        let code = patterns.get(usize::from(self.pattern)).map_or(0, |pattern| pattern.code.len());
        Damaged::unless((self.next_op as usize) < code, "a script is outside its pattern")?;
        Damaged::unless(
            self.scope.count <= 9
                && usize::from(self.scope.base) + usize::from(self.scope.count) <= self.stack.len()
                && self.stack.len() <= 2 * limits::EMITTER_STACK_WORDS,
            "a script's stack is impossible",
        )?;
        let tweens = || self.tweens.iter().flatten();
        Damaged::unless(
            self.clock <= self.wake && tweens().all(|tween| tween.start <= now && tween.start < tween.end.get()),
            "a script's clock is impossible",
        )?;
        let remembered = body.iter().chain(&self.stack).chain(&self.last_direction).chain(&self.last_speed).copied();
        let mut numbers = remembered.chain(tweens().flat_map(|tween| [tween.from, tween.to]));
        Damaged::unless(numbers.all(|number| limits::in_range(number / 2.0)), "a script holds an impossible number")
    }
}
