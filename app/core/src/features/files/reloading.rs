//! Taking in what other programs, or another Sheaf, have done to the files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheaf_files::{data, pack_folder};

use crate::document::{DocId, Document, StoredFile, Trouble};
use crate::features::studio::StudioCommand;
use crate::features::{Context, Problem, library};
use crate::packs::up_to_date;
use crate::store::{Cause, FileProblem, Fingerprint, OnDisk, Settings};
use crate::text::{file_problem, tr};

fn stored_files(context: &Context) -> impl Iterator<Item = &StoredFile> {
    context.documents.iter().filter_map(Document::stored)
}

/// The folders whose changes matter, each with whether those below it do too.
pub(crate) fn watched_folders(context: &Context, studio: Option<&Path>) -> Vec<(PathBuf, bool)> {
    // The folder above another shows when that one is made, or replaced whole.
    let mut shallow = vec![context.library.folder(), &context.home.config, &context.home.data];
    shallow.extend(studio.and_then(Path::parent));
    for stored in stored_files(context) {
        shallow.extend(stored.path().parent());
        shallow.extend(stored.link_target().and_then(Path::parent));
    }
    let mut folders: Vec<(PathBuf, bool)> = shallow.into_iter().map(|folder| (folder.into(), false)).collect();
    folders.extend(studio.map(|folder| (folder.into(), true)));
    folders.sort_by(|left, right| left.0.cmp(&right.0).then(right.1.cmp(&left.1)));
    folders.dedup_by(|later, first| later.0 == first.0);
    folders
}

/// Whether a change at a path could alter anything that is shown.
pub(crate) fn is_watched(context: &Context, studio: Option<&Path>, path: &Path) -> bool {
    if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.')) {
        return false;
    }
    context.library.holds(path)
        || path == context.library.folder()
        || path == Settings::path(&context.home)
        || stored_files(context).any(|stored| stored.path() == path || stored.link_target() == Some(path))
        || studio.is_some_and(|folder| path.starts_with(folder))
}

/// With no paths, anything may have changed.
pub(super) fn refresh(context: &mut Context, changed: &[PathBuf], showing: Option<DocId>) -> Result<(), Problem> {
    library::follow_settings(context)?;
    context.outbox.then(StudioCommand::Refresh(changed.into()));
    let is_touched = |stored: &StoredFile| {
        touches(changed, stored.path()) || stored.link_target().is_some_and(|path| touches(changed, path))
    };
    let touched = context.documents.iter().filter(|document| document.stored().is_some_and(is_touched));
    for id in touched.map(Document::id).collect::<Vec<_>>() {
        if reload(context, id) == Reloaded::Taken && showing == Some(id) {
            context.outbox.say(tr!("reloaded", name = context.documents.require(id)?.name()));
        }
    }
    let on_screen = showing.and_then(|id| context.documents.get(id)).map(|own| context.documents.keeper(own).id());
    let library = &context.library;
    context.documents.close_where(|document| {
        let has_left_library = document.stored().is_some_and(|stored| stored.is_gone() && library.holds(stored.path()));
        has_left_library && !document.is_dirty() && Some(document.id()) != on_screen
    });
    // Sheaf's own saves come by here too, and needn't have the whole library listed again.
    let is_known = |path: &Path| context.documents.at(path).is_some_and(|document| document.trouble().is_none());
    let is_news = |path: &PathBuf| {
        path == library.folder() || library.holds(path) && pack_folder::is_data_file(path) && !is_known(path)
    };
    if changed.is_empty() || changed.iter().any(is_news) {
        context.list_library()?;
    }
    Ok(())
}

/// Whether changes at some paths, or with none anywhere, may have altered a file or folder.
pub(crate) fn touches(changed: &[PathBuf], path: &Path) -> bool {
    changed.is_empty() || changed.iter().any(|own| path.starts_with(own) || own.starts_with(path))
}

#[derive(PartialEq)]
pub(super) enum Reloaded {
    /// The document has taken another version, and had no edits of its own.
    Taken,
    Otherwise,
}

/// Brings an open document into line with its file. If both have changed, the edits become a character of their own.
pub(super) fn reload(context: &mut Context, id: DocId) -> Reloaded {
    let Some(stored) = context.documents.stored_mut(id) else { return Reloaded::Otherwise };
    let path = stored.path().to_owned();
    let found = match read_if_changed(stored) {
        Ok(Some(found)) => OnDisk { file: up_to_date(found.file, &context.packs), ..found },
        Ok(None) => {
            stored.trouble = None;
            return Reloaded::Otherwise;
        }
        Err(trouble) => {
            stored.trouble = Some(trouble);
            return Reloaded::Otherwise;
        }
    };
    let is_only_rewritten = stored.held(&found.file);
    let Some(document) = context.documents.get(id) else { return Reloaded::Otherwise };
    if is_only_rewritten || found.file == *document.file() {
        context.documents.note_found(id, found);
        return Reloaded::Otherwise;
    }
    log::info!("Another program changed {}", path.display());
    let has_edits = document.is_dirty();
    if has_edits {
        let name = document.name();
        if let Err(problem) = library::keep_as_copy(context, &path, document.file().clone()) {
            // The edits stay on screen, and their file is not written over.
            if let Some(stored) = context.documents.stored_mut(id) {
                stored.save_failure = Some(Rc::new(problem));
            }
            return Reloaded::Otherwise;
        }
        let copy = tr!("conflict-copy-name", name = &name);
        context.outbox.warn(tr!("changed-on-both-sides", name = name, copy = copy));
    }
    context.documents.replace_from_outside(id, found.file.clone(), &context.packs);
    context.documents.note_found(id, found);
    library::back_up(context, id);
    if has_edits { Reloaded::Otherwise } else { Reloaded::Taken }
}

fn read_if_changed(stored: &StoredFile) -> Result<Option<OnDisk>, Trouble> {
    let found = match data::read_bytes(stored.path()) {
        Ok(bytes) if Fingerprint::of(&bytes) == stored.fingerprint() => return Ok(None),
        Ok(bytes) => OnDisk::parse(&bytes, stored.path()),
        Err(problem) => Err(problem),
    };
    match found {
        Ok(found) => Ok(Some(found)),
        Err(FileProblem { cause: Cause::Read(error), .. })
            if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
        {
            Err(Trouble::Gone)
        }
        Err(problem) => {
            log::warn!("{}", file_problem(&problem));
            Err(Trouble::Damaged(Rc::new(problem)))
        }
    }
}
