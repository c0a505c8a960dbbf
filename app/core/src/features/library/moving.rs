//! Moving the library to another folder, and following another window that has.

use std::path::{Path, PathBuf};

use crate::document::Document;
use crate::features::{Context, Problem, files};
use crate::store::{FileProblem, Library, make_folder};
use crate::text::tr;

/// The files are removed from the old folder only once all are in the new one, and the settings say so.
pub(super) fn move_library(context: &mut Context, folder: &Path) -> Result<(), Problem> {
    files::save_library(context);
    make_folder(folder)?;
    let moved = Library::of(&context.home).at(Some(folder));
    if moved.folder() == context.library.folder() {
        return Ok(());
    }
    let moves = context.library.copy_into(&moved)?;
    let mut settings = context.settings.get().clone();
    settings.library = Some(moved.folder().into());
    context.settings.save_as_now(settings, &context.home)?;
    context.library = moved;
    follow_files(context, &moves);
    for (old, _) in &moves {
        if let Err(error) = std::fs::remove_file(old) {
            log::warn!("A spare copy stays at {}: {error}", old.display());
        }
    }
    context.outbox.say(tr!("library-moved-to", folder = context.library.folder().display().to_string()));
    Ok(context.list_library()?)
}

/// Takes the open documents along with their files, given each one's old and new path.
fn follow_files(context: &mut Context, moves: &[(PathBuf, PathBuf)]) {
    let mut open = None;
    for (old, new) in moves {
        if let Some(id) = context.documents.at(old).map(Document::id) {
            context.documents.note_moved(id, new);
        }
        if context.settings.get().open.as_ref() == Some(old) {
            open = Some(new.clone());
        }
    }
    context.settings.change().open = open;
}

/// Takes in what another window has set, and goes where it has moved the library.
pub(crate) fn follow_settings(context: &mut Context) -> Result<(), FileProblem> {
    if !context.settings.follow_file(&context.home) {
        return Ok(());
    }
    let moved = Library::of(&context.home).at(context.settings.get().library.as_deref());
    if moved.folder() == context.library.folder() {
        return Ok(());
    }
    log::info!("Another window moved the library to {}", moved.folder().display());
    let left = std::mem::replace(&mut context.library, moved);
    context.list_library()?;
    let mut moves = Vec::new();
    for document in context.documents.iter() {
        if let Some(path) = document.path().filter(|path| left.holds(path))
            && let Some(summary) = context.list.with_id(&document.file().character.id)
        {
            moves.push((path.to_owned(), summary.path.clone()));
        }
    }
    follow_files(context, &moves);
    Ok(())
}
