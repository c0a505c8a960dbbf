//! One open character: its edits, undo, and whether it is saved.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::Evaluation;
use sheaf_engine::layout::View;
use sheaf_engine::model::PackPin;

use super::computed::{Computed, Rulebook};
use super::links::Linked;
use super::undo::{Direction, History};
use super::{Edit, TypingRun, ready_made};
use crate::cards::Deck;
use crate::dice::SharedDice;
use crate::features::table::TableRow;
use crate::features::wizard::{Built, Wizard};
use crate::packs::{Game, PackRegistry};
use crate::present::{Identity, SheetView, identity, shown_name};
use crate::store::{
    CharacterFile, Export, FileProblem, Fingerprint, Notation, OnDisk, OwnData, Table, Writing, text_of,
};

/// Where a document's edits end up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Storage {
    File,
    /// In the file of a table, which is the folder part of its path.
    InTable,
    /// Nowhere: it is the studio's sample.
    Sample,
}

/// What has become of an open document's file.
#[derive(Debug, Clone, PartialEq)]
pub enum Trouble {
    Gone,
    /// With why it can't be read.
    Damaged(String),
}

pub struct Document {
    path: PathBuf,
    pub(crate) storage: Storage,
    notation: Notation,
    pub(crate) file: CharacterFile,
    /// What is on disk.
    saved: CharacterFile,
    /// Of the file as it was last read or written.
    pub(crate) on_disk: Option<Fingerprint>,
    /// The text that saving revises, if its file has comments or a layout to keep.
    source: Option<String>,
    /// Where its file really is, if its path is a symbolic link.
    pub(crate) link_target: Option<PathBuf>,
    pub(crate) trouble: Option<Trouble>,
    dirty: bool,
    /// Why the last save failed, until one succeeds.
    pub(crate) save_failure: Option<String>,
    pub(crate) history: History,
    /// Dice that its cards have thrown, on their way to the roll log.
    pub(crate) unlogged: Vec<crate::store::LoggedRoll>,
    pub(crate) linked: Linked,
    revision: u64,
    pub(crate) rulebook: Rulebook,
    pub(crate) computed: Computed,
    mode: View,
    identity: OnceCell<Identity>,
    view: OnceCell<SheetView>,
    table_row: OnceCell<TableRow>,
    stocked: OnceCell<Rc<Evaluation>>,
    wizard: OnceCell<Option<Wizard>>,
}

impl Document {
    pub fn open(path: &Path, registry: &PackRegistry) -> Result<Self, FileProblem> {
        let OnDisk { file, notation, fingerprint, source } = OnDisk::read(path)?;
        let link_target = path.canonicalize().ok().filter(|_| path.is_symlink());
        Ok(Self { notation, on_disk: Some(fingerprint), source, link_target, ..Self::of_file(path, file, registry) })
    }

    /// One that lives in a table's file.
    pub fn of_npc(path: &Path, file: CharacterFile, registry: &PackRegistry) -> Self {
        Self { storage: Storage::InTable, ..Self::of_file(path, file, registry) }
    }

    /// A character that was made from what is at a path, such as a note.
    pub fn of_file(path: &Path, file: CharacterFile, registry: &PackRegistry) -> Self {
        Self::new(path, Rulebook::of(&file, registry), file, Linked::default())
    }

    /// A stand-in for the character after some edit, to look at.
    pub(crate) fn as_if(&self, file: CharacterFile) -> Self {
        Self::new(&self.path, self.rulebook.clone(), file, self.linked.clone())
    }

