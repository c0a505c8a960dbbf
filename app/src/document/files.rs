//! The commands that write, close and ask about files.

use std::path::{Path, PathBuf};

use super::cards::export_note;
use super::workspace::real;
use super::{Answer, Command, Document, Edit, FileRequest, Question, Workspace};
use crate::store::{FileProblem, Notation, Note, Portrait};
use crate::text::tr;

impl Workspace {
    /// Notes are taken together, since several may be of one character.
    pub(super) fn use_files(&mut self, request: &FileRequest, chosen: Vec<PathBuf>) -> Result<(), FileProblem> {
        let takes_notes = matches!(request, FileRequest::Open | FileRequest::AddToLibrary);
        let is_note = |path: &PathBuf| *request == FileRequest::ImportCards || takes_notes && Note::is_one(path);
        let (notes, others): (Vec<_>, Vec<_>) = chosen.into_iter().partition(is_note);
        let outcomes: Vec<_> = others.iter().map(|path| self.use_file(request.clone(), path)).collect();
        self.import_notes(&notes, *request == FileRequest::ImportCards).and(outcomes.into_iter().collect())
    }

    pub(super) fn use_file(&mut self, request: FileRequest, chosen: &Path) -> Result<(), FileProblem> {
        match request {
            FileRequest::Open => self.show(chosen)?,
            FileRequest::AddToLibrary => self.add_to_library(chosen)?,
            FileRequest::ImportCards => self.import_notes(&[chosen.into()], true)?,
            FileRequest::ExportCards(character) => self.export_cards(&character, chosen)?,
            FileRequest::Export(character) if Note::is_named_as_one(chosen) => self.export_cards(&character, chosen)?,
            FileRequest::Portrait(character) => {
                let portrait = Portrait::import(chosen)?;
                self.show(&character)?;
                self.perform(Edit::Portrait(Some(portrait)).into());
            }
            FileRequest::SaveAs(character) if self.open_files().any(|file| file.path() == character) => {
                self.write_to(&character, chosen, true)?
            }
            // A library character stays in the library, so saving it elsewhere is an export.
            FileRequest::SaveAs(character) | FileRequest::Export(character) => {
                self.write_to(&character, chosen, false)?
            }
        }
        Ok(())
    }

    /// The dialog only asked about overwriting the name that was typed, not that name with an extension added.
    fn refuses_to_overwrite(&mut self, target: &Path, chosen: &Path) -> bool {
        let refuses = target != chosen && target.exists();
        if refuses {
            self.complain(tr!("file-exists", file = target.display().to_string()));
        }
        refuses
    }

    fn export_cards(&mut self, character: &Path, chosen: &Path) -> Result<(), FileProblem> {
        let target = if Note::is_named_as_one(chosen) { chosen.into() } else { chosen.with_added_extension("md") };
        if self.refuses_to_overwrite(&target, chosen) {
            return Ok(());
        }
        let position = self.load(character)?;
        export_note(self.documents[position].file(), &self.documents[position].view().name, &target)?;
        self.say(
            tr!("saved-to", file = target.file_name().unwrap_or_default().display().to_string(), linked = 0),
            None,
        );
        Ok(())
    }

    fn write_to(&mut self, character: &Path, chosen: &Path, moves: bool) -> Result<(), FileProblem> {
        let (target, notation) = Notation::of(chosen).map_or_else(
            || (chosen.with_added_extension("json"), Notation::Json),
            |notation| (chosen.into(), notation),
        );
        if self.refuses_to_overwrite(&target, chosen) {
            return Ok(());
        }
        let position = self.load(character)?;
        self.relink();
        self.documents[position].file().write(&target, notation)?;
        let target = real(&target);
        let linked = self.export_linked(character, &target, notation)?;
        if moves || target == character {
            self.documents[position].moved_to(&target, notation);
            self.showing = Some(target.clone());
        }
        // Any other document of that file no longer says what is in it.
        let mut positions = 0..;
        self.documents
            .retain(|document| positions.next() == Some(position) || document.path() != target || document.is_dirty());
        if self.library.holds(&target) {
            self.list_library()?;
        }
        if self.current().is_none() {
            self.show(&target)?;
        }
        self.say(
            tr!("saved-to", file = target.file_name().unwrap_or_default().display().to_string(), linked = linked),
            None,
        );
        Ok(())
    }

    pub(super) fn close(&mut self, path: &Path, discarding: bool) {
        match self.document(path).filter(|document| document.is_dirty() && !discarding) {
            Some(document) => self.questions.push_back(Question::Unsaved {
                name: document.view().name.clone(),
                path: path.into(),
                quitting: false,
            }),
            None => {
                self.documents.retain(|document| document.path() != path);
                if self.current().is_none() {
                    self.show_any();
                }
            }
        }
    }

    pub(super) fn quit(&mut self) {
        self.save_pending();
        let unsaved =
            self.documents.iter().find(|document| document.is_dirty() && document.keeping == super::Keeping::File);
        self.may_quit = unsaved.is_none();
        self.questions = unsaved
            .map(|document| Question::Unsaved {
                name: document.view().name.clone(),
                path: document.path().into(),
                quitting: true,
            })
            .into_iter()
            .collect();
    }

    pub(super) fn answer(&mut self, answer: Answer) -> Result<(), FileProblem> {
        match (self.questions.pop_front(), answer) {
            (Some(Question::SameId { existing, from, file, .. }), Answer::Update) => {
                self.update(&existing, &from, file)?
            }
            (Some(Question::SameId { from, file, .. }), Answer::KeepBoth) => self.shelve(&from, &file.with_new_id())?,
            (Some(Question::Unsaved { path, quitting, .. }), Answer::Save | Answer::Discard) => {
                if answer == Answer::Save {
                    self.show(&path)?;
                    self.perform(Command::Save);
                    if self.document(&path).is_some_and(Document::is_dirty) {
                        return Ok(());
                    }
                }
                self.close(&path, true);
                if quitting {
                    self.quit();
                }
            }
            _ => {}
        }
        Ok(())
    }
}
