//! Our traces against libBulletML's, through the driver in ../shared/peers.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use proptest::test_runner::{TestCaseError, TestRunner};
use recess_bulletml::{Pattern, Sample, trace};
use tempfile::TempDir;

use crate::{generate, seeded};

const TOLERANCE: f64 = 0.1;

fn shared() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared")
}

struct Reference(TempDir);

impl Reference {
    fn build() -> Option<Self> {
        let source = shared().join("peers/bulletml-reference.cpp");
        let folder = TempDir::new().unwrap();
        let mut compiler = Command::new("g++");
        compiler.args(["-O1", "-w"]).arg(&source).args(["-lbulletml", "-o"]).arg(folder.path().join("reference"));
        if source.exists() && compiler.output().is_ok_and(|output| output.status.success()) {
            return Some(Self(folder));
        }
        eprintln!("skipped: this test needs ../shared, g++ and libbulletml-dev");
        None
    }

    /// The first difference, if there is one.
    fn compare(&self, file: &Path, ticks: u32, rank: f64, rand: f64) -> Option<String> {
        let arguments = [f64::from(ticks), rank, rand, 10.0].map(|number| number.to_string());
        let output = Command::new(self.0.path().join("reference")).arg(file).args(arguments).output().unwrap();
        let theirs = String::from_utf8(output.stdout).unwrap();
        assert_eq!(theirs.lines().count() as u32, ticks / 10, "the reference failed on {}", file.display());
        let pattern = Pattern::from_bytes(&fs::read(file).unwrap()).unwrap();
        trace(&pattern, ticks, rank, rand, 10).zip(theirs.lines()).find_map(|(ours, line)| {
            let agree = ours.as_ref().ok().zip(serde_json::from_str::<Sample>(line).ok()).is_some_and(|(a, b)| {
                let gaps = [a.cx - b.cx, a.cy - b.cy, a.mean_dist - b.mean_dist];
                (a.tick, a.fired, a.live) == (b.tick, b.fired, b.live) && gaps.iter().all(|gap| gap.abs() <= TOLERANCE)
            });
            (!agree).then(|| format!("{} at rank {rank}, rand {rand}:\n  {ours:?}\n  {line}", file.display()))
        })
    }
}

fn xml_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { xml_files(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "xml")).collect()
}

fn published_patterns_agree(settings: &[(f64, f64)]) {
    let Some(reference) = Reference::build() else { return };
    let files = xml_files(&shared().join("bulletml/patterns"));
    assert_eq!(files.len(), 210);
    let cases = files.iter().flat_map(|file| settings.iter().map(move |&(rank, rand)| (file, rank, rand)));
    let differences: Vec<_> = cases.filter_map(|(file, rank, rand)| reference.compare(file, 300, rank, rand)).collect();
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}

fn random_patterns_agree(cases: u32) {
    let Some(reference) = Reference::build() else { return };
    let file = reference.0.path().join("random.xml");
    let outcome = TestRunner::new(seeded(cases)).run(&generate::pattern(), |text| {
        fs::write(&file, text).unwrap();
        reference.compare(&file, 100, 0.41, 0.73).map_or(Ok(()), |difference| Err(TestCaseError::fail(difference)))
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn published_patterns_agree_with_libbulletml() {
    published_patterns_agree(&[(0.5, 0.5), (0.0, 0.25), (1.0, 0.9), (0.3, 0.0)]);
}

#[test]
fn random_patterns_agree_with_libbulletml() {
    random_patterns_agree(60);
}

#[test]
#[ignore = "soak"]
fn soak_published_patterns_agree_at_many_ranks() {
    let steps = [0.0, 0.1, 0.25, 0.5, 0.7, 0.8, 1.0];
    published_patterns_agree(&steps.map(|rank| steps.map(|rand| (rank, rand))).concat());
}

#[test]
#[ignore = "soak"]
fn soak_random_patterns_agree() {
    random_patterns_agree(2000);
}

#[test]
#[ignore = "soak"]
fn soak_the_timing_load_agrees() {
    let Some(reference) = Reference::build() else { return };
    assert_eq!(reference.compare(&shared().join("bulletml/heavy.xml"), 1200, 0.5, 0.5), None);
}
