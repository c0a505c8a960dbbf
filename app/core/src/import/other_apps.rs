//! Files of other apps that Sheaf recognises but can't read, so that its refusal can name the app.

use sheaf_engine::Json;
use sheaf_files::data::Cause;

use super::{Detected, Input};

/// Apps whose files people try to open, each with the JSON Pointers that its files have.
const OTHER_APPS: [(&str, &[&str]); 9] = [
    ("Foundry VTT", &["/type", "/system", "/img"]),
    ("Foundry VTT", &["/type", "/data", "/img"]),
    ("D&D Beyond", &["/baseHitPoints"]),
    ("D&D Beyond", &["/data/baseHitPoints"]),
    ("5etools", &["/monster/0/source"]),
    ("Improved Initiative", &["/InitiativeModifier"]),
    ("Open5e", &["/model", "/pk", "/fields"]),
    ("Pathbuilder", &["/build/ancestry"]),
    ("Roll20", &["/schema_version", "/character/attribs"]),
];

pub(super) fn app_of(json: &Json) -> Option<&'static str> {
    let record = json.get(0).unwrap_or(json);
    let found = OTHER_APPS.iter().find(|(_, marks)| marks.iter().all(|mark| record.pointer(mark).is_some()));
    found.map(|(app, _)| *app)
}

pub(super) fn detect(input: &Input) -> Option<Detected> {
    Some(Detected::Incompatible(Cause::OtherApp(app_of(input.data?)?)))
}
