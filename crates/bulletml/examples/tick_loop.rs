//! Runs each file given for 1,200 ticks. Prints the milliseconds spent in ticks, and the bullets fired.
#![expect(clippy::disallowed_types, reason = "the clock times the run, and has no part in it")]

use std::{
    env,
    error::Error,
    fs,
    time::{Duration, Instant},
};

use recess_bulletml::{Pattern, trace};

const TICKS: u32 = 1200;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut total, mut fired) = (Duration::ZERO, 0);
    for file in env::args().skip(1) {
        let pattern = Pattern::from_bytes(&fs::read(file)?)?;
        let began = Instant::now();
        fired += trace(&pattern, TICKS, 0.5, 0.5, TICKS).next().ok_or("no sample")??.fired;
        total += began.elapsed();
    }
    println!("{} {fired}", total.as_secs_f64() * 1000.0);
    Ok(())
}
