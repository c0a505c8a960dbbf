//! The packs at hand, and the rulesets loaded from them.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheaf_engine::layout::Extras;
use sheaf_engine::model::{PackPin, PackRelease};
use sheaf_engine::{Error, Id, Json, Ruleset, load_ruleset, version_in_range};

use super::{Cause, FileProblem, Homebrew, data, pack_folder};

/// Each built-in pack's ID, release and extras, as the build script compiled them.
const BUILT_IN: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// The pack without rules, which a character of cards alone pins.
pub const FREEFORM: &str = "sheaf-freeform";

/// A release with what Sheaf knows beside it.
#[derive(Debug, Clone)]
pub struct Pack {
    pub release: PackRelease,
    pub extras: Extras,
    /// For a source folder, the file of each content item.
    content_files: Vec<PathBuf>,
}

impl Pack {
    /// Reads a source folder or a release file.
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        let (release, extras, content_files) = if path.is_dir() {
            let source = pack_folder::read(path)?;
            (source.release, source.extras, source.content_files)
        } else {
            (data::read(path)?.0, Json::Null, Vec::new())
        };
        if release.get("manifest").is_none() {
            return Err(Cause::NotAPack.in_file(path));
        }
        Ok(Self {
            content_files,
            ..Self::from_json(&release, &extras).map_err(|error| Cause::from(error).in_file(path))?
        })
    }

    pub fn from_json(release: &Json, extras: &Json) -> Result<Self, Error> {
        let extras: Option<Extras> = Error::read(extras).map_err(|error| error.under("/extras"))?;
        Ok(Self {
            release: PackRelease::from_json(release)?,
            extras: extras.unwrap_or_default(),
            content_files: Vec::new(),
        })
    }

    pub fn id(&self) -> &Id {
        &self.release.manifest().id
    }

    fn version(&self) -> &str {
        &self.release.manifest().version
    }
}

/// Packs loaded together. The default has no rules at all, for a character whose packs aren't at hand.
#[derive(Debug, Clone, Default)]
pub struct Game {
    pub ruleset: Ruleset,
    pub extras: Extras,
    /// The edition numbers of Sheaf's own packs among them.
    pub editions: Vec<(Id, u32)>,
    /// The packs' ready-made content, which is copied into a character that uses it.
    pub ready_made: Homebrew,
    pub packs: Vec<Rc<Pack>>,
}

impl Game {
    pub fn load(packs: &[Rc<Pack>]) -> Result<Self, GameProblem> {
        let ruleset = load_ruleset(packs.iter().map(|pack| &pack.release)).map_err(|errors| {
            GameProblem::Broken(errors.into_iter().map(|error| (source_file(packs, &error), error)).collect())
        })?;
        let mut extras = Extras::default();
        packs.iter().for_each(|pack| extras.add(&pack.extras, pack.id(), &ruleset));
        extras.fall_back_on(&ruleset);
        let mut ready_made = Homebrew::default();
        for theirs in packs.iter().filter_map(|pack| pack.extras.homebrew.as_ref()).map(Homebrew::from_json) {
            ready_made.adopt(&theirs, &theirs.ids().collect::<Vec<_>>());
            ready_made.adopt_rules(&theirs);
        }
        Ok(Self {
            ruleset,
            extras,
            ready_made,
            packs: packs.into(),
            editions: packs.iter().filter_map(|pack| Some((pack.id().clone(), pack.extras.edition?))).collect(),
        })
    }

    /// What a character of this game pins.
    pub fn pins(&self) -> Vec<PackPin> {
        self.packs.iter().map(|pack| pack.release.manifest().pin()).collect()
    }

    /// Its packs' starter cards, as YAML.
    pub fn starter_cards(&self) -> Vec<String> {
        self.extras.cards.iter().map(|card| super::to_text(card, super::Notation::Yaml)).collect()
    }

    /// An item of one of its packs, as it is written there.
    pub fn written_item(&self, id: &Id) -> Option<&Json> {
        let pack = self.packs.iter().find(|pack| Some(pack.id().as_str()) == id.pack())?;
        pack.release.content().iter().find(|item| item["id"] == id.local())
    }
}

