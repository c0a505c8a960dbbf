//! Putting an export's characters in the library.

use std::collections::HashMap;
use std::path::PathBuf;

use sheaf_engine::Json;

use super::{Arrival, IfKnown, Newcomer, Presence};
use crate::features::table::with_new_npcs;
use crate::features::{Context, Problem, files, library};
use crate::store::{Cause, CharacterFile, NAMESPACE};
use crate::text::tr;

/// The new ID of each character that is added beside another with its old one.
type NewIds<'a> = HashMap<&'a str, String>;

pub(super) fn join(arrival: &Arrival, context: &mut Context) -> Result<(), Problem> {
    let outcome = store_all(arrival, context);
    // Whatever was stored before a failure is listed too.
    context.list_library()?;
    let Stored { paths, added, replaced } = outcome?;
    if let Some(first) = paths.first() {
        context.show_added(first)?;
    }
    let mut sentences = Vec::new();
    if added > 0 {
        sentences.push(tr!("export-added", count = added));
    }
    if replaced > 0 {
        sentences.push(tr!("export-replaced", count = replaced));
    }
    if sentences.is_empty() {
        sentences.push(tr!("export-nothing-new"));
    }
    context.outbox.say(sentences.join(" "));
    Ok(())
}

#[derive(Default)]
struct Stored {
    /// The library's file for each character of the export.
    paths: Vec<PathBuf>,
    added: usize,
    replaced: usize,
}

fn store_all(arrival: &Arrival, context: &mut Context) -> Result<Stored, Problem> {
    let is_another = |newcomer: &&Newcomer| {
        matches!(newcomer.presence, Presence::Differs(_)) && newcomer.choice == IfKnown::KeepBoth
    };
    let others = arrival.characters.iter().filter(is_another);
    let new_ids: NewIds =
        others.map(|newcomer| (newcomer.file.character.id.as_str(), uuid::Uuid::new_v4().to_string())).collect();
    let from = &arrival.export.path;
    let mut stored = Stored::default();
    for newcomer in &arrival.characters {
        let file = with_new_ids(&newcomer.file, &new_ids).map_err(|cause| cause.in_file(from))?;
        let path = match (&newcomer.presence, newcomer.choice) {
            (Presence::Same(path), _) | (Presence::Differs(path), IfKnown::KeepMine) => path.clone(),
            (Presence::Differs(path), IfKnown::Replace) => {
                let id = context.open(path)?;
                library::supersede(context, id, file)?;
                files::save(context, id)?;
                stored.replaced += 1;
                path.clone()
            }
            (Presence::Differs(_), IfKnown::KeepBoth) => {
                stored.added += 1;
                context.library.add_copy(&with_new_npcs(file), from)?
            }
            (Presence::Absent, _) => {
                stored.added += 1;
                context.library.add_copy(&file, from)?
            }
        };
        stored.paths.push(path);
    }
    Ok(stored)
}

/// A file in which each ID of a character is its new one, so that those who arrive together stay linked.
fn with_new_ids(file: &CharacterFile, new_ids: &NewIds) -> Result<CharacterFile, Cause> {
    if new_ids.is_empty() {
        return Ok(file.clone());
    }
    let mut json = file.to_json();
    let places: [&[&str]; 7] = [
        &["id"],
        &["links", "*"],
        &["applied", "*", "appliedBy"],
        &["followUps", "*", "character"],
        &["followUps", "*", "cause", "from"],
        &["followUps", "*", "cause", "character"],
        &["extensions", NAMESPACE, "table", "members", "*", "character"],
    ];
    for place in places {
        replace_ids(&mut json, place, new_ids);
    }
    CharacterFile::from_json(&json)
}

/// In a place, `*` stands for every member of a list or a map.
fn replace_ids(json: &mut Json, place: &[&str], new_ids: &NewIds) {
    match (place, json) {
        ([], Json::String(id)) => {
            if let Some(new) = new_ids.get(id.as_str()) {
                id.clone_from(new);
            }
        }
        (["*", rest @ ..], Json::Array(members)) => {
            for member in members {
                replace_ids(member, rest, new_ids);
            }
        }
        (["*", rest @ ..], Json::Object(members)) => {
            for member in members.values_mut() {
                replace_ids(member, rest, new_ids);
            }
        }
        ([key, rest @ ..], Json::Object(members)) => {
            if let Some(member) = members.get_mut(*key) {
                replace_ids(member, rest, new_ids);
            }
        }
        _ => {}
    }
}
