//! Every live bullet. Those with a script come first, so that one index serves all the arrays.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::{
    Damaged, Error, Pattern, Scene, angle,
    bullets::Bullets,
    glide::{Glide, Glides},
    limits,
    machine::Machine,
    thread::{Body, DIRECTION, DRIFT_X, DRIFT_Y, NEVER, SPEED, Thread},
};

/// A glide is worked out afresh this often, before its rounding errors can add up.
const LONGEST_GLIDE: u32 = 64;
/// Scripts whose due ticks are compared at once.
const SCAN: usize = 16;
/// Bullets that [`Swarm::advance_block`] moves at once.
pub const BLOCK: usize = 16;

/// Four bullets, and their last step.
#[derive(Clone, Copy)]
pub struct Quartet {
    pub x: f32x4,
    pub y: f32x4,
    pub vx: f32x4,
    pub vy: f32x4,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Swarm {
    pub(crate) bullets: Bullets,
    scripts: Vec<Script>,
    /// The tick in which each script next has a command to run or a tween to end.
    due: Vec<u32>,
    glides: Glides,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Script {
    body: Body,
    thread: Thread,
}

impl Swarm {
    /// A pattern's speed of 1 moves a bullet by `scale` in a tick.
    pub fn new(scale: f32) -> Self {
        let bullets = Bullets { scale, ..Bullets::default() };
        Self { bullets, scripts: Vec::new(), due: Vec::new(), glides: Glides::default() }
    }

    pub fn len(&self) -> usize {
        self.bullets.x.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// This many bullets, the first ones, may still change course or fire.
    pub fn scripted(&self) -> usize {
        self.bullets.scripted
    }

    /// All that scripts have ever fired.
    pub fn fired(&self) -> u64 {
        self.bullets.fired
    }

    /// What scripts have done in this tick, in the steps that [`limits::WORK_PER_TICK`] counts.
    pub fn work(&self) -> u32 {
        self.bullets.work
    }

    pub fn x(&self) -> &[f32] {
        &self.bullets.x
    }

    pub fn y(&self) -> &[f32] {
        &self.bullets.y
    }

    /// The last step's movement.
    pub fn vx(&self) -> &[f32] {
        &self.bullets.vx
    }

    pub fn vy(&self) -> &[f32] {
        &self.bullets.vy
    }

    pub fn look(&self) -> &[u8] {
        &self.bullets.look
    }

    #[inline]
    pub fn position(&self, index: usize) -> Vec2 {
        Vec2::new(self.bullets.x[index], self.bullets.y[index])
    }

    #[inline]
    pub fn velocity(&self, index: usize) -> Vec2 {
        Vec2::new(self.bullets.vx[index], self.bullets.vy[index])
    }

    #[inline]
    pub fn set_position(&mut self, index: usize, at: Vec2) {
        (self.bullets.x[index], self.bullets.y[index]) = (at.x, at.y);
    }

    /// About what a clone takes.
    pub fn bytes(&self) -> usize {
        let spilled = self.scripts.iter().map(|script| &script.thread.stack).filter(|stack| stack.spilled());
        self.len() * (4 * size_of::<f32>() + 1)
            + self.scripted() * (size_of::<Script>() + size_of::<Glide<f32>>())
            + spilled.map(|stack| size_of_val(stack.as_slice())).sum::<usize>()
    }

    /// Adds a bullet that flies straight.
    #[inline]
    pub fn add(&mut self, at: Vec2, velocity: Vec2, look: u8) {
        self.bullets.push(at, velocity, look);
    }

    /// Only bullets after `index` change place, so remove from the last to the first.
    #[inline]
    pub fn remove(&mut self, index: usize) {
        let index = if index < self.scripted() { self.drop_script(index) } else { index };
        self.bullets.swap_remove(index);
    }

    pub fn clear(&mut self) {
        self.bullets.clear();
        self.scripts.clear();
        self.due.clear();
        self.glides.resize(0);
    }

    /// Starts a tick: runs the bullets' own scripts. One that meets a limit ends, and the rest wait for the next tick.
    pub fn think(&mut self, scene: &mut Scene) -> Result<(), Error> {
        self.bullets.now += 1;
        self.bullets.work = 0;
        let (now, scripted) = (self.bullets.now, self.scripted());
        if scripted == 0 {
            return Ok(());
        }
        self.glides.steer(&mut self.bullets.vx[..scripted], &mut self.bullets.vy[..scripted]);
        let mut outcome = Ok(());
        'scan: for start in (0..scripted).step_by(SCAN).rev() {
            let mut due = due_mask(&self.due[start..scripted.min(start + SCAN)], now);
            while let Some(lane) = due.checked_ilog2() {
                due ^= 1 << lane;
                if let Err(error) = self.visit(start + lane as usize, scene) {
                    outcome = Err(*error);
                    break 'scan;
                }
            }
        }
        self.adopt_births();
        outcome
    }

    /// Ends a tick: moves every bullet.
    pub fn advance(&mut self) {
        let Bullets { x, y, vx, vy, .. } = &mut self.bullets;
        step(x, vx);
        step(y, vy);
    }

    /// As [`Self::advance`], for the [`BLOCK`] bullets from `start`, so that a caller can look at them while they are
    /// in registers. Returns a bit for each that `picks` picks, or for every bullet of a last, short block.
    #[inline]
    pub fn advance_block(&mut self, start: usize, picks: impl Fn(Quartet) -> f32x4) -> u32 {
        let Bullets { x, y, vx, vy, .. } = &mut self.bullets;
        let [x, y, vx, vy] = [x, y, vx, vy].map(|values| &mut values[start..]);
        let (Some(x), Some(y), Some(vx), Some(vy)) = (
            x.first_chunk_mut::<BLOCK>(),
            y.first_chunk_mut::<BLOCK>(),
            vx.first_chunk::<BLOCK>(),
            vy.first_chunk::<BLOCK>(),
        ) else {
            step(x, vx);
            step(y, vy);
            return (1 << x.len()) - 1;
        };
        let mut picked = 0;
        for quarter in 0..BLOCK / 4 {
            let load = |values: &[f32; BLOCK]| f32x4::from_array(values.as_chunks().0[quarter]);
            let moved = Quartet { x: load(x) + load(vx), y: load(y) + load(vy), vx: load(vx), vy: load(vy) };
            (x.as_chunks_mut().0[quarter], y.as_chunks_mut().0[quarter]) = (moved.x.to_array(), moved.y.to_array());
            picked |= picks(moved).to_bitmask() << (4 * quarter);
        }
        picked
    }

    #[inline]
    fn visit(&mut self, index: usize, scene: &mut Scene) -> Result<(), Box<Error>> {
        let (now, at) = (self.bullets.now, self.position(index));
        let Script { body, thread } = &mut self.scripts[index];
        let (was_changing, was_turning) = (thread.is_tweening(), thread.tweens[DIRECTION].is_some());
        if was_changing {
            thread.apply_tweens(body, now);
        }
        if thread.wake <= now {
            let (bullets, stack_words) = (&mut self.bullets, limits::BULLET_STACK_WORDS);
            if (Machine { scene, bullets, thread, body, at, stack_words, aim: None }).run()? {
                self.remove(index);
                return Ok(());
            }
        }
        let mut due = thread.wake;
        if was_changing || thread.is_tweening() {
            let heading = if was_turning { angle::sin_cos(body[DIRECTION]) } else { self.glides.heading(index) };
            let (glide, until) = plan_glide(heading, body, thread, now, self.bullets.scale);
            [self.bullets.vx[index], self.bullets.vy[index]] = glide.velocity();
            self.glides.set(index, glide);
            due = due.min(until);
        }
        self.due[index] = due;
        if due == NEVER {
            self.drop_script(index);
        }
        Ok(())
    }

    /// Makes a bullet the first of those that fly straight, and returns that index.
    fn drop_script(&mut self, index: usize) -> usize {
        self.bullets.scripted -= 1;
        let last = self.bullets.scripted;
        self.scripts.swap_remove(index);
        self.due.swap_remove(index);
        let glide = self.glides.take(last);
        if index != last {
            self.glides.set(index, glide);
            self.bullets.swap(index, last);
        }
        self.glides.resize(last);
        last
    }

    pub(crate) fn adopt_births(&mut self) {
        if self.bullets.births.is_empty() {
            return;
        }
        let mut births = std::mem::take(&mut self.bullets.births);
        let first_tick = self.bullets.now + 1;
        self.glides.resize(self.scripted() + births.len());
        for birth in births.drain(..) {
            let (heading, pace) =
                (angle::sin_cos(birth.direction), [birth.speed as f32 * self.bullets.scale, 0.0, 0.0]);
            let glide = Glide { heading, turn: Glide::STRAIGHT, pace, gain: [0.0; 3] };
            let (index, last) = (self.scripted(), self.len());
            self.bullets.push(birth.at, glide.velocity().into(), birth.look);
            self.bullets.swap(index, last);
            self.bullets.scripted += 1;
            self.glides.set(index, glide);
            self.due.push(first_tick);
            let thread = Thread::new(birth.pattern, birth.entry, first_tick, birth.parameters);
            self.scripts.push(Script { body: [birth.direction, birth.speed, 0.0, 0.0], thread });
        }
        self.bullets.births = births;
    }

    /// A deserialised swarm must pass this before it runs.
    pub fn check(&self, patterns: &[Pattern], scale: f32) -> Result<(), Damaged> {
        let Bullets { x, y, vx, vy, look, now, scripted, fired, .. } = &self.bullets;
        Damaged::unless(
            [y.len(), vx.len(), vy.len(), look.len()] == [x.len(); 4]
                && [self.scripts.len(), self.due.len()] == [*scripted; 2]
                && (*scripted..=limits::BULLETS).contains(&x.len()),
            "the lists of bullets differ in length",
        )?;
        Damaged::unless(*now < NEVER / 2 && *fired < u64::MAX / 2, "the bullets' counters are impossible")?;
        Damaged::unless(
            self.bullets.scale == scale
                && self.glides.is_sound(*scripted)
                && [x, y, vx, vy].into_iter().flatten().all(|value| value.is_finite()),
            "a bullet holds an impossible number",
        )?;
        self.scripts.iter().try_for_each(|script| script.thread.check(&script.body, patterns, *now))
    }
}

#[inline]
fn step(positions: &mut [f32], velocities: &[f32]) {
    positions.iter_mut().zip(velocities).for_each(|(position, velocity)| *position += velocity);
}

/// A bit for each script that is due.
#[inline]
fn due_mask(due: &[u32], now: u32) -> u32 {
    let Ok(due) = <&[u32; SCAN]>::try_from(due) else {
        return due.iter().enumerate().fold(0, |mask, (lane, &due)| mask | u32::from(due <= now) << lane);
    };
    let later = |(block, due): (usize, &[u32; 4])| {
        wide::u32x4::from_array(*due).simd_gt(wide::u32x4::splat(now)).to_bitmask() << (4 * block)
    };
    due.as_chunks().0.iter().enumerate().map(later).fold((1 << SCAN) - 1, |mask, later| mask ^ later)
}

/// How a bullet moves from this tick on, and the tick in which that stops being true.
#[inline]
fn plan_glide(heading: [f32; 2], body: &Body, thread: &Thread, now: u32, scale: f32) -> (Glide<f32>, u32) {
    let mut until = NEVER;
    let mut rate = |part: usize| {
        let Some(tween) = &thread.tweens[part] else { return 0.0 };
        // A tween set by a lagging clock jumps at its first step.
        let back_dated = tween.start < now && body[part] == tween.from && tween.from != tween.to;
        until = until.min(if back_dated { now + 1 } else { tween.end.get().min(now + LONGEST_GLIDE) });
        tween.rate()
    };
    let gain = [rate(SPEED) as f32 * scale, rate(DRIFT_X) as f32 * scale, rate(DRIFT_Y) as f32 * scale];
    let turn = rate(DIRECTION);
    let turn = if turn == 0.0 || until.min(thread.wake) <= now + 1 { Glide::STRAIGHT } else { angle::sin_cos(turn) };
    let pace = [body[SPEED] as f32 * scale, body[DRIFT_X] as f32 * scale, body[DRIFT_Y] as f32 * scale];
    (Glide { heading, turn, pace, gain }, until)
}
