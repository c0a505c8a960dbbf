//! The commands that write, close and ask about files.

use std::path::{Path, PathBuf};

use super::{Answer, FileRequest, Question, Workspace};
use crate::document::{Document, Edit};
use crate::export::{Printout, write_pdf};
use crate::features::card_editor::export_note;
use crate::import;
use crate::store::{Cause, FileProblem, Force, Notation, Note, Paper, Portrait};
use crate::text::tr;

impl Workspace {
    /// Notes are taken together, since several may be of one character.
    pub(crate) fn use_files(&mut self, request: &FileRequest, chosen: Vec<PathBuf>) -> Result<(), FileProblem> {
        let takes_notes = matches!(request, FileRequest::Open | FileRequest::AddToLibrary);
        let is_note = |path: &PathBuf| *request == FileRequest::ImportCards || takes_notes && import::is_note(path);
        let (notes, others): (Vec<_>, Vec<_>) = chosen.into_iter().partition(is_note);
        let outcomes: Vec<_> = others.iter().map(|path| self.use_file(request.clone(), path)).collect();
        self.import_notes(&notes, *request == FileRequest::ImportCards).and(outcomes.into_iter().collect())
    }

    /// The system's dialog has asked about replacing the very name that was chosen. Any other file is asked about here.
    pub(crate) fn use_file(&mut self, request: FileRequest, chosen: &Path) -> Result<(), FileProblem> {
        match self.carry_out(request.clone(), chosen, &Force::Confirmed(chosen.into())) {
            Err(FileProblem { path, cause: Cause::InTheWay }) => {
                self.questions.push_back(Question::InTheWay { file: path, request, chosen: chosen.into() });
                Ok(())
            }
            outcome => outcome,
        }
    }

    fn carry_out(&mut self, request: FileRequest, chosen: &Path, force: &Force) -> Result<(), FileProblem> {
        match request {
            FileRequest::Open => self.show_or_install(chosen)?,
            FileRequest::InstallPack | FileRequest::InstallPackFolder => self.install(chosen, false)?,
            FileRequest::StudioFolder => self.open_studio(chosen)?,
            FileRequest::NewPack(seed) => self.new_pack(&seed, chosen)?,
            FileRequest::Release => self.build_release(chosen, force)?,
            FileRequest::MoveLibrary => self.move_library(chosen)?,
            FileRequest::Print(characters) => self.print(&characters, false, chosen, force)?,
            FileRequest::PrintWithNotes(table) => self.print(&[table], true, chosen, force)?,
            FileRequest::AddToLibrary => self.add_to_library(chosen)?,
            FileRequest::ImportCards => self.import_notes(&[chosen.into()], true)?,
            FileRequest::ExportCards(character) => self.export_cards(&character, chosen, force)?,
            FileRequest::Export(character) if Note::is_named_as_one(chosen) => {
                self.export_cards(&character, chosen, force)?
            }
            FileRequest::Portrait(character) => {
                let portrait = Portrait::import(chosen)?;
                self.show(&character)?;
                self.perform(Edit::Portrait(Some(portrait)).into());
            }
            FileRequest::SaveAs(character) if self.open_files().any(|file| file.path() == character) => {
                self.write_to(&character, chosen, true, force)?
            }
            // A library character stays in the library, so saving it elsewhere is an export.
            FileRequest::SaveAs(character) | FileRequest::Export(character) => {
                self.write_to(&character, chosen, false, force)?
            }
        }
        Ok(())
    }

    fn export_cards(&mut self, character: &Path, chosen: &Path, force: &Force) -> Result<(), FileProblem> {
        let target = if Note::is_named_as_one(chosen) { chosen.into() } else { chosen.with_added_extension("md") };
        let position = self.load(character)?;
        export_note(self.documents[position].file(), &self.documents[position].view().name, &target, force)?;
        self.say(
            tr!("saved-to", file = target.file_name().unwrap_or_default().display().to_string(), linked = 0),
            None,
        );
        Ok(())
    }

    fn write_to(&mut self, character: &Path, chosen: &Path, moves: bool, force: &Force) -> Result<(), FileProblem> {
        let (target, notation) = Notation::of(chosen).map_or_else(
            || (chosen.with_added_extension("json"), Notation::Json),
            |notation| (chosen.into(), notation),
        );
        let position = self.load(character)?;
        self.relink();
        let exported = self.documents[position].export(notation).write(&target, force, &self.library)?;
        let target = self.library.known_as(&target);
        let linked = self.export_linked(character, &target, notation)?;
        if moves || target == character {
            self.documents[position].moved_to(&target, notation, exported.text);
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
    fn print(
        &mut self,
        characters: &[PathBuf],
        with_gm_notes: bool,
        chosen: &Path,
        force: &Force,
    ) -> Result<(), FileProblem> {
        let target = if chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case("pdf")) {
            chosen.into()
        } else {
            chosen.with_added_extension("pdf")
        };
        let mut paths = Vec::new();
        for path in characters {
            let position = self.load(path)?;
            let has_notes = with_gm_notes || self.documents[position].table().is_none();
            paths.extend(self.open_members(position).into_iter().map(|member| (member, has_notes)));
            paths.push((path.clone(), has_notes));
        }
        self.relink();
        let sheets: Vec<Printout> = paths
            .iter()
            .filter_map(|(path, has_notes)| Some(Printout { document: self.document(path)?, has_notes: *has_notes }))
            .collect();
        let printed =
            write_pdf(&sheets, &self.registry, self.settings.paper.unwrap_or_else(Paper::usual), &target, force)?;
        let notice =
            tr!("printed", file = target.file_name().unwrap_or_default().display().to_string(), count = printed.pages);
        if printed.lacks_glyphs {
            self.show_error(format!("{notice} {}", tr!("print-lacks-glyphs")))
        } else {
            self.say(notice, None)
        }
        Ok(())
    }

    pub(crate) fn close(&mut self, path: &Path, discarding: bool) {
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
        self.perform(crate::features::roll::RollCommand::Cancel.into());
        self.save_pending();
    }

    pub(crate) fn quit(&mut self) {
        self.save_pending();
        let unsaved = self
            .documents
            .iter()
            .find(|document| document.is_dirty() && document.storage == crate::document::Storage::File);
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

    pub(crate) fn answer(&mut self, answer: Answer) -> Result<(), FileProblem> {
        match (self.questions.pop_front(), answer) {
            (Some(Question::SameId { existing, from, file, .. }), Answer::Update) => {
                self.update(&existing, &from, file)?
            }
            (Some(Question::SameId { from, file, .. }), Answer::KeepBoth) => {
                self.add_file_to_library(&from, &file.with_new_id())?
            }
            (Some(Question::InTheWay { request, chosen, .. }), Answer::Update) => {
                self.carry_out(request, &chosen, &Force::On)?
            }
            (Some(Question::LinkedDiffers { file, linked, .. }), Answer::Update) => {
                self.replace_linked(&linked, &file)?
            }
            (Some(Question::Damaged { path, file, .. }), Answer::Update) => self.restore_damaged(&path, &file)?,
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
