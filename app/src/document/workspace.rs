//! Everything that one window has open, and the carrying out of commands.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;

use super::browsing::Browser;
use super::building::{Rolled, Selection, Starting};
use super::cards::CardEditor;
use super::history::Direction;
use super::rolling::{RollCommand, Tray};
use super::{Command, Document, Edit, FileRequest, Notice, Question, Screen, Summary, TypingRun};
use crate::store::{FileProblem, Home, Library, Note, Portrait, RollLog, Settings, Shelf};
use crate::text::{file_problem, set_language, tr};

pub struct Workspace {
    pub(super) home: Home,
    pub(super) shelf: Shelf,
    pub(super) library: Library,
    settings: Settings,
    settings_unsaved: bool,
    /// The library's characters, by name.
    pub(super) listed: Vec<Summary>,
    /// Every character opened so far, each with its undo history.
    pub(super) documents: Vec<Document>,
    pub(super) showing: Option<PathBuf>,
    pub(super) screen: Screen,
    pub(super) view: View,
    pub(super) notice: Option<Notice>,
    pub(super) questions: VecDeque<Question>,
    dialog: Option<FileRequest>,
    pub(super) may_quit: bool,
    pub(super) tray: Tray,
    /// The game that a new character or the compendium is of.
    pub(super) selection: Selection,
    pub(super) starting: OnceCell<Starting>,
    pub(super) rolled: Option<Rolled>,
    pub(super) browser: Browser,
    pub(super) card_editor: Option<CardEditor>,
    /// Each file and linked ID that was looked for beside it in vain.
    pub(super) absent_links: RefCell<HashSet<(PathBuf, String)>>,
}

