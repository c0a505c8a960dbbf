//! Carrying out commands.

use std::cell::OnceCell;

use super::{Command, FileRequest, Panel, Screen, Workspace};
use crate::document::undo::Direction;
use crate::document::{Committed, Document, Edit, Part, Refusal, Transaction, TypingRun};
use crate::features::roll::RollCommand;
use crate::features::roll::incoming_rolls;
use crate::features::wizard::Selection;
use crate::import;
use crate::store::{FileProblem, Settings};
use crate::text::{Wording, set_language, tr};

const UNUSED_KEPT_OPEN: usize = 12;

impl Workspace {
    pub fn perform(&mut self, command: Command) {
        // Pointing at a roll changes nothing that a preview depends on.
        let only_points = matches!(&command, Command::Roll(roll) if matches!(**roll, RollCommand::Aim(_)));
        let showing = self.showing.clone();
        let owner = self.draft_owner();
        let notice = self.notice.clone();
        let outcome = self.attempt(command);
        self.join_steps(showing == self.showing);
        if showing != self.showing {
            self.tray.reset();
            self.set_drafts_aside(owner);
            self.panel = None;
            self.close_unused();
            // Its Undo would now reach another character.
            let is_stale = self.notice == notice;
            self.notice.take_if(|notice| is_stale && notice.undo.as_ref().is_some_and(Command::is_for_showing));
        }
        for document in &mut self.documents {
            self.tray.record_all(std::mem::take(&mut document.unlogged));
        }
        if !only_points {
            if let Some(studio) = &mut self.studio {
                studio.forget();
            }
            self.seat();
            self.relink();
            self.tray.forget_previews();
            self.browser.forget();
            self.take_up_draft();
        }
        let worded = self.apply_language();
        self.report(outcome.and(worded));
    }

    fn attempt(&mut self, command: Command) -> Result<(), FileProblem> {
        if matches!(
            command,
            Command::Edit(..)
                | Command::Card(_)
                | Command::Table(_)
                | Command::Undo
                | Command::Redo
                | Command::Restore(_)
                | Command::DismissNotice
        ) {
            self.notice = None;
        }
        // Dice in the air come down before their character can be left, stepped back or written.
        if !matches!(command, Command::Roll(_) | Command::Edit(..) | Command::DismissNotice | Command::Refresh(_)) {
            self.land();
        }
        match command {
            Command::Edit(edit, typing) => {
                let revision = self.current().map(Document::revision);
                if self.edit(edit, typing) && typing.is_none() && self.current().map(Document::revision) == revision {
                    self.say(tr!("change-none"), None);
                }
            }
            Command::Roll(command) => self.roll(*command)?,
            Command::Build(command) => self.build(*command)?,
            Command::Link(command) => self.link(*command)?,
            Command::Card(command) => self.card(*command)?,
            Command::Table(command) => self.table_command(*command)?,
            Command::Pack(command) => self.pack_command(*command)?,
            Command::Studio(command) => self.studio_command(command)?,
            Command::History(shown) => self.show_history(shown),
            Command::RestoreVersion => self.restore_version()?,
            Command::RestoreDamaged(path) => {
                self.document(&path)
                    .map(|own| own.file().clone())
                    .map(|file| self.restore_damaged(&path, &file))
                    .transpose()?;
            }
            Command::Keep(choice) => self.settle_conflict(choice)?,
            Command::About => self.panel = Some(Panel::About),
            Command::ClosePanel => self.panel = None,
            Command::Refresh(changed) => self.refresh(&changed)?,
            Command::DropNotes(paths) => self.import_notes(&paths, true)?,
            Command::Browse(command) => self.browse(*command)?,
            Command::Undo => self.undo_or_redo(Direction::Back),
            Command::Redo => self.undo_or_redo(Direction::Forward),
            Command::Save => self.save_showing(),
            Command::SetView(view) => {
                self.view = view;
                self.with_current(|document, _| document.table().is_none().then(|| document.show(view)));
            }
            Command::Fold(key) => {
                let mut settings = self.settings.clone();
                if !settings.folded.remove(&key) {
                    settings.folded.insert(key);
                }
                self.configure(settings);
            }
            Command::Drop(path) if import::is_picture(&path) => match self.showing.clone() {
                Some(character) => self.use_file(FileRequest::Portrait(character), &path)?,
                None => self.show_error(tr!("portrait-needs-character")),
            },
            Command::Open(path) if import::is_note(&path) => self.import_notes(&[path], false)?,

            Command::Open(path) | Command::Drop(path) => self.show_or_install(&path)?,
            Command::Close(path) => self.close(&path, false),
            Command::Ask(request) => self.dialog = Some(request),
            Command::Chosen(request, paths) => self.use_files(&request, paths)?,
            Command::AddToLibrary(path) => self.add_to_library(&path)?,
            Command::AddSamples => self.add_samples()?,
            Command::Duplicate(path) => self.duplicate(&path)?,
            Command::File(moves) => self.file(&moves)?,
            Command::Delete(paths) => self.delete(&paths)?,
            Command::Restore(binned) => self.restore(&binned)?,
            Command::Show(screen) => self.go_to(screen),
            Command::Configure(settings) => self.configure(*settings),
            Command::Answer(answer) => self.answer(answer)?,
            Command::ShowError(text) => self.show_error(text),
            Command::Say(text) => self.say(text, None),
            Command::DismissNotice => {}
            Command::Quit => self.quit(),
        }
        Ok(())
    }

