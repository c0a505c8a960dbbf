//! Moving characters to the bin, and back.

use std::path::PathBuf;

use super::LibraryCommand;
use crate::features::{Context, Problem, files};
use crate::text::tr;

/// If one can't be moved to the bin, the others are brought back.
pub(crate) fn delete(context: &mut Context, paths: &[PathBuf]) -> Result<(), Problem> {
    files::save_library(context);
    // What is in the bin must be the character as it was last seen.
    for document in paths.iter().filter_map(|path| context.documents.at(path)) {
        if let Some(failure) = document.save_failure()
            && document.trouble().is_none()
        {
            return Err(Problem::Unsaved(failure.clone()));
        }
    }
    let first = paths.first().and_then(|path| context.list.at(path));
    let name = first.map(|summary| summary.name.clone()).unwrap_or_default();
    let mut binned = Vec::new();
    for path in paths {
        match context.library.delete(path) {
            Ok(in_bin) => binned.push(in_bin),
            Err(problem) => {
                restore(context, &binned)?;
                return Err(problem.into());
            }
        }
        context.documents.close_where(|document| document.is_at(path));
    }
    context.list.remove(paths);
    let notice = tr!("library-deleted", name = name, count = binned.len());
    context.outbox.say_with_undo(notice, LibraryCommand::Restore(binned));
    Ok(())
}

pub(super) fn restore(context: &mut Context, binned: &[PathBuf]) -> Result<(), Problem> {
    let restored: Result<Vec<PathBuf>, _> = binned.iter().map(|path| context.library.restore(path)).collect();
    context.list_library()?;
    if let Some(first) = restored?.first() {
        let id = context.open(first)?;
        context.outbox.show(id);
    }
    Ok(())
}