impl Workspace {
    pub fn new(home: Home, shelf: Shelf, language: Option<String>) -> Self {
        let (settings, damaged) = Settings::load(&home)
            .map_or_else(|problem| (Settings::default(), Some(problem)), |settings| (settings, None));
        set_language(language.as_deref().or(settings.language.as_deref()));
        let log = RollLog::load(&home);
        let mut workspace = Self {
            tray: Tray::new(log.as_ref().cloned().unwrap_or_default()),
            library: Library::of(&home),
            home,
            shelf,
            settings,
            settings_unsaved: false,
            listed: Vec::new(),
            documents: Vec::new(),
            showing: None,
            screen: Screen::Sheet,
            view: View::Play,
            notice: None,
            questions: VecDeque::new(),
            dialog: None,
            may_quit: false,
            selection: Selection::default(),
            starting: OnceCell::new(),
            rolled: None,
            browser: Browser::default(),
            card_editor: None,
            absent_links: RefCell::default(),
        };
        let listed = workspace.list_library();
        workspace.report(listed.and(damaged.map_or(Ok(()), Err)).and(log.map(drop)));
        workspace.show_any();
        workspace.relink();
        workspace
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn shelf(&self) -> &Shelf {
        &self.shelf
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    pub fn listed(&self) -> &[Summary] {
        &self.listed
    }

    /// The open files that aren't in the library.
    pub fn open_files(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().filter(|document| !self.library.holds(document.path()))
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn question(&self) -> Option<&Question> {
        self.questions.front()
    }

    /// Whether everything is saved or given up, after [`Command::Quit`].
    pub fn may_quit(&self) -> bool {
        self.may_quit
    }

    /// A dialog that a command has asked for.
    pub fn take_dialog(&mut self) -> Option<FileRequest> {
        self.dialog.take()
    }

    /// The character that is showing.
    pub fn current(&self) -> Option<&Document> {
        self.document(self.showing.as_ref()?)
    }

    pub fn document(&self, path: &Path) -> Option<&Document> {
        self.documents.iter().find(|document| document.path() == path)
    }

    pub(super) fn say(&mut self, text: String, undo: Option<Command>) {
        self.notice = Some(Notice { text, is_problem: false, undo });
    }

    pub fn complain(&mut self, text: String) {
        self.notice = Some(Notice { text, is_problem: true, undo: None });
    }

    fn report(&mut self, outcome: Result<(), FileProblem>) {
        if let Err(problem) = outcome {
            self.complain(tr!("nothing-changed", problem = file_problem(&problem)));
        }
    }

    /// The position of a file's document, which is opened if need be.
    pub(super) fn load(&mut self, path: &Path) -> Result<usize, FileProblem> {
        let path = real(path);
        if let Some(position) = self.documents.iter().position(|document| document.path() == path) {
            return Ok(position);
        }
        self.documents.push(Document::open(&path, &self.shelf)?);
        Ok(self.documents.len() - 1)
    }

    pub fn open(&mut self, path: &Path) {
        self.perform(Command::Open(path.into()));
    }

    pub(super) fn show(&mut self, path: &Path) -> Result<(), FileProblem> {
        let position = self.load(path)?;
        let document = &mut self.documents[position];
        if document.view().mode != self.view {
            document.show(self.view);
        }
        self.screen = if document.file().own.progress().is_some() { Screen::Wizard } else { Screen::Sheet };
        self.showing = Some(document.path().into());
        if self.library.holds(document.path()) && self.settings.open != self.showing {
            self.settings.open.clone_from(&self.showing);
            self.settings_unsaved = true;
        }
        Ok(())
    }

    /// Shows the character that was open last, else the first that opens.
    pub(super) fn show_any(&mut self) {
        let readable = self.listed.iter().filter(|summary| summary.id.is_some()).map(|summary| summary.path.clone());
        let paths: Vec<PathBuf> = self
            .settings
            .open
            .iter()
            .cloned()
            .chain(readable)
            .chain(self.open_files().map(|file| file.path().into()))
            .collect();
        if !paths.iter().any(|path| self.show(path).is_ok()) {
            self.showing = None;
        }
    }

    pub(super) fn with_current<T>(&mut self, act: impl FnOnce(&mut Document, &Shelf) -> T) -> Option<T> {
        let position = self.documents.iter().position(|document| Some(document.path()) == self.showing.as_deref())?;
        let outcome = act(&mut self.documents[position], &self.shelf);
        self.relist(position);
        Some(outcome)
    }

    pub fn perform(&mut self, command: Command) {
        // Pointing at a roll changes nothing that a preview depends on.
        let only_points = matches!(&command, Command::Roll(roll) if matches!(**roll, RollCommand::Aim(_)));
        let showing = self.showing.clone();
        let outcome = self.attempt(command);
        if showing != self.showing {
            self.tray.reset();
            (self.browser, self.card_editor) = (Browser::default(), None);
        }
        if !only_points {
            self.relink();
            self.tray.forget_previews();
            self.browser.forget();
        }
        self.report(outcome);
    }

    fn attempt(&mut self, command: Command) -> Result<(), FileProblem> {
        if matches!(
            command,
            Command::Edit(..)
                | Command::Card(_)
                | Command::Undo
                | Command::Redo
                | Command::Restore(_)
                | Command::DismissNotice
        ) {
            self.notice = None;
        }
        // Dice in the air come down before their character can be left, stepped back or written.
        if !matches!(command, Command::Roll(_) | Command::Edit(..) | Command::DismissNotice) {
            self.land();
        }
        match command {
            Command::Edit(edit, typing) => {
                self.edit(edit, typing);
            }
            Command::Roll(command) => self.roll(*command)?,
            Command::Build(command) => self.build(*command)?,
            Command::Link(command) => self.link(*command)?,
            Command::Card(command) => self.card(*command)?,
            Command::DropNotes(paths) => self.import_notes(&paths, true)?,
            Command::Browse(command) => self.browse(*command)?,
            Command::Undo => {
                if self.can_undo_roll()
                    && let Some(report) = &mut self.tray.report
                {
                    report.notices = vec![tr!("tray-undone")];
                }
                self.travel(Direction::Back);
            }
            Command::Redo => self.travel(Direction::Forward),
            Command::Save => self.with_current(|document, _| document.save()).unwrap_or_default(),
            Command::SetView(view) => {
                self.view = view;
                self.with_current(|document, _| document.show(view));
            }
            Command::Fold(key) => {
                let mut settings = self.settings.clone();
                if !settings.folded.remove(&key) {
                    settings.folded.insert(key);
                }
                self.configure(settings)?;
            }
            Command::Drop(path) if Portrait::is_picture(&path) => match self.showing.clone() {
                Some(character) => self.use_file(FileRequest::Portrait(character), &path)?,
                None => self.complain(tr!("portrait-needs-character")),
            },
            Command::Open(path) if Note::is_one(&path) => self.import_notes(&[path], false)?,

            Command::Open(path) | Command::Drop(path) => self.show(&path)?,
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
            Command::Configure(settings) => self.configure(*settings)?,
            Command::Answer(answer) => self.answer(answer)?,
            Command::DismissNotice => {}
            Command::Quit => self.quit(),
        }
        Ok(())
    }

    /// Edits the character that is showing. Gives whether the edit was made.
    pub(super) fn edit(&mut self, edit: Edit, typing: Option<TypingRun>) -> bool {
        let strict = self.settings.strict;
        let outcome = self.with_current(|document, _| {
            strict.then(|| document.check_rules(&edit)).transpose()?;
            document.apply(edit, typing)
        });
        outcome.is_some_and(|outcome| outcome.map_err(|refusal| self.complain(refusal)).is_ok())
    }

    /// Undoes or redoes a step of the character that is showing, and of any other that the same action changed.
    fn travel(&mut self, direction: Direction) {
        let joint = self.current().and_then(|document| document.joint_step(direction));
        for position in 0..self.documents.len() {
            let document = &mut self.documents[position];
            if Some(document.path()) == self.showing.as_deref()
                || joint.is_some() && document.joint_step(direction) == joint
            {
                document.travel(direction, &self.shelf);
                self.relist(position);
            }
        }
    }

    fn go_to(&mut self, screen: Screen) {
        if screen != self.screen && matches!(screen, Screen::NewCharacter | Screen::Compendium) {
            let pins = self.current().map_or(&[][..], |document| &document.file().character.packs);
            let mut packs = pins.iter().map(|pin| pin.id.clone());
            (self.selection, self.starting) =
                (Selection { game: packs.next(), add_ons: packs.collect(), start: None }, OnceCell::new());
        }
        (self.screen, self.browser) = (screen, Browser::default());
    }

    fn configure(&mut self, settings: Settings) -> Result<(), FileProblem> {
        let new_language = settings.language != self.settings.language;
        (self.settings, self.settings_unsaved) = (settings, true);
        if new_language {
            set_language(self.settings.language.as_deref());
            self.starting.take();
            self.documents.iter_mut().for_each(|document| document.show(self.view));
            self.list_library()?;
        }
        Ok(())
    }

    /// Whether a library character, the settings or the log have changed since they were written.
    pub fn has_pending_saves(&self) -> bool {
        self.settings_unsaved
            || self.tray.log_unsaved
            || self.documents.iter().any(|document| document.is_dirty() && self.library.holds(document.path()))
    }

    /// Writes what saves itself. Files from elsewhere wait for Save.
    pub fn save_pending(&mut self) {
        self.documents.iter_mut().filter(|document| self.library.holds(document.path())).for_each(Document::save);
        if std::mem::take(&mut self.tray.log_unsaved) {
            let saved = self.tray.log.save(&self.home);
            self.report(saved);
        }
        if std::mem::take(&mut self.settings_unsaved) {
            let saved = self.settings.save(&self.home);
            self.report(saved);
        }
    }
}

/// One file may be reached by several paths, and must not be open twice.
pub(super) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}
