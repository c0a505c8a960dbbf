//! Earlier versions of a character: keeping them, looking at one, and going back to it.

use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;
use sheaf_files::data;

use crate::document::Document;
use crate::present::{Consequence, consequences};
use crate::store::{Cause, CharacterFile, FileProblem, Fingerprint, Version};
use crate::text::{file_problem, tr};
use crate::workspace::{Command, Panel, Question, Workspace};

pub struct Earlier {
    /// Newest first.
    pub versions: Vec<Version>,
    pub shown: usize,
    /// That version, and what going back to it would change.
    pub preview: Result<(Box<Document>, Vec<Consequence>), String>,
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

impl Workspace {
    /// Puts an open document's file in its history, if the file is as it was last seen.
    pub(crate) fn remember(&self, path: &Path, is_landmark: bool) -> Result<(), FileProblem> {
        let known = self.document(path).and_then(|document| document.on_disk);
        let bytes = data::read_bytes(path).ok().filter(|bytes| Some(Fingerprint::of(bytes)) == known);
        bytes.map_or(Ok(()), |bytes| self.library.versions(path).keep_file(path, &bytes, is_landmark))
    }

    /// Takes another version in place of the one that is showing, which first gets a lasting place in the history.
    pub(crate) fn supersede(&mut self, file: CharacterFile, notice: String) -> Result<(), FileProblem> {
        let Some(document) = self.current().map(|document| self.keeper(document)) else { return Ok(()) };
        let path = document.path().to_owned();
        let text = document.is_dirty().then(|| document.writing().text);
        self.remember(&path, text.is_none())?;
        text.map(|text| self.library.versions(&path).keep(text.as_bytes(), std::time::SystemTime::now(), true))
            .transpose()?;
        let position = self.load(&self.showing.clone().unwrap_or_default())?;
        self.replace(position, file);
        self.panel = None;
        self.say(notice, Some(Command::Undo));
        Ok(())
    }

    pub(crate) fn show_history(&mut self, shown: Option<usize>) {
        if shown.is_none() {
            self.save_pending();
        }
        let Some(document) = self.current() else { return };
        let versions = match &self.panel {
            Some(Panel::History(earlier)) if shown.is_some() => earlier.versions.clone(),
            _ => self.library.versions(document.path()).list(),
        };
        // The newest is the character as it is now.
        let shown = shown.unwrap_or(1).min(versions.len().saturating_sub(1));
        let preview = versions.get(shown).ok_or_else(|| tr!("history-none")).and_then(|version| {
            let mut earlier =
                Document::open(&version.path, &self.registry).map_err(|problem| file_problem(&problem))?;
            earlier.follow_file(document.path().into());
            earlier.link(document.linked.clone());
            earlier.show(View::Play);
            let changes = if std::rc::Rc::ptr_eq(earlier.game(), document.game()) {
                consequences(document.evaluation(), earlier.evaluation(), &document.game().extras, None)
            } else {
                Vec::new()
            };
            Ok((Box::new(earlier), changes))
        });
        self.panel = Some(Panel::History(Earlier { versions, shown, preview }));
    }

    pub(crate) fn restore_version(&mut self) -> Result<(), FileProblem> {
        let Some(Panel::History(Earlier { preview: Ok((earlier, _)), versions, shown })) = self.panel.take() else {
            return Ok(());
        };
        self.supersede(earlier.file().clone(), tr!("history-restored", age = age_in_words(&versions[shown])))?;
        self.with_current(|document, _| document.take_text_of(&earlier));
        Ok(())
    }

    /// Shows a file. For one that is damaged, offers its last good version.
    pub(crate) fn show_or_offer(&mut self, path: &Path) -> Result<(), FileProblem> {
        let known = self.library.known_as(path);
        if let Some(original) = self.original_of(&known) {
            return self.compare(&original, &known);
        }
        let Err(problem) = self.show(path) else { return Ok(()) };
        let path = known;
        let read = |version: Version| Some((CharacterFile::read(&version.path).ok()?.0, age_in_words(&version)));
        match self
            .library
            .versions(&path)
            .list()
            .into_iter()
            .find_map(read)
            .filter(|_| !matches!(problem.cause, Cause::Read(_)))
        {
            Some((file, age)) => {
                self.questions.push_back(Question::Damaged { problem: file_problem(&problem), path, file, age })
            }
            None => return Err(problem),
        }
        Ok(())
    }

    /// Puts a good version in the place of a damaged library file, which goes to the bin as it is. A file from
    /// elsewhere stays where it is, and the good version joins the library.
    pub(crate) fn restore_damaged(&mut self, path: &Path, file: &CharacterFile) -> Result<(), FileProblem> {
        let mut mended: PathBuf = self.library.add_copy(file, path)?;
        if self.library.holds(path) {
            self.library.delete(path)?;
            // Under its old name it keeps its history.
            if std::fs::rename(&mended, path).is_ok() {
                mended = path.into();
            }
        }
        self.documents.retain(|document| document.path() != path);
        self.list_library()?;
        self.show(&mended)?;
        self.say(if self.library.holds(path) { tr!("mended") } else { tr!("mended-elsewhere") }, None);
        Ok(())
    }
}
