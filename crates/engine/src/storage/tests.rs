use std::{collections::BTreeSet, fs, path::Path};

use serde::{Deserialize, Serialize};

use super::*;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Stickers(BTreeSet<u32>);

impl Record for Stickers {
    fn absorb(&mut self, stale: Self) -> bool {
        let before = self.0.len();
        self.0.extend(stale.0);
        self.0.len() > before
    }
}

fn window(folder: &Path) -> (Saves, Saved<Stickers>) {
    let mut saves = Saves::new(Backend::open(folder.into(), || {}));
    let stickers = Saved::load(&mut saves, "stickers");
    (saves, stickers)
}

fn add((saves, stickers): &mut (Saves, Saved<Stickers>), sticker: u32) {
    stickers.edit(saves, |stickers| stickers.0.insert(sticker));
    saves.flush();
}

fn stored(folder: &Path) -> Vec<u32> {
    window(folder).1.0.iter().copied().collect()
}

#[test]
fn a_stale_window_cannot_overwrite_and_then_catches_up() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (window(folder.path()), window(folder.path()));
    add(&mut first, 1);
    add(&mut second, 2);
    assert_eq!(stored(folder.path()), [1]);
    assert!(second.1.sync(&mut second.0));
    second.0.flush();
    assert_eq!(stored(folder.path()), [1, 2]);
}

#[test]
fn a_damaged_or_newer_save_is_left_untouched_until_it_is_set_aside() {
    let newer = r#"{"format": 2, "revision": {"writer": 1, "count": 1}, "data": "anything"}"#;
    for (text, is_newer) in [("{\"format\": 1, \"rev", false), (newer, true)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("stickers.json");
        let mut early = window(folder.path());
        add(&mut early, 1);
        add(&mut early, 2);
        fs::write(&file, text).unwrap();

        let mut late = window(folder.path());
        assert_eq!(late.0.unreadable().next().unwrap().1 == &Unreadable::Newer(2), is_newer);
        add(&mut late, 3);
        assert_eq!(fs::read_to_string(&file).unwrap(), text);

        late.0.set_aside("stickers");
        late.0.flush();
        add(&mut late, 4);
        assert_eq!(fs::read_to_string(file.with_extension("unreadable-1")).unwrap(), text);
        assert_eq!(stored(folder.path()), [1, 3, 4]);
    }
}

#[test]
fn a_save_re_saved_by_an_editor_loads() {
    let folder = tempfile::tempdir().unwrap();
    let text =
        "\u{feff}{\r\n\t\"format\": 1,\r\n\t\"revision\": {\"writer\": 1, \"count\": 1},\r\n\t\"data\": [7]\r\n}\r\n";
    for bytes in [text.into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()] {
        fs::write(folder.path().join("stickers.json"), bytes).unwrap();
        add(&mut window(folder.path()), 8);
        assert_eq!(stored(folder.path()), [7, 8]);
    }
}

#[test]
fn a_failed_write_is_reported_until_one_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let blocked = folder.path().join("saves");
    fs::write(&blocked, "a file where the folder should be").unwrap();
    let mut player = window(&blocked);
    add(&mut player, 1);
    assert!(player.0.failure().is_some());
    fs::remove_file(&blocked).unwrap();
    add(&mut player, 2);
    assert_eq!((player.0.failure(), stored(&blocked)), (None, vec![1, 2]));
}
