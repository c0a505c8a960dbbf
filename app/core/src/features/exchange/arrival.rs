//! An export, held against the library and the packs at hand.

use std::path::PathBuf;

use super::{NeededPack, Standing};
use crate::document::Document;
use crate::features::Context;
use crate::import::ExportFile;
use crate::store::{CharacterFile, Library};

pub struct Arrival {
    pub export: ExportFile,
    pub characters: Vec<Newcomer>,
    pub packs: Vec<NeededPack>,
}

/// A character of an export.
pub struct Newcomer {
    pub name: String,
    pub presence: Presence,
    pub choice: IfKnown,
    /// As it is to be stored.
    pub(super) file: CharacterFile,
}

/// What the library has with a character's ID.
#[derive(Debug, Clone, PartialEq)]
pub enum Presence {
    Absent,
    Same(PathBuf),
    Differs(PathBuf),
}

/// What to do with a character of which the library has another version.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum IfKnown {
    #[default]
    KeepMine,
    Replace,
    KeepBoth,
}

impl Arrival {
    pub(super) fn of(export: ExportFile, context: &mut Context) -> Self {
        let mut arrival = Self { export, characters: Vec::new(), packs: Vec::new() };
        arrival.refresh(context);
        arrival
    }

    /// The choices stay as they were made.
    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.packs = NeededPack::all_of(&self.export, &context.packs);
        let mut choices = std::mem::take(&mut self.characters).into_iter().map(|newcomer| newcomer.choice);
        for file in &self.export.characters {
            self.characters.push(Newcomer::of(file, choices.next().unwrap_or_default(), context));
        }
    }

    pub(super) fn needs_a_decision(&self) -> bool {
        let is_settled = |pack: &NeededPack| match pack.standing {
            Standing::Same => true,
            Standing::OwnEdition => pack.offer.is_none(),
            Standing::Differs | Standing::Missing => false,
        };
        !self.packs.iter().all(is_settled)
            || self.characters.iter().any(|newcomer| matches!(newcomer.presence, Presence::Differs(_)))
    }
}

impl Newcomer {
    fn of(written: &CharacterFile, choice: IfKnown, context: &mut Context) -> Self {
        let mut file = written.clone();
        let named_after = ExportFile::file_name_of(written);
        let document = Document::of_file(&named_after, written.clone(), &context.packs);
        let Some(path) = context.list.with_id(&file.character.id).map(|summary| summary.path.clone()) else {
            // The library's own file names say nothing to a player.
            if document.view().typed_name.trim().is_empty() && !Library::has_named(&named_after) {
                file.own.set_name(&document.name());
            }
            return Self { name: document.name(), presence: Presence::Absent, choice, file };
        };
        let Some(mine) = context.open(&path).ok().and_then(|id| context.documents.get(id)) else {
            return Self { name: document.name(), presence: Presence::Differs(path), choice, file };
        };
        // Its folder, and a name that it got from a file's name, are no difference.
        file.own.set_folder(mine.file().own.folder());
        if file.own.name().is_empty() || file.own.name() == mine.name() {
            file.own.set_name(mine.file().own.name());
        }
        // Writing a file adds the version of Sheaf's own data.
        let as_stored = CharacterFile::from_json(&file.to_json()).unwrap_or_else(|_| file.clone());
        let theirs = Document::of_file(&named_after, as_stored, &context.packs);
        let presence = if theirs.file() == mine.file() { Presence::Same(path) } else { Presence::Differs(path) };
        Self { name: theirs.name(), presence, choice, file }
    }
}
