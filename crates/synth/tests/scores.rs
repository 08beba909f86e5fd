//! Holds every score in `assets/sound` to the bar for shipping.

mod support;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use recess_synth::{Clip, Score};
use support::{decibels, frames, peak, render, seconds};

struct Track {
    name: String,
    loops: bool,
    clip: Clip,
}

static TRACKS: LazyLock<Vec<Track>> = LazyLock::new(|| {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sound");
    let files = entries(&root).filter(|path| path.is_dir()).flat_map(|folder| entries(&folder));
    let scores = files.filter(|path| path.extension().is_some_and(|extension| extension == "score"));
    scores
        .map(|path| {
            let name = path.strip_prefix(&root).unwrap().with_extension("").to_string_lossy().replace('\\', "/");
            let text = std::fs::read_to_string(&path).unwrap();
            let loops = Score::parse(&text).unwrap_or_else(|error| panic!("{name}: {error}")).loops();
            Track { name, loops, clip: render(&text) }
        })
        .collect()
});

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn loops() -> impl Iterator<Item = &'static Track> {
    TRACKS.iter().filter(|track| track.loops)
}

fn loudness(clip: &Clip) -> f32 {
    (decibels(&clip.left) + decibels(&clip.right)) / 2.0
}

#[test]
fn every_score_is_audible_and_does_not_clip() {
    for Track { name, clip, .. } in TRACKS.iter() {
        assert_eq!(clip.left.len(), clip.right.len(), "{name}");
        for channel in [&clip.left, &clip.right] {
            assert!(channel.iter().all(|sample| sample.abs() < 0.9), "{name} clips");
            assert!(peak(channel) > 0.05, "{name} is too quiet to hear");
        }
    }
}

#[test]
fn music_loops_for_45_to_70_seconds_and_other_sounds_are_short() {
    assert!(loops().count() >= 5);
    for Track { name, loops, clip } in TRACKS.iter() {
        assert!(*loops || !name.ends_with("/music"), "{name} must loop");
        let allowed = if *loops { 45.0..70.0 } else { 0.02..9.0 };
        assert!(allowed.contains(&seconds(clip)), "{name} lasts {} s", seconds(clip));
    }
}

#[test]
fn loops_have_no_click_at_the_seam() {
    // A click is a kink in the waveform, sharper than those just before it. What follows is a downbeat, so no guide.
    let sharpest = |samples: &[f32]| samples.windows(3).map(|s| (s[0] - 2.0 * s[1] + s[2]).abs()).fold(0.0, f32::max);
    for Track { name, clip, .. } in loops() {
        for channel in [&clip.left, &clip.right] {
            let before = &channel[channel.len() - frames(0.01)..];
            let seam = [&channel[channel.len() - 2..], &channel[..2]].concat();
            assert!(sharpest(&seam) <= 1.5 * sharpest(before) + 0.002, "{name} clicks");
        }
    }
}

#[test]
fn loops_are_even_in_loudness_between_tracks_and_within_them() {
    for Track { name, clip, .. } in loops() {
        let overall = loudness(clip);
        assert!((overall + 23.0).abs() < 1.5, "{name} is at {overall} dB");
        assert!((decibels(&clip.left) - decibels(&clip.right)).abs() < 1.5, "{name} leans to one side");
        for (index, passage) in clip.left.chunks_exact(frames(4.0)).enumerate() {
            assert!((decibels(passage) - overall).abs() < 3.5, "{name} is uneven at {} s", index * 4);
        }
    }
}

#[test]
fn effects_answer_at_once_and_end_in_silence() {
    for Track { name, clip, .. } in TRACKS.iter().filter(|track| !track.loops) {
        let start = &clip.left[..frames(0.04)];
        assert!(peak(start) > 0.02 * peak(&clip.left), "{name} starts late");
        for channel in [&clip.left, &clip.right] {
            assert!(channel[0].abs() < 0.001 && channel[channel.len() - 1].abs() < 0.001, "{name} clicks");
        }
    }
}
