//! A compiled pattern: flat code that any number of scripts share.

use crate::{Error, Place, compile::compile, document, expression::Expression};

#[derive(Clone, Debug, Default)]
pub struct Pattern {
    pub(crate) code: Vec<Op>,
    /// Where each op came from.
    pub(crate) places: Vec<Place>,
    /// Where each routine starts in the code.
    pub(crate) entries: Vec<u32>,
    pub(crate) bullets: Vec<BulletKind>,
    pub(crate) tops: Vec<Routine>,
    pub(crate) horizontal: bool,
}

impl Pattern {
    /// Reads a file, in the encoding that it declares.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        compile(&document::from_bytes(bytes)?)
    }

    pub fn from_text(text: &str) -> Result<Self, Error> {
        compile(&document::from_text(text)?)
    }

    /// Chooses the look of each `<bullet>` element from its position among them and its label. Looks start as 0.
    pub fn painted(mut self, look: impl Fn(usize, Option<&str>) -> u8) -> Self {
        for (position, kind) in self.bullets.iter_mut().enumerate() {
            kind.look = look(position, kind.label.as_deref());
        }
        self
    }
}

/// An index into [`Pattern::entries`].
pub type Routine = usize;

/// The parameters of a reference. `None` for an inline element, which keeps those in force.
pub type Arguments = Option<Box<[Expression]>>;

#[derive(Clone, Debug)]
#[repr(u8)]
pub enum Op {
    Fire {
        launch: Launch,
        bullet: usize,
        arguments: Arguments,
    },
    ChangeDirection {
        term: Expression,
        to: Value,
    },
    ChangeSpeed {
        term: Expression,
        to: Value,
    },
    Accel {
        term: Expression,
        horizontal: Option<Value>,
        vertical: Option<Value>,
    },
    Wait(Expression),
    Vanish,
    /// Pushes the count.
    Repeat(Expression),
    /// Counts down, and goes back to here unless that was the last pass.
    Again(u32),
    Call {
        routine: Routine,
        arguments: Arguments,
    },
    Return,
    /// Lies between the actions of one bullet, which never share a tick.
    NextAction,
}

#[derive(Clone, Debug, Default)]
pub struct BulletKind {
    pub launch: Launch,
    pub script: Option<Routine>,
    pub label: Option<String>,
    pub look: u8,
}

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub speed: Option<Value>,
    pub direction: Option<Value>,
}

#[derive(Clone, Debug)]
pub struct Value {
    pub mode: Mode,
    pub amount: Expression,
}

/// An element's `type`. For anything but a direction, `Aim` means absolute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Aim,
    Absolute,
    Relative,
    Sequence,
}
