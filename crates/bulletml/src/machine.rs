//! Runs one thread's commands until it waits or ends.

use std::num::NonZeroU32;

use glam::Vec2;

use crate::{
    Cause, Error, Pattern, Scene, angle,
    bullets::{Birth, Bullets},
    expression::{Expression, Operator},
    limits,
    pattern::{Arguments, Launch, Mode, Op, Routine, Value},
    thread::{Body, DIRECTION, DRIFT_X, DRIFT_Y, NEVER, SPEED, Scope, Stack, Thread, Tween},
};

const DEFAULT_SPEED: f64 = 1.0;
const SCOPE_COUNTS: u32 = 16;

/// A limit that was met. Smaller than [`Cause`], because it passes through the hot path.
#[derive(Clone, Copy)]
enum Fault {
    DivisionByZero,
    NumberTooLarge,
    Work,
    Stack,
    Bullets,
    Scripts,
}

pub struct Machine<'a, 'scene> {
    pub scene: &'a mut Scene<'scene>,
    pub bullets: &'a mut Bullets,
    pub thread: &'a mut Thread,
    pub body: &'a mut Body,
    pub at: Vec2,
    pub stack_words: usize,
    /// Worked out when first needed.
    pub aim: Option<f64>,
}

impl Machine<'_, '_> {
    /// Whether the object vanished. A thread that meets a limit ends.
    #[inline]
    pub fn run(&mut self) -> Result<bool, Box<Error>> {
        let pattern = &self.scene.patterns[usize::from(self.thread.pattern)];
        self.execute(pattern).map_err(|fault| self.fail(pattern, fault))
    }

    #[cold]
    fn fail(&mut self, pattern: &Pattern, fault: Fault) -> Box<Error> {
        self.thread.wake = NEVER;
        Box::new(pattern.places[self.thread.next_op as usize].error(match fault {
            Fault::DivisionByZero => Cause::DivisionByZero,
            Fault::NumberTooLarge => Cause::NumberTooLarge,
            Fault::Work => Cause::TooMuchWork,
            Fault::Stack => Cause::RecursionTooDeep(self.stack_words),
            Fault::Bullets => Cause::TooManyBullets,
            Fault::Scripts => Cause::TooManyScripts,
        }))
    }

    fn execute(&mut self, pattern: &Pattern) -> Result<bool, Fault> {
        let now = self.bullets.now;
        let (mut vanished, mut acted) = (false, false);
        while self.thread.wake <= now {
            self.bullets.work += 1;
            if self.bullets.work > limits::WORK_PER_TICK {
                return Err(Fault::Work);
            }
            let here = self.thread.next_op;
            let mut next = here + 1;
            let op = &pattern.code[here as usize];
            match op {
                Op::Fire { launch, bullet, arguments } => self.fire(pattern, launch, *bullet, arguments)?,
                Op::ChangeDirection { term, to } => self.change_direction(pattern, term, to)?,
                Op::ChangeSpeed { term, to } => self.change_speed(term, to)?,
                Op::Accel { term, horizontal, vertical } => self.accel(pattern, term, horizontal, vertical)?,
                Op::Wait(ticks) => {
                    let ticks = self.evaluate(ticks)? as u32;
                    self.thread.clock = self.thread.clock.saturating_add(ticks).min(NEVER - 1);
                    self.thread.wake = self.thread.clock;
                }
                Op::Vanish => vanished = true,
                Op::Repeat(times) => {
                    let times = self.evaluate(times)?;
                    self.push(times)?;
                }
                Op::Again(start) => match self.thread.stack.last_mut() {
                    Some(left) if *left >= 2.0 => (*left, next) = (*left - 1.0, *start),
                    _ => drop(self.thread.stack.pop()),
                },
                Op::Call { routine, arguments } => next = self.call(pattern, *routine, arguments, next)?,
                Op::Return => match self.unwind().filter(|&to| (to as usize) < pattern.code.len()) {
                    Some(to) => next = to,
                    None => (self.thread.wake, next) = (NEVER, here),
                },
                // The clock stays behind, as libBulletML's does.
                Op::NextAction if acted => self.thread.wake = now + 1,
                Op::NextAction => {}
            }
            acted |= !matches!(op, Op::Again(_) | Op::Return);
            self.thread.next_op = next;
        }
        Ok(vanished)
    }

    #[inline]
    fn evaluate(&mut self, expression: &Expression) -> Result<f64, Fault> {
        match expression {
            Expression::Number(value) => Ok(*value),
            _ => checked(self.compute(expression)?),
        }
    }

