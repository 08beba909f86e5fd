//! What the story files call things, and what the player does.

use std::{fmt, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::parser::words;

macro_rules! ids {
    ($($name:ident),*) => {$(
        /// A name from the story files. Saves hold these, never positions, so they outlast edits.
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(Arc<str>);

        impl $name {
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl From<&str> for $name {
            fn from(name: &str) -> Self {
                Self(name.into())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str(&self.0)
            }
        }
    )*};
}
ids!(RoomId, ThingId, VerbId, Flag, EndingId);

/// Written as phrases, the printed one first: `a brass key, door key, fob`.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Name {
    article: Option<String>,
    /// The first phrase without its article.
    pub short: String,
    /// The last word of each phrase.
    pub nouns: Vec<String>,
    pub words: Vec<String>,
}
super::written_as_string!(Name);

impl Name {
    pub fn definite(&self) -> String {
        match self.article.as_deref() {
            Some("your") => format!("your {}", self.short),
            None if self.short.starts_with(char::is_uppercase) => self.short.clone(),
            _ => format!("the {}", self.short),
        }
    }

    /// As written, with its article if it has one.
    pub fn indefinite(&self) -> String {
        self.article.as_ref().map_or_else(|| self.short.clone(), |article| format!("{article} {}", self.short))
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.words.iter().any(|own| own == word)
    }

    pub fn has_noun(&self, word: &str) -> bool {
        self.nouns.iter().any(|own| own == word)
    }
}

impl FromStr for Name {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        let first = written.split(',').next().unwrap_or_default().trim();
        let mut name = match first.split_once(' ') {
            Some((article @ ("a" | "an" | "some" | "the" | "your"), rest)) => {
                Self { article: Some(article.into()), short: rest.into(), ..Self::default() }
            }
            _ => Self { short: first.into(), ..Self::default() },
        };
        for phrase in written.split(',') {
            let phrase = words::meaningful(&words::split(phrase));
            name.nouns.push(phrase.last().ok_or_else(|| format!("an empty phrase in `{written}`"))?.clone());
            name.words.extend(phrase);
        }
        name.words.sort();
        name.words.dedup();
        Ok(name)
    }
}
