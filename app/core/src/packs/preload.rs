//! Loading the first character's game on another thread, while the window opens.

use std::path::PathBuf;
use std::rc::Rc;
use std::thread::JoinHandle;

use sheaf_engine::model::PackPin;
use sheaf_engine::{Context, Ruleset, compute_sheet};

use super::{Game, Pack, PackRegistry, up_to_date};
use crate::store::{CharacterFile, Home};

type Loaded = (Vec<PackPin>, Vec<Pack>, Ruleset);

pub struct Preload(Option<JoinHandle<Option<Loaded>>>);

impl Preload {
    /// Whatever goes wrong here is met again, and reported, when the character is opened.
    pub fn start(home: Home, character: PathBuf) -> Self {
        let load = move || {
            let mut registry = PackRegistry::new(Vec::new());
            registry.stock(&home);
            let mut file = CharacterFile::read(&character).ok()?.0;
            // Only its own game is handed on, and not those of a table's NPCs.
            file.own.table = None;
            let character = up_to_date(file, &registry).character;
            let game = registry.game(&character.packs).ok()?;
            drop(registry);
            // This loads its homebrew, and fills the caches that the first sheet needs.
            compute_sheet(&game.ruleset, &character, &Context::default());
            let Game { packs, ruleset, .. } = Rc::into_inner(game)?;
            Some((character.packs.clone(), packs.into_iter().map(Rc::unwrap_or_clone).collect(), ruleset))
        };
        Self(std::thread::Builder::new().spawn(load).ok())
    }

    pub(crate) fn finish(self) -> Option<(Vec<PackPin>, Game)> {
        let (pins, packs, ruleset) = self.0?.join().ok()??;
        Some((pins, Game::of(&packs.into_iter().map(Rc::new).collect::<Vec<_>>(), ruleset)))
    }
}
