//! From elements to code. Like libBulletML, it skips a known element that stands where it means nothing.

use std::collections::BTreeMap;

use crate::{
    Cause, Error, Pattern, Place,
    document::Element,
    expression::{self, Expression},
    limits,
    pattern::{Arguments, BulletKind, Launch, Mode, Op, Routine, Value},
};

/// As much of a bad expression as an error quotes.
const QUOTED_CHARACTERS: usize = 60;

pub fn compile(root: &Element) -> Result<Pattern, Error> {
    let mut compiler = Compiler::default();
    compiler.pattern.horizontal = root.kind.as_deref() == Some("horizontal");
    compiler.declare(root)?;
    for routine in 0..compiler.routines.len() {
        compiler.define(routine)?;
    }
    if compiler.pattern.tops.is_empty() {
        return Err(root.place.error(Cause::NoTopAction));
    }
    Ok(compiler.pattern)
}

#[derive(Default)]
struct Compiler<'a> {
    pattern: Pattern,
    /// Every bullet, and every labelled action and fire, in document order.
    routines: Vec<&'a Element>,
    /// The routine of each bullet kind, in ascending order.
    bullet_routines: Vec<Routine>,
    by_address: BTreeMap<*const Element, Routine>,
    by_label: BTreeMap<(&'static str, &'a str), Routine>,
}

impl<'a> Compiler<'a> {
    fn declare(&mut self, element: &'a Element) -> Result<(), Error> {
        let label = element.label.as_deref().filter(|_| matches!(element.name, "bullet" | "action" | "fire"));
        if label.is_some() || element.name == "bullet" {
            let routine = self.routines.len();
            self.routines.push(element);
            self.by_address.insert(element, routine);
            if let Some(label) = label {
                self.by_label.insert((element.name, label), routine);
            }
            if element.name == "bullet" {
                self.bullet_routines.push(routine);
            } else if element.name == "action" && label.is_some_and(|label| label.starts_with("top")) {
                self.pattern.tops.push(routine);
            }
        }
        if self.pattern.tops.len() > limits::TOP_ACTIONS {
            return Err(element.place.error(Cause::TooManyTopActions));
        }
        element.children.iter().try_for_each(|child| self.declare(child))
    }

    fn define(&mut self, routine: Routine) -> Result<(), Error> {
        let element = self.routines[routine];
        self.pattern.entries.push(self.here());
        if element.name == "bullet" {
            let mut script = None;
            for action in element.all("action").chain(element.all("actionRef")) {
                if script.replace(routine).is_some() {
                    self.emit(action.place, Op::NextAction);
                }
                self.command(action)?;
            }
            let label = element.label.clone();
            self.pattern.bullets.push(BulletKind { launch: launch(element)?, script, label, look: 0 });
        } else {
            self.inline(element)?;
        }
        self.emit(element.place, Op::Return);
        Ok(())
    }

    fn here(&self) -> u32 {
        self.pattern.code.len() as u32
    }

    fn emit(&mut self, place: Place, op: Op) {
        self.pattern.code.push(op);
        self.pattern.places.push(place);
    }

    fn command(&mut self, element: &'a Element) -> Result<(), Error> {
        match element.name {
            "action" | "fire" if element.label.is_some() => {
                let routine = self.by_address[&(element as *const _)];
                self.emit(element.place, Op::Call { routine, arguments: None });
                Ok(())
            }
            _ => self.inline(element),
        }
    }

    fn inline(&mut self, element: &'a Element) -> Result<(), Error> {
        let term = || amount(required(element, "term", "a <term>")?);
        let op = match element.name {
            // Even an empty action takes its turn.
            "action" if element.children.is_empty() => Op::Wait(Expression::Number(0.0)),
            "action" => return element.children.iter().try_for_each(|child| self.command(child)),
            "repeat" => self.repeat(element)?,
            "fire" => self.fire(element)?,
            "actionRef" => Op::Call { routine: self.resolve("action", element)?, arguments: arguments(element)? },
            "fireRef" => Op::Call { routine: self.resolve("fire", element)?, arguments: arguments(element)? },
            "changeDirection" => {
                Op::ChangeDirection { term: term()?, to: value(required(element, "direction", "a <direction>")?)? }
            }
            "changeSpeed" => Op::ChangeSpeed { term: term()?, to: value(required(element, "speed", "a <speed>")?)? },
            "accel" => Op::Accel {
                term: term()?,
                horizontal: optional(element, "horizontal")?,
                vertical: optional(element, "vertical")?,
            },
            "wait" => Op::Wait(amount(element)?),
            "vanish" => Op::Vanish,
            _ => return Ok(()),
        };
        self.emit(element.place, op);
        Ok(())
    }

    /// Emits all but the op that closes the loop.
    fn repeat(&mut self, element: &'a Element) -> Result<Op, Error> {
        self.emit(element.place, Op::Repeat(amount(required(element, "times", "a <times>")?)?));
        let start = self.here();
        let find = |name| element.children.iter().position(|child| child.name == name);
        let first = find("action").or(find("actionRef")).ok_or(missing(element, "an <action> or an <actionRef>"))?;
        element.children[first..].iter().try_for_each(|child| self.command(child))?;
        Ok(Op::Again(start))
    }

    fn fire(&self, element: &Element) -> Result<Op, Error> {
        let (routine, arguments) = if let Some(bullet) = element.child("bullet") {
            (self.by_address[&(bullet as *const _)], None)
        } else {
            let reference = required(element, "bulletRef", "a <bullet> or a <bulletRef>")?;
            (self.resolve("bullet", reference)?, arguments(reference)?)
        };
        let bullet = self.bullet_routines.partition_point(|&earlier| earlier < routine);
        Ok(Op::Fire { launch: launch(element)?, bullet, arguments })
    }

    fn resolve(&self, kind: &'static str, reference: &Element) -> Result<Routine, Error> {
        let label = reference.label.as_deref().ok_or(missing(reference, "a label"))?;
        let dangling = || reference.place.error(Cause::DanglingLabel { kind, label: label.into() });
        self.by_label.get(&(kind, label)).copied().ok_or_else(dangling)
    }
}

fn missing(element: &Element, needs: &'static str) -> Error {
    element.place.error(Cause::Missing { parent: element.name, needs })
}

fn required<'a>(element: &'a Element, name: &str, needs: &'static str) -> Result<&'a Element, Error> {
    element.child(name).ok_or(missing(element, needs))
}

fn optional(element: &Element, name: &str) -> Result<Option<Value>, Error> {
    element.child(name).map(value).transpose()
}

fn launch(element: &Element) -> Result<Launch, Error> {
    Ok(Launch { speed: optional(element, "speed")?, direction: optional(element, "direction")? })
}

fn arguments(reference: &Element) -> Result<Arguments, Error> {
    // Only $1 to $9 can be read.
    reference.all("param").take(9).map(amount).collect::<Result<_, _>>().map(Some)
}

fn value(element: &Element) -> Result<Value, Error> {
    let mode = match element.kind.as_deref() {
        None | Some("aim") => Mode::Aim,
        Some("absolute") => Mode::Absolute,
        Some("relative") => Mode::Relative,
        Some("sequence") => Mode::Sequence,
        Some(other) => return Err(element.place.error(Cause::UnknownType(other.into()))),
    };
    Ok(Value { mode, amount: amount(element)? })
}

fn amount(element: &Element) -> Result<Expression, Error> {
    expression::parse(&element.text).map_err(|fault| {
        let text = element.text.trim().chars().take(QUOTED_CHARACTERS).collect();
        element.place.error(Cause::BadExpression { text, fault })
    })
}
