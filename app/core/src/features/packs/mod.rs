//! Installing packs, and changing which ones a character has.

mod installing;
mod upgrading;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use sheaf_engine::Id;

use crate::document::Document;
use crate::packs::Pack;
use crate::store::FileProblem;
use crate::text::{game_problem, tr};
use crate::workspace::{Command, Panel, Workspace};
pub use upgrading::Upgrade;

#[derive(Debug, Clone, PartialEq)]
pub enum PackCommand {
    Install(PathBuf),
    /// By the folder that it is installed in.
    Remove(PathBuf),
    /// Lists the packs of the character that is showing, which the next few are about.
    ShowOwn,
    /// Gives it an add-on, or takes one away.
    Toggle(Id),
    ShowUpgrade,
    /// As it was shown.
    Upgrade,
}

/// What a new pack starts out as.
#[derive(Debug, Clone, PartialEq)]
pub enum PackSeed {
    Starter,
    BuiltIn(Id),
    /// By the character's file.
    Homebrew(PathBuf),
}

impl From<PackCommand> for Command {
    fn from(command: PackCommand) -> Self {
        Self::Pack(Box::new(command))
    }
}

impl Workspace {
    pub(crate) fn pack_command(&mut self, command: PackCommand) -> Result<(), FileProblem> {
        match command {
            PackCommand::Install(path) => self.install(&path, true)?,
            PackCommand::Remove(folder) => self.uninstall(&folder)?,
            PackCommand::ShowOwn => self.panel = Some(Panel::Packs),
            PackCommand::Toggle(id) => self
                .toggle_add_on(&id)
                .unwrap_or_else(|problem| self.show_error(tr!("nothing-changed", problem = problem))),
            PackCommand::ShowUpgrade => {
                self.panel =
                    self.current().map(|document| Panel::Upgrade(Upgrade::new(document, &self.registry).into()))
            }
            PackCommand::Upgrade => {
                if let Some(Panel::Upgrade(upgrade)) = &self.panel
                    && let Ok(upgrade) = &**upgrade
                    && self.current().is_some_and(|document| document.revision() == upgrade.revision)
                {
                    self.supersede(upgrade.file.clone(), tr!("upgraded"))?;
                } else {
                    // The character has changed since the report was made.
                    self.pack_command(PackCommand::ShowUpgrade)?;
                }
            }
        }
        Ok(())
    }

    /// The packs that build on a character's game, at the versions that it has where it has them.
    pub fn add_ons_for(&self, document: &Document) -> Vec<Rc<Pack>> {
        let own = &document.game().packs;
        let builds_on_it = |pack: &Rc<Pack>| {
            let needed = self.registry.with_dependencies(std::slice::from_ref(pack));
            own.first()
                .is_some_and(|base| base.id() != pack.id() && needed.iter().any(|needed| needed.id() == base.id()))
        };
        let others = self.registry.packs().into_iter().filter(|pack| own.iter().all(|own| own.id() != pack.id()));
        own.iter().skip(1).cloned().chain(others.filter(builds_on_it)).collect()
    }

    fn toggle_add_on(&mut self, id: &Id) -> Result<(), String> {
        let Some(document) = self.current() else { return Ok(()) };
        let mut file = document.editable()?.clone();
        let pins = &mut Arc::make_mut(&mut file.character).packs;
        match pins.iter().position(|pin| pin.id == *id) {
            Some(position) => {
                pins.remove(position);
            }
            None => pins.extend(self.registry.find(id, "*").map(|pack| pack.release.manifest().pin())),
        }
        let game = self.registry.game(pins).map_err(|problem| game_problem(&problem).join(" "))?;
        let is_taken_away = pins.iter().all(|pin| pin.id != *id);
        if is_taken_away && game.ruleset.packs.contains_key(id) {
            return Err(tr!("add-on-needed"));
        }
        *pins = game
            .pins()
            .into_iter()
            .map(|pin| pins.iter().find(|own| own.id == pin.id).cloned().unwrap_or(pin))
            .collect();
        let position = self.documents.iter().position(|own| std::ptr::eq(own, document)).unwrap_or_default();
        self.replace(position, file);
        Ok(())
    }
}
