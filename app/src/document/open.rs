//! One open character: its edits, undo, and whether it is saved.

use std::cell::OnceCell;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::layout::View;
use sheaf_engine::model::Change;
use sheaf_engine::sheet::Issue;
use sheaf_engine::{ApplyOptions, Evaluation, apply_changes, differences};

use super::building::{Built, Wizard};
use super::computed::{Computed, Rulebook};
use super::history::{Direction, History, JointStep};
use super::links::Linked;
use super::view::SheetView;
use super::{Edit, RandomDice, TypingRun, stock};
use crate::cards::Deck;
use crate::store::{CharacterFile, FileProblem, Game, Notation, OwnData, Shelf};
use crate::text::{Tense, Wording, file_problem, tr};

pub struct Document {
    path: PathBuf,
    notation: Notation,
    file: CharacterFile,
    /// What is on disk.
    saved: CharacterFile,
    dirty: bool,
    /// Why the last save failed, until one succeeds.
    save_failure: Option<String>,
    history: History,
    linked: Linked,
    revision: u64,
    rulebook: Rulebook,
    computed: Computed,
    view: SheetView,
    stocked: OnceCell<Rc<Evaluation>>,
    wizard: OnceCell<Option<Wizard>>,
}

impl Document {
    pub fn open(path: &Path, shelf: &Shelf) -> Result<Self, FileProblem> {
        let (file, notation) = CharacterFile::read(path)?;
        Ok(Self { notation, ..Self::of_file(path, file, shelf) })
    }

    /// A character that was made from what is at a path, such as a note.
    pub fn of_file(path: &Path, file: CharacterFile, shelf: &Shelf) -> Self {
        Self::new(path, Rulebook::of(&file, shelf), file, Linked::default())
    }

    /// A stand-in for the character after some edit, to look at.
    pub(super) fn as_if(&self, file: CharacterFile) -> Self {
        Self::new(&self.path, self.rulebook.clone(), file, self.linked.clone())
    }

    fn new(path: &Path, rulebook: Rulebook, file: CharacterFile, linked: Linked) -> Self {
        let computed = Computed::new(&file, &rulebook, &linked);
        Self {
            path: path.into(),
            notation: Notation::Json,
            view: SheetView::new(path, &file, &rulebook, &computed, View::Play),
            saved: file.clone(),
            file,
            dirty: false,
            save_failure: None,
            history: History::default(),
            linked,
            revision: 0,
            rulebook,
            computed,
            stocked: OnceCell::new(),
            wizard: OnceCell::new(),
        }
    }

    pub fn deck(&self) -> &Deck {
        self.computed.deck(&self.file, &self.rulebook)
    }

    /// The file with what some effects have made of its deck.
    pub(super) fn with_deck(&self, deck: &Deck) -> Result<CharacterFile, String> {
        let mut file = self.editable()?.clone();
        file.own.set_cards(&deck.sources());
        if !Rc::ptr_eq(&deck.sheet, &self.computed.evaluation) {
            file.character = deck.sheet.character().clone();
            Arc::make_mut(&mut file.character).homebrew.clone_from(&self.file.character.homebrew);
        }
        Ok(file)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn file(&self) -> &CharacterFile {
        &self.file
    }

    pub fn evaluation(&self) -> &Evaluation {
        &self.computed.evaluation
    }

    pub fn game(&self) -> &Rc<Game> {
        &self.rulebook.game
    }

    /// The character as it is, to try changes on.
    pub(super) fn trial(&self) -> Built {
        Built::new(self.computed.evaluation.clone())
    }

    /// The character as if it had its game's ready-made content. Broken homebrew is never added to.
    pub(super) fn stocked(&self) -> &Rc<Evaluation> {
        let sheet = &self.computed.evaluation;
        if self.computed.homebrew_errors.is_empty() {
            self.stocked.get_or_init(|| stock::stocked(self.game(), sheet))
        } else {
            sheet
        }
    }

    /// The wizard that is under way. It is replayed when first asked for after a change.
    pub fn wizard(&self) -> Option<&Wizard> {
        self.wizard.get_or_init(|| self.file.own.progress().map(|progress| Wizard::new(self, progress))).as_ref()
    }

    /// The sheet, laid out and worded. It is made once per edit.
    pub fn view(&self) -> &SheetView {
        &self.view
    }

    /// Goes up with every edit, undo and redo.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_dirty(&self) -> bool {
        self.dirty
    }

