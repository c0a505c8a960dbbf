//! Putting packs on the shelf and taking them off.

use std::path::Path;
use std::rc::Rc;

use sheaf_engine::{Context, compute_sheet};

use super::PackCommand;
use crate::import::{self, Detected};
use crate::packs::{Game, Installed, Pack, PackRegistry, release};
use crate::store::{CharacterFile, FileProblem};
use crate::text::{game_problem, pack_name, tr};
use crate::workspace::{Question, Screen, Workspace};

impl Workspace {
    /// Whatever is opened or dropped: a character, or else a pack.
    pub(crate) fn show_or_install(&mut self, path: &Path) -> Result<(), FileProblem> {
        match import::detect_path(path) {
            Detected::Pack => self.install(path, false),
            _ => self.show_or_offer(path),
        }
    }

    pub(crate) fn install(&mut self, path: &Path, may_replace: bool) -> Result<(), FileProblem> {
        let source = release::read(path)?;
        let pack = Rc::new(Pack::of_source(&source, path)?);
        let name = format!("{} {}", pack_name(&pack.release), pack.version());
        let registry = self.registry.behind(pack.clone());
        if let Err(problem) = Game::load(&registry.with_dependencies(std::slice::from_ref(&pack))) {
            let problems: Vec<String> = game_problem(&problem).into_iter().take(3).collect();
            self.show_error(tr!("pack-refused", name = name, problem = problems.join(" ")));
        } else if !may_replace
            && self.registry.find(pack.id(), pack.version()).is_some_and(|own| own.version() == pack.version())
        {
            self.questions.push_back(Question::ReplacePack {
                name,
                from: path.into(),
                lines: self.effects_of(&pack, &registry),
            });
        } else {
            Installed::add(&self.home, &pack, &source, path)?;
            self.restock()?;
            if self
                .current()
                .is_none_or(|document| document.file().character.packs.iter().all(|pin| pin.id != *pack.id()))
            {
                self.screen = Screen::Packs;
            }
            self.say(tr!("pack-installed", name = name), None);
        }
        Ok(())
    }

    /// What would be different, for each character of the library that pins a pack's version.
    fn effects_of(&self, pack: &Pack, with_it: &PackRegistry) -> Vec<String> {
        let line = |summary: &crate::features::library::Summary| {
            let character = CharacterFile::read(&summary.path).ok()?.0.character;
            character.packs.iter().find(|pin| pin.id == *pack.id() && pin.version == pack.version())?;
            let sheet = |registry: &PackRegistry| {
                Some(compute_sheet(&registry.game(&character.packs).ok()?.ruleset, &character, &Context::default()))
            };
            let (before, Some(after)) = (sheet(&self.registry)?, sheet(with_it)) else {
                return Some(tr!("replace-breaks", name = &summary.name));
            };
            let values = before
                .values
                .iter()
                .filter(|(id, own)| after.values.get(*id).is_none_or(|now| now.value != own.value))
                .count();
            let parts = after.errors.len().saturating_sub(before.errors.len());
            (values + parts > 0).then(|| tr!("replace-changes", name = &summary.name, values = values, parts = parts))
        };
        self.listed().iter().filter(|summary| summary.packs.contains(pack.id())).filter_map(line).collect()
    }

    pub(super) fn uninstall(&mut self, folder: &Path) -> Result<(), FileProblem> {
        if let Some(installed) = Installed::all(&self.home).into_iter().find(|own| own.folder == folder) {
            let binned = installed.remove(&self.home)?;
            self.restock()?;
            self.say(
                tr!("pack-removed", name = format!("{} {}", installed.id, installed.version)),
                Some(PackCommand::Install(binned).into()),
            );
        }
        Ok(())
    }

    fn restock(&mut self) -> Result<(), FileProblem> {
        self.registry.stock(&self.home);
        self.starting.take();
        for document in &mut self.documents {
            document.reload_rules(&self.registry);
        }
        self.reload_studio();
        self.list_library()
    }
}
