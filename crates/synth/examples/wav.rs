//! Renders scores to WAV files and prints their levels and render times.
//!
//! `cargo run --release -p recess-synth --example wav -- target/sound assets/sound/*/*.score`

#![allow(clippy::disallowed_methods, clippy::disallowed_types, reason = "this tool times the synth with a real clock")]

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use recess_synth::{Clip, Rendering, SAMPLE_RATE, Score};

fn main() -> ExitCode {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let Some((folder, scores)) = paths.split_first().filter(|(_, scores)| !scores.is_empty()) else {
        eprintln!("usage: wav OUTPUT_FOLDER SCORE...");
        return ExitCode::FAILURE;
    };
    println!("{:<22} seconds  peak dB   RMS dB  parse ms  worst step ms  total ms", "score");
    let mut outcome = ExitCode::SUCCESS;
    for score in scores {
        if let Err(error) = convert(score, folder) {
            eprintln!("{}: {error}", score.display());
            outcome = ExitCode::FAILURE;
        }
    }
    outcome
}

fn convert(score: &Path, folder: &Path) -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(score)?;
    let began = Instant::now();
    let mut rendering = Rendering::new(Score::parse(&text)?);
    let parsing = began.elapsed();
    let mut worst_step = Duration::ZERO;
    let clip = loop {
        let step_began = Instant::now();
        let clip = rendering.step();
        worst_step = worst_step.max(step_began.elapsed());
        if let Some(clip) = clip {
            break clip;
        }
    };
    let [parsing, worst_step, total] = [parsing, worst_step, began.elapsed()].map(|time| time.as_secs_f64() * 1e3);

    let place = score.parent().and_then(Path::file_name).unwrap_or_default();
    let name = format!("{}-{}", place.display(), score.file_stem().unwrap_or_default().display());
    std::fs::create_dir_all(folder)?;
    write_wav(&clip, &folder.join(format!("{name}.wav")))?;

    let samples = || clip.left.iter().chain(&clip.right).map(|&sample| f64::from(sample));
    let seconds = clip.left.len() as f64 / f64::from(SAMPLE_RATE);
    let peak = 20.0 * samples().map(f64::abs).fold(0.0, f64::max).log10();
    let rms = 10.0 * (samples().map(|sample| sample * sample).sum::<f64>() / samples().count() as f64).log10();
    println!("{name:<22} {seconds:7.2} {peak:8.1} {rms:8.1} {parsing:9.2} {worst_step:14.2} {total:9.1}");
    Ok(())
}

fn write_wav(clip: &Clip, path: &Path) -> hound::Result<()> {
    let sample_format = hound::SampleFormat::Int;
    let spec = hound::WavSpec { channels: 2, sample_rate: SAMPLE_RATE, bits_per_sample: 16, sample_format };
    let mut writer = hound::WavWriter::create(path, spec)?;
    for (left, right) in clip.left.iter().zip(&clip.right) {
        for sample in [left, right] {
            writer.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
        }
    }
    writer.finalize()
}