    #[inline(always)]
    fn compute(&mut self, expression: &Expression) -> Result<f64, Fault> {
        Ok(match expression {
            Expression::Number(value) => *value,
            Expression::Rank => self.scene.rank,
            Expression::Rand => self.scene.host.rand(),
            Expression::Parameter(0) => f64::from(self.thread.scope.count == 0),
            Expression::Parameter(number) => {
                self.thread.parameters(self.thread.scope).get(usize::from(number - 1)).copied().unwrap_or(1.0)
            }
            Expression::Binary(operator, operands) => self.binary(*operator, operands)?,
        })
    }

    #[inline(never)]
    fn binary(&mut self, operator: Operator, operands: &[Expression; 2]) -> Result<f64, Fault> {
        self.bullets.work += 1;
        let (left, right) = (self.compute(&operands[0])?, self.compute(&operands[1])?);
        operator.apply(left, right).ok_or(Fault::DivisionByZero)
    }

    #[inline]
    fn push(&mut self, word: f64) -> Result<(), Fault> {
        if self.thread.stack.len() >= self.stack_words {
            return Err(Fault::Stack);
        }
        self.thread.stack.push(word);
        Ok(())
    }

    /// Pushes a reference's parameters, or a copy of those in force, and returns their scope.
    #[inline]
    fn bind(&mut self, arguments: &Arguments) -> Result<Scope, Fault> {
        let base = self.thread.stack.len();
        match arguments {
            Some(arguments) => {
                for argument in arguments {
                    let value = self.evaluate(argument)?;
                    self.push(value)?;
                }
            }
            None => {
                for value in Stack::from(self.thread.parameters(self.thread.scope)) {
                    self.push(value)?;
                }
            }
        }
        Ok(Scope { base: base as u16, count: (self.thread.stack.len() - base) as u16 })
    }

    fn call(&mut self, pattern: &Pattern, routine: Routine, arguments: &Arguments, back: u32) -> Result<u32, Fault> {
        let caller = self.thread.scope;
        if matches!(pattern.code[back as usize], Op::Return) {
            // Nothing is left of the caller, so the callee takes its frame and a recursive loop can run for ever.
            let callee = self.bind(arguments)?;
            let base = caller.base.min(callee.base);
            self.thread.stack.copy_within(usize::from(callee.base).., usize::from(base));
            self.thread.stack.truncate(usize::from(base + callee.count));
            self.thread.scope = Scope { base, count: callee.count };
        } else {
            self.push(f64::from(back))?;
            self.push(f64::from(u32::from(caller.base) * SCOPE_COUNTS + u32::from(caller.count)))?;
            self.thread.scope = self.bind(arguments)?;
        }
        Ok(pattern.entries[routine])
    }

    /// Leaves the current routine. `None` if it was the outermost.
    fn unwind(&mut self) -> Option<u32> {
        let base = usize::from(self.thread.scope.base);
        let &[back, scope] = self.thread.stack.get(..base)?.last_chunk()?;
        self.thread.stack.truncate(base - 2);
        let scope = scope as u32;
        self.thread.scope = Scope { base: (scope / SCOPE_COUNTS) as u16, count: (scope % SCOPE_COUNTS) as u16 };
        Some(back as u32)
    }

    #[inline]
    fn aim(&mut self) -> f64 {
        *self.aim.get_or_insert_with(|| angle::aim(self.at, self.scene.target))
    }

    #[inline]
    fn direction(&mut self, pattern: &Pattern, value: &Value) -> Result<f64, Fault> {
        let amount = self.evaluate(&value.amount)?;
        let direction = angle::wrap(match (value.mode, self.thread.last_direction) {
            (Mode::Aim, _) => amount + self.aim(),
            (Mode::Absolute, _) if pattern.horizontal => amount - 90.0,
            (Mode::Absolute, _) => amount,
            (Mode::Relative, _) => amount + self.body[DIRECTION],
            (Mode::Sequence, Some(last)) => amount + last,
            (Mode::Sequence, None) => self.aim(),
        });
        Ok(*self.thread.last_direction.insert(direction))
    }

    #[inline]
    fn speed(&mut self, value: &Value) -> Result<f64, Fault> {
        let amount = self.evaluate(&value.amount)?;
        let speed = match (value.mode, self.thread.last_speed) {
            (Mode::Aim | Mode::Absolute, _) => amount,
            (Mode::Relative, _) => checked(amount + self.body[SPEED])?,
            (Mode::Sequence, Some(last)) => checked(amount + last)?,
            (Mode::Sequence, None) => DEFAULT_SPEED,
        };
        Ok(*self.thread.last_speed.insert(speed))
    }

