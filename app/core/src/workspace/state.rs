//! Everything that one window has open.

use std::cell::{OnceCell, RefCell};
use std::collections::{HashSet, VecDeque};
use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;

use super::unfinished::{OwnedDraft, Unentered, Unfinished};
use super::{Command, FileRequest, Notice, Panel, Question, Screen};
use crate::document::{Document, Storage};
use crate::features::card_editor::CardEditor;
use crate::features::catalog::Browser;
use crate::features::library::Summary;
use crate::features::roll::Tray;
use crate::features::studio::Studio;
use crate::features::table::Seating;
use crate::features::wizard::{Rolled, Selection, Starting};
use crate::packs::PackRegistry;
use crate::store::{FileProblem, Home, Journal, Kind, Library, Recovery, RollLog, Settings, WindowSize};
use crate::text::{file_problem, set_language, tr};

pub struct Workspace {
    pub(crate) home: Home,
    pub(crate) registry: PackRegistry,
    pub(crate) library: Library,
    pub(crate) settings: Settings,
    /// The settings as they were last read or written, to tell this window's changes from another's.
    pub(crate) settings_stored: Settings,
    pub(crate) settings_unsaved: bool,
    /// The library's characters by name, then its tables.
    pub(crate) listed: Vec<Summary>,
    /// The library's files whose ID belongs to one of those.
    pub(crate) copies: Vec<Summary>,
    /// Every character opened so far, each with its undo history.
    pub(crate) documents: Vec<Document>,
    pub(crate) showing: Option<PathBuf>,
    pub(crate) screen: Screen,
    pub(crate) view: View,
    pub(crate) notice: Option<Notice>,
    pub(crate) questions: VecDeque<Question>,
    pub(crate) dialog: Option<FileRequest>,
    pub(crate) may_quit: bool,
    pub(crate) tray: Tray,
    /// The game that a new character or the compendium is of.
    pub(crate) selection: Selection,
    pub(crate) starting: OnceCell<Starting>,
    pub(crate) rolled: Option<Rolled>,
    pub(crate) browser: Browser,
    pub(crate) card_editor: Option<CardEditor>,
    /// The drafts of characters that aren't showing.
    pub(crate) drafts_aside: Vec<OwnedDraft>,
    pub(crate) unentered: Vec<Unentered>,
    pub(crate) unfinished_saved: Unfinished,
    pub(crate) seating: Seating,
    pub(crate) panel: Option<Panel>,
    pub(crate) studio: Option<Studio>,
    pub(crate) recovery: Recovery,
    /// From the command line, until another is chosen in the settings.
    pub(crate) given_language: Option<String>,
    /// The language that everything is worded in now.
    pub(crate) spoken: Option<String>,
    /// The files that one step changed together, and that are yet to be saved together.
    pub(crate) entangled: HashSet<PathBuf>,
    /// Each file and linked ID that was looked for beside it in vain.
    pub(crate) absent_links: RefCell<HashSet<(PathBuf, String)>>,
}

