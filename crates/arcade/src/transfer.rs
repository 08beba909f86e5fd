//! The export file, which carries every player's progress between browser, desktop and terminal.

use std::collections::BTreeMap;

use jiff::Timestamp;
use recess_engine::{
    platform,
    storage::{Record, Saved, Saves, decode},
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{
    cabinet::RecordKind,
    games::CABINETS,
    profiles::{self, ProfileId, Profiles},
    scores::History,
    settings::Settings,
};

const FORMAT: u32 = 1;
const BACKUP_KEY: &str = "before-import";

#[derive(Serialize, Deserialize)]
struct File {
    recess_export: u32,
    made_at: Timestamp,
    records: BTreeMap<String, Box<RawValue>>,
}

/// An export of everything as it was before the last import.
#[derive(Default, Serialize, Deserialize)]
struct Backup(Option<Box<RawValue>>);

impl Record for Backup {}

fn kind_of(key: &str) -> Option<(ProfileId, &'static RecordKind)> {
    let (owner, name) = ProfileId::of_key(key)?;
    let mut kinds =
        [&Settings::RECORD, &History::RECORD].into_iter().chain(CABINETS.iter().flat_map(|cabinet| cabinet.records));
    Some((owner, kinds.find(|kind| kind.name == name)?))
}

/// `Sam's Fish Tank`.
pub fn describe(key: &str, profiles: &Profiles) -> String {
    match kind_of(key) {
        Some((owner, kind)) => format!("{}'s {}", profiles.name(owner), kind.title),
        None if key == profiles::KEY => "the list of players".into(),
        None => key.into(),
    }
}

pub fn file_name() -> String {
    format!("recess-progress-{}.json", platform::local_time(Timestamp::now()).date())
}

/// Leaves out records that cannot be read, since one would spoil the whole file.
pub fn export(saves: &Saves) -> String {
    export_those(saves, |key, text| match kind_of(key) {
        Some((_, kind)) => (kind.check)(text).is_ok(),
        None => key == profiles::KEY && decode::<Profiles>(text).is_ok(),
    })
}

/// For the adventure's page, which would have to carry every game to check their records.
pub fn export_unchecked(saves: &Saves) -> String {
    export_those(saves, |key, _| key != BACKUP_KEY && saves.unreadable().all(|(unreadable, _)| unreadable != key))
}

fn export_those(saves: &Saves, is_sound: impl Fn(&str, &str) -> bool) -> String {
    let sound = saves.texts().filter(|(key, text)| is_sound(key, text));
    let records =
        sound.filter_map(|(key, text)| Some((key.into(), RawValue::from_string(text.into()).ok()?))).collect();
    serde_json::to_string(&File { recess_export: FORMAT, made_at: Timestamp::now(), records })
        .expect("an export serialises")
}

/// The text of the backup that the last import left.
pub fn backup(saves: &mut Saves) -> Option<String> {
    saves.load::<Backup>(BACKUP_KEY).0.map(|file| file.get().into())
}

/// A file that has been checked through, and not yet applied.
pub struct Import {
    pub made_at: Timestamp,
    pub replaces: Vec<String>,
    pub adds: Vec<String>,
    records: BTreeMap<String, Box<RawValue>>,
    profiles: Option<Profiles>,
}

impl Import {
    pub fn check(text: &str, saves: &mut Saves) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            recess_export: u32,
        }
        let damaged = |error: serde_json::Error| format!("This progress file is damaged: {error}.");
        let header = serde_json::from_str::<Header>(text);
        let format = header
            .map_err(|error| {
                if text.contains("\"recess_export\"") {
                    damaged(error)
                } else {
                    "This is not a Recess progress file.".into()
                }
            })?
            .recess_export;
        if format > FORMAT {
            return Err(format!("This progress file comes from a newer release of Recess (format {format})."));
        }
        let File { made_at, mut records, .. } = serde_json::from_str(text).map_err(damaged)?;
        let profiles = records.remove(profiles::KEY).map(|list| decode::<Profiles>(list.get())).transpose();
        let profiles = profiles.map_err(|why| format!("The file's list of players cannot be read: {why}."))?;
        let (ours, nobody): (Profiles, _) = (saves.load(profiles::KEY), Profiles::default());
        let theirs = profiles.as_ref().unwrap_or(&nobody);
        let (mut replaces, mut adds) = (Vec::new(), Vec::new());
        for (key, record) in &records {
            let (_, kind) = kind_of(key)
                .ok_or_else(|| format!("The file holds {key:?}, which needs a newer release of Recess."))?;
            (kind.check)(record.get())
                .map_err(|why| format!("In this file, {} cannot be read: {why}.", describe(key, theirs)))?;
            match saves.texts().find(|(stored, _)| stored == key) {
                Some((_, text)) if (kind.check)(text).is_err() => {
                    return Err(format!(
                        "Here, {} cannot be read. Open it and set it aside first.",
                        describe(key, &ours)
                    ));
                }
                Some(_) => replaces.push(describe(key, &ours)),
                None => adds.push(describe(key, theirs)),
            }
        }
        Ok(Self { made_at, replaces, adds, records, profiles })
    }

    pub fn apply(self, saves: &mut Saves) {
        let before = RawValue::from_string(export(saves)).expect("an export is JSON");
        saves.store(BACKUP_KEY, &Backup(Some(before)));
        for (key, record) in self.records {
            saves.replace(&key, record.get()).expect("checked before");
        }
        Saved::<Profiles>::load(saves, profiles::KEY).edit(saves, |ours| {
            for profile in self.profiles.into_iter().flat_map(|theirs| theirs.all).rev() {
                ours.rename(profile.id, profile.name);
            }
        });
    }
}

pub fn has_backup(saves: &Saves) -> bool {
    saves.texts().any(|(key, _)| key == BACKUP_KEY)
}
