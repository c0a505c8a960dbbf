//! Writing documents to their own files. A failure keeps the edits, and is shown with the sheet until a save succeeds.

use std::rc::Rc;

use super::reloading::reload;
use crate::document::{DocId, Document};
use crate::features::question::Question;
use crate::features::{Context, Problem, library};
use crate::store::{FileProblem, Journal, Writing, keep_replaced};
use crate::text::{file_problem, list, tr};

fn unsaved_in_library(context: &Context) -> impl Iterator<Item = DocId> {
    let is_in_library = |document: &Document| document.path().is_some_and(|path| context.library.holds(path));
    context.documents.iter().filter(move |document| document.is_dirty() && is_in_library(document)).map(Document::id)
}

pub(crate) fn has_unsaved_in_library(context: &Context) -> bool {
    unsaved_in_library(context).next().is_some()
}

/// What to ask before a document is closed, if that would lose edits.
pub(crate) fn unsaved_question(document: &Document, quitting: bool) -> Option<Question> {
    if !document.is_dirty() {
        return None;
    }
    Some(Question::Unsaved { name: document.name(), document: document.id(), path: document.path()?.into(), quitting })
}

/// Writes the library's documents that have changed. Files from elsewhere wait for Save.
pub(crate) fn save_library(context: &mut Context) {
    if let Err(problem) = library::follow_settings(context) {
        context.outbox.warn(Problem::from(problem).notice());
    }
    let (together, alone): (Vec<DocId>, Vec<DocId>) =
        unsaved_in_library(context).partition(|&id| context.documents.is_entangled(id));
    if save_together(context, &together) {
        context.documents.note_saved_together();
    }
    for id in alone {
        save_together(context, &[id]);
    }
}

/// Saves a document, or the table that it lives in. A file that has gone is written again.
pub(crate) fn save(context: &mut Context, id: DocId) -> Result<(), Problem> {
    let keeper = context.documents.keeper(context.documents.require(id)?).id();
    let Some(stored) = context.documents.stored_mut(keeper) else { return Ok(()) };
    if stored.is_gone() {
        stored.mark_unsaved();
    }
    if context.library.holds(stored.path()) {
        save_library(context);
    } else if context.documents.require(keeper)?.is_dirty() {
        save_together(context, &[keeper]);
    }
    Ok(())
}

/// Saves all of these or none. Gives whether they were saved.
fn save_together(context: &mut Context, ids: &[DocId]) -> bool {
    for &id in ids {
        reload(context, id);
    }
    let dirty = ids.iter().filter_map(|&id| context.documents.get(id)).filter(|document| document.is_dirty());
    let (ids, writings): (Vec<DocId>, Vec<Writing>) =
        dirty.filter_map(|document| Some((document.id(), document.writing()?))).unzip();
    if writings.is_empty() {
        return true;
    }
    if let Err(problem) = write_together(context, &writings) {
        log::warn!("Not saved: {}", file_problem(&problem));
        let problem = Rc::new(problem);
        for id in ids {
            if let Some(stored) = context.documents.stored_mut(id) {
                stored.save_failure = Some(problem.clone());
            }
        }
        return false;
    }
    for (id, writing) in ids.into_iter().zip(writings) {
        log::debug!("Saved {}", writing.path.display());
        if let Some(notation) = context.documents.stored_mut(id).map(|stored| stored.notation()) {
            context.documents.note_saved(id, notation, writing.text);
        }
        library::back_up(context, id);
    }
    true
}

fn write_together(context: &mut Context, writings: &[Writing]) -> Result<(), FileProblem> {
    let journal = Journal::open(&context.home);
    let mut lose_comments = Vec::new();
    for writing in writings {
        if keep_replaced(&context.library, &writing.path, &writing.text)?.is_some() {
            lose_comments.extend(context.documents.at(&writing.path).map(Document::name));
        }
    }
    journal.write_all(writings)?;
    if !lose_comments.is_empty() {
        context.outbox.warn(tr!("comments-in-history", names = list(lose_comments.into_iter())));
    }
    Ok(())
}