impl Workspace {
    pub fn new(home: Home, mut registry: PackRegistry, language: Option<String>) -> Self {
        registry.stock(&home);
        registry.holds_to_pins = true;
        let loaded = Settings::load_and_check(&home);
        let (settings, unusable) = loaded.as_ref().cloned().unwrap_or_default();
        let spoken = language.clone().or(settings.language.clone());
        set_language(spoken.as_deref());
        let log = RollLog::load(&home);
        let mut workspace = Self {
            tray: Tray::new(log.as_ref().cloned().unwrap_or_default()),
            library: Library::of(&home).at(settings.library.as_deref()),
            recovery: Recovery::new(&home),
            panel: None,
            studio: None,
            given_language: language,
            spoken,
            home,
            registry,
            settings_stored: settings.clone(),
            settings,
            settings_unsaved: false,
            listed: Vec::new(),
            copies: Vec::new(),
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
            drafts_aside: Vec::new(),
            unentered: Vec::new(),
            unfinished_saved: Unfinished::default(),
            absent_links: RefCell::default(),
            seating: Seating::default(),
            entangled: HashSet::new(),
        };
        let finished = Journal::open(&workspace.home).finish();
        let listed = workspace.list_library();
        if !unusable.is_empty() {
            let file = Settings::path(&workspace.home).display().to_string();
            workspace.show_error(tr!("settings-unusable", file = file, keys = unusable.join(", ")));
        }
        workspace.report(finished.and(listed).and(loaded.map(drop)).and(log.map(drop)));
        workspace.library.sweep();
        workspace.show_any();
        let recovered = workspace.recover();
        workspace.report(recovered);
        let resumed = workspace.resume_unfinished();
        workspace.report(resumed);
        workspace.seat();
        workspace.relink();
        workspace
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn registry(&self) -> &PackRegistry {
        &self.registry
    }

    pub fn library(&self) -> &Library {
        &self.library
    }

    /// The library's characters, by name.
    pub fn listed(&self) -> &[Summary] {
        &self.listed[..self.listed.partition_point(|summary| summary.kind != Kind::Table)]
    }

    pub fn tables(&self) -> &[Summary] {
        &self.listed[self.listed().len()..]
    }

    /// The open files that aren't in the library.
    pub fn open_files(&self) -> impl Iterator<Item = &Document> {
        self.documents
            .iter()
            .filter(|document| document.storage == Storage::File && !self.library.holds(document.path()))
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn remember_window(&mut self, size: WindowSize) {
        self.settings_unsaved |= self.settings.window.replace(size) != Some(size);
    }

    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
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

    pub(crate) fn say(&mut self, text: String, undo: Option<Command>) {
        self.notice = Some(Notice { text, is_problem: false, undo });
    }

    pub fn show_error(&mut self, text: String) {
        self.notice = Some(Notice { text, is_problem: true, undo: None });
    }

    pub(crate) fn report(&mut self, outcome: Result<(), FileProblem>) {
        if let Err(problem) = outcome {
            self.show_error(tr!("nothing-changed", problem = file_problem(&problem)));
        }
    }

    /// The position of a file's document, which is opened if need be.
    pub(crate) fn load(&mut self, path: &Path) -> Result<usize, FileProblem> {
        let position_of = |path: &Path| self.documents.iter().position(|document| document.path() == path);
        if let Some(position) = position_of(path) {
            return Ok(position);
        }
        let path = self.library.known_as(path);
        if let Some(position) = position_of(&path) {
            return Ok(position);
        }
        self.documents.push(Document::open(&path, &self.registry)?);
        Ok(self.documents.len() - 1)
    }

    pub fn open(&mut self, path: &Path) {
        self.perform(Command::Open(path.into()));
    }

    pub(crate) fn show(&mut self, path: &Path) -> Result<(), FileProblem> {
        let original = self.original_of(path);
        let path = original.as_deref().unwrap_or(path);
        let position = self.load(path)?;
        let document = &mut self.documents[position];
        let view = if document.table().is_some() { View::Play } else { self.view };
        if document.mode() != view {
            document.show(view);
        }
        self.screen = if document.file().own.progress().is_some() { Screen::Wizard } else { Screen::Sheet };
        self.showing = Some(document.path().into());
        if self.library.holds(document.path()) && self.settings.open != self.showing {
            self.settings.open.clone_from(&self.showing);
            self.settings_unsaved = true;
        }
        if self.library.holds(path) {
            // Whatever put it in the library, it has a good version to go back to from here on.
            self.remember(path, false).ok();
        }
        Ok(())
    }

    /// Shows the character that was open last, else the first that opens.
    pub(crate) fn show_any(&mut self) {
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

    pub(crate) fn with_current<T>(&mut self, act: impl FnOnce(&mut Document, &PackRegistry) -> T) -> Option<T> {
        let position = self.documents.iter().position(|document| Some(document.path()) == self.showing.as_deref())?;
        let outcome = act(&mut self.documents[position], &self.registry);
        self.relist(position);
        Some(outcome)
    }
}