fn source_file(packs: &[Rc<Pack>], error: &Error) -> Option<PathBuf> {
    let ["", "packs", pack, "content", item, ..] = error.path.as_deref()?.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    packs.get(pack.parse::<usize>().ok()?)?.content_files.get(item.parse::<usize>().ok()?).cloned()
}

/// Why a character's game can't be loaded.
#[derive(Debug, Clone)]
pub enum GameProblem {
    Missing(Id),
    /// Each load error, with its source file where that is known.
    Broken(Vec<(Option<PathBuf>, Error)>),
}

type Loaded = Result<Rc<Game>, GameProblem>;

/// The built-in packs, behind any given on the command line. Each is read when first used.
pub struct Shelf {
    given: Vec<Rc<Pack>>,
    built_in: Vec<OnceCell<Option<Rc<Pack>>>>,
    games: RefCell<HashMap<Vec<(Id, String)>, Loaded>>,
}

impl Shelf {
    pub fn new(given: Vec<Pack>) -> Self {
        Self {
            given: given.into_iter().map(Rc::new).collect(),
            built_in: BUILT_IN.iter().map(|_| OnceCell::new()).collect(),
            games: RefCell::default(),
        }
    }

    /// The ID and version of each pack that isn't built in.
    pub fn given_versions(&self) -> String {
        self.given.iter().map(|pack| format!("{}@{} ", pack.id(), pack.version())).collect()
    }

    /// Every pack, reading those that haven't been used yet.
    pub fn packs(&self) -> Vec<Rc<Pack>> {
        let built_in = BUILT_IN
            .iter()
            .filter(|(id, ..)| self.given.iter().all(|pack| pack.id() != id))
            .filter_map(|(id, ..)| self.built_in(id));
        self.given.iter().cloned().chain(built_in).collect()
    }

    fn built_in(&self, id: &str) -> Option<Rc<Pack>> {
        let ((_, release, extras), cell) =
            BUILT_IN.iter().zip(&self.built_in).find(|((built_in, ..), _)| *built_in == id)?;
        let read = || {
            Some(Pack {
                release: serde_json::from_str(release).ok()?,
                extras: serde_json::from_str::<Option<_>>(extras).ok()?.unwrap_or_default(),
                content_files: Vec::new(),
            })
        };
        cell.get_or_init(|| read().map(Rc::new)).clone()
    }

    /// The pack with a version in the range, else any version of it.
    pub fn find(&self, id: &str, range: &str) -> Option<Rc<Pack>> {
        let given = || self.given.iter().filter(|pack| pack.id() == id).cloned();
        let all = || given().chain(std::iter::once_with(|| self.built_in(id)).flatten());
        all().find(|pack| version_in_range(pack.version(), range)).or_else(|| all().next())
    }

    /// The packs, each after any dependencies of it that the list leaves out.
    pub fn with_dependencies(&self, packs: &[Rc<Pack>]) -> Vec<Rc<Pack>> {
        let mut all = packs.to_vec();
        let mut next = 0;
        while let Some(pack) = all.get(next).cloned() {
            let mut lacking = pack
                .release
                .manifest()
                .dependencies
                .iter()
                .filter(|(id, _)| all.iter().all(|listed| listed.id() != *id));
            match lacking.find_map(|(id, range)| self.find(id, range)) {
                Some(dependency) => all.insert(next, dependency),
                None => next += 1,
            }
        }
        all
    }

    /// The game that a character's pins name.
    pub fn game(&self, pins: &[PackPin]) -> Result<Rc<Game>, GameProblem> {
        let load = || {
            let packs: Vec<_> = pins
                .iter()
                .map(|pin| self.find(&pin.id, &pin.version).ok_or_else(|| GameProblem::Missing(pin.id.clone())))
                .collect::<Result<_, _>>()?;
            Game::load(&self.with_dependencies(&packs)).map(Rc::new)
        };
        self.games
            .borrow_mut()
            .entry(pins.iter().map(|pin| (pin.id.clone(), pin.version.clone())).collect())
            .or_insert_with(load)
            .clone()
    }
}
