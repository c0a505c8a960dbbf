//! Copies of edits that aren't in their own files, which the next start brings back.

use super::{Context, Problem, library};
use crate::document::Document;
use crate::packs::up_to_date;
use crate::store::{Cause, FileProblem, Recovered, Recovery};
use crate::text::{list, tr};

/// The documents with edits that aren't about to be saved.
fn at_risk(context: &Context) -> impl Iterator<Item = &Document> {
    let saves_itself = |document: &Document| {
        document.save_failure().is_none() && document.path().is_some_and(|path| context.library.holds(path))
    };
    context.documents.iter().filter(move |document| document.is_dirty() && !saves_itself(document))
}

pub(crate) fn has_all_copies(recovery: &Recovery, context: &Context) -> bool {
    recovery.holds(at_risk(context).filter_map(|document| Some((document.path()?, document.file()))))
}

/// Keeps a copy of each document that is at risk, and of no other.
pub(crate) fn keep_copies(recovery: &mut Recovery, context: &Context) -> Result<(), FileProblem> {
    hold(recovery, at_risk(context))
}

/// Keeps a copy even of the edits that are about to be saved.
pub(crate) fn keep_all_copies(recovery: &mut Recovery, context: &Context) -> Result<(), FileProblem> {
    hold(recovery, context.documents.iter().filter(|document| document.is_dirty()))
}

fn hold<'a>(recovery: &mut Recovery, documents: impl Iterator<Item = &'a Document>) -> Result<(), FileProblem> {
    let mut copies = Vec::new();
    for document in documents {
        if let Some(stored) = document.stored() {
            copies.push((stored.path(), document.file(), Some(stored.fingerprint())));
        }
    }
    recovery.hold(&copies)
}

/// Brings back what an earlier run didn't save, and tells of its crash.
pub(crate) fn recover(recovery: &mut Recovery, context: &mut Context) -> Result<(), Problem> {
    let mut names = Vec::new();
    for Recovered { path, base, file, copy } in recovery.adopt() {
        let file = up_to_date(file, &context.packs);
        let opened = context.open(&path).ok().and_then(|id| context.documents.get(id));
        let is_unchanged = |document: &&Document| {
            document.stored().map(|stored| stored.fingerprint()) == base || *document.file() == file
        };
        let id = match opened.filter(is_unchanged).map(Document::id) {
            Some(id) => {
                context.documents.replace_from_outside(id, file, &context.packs);
                id
            }
            None => {
                let added = library::keep_as_copy(context, &path, file)?;
                context.open(&added)?
            }
        };
        context.outbox.show(id);
        names.push(context.documents.require(id)?.name());
        keep_all_copies(recovery, context)?;
        std::fs::remove_file(&copy).map_err(|error| Cause::Write(error).in_file(&copy))?;
    }
    let mut sentences = Vec::new();
    if let Some(log) = recovery.last_crash()? {
        sentences.push(tr!("crashed", file = log.display().to_string()));
    }
    if !names.is_empty() {
        sentences.push(tr!("recovered", names = list(names.into_iter())));
    }
    if !sentences.is_empty() {
        context.outbox.warn(sentences.join(" "));
    }
    Ok(())
}