    pub fn save_failure(&self) -> Option<&str> {
        self.save_failure.as_deref()
    }

    pub fn can_undo(&self) -> bool {
        self.history.next(Direction::Back).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.history.next(Direction::Forward).is_some()
    }

    /// Lays the sheet out again, for another view or language.
    pub fn show(&mut self, view: View) {
        self.wizard.take();
        self.view = SheetView::new(&self.path, &self.file, &self.rulebook, &self.computed, view);
    }

    pub(super) fn become_file(&mut self, file: CharacterFile) -> CharacterFile {
        let before = std::mem::replace(&mut self.file, file);
        self.revision += 1;
        self.dirty = self.file != self.saved;
        self.compute();
        before
    }

    fn compute(&mut self) {
        self.computed = Computed::new(&self.file, &self.rulebook, &self.linked);
        self.stocked.take();
        self.show(self.view.mode);
    }

    /// Takes in the characters that it is linked to as they are now. Gives whether that changed anything.
    pub fn link(&mut self, linked: Linked) -> bool {
        let is_new = linked != self.linked;
        if is_new {
            self.linked = linked;
            self.compute();
        }
        is_new
    }

    /// Changes Sheaf's own data without an undo step.
    pub(super) fn change_quietly(&mut self, change: impl FnOnce(&mut OwnData)) {
        change(&mut self.file.own);
        self.dirty = self.file != self.saved;
        self.show(self.view.mode);
    }

    pub(super) fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Refuses an edit that would add a rules issue.
    pub(super) fn check_rules(&self, edit: &Edit) -> Result<(), String> {
        let after = Computed::new(&self.edited(edit.clone())?, &self.rulebook, &self.linked).evaluation;
        let known = self.evaluation().issues();
        // A rule that is broken already stays the same issue while its numbers move.
        let subject = |issue: &Issue| {
            (
                issue.code,
                issue.id.clone(),
                issue.source.clone(),
                ["entry", "option"].map(|key| issue.data.get(key).cloned()),
            )
        };
        let added = after.issues().into_iter().find(|issue| known.iter().all(|old| subject(old) != subject(issue)));
        added.map_or(Ok(()), |issue| Err(tr!("strict-refused", issue = Wording::new(&after).issue(&issue))))
    }

    /// Makes an edit, or says in words why it was refused.
    pub fn apply(&mut self, edit: Edit, typing: Option<TypingRun>) -> Result<(), String> {
        self.take(self.edited(edit)?, typing);
        Ok(())
    }

    /// Gives whether the file differs from the one it had.
    pub(super) fn take(&mut self, mut file: CharacterFile, typing: Option<TypingRun>) -> bool {
        let differs = file != self.file;
        if differs {
            self.rulebook.game.editions.iter().for_each(|(pack, edition)| file.own.note_edition(pack, *edition));
            let before = self.become_file(file);
            self.history.record(before, typing);
        }
        differs
    }

    /// Applies a batch as one edit, and says what a player would notice of it.
    pub fn apply_and_tell(&mut self, changes: Vec<Change>) -> Result<Vec<String>, String> {
        Ok(self.take_and_tell(self.edited(Edit::Changes(changes))?, None))
    }

    pub(super) fn take_and_tell(&mut self, file: CharacterFile, joint: Option<JointStep>) -> Vec<String> {
        let before = self.computed.evaluation.clone();
        if self.take(file, None) {
            self.history.join_last(joint);
        }
        let words = Wording::new(self.evaluation());
        differences(&before, self.evaluation())
            .iter()
            .map(|found| self.view.tell(&words, found, Tense::After))
            .collect()
    }

    pub(super) fn joint_step(&self, direction: Direction) -> Option<JointStep> {
        self.history.next(direction).flatten()
    }

    pub(super) fn join_last_step(&mut self, joint: Option<JointStep>) {
        self.history.join_last(joint);
    }

    pub(super) fn add_empty_step(&mut self, joint: Option<JointStep>) {
        self.history.record(self.file.clone(), None);
        self.history.join_last(joint);
    }

