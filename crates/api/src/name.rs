//! Text that players type and others see.

use std::fmt;

use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{BidiControl, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup},
};
use serde::{Deserialize, Serialize};

pub const NAME_LIMIT: usize = 16;
/// The one refusal that another name would mend.
pub const NAME_REFUSED: &str = "this scoreboard does not allow that name";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TextError {
    #[error("A name needs at least one character.")]
    Empty,
    #[error("A name can have at most {0} characters.")]
    TooLong(usize),
    #[error("A name cannot hold a control character (U+{:04X}).", u32::from(*.0))]
    Control(char),
    #[error("A name cannot hold a character that changes the direction of text (U+{:04X}).", u32::from(*.0))]
    Direction(char),
    #[error("A name cannot hold an invisible character (U+{:04X}).", u32::from(*.0))]
    Invisible(char),
}

/// Tidies stray spaces, and refuses anything that a reader could not see.
pub fn clean_text(text: &str, limit: usize) -> Result<String, TextError> {
    let category = |letter| CodePointMapData::<GeneralCategory>::new().get(letter);
    let words =
        text.split(|letter| category(letter) == GeneralCategory::SpaceSeparator).filter(|word| !word.is_empty());
    let text = words.collect::<Vec<_>>().join(" ");
    let mut before = ' ';
    for letter in text.chars() {
        // Phone keyboards put this selector after a symbol to ask for its coloured form.
        let styles_emoji = letter == '\u{fe0f}' && GeneralCategoryGroup::Symbol.contains(category(before));
        let blank = matches!(
            category(letter),
            GeneralCategory::Format | GeneralCategory::LineSeparator | GeneralCategory::ParagraphSeparator
        ) || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
            || letter == '\u{2800}';
        if letter.is_control() {
            return Err(TextError::Control(letter));
        } else if CodePointSetData::new::<BidiControl>().contains(letter) {
            return Err(TextError::Direction(letter));
        } else if blank && !styles_emoji {
            return Err(TextError::Invisible(letter));
        }
        before = letter;
    }
    match text.chars().count() {
        0 => Err(TextError::Empty),
        count if count > limit => Err(TextError::TooLong(limit)),
        _ => Ok(text),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub fn new(text: &str) -> Result<Self, TextError> {
        clean_text(text, NAME_LIMIT).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = TextError;

    fn try_from(text: String) -> Result<Self, TextError> {
        Self::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_names_pass_and_stray_spaces_go() {
        for name in ["S", "Zoë O'Neil", "<b>Sam</b>", "Мария", "小明", "محمد", "Jo ❤️", "0123456789abcdef"]
        {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
        assert_eq!(Name::new("  Sam \u{a0} B ").unwrap().as_str(), "Sam B");
    }

    #[test]
    fn each_refusal_names_its_cause() {
        assert_eq!(Name::new("   "), Err(TextError::Empty));
        assert_eq!(Name::new("0123456789abcdefg"), Err(TextError::TooLong(16)));
        assert_eq!(Name::new("a\u{1b}[0m"), Err(TextError::Control('\u{1b}')));
        assert_eq!(Name::new("a\u{202e}b"), Err(TextError::Direction('\u{202e}')));
        for unseen in ['\u{200b}', '\u{3164}', '\u{2800}', '\u{fe0f}', '\u{2028}'] {
            assert_eq!(Name::new(&format!("a{unseen}")), Err(TextError::Invisible(unseen)));
        }
    }
}
