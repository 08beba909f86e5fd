//! Last Bell: the files under `assets/story`, checked and packed by the build script.

use std::sync::LazyLock;

use recess_fiction::Story;

pub fn story() -> &'static Story {
    static STORY: LazyLock<Story> = LazyLock::new(|| {
        Story::from_bytes(include_bytes!(concat!(env!("OUT_DIR"), "/story.bin"))).expect("the build packed this story")
    });
    &STORY
}
