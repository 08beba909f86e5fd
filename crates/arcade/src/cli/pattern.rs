//! `recess pattern`.

use std::{
    io::{self, BufWriter, Write as _},
    path::PathBuf,
};

use anyhow::{Context as _, Result};
use clap::{Args, value_parser};
use recess_rules::firewall::bulletml::{self, Pattern, limits::FILE_BYTES};

#[derive(Args)]
pub struct Trace {
    file: PathBuf,
    #[arg(long, default_value_t = 300, value_name = "N")]
    ticks: u32,
    /// The value of $rank
    #[arg(long, default_value_t = 0.5, value_name = "R", value_parser = finite, allow_negative_numbers = true)]
    rank: f64,
    /// The value of every $rand
    #[arg(long, default_value_t = 0.5, value_name = "X", value_parser = finite, allow_negative_numbers = true)]
    rand: f64,
    /// Ticks between lines
    #[arg(long, default_value_t = 60, value_name = "K", value_parser = value_parser!(u32).range(1..))]
    every: u32,
}

fn finite(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("it must be a number, such as 0.5")
}

impl Trace {
    pub fn run(&self) -> Result<()> {
        self.print().with_context(|| self.file.display().to_string())
    }

    fn print(&self) -> Result<()> {
        let pattern = Pattern::from_bytes(&super::read_up_to(&self.file, FILE_BYTES)?)?;
        let mut out = BufWriter::new(io::stdout().lock());
        for sample in bulletml::trace(&pattern, self.ticks, self.rank, self.rand, self.every) {
            writeln!(out, "{}", serde_json::to_string(&sample?)?)?;
        }
        Ok(out.flush()?)
    }
}
