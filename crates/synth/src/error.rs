//! Why a score was refused.

use std::fmt;

/// A fault in a score. It displays as `line 7: unknown instrument "tuba"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreError {
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl fmt::Display for ScoreError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ScoreError {}

/// The result of reading one line. Only the caller knows which line that is.
pub(crate) type Parsed<T> = Result<T, String>;

pub(crate) fn fault(problem: &str, word: &str) -> String {
    format!("{problem} \"{word}\"")
}
