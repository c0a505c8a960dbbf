//! Writing what has changed. A failure keeps the edits, and is shown with the sheet until a save succeeds.

use std::path::{Path, PathBuf};

use super::{Document, Keeping, Workspace};
use crate::store::Journal;
use crate::text::file_problem;

impl Workspace {
    /// The document whose file holds another: its table, or else itself.
    pub fn keeper<'a>(&'a self, document: &'a Document) -> &'a Document {
        let table = document.path().parent().filter(|_| document.keeping == Keeping::InTable);
        table.and_then(|table| self.document(table)).unwrap_or(document)
    }

    fn unsaved_in_library(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| document.is_dirty() && self.library.holds(document.path()))
    }

    /// Whether a library character, the settings or the log have changed since they were written.
    pub fn has_pending_saves(&self) -> bool {
        self.settings_unsaved || self.tray.log_unsaved || self.unsaved_in_library().next().is_some()
    }

    /// Writes what saves itself. Files from elsewhere wait for Save.
    pub fn save_pending(&mut self) {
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
        if std::mem::take(&mut self.tray.log_unsaved) {
            let saved = self.tray.log.save(&self.home);
            self.report(saved);
        }
        if std::mem::take(&mut self.settings_unsaved) {
            let saved = self.settings.save(&self.home);
            self.report(saved);
        }
    }

    pub(super) fn save_showing(&mut self) {
        let path = self.current().map(|document| self.keeper(document).path().to_owned());
        path.into_iter().for_each(|path| self.save(&path));
    }

    pub(super) fn save(&mut self, path: &Path) {
        if self.library.holds(path) {
            self.save_pending();
        } else if self.document(path).is_some_and(|document| document.is_dirty() && document.keeping == Keeping::File) {
            self.save_together(&[path.into()]);
        }
    }

    /// All or none. Gives whether they were saved.
    fn save_together(&mut self, paths: &[PathBuf]) -> bool {
        let texts: Vec<_> =
            paths.iter().filter_map(|path| Some((path.clone(), self.document(path)?.to_text()))).collect();
        let outcome = Journal::of(&self.home).write_all(&texts);
        for document in self.documents.iter_mut().filter(|document| paths.iter().any(|path| path == document.path())) {
            match &outcome {
                Ok(()) => document.note_saved(),
                Err(problem) => document.save_failure = Some(file_problem(problem)),
            }
        }
        outcome.is_ok()
    }
}
