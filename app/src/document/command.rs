use std::path::PathBuf;

use sheaf_engine::layout::View;

use super::browsing::BrowseCommand;
use super::building::BuildCommand;
use super::cards::CardCommand;
use super::rolling::RollCommand;
use super::tables::TableCommand;
use super::{Edit, LinkCommand, TypingRun};
use crate::store::{CharacterFile, Settings};

/// Everything that a user can ask for. Buttons, menus, shortcuts and drops all come down to these.
#[derive(Debug, Clone, PartialEq)]
pub enum Command {
    /// On the character that is showing, as are the next few.
    Edit(Edit, Option<TypingRun>),
    Roll(Box<RollCommand>),
    Build(Box<BuildCommand>),
    Browse(Box<BrowseCommand>),
    Link(Box<LinkCommand>),
    Card(Box<CardCommand>),
    Table(Box<TableCommand>),
    /// Brings in the cards of Markdown notes. The character that is showing takes those of a note that names nobody.
    DropNotes(Vec<PathBuf>),
    Undo,
    Redo,
    Save,
    SetView(View),
    /// Folds or unfolds a card or section, by its key.
    Fold(String),
    /// Opens a file, or shows it if it is open already.
    Open(PathBuf),
    /// A picture becomes the portrait; anything else is opened.
    Drop(PathBuf),
    Close(PathBuf),
    /// Asks for a file through a dialog.
    Ask(FileRequest),
    /// What the dialog answered.
    Chosen(FileRequest, Vec<PathBuf>),
    AddToLibrary(PathBuf),
    AddSamples,
    Duplicate(PathBuf),
    /// Puts each library character in a folder, or with an empty name in none.
    File(Vec<(PathBuf, String)>),
    Delete(Vec<PathBuf>),
    /// Brings files back from the bin.
    Restore(Vec<PathBuf>),
    Show(Screen),
    Configure(Box<Settings>),
    Answer(Answer),
    /// Says what is wrong with something that was typed.
    Complain(String),
    DismissNotice,
    Quit,
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit, None)
    }
}

impl From<sheaf_engine::model::Change> for Command {
    fn from(change: sheaf_engine::model::Change) -> Self {
        Edit::from(change).into()
    }
}

/// What a file dialog is for. Each path is that of the character it is about.
#[derive(Debug, Clone, PartialEq)]
pub enum FileRequest {
    Open,
    AddToLibrary,
    Portrait(PathBuf),
    SaveAs(PathBuf),
    Export(PathBuf),
    ImportCards,
    ExportCards(PathBuf),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Sheet,
    /// In place of the sheet, while the character has a wizard under way.
    Wizard,
    NewCharacter,
    Compendium,
    Settings,
}

/// Something that undo can't answer, so the user has to.
#[derive(Debug, Clone)]
pub enum Question {
    /// The library has a character with the ID of one being added.
    SameId { name: String, existing: PathBuf, from: PathBuf, file: CharacterFile },
    /// A file with unsaved edits is about to be closed.
    Unsaved { name: String, path: PathBuf, quitting: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Update,
    KeepBoth,
    Save,
    Discard,
    Cancel,
}

/// Tells the user what happened, without getting in the way.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A problem stays until it is dismissed.
    pub is_problem: bool,
    pub undo: Option<Command>,
}
