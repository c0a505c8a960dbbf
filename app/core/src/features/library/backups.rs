//! Earlier versions of a character: keeping them, looking at one, and going back to it.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::SystemTime;

use sheaf_files::data;

use crate::document::{DocId, Document};
use crate::features::outbox::Panel;
use crate::features::question::Question;
use crate::features::{Command, Context, Problem, files};
use crate::present::{Consequence, consequences};
use crate::store::{Cause, CharacterFile, FileProblem, Fingerprint, Library, Version};
use crate::text::{file_problem, tr};

/// A document's earlier versions.
pub struct Earlier {
    pub document: DocId,
    /// Newest first.
    pub versions: Vec<Version>,
    pub shown: usize,
    /// That version, and what going back to it would change.
    pub preview: Result<(Box<Document>, Vec<Consequence>), Problem>,
}

/// How long ago, in words.
pub fn age_in_words(version: &Version) -> String {
    ago(version.age())
}

pub(crate) fn ago(age: std::time::Duration) -> String {
    match age.as_secs() {
        seconds @ ..60 => tr!("age-seconds", count = seconds),
        seconds @ ..3600 => tr!("age-minutes", count = seconds / 60),
        seconds @ ..172_800 => tr!("age-hours", count = seconds / 3600),
        seconds => tr!("age-days", count = seconds / 86_400),
    }
}

/// Puts a document's file in its history, if the file is as it was last seen.
fn keep_version(library: &Library, document: &Document, is_landmark: bool) -> Result<(), FileProblem> {
    let Some(stored) = document.stored() else { return Ok(()) };
    match data::read_bytes(stored.path()) {
        Ok(bytes) if Fingerprint::of(&bytes) == stored.fingerprint() => {
            library.versions(stored.path()).keep_file(stored.path(), &bytes, is_landmark)
        }
        _ => Ok(()),
    }
}

/// Keeps an ordinary backup. Nothing waits for it, and the next save tries again.
pub(crate) fn back_up(context: &Context, id: DocId) {
    if let Some(document) = context.documents.get(id)
        && let Err(problem) = keep_version(&context.library, document, false)
    {
        log::warn!("No backup was kept: {}", file_problem(&problem));
    }
}

/// Takes another version in a document's place. The present one first gets a lasting place in the history.
pub(crate) fn supersede(context: &mut Context, id: DocId, file: CharacterFile) -> Result<(), Problem> {
    let keeper = context.documents.keeper(context.documents.require(id)?);
    keep_version(&context.library, keeper, !keeper.is_dirty())?;
    if keeper.is_dirty()
        && let Some(writing) = keeper.writing()
    {
        context.library.versions(&writing.path).keep(writing.text.as_bytes(), SystemTime::now(), true)?;
    }
    context.replace(id, file)?;
    context.outbox.then(Command::ClosePanel);
    Ok(())
}

/// The same for a version from a file, whose comments and layout come with it.
pub(super) fn supersede_with(context: &mut Context, id: DocId, version: &Document) -> Result<(), Problem> {
    supersede(context, id, version.file().clone())?;
    if let Some((stored, other)) = context.documents.stored_mut(id).zip(version.stored()) {
        stored.take_text_of(other);
    }
    Ok(())
}

pub(super) fn show_history(context: &mut Context, id: DocId, wanted: Option<Version>) -> Result<(), Problem> {
    if wanted.is_none() {
        files::save_library(context);
    }
    let document = context.documents.require(id)?;
    let versions = document.path().map(|path| context.library.versions(path).list()).unwrap_or_default();
    // The newest is the character as it is now.
    let position = wanted.and_then(|wanted| versions.iter().position(|version| version.path == wanted.path));
    let shown = position.unwrap_or(1).min(versions.len().saturating_sub(1));
    let preview = match versions.get(shown) {
        Some(version) => preview(context, document, version),
        None => Err(Problem::NoEarlierVersions),
    };
    context.outbox.panel = Some(Panel::History(Earlier { document: id, versions, shown, preview }));
    Ok(())
}

fn preview(
    context: &Context,
    document: &Document,
    version: &Version,
) -> Result<(Box<Document>, Vec<Consequence>), Problem> {
    let earlier = document.open_version(&version.path, &context.packs)?;
    let mut changes = Vec::new();
    if Rc::ptr_eq(earlier.game(), document.game()) {
        changes = consequences(document.evaluation(), earlier.evaluation(), &document.game().extras, None);
    }
    Ok((Box::new(earlier), changes))
}

pub(super) fn restore_version(context: &mut Context, id: DocId, version: &Version) -> Result<(), Problem> {
    let earlier = context.documents.require(id)?.open_version(&version.path, &context.packs)?;
    supersede_with(context, id, &earlier)?;
    context.say_with_undo(tr!("history-restored", age = age_in_words(version)));
    Ok(())
}

/// Offers the last good version of a file that is damaged. Without one, the problem stands.
pub(crate) fn offer_good_version(context: &mut Context, path: PathBuf, problem: FileProblem) -> Result<(), Problem> {
    if matches!(problem.cause, Cause::Read(_)) {
        return Err(problem.into());
    }
    for version in context.library.versions(&path).list() {
        if let Ok((file, _)) = CharacterFile::read(&version.path) {
            let age = age_in_words(&version);
            context.outbox.ask(Question::Damaged { problem: file_problem(&problem), path, file, age });
            return Ok(());
        }
    }
    Err(problem.into())
}

/// Puts a good version in the place of a damaged library file, which goes to the bin as it is. A file from elsewhere
/// stays where it is, and the good version joins the library.
pub(super) fn restore_damaged(context: &mut Context, path: &Path, file: &CharacterFile) -> Result<(), Problem> {
    let is_in_library = context.library.holds(path);
    let mut restored = context.library.add_copy(file, path)?;
    if is_in_library {
        context.library.delete(path)?;
        // Under its old name it keeps its history.
        if std::fs::rename(&restored, path).is_ok() {
            restored = path.into();
        }
    }
    context.documents.close_where(|document| document.is_at(path));
    context.list_library()?;
    context.show_added(&restored)?;
    context.outbox.say(if is_in_library { tr!("mended") } else { tr!("mended-elsewhere") });
    Ok(())
}
