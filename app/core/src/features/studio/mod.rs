//! The pack studio: a folder that is checked whenever it changes, and a sample character that plays under it.

mod inspecting;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub use inspecting::{Inspection, try_formula};
use sheaf_engine::{Id, Map};

use super::wizard::{Mode, new_file};
use super::{Command, Context, Problem, Screen, files, library};
use crate::document::{DocId, DocRef, Document};
use crate::packs::check::{Checked, Sources, check_pack};
use crate::packs::{Game, built_in_source, new_pack, release};
use crate::store::{CharacterFile, Force, Theme};
use crate::text::tr;

#[derive(Debug, Clone, PartialEq)]
pub enum StudioCommand {
    Open(PathBuf),
    /// Makes a pack in a folder, and opens it.
    NewPack(PackSeed, PathBuf),
    /// Checks the pack again if it has changed at these paths, or with none in any case.
    Refresh(Vec<PathBuf>),
    /// Writes the pack's release to a file.
    Build(PathBuf, Force),
    Sample(Sample),
    Inspect(Id),
    Narrow(bool),
    Theme(Theme),
    Language(Option<String>),
    Close,
}

/// What a new pack starts out as.
#[derive(Debug, Clone, PartialEq)]
pub enum PackSeed {
    Starter,
    BuiltIn(Id),
    Homebrew(DocId),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Sample {
    Blank,
    /// Made by a start, which is named by its qualified ID.
    Started(Id, Mode),
    CopyOf(PathBuf),
}

pub struct Studio {
    pub folder: PathBuf,
    pub checked: Checked,
    /// The last version that loaded.
    pub game: Option<Rc<Game>>,
    pub sample: DocId,
    pub inspected: Option<Id>,
    pub is_narrow: bool,
    /// These two hold only while the studio is showing.
    pub theme: Option<Theme>,
    pub language: Option<String>,
    inspection: OnceCell<Option<Inspection>>,
}

pub(crate) fn perform(command: StudioCommand, slot: &mut Option<Studio>, context: &mut Context) -> Result<(), Problem> {
    match (command, slot.as_mut()) {
        (StudioCommand::Open(folder), _) => *slot = Some(Studio::open(&folder, context)?),
        (StudioCommand::NewPack(seed, folder), _) => {
            match seed {
                PackSeed::Starter => new_pack::starter(&folder)?,
                PackSeed::BuiltIn(id) => new_pack::copy(&built_in_source(&id).unwrap_or_default(), &folder)?,
                PackSeed::Homebrew(id) => {
                    new_pack::of_homebrew(&context.documents.require(id)?.file().character, &folder)?
                }
            }
            *slot = Some(Studio::open(&folder, context)?);
            context.outbox.say(tr!("studio-new", folder = folder.display().to_string()));
        }
        (_, None) => {}
        (StudioCommand::Refresh(changed), Some(studio)) => {
            if files::touches(&changed, &studio.folder) {
                studio.reload(context);
            }
        }
        (StudioCommand::Build(file, force), Some(studio)) => {
            let outcome = studio.build(&file, &force, context);
            context.outbox.ask_if_in_the_way(outcome, StudioCommand::Build(file, Force::On).into())?;
        }
        (StudioCommand::Sample(sample), Some(studio)) => {
            studio.sample = show_sample(&studio.game.clone().unwrap_or_default(), sample, context)?;
        }
        (StudioCommand::Inspect(field), Some(studio)) => studio.inspected = Some(field),
        (StudioCommand::Narrow(is_narrow), Some(studio)) => studio.is_narrow = is_narrow,
        (StudioCommand::Theme(theme), Some(studio)) => studio.theme = Some(theme),
        (StudioCommand::Language(language), Some(studio)) => studio.language = language,
        (StudioCommand::Close, Some(studio)) => {
            context.documents.close(studio.sample);
            context.outbox.then(Command::Show(Screen::Packs));
            *slot = None;
        }
    }
    Ok(())
}

/// Puts a new sample in the place of any that there is.
fn show_sample(game: &Rc<Game>, sample: Sample, context: &mut Context) -> Result<DocId, Problem> {
    let file: CharacterFile = match sample {
        Sample::Blank => {
            let mut file = new_file(game, None, &Map::default(), Mode::Manual)?.file;
            // An author wants to see the sheet, and not a list of what the character lacks.
            Arc::make_mut(&mut file.character).creating = None;
            file
        }
        Sample::Started(start, mode) => {
            let start = game.ruleset.creation.iter().find(|own| own.qualified_id() == start);
            new_file(game, start, &Map::default(), mode)?.file
        }
        Sample::CopyOf(path) => library::named_copy(context, &DocRef::File(path), str::to_string)?.with_new_id(),
    };
    context.documents.close_where(Document::is_sample);
    let id = context.documents.add(Document::sample(file, game));
    context.outbox.show(id);
    Ok(id)
}

impl Studio {
    fn open(folder: &Path, context: &mut Context) -> Result<Self, Problem> {
        let folder = context.library.known_as(folder);
        let checked = check_pack(&folder, &context.packs, &Sources::default());
        let game = checked.game.clone();
        let sample = show_sample(&game.clone().unwrap_or_default(), Sample::Blank, context)?;
        Ok(Self {
            folder,
            checked,
            game,
            sample,
            inspected: None,
            is_narrow: false,
            theme: None,
            language: None,
            inspection: OnceCell::new(),
        })
    }

    pub fn name(&self) -> String {
        self.folder.file_name().unwrap_or_default().display().to_string()
    }

    /// What there is to say about the field that is inspected on the sample.
    pub fn inspection(&self, sample: &Document) -> Option<&Inspection> {
        self.inspection.get_or_init(|| Inspection::new(self, sample, self.inspected.as_ref()?)).as_ref()
    }

    pub(crate) fn forget_words(&mut self) {
        self.inspection.take();
    }

    fn reload(&mut self, context: &mut Context) {
        self.checked = check_pack(&self.folder, &context.packs, &self.checked.sources);
        if let Some(game) = &self.checked.game {
            context.documents.play_under(self.sample, game);
            self.game = Some(game.clone());
        }
    }

    fn build(&mut self, file: &Path, force: &Force, context: &mut Context) -> Result<(), Problem> {
        self.reload(context);
        if !self.checked.is_fit() {
            return Err(Problem::PackHasErrors);
        }
        release::write(&self.checked.source, file, force)?;
        context.outbox.say(tr!("studio-built", file = file.display().to_string()));
        Ok(())
    }
}
