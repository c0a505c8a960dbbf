//! The commands that write, close and ask about files.

use std::path::{Path, PathBuf};

use super::cards::export_note;
use super::workspace::real;
use super::{Answer, Document, Edit, FileRequest, Question, Workspace};
use crate::export::write_pdf;
use crate::store::{FileProblem, Notation, Note, Paper, Portrait};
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
            FileRequest::Open => self.show_or_install(chosen)?,
            FileRequest::InstallPack | FileRequest::InstallPackFolder => self.install(chosen, false)?,
            FileRequest::StudioFolder => self.open_studio(chosen)?,
            FileRequest::NewPack(seed) => self.new_pack(&seed, chosen)?,
            FileRequest::Release => self.build_release(chosen)?,
            FileRequest::MoveLibrary => self.move_library(chosen)?,
            FileRequest::Print(characters) => self.print(&characters, chosen)?,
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
        self.remember(&real(&target), true)?;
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

    /// A table is printed with the sheets of its members.
    fn print(&mut self, characters: &[PathBuf], chosen: &Path) -> Result<(), FileProblem> {
        let target = if chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case("pdf")) {
            chosen.into()
        } else {
            chosen.with_added_extension("pdf")
        };
        if self.refuses_to_overwrite(&target, chosen) {
            return Ok(());
        }
        let mut paths = Vec::new();
        for path in characters {
            let position = self.load(path)?;
            paths.extend(self.open_members(position));
            paths.push(path.clone());
        }
        self.relink();
        let documents: Vec<&Document> = paths.iter().filter_map(|path| self.document(path)).collect();
        let printed = write_pdf(&documents, self.settings.paper.unwrap_or_else(Paper::usual), &target)?;
        let notice =
            tr!("printed", file = target.file_name().unwrap_or_default().display().to_string(), count = printed.pages);
        if printed.lacks_glyphs {
            self.complain(format!("{notice} {}", tr!("print-lacks-glyphs")))
        } else {
            self.say(notice, None)
        }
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

    /// For an end that can't be put off. Edits to files outside the library come back at the next start.
    pub fn end(&mut self) {
        self.perform(super::rolling::RollCommand::Land.into());
        self.save_pending();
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
            (Some(Question::Comments { path }), Answer::Save) => self.save(&path),
            (Some(Question::Comments { path }), Answer::SaveAs) => self.dialog = Some(FileRequest::SaveAs(path)),
            (Some(Question::Damaged { path, file, .. }), Answer::Update) => self.mend(&path, &file)?,
            (Some(Question::ReplacePack { from, .. }), Answer::Update) => self.install(&from, true)?,
            (Some(Question::Unsaved { path, quitting, .. }), Answer::Save | Answer::Discard) => {
                if answer == Answer::Save {
                    self.show(&path)?;
                    self.save(&path);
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
