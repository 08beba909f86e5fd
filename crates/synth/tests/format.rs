//! What the statements of a score do, heard in the samples.

mod support;

use recess_synth::{Clip, Rendering, Score};
use support::{decibels, frames, peak, render, seconds};

/// A steady sine on half-second steps.
const PLAIN: &str = "step 500 \n instrument plain release=0.01 \n sine gain=0.2 sustain=1 \n";

fn plain(settings: &str, notes: &str) -> Clip {
    render(&format!("{PLAIN} part a plain {settings} \n phrase a {notes} \n play a"))
}

fn between(clip: &Clip, from: f32, to: f32) -> &[f32] {
    &clip.left[frames(from)..frames(to)]
}

fn assert_pitch(clip: &Clip, from: f32, hertz: f32) {
    let cycles = between(clip, from, from + 0.2).windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((cycles as f32 - hertz * 0.2).abs() <= 1.0, "{cycles} cycles in 0.2 s is not {hertz} Hz");
}

#[test]
fn notes_sound_at_their_pitch_and_time() {
    let clip = plain("", "A4 - . F#5,Bb3 * # a comment");
    assert_pitch(&clip, 0.7, 440.0);
    assert_eq!(peak(between(&clip, 1.02, 1.49)), 0.0);
    assert_pitch(&clip, 1.52, 740.0);
    assert_pitch(&clip, 1.77, 233.1);
    assert_pitch(&clip, 2.1, 233.1);
    assert!((seconds(&clip) - 2.5).abs() < 0.05);
    assert_pitch(&plain("transpose=-12", "A4"), 0.1, 220.0);
}

#[test]
fn accents_are_louder_and_soft_notes_quieter() {
    let clip = plain("", "A4! A4 A4? A4??");
    let levels = [0.1, 0.6, 1.1, 1.6].map(|from| decibels(between(&clip, from, from + 0.3)));
    assert!(levels.windows(2).all(|pair| pair[0] > pair[1] + 2.0), "{levels:?}");
}

#[test]
fn swing_delays_the_offbeat_only() {
    let clip = render(&format!("{PLAIN} swing 0.4 \n part a plain gate=0.2 \n phrase a . A4 A4 \n play a"));
    assert_eq!(peak(between(&clip, 0.0, 0.69)), 0.0);
    assert!(peak(between(&clip, 0.7, 0.72)) > 0.1);
    assert_eq!(peak(between(&clip, 0.9, 0.99)), 0.0);
    assert!(peak(between(&clip, 1.0, 1.02)) > 0.1);
}

#[test]
fn pan_places_a_part_and_its_echo_answers_from_the_other_side() {
    let clip = plain("pan=1 echo=2,0.5", "A4");
    assert_eq!(peak(between(&clip, 0.0, 0.9)), 0.0);
    assert!(peak(between(&clip, 1.0, 1.4)) > 2.0 * peak(&clip.right[frames(1.0)..frames(1.4)]));
}

#[test]
fn loudness_sets_the_level_but_never_clips() {
    let at = |level: i32| render(&format!("{PLAIN} loudness {level} \n part a plain \n phrase a A4 \n play a"));
    assert!((decibels(between(&at(-30), 0.1, 0.4)) + 30.0).abs() < 0.2);
    assert!((0.85..0.9).contains(&peak(&at(0).left)));
}

#[test]
fn a_loop_sounds_like_the_middle_of_the_same_music_played_on_and_on() {
    let music = "step 250 \n room 2 \n part a kalimba db=-14 reverb=0.8 echo=1,0.4 \n phrase a C5 . E5 G5 \n";
    let looped = render(&format!("loop \n {music} play a"));
    let straight = render(&format!("{music} {}", "play a \n".repeat(7)));
    assert_eq!(seconds(&looped), 1.0);
    let difference: Vec<f32> = looped.left.iter().zip(between(&straight, 5.0, 6.0)).map(|(a, b)| a - b).collect();
    assert!(peak(&difference) < 1e-4);
}

#[test]
fn a_short_phrase_repeats_to_fill_a_section_only_in_a_loop() {
    let music = format!("{PLAIN} part a plain \n part b plain \n phrase a A4 . \n phrase b . . . . \n play a b");
    assert_pitch(&render(&format!("loop \n {music}")), 1.1, 440.0);
    assert!(seconds(&render(&music)) < 0.6);
}

#[test]
fn a_rendering_yields_its_clip_once_and_always_the_same() {
    let text = "part a brush reverb=0.3 loose=1 \n phrase a x x \n play a";
    let mut rendering = Rendering::new(Score::parse(text).unwrap());
    let clips: Vec<Clip> = (0..500).filter_map(|_| rendering.step()).collect();
    assert!(clips == [render(text)]);
}

#[test]
fn a_note_too_high_to_hear_renders_as_silence() {
    let clip = plain("transpose=48", "C9");
    assert!(clip.left.iter().all(|&sample| sample == 0.0));
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, message) in [
        ("", "line 1: the score plays no notes"),
        ("\n volume 3", "line 2: unknown statement \"volume\""),
        ("loop forever", "line 1: unexpected \"forever\""),
        ("tempo 120", "line 1: missing number"),
        ("swing NaN", "line 1: expected a number from 0 to 1, found \"NaN\""),
        ("part a tuba", "line 1: unknown instrument \"tuba\""),
        ("part a flute echo=3", "line 1: expected 2 numbers, found \"3\""),
        ("part a flute \n part a kick", "line 2: there is already a part \"a\""),
        ("sine", "line 1: a layer needs an instrument above it"),
        ("instrument a \n saw cutoff=3", "line 2: unknown layer setting \"cutoff\""),
        ("instrument a \n part a a", "line 2: no layers in instrument \"a\""),
        ("phrase a C4 H4", "line 1: unknown note \"H4\""),
        ("phrase a . *", "line 1: nothing to repeat at \"*\""),
        ("bar 2 \n phrase a C4 . | C4", "line 2: a bar has 1 steps instead of 2"),
        ("part a flute \n play a=b", "line 2: unknown phrase \"b\""),
        (
            "loop \n part a flute \n phrase a C4 . \n phrase b C4 . . \n play a a=b",
            "line 5: phrase \"a\" has 2 steps, which do not fill a section of 3",
        ),
        (
            &format!("step 5000 \n part a flute \n phrase a {} \n play a", "C4 ".repeat(40)),
            "line 4: the score is longer than 180 seconds",
        ),
    ] {
        assert_eq!(Score::parse(text).err().map(|error| error.to_string()).as_deref(), Some(message));
    }
}
