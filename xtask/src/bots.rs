//! `cargo xtask runs` and `cargo xtask balance`.

use std::{fs, path::Path};

use anyhow::{Context as _, Result, ensure};
use recess_rules::{balance::Figure, catalogue, firewall, fishing, frog, tank};
use recess_sim::Secret;

type Balancer = fn() -> Vec<Figure>;

const BALANCERS: &[(&str, Balancer)] =
    &[("frog", frog::balance), ("fishing", fishing::balance), ("tank", tank::balance), ("firewall", firewall::balance)];

pub fn write_runs(board_name: &str, count: u32, out: &Path) -> Result<()> {
    let names = || catalogue::boards().map(|(_, board)| board.name).collect::<Vec<_>>().join(", ");
    let (game, board) = catalogue::board(board_name)
        .with_context(|| format!("there is no board {board_name:?}; the boards are {}", names()))?;
    fs::create_dir_all(out).with_context(|| format!("cannot make {}", out.display()))?;
    let mut written = 0;
    while written < count {
        let mut secret = Secret([0; 16]);
        getrandom::fill(&mut secret.0)?;
        let replay = game.bot_run(board, secret);
        // A lost race has no score, so no board would take it.
        if replay.result.finished && replay.result.score.is_some() {
            fs::write(out.join(format!("{board_name}-{:016x}.replay", replay.seed.0)), replay.to_bytes())?;
            written += 1;
        }
    }
    Ok(())
}

pub fn balance(game: &str) -> Result<()> {
    let names = || BALANCERS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
    let (_, balancer) = BALANCERS
        .iter()
        .find(|&&(name, _)| name == game)
        .with_context(|| format!("{game:?} has no bots; these do: {}", names()))?;
    let figures = balancer();
    let strays: Vec<&Figure> = figures.iter().filter(|figure| !figure.is_in_range()).collect();
    let number = |value: f64| {
        if value.fract() == 0.0 { (value as i64).into() } else { ((value * 1000.0).round() / 1000.0).into() }
    };
    println!(
        "{}",
        serde_json::Value::Object(figures.iter().map(|figure| (figure.name.into(), number(figure.value))).collect())
    );
    ensure!(strays.is_empty(), "out of range: {strays:?}");
    Ok(())
}
