//! The commands that join characters, and keeping joined ones in step.

use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;
use sheaf_engine::model::{Change, PackPin};
use sheaf_engine::sheet::{Offer, OfferKind};
use sheaf_engine::{Id, Literal, Map};

use super::library::Summary;
use super::roll::{RollCommand, RollRequest};
use super::wizard::{Mode, NewCharacter, new_file};
use crate::document::links::{Linker, beside};
use crate::document::{Document, Edit};
use crate::store::{CharacterFile, FileProblem, Force, Notation, Version, file_name, unused};
use crate::text::{Wording, game_problem, tr};
use crate::workspace::{Command, Question, Workspace};

#[derive(Debug, Clone, PartialEq)]
pub enum LinkCommand {
    /// Makes a character for a slot, by a start of its pack or else by the first.
    Create { slot: Id, pack: Id, start: Option<Id>, params: Map<Literal>, mode: Mode },
    /// Takes up an offer that is for a linked character, by its ID.
    TakeUp(Id),
}

impl From<LinkCommand> for Command {
    fn from(command: LinkCommand) -> Self {
        Self::Link(Box::new(command))
    }
}

impl Workspace {
    /// Gives every open character the values of those that it links to, which are looked for in the library and then
    /// beside its own file.
    pub(crate) fn relink(&mut self) {
        let listed = &self.listed;
        let library = &self.library;
        let absent = &self.absent_links;
        let locate = |from: &Path, id: &str| {
            // Reading a whole folder is too slow to repeat after every edit.
            let is_new = !library.holds(from) && absent.borrow_mut().insert((from.into(), id.into()));
            is_new.then(|| beside(from, id))?.inspect(|_| {
                absent.borrow_mut().remove(&(from.into(), id.into()));
            })
        };
        let changed =
            Linker { documents: &mut self.documents, registry: &self.registry, listed, locate: &locate }.link_all();
        for position in changed {
            self.relist(position);
        }
    }

    /// The library's characters that could fill a slot of the one that is showing.
    pub fn link_candidates(&self, slot: &Id) -> Vec<&Summary> {
        let Some(document) = self.current() else { return Vec::new() };
        let pack = document.evaluation().rules().links.get(slot).and_then(|slot| slot.pack.as_ref());
        let fits = |other: &&Summary| {
            other.id.as_ref().is_some_and(|id| *id != document.file().character.id)
                && pack.is_none_or(|pack| other.packs.contains(pack))
        };
        self.listed().iter().filter(fits).collect()
    }

    /// The files that a character's links lead to, directly or through others.
    pub(crate) fn linked_files(&self, path: &Path) -> Vec<PathBuf> {
        let mut found = vec![path.to_owned()];
        let mut next = 0;
        while let Some(document) = found.get(next).and_then(|path| self.document(path)) {
            for (path, _) in document.view().links.iter().filter_map(|slot| slot.link.as_ref()?.file()) {
                if !found.iter().any(|known| known == path) {
                    found.push(path.into());
                }
            }
            next += 1;
        }
        found.split_off(1)
    }

    /// Writes a character's linked ones beside its export, and gives how many are there. A file of one that has
    /// changes of its own is asked about, and no other file is replaced.
    pub(crate) fn export_linked(
        &mut self,
        character: &Path,
        target: &Path,
        notation: Notation,
    ) -> Result<usize, FileProblem> {
        let folder = target.parent().unwrap_or(Path::new("."));
        let extension = target.extension().unwrap_or_default().to_string_lossy();
        let linked = self.linked_files(character);
        for path in &linked {
            let Some(other) = self.document(path).filter(|_| path.parent() != Some(folder)) else { continue };
            let Some(file) = beside(target, &other.file().character.id) else {
                let unused = unused(folder, Path::new(&file_name(&other.name(), &extension)));
                other.export(notation).write(&unused, &Force::Off, &self.library)?;
                continue;
            };
            if self.is_a_version_of(other, &file) {
                self.write_linked(other, &file)?;
            } else {
                self.questions.push_back(Question::LinkedDiffers { name: other.name(), file, linked: path.clone() });
            }
        }
        Ok(linked.len())
    }

    /// Whether a file holds a character as it is or once was here, so that replacing it loses nothing.
    fn is_a_version_of(&self, document: &Document, path: &Path) -> bool {
        let Ok((there, _)) = CharacterFile::read(path) else { return false };
        let is_it = |version: &Version| CharacterFile::read(&version.path).is_ok_and(|(file, _)| file == there);
        there == *document.file() || self.library.versions(document.path()).list().iter().any(is_it)
    }

    fn write_linked(&self, document: &Document, file: &Path) -> Result<(), FileProblem> {
        let notation = Notation::of(file).unwrap_or(Notation::Json);
        document.export(notation).write(file, &Force::Off, &self.library)?;
        Ok(())
    }

