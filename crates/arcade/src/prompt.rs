//! Asking for a short piece of text.

use egui::Context;
use recess_api::{TextError, clean_text};
use recess_engine::widgets::{Button, Card, heading, problem, row, text_field};

pub enum Answer<T> {
    Waiting,
    Cancelled,
    Given(T),
}

impl<T> Answer<T> {
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Waiting => Answer::Waiting,
            Self::Cancelled => Answer::Cancelled,
            Self::Given(value) => Answer::Given(convert(value)),
        }
    }
}

/// The text given has passed [`clean_text`].
pub fn text(ctx: &Context, title: &str, typed: &mut String, limit: usize) -> Answer<String> {
    Card::modal("prompt").show(ctx, |ui| {
        heading(ui, title);
        let entered = text_field(ui, "Type here", typed, limit, true);
        let cleaned = clean_text(typed, limit);
        if let Some(cause) = cleaned.as_ref().err().filter(|&&cause| cause != TextError::Empty) {
            problem(ui, &cause.to_string());
        }
        match (row(ui, [Button::new("Cancel"), Button::new("Save").primary().enabled(cleaned.is_ok())]), cleaned) {
            (Some(0), _) => Answer::Cancelled,
            (pressed, Ok(text)) if entered || pressed.is_some() => Answer::Given(text),
            _ => Answer::Waiting,
        }
    })
}
