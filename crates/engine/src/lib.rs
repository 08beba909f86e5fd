//! Sprites, sound, input, storage and widgets, on the desktop and in the browser. Knows no game.

pub mod audio;
pub mod clock;
pub mod files;
pub mod gfx;
pub mod input;
pub mod platform;
pub mod storage;
pub mod widgets;

pub use recess_assets::{Sound, Sprite, art, palette, sound};
