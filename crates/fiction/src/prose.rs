//! Small pieces of English.

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// `a, b and c`, with `joiner` before the last.
pub fn list(parts: impl IntoIterator<Item = String>, joiner: &str) -> String {
    match parts.into_iter().collect::<Vec<_>>().as_slice() {
        [] => "nothing".into(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {joiner} {last}", most.join(", ")),
    }
}
