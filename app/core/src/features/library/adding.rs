//! Putting characters in the library.

use std::path::{Path, PathBuf};

use super::LibraryCommand;
use crate::document::{DocRef, Document, Edit, edited};
use crate::features::question::Question;
use crate::features::table::with_new_npcs;
use crate::features::{Context, Problem, files, links};
use crate::store::{CharacterFile, FileProblem};
use crate::text::tr;

/// A character with its unsaved edits, named so that it needn't rely on its file's name.
pub(crate) fn named_copy(
    context: &Context,
    original: &DocRef,
    name: impl Fn(&str) -> String,
) -> Result<CharacterFile, Problem> {
    let opened;
    let document = match original {
        DocRef::Open(id) => context.documents.require(*id)?,
        DocRef::File(path) => match context.documents.at(&context.library.known_as(path)) {
            Some(open) => open,
            None => {
                opened = Document::open(path, &context.packs)?;
                &opened
            }
        },
    };
    Ok(renamed(document, name(&document.name())))
}

/// A character that can't be edited keeps the name it has.
fn renamed(document: &Document, name: String) -> CharacterFile {
    if name == document.view().typed_name {
        return document.file().clone();
    }
    edited(document, Edit::Rename(name)).unwrap_or_else(|_| document.file().clone())
}

pub(super) fn add(context: &mut Context, from: &Path) -> Result<(), Problem> {
    let from = context.library.known_as(from);
    if context.library.holds(&from) {
        context.show_added(&from)?;
        return Ok(());
    }
    let id = context.open(&from)?;
    links::relink(context);
    // Those that it links to come along, unless the library has them.
    for linked in context.documents.linked_from(id) {
        let file = named_copy(context, &linked.into(), str::to_string)?;
        if context.list.with_id(&file.character.id).is_none()
            && let Some(path) = context.documents.require(linked)?.path().map(Path::to_owned)
        {
            add_file(context, &path, &file)?;
        }
    }
    let file = named_copy(context, &id.into(), str::to_string)?;
    match context.list.with_id(&file.character.id) {
        Some(existing) => {
            let question =
                Question::SameId { name: existing.name.clone(), existing: existing.path.clone(), from, file };
            context.outbox.ask(question);
        }
        None => add_file(context, &from, &file)?,
    }
    Ok(())
}

/// The file that the character came from is left as it is on disk, and closed.
pub(super) fn add_file(context: &mut Context, from: &Path, file: &CharacterFile) -> Result<(), Problem> {
    let path = context.library.add_copy(file, from)?;
    context.documents.close_where(|document| document.is_at(from));
    context.show_added(&path)?;
    Ok(())
}

pub(super) fn update(context: &mut Context, existing: &Path, from: &Path, file: CharacterFile) -> Result<(), Problem> {
    let id = context.show_added(existing)?;
    context.replace(id, file)?;
    files::save(context, id)?;
    context.documents.close_where(|document| document.is_at(from));
    context.say_with_undo(tr!("library-updated", name = context.documents.require(id)?.name()));
    Ok(())
}

pub(super) fn add_samples(context: &mut Context) -> Result<(), Problem> {
    let mut added = Vec::new();
    for sample in CharacterFile::samples() {
        if context.list.with_id(&sample.character.id).is_none() {
            added.push(context.library.add(&sample)?);
        }
    }
    context.list_library()?;
    match added.first() {
        Some(first) => {
            context.show_added(first)?;
        }
        None => context.outbox.say(tr!("library-has-samples")),
    }
    Ok(())
}

pub(super) fn duplicate(context: &mut Context, path: &Path) -> Result<(), Problem> {
    let file = named_copy(context, &DocRef::File(path.into()), |name| tr!("library-copy-name", name = name))?;
    let copy = context.library.add_copy(&with_new_npcs(file.with_new_id()), path)?;
    context.show_added(&copy)?;
    Ok(())
}

pub(super) fn keep_as_template(context: &mut Context, original: &DocRef) -> Result<(), Problem> {
    let unnumbered = |name: &str| crate::features::new_character::unnumbered(name).to_string();
    let mut file = named_copy(context, original, unnumbered)?.with_new_id();
    let folder = tr!("folder-templates");
    file.own.set_template(true);
    file.own.set_folder(&folder);
    let kept = context.library.add(&file)?;
    context.list_library()?;
    context.outbox.say_with_undo(tr!("template-kept", folder = folder), LibraryCommand::Delete(vec![kept]));
    Ok(())
}

/// Adds a character to the library beside the one that it is a version of.
pub(crate) fn keep_as_copy(context: &mut Context, of: &Path, file: CharacterFile) -> Result<PathBuf, FileProblem> {
    let document = Document::of_file(of, file, &context.packs);
    add_as_another(context, &document, tr!("conflict-copy-name", name = document.name()), of)
}

/// Adds a document to the library under a new ID and name, as private as the file that it came from.
pub(super) fn add_as_another(
    context: &mut Context,
    document: &Document,
    name: String,
    from: &Path,
) -> Result<PathBuf, FileProblem> {
    let path = context.library.add_copy(&with_new_npcs(renamed(document, name).with_new_id()), from)?;
    context.list_library()?;
    Ok(path)
}
