//! Taking in what other programs, or another Sheaf, have done to the files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use sheaf_files::{data, pack_folder};

use super::Workspace;
use crate::document::{Document, Edit, Storage, Trouble};
use crate::store::{Cause, CharacterFile, FileProblem, Fingerprint, OnDisk, Settings};
use crate::text::{file_problem, tr};

impl Workspace {
    /// The folders whose changes matter, each with whether those below it do too.
    pub fn watched(&self) -> Vec<(PathBuf, bool)> {
        let of_files = self.open_files().filter_map(|document| document.path().parent());
        let of_links = self.documents.iter().filter_map(|document| document.link_target.as_deref()?.parent());
        let own = [self.library.folder(), &self.home.config];
        let mut folders: Vec<_> =
            of_files.chain(of_links).chain(own).map(|folder| (folder.to_owned(), false)).collect();
        // The folders above show when one of them is made, or replaced whole.
        folders.push((self.home.data.clone(), false));
        if let Some(studio) = &self.studio {
            folders.extend(studio.folder.parent().map(|parent| (parent.into(), false)));
            folders.push((studio.folder.clone(), true));
        }
        folders.sort_by(|left, right| left.0.cmp(&right.0).then(right.1.cmp(&left.1)));
        folders.dedup_by(|later, first| later.0 == first.0);
        folders
    }

    /// Whether a change at a path could alter anything that is shown.
    pub fn is_watched(&self, path: &Path) -> bool {
        let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
        !is_hidden
            && (self.library.holds(path)
                || path == self.library.folder()
                || path == Settings::path(&self.home)
                || self.documents.iter().any(|own| own.path() == path || own.link_target.as_deref() == Some(path))
                || self.studio.as_ref().is_some_and(|studio| path.starts_with(&studio.folder)))
    }

    /// With no paths, anything may have changed.
    pub(crate) fn refresh(&mut self, changed: &[PathBuf]) -> Result<(), FileProblem> {
        self.follow_settings()?;
        let touches = |path: &Path| {
            changed.is_empty() || changed.iter().any(|own| path.starts_with(own) || own.starts_with(path))
        };
        if self.studio.as_ref().is_some_and(|studio| touches(&studio.folder)) {
            self.reload_studio();
        }
        let is_touched = |own: &&Document| touches(own.path()) || own.link_target.as_deref().is_some_and(touches);
        let files = self.documents.iter().filter(|document| document.storage == Storage::File);
        let touched: Vec<PathBuf> = files.filter(is_touched).map(|document| document.path().to_owned()).collect();
        for path in &touched {
            self.reload(path);
        }
        let showing = self.current().map(|document| self.keeper(document).path().to_owned());
        self.documents.retain(|own| {
            own.trouble != Some(Trouble::Gone)
                || own.is_dirty()
                || Some(own.path()) == showing.as_deref()
                || !self.library.holds(own.path())
        });
        // Sheaf's own saves come by here too, and needn't have the whole library listed again.
        let is_known = |path: &PathBuf| self.document(path).is_some_and(|own| own.trouble.is_none());
        let is_news = |path: &PathBuf| {
            path == self.library.folder()
                || self.library.holds(path) && pack_folder::is_data_file(path) && !is_known(path)
        };
        if changed.is_empty() || changed.iter().any(is_news) {
            self.list_library()?;
            if self.showing.is_none() && self.screen == super::Screen::Sheet {
                self.show_any();
            }
        }
        Ok(())
    }

    /// Brings an open document into line with its file. If both have changed, the edits become a character of their own.
    pub(crate) fn reload(&mut self, path: &Path) {
        let Some(position) = self.documents.iter().position(|document| document.path() == path) else { return };
        let document = &mut self.documents[position];
        let found = match data::read_bytes(path) {
            Ok(bytes) if Some(Fingerprint::of(&bytes)) == document.on_disk => return document.trouble = None,
            Ok(bytes) => OnDisk::parse(&bytes, path),
            Err(problem) => Err(problem),
        };
        let found = match found {
            Ok(found) if !document.is_news(&found.file) || found.file == *document.file() => {
                return document.found_on_disk(found);
            }
            Ok(found) => found,
            Err(FileProblem { cause: Cause::Read(error), .. })
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return document.trouble = Some(Trouble::Gone);
            }
            Err(problem) => return document.trouble = Some(Trouble::Damaged(file_problem(&problem))),
        };
        let name = document.name();
        let edits = document.is_dirty().then(|| document.file().clone());
        match edits.map(|file| self.keep_as_copy(path, file)).transpose() {
            Ok(Some(_)) => self.show_error(tr!(
                "changed-on-both-sides",
                name = &name,
                copy = tr!("conflict-copy-name", name = &name)
            )),
            Ok(None) if self.showing.as_deref() == Some(path) => self.say(tr!("reloaded", name = name), None),
            Ok(None) => {}
            // The edits stay on screen, and their file is not written over.
            Err(problem) => return self.documents[position].save_failure = Some(file_problem(&problem)),
        }
        self.replace(position, found.file.clone());
        self.documents[position].found_on_disk(found);
        self.join_steps(false);
        self.remember(path, false).ok();
    }

    /// Adds a character to the library beside the one that it is a version of.
    pub(crate) fn keep_as_copy(&mut self, of: &Path, file: CharacterFile) -> Result<PathBuf, FileProblem> {
        let document = Document::of_file(of, file, &self.registry);
        self.add_as_another(&document, tr!("conflict-copy-name", name = document.name()), of)
    }

    /// Adds a document to the library under a new ID and name, as private as the file that it came from.
    pub(crate) fn add_as_another(
        &mut self,
        document: &Document,
        name: String,
        from: &Path,
    ) -> Result<PathBuf, FileProblem> {
        let renamed = document.edited(Edit::Rename(name)).unwrap_or_else(|_| document.file().clone());
        let path = self.library.add_copy(&crate::features::table::with_new_npcs(renamed.with_new_id()), from)?;
        self.list_library()?;
        Ok(path)
    }
}