    pub(crate) fn replace_linked(&mut self, linked: &Path, file: &Path) -> Result<(), FileProblem> {
        let position = self.load(linked)?;
        self.write_linked(&self.documents[position], file)?;
        self.say(tr!("saved-to", file = file.file_name().unwrap_or_default().display().to_string(), linked = 0), None);
        Ok(())
    }

    pub(crate) fn link(&mut self, command: LinkCommand) -> Result<(), FileProblem> {
        match command {
            LinkCommand::Create { .. } if self.studio().is_some() => self.show_error(tr!("studio-no-links")),
            LinkCommand::Create { slot, pack, start, params, mode } => {
                let pinned = self
                    .current()
                    .and_then(|document| document.file().character.packs.iter().find(|pin| pin.id == pack).cloned());
                let pin = pinned
                    .or_else(|| Some(self.registry.find(&pack, "*")?.release.manifest().pin()))
                    .unwrap_or_else(|| PackPin::new(pack, "*"));
                let file =
                    self.registry.game(&[pin]).map_err(|problem| game_problem(&problem).join(" ")).and_then(|game| {
                        let mut starts = game.ruleset.creation.iter();
                        let start = starts.find(|own| {
                            start
                                .as_ref()
                                .map_or(own.random || mode != Mode::Random, |start| own.qualified_id() == *start)
                        });
                        new_file(&game, start, &params, mode)
                    });
                match file {
                    Ok(NewCharacter { file, dice })
                        if self.edit(Edit::Link { slot, to: Some(file.character.id.clone()) }, None) =>
                    {
                        self.tray.record_all(dice);
                        let view = if file.character.creating == Some(true) && file.own.progress().is_none() {
                            View::Edit
                        } else {
                            View::Play
                        };
                        self.add_new(&file, view)?;
                    }
                    Ok(_) => {}
                    Err(problem) => self.show_error(tr!("nothing-changed", problem = problem)),
                }
            }
            LinkCommand::TakeUp(id) => self.take_up(&id)?,
        }
        Ok(())
    }

    /// Empties the slots that were waiting for a character who won't be made after all, and returns to their owner.
    pub(crate) fn unlink_from(&mut self, id: &str) -> Result<(), FileProblem> {
        let slots = self.documents.iter().flat_map(|owner| {
            let waiting = owner.file().character.links.iter().filter(|(_, linked)| *linked == id);
            waiting.map(|(slot, _)| (owner.path().to_owned(), slot.clone()))
        });
        for (owner, slot) in slots.collect::<Vec<_>>() {
            self.show(&owner)?;
            self.edit(Edit::Link { slot, to: None }, None);
        }
        Ok(())
    }

    /// An offer is stored on the character that caused it, and is cleared there once the other has had it.
    fn take_up(&mut self, id: &Id) -> Result<(), FileProblem> {
        let Some((owner, offer)) = self
            .current()
            .and_then(|owner| Some((owner, owner.view().offers.iter().find(|offer| offer.offer.id == *id)?)))
        else {
            return Ok(());
        };
        let Offer { character, action, params, changes, kind, .. } = offer.offer.clone();
        let title = offer.name.clone();
        let other = self.documents.iter().find(|other| Some(&other.file().character.id) == character.as_ref());
        let (own, Some(other)) = (owner.path().to_owned(), other) else {
            self.show_error(tr!("link-offer-nobody"));
            return Ok(());
        };
        if let Some(refusal) = action
            .as_ref()
            .filter(|action| other.evaluation().action(action).is_none())
            .map(|action| unavailable(other, &action.id))
        {
            self.show_error(refusal);
            return Ok(());
        }
        let other = other.path().to_owned();
        let clearing = (kind == OfferKind::Ephemeral).then(|| Change::ClearFollowUp { id: id.clone() });
        match self.change_together(
            &own,
            vec![(own.clone(), clearing.into_iter().collect()), (other.clone(), changes.unwrap_or_default())],
        ) {
            Ok(notices) if !notices.is_empty() => self.say(notices.join(" · "), Some(Command::Undo)),
            Ok(_) => {}
            Err(problem) => {
                self.show_error(tr!("nothing-changed", problem = problem));
                return Ok(());
            }
        }
        if let Some(action) = action {
            self.show(&other)?;
            self.roll(RollCommand::Start(
                RollRequest { action, params, label: title.clone(), title, card: None, by: None },
                None,
            ))?;
        }
        Ok(())
    }
}

fn unavailable(document: &Document, action: &Id) -> String {
    tr!(
        "link-offer-unavailable",
        name = &document.view().name,
        action = Wording::new(document.evaluation()).action(action)
    )
}
