//! Choosing a game, its add-ons and a start.

use std::cell::OnceCell;
use std::rc::Rc;

use sheaf_engine::Id;
use sheaf_engine::layout::TextKey;
use sheaf_engine::model::{CreationStart, PackPin};

use crate::document::ready_made;
use crate::features::catalog::{Catalog, Listing, Section};
use crate::packs::{FREEFORM, Game, GameProblem, Pack, PackRegistry};
use crate::text::{Wording, game_problem, pack_name, pack_text, readable, tr};

/// What isn't chosen yet falls to the first there is.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selection {
    pub game: Option<Id>,
    pub add_ons: Vec<Id>,
    /// Qualified.
    pub start: Option<Id>,
}

impl Selection {
    /// The first pack is the game, and the rest are its add-ons.
    pub(crate) fn of_packs(mut packs: impl Iterator<Item = Id>) -> Self {
        Self { game: packs.next(), add_ons: packs.collect(), start: None }
    }
}

/// A selection, with what it offers once that is asked for.
#[derive(Default)]
pub(crate) struct SelectedGame {
    selection: Selection,
    starting: OnceCell<Starting>,
}

impl SelectedGame {
    pub(super) fn new(selection: Selection) -> Self {
        Self { selection, starting: OnceCell::new() }
    }

    pub fn starting(&self, registry: &PackRegistry) -> &Starting {
        self.starting.get_or_init(|| Starting::new(registry, &self.selection))
    }

    pub fn forget_words(&mut self) {
        self.starting.take();
    }
}

pub struct Named {
    pub id: Id,
    pub name: String,
    pub note: String,
    pub is_chosen: bool,
}

pub struct Starting {
    pub selection: Selection,
    pub games: Vec<Named>,
    pub add_ons: Vec<Named>,
    pub starts: Vec<Named>,
    /// The game, or why it doesn't load.
    pub(crate) game: Result<Rc<Game>, GameProblem>,
    pub start: Option<CreationStart>,
    stat_blocks: OnceCell<Option<Listing>>,
}

impl Starting {
    fn new(registry: &PackRegistry, selection: &Selection) -> Self {
        let mut packs = registry.packs();
        packs.sort_by_cached_key(|pack| (*pack.id() == FREEFORM, pack_name(&pack.release).to_lowercase()));
        let (games, others): (Vec<_>, Vec<_>) =
            packs.iter().partition(|pack| pack.release.manifest().dependencies.is_empty());
        let base = games.iter().find(|pack| Some(pack.id()) == selection.game.as_ref()).or(games.first()).copied();
        let builds_on_it = |pack: &&Rc<Pack>| {
            registry
                .with_dependencies(std::slice::from_ref(pack))
                .iter()
                .any(|needed| Some(needed.id()) == base.map(|base| base.id()))
        };
        let add_ons: Vec<_> = others.into_iter().filter(builds_on_it).collect();
        let chosen: Vec<&Rc<Pack>> = base
            .into_iter()
            .chain(add_ons.iter().copied().filter(|pack| selection.add_ons.contains(pack.id())))
            .collect();
        let pins: Vec<PackPin> = chosen.iter().map(|pack| pack.release.manifest().pin()).collect();
        let game = registry.game(&pins);
        let named = |pack: &&Rc<Pack>| Named {
            id: pack.id().clone(),
            name: pack_name(&pack.release),
            note: match pack.release.manifest() {
                own if own.id == FREEFORM => tr!("new-freeform-note"),
                own => pack_text(&pack.release, "pack.description")
                    .unwrap_or_else(|| tr!("settings-pack-line", version = &own.version, licence = &own.license)),
            },
            is_chosen: chosen.iter().any(|own| own.id() == pack.id()),
        };
        let all = game.as_ref().map_or(&[][..], |game| &game.ruleset.creation);
        let start = all.iter().find(|start| Some(start.qualified_id()) == selection.start).or(all.first()).cloned();
        let blank = game.as_ref().ok().and_then(|game| ready_made::blank_sheet(game));
        let words = blank.as_deref().map(Wording::new);
        let starts = all.iter().map(|own| {
            let text = |part| words.as_ref()?.text(&TextKey::new(&own.pack, format!("creation.{}.{part}", own.id)));
            Named {
                id: own.qualified_id(),
                name: text("name").unwrap_or_else(|| readable(&own.id)),
                note: text("description").unwrap_or_default(),
                is_chosen: start.as_ref().is_some_and(|start| start.qualified_id() == own.qualified_id()),
            }
        });
        Self {
            selection: Selection { game: base.map(|pack| pack.id().clone()), ..selection.clone() },
            games: games.iter().map(named).collect(),
            add_ons: add_ons.iter().map(named).collect(),
            starts: starts.collect(),
            stat_blocks: OnceCell::new(),
            start,
            game,
        }
    }

    /// The credit and notices of the chosen packs.
    pub fn credits(&self) -> impl Iterator<Item = &str> {
        let manifests = self.game.iter().flat_map(|game| &game.packs).map(|pack| pack.release.manifest());
        manifests
            .flat_map(|manifest| manifest.credit.iter().chain(manifest.notices.values()))
            .map(|notice| notice.trim())
    }

    /// The items that NPCs can be made of, if the game has any.
    pub fn stat_blocks(&self) -> Option<&Listing> {
        let list = || {
            let game = self.game.as_ref().ok()?;
            let section = Section::Type(game.extras.stat_blocks.as_ref()?.content_type.clone());
            Some(Catalog::new(&ready_made::blank_sheet(game)?, &section, false).listing)
        };
        self.stat_blocks.get_or_init(list).as_ref()
    }

    /// The starts that can run by themselves.
    pub fn random_starts(&self) -> impl Iterator<Item = &Named> {
        let starts = self.game.iter().flat_map(|game| &game.ruleset.creation);
        starts.zip(&self.starts).filter(|(start, _)| start.random).map(|(_, named)| named)
    }

    pub fn problems(&self) -> Vec<String> {
        self.game.as_ref().err().map(game_problem).unwrap_or_default()
    }

    /// The start that Random runs: the chosen one, else the game's first that can run by itself.
    pub fn random_start(&self) -> Option<&CreationStart> {
        self.start.iter().chain(&self.game.as_ref().ok()?.ruleset.creation).find(|start| start.random)
    }
}
