use std::path::PathBuf;

use sheaf_engine::layout::View;

use crate::document::{Edit, TypingRun};
use crate::features::card_editor::CardCommand;
use crate::features::catalog::BrowseCommand;
use crate::features::library::backups::Earlier;
use crate::features::library::conflict_copies::{Choice, Comparison};
use crate::features::links::LinkCommand;
use crate::features::packs::{PackCommand, PackSeed, Upgrade};
use crate::features::roll::RollCommand;
use crate::features::studio::StudioCommand;
use crate::features::table::TableCommand;
use crate::features::wizard::BuildCommand;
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
    Pack(Box<PackCommand>),
    Studio(StudioCommand),
    /// Lists the earlier versions of the character that is showing, and previews one by its position.
    History(Option<usize>),
    /// Goes back to the version that is being previewed.
    RestoreVersion,
    /// Replaces a damaged file with its document as it is open.
    RestoreDamaged(PathBuf),
    /// Settles the conflict copy that is being compared.
    Keep(Choice),
    About,
    ClosePanel,
    /// Takes in what has changed on disk at these paths, or with none anywhere.
    Refresh(Vec<PathBuf>),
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
    ShowError(String),
    Say(String),
    DismissNotice,
    Quit,
}

impl Command {
    /// Whether it acts on whichever character is showing.
    pub(crate) fn is_for_showing(&self) -> bool {
        matches!(self, Self::Undo | Self::Browse(_) | Self::Card(_) | Self::Build(_))
    }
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
    InstallPack,
    InstallPackFolder,
    StudioFolder,
    NewPack(PackSeed),
    /// Of the pack in the studio.
    Release,
    MoveLibrary,
    /// One PDF of these characters.
    Print(Vec<PathBuf>),
    /// A table, with the notes that are otherwise left out.
    PrintWithNotes(PathBuf),
}

/// What is open over the sheet, apart from the catalog and the card editor.
pub enum Panel {
    History(Earlier),
    Conflict(Box<Comparison>),
    /// The character's packs, and the add-ons that it could have.
    Packs,
    Upgrade(Box<Result<Upgrade, String>>),
    About,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Sheet,
    /// In place of the sheet, while the character has a wizard under way.
    Wizard,
    NewCharacter,
    Compendium,
    Packs,
    Settings,
}

/// Something that undo can't answer, so the user has to.
#[derive(Debug, Clone)]
pub enum Question {
    /// The library has a character with the ID of one being added.
    SameId { name: String, existing: PathBuf, from: PathBuf, file: CharacterFile },
    /// A file with unsaved edits is about to be closed.
    Unsaved { name: String, path: PathBuf, quitting: bool },
    /// Writing what was chosen in a dialog would replace a file that the dialog didn't ask about.
    InTheWay { file: PathBuf, request: FileRequest, chosen: PathBuf },
    /// Beside an export is a file of a linked character, with changes that the open one lacks.
    LinkedDiffers { name: String, file: PathBuf, linked: PathBuf },
    /// A file can't be read, and its history has a version that can.
    Damaged { path: PathBuf, problem: String, file: CharacterFile, age: String },
    /// A pack is to take the place of another with its ID and version. Each line is what that does to a character.
    ReplacePack { name: String, from: PathBuf, lines: Vec<String> },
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
