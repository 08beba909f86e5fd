//! Why a pattern cannot be read, or cannot go on.

use crate::{ExpressionFault, limits};

/// A position in the source. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    pub(crate) fn error(self, cause: Cause) -> Error {
        Error { place: self, cause }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {cause}", place.line, place.column)]
pub struct Error {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the file is too large: the limit is {} bytes", limits::FILE_BYTES)]
    FileTooLarge,
    #[error("there are too many elements: the limit is {}", limits::ELEMENTS)]
    TooManyElements,
    #[error("elements are nested too deeply: the limit is {}", limits::NESTING)]
    NestedTooDeeply,
    #[error("the XML cannot be read: {0}")]
    Xml(String),
    #[error("this is not BulletML: the outermost element is <{0}>, not <bulletml>")]
    NotBulletMl(String),
    #[error("unknown element <{0}>")]
    UnknownElement(String),
    #[error("unknown type {0:?}: use aim, absolute, relative or sequence")]
    UnknownType(String),
    #[error("<{parent}> needs {needs}")]
    Missing { parent: &'static str, needs: &'static str },
    #[error("no <{kind}> has the label {label:?}")]
    DanglingLabel { kind: &'static str, label: String },
    #[error("bad expression {text:?}: {fault}")]
    BadExpression { text: String, fault: ExpressionFault },
    #[error("there is no top action: give an <action> a label that starts with \"top\"")]
    NoTopAction,
    #[error("there are too many top actions: the limit is {}", limits::TOP_ACTIONS)]
    TooManyTopActions,
    #[error("division by zero")]
    DivisionByZero,
    #[error("a number is too large: the limit is {:e}", limits::MAGNITUDE)]
    NumberTooLarge,
    #[error("too much work in one tick: the limit is {} steps (does a loop lack a <wait>?)", limits::WORK_PER_TICK)]
    TooMuchWork,
    #[error("recursion is too deep: the limit is a stack of {0} words")]
    RecursionTooDeep(usize),
    #[error("there are too many bullets: the limit is {}", limits::BULLETS)]
    TooManyBullets,
    #[error("too many bullets are running actions: the limit is {}", limits::SCRIPTED_BULLETS)]
    TooManyScripts,
}

/// Deserialised state that no run could have produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub &'static str);

impl Damaged {
    pub fn unless(sound: bool, what: &'static str) -> Result<(), Self> {
        if sound { Ok(()) } else { Err(Self(what)) }
    }
}
