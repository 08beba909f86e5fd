//! `assets/` as constants: `art::frog::FROG_SIT` holds the frames `assets/art/frog/frog-sit-N.svg`.

mod step;

pub use step::{Paint, Path, Segment, Step, Stop};

pub mod art {
    include!(concat!(env!("OUT_DIR"), "/art.rs"));
}

pub mod palette {
    include!(concat!(env!("OUT_DIR"), "/palette.rs"));
}

pub mod sound {
    include!(concat!(env!("OUT_DIR"), "/sound.rs"));
}

/// Noto Sans Bold, cut down to Latin letters and punctuation. The system's fonts draw other scripts.
pub static FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf"));

/// Hack, cut down to ASCII.
pub static FIXED_FONT: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/fixed-font.ttf"));

pub type Sprite = &'static Drawing;

/// A flattened SVG file.
#[derive(Debug)]
pub struct Drawing {
    pub id: u16,
    /// The file's viewBox. The origin is the sprite's anchor.
    pub bounds: egui::Rect,
    encoded_steps: &'static [u8],
}

impl Drawing {
    pub fn steps(&self) -> Vec<Step> {
        postcard::from_bytes(self.encoded_steps).expect("the build script wrote these steps")
    }
}

/// A text score: a loop, a tune or an effect.
#[derive(Clone, Copy, Debug)]
pub struct Sound {
    pub id: u16,
    pub score: &'static str,
}
