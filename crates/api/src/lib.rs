//! What the arcade and the scoreboard say to each other. docs/http-api.md describes the requests.

mod name;

use base64::{
    Engine as _, alphabet,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use jiff::Timestamp;
pub use name::{NAME_LIMIT, NAME_REFUSED, Name, TextError, clean_text};
use recess_sim::{Seed, TICKS_PER_SECOND, Unit};
use serde::{Deserialize, Serialize};

pub type ScoreId = i64;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// A replay file, as base64 in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ReplayFile(pub Vec<u8>);

impl From<ReplayFile> for String {
    fn from(file: ReplayFile) -> Self {
        BASE64.encode(file.0)
    }
}

impl TryFrom<String> for ReplayFile {
    type Error = String;

    fn try_from(mut text: String) -> Result<Self, String> {
        // The `base64` command wraps its lines.
        if text.contains(['\n', ' ']) {
            text.retain(|letter| !letter.is_ascii_whitespace());
        }
        BASE64.decode(text).map(Self).map_err(|error| format!("the replay is not base64 ({error})"))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    /// 1 to 16 characters, none of them invisible.
    #[cfg_attr(feature = "openapi", schema(value_type = String, min_length = 1))]
    pub name: Name,
    /// The player's own replay file, in base64.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub replay: ReplayFile,
    /// A random key that tells two players with one name apart. It is never shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    pub id: i64,
    pub board: String,
    pub score: u32,
    /// Where the run stands, or would stand if it were its player's best.
    pub rank: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    pub id: i64,
    pub rank: u64,
    pub name: String,
    pub score: u32,
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Score {
    #[serde(flatten)]
    pub entry: Entry,
    pub board: String,
    pub season: u16,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Page {
    /// How many entries the board lists.
    pub total: u64,
    pub scores: Vec<Entry>,
    /// The `after` that gives the next page.
    pub next: Option<String>,
}

/// Weeks start on Monday, in the host's time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Period {
    #[default]
    #[serde(alias = "all-time", alias = "")]
    All,
    #[serde(alias = "weekly")]
    Week,
    #[serde(alias = "daily")]
    Day,
}

impl Period {
    pub const TITLED: [(Self, &'static str); 3] =
        [(Self::All, "All time"), (Self::Week, "This week"), (Self::Day, "Today")];

    pub fn name(self) -> &'static str {
        ["all", "week", "day"][self as usize]
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BoardInfo {
    pub name: String,
    pub game: String,
    /// `points`, highest first, or `ticks`, lowest first.
    #[cfg_attr(feature = "openapi", schema(value_type = String))]
    pub unit: Unit,
    /// The present season.
    pub season: u16,
    /// Every season with scores, and the present one.
    pub seasons: Vec<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Challenge {
    pub game: String,
    pub board: String,
    /// Sixteen hexadecimal digits.
    pub seed: String,
    /// When the next day's challenge takes its place.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub ends_at: Timestamp,
    /// Runs are accepted until then, and their replays are private until then.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub closes_at: Timestamp,
}

impl Challenge {
    pub fn seed(&self) -> Option<Seed> {
        u64::from_str_radix(&self.seed, 16).ok().map(Seed)
    }
}

/// RFC 9457.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    pub title: String,
    pub status: u16,
    pub detail: String,
}

/// `12,340`, or `23.45 s`.
pub fn score_text(unit: Unit, score: u32) -> String {
    match unit {
        Unit::Ticks => format!("{:.2} s", f64::from(score) / f64::from(TICKS_PER_SECOND)),
        Unit::Points if score < 1000 => score.to_string(),
        Unit::Points => format!("{},{:03}", score_text(unit, score / 1000), score % 1000),
    }
}
