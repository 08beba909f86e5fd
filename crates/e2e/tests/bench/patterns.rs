use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use super::{compare, median_of, milliseconds, peers, report};
use crate::harness::program;

fn time(command: &mut Command) -> f64 {
    milliseconds(|| assert!(command.stdout(Stdio::null()).status().unwrap().success()))
}

#[test]
#[ignore = "run by cargo xtask bench"]
fn bench_bulletml() {
    let Some(scratch) = peers::prepare("reference", "g++ -O2 -w bulletml-reference.cpp -lbulletml -o reference") else {
        return;
    };
    let both = |file: &Path, ticks: &str| {
        let ours =
            time(program("recess").args(["pattern", "trace"]).arg(file).args(["--ticks", ticks, "--every", "1200"]));
        [ours, time(Command::new(scratch.join("reference")).arg(file).args([ticks, "0.5", "0.5", "1200"]))]
    };
    let best_of_three = |file: &Path, ticks| {
        (0..3).map(|_| both(file, ticks)).fold([f64::MAX; 2], |best, next| [best[0].min(next[0]), best[1].min(next[1])])
    };
    let folder = peers::shared().unwrap().join("bulletml");
    let list = |folder: PathBuf| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let published = list(folder.join("patterns"))
        .flat_map(list)
        .flat_map(|path| list(path.clone()).chain([path]))
        .filter(|file| file.extension().is_some_and(|extension| extension == "xml"));
    // The tick loop alone: each program's time for 1,200 ticks, less its time for none.
    let (mut totals, mut count) = ([0.0; 2], 0);
    for file in published {
        let (whole, start_up) = (best_of_three(&file, "1200"), best_of_three(&file, "0"));
        totals = [0, 1].map(|side| totals[side] + whole[side] - start_up[side]);
        count += 1;
    }
    assert_eq!(count, 210);
    compare(&format!("{count} published patterns, tick loop"), totals[0], totals[1], "ms");
    let [ours, theirs] = best_of_three(&folder.join("heavy.xml"), "1200");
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
