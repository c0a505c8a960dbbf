//! Questions that undo can't answer, so the user has to.

use std::path::PathBuf;

use super::Command;
use super::files::{FileCommand, Unsaved};
use super::library::LibraryCommand;
use super::packs::PackCommand;
use crate::document::DocId;
use crate::store::CharacterFile;

#[derive(Debug, Clone)]
pub enum Question {
    /// The library has a character with the ID of one being added.
    SameId { name: String, existing: PathBuf, from: PathBuf, file: CharacterFile },
    /// A file with unsaved edits is about to be closed.
    Unsaved { name: String, document: DocId, path: PathBuf, quitting: bool },
    /// Writing what was chosen in a dialog would replace a file that the dialog didn't ask about.
    InTheWay { file: PathBuf, forced: Command },
    /// Beside an export is a file of a linked character, with changes that the open one lacks.
    LinkedDiffers { name: String, file: PathBuf, linked: DocId },
    /// A file can't be read, and its history has a version that can.
    Damaged { path: PathBuf, problem: String, file: CharacterFile, age: String },
    /// A pack is to take the place of another with its ID and version. Each line is what that does to a character.
    ReplacePack { name: String, lines: Vec<String> },
    /// Translations are to take the place of newer ones.
    OlderTranslation { name: String },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Update,
    KeepBoth,
    Save,
    Discard,
    Cancel,
}

impl Question {
    /// What an answer asks for, if anything.
    pub(crate) fn answered(self, answer: Answer) -> Option<Command> {
        let command = match (self, answer) {
            (Self::SameId { existing, from, file, .. }, Answer::Update) => {
                LibraryCommand::Update { existing, from, file }.into()
            }
            (Self::SameId { from, file, .. }, Answer::KeepBoth) => LibraryCommand::AddAsAnother { from, file }.into(),
            (Self::Unsaved { document, quitting, .. }, Answer::Save) => {
                FileCommand::CloseUnsaved { document, edits: Unsaved::Save, quitting }.into()
            }
            (Self::Unsaved { document, quitting, .. }, Answer::Discard) => {
                FileCommand::CloseUnsaved { document, edits: Unsaved::Discard, quitting }.into()
            }
            (Self::InTheWay { forced, .. }, Answer::Update) => forced,
            (Self::LinkedDiffers { file, linked, .. }, Answer::Update) => {
                FileCommand::ReplaceLinked { linked, file }.into()
            }
            (Self::Damaged { path, file, .. }, Answer::Update) => LibraryCommand::RestoreDamaged(path, file).into(),
            (Self::ReplacePack { .. } | Self::OlderTranslation { .. }, Answer::Update) => PackCommand::Replace.into(),
            (Self::ReplacePack { .. } | Self::OlderTranslation { .. }, _) => PackCommand::KeepInstalled.into(),
            _ => return None,
        };
        Some(command)
    }
}
