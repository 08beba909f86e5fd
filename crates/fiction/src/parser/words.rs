//! From a typed line to words, and the small words of English.

use crate::story::Story;

/// Left out wherever they stand in a noun phrase.
const FILLER: &[&str] =
    &["the", "a", "an", "some", "any", "my", "your", "his", "their", "this", "these", "those", "of", "please"];

const PREPOSITIONS: &[&str] = &[
    "with", "using", "to", "on", "onto", "in", "into", "inside", "at", "from", "under", "through", "for", "about",
    "over", "behind", "against", "near", "by", "beside", "around", "round", "off", "up", "down", "out", "towards",
    "across", "past",
];

/// Ways that a player might hope to go, which a square map does not have.
const OTHER_DIRECTIONS: &[&str] = &[
    "up",
    "down",
    "u",
    "d",
    "northeast",
    "northwest",
    "southeast",
    "southwest",
    "ne",
    "nw",
    "se",
    "sw",
    "left",
    "right",
    "forward",
    "forwards",
    "ahead",
    "straight",
    "backward",
    "backwards",
    "in",
    "out",
    "inside",
    "outside",
    "upstairs",
    "downstairs",
    "port",
    "starboard",
    "fore",
    "aft",
];

/// Lower-case words, with `,` and `.` (for any stop) as words of their own.
pub fn split(line: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        let in_number =
            spaced.ends_with(|last: char| last.is_ascii_digit()) && letters.peek().is_some_and(char::is_ascii_digit);
        match letter {
            '\'' | '\u{2019}' => {}
            ':' | '.' | '-' if in_number => {}
            '.' if ["mr", "mrs", "ms", "dr"].contains(&spaced.rsplit(' ').next().unwrap_or_default()) => {
                spaced.push(' ')
            }
            '.' | ';' | '!' | '?' => spaced.push_str(" . "),
            ',' => spaced.push_str(" , "),
            _ if letter.is_alphanumeric() => spaced.extend(letter.to_lowercase()),
            _ => spaced.push(' '),
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

pub fn meaningful(words: &[String]) -> Vec<String> {
    words.iter().filter(|word| !FILLER.contains(&word.as_str())).cloned().collect()
}

pub fn is_preposition(word: &str) -> bool {
    PREPOSITIONS.contains(&word)
}

/// Whether going this way to a thing means getting on it, in it or past it.
pub fn leads_inside(word: &str) -> bool {
    is_preposition(word) && !["to", "towards", "near", "by", "beside", "at", "for"].contains(&word)
}

pub fn is_pronoun(word: &str) -> bool {
    ["it", "that", "them", "him", "her"].contains(&word)
}

pub fn is_question_word(word: &str) -> bool {
    ["who", "whos", "whose", "what", "whats", "where", "wheres", "why", "when", "which"].contains(&word)
}

pub fn is_vague(word: &str) -> bool {
    ["something", "anything"].contains(&word)
}

pub fn same_but_for_number(one: &str, other: &str) -> bool {
    one == other || is_plural_of(one, other) || is_plural_of(other, one)
}

fn is_plural_of(plural: &str, singular: &str) -> bool {
    let endings = [("s", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe")];
    let swapped = |(many, one)| plural.strip_suffix(many).is_some_and(|stem| singular.strip_suffix(one) == Some(stem));
    endings.into_iter().any(swapped) || (singular.ends_with(['s', 'x', 'h', 'o']) && swapped(("es", "")))
}

pub fn is_other_direction(word: &str) -> bool {
    OTHER_DIRECTIONS.contains(&word)
}

pub fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The likeliest of `known` that is one slip of the fingers from `typed`. A real word is meant as typed.
pub fn correction<'a>(story: &Story, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if story.dictionary.contains(typed) {
        return None;
    }
    let near = |word: &&str| {
        // Nearly every short word is one letter from another, so those may only have lost or swapped one.
        let plausible = typed.len() > 3 || (typed.len() == 3 && typed.chars().all(|letter| word.contains(letter)));
        plausible && word.len() > 2 && word.len().abs_diff(typed.len()) < 2 && strsim::osa_distance(typed, word) == 1
    };
    let strange_letters = |word: &&str| typed.chars().filter(|&letter| !word.contains(letter)).count();
    known.into_iter().filter(near).min_by_key(|word| (strange_letters(word), word.len() != typed.len()))
}

/// Whether the paragraph ends on a spoken question other than a who, what or why.
pub fn ends_by_asking_yes_or_no(paragraph: &str) -> bool {
    let Some(speech) = paragraph.strip_suffix(['\'', '"']).and_then(|rest| rest.strip_suffix('?')) else {
        return false;
    };
    let sentence = speech.rsplit(['.', '?', '!']).next().unwrap_or_default();
    // Two words, for "And why..." and "So what...".
    !split(sentence).iter().take(2).any(|word| is_question_word(word) || word == "how")
}
