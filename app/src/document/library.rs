//! The commands that change which characters the library has.

use std::path::Path;

use super::workspace::real;
use super::{Command, Edit, Question, Summary, Workspace};
use crate::store::{CharacterFile, FileProblem};
use crate::text::tr;

impl Workspace {
    pub(super) fn list_library(&mut self) -> Result<(), FileProblem> {
        let summary =
            |path: &Path| self.document(path).map_or_else(|| Summary::read(path, &self.shelf, &[]), Summary::of);
        let listed: Vec<Summary> = self.library.files()?.iter().map(|path| summary(path)).collect();
        // A headline may name a linked character, which is only known once all are read.
        let named = |summary: &Summary| {
            if summary.has_links && self.document(&summary.path).is_none() {
                Summary::read(&summary.path, &self.shelf, &listed)
            } else {
                summary.clone()
            }
        };
        self.listed = listed.iter().map(named).collect();
        self.sort_library();
        Ok(())
    }

    fn sort_library(&mut self) {
        self.listed.sort_by_cached_key(|summary| (summary.name.to_lowercase(), summary.path.clone()));
    }

    /// Brings the list up to date with the document at a position.
    pub(super) fn relist(&mut self, position: usize) {
        let document = &self.documents[position];
        if self.library.holds(document.path()) {
            self.listed.retain(|summary| summary.path != document.path());
            self.listed.push(Summary::of(document));
            self.sort_library();
        }
    }

    pub(super) fn show_listed(&mut self, path: &Path) -> Result<(), FileProblem> {
        self.show(path)?;
        let position = self.load(path)?;
        self.relist(position);
        Ok(())
    }

    /// A file's character with its unsaved edits, named so that it needn't rely on the file's name.
    fn named_copy(&mut self, path: &Path, name: impl Fn(&str) -> String) -> Result<CharacterFile, FileProblem> {
        let was_open = self.document(&real(path)).is_some();
        let position = self.load(path)?;
        let document = &self.documents[position];
        let name = name(&document.view().name);
        let renamed =
            (name != document.view().typed_name).then(|| document.edited(Edit::Rename(name.clone())).ok()).flatten();
        let file = renamed.unwrap_or_else(|| document.file().clone());
        if !was_open {
            self.documents.remove(position);
        }
        Ok(file)
    }

    pub(super) fn add_to_library(&mut self, from: &Path) -> Result<(), FileProblem> {
        let from = real(from);
        if self.library.holds(&from) {
            return self.show_listed(&from);
        }
        self.load(&from)?;
        self.relink();
        // Those that it links to come along, unless the library has them.
        for path in self.linked_files(&from) {
            let file = self.named_copy(&path, str::to_string)?;
            if self.listed.iter().all(|summary| summary.id.as_ref() != Some(&file.character.id)) {
                self.shelve(&path, &file)?;
            }
        }
        let file = self.named_copy(&from, str::to_string)?;
        match self.listed.iter().find(|summary| summary.id.as_ref() == Some(&file.character.id)) {
            Some(existing) => self.questions.push_back(Question::SameId {
                name: existing.name.clone(),
                existing: existing.path.clone(),
                from,
                file,
            }),
            None => self.shelve(&from, &file)?,
        }
        Ok(())
    }

    /// Adds a character. The file that it came from is left as it is on disk, and closed.
    pub(super) fn shelve(&mut self, from: &Path, file: &CharacterFile) -> Result<(), FileProblem> {
        let path = self.library.add(file)?;
        self.documents.retain(|document| document.path() != from);
        self.show_listed(&path)
    }

    pub(super) fn update(&mut self, existing: &Path, from: &Path, file: CharacterFile) -> Result<(), FileProblem> {
        let position = self.load(existing)?;
        self.documents[position].replace(file, &self.shelf);
        self.documents[position].save();
        let name = self.documents[position].view().name.clone();
        self.documents.retain(|document| document.path() != from);
        self.show_listed(existing)?;
        self.say(tr!("library-updated", name = name), Some(Command::Undo));
        Ok(())
    }

    pub(super) fn add_samples(&mut self) -> Result<(), FileProblem> {
        let is_new = |sample: &CharacterFile| {
            self.listed.iter().all(|summary| summary.id.as_ref() != Some(&sample.character.id))
        };
        let added: Vec<_> = CharacterFile::samples()
            .into_iter()
            .filter(is_new)
            .map(|sample| self.library.add(&sample))
            .collect::<Result<_, _>>()?;
        self.list_library()?;
        match added.first() {
            Some(first) => self.show(first)?,
            None => self.say(tr!("library-has-samples"), None),
        }
        Ok(())
    }

    pub(super) fn duplicate(&mut self, path: &Path) -> Result<(), FileProblem> {
        let file = self.named_copy(path, |name| tr!("library-copy-name", name = name))?;
        let copy = self.library.add(&file.with_new_id())?;
        self.show_listed(&copy)
    }

    pub(super) fn delete(&mut self, path: &Path) -> Result<(), FileProblem> {
        self.save_pending();
        let binned = self.library.delete(path)?;
        let name = self
            .listed
            .iter()
            .find(|summary| summary.path == path)
            .map(|summary| summary.name.clone())
            .unwrap_or_default();
        self.listed.retain(|summary| summary.path != path);
        self.documents.retain(|document| document.path() != path);
        if self.current().is_none() {
            self.show_any();
        }
        self.say(tr!("library-deleted", name = name), Some(Command::Restore(binned)));
        Ok(())
    }

    pub(super) fn restore(&mut self, binned: &Path) -> Result<(), FileProblem> {
        let path = self.library.restore(binned)?;
        self.list_library()?;
        self.show(&path)
    }
}
