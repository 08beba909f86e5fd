//! Prose that can depend on the state of the game.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Condition;

/// Written with `{condition ? this ~ otherwise this}`, and `{the}` or `{The}` for the command's object.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Text(pub Vec<Piece>);
super::written_as_string!(Text);

#[derive(Debug, Serialize, Deserialize)]
pub enum Piece {
    Plain(String),
    Object { capital: bool },
    Either { when: Condition, then: Text, otherwise: Text },
}

impl Text {
    /// Every piece, those in both arms of each choice included.
    pub fn pieces(&self) -> Vec<&Piece> {
        let mut all = Vec::new();
        for piece in &self.0 {
            all.push(piece);
            if let Piece::Either { then, otherwise, .. } = piece {
                all.extend(then.pieces().into_iter().chain(otherwise.pieces()));
            }
        }
        all
    }
}

impl FromStr for Text {
    type Err = String;

    fn from_str(mut written: &str) -> Result<Self, String> {
        let text = read(&mut written)?;
        if written.is_empty() { Ok(text) } else { Err(format!("a stray mark at `{written}`")) }
    }
}

/// Reads up to the end, or to the `~` or `}` that belongs to the caller.
fn read(rest: &mut &str) -> Result<Text, String> {
    let mut pieces = Vec::new();
    loop {
        let (plain, tail) = rest.split_at(rest.find(['{', '~', '}']).unwrap_or(rest.len()));
        if !plain.is_empty() {
            pieces.push(Piece::Plain(plain.into()));
        }
        *rest = tail;
        if let Some(tail) = tail.strip_prefix("{the}").or_else(|| tail.strip_prefix("{The}")) {
            pieces.push(Piece::Object { capital: rest.starts_with("{T") });
            *rest = tail;
        } else if let Some(tail) = tail.strip_prefix('{') {
            let (when, tail) = tail.split_once('?').ok_or("a `{` with no `?`")?;
            *rest = tail;
            let then = read(rest)?;
            *rest = rest.strip_prefix('~').unwrap_or(rest);
            let otherwise = read(rest)?;
            *rest = rest.strip_prefix('}').ok_or("a `{` with no `}`")?;
            pieces.push(Piece::Either { when: when.parse()?, then, otherwise });
        } else {
            return Ok(Text(pieces));
        }
    }
}
