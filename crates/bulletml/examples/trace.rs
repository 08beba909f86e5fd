//! `trace FILE TICKS RANK RAND EVERY`: what `recess pattern trace` prints, without building the arcade.

use std::{error::Error, process::ExitCode};

use recess_bulletml::{Pattern, trace};

fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [file, ticks, rank, rand, every] = arguments else {
        return Err("usage: trace FILE TICKS RANK RAND EVERY".into());
    };
    let pattern = Pattern::from_bytes(&std::fs::read(file)?)?;
    for sample in trace(&pattern, ticks.parse()?, rank.parse()?, rand.parse()?, every.parse()?) {
        println!("{}", serde_json::to_string(&sample?)?);
    }
    Ok(())
}

fn main() -> ExitCode {
    let outcome = run(&std::env::args().skip(1).collect::<Vec<_>>());
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
