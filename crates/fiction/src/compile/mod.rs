//! Turns story files into a checked [`Story`].

mod check;

use std::{collections::BTreeMap, fmt::Display, mem};

use serde::Deserialize;

use crate::{parser::words, story::*};

/// Any file may hold any part of the story.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    frame: Option<Frame>,
    room: BTreeMap<RoomId, Room>,
    thing: BTreeMap<ThingId, Thing>,
    verb: BTreeMap<VerbId, Verb>,
    rule: Vec<Rule>,
    goal: Vec<Goal>,
    memory: BTreeMap<Flag, Passage>,
    ending: BTreeMap<EndingId, Passage>,
    dictionary: String,
}

/// Takes each file's name and contents, and gives the story or everything wrong with it.
pub fn compile(files: &[(String, String)]) -> Result<Story, Vec<String>> {
    let mut story = Story::default();
    let mut faults = Vec::new();
    for (name, contents) in files {
        match toml::from_str(contents) {
            Ok(file) => add(&mut story, file, &mut faults),
            Err(error) => faults.push(format!("{name}: {error}")),
        }
    }
    if faults.is_empty() {
        link(&mut story, &mut faults);
        faults.extend(check::faults(&story));
    }
    if faults.is_empty() { Ok(story) } else { Err(faults) }
}

fn add(story: &mut Story, mut file: File, faults: &mut Vec<String>) {
    for (id, room) in &mut file.room {
        let mut things = mem::take(&mut room.thing);
        for thing in things.values_mut().filter(|thing| thing.home == Place::Nowhere) {
            thing.home = Place::Room(id.clone());
        }
        merge(&mut story.things, things, faults);
    }
    merge(&mut story.rooms, file.room, faults);
    merge(&mut story.things, file.thing, faults);
    merge(&mut story.verbs, file.verb, faults);
    merge(&mut story.memories, file.memory, faults);
    merge(&mut story.endings, file.ending, faults);
    story.rules.extend(file.rule);
    story.goals.extend(file.goal);
    story.dictionary.extend(words::split(&file.dictionary));
    if let Some(frame) = file.frame {
        story.frame = frame;
    }
}

fn merge<K: Ord + Display, V>(all: &mut BTreeMap<K, V>, more: BTreeMap<K, V>, faults: &mut Vec<String>) {
    for (id, value) in more {
        if all.contains_key(&id) {
            faults.push(format!("`{id}` is defined twice"));
        }
        all.insert(id, value);
    }
}

/// Expands the shorthands, so that play has one form of everything.
fn link(story: &mut Story, faults: &mut Vec<String>) {
    for (id, verb) in &mut story.verbs {
        let others = mem::take(&mut verb.or);
        let phrases = [id.as_str()].into_iter().chain(others.split(',')).map(words::split);
        verb.phrases = phrases.filter(|phrase| !phrase.is_empty()).collect();
    }
    for (id, thing) in &mut story.things {
        for (verbs, say) in mem::take(&mut thing.on) {
            match format!("{verbs} {id}").parse() {
                Ok(on) => thing.rules.push(Rule { on, say, ..Rule::default() }),
                Err(fault) => faults.push(format!("thing {id}: {fault}")),
            }
        }
        for (room_id, room) in &mut story.rooms {
            let here = thing.home == Place::Room(room_id.clone()) || thing.also.contains(room_id);
            if thing.kind == Kind::Backdrop || (here && thing.kind != Kind::Item) {
                room.fixtures.push(id.clone());
            }
        }
    }
}
