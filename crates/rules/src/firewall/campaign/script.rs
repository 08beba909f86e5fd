//! The files in `assets/campaign`, read once. docs/firewall.md describes them.

use std::sync::LazyLock;

use glam::{Vec2, vec2};
use recess_sim::{TICKS_PER_SECOND, Ticks};
use serde::{Deserialize, Deserializer, de::Error};

use super::{BossKind, EnemyKind, Part, route::Route};
use crate::firewall::{PickupKind, Program, bulletml::Pattern, hazards::paint, tuning::FIELD};

macro_rules! asset {
    ($($part:literal),+) => {
        include_str!(concat!("../../../../../assets/campaign/", $($part),+))
    };
}

macro_rules! patterns {
    ($($name:literal)+) => {
        &[$(($name, asset!("patterns/", $name, ".xml"))),+]
    };
}

/// Paragraphs, with a blank line between them.
pub const ENDING: &str = asset!("ending.txt");

const STAGES: [&str; 5] = [
    asset!("1-motherboard.json"),
    asset!("2-memory-banks.json"),
    asset!("3-cooling-works.json"),
    asset!("4-data-sea.json"),
    asset!("5-kernel.json"),
];

/// An enemy fires the pattern that has its name, unless its wave names another.
pub(super) const PATTERNS: &[(&str, &str)] = patterns![
    "gnat" "moth" "moth-wide" "worm" "spammer" "spammer-spiral" "phisher" "trojan" "mine" "shield"
    "turret" "turret-twin" "crawler" "silo"
    "pincers" "carapace" "royal-decree" "clutch-of-eggs" "honeycomb"
    "drip-feed" "overflow" "push-and-pop" "recursion" "stack-smash"
    "sneeze" "tumbleweed" "spin-up" "crosswind" "reverse-thrust" "redline"
    "lure" "jaws" "eight-arms" "ink-cloud" "riptide" "maelstrom"
    "fork-bomb" "pitchfork" "handshake" "escalation" "race-condition" "rootkit" "kernel-panic"
];

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| parse(asset!("routes.json")));

pub(super) static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    let compile = |(name, source): &(&str, &str)| {
        paint(Pattern::from_text(source).unwrap_or_else(|error| panic!("campaign pattern {name}: {error}")))
    };
    Script { stages: STAGES.map(parse), routes: &ROUTES, patterns: PATTERNS.iter().map(compile).collect() }
});

fn parse<T: Deserialize<'static>>(json: &'static str) -> T {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("campaign file: {error}"))
}

