//! Replacing a character's homebrew.

use std::sync::Arc;

use super::picks::all_picks;
use super::{Batch, Rejected};
use crate::base::{Error, ErrorCode, Id, Json, Literal};
use crate::model::{Character, HOMEBREW};

impl Batch<'_, '_> {
    pub(super) fn set_homebrew(&mut self, homebrew: &Arc<Json>) -> Result<(), Rejected> {
        self.edit().homebrew = Some(homebrew.clone()).filter(|homebrew| !homebrew.is_null());
        self.ruleset = self.ruleset.for_character(&self.character)?;
        let is_gone = |id: &Id| {
            id.pack() == Some(HOMEBREW)
                && !self.ruleset.content.contains_key(id)
                && !self.ruleset.fields.contains_key(id)
                && !self.ruleset.content_types.contains_key(id)
        };
        match named_ids(&self.character).into_iter().find(is_gone) {
            Some(id) => Err(Error::new(ErrorCode::UnknownId).with("id", id).into()),
            None => Ok(()),
        }
    }
}

/// Every content and field ID that the file names outside its homebrew.
fn named_ids(character: &Character) -> Vec<Id> {
    let mut ids: Vec<Id> = character.values.keys().cloned().collect();
    let sets = character.values.values().filter(|value| matches!(value, Literal::List(_)));
    ids.extend(sets.flat_map(Literal::members).filter_map(Literal::as_id));
    ids.extend(character.entries().flat_map(|entry| entry.templates.iter().chain([&entry.item])).cloned());
    for entry in character.entries() {
        ids.extend(entry.grants.keys().cloned());
        ids.extend(entry.fields.values().flat_map(Literal::members).filter_map(Literal::as_id));
    }
    ids.extend(character.applied.iter().map(|entry| entry.source.clone()));
    for (path, pick) in all_picks(character) {
        ids.extend(pick.option.as_id());
        ids.extend(path.choice.last().and_then(|key| Some(Id::from(key.as_text()?.split_once('/')?.0))));
    }
    ids
}
