//! The one widget set: paper cards and chunky buttons.

mod button;
mod card;
mod fields;
mod look;
mod readout;
mod text;
mod toasts;

pub use button::{Button, TARGET, focus_ring, pressable, row};
pub use card::{Card, Half, back_pressed, backing, confirm, halves, panel, paper, section};
pub use fields::{choice, meter, slider, text_field, toggle};
pub use look::{Look, install};
pub use readout::{Readout, cover, covers, describe, is_described};
pub use text::{
    BODY, HEADING, SMALL, font, heading, keycaps, note, outlined_text, paragraph, picture, problem, reading_stop,
    text_at, text_filling, text_in,
};
pub use toasts::{clear_toasts, lower_toasts, show_toasts, toast};
