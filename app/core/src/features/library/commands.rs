//! The commands that change which characters the library has.

use std::path::{Path, PathBuf};

use crate::document::Edit;
use crate::store::{CharacterFile, FileProblem, Library, Settings, make_folder};
use crate::text::tr;
use crate::workspace::{Command, Question, Workspace};

impl Workspace {
    pub(crate) fn show_listed(&mut self, path: &Path) -> Result<(), FileProblem> {
        self.show(path)?;
        let position = self.load(path)?;
        self.relist(position);
        Ok(())
    }

    /// A file's character with its unsaved edits, named so that it needn't rely on the file's name.
    pub(crate) fn named_copy(
        &mut self,
        path: &Path,
        name: impl Fn(&str) -> String,
    ) -> Result<CharacterFile, FileProblem> {
        let was_open = self.document(&self.library.known_as(path)).is_some();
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

    pub(crate) fn add_to_library(&mut self, from: &Path) -> Result<(), FileProblem> {
        let from = self.library.known_as(from);
        if self.library.holds(&from) {
            return self.show_listed(&from);
        }
        self.load(&from)?;
        self.relink();
        // Those that it links to come along, unless the library has them.
        for path in self.linked_files(&from) {
            let file = self.named_copy(&path, str::to_string)?;
            if self.listed_with(&file.character.id).is_none() {
                self.add_file_to_library(&path, &file)?;
            }
        }
        let file = self.named_copy(&from, str::to_string)?;
        match self.listed_with(&file.character.id) {
            Some(existing) => self.questions.push_back(Question::SameId {
                name: existing.name.clone(),
                existing: existing.path.clone(),
                from,
                file,
            }),
            None => self.add_file_to_library(&from, &file)?,
        }
        Ok(())
    }

    /// Adds a character. The file that it came from is left as it is on disk, and closed.
    pub(crate) fn add_file_to_library(&mut self, from: &Path, file: &CharacterFile) -> Result<(), FileProblem> {
        let path = self.library.add_copy(file, from)?;
        self.documents.retain(|document| document.path() != from);
        self.show_listed(&path)
    }

    pub(crate) fn update(&mut self, existing: &Path, from: &Path, file: CharacterFile) -> Result<(), FileProblem> {
        let position = self.load(existing)?;
        self.replace(position, file);
        let name = self.documents[position].name();
        self.save(existing);
        self.documents.retain(|document| document.path() != from);
        self.show_listed(existing)?;
        self.say(tr!("library-updated", name = name), Some(Command::Undo));
        Ok(())
    }

    pub(crate) fn add_samples(&mut self) -> Result<(), FileProblem> {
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

    pub(crate) fn duplicate(&mut self, path: &Path) -> Result<(), FileProblem> {
        let file = self.named_copy(path, |name| tr!("library-copy-name", name = name))?;
        let copy = self.library.add_copy(&crate::features::table::with_new_npcs(file.with_new_id()), path)?;
        self.show_listed(&copy)
    }

    /// Files each character in a folder. It is no edit of theirs, so the notice undoes it.
    pub(crate) fn file(&mut self, moves: &[(PathBuf, String)]) -> Result<(), FileProblem> {
        let positions: Vec<usize> = moves.iter().map(|(path, _)| self.load(path)).collect::<Result<_, _>>()?;
        if let Some(problem) = positions.iter().find_map(|&at| self.documents[at].editable().err()) {
            self.show_error(tr!("nothing-changed", problem = problem));
            return Ok(());
        }
        let mut back = Vec::new();
        for (position, (path, folder)) in positions.into_iter().zip(moves) {
            back.push((path.clone(), self.documents[position].file().own.folder().into()));
            self.documents[position].change_quietly(|own| own.set_folder(folder));
            self.relist(position);
        }
        self.say(tr!("library-moved", count = moves.len()), Some(Command::File(back)));
        Ok(())
    }

    /// If one can't be moved to the bin, the others are brought back.
    pub(crate) fn delete(&mut self, paths: &[PathBuf]) -> Result<(), FileProblem> {
        self.save_pending();
        // What is in the bin must be the character as it was last seen.
        if let Some(failure) = paths
            .iter()
            .filter_map(|path| self.document(path))
            .find_map(|own| own.save_failure().filter(|_| own.trouble().is_none()))
        {
            self.show_error(tr!("nothing-changed", problem = failure));
            return Ok(());
        }
        let first = self.listed.iter().find(|summary| Some(&summary.path) == paths.first());
        let name = first.map(|summary| summary.name.clone()).unwrap_or_default();
        let mut binned = Vec::new();
        let outcome = paths.iter().try_for_each(|path| {
            binned.push(self.library.delete(path)?);
            self.listed.retain(|summary| summary.path != *path);
            self.documents.retain(|document| document.path() != path);
            Ok(())
        });
        // A copy of what was deleted is the only file of that character now.
        self.sort_library();
        if self.current().is_none() {
            self.show_any();
        }
        if outcome.is_err() && !binned.is_empty() {
            self.restore(&binned)?;
        }
        outcome?;
        self.say(tr!("library-deleted", name = name, count = binned.len()), Some(Command::Restore(binned)));
        Ok(())
    }

    /// The files are removed from the old folder only once all are in the new one, and the settings say so.
    pub(crate) fn move_library(&mut self, folder: &Path) -> Result<(), FileProblem> {
        self.save_pending();
        make_folder(folder)?;
        let moved = Library::of(&self.home).at(Some(folder));
        if moved.folder() == self.library.folder() {
            return Ok(());
        }
        let files = self.library.copy_into(&moved)?;
        let mut settings = self.settings.clone();
        settings.library = Some(moved.folder().into());
        settings.save_changes(&self.settings_stored, &self.home)?;
        self.settings_stored = settings.clone();
        self.settings = settings;
        self.library = moved;
        self.follow_files(&files);
        for (old, _) in &files {
            // One that can't be removed is only a spare copy.
            std::fs::remove_file(old).ok();
        }
        self.say(tr!("library-moved-to", folder = self.library.folder().display().to_string()), None);
        self.list_library()
    }

    /// Takes the open documents along with their files, given each one's old and new path.
    fn follow_files(&mut self, moves: &[(PathBuf, PathBuf)]) {
        let now = |path: &Path| moves.iter().find(|(old, _)| old == path).map(|(_, new)| new.clone());
        self.gather_npcs();
        let showing = self.current().map(|document| self.keeper(document).path().to_owned());
        for document in &mut self.documents {
            if let Some(path) = now(document.path()) {
                document.follow_file(path);
            }
        }
        self.showing = showing.map(|path| now(&path).unwrap_or(path));
        self.settings.open = self.settings.open.as_deref().and_then(now);
        self.settings_unsaved = true;
    }

    pub(crate) fn save_settings(&mut self) -> Result<(), FileProblem> {
        self.settings.save_changes(&self.settings_stored, &self.home)?;
        self.settings_stored = self.settings.clone();
        Ok(())
    }

    /// Takes in what another window has set, and goes where it has moved the library.
    pub(crate) fn follow_settings(&mut self) -> Result<(), FileProblem> {
        let Some(mut stored) = Settings::load(&self.home).ok().filter(|_| Settings::path(&self.home).exists()) else {
            return Ok(());
        };
        // Each window has its own size and its own character.
        stored.window = self.settings_stored.window;
        stored.open.clone_from(&self.settings_stored.open);
        if stored == self.settings_stored {
            return Ok(());
        }
        self.settings = self.settings.changes_onto(&self.settings_stored, &stored);
        self.settings_stored = stored;
        let moved = Library::of(&self.home).at(self.settings.library.as_deref());
        if moved.folder() == self.library.folder() {
            return Ok(());
        }
        let left = std::mem::replace(&mut self.library, moved);
        self.list_library()?;
        let mut moves = Vec::new();
        for document in self.documents.iter().filter(|document| left.holds(document.path())) {
            if let Some(summary) = self.listed_with(&document.file().character.id) {
                moves.push((document.path().to_owned(), summary.path.clone()));
            }
        }
        self.follow_files(&moves);
        self.seat();
        self.relink();
        Ok(())
    }

    pub(crate) fn restore(&mut self, binned: &[PathBuf]) -> Result<(), FileProblem> {
        let restored: Result<Vec<_>, _> = binned.iter().map(|path| self.library.restore(path)).collect();
        self.list_library()?;
        restored?.first().map_or(Ok(()), |first| self.show(first))
    }
}