    fn new(path: &Path, rulebook: Rulebook, file: CharacterFile, linked: Linked) -> Self {
        let computed = Computed::new(&file, &rulebook, &linked);
        Self {
            path: path.into(),
            notation: Notation::Json,
            storage: Storage::File,
            on_disk: None,
            source: None,
            link_target: None,
            trouble: None,
            mode: View::Play,
            identity: OnceCell::new(),
            view: OnceCell::new(),
            table_row: OnceCell::new(),
            saved: file.clone(),
            file,
            dirty: false,
            save_failure: None,
            history: History::default(),
            unlogged: Vec::new(),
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

    /// A copy of its deck, for effects that are to be kept.
    pub fn deck_to_play(&self, dice: &SharedDice) -> Deck {
        let mut deck = self.deck().clone();
        deck.dice = Some(dice.clone());
        deck
    }

    /// The file with what some effects have made of its deck.
    pub(crate) fn with_deck(&self, deck: &Deck) -> Result<CharacterFile, String> {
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
    pub(crate) fn trial(&self) -> Built {
        Built::new(self.computed.evaluation.clone())
    }

    /// The character as if it had its game's ready-made content. Broken homebrew is never added to.
    pub(crate) fn stocked(&self) -> &Rc<Evaluation> {
        let sheet = &self.computed.evaluation;
        if self.computed.homebrew_errors.is_empty() {
            self.stocked.get_or_init(|| ready_made::stocked(self.game(), sheet))
        } else {
            sheet
        }
    }

    /// The wizard that is under way. It is replayed when first asked for after a change.
    pub fn wizard(&self) -> Option<&Wizard> {
        self.wizard.get_or_init(|| self.file.own.progress().map(|progress| Wizard::new(self, progress))).as_ref()
    }

    /// The sheet, laid out and worded. It is made when first asked for after an edit.
    pub fn view(&self) -> &SheetView {
        self.view.get_or_init(|| self.view_as(self.mode))
    }

    pub fn view_as(&self, mode: View) -> SheetView {
        SheetView::new(self.identity(), &self.file, &self.rulebook, &self.computed, mode)
    }

    pub(crate) fn identity(&self) -> Identity {
        self.identity.get_or_init(|| identity(&self.path, &self.file, &self.rulebook, &self.computed)).clone()
    }

    /// What a table shows of it.
    pub fn table_row(&self) -> &TableRow {
        self.table_row.get_or_init(|| TableRow::new(self))
    }

    pub fn name(&self) -> String {
        shown_name(&self.path, &self.file, &self.rulebook)
    }

    pub fn table(&self) -> Option<&Table> {
        self.file.own.table.as_deref()
    }

    pub fn storage(&self) -> Storage {
        self.storage
    }

    pub(crate) fn mode(&self) -> View {
        self.mode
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

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// The pins whose versions are missing, each with the version that stands in.
    pub fn stand_ins(&self) -> &[(PackPin, String)] {
        &self.rulebook.stand_ins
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
        self.identity.take();
        self.mode = view;
        self.view = OnceCell::new();
        self.table_row = OnceCell::new();
    }

    pub(crate) fn become_file(&mut self, file: CharacterFile) -> CharacterFile {
        let before = std::mem::replace(&mut self.file, file);
        self.revision += 1;
        self.dirty = self.file != self.saved;
        self.compute();
        before
    }

    fn compute(&mut self) {
        self.computed = self.computed.revised(&self.file, &self.rulebook, &self.linked);
        self.stocked.take();
        self.show(self.mode);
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
    pub(crate) fn change_quietly(&mut self, change: impl FnOnce(&mut OwnData)) {
        change(&mut self.file.own);
        self.dirty = self.file != self.saved;
        self.show(self.mode);
    }

    pub(crate) fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Makes an edit that throws no dice and needs no check. A user's changes go through a [`Transaction`](super::Transaction).
    pub(crate) fn apply(&mut self, edit: Edit, typing: Option<TypingRun>) -> Result<(), String> {
        self.take(self.edited(edit)?, typing);
        Ok(())
    }

    /// Gives whether the file differs from the one it had.
    pub(crate) fn take(&mut self, mut file: CharacterFile, typing: Option<TypingRun>) -> bool {
        let differs = file != self.file;
        if differs {
            for (pack, edition) in &self.rulebook.game.editions {
                file.own.note_edition(pack, *edition);
            }
            let before = self.become_file(file);
            self.history.record(before, typing);
        }
        differs
    }

    /// A step that changes nothing here, through which others' steps are undone.
    pub(crate) fn add_empty_step(&mut self) {
        self.history.record(self.file.clone(), None);
        self.revision += 1;
    }

    /// Takes another version of the character in place of this one, as an undo step.
    pub(crate) fn replace(&mut self, file: CharacterFile, registry: &PackRegistry) {
        self.look_up_rules(&file, registry);
        let before = self.become_file(file);
        self.history.record(before, None);
    }

    /// Undoes or redoes a step.
    pub(crate) fn undo_or_redo(&mut self, direction: Direction, registry: &PackRegistry) {
        let Some(mut file) = self.history.undo_or_redo(direction, &self.file) else { return };
        // A wizard's answers and the folder are no edits, so they stay as they are.
        file.own.set_folder(self.file.own.folder());
        file.own.set_progress(self.file.own.progress().as_ref());
        self.look_up_rules(&file, registry);
        self.become_file(file);
    }

    /// The studio's sample has the studio's rules, whatever it pins.
    fn look_up_rules(&mut self, file: &CharacterFile, registry: &PackRegistry) {
        if self.storage != Storage::Sample {
            self.rulebook = Rulebook::of(file, registry);
        }
    }

    /// Computes it again, after the packs have changed.
    pub(crate) fn reload_rules(&mut self, registry: &PackRegistry) {
        self.look_up_rules(&self.file.clone(), registry);
        self.compute();
    }

    pub(crate) fn sample(path: &Path, file: CharacterFile, game: &Rc<Game>) -> Self {
        let mut sample =
            Self { storage: Storage::Sample, ..Self::new(path, Rulebook::of_game(game), file, Linked::default()) };
        sample.play_under(game);
        sample
    }

    pub(crate) fn play_under(&mut self, game: &Rc<Game>) {
        self.rulebook = Rulebook::of_game(game);
        Arc::make_mut(&mut self.file.character).packs = game.pins();
        self.compute();
    }

    /// What its file is to hold.
    pub fn writing(&self) -> Writing {
        let text = text_of(&self.file.to_json(), self.notation, self.source.as_deref());
        Writing { path: self.path.clone(), text, expected: self.on_disk }
    }

    /// What another file is to hold.
    pub fn export(&self, notation: Notation) -> Export<'_> {
        Export { file: &self.file, source: self.source.as_deref(), notation }
    }

    /// Whether another version has comments or a layout that this one lacks.
    pub fn lacks_text_of(&self, other: &Self) -> bool {
        other.source.is_some() && other.source != self.source
    }

    /// Has its next save revise the text of another version.
    pub(crate) fn take_text_of(&mut self, other: &Self) {
        if self.lacks_text_of(other) {
            self.source.clone_from(&other.source);
            self.notation = other.notation;
            self.mark_unsaved();
        }
    }

    /// Whether a character differs from what its file held when that was last read or written.
    pub(crate) fn is_news(&self, file: &CharacterFile) -> bool {
        *file != self.saved
    }

    /// Notes what its file holds now.
    pub(crate) fn found_on_disk(&mut self, found: OnDisk) {
        self.saved = found.file;
        self.notation = found.notation;
        self.on_disk = Some(found.fingerprint);
        self.source = found.source;
        self.dirty = self.file != self.saved;
        self.trouble = None;
        self.save_failure = None;
    }

    pub(crate) fn note_saved(&mut self, text: String) {
        self.found_on_disk(OnDisk {
            file: self.file.clone(),
            notation: self.notation,
            fingerprint: Fingerprint::of(text.as_bytes()),
            source: (self.source.is_some() || self.notation == Notation::Yaml).then_some(text),
        });
    }

    /// Has it written although nothing was edited.
    pub(crate) fn mark_unsaved(&mut self) {
        self.dirty = true;
    }

    pub(crate) fn follow_file(&mut self, path: PathBuf) {
        self.link_target = path.canonicalize().ok().filter(|_| path.is_symlink());
        self.path = path;
        self.show(self.mode);
    }

    /// Notes that the character as it is now has been written to this file.
    pub(crate) fn moved_to(&mut self, path: &Path, notation: Notation, text: String) {
        self.notation = notation;
        self.follow_file(path.into());
        self.note_saved(text);
    }
}
