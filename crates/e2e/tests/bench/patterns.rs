use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use super::{compare, median_of, milliseconds, peers, report};
use crate::harness::program;

fn time(command: &mut Command) -> f64 {
    milliseconds(|| assert!(command.stdout(Stdio::null()).status().unwrap().success()))
}

/// The peer's half of `crates/bulletml/examples/tick_loop.rs`: its own driver, with a clock around the ticks.
const PEERS_TICK_LOOP: &str = r#"
#define main reference_main
#include "bulletml-reference.cpp"
#undef main
#include <chrono>
int main(int count, char** files) {
  std::chrono::duration<double, std::milli> total{};
  rank = fixed_rand = 0.5;
  for (int file = 1; file < count; file++) {
    auto* parser = new BulletMLParserTinyXML(files[file]);
    parser->build();
    bodies.assign(1, {0, 0, 180, 0, 0, 0, new Script(parser), false});
    const auto began = std::chrono::steady_clock::now();
    for (tick = 1; tick <= 1200; tick++) step();
    total += std::chrono::steady_clock::now() - began;
  }
  printf("%f %ld", total.count(), fired);
}"#;

fn best_of_five(mut both: impl FnMut() -> [f64; 2]) -> [f64; 2] {
    (0..5).map(|_| both()).fold([f64::MAX; 2], |best, next| [best[0].min(next[0]), best[1].min(next[1])])
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_bulletml() {
    let Some(scratch) = peers::prepare("reference", "g++ -O2 -w bulletml-reference.cpp -lbulletml -o reference") else {
        return;
    };
    fs::write(scratch.join("tick-loop.cpp"), PEERS_TICK_LOOP).unwrap();
    peers::prepare("tick-loop", "g++ -O2 -w tick-loop.cpp -lbulletml -o tick-loop").unwrap();
    let folder = peers::shared().unwrap().join("bulletml");
    let list = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let published: Vec<PathBuf> = list(folder.join("patterns"))
        .flat_map(list)
        .flat_map(|path| list(path.clone()).chain([path]))
        .filter(|file| file.extension().is_some_and(|extension| extension == "xml"))
        .collect();
    assert_eq!(published.len(), 210);
    let [ours, theirs] = best_of_five(|| {
        let mut ours = Command::new(env!("CARGO"));
        ours.args("run --quiet --locked --release --package recess-bulletml --example tick_loop".split(' '));
        let [ours, theirs] = [ours, Command::new(scratch.join("tick-loop"))].map(|mut command| {
            let said = String::from_utf8(command.args(&published).output().unwrap().stdout).unwrap();
            said.split_whitespace().map(|number| number.parse().unwrap()).collect::<Vec<f64>>()
        });
        assert_eq!(ours[1], theirs[1], "both fire the same number of bullets");
        [ours[0], theirs[0]]
    });
    compare("210 published patterns, tick loop", ours, theirs, "ms");

    let heavy = folder.join("heavy.xml");
    let [ours, theirs] = best_of_five(|| {
        [
            time(program("recess").args(["pattern", "trace"]).arg(&heavy).args(["--ticks", "1200", "--every", "1200"])),
            time(Command::new(scratch.join("reference")).arg(&heavy).args(["1200", "0.5", "0.5", "1200"])),
        ]
    });
    compare("heavy.xml, whole command", ours, theirs, "ms");
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_commands() {
    let folder = tempfile::tempdir().unwrap();
    for board in ["frog", "firewall-easy"] {
        let file = crate::harness::root().join(format!("fixtures/{board}-1.replay"));
        report(
            &format!("replay verify, {board}"),
            median_of(5, || time(program("recess").args(["replay", "verify"]).arg(&file))),
            "ms",
        );
    }
    for turns in [500, 5000, 500] {
        let script = folder.path().join("script");
        fs::write(&script, "n\nlook\ntake all\ns\ndrop all\n".repeat(turns / 5)).unwrap();
        let whole = time(
            program("recess")
                .arg("adventure")
                .env("RECESS_DATA_DIR", folder.path())
                .stdin(fs::File::open(&script).unwrap()),
        );
        report(&format!("adventure turn with its save, over {turns} more turns"), whole / turns as f64, "ms");
    }
}
