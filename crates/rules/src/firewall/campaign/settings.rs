//! What the player chooses before a run.

use serde::{Deserialize, Serialize};

use super::{StageScript, script::SCRIPT, tuning::*};
use crate::firewall::Plane;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub difficulty: Difficulty,
    pub plane: Plane,
    /// Plays from here to the end of that stage, on no board.
    pub practice: Option<Checkpoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["Easy", "Normal", "Hard"][self as usize]
    }

    pub fn terms(self) -> &'static Terms {
        [&EASY, &NORMAL, &HARD][self as usize]
    }

    pub fn rank(self, stage: Stage) -> f32 {
        self.terms().rank + RANK_PER_STAGE * f32::from(stage as u8)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    #[default]
    Motherboard,
    MemoryBanks,
    CoolingWorks,
    DataSea,
    Kernel,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Motherboard, Self::MemoryBanks, Self::CoolingWorks, Self::DataSea, Self::Kernel];

    /// From 1.
    pub fn number(self) -> u32 {
        self as u32 + 1
    }

    pub fn name(self) -> &'static str {
        &self.script().name
    }

    pub fn script(self) -> &'static StageScript {
        &SCRIPT.stages[self as usize]
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    #[default]
    Start,
    MidBoss,
    Boss,
}

/// A place that practice can start from. Later ones compare greater, so the furthest reached says which are open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Checkpoint {
    pub stage: Stage,
    pub part: Part,
}

impl Checkpoint {
    pub fn all() -> impl Iterator<Item = Self> {
        Stage::ALL
            .into_iter()
            .flat_map(|stage| [Part::Start, Part::MidBoss, Part::Boss].map(|part| Self { stage, part }))
    }

    /// The stage's, or the boss's.
    pub fn name(self) -> &'static str {
        self.stage.script().fight(self.part).map_or(self.stage.name(), |fight| fight.boss.name())
    }
}