    /// Edits the character that is showing. Gives whether the edit was made.
    pub(crate) fn edit(&mut self, edit: Edit, typing: Option<TypingRun>) -> bool {
        self.showing.clone().is_some_and(|path| self.edit_at(&path, edit, typing))
    }

    pub(crate) fn edit_at(&mut self, path: &std::path::Path, edit: Edit, typing: Option<TypingRun>) -> bool {
        let Some(position) = self.documents.iter().position(|document| document.path() == path) else { return false };
        let transaction = Transaction { typing, ..Transaction::of(position, Part::Edit(edit)) };
        self.commit(transaction).map_err(|refusal| self.show_error(refusal.reason)).is_ok()
    }

    /// Commits with the window's dice and strictness, and logs any dice that this throws.
    pub(crate) fn commit(&mut self, mut transaction: Transaction) -> Result<Vec<Committed>, Refusal> {
        transaction.is_strict = self.settings.strict;
        let outcome = transaction.commit(&mut self.documents, &mut self.tray.dice);
        match &outcome {
            Ok(committed) => {
                for one in committed {
                    self.log_incoming_dice(one.position, &one.adjustments);
                    self.relist(one.position);
                }
            }
            Err(refusal) => self.log_incoming_dice(refusal.position, &refusal.adjustments),
        }
        outcome
    }

    fn log_incoming_dice(&mut self, position: usize, adjustments: &[sheaf_engine::Adjustment]) {
        let document = &self.documents[position];
        self.tray.record_all(incoming_rolls(&Wording::new(document.evaluation()), &document.name(), adjustments));
    }

    /// Closes characters that were only looked at, beyond the latest few, so that browsing a library costs no memory.
    fn close_unused(&mut self) {
        let mut in_use = self.showing.iter().flat_map(|path| self.linked_files(path)).collect::<Vec<_>>();
        in_use.extend(self.showing.clone());
        let is_unused = |document: &Document| {
            let has_work = document.is_dirty() || document.can_undo() || document.can_redo();
            let is_needed = in_use.iter().any(|path| path == document.path())
                || self.seating.member_at(document.path()).is_some()
                || self.tray.involves(document.path());
            !has_work && !is_needed && document.table().is_none() && self.library.holds(document.path())
        };
        let unused = self.documents.iter().filter(|document| is_unused(document));
        let mut closing: Vec<_> = unused.map(|document| document.path().to_owned()).collect();
        closing.truncate(closing.len().saturating_sub(UNUSED_KEPT_OPEN));
        self.documents.retain(|document| closing.iter().all(|path| path != document.path()));
    }

    fn go_to(&mut self, screen: Screen) {
        if screen != self.screen && matches!(screen, Screen::NewCharacter | Screen::Compendium) {
            let pins = self
                .current()
                .filter(|document| document.table().is_none())
                .map_or(&[][..], |document| &document.file().character.packs);
            let mut packs = pins.iter().map(|pin| pin.id.clone());
            self.selection = Selection { game: packs.next(), add_ons: packs.collect(), start: None };
            self.starting = OnceCell::new();
        }
        self.set_drafts_aside(self.draft_owner());
        self.screen = screen;
    }

    fn configure(&mut self, settings: Settings) {
        self.given_language.take_if(|_| settings.language != self.settings.language);
        self.settings = settings;
        self.settings_unsaved = true;
    }

    /// Words everything anew if the language has changed.
    fn apply_language(&mut self) -> Result<(), FileProblem> {
        let of_studio = self.studio().and_then(|studio| studio.language.as_ref());
        let wanted = of_studio.or(self.given_language.as_ref()).or(self.settings.language.as_ref()).cloned();
        if wanted == self.spoken {
            return Ok(());
        }
        set_language(wanted.as_deref());
        self.spoken = wanted;
        self.starting.take();
        self.tray.forget_previews();
        self.browser.forget();
        for document in &mut self.documents {
            document.reload_rules(&self.registry);
        }
        self.list_library()
    }
}
