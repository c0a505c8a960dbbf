//! The library's commands. Its characters go by their files, since most of them aren't open.

use std::path::PathBuf;

use super::{Choice, adding, backups, bin, conflict_copies, moving};
use crate::document::{DocId, DocRef};
use crate::features::{Context, Problem};
use crate::store::{CharacterFile, Version};
use crate::text::tr;

#[derive(Debug, Clone, PartialEq)]
pub enum LibraryCommand {
    /// Copies a file into the library. Asks first, if the library has a character with its ID.
    Add(PathBuf),
    /// Puts what came from one file in the place of the library's character with its ID.
    Update {
        existing: PathBuf,
        from: PathBuf,
        file: CharacterFile,
    },
    /// Adds it under a new ID instead.
    AddAsAnother {
        from: PathBuf,
        file: CharacterFile,
    },
    AddSamples,
    Duplicate(PathBuf),
    /// Adds a copy of a character, for any table to make NPCs of.
    KeepAsTemplate(DocRef),
    /// Puts each character in a folder, or with an empty name in none.
    File(Vec<(PathBuf, String)>),
    Delete(Vec<PathBuf>),
    /// Brings files back from the bin.
    Restore(Vec<PathBuf>),
    /// Moves the whole library to a folder.
    MoveTo(PathBuf),
    /// Lists a document's earlier versions, and previews one of them or else the latest.
    History(DocId, Option<Version>),
    RestoreVersion(DocId, Version),
    /// Puts a good version in the place of a damaged file.
    RestoreDamaged(PathBuf, CharacterFile),
    /// Settles a conflict between two files with one ID.
    Keep {
        original: PathBuf,
        copy: PathBuf,
        choice: Choice,
    },
}

pub(crate) fn perform(command: LibraryCommand, context: &mut Context) -> Result<(), Problem> {
    match command {
        LibraryCommand::Add(from) => adding::add(context, &from),
        LibraryCommand::Update { existing, from, file } => adding::update(context, &existing, &from, file),
        LibraryCommand::AddAsAnother { from, file } => adding::add_file(context, &from, &file.with_new_id()),
        LibraryCommand::AddSamples => adding::add_samples(context),
        LibraryCommand::Duplicate(path) => adding::duplicate(context, &path),
        LibraryCommand::KeepAsTemplate(original) => adding::keep_as_template(context, &original),
        LibraryCommand::File(moves) => file_in_folders(context, moves),
        LibraryCommand::Delete(paths) => bin::delete(context, &paths),
        LibraryCommand::Restore(binned) => bin::restore(context, &binned),
        LibraryCommand::MoveTo(folder) => moving::move_library(context, &folder),
        LibraryCommand::History(document, shown) => backups::show_history(context, document, shown),
        LibraryCommand::RestoreVersion(document, version) => backups::restore_version(context, document, &version),
        LibraryCommand::RestoreDamaged(path, file) => backups::restore_damaged(context, &path, &file),
        LibraryCommand::Keep { original, copy, choice } => conflict_copies::settle(context, &original, &copy, choice),
    }
}

/// Filing is no edit of the characters', so the notice undoes it.
fn file_in_folders(context: &mut Context, moves: Vec<(PathBuf, String)>) -> Result<(), Problem> {
    let mut filing = Vec::new();
    let mut back = Vec::new();
    for (path, folder) in moves {
        let id = context.open(&path)?;
        back.push((path, context.documents.require(id)?.editable()?.own.folder().into()));
        filing.push((id, folder));
    }
    for (id, folder) in filing {
        context.documents.change_own_data(id, |own| own.set_folder(&folder));
    }
    context.outbox.say_with_undo(tr!("library-moved", count = back.len()), LibraryCommand::File(back));
    Ok(())
}
