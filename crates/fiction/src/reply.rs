//! What the game says, in a form that any front end can lay out.

use std::fmt;

use crate::{story::Kind, world::Entry};

/// Displays as plain text, unwrapped.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub blocks: Vec<Block>,
    pub request: Option<Request>,
    pub mood: Option<Mood>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The title of the story, a chapter or a memory.
    Title(String),
    /// The name of a room.
    Heading(String),
    Paragraph(Vec<Span>),
    /// Lines for a fixed-width font, and the same in words.
    Map {
        art: String,
        description: String,
    },
    /// The parser speaking, not the story.
    Note(String),
    /// The banner that closes a game, by death too.
    Ending(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    /// For a noun in sight, the command that examines it.
    pub command: Option<String>,
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Quit,
    /// The host says where it wrote this, or that it could not.
    WriteTranscript(String),
}

/// A cue for sound. When a reply earns several, the last in this list wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mood {
    Item,
    Healed,
    Danger,
    Solved,
    Hurt,
    Memory,
    Death,
    Ending,
}

impl Reply {
    /// Adds a paragraph for each line.
    pub(crate) fn say(&mut self, text: &str) {
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let text = line.split_whitespace().collect::<Vec<_>>().join(" ");
            self.blocks.push(Block::Paragraph(vec![Span { text, command: None }]));
        }
    }

    pub(crate) fn note(&mut self, text: impl Into<String>) {
        self.blocks.push(Block::Note(text.into()));
    }

    pub(crate) fn cue(&mut self, mood: Mood) {
        self.mood = self.mood.max(Some(mood));
    }

    /// Marks the first mention of each thing in sight, in the paragraphs since the last change of room.
    pub(crate) fn mark_nouns(&mut self, mut scope: Vec<Entry>) {
        scope.retain(|(_, thing)| thing.kind != Kind::Backdrop);
        let start = self.blocks.iter().rposition(|block| matches!(block, Block::Heading(_))).unwrap_or(0);
        self.mark_from(start, scope);
    }

    pub(crate) fn mark_from(&mut self, start: usize, mut things: Vec<Entry>) {
        for block in &mut self.blocks[start..] {
            if let Block::Paragraph(spans) = block {
                *spans = spans.iter().flat_map(|span| marked(&span.text, &mut things)).collect();
            }
        }
    }
}

fn marked(text: &str, unmarked: &mut Vec<Entry>) -> Vec<Span> {
    let mut spans = Vec::new();
    let (mut done, mut at) = (0, 0);
    for piece in text.split_inclusive(|letter: char| !letter.is_alphanumeric()) {
        let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric());
        let lower = word.to_lowercase();
        // Only the printed noun: synonyms such as "light" or "back" turn up in other senses.
        if let Some(index) = unmarked.iter().position(|(_, thing)| thing.name.nouns[0] == lower) {
            let command = Some(format!("examine {}", unmarked.remove(index).1.name.short));
            spans.extend([Span { text: text[done..at].into(), command: None }, Span { text: word.into(), command }]);
            done = at + word.len();
        }
        at += piece.len();
    }
    spans.push(Span { text: text[done..].into(), command: None });
    spans.retain(|span| !span.text.is_empty());
    spans
}

impl fmt::Display for Block {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Title(text) => write!(formatter, "== {text} =="),
            Self::Heading(text) | Self::Note(text) | Self::Map { art: text, .. } => formatter.write_str(text),
            Self::Paragraph(spans) => spans.iter().try_for_each(|span| formatter.write_str(&span.text)),
            Self::Ending(text) => write!(formatter, "*** {text} ***"),
        }
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut gap = "";
        for block in &self.blocks {
            write!(formatter, "{gap}{block}")?;
            gap = if matches!(block, Block::Heading(_)) { "\n" } else { "\n\n" };
        }
        Ok(())
    }
}
