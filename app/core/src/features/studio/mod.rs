//! The pack studio: a folder that is checked whenever it changes, and a sample character that plays under it.

mod inspecting;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheaf_engine::{Id, Map};

use super::packs::PackSeed;
use super::wizard::{Mode, NewCharacter, new_file};
use crate::document::{Document, Storage};
use crate::packs::check::{Checked, Sources, check_pack};
use crate::packs::{Game, built_in_source, new_pack, release};
use crate::store::{CharacterFile, FileProblem, Force, Theme};
use crate::text::tr;
use crate::workspace::{Command, Workspace};
pub use inspecting::Inspection;

#[derive(Debug, Clone, PartialEq)]
pub enum StudioCommand {
    Sample(Sample),
    Inspect(Id),
    Narrow(bool),
    Theme(Theme),
    Language(Option<String>),
    Close,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Sample {
    Blank,
    /// Made by a start, which is named by its qualified ID.
    Started(Id, Mode),
    CopyOf(PathBuf),
}

impl From<StudioCommand> for Command {
    fn from(command: StudioCommand) -> Self {
        Self::Studio(command)
    }
}

pub struct Studio {
    pub folder: PathBuf,
    pub checked: Checked,
    /// The last version that loaded.
    pub game: Option<Rc<Game>>,
    pub inspected: Option<Id>,
    pub is_narrow: bool,
    /// These two hold only while the studio is showing.
    pub theme: Option<Theme>,
    pub language: Option<String>,
    inspection: OnceCell<Option<Inspection>>,
}

impl Studio {
    /// No file has it.
    pub fn sample_path(&self) -> PathBuf {
        self.folder.join(".studio").join("sample")
    }

    pub fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().display().to_string()
    }

    pub(crate) fn forget(&mut self) {
        self.inspection.take();
    }
}

impl Workspace {
    /// While it is showing.
    pub fn studio(&self) -> Option<&Studio> {
        self.studio.as_ref().filter(|_| self.current().is_some_and(|document| document.storage == Storage::Sample))
    }

    /// Whether it is showing or not.
    pub fn any_studio(&self) -> Option<&Studio> {
        self.studio.as_ref()
    }

    pub(crate) fn open_studio(&mut self, folder: &Path) -> Result<(), FileProblem> {
        let folder = self.library.known_as(folder);
        let checked = check_pack(&folder, &self.registry, &Sources::default());
        let game = checked.game.clone();
        let inspection = OnceCell::new();
        self.studio = Some(Studio {
            folder,
            checked,
            game,
            inspected: None,
            is_narrow: false,
            theme: None,
            language: None,
            inspection,
        });
        self.studio_command(StudioCommand::Sample(Sample::Blank))
    }

    pub(crate) fn reload_studio(&mut self) {
        let Some(studio) = &mut self.studio else { return };
        studio.checked = check_pack(&studio.folder, &self.registry, &studio.checked.sources);
        if let Some(game) = &studio.checked.game {
            for sample in self.documents.iter_mut().filter(|own| own.storage == Storage::Sample) {
                sample.play_under(game);
            }
            studio.game = Some(game.clone());
        }
    }

    pub(crate) fn studio_command(&mut self, command: StudioCommand) -> Result<(), FileProblem> {
        let Some(studio) = &mut self.studio else { return Ok(()) };
        match command {
            StudioCommand::Inspect(field) => studio.inspected = Some(field),
            StudioCommand::Narrow(is_narrow) => studio.is_narrow = is_narrow,
            StudioCommand::Theme(theme) => studio.theme = Some(theme),
            StudioCommand::Language(language) => studio.language = language,
            StudioCommand::Sample(sample) => {
                let game = studio.game.clone().unwrap_or_default();
                let path = studio.sample_path();
                match self.sample(&game, sample) {
                    Ok(file) => {
                        self.documents.retain(|document| document.storage != Storage::Sample);
                        self.documents.push(Document::sample(&path, file, &game));
                        self.show(&path)?;
                    }
                    Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
                }
            }
            StudioCommand::Close => {
                self.studio = None;
                self.documents.retain(|document| document.storage != Storage::Sample);
                self.show_any();
                self.screen = crate::workspace::Screen::Packs;
            }
        }
        Ok(())
    }

    fn sample(&mut self, game: &Game, sample: Sample) -> Result<CharacterFile, String> {
        match sample {
            Sample::Blank => {
                new_file(game, None, &Map::default(), Mode::Manual).map(|NewCharacter { mut file, .. }| {
                    // An author wants to see the sheet, and not a list of what the character lacks.
                    std::sync::Arc::make_mut(&mut file.character).creating = None;
                    file
                })
            }
            Sample::Started(start, mode) => new_file(
                game,
                game.ruleset.creation.iter().find(|own| own.qualified_id() == start),
                &Map::default(),
                mode,
            )
            .map(|made| made.file),
            Sample::CopyOf(path) => self
                .named_copy(&path, str::to_string)
                .map(CharacterFile::with_new_id)
                .map_err(|problem| crate::text::file_problem(&problem)),
        }
    }

    pub(crate) fn new_pack(&mut self, seed: &PackSeed, folder: &Path) -> Result<(), FileProblem> {
        match seed {
            PackSeed::Starter => new_pack::starter(folder)?,
            PackSeed::BuiltIn(id) => new_pack::copy(&built_in_source(id).unwrap_or_default(), folder)?,
            PackSeed::Homebrew(character) => {
                let position = self.load(character)?;
                new_pack::of_homebrew(&self.documents[position].file().character, folder)?;
            }
        }
        self.open_studio(folder)?;
        self.say(tr!("studio-new", folder = folder.display().to_string()), None);
        Ok(())
    }

    pub(crate) fn build_release(&mut self, file: &Path, force: &Force) -> Result<(), FileProblem> {
        self.reload_studio();
        match &self.studio {
            Some(studio) if studio.checked.is_fit() => {
                release::write(&studio.checked.source, file, force)?;
                self.say(tr!("studio-built", file = file.display().to_string()), None);
            }
            _ => self.show_error(tr!("build-refused")),
        }
        Ok(())
    }
}