    /// Leaves the result in the thread's memory of the last speed and direction.
    #[inline]
    fn launch(&mut self, pattern: &Pattern, launch: &Launch) -> Result<(), Fault> {
        if let Some(speed) = &launch.speed {
            self.speed(speed)?;
        }
        if let Some(direction) = &launch.direction {
            self.direction(pattern, direction)?;
        }
        Ok(())
    }

    fn fire(&mut self, pattern: &Pattern, launch: &Launch, bullet: usize, arguments: &Arguments) -> Result<(), Fault> {
        let kind = &pattern.bullets[bullet];
        self.launch(pattern, launch)?;
        let (own, height) = (self.thread.scope, self.thread.stack.len());
        if arguments.is_some() {
            self.thread.scope = self.bind(arguments)?;
        }
        self.launch(pattern, &kind.launch)?;
        let speed = match self.thread.last_speed {
            Some(speed) if launch.speed.is_some() || kind.launch.speed.is_some() => speed,
            _ => DEFAULT_SPEED,
        };
        let direction = match self.thread.last_direction {
            Some(direction) if launch.direction.is_some() || kind.launch.direction.is_some() => direction,
            _ => self.aim(),
        };
        (self.thread.last_speed, self.thread.last_direction) = (Some(speed), Some(direction));

        if self.bullets.x.len() + self.bullets.births.len() >= limits::BULLETS {
            return Err(Fault::Bullets);
        }
        if self.bullets.scripted + self.bullets.births.len() >= limits::SCRIPTED_BULLETS {
            return Err(Fault::Scripts);
        }
        if self.scene.host.admit(self.at) {
            self.bullets.fired += 1;
            let (at, look) = (self.at, kind.look);
            if let Some(routine) = kind.script {
                let parameters = Stack::from(self.thread.parameters(self.thread.scope));
                let (pattern, entry) = (self.thread.pattern, pattern.entries[routine]);
                self.bullets.births.push(Birth { at, look, direction, speed, pattern, entry, parameters });
            } else {
                let [sin, cos] = angle::sin_cos(direction);
                self.bullets.push(at, Vec2::new(sin, -cos) * (speed as f32 * self.bullets.scale), look);
            }
        }
        self.thread.stack.truncate(height);
        self.thread.scope = own;
        Ok(())
    }

    #[inline]
    fn term(&mut self, term: &Expression) -> Result<i32, Fault> {
        Ok(self.evaluate(term)? as i32)
    }

    #[inline]
    fn tween(&mut self, part: usize, term: i32, to: f64) -> Result<(), Fault> {
        let start = self.thread.clock;
        let end = NonZeroU32::new(start.saturating_add(term.max(1) as u32)).unwrap_or(NonZeroU32::MAX);
        self.thread.tweens[part] = Some(Tween { start, end, from: self.body[part], to: checked(to)? });
        Ok(())
    }

    fn change_direction(&mut self, pattern: &Pattern, term: &Expression, to: &Value) -> Result<(), Fault> {
        let (term, from) = (self.term(term)?, self.body[DIRECTION]);
        let turn = match to.mode {
            Mode::Sequence => self.evaluate(&to.amount)? * f64::from(term),
            _ => angle::turn(from, self.direction(pattern, to)?),
        };
        self.tween(DIRECTION, term, from + turn)
    }

    fn change_speed(&mut self, term: &Expression, to: &Value) -> Result<(), Fault> {
        let term = self.term(term)?;
        let to = match to.mode {
            Mode::Sequence => self.evaluate(&to.amount)? * f64::from(term) + self.body[SPEED],
            _ => self.speed(to)?,
        };
        self.tween(SPEED, term, to)
    }

    fn accel(
        &mut self,
        pattern: &Pattern,
        term: &Expression,
        horizontal: &Option<Value>,
        vertical: &Option<Value>,
    ) -> Result<(), Fault> {
        let term = self.term(term)?;
        let (x, y, y_sign) =
            if pattern.horizontal { (vertical, horizontal, -1.0) } else { (horizontal, vertical, 1.0) };
        for (part, value, sign) in [(DRIFT_X, x, 1.0), (DRIFT_Y, y, y_sign)] {
            let Some(value) = value else { continue };
            let amount = sign * self.evaluate(&value.amount)?;
            let to = match value.mode {
                Mode::Aim | Mode::Absolute => amount,
                Mode::Relative => self.body[part] + amount,
                Mode::Sequence => self.body[part] + amount * f64::from(term),
            };
            self.tween(part, term, to)?;
        }
        Ok(())
    }
}

#[inline]
fn checked(value: f64) -> Result<f64, Fault> {
    if limits::in_range(value) { Ok(value) } else { Err(Fault::NumberTooLarge) }
}