pub(super) struct Script {
    pub stages: [StageScript; 5],
    pub routes: &'static [Route],
    pub patterns: Vec<Pattern>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StageScript {
    pub name: String,
    /// One line, for its banner.
    pub briefing: String,
    /// The ship's level when practice starts here; one more at the mid-boss, two at the boss.
    pub(super) practice_level: u8,
    pub(super) opening: Timetable,
    pub mid_boss: Fight,
    pub(super) closing: Timetable,
    pub boss: Fight,
}

impl StageScript {
    pub fn fight(&self, part: Part) -> Option<&Fight> {
        [None, Some(&self.mid_boss), Some(&self.boss)][part as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub boss: BossKind,
    /// One line, for its banner.
    pub taunt: String,
    pub phases: Vec<Phase>,
    #[serde(default)]
    pub(super) drops: Vec<PickupKind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    pub name: String,
    #[serde(deserialize_with = "pattern")]
    pub(super) pattern: u16,
    pub health: f32,
    #[serde(rename = "seconds", deserialize_with = "ticks")]
    pub time_limit: Ticks,
    /// How far the boss swings from side to side, and up and down.
    #[serde(default)]
    pub(super) sway: Vec2,
    #[serde(default)]
    pub(super) escort: Timetable,
}

impl Phase {
    /// For the sandbox. Compiles it, so keep the result.
    pub fn program(&self) -> Program {
        Program::new(&self.name, PATTERNS[usize::from(self.pattern)].1).expect("the campaign has compiled it")
    }
}

/// Enemies one by one, in order of arrival.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<Wave>")]
pub(super) struct Timetable(pub Vec<Arrival>);

#[derive(Clone, Copy, Debug)]
pub(super) struct Arrival {
    pub at: Ticks,
    pub kind: EnemyKind,
    pub position: Vec2,
    pub route: u16,
    pub mirrored: bool,
    pub pattern: Option<u16>,
    pub cargo: Option<PickupKind>,
    /// Tells the files of one timetable apart.
    pub file: u16,
    pub place_in_file: u16,
}

/// A file of enemies, or two that mirror each other.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave {
    #[serde(deserialize_with = "ticks")]
    at: Ticks,
    enemy: EnemyKind,
    #[serde(deserialize_with = "route")]
    route: u16,
    /// Enters at the top, or with `y` from the left.
    x: Option<f32>,
    y: Option<f32>,
    count: Option<u16>,
    /// From each enemy to the next: ticks, and units along the edge.
    #[serde(default)]
    gap: Ticks,
    #[serde(default)]
    step: f32,
    #[serde(default)]
    side: Side,
    #[serde(default, deserialize_with = "some_pattern")]
    pattern: Option<u16>,
    drop: Option<PickupKind>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Side {
    #[default]
    Left,
    Right,
    Both,
}

impl From<Vec<Wave>> for Timetable {
    fn from(waves: Vec<Wave>) -> Self {
        let sides = |wave: &Wave| [&[false][..], &[true], &[false, true]][wave.side as usize];
        let files = waves.iter().flat_map(|wave| sides(wave).iter().map(move |&mirrored| (wave, mirrored)));
        let mut arrivals = Vec::new();
        for ((wave, mirrored), file) in files.zip(0..) {
            for place in 0..wave.count.unwrap_or(1) {
                let (along, outside) = (wave.step * f32::from(place), -wave.enemy.traits().width / 2.0);
                let top = vec2(wave.x.unwrap_or(FIELD.x / 2.0) + along, outside);
                let position = wave.y.map_or(top, |y| vec2(outside, y + along));
                let arrival = Arrival {
                    at: wave.at + wave.gap * Ticks::from(place),
                    kind: wave.enemy,
                    position: if mirrored { position.with_x(FIELD.x - position.x) } else { position },
                    route: wave.route,
                    mirrored,
                    pattern: wave.pattern.or_else(|| pattern_named(wave.enemy.traits().name)),
                    cargo: wave.drop,
                    file,
                    place_in_file: place,
                };
                arrivals.insert(arrivals.partition_point(|other: &Arrival| other.at <= arrival.at), arrival);
            }
        }
        Self(arrivals)
    }
}

pub(super) fn pattern_named(name: &str) -> Option<u16> {
    PATTERNS.iter().position(|(known, _)| *known == name).map(|index| index as u16)
}

pub(super) fn route_named(name: &str) -> Option<u16> {
    ROUTES.iter().position(|route| route.name == name).map(|index| index as u16)
}

fn look_up<'de, D: Deserializer<'de>>(from: D, find: fn(&str) -> Option<u16>) -> Result<u16, D::Error> {
    let name = <&str>::deserialize(from)?;
    find(name).ok_or_else(|| D::Error::custom(format!("nothing is named {name:?}")))
}

fn route<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
    look_up(from, route_named)
}

fn pattern<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
    look_up(from, pattern_named)
}

fn some_pattern<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u16>, D::Error> {
    pattern(from).map(Some)
}

/// The files count in seconds.
fn ticks<'de, D: Deserializer<'de>>(from: D) -> Result<Ticks, D::Error> {
    f32::deserialize(from).map(|seconds| (seconds * TICKS_PER_SECOND as f32).round() as Ticks)
}
