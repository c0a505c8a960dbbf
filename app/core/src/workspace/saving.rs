//! Writing what has changed. A failure keeps the edits, and is shown with the sheet until a save succeeds.

use std::path::{Path, PathBuf};

use super::Workspace;
use crate::document::{Document, Storage, Trouble};
use crate::store::{Cause, FileProblem, Journal, Library, Recovered, Writing, keep_replaced};
use crate::text::{file_problem, list, tr};

fn unsaved(documents: &[Document]) -> impl Iterator<Item = &Document> {
    documents.iter().filter(|document| document.is_dirty() && document.storage == Storage::File)
}

/// Those with edits that aren't about to be saved.
fn at_risk<'a>(documents: &'a [Document], library: &'a Library) -> impl Iterator<Item = &'a Document> {
    unsaved(documents).filter(|document| !library.holds(document.path()) || document.save_failure.is_some())
}

impl Workspace {
    /// The document whose file holds another: its table, or else itself.
    pub fn keeper<'a>(&'a self, document: &'a Document) -> &'a Document {
        let table = document.path().parent().filter(|_| document.storage == Storage::InTable);
        table.and_then(|table| self.document(table)).unwrap_or(document)
    }

    fn unsaved_in_library(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| document.is_dirty() && self.library.holds(document.path()))
    }

    /// Whether a library character, the settings or the log have changed since they were written.
    pub fn has_pending_saves(&self) -> bool {
        let at_risk = at_risk(&self.documents, &self.library).map(|document| (document.path(), document.file()));
        self.settings_unsaved
            || self.tray.log_unsaved
            || self.has_unsaved_unfinished()
            || self.unsaved_in_library().next().is_some()
            || !self.recovery.holds(at_risk)
    }

    /// Makes a recovery copy of each of these, and of no other.
    fn keep_copies(&mut self, of_all_unsaved: bool) -> Result<(), FileProblem> {
        let copied: Vec<&Document> = if of_all_unsaved {
            unsaved(&self.documents).collect()
        } else {
            at_risk(&self.documents, &self.library).collect()
        };
        self.recovery.hold(&copied.iter().map(|own| (own.path(), own.file(), own.on_disk)).collect::<Vec<_>>())
    }

    /// After a panic. The files themselves are left alone, since an edit may be half made.
    pub fn rescue(&mut self, account: &str) {
        self.gather_npcs();
        // Nothing more can be done about a failure here, and each is tried whatever became of the other.
        self.keep_copies(true).ok();
        self.save_unfinished().ok();
        self.recovery.log_crash(account).ok();
    }

    /// Brings back what an earlier run didn't save, and tells of its crash.
    pub(crate) fn recover(&mut self) -> Result<(), FileProblem> {
        let mut names = Vec::new();
        for Recovered { path, base, file, copy } in self.recovery.adopt() {
            let unchanged = self
                .load(&path)
                .ok()
                .filter(|&at| self.documents[at].on_disk == base || *self.documents[at].file() == file);
            let shown = match unchanged {
                Some(position) => {
                    self.replace(position, file);
                    self.join_steps(false);
                    path
                }
                None => self.keep_as_copy(&path, file)?,
            };
            self.show(&shown)?;
            names.extend(self.current().map(Document::name));
            self.keep_copies(true)?;
            std::fs::remove_file(&copy).map_err(|error| Cause::Write(error).in_file(&copy))?;
        }
        let recovered = (!names.is_empty()).then(|| tr!("recovered", names = list(names.into_iter())));
        let crashed = self.recovery.last_crash()?.map(|log| tr!("crashed", file = log.display().to_string()));
        if crashed.is_some() || recovered.is_some() {
            self.show_error(crashed.into_iter().chain(recovered).collect::<Vec<_>>().join(" "));
        }
        Ok(())
    }

    /// Writes what saves itself. Files from elsewhere wait for Save.
    pub fn save_pending(&mut self) {
        let followed = self.follow_settings();
        self.report(followed);
        let is_entangled = |path: &PathBuf| {
            self.entangled
                .iter()
                .filter_map(|path| self.document(path))
                .any(|document| self.keeper(document).path() == path)
        };
        let (together, alone): (Vec<PathBuf>, Vec<_>) =
            self.unsaved_in_library().map(|document| document.path().into()).partition(is_entangled);
        if self.save_together(&together) {
            self.entangled.clear();
        }
        for path in alone {
            self.save_together(&[path]);
        }
        // A disk that refuses the file refuses its copy too, and that is on screen already.
        let copied = self.keep_copies(false).and(self.save_unfinished());
        if self.documents.iter().all(|document| document.save_failure.is_none()) {
            self.report(copied);
        }
        if std::mem::take(&mut self.tray.log_unsaved) {
            let saved = self.tray.log.save(&self.home);
            self.report(saved);
        }
        if std::mem::take(&mut self.settings_unsaved) {
            let saved = self.save_settings();
            self.report(saved);
        }
    }

    pub(crate) fn save_showing(&mut self) {
        let Some(document) = self.current().map(|document| self.keeper(document)) else { return };
        let path = document.path().to_owned();
        self.documents
            .iter_mut()
            .filter(|own| own.path() == path && own.trouble == Some(Trouble::Gone))
            .for_each(Document::mark_unsaved);
        self.save(&path);
    }

    pub(crate) fn save(&mut self, path: &Path) {
        if self.library.holds(path) {
            self.save_pending();
        } else if self.document(path).is_some_and(|document| document.is_dirty() && document.storage == Storage::File) {
            self.save_together(&[path.into()]);
        }
    }

    /// All or none. Gives whether they were saved.
    fn save_together(&mut self, paths: &[PathBuf]) -> bool {
        for path in paths {
            self.reload(path);
        }
        let writings: Vec<Writing> = paths
            .iter()
            .filter_map(|path| self.document(path))
            .filter(|own| own.is_dirty())
            .map(Document::writing)
            .collect();
        if writings.is_empty() {
            return true;
        }
        let outcome = self.write_together(&writings);
        for Writing { path, text, .. } in writings {
            let Some(position) = self.documents.iter().position(|document| document.path() == path) else { continue };
            match &outcome {
                Ok(()) => {
                    self.documents[position].note_saved(text);
                    self.relist(position);
                    // The save stands without its place in the history, which the next one tries again.
                    self.remember(&path, false).ok();
                }
                Err(problem) => self.documents[position].save_failure = Some(file_problem(problem)),
            }
        }
        outcome.is_ok()
    }

    fn write_together(&mut self, writings: &[Writing]) -> Result<(), FileProblem> {
        let journal = Journal::open(&self.home);
        let mut lose_comments = Vec::new();
        for writing in writings {
            if keep_replaced(&self.library, &writing.path, &writing.text)?.is_some() {
                lose_comments.extend(self.document(&writing.path).map(Document::name));
            }
        }
        journal.write_all(writings)?;
        if !lose_comments.is_empty() {
            self.show_error(tr!("comments-in-history", names = list(lose_comments.into_iter())));
        }
        Ok(())
    }
}
