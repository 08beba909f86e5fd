//! `bench TICKS FILE...`: times the tick loop alone, at rank and rand 0.5, and prints one JSON object.
#![expect(clippy::disallowed_types, reason = "a benchmark reads the clock")]

use std::{error::Error, hint::black_box, time::Instant};

use recess_bulletml::{Pattern, trace};

/// Each file counts with its fastest pass, the one that other processes disturbed least.
const PASSES: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let ticks = arguments.next().ok_or("usage: bench TICKS FILE...")?.parse()?;
    let (mut files, mut bullet_ticks, mut seconds) = (0, 0, 0.0);
    for file in arguments {
        let pattern = Pattern::from_bytes(&std::fs::read(&file)?).map_err(|error| format!("{file}: {error}"))?;
        for sample in trace(&pattern, ticks, 0.5, 0.5, 1) {
            bullet_ticks += u64::from(sample?.live);
        }
        let pass = |_| {
            let start = Instant::now();
            black_box(trace(&pattern, ticks, 0.5, 0.5, 0).count());
            start.elapsed().as_secs_f64()
        };
        seconds += (0..PASSES).map(pass).fold(f64::INFINITY, f64::min);
        files += 1;
    }
    let each = seconds * 1e9 / bullet_ticks as f64;
    let report = serde_json::json!({
        "files": files, "ticks": ticks, "bullet_ticks": bullet_ticks, "seconds": seconds, "ns_per_bullet_tick": each,
    });
    println!("{report}");
    Ok(())
}