    /// Takes another version of the character in place of this one, as an undo step.
    pub(super) fn replace(&mut self, file: CharacterFile, shelf: &Shelf) {
        self.rulebook = Rulebook::of(&file, shelf);
        let before = self.become_file(file);
        self.history.record(before, None);
    }

    /// The file, unless it is from a newer version of the format.
    pub(super) fn editable(&self) -> Result<&CharacterFile, String> {
        let version = &self.file.character.spec_version;
        if sheaf_engine::supports_spec(version) { Ok(&self.file) } else { Err(tr!("newer-format", version = version)) }
    }

    pub(super) fn edited(&self, edit: Edit) -> Result<CharacterFile, String> {
        let mut file = self.editable()?.clone();
        match edit {
            Edit::Changes(changes)
                if !self.computed.homebrew_errors.is_empty()
                    && changes.iter().any(|change| matches!(change, Change::SetHomebrew { .. })) =>
            {
                return Err(tr!("homebrew-broken-first"));
            }

            Edit::Card(edit) => self.edit_cards(&mut file, edit),
            Edit::Link { slot, to } => {
                let links = &mut Arc::make_mut(&mut file.character).links;
                match to {
                    Some(id) => links.insert(slot, id),
                    None => links.shift_remove(&slot),
                };
                links.omit_if_empty();
            }
            Edit::FinishAnyway => Arc::make_mut(&mut file.character).creating = None,
            Edit::Changes(changes) => {
                let sheet = self.evaluation();
                let mut dice = RandomDice::unpredictable();
                let applied = apply_changes(
                    sheet.ruleset(),
                    sheet.character(),
                    &changes,
                    sheet.context(),
                    ApplyOptions::new(false, Some(&mut dice)),
                );
                let words = Wording::new(sheet);
                file.character = applied
                    .map_err(|rejected| {
                        rejected.errors.iter().map(|error| words.error(error)).collect::<Vec<_>>().join(" ")
                    })?
                    .character;
                if !self.computed.homebrew_errors.is_empty() {
                    Arc::make_mut(&mut file.character).homebrew.clone_from(&self.file.character.homebrew);
                }
            }
            Edit::Rename(name) => match self.rulebook.game.extras.name_field.clone() {
                Some(field) => {
                    file = self.edited(Change::Set { field, value: name.as_str().into() }.into())?;
                    file.own.set_name("");
                }
                None => file.own.set_name(&name),
            },
            Edit::Notes(notes) => file.own.set_notes(&notes),
            Edit::Portrait(portrait) => file.own.portrait = portrait,
            Edit::Prefer { option, over } => {
                let others =
                    file.own.competing().into_iter().filter(|earlier| !over.contains(earlier) && *earlier != option);
                file.own.set_competing(&others.chain([option.clone()]).collect::<Vec<_>>());
            }
            Edit::DropBrokenHomebrew => file.character = self.evaluation().character().clone(),
        }
        Ok(file)
    }

    /// Undoes or redoes a step.
    pub(super) fn travel(&mut self, direction: Direction, shelf: &Shelf) {
        let Some(mut file) = self.history.travel(direction, &self.file) else { return };
        // A wizard's answers and the folder are no edits, so they stay as they are.
        file.own.set_folder(self.file.own.folder());
        file.own.set_progress(self.file.own.progress().as_ref());
        self.rulebook = Rulebook::of(&file, shelf);
        self.become_file(file);
    }

    /// A failure keeps the edits, and is shown with the sheet until a save succeeds.
    pub fn save(&mut self) {
        if self.dirty {
            self.save_failure =
                self.save_as(&self.path.clone(), self.notation).err().map(|problem| file_problem(&problem));
        }
    }

    pub(super) fn save_as(&mut self, path: &Path, notation: Notation) -> Result<(), FileProblem> {
        self.file.write(path, notation)?;
        self.moved_to(path, notation);
        Ok(())
    }

    /// Notes that the character as it is now has been written to this file.
    pub(super) fn moved_to(&mut self, path: &Path, notation: Notation) {
        let renamed = self.path != path;
        (self.path, self.notation, self.saved, self.dirty, self.save_failure) =
            (path.into(), notation, self.file.clone(), false, None);
        if renamed {
            self.show(self.view.mode);
        }
    }
}
