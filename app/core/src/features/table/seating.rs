//! Keeping a table's members open, and its file in step with the NPCs that live in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::document::{Document, Storage};
use crate::store::{CharacterFile, Member, Npc};
use crate::workspace::Workspace;

/// The table that is showing, or whose member is.
#[derive(Default)]
pub struct Seating {
    pub(crate) table: Option<PathBuf>,
    /// By member ID, the path and the position of its document.
    seats: HashMap<String, (PathBuf, usize)>,
    /// The members that rolls and changes are aimed at, in the order that they were marked.
    pub marked: Vec<String>,
}

/// What is in a member's place.
pub enum Seat<'a> {
    Character(&'a Document),
    Name,
    /// The library has no character with its ID.
    Missing,
    Unreadable,
}

impl Seating {
    pub fn member_at(&self, path: &Path) -> Option<&String> {
        self.seats.iter().find(|(_, (own, _))| own == path).map(|(id, _)| id)
    }

    pub(crate) fn file_of(&self, member: &str) -> Option<&PathBuf> {
        self.seats.get(member).map(|(path, _)| path)
    }

    pub(crate) fn marked_files(&self) -> Vec<PathBuf> {
        self.marked.iter().filter_map(|id| self.file_of(id).cloned()).collect()
    }
}

/// An NPC has no file. This path only tells its document from others, and names its table.
fn npc_path(table: &Path, member: &Member) -> PathBuf {
    table.join(member.id.bytes().fold(String::from("npc-"), |name, byte| name + &format!("{byte:02x}")))
}

impl Workspace {
    pub fn seating(&self) -> &Seating {
        &self.seating
    }

    /// The table that the GM is at.
    pub fn table(&self) -> Option<&Document> {
        self.document(self.seating.table.as_ref()?)
    }

    pub fn seat_of(&self, member: &Member) -> Seat<'_> {
        let seat = self.seating.seats.get(&member.id);
        let document = seat.and_then(|(path, position)| {
            self.documents.get(*position).filter(|document| document.path() == path).or_else(|| self.document(path))
        });
        match (document, &member.npc, &member.character) {
            (Some(document), ..) => Seat::Character(document),
            (_, Some(_), _) => Seat::Unreadable,
            (.., Some(_)) => Seat::Missing,
            _ => Seat::Name,
        }
    }

    /// The members that have sheets, in turn order.
    pub fn seated(&self) -> impl Iterator<Item = (&Member, &Document)> {
        let members = self.table().and_then(Document::table).into_iter().flat_map(|table| &table.members);
        members.filter_map(|member| {
            if let Seat::Character(document) = self.seat_of(member) { Some((member, document)) } else { None }
        })
    }

    /// Runs after every command.
    pub(crate) fn seat(&mut self) {
        self.gather_npcs();
        let showing = self.current().map(|document| self.keeper(document));
        let table = match showing {
            Some(document) if document.table().is_some() => Some(document.path().to_owned()),
            Some(document) if self.seating.member_at(document.path()).is_some() => self.seating.table.clone(),
            _ => None,
        };
        if table != self.seating.table {
            self.seating = Seating { table, ..Seating::default() };
        }
        let Some((path, table)) =
            self.table().and_then(|own| Some((own.path().to_owned(), own.file().own.table.clone()?)))
        else {
            return self.seating = Seating::default();
        };
        self.seating.seats = table
            .members
            .iter()
            .filter_map(|member| Some((member.id.clone(), self.open_member(&path, member)?)))
            .collect();
        self.seating.marked.retain(|id| table.position(id).is_some());
    }

    /// The files of the members of the document at a position, if it is a table.
    pub(crate) fn open_members(&mut self, position: usize) -> Vec<PathBuf> {
        let path = self.documents[position].path().to_owned();
        let table = self.documents[position].file().own.table.clone();
        table
            .iter()
            .flat_map(|table| &table.members)
            .filter_map(|member| Some(self.open_member(&path, member)?.0))
            .collect()
    }

    fn open_member(&mut self, table: &Path, member: &Member) -> Option<(PathBuf, usize)> {
        let path = match &member.npc {
            Some(_) => npc_path(table, member),
            None => self
                .listed()
                .iter()
                .find(|summary| summary.id.is_some() && summary.id == member.character)?
                .path
                .clone(),
        };
        let position = match self.documents.iter().position(|document| document.path() == path) {
            Some(position) => position,
            None if member.npc.is_none() => self.load(&path).ok()?,
            None => {
                self.documents.push_mut(Document::of_file(&path, member.npc_file()?.clone(), &self.registry)).storage =
                    Storage::InTable;
                self.documents.len() - 1
            }
        };
        Some((path, position))
    }

    /// Copies each NPC as it is now into its table. The NPC's own history has the step, so the table's doesn't.
    pub(crate) fn gather_npcs(&mut self) {
        let tables: Vec<PathBuf> =
            self.documents.iter().filter(|own| own.table().is_some()).map(|own| own.path().into()).collect();
        self.documents.retain(|own| {
            own.storage != Storage::InTable || tables.iter().any(|table| own.path().parent() == Some(table))
        });
        let npcs = self.documents.iter().filter(|document| document.storage == Storage::InTable);
        let npcs: HashMap<PathBuf, CharacterFile> = npcs.map(|npc| (npc.path().into(), npc.file().clone())).collect();
        for document in &mut self.documents {
            let members = document.table().into_iter().flat_map(|table| &table.members).enumerate();
            let changed = members.filter_map(|(position, member)| {
                let kept = member.npc_file()?;
                let now = npcs.get(&npc_path(document.path(), member))?;
                let is_same = (Arc::ptr_eq(&kept.character, &now.character) || kept.character == now.character)
                    && kept.own == now.own;
                (!is_same).then(|| (position, now.clone()))
            });
            let changed: Vec<_> = changed.collect();
            if !changed.is_empty() {
                document.change_quietly(|own| {
                    if let Some(table) = own.table.as_mut().map(Arc::make_mut) {
                        for (position, file) in changed {
                            table.members[position].npc = Some(Npc::Read(file));
                        }
                    }
                });
            }
        }
    }

    /// Takes another version of a character or a table in place of one, as an undo step.
    pub(crate) fn replace(&mut self, position: usize, file: CharacterFile) {
        let path = self.documents[position].path().to_owned();
        for member in file.own.table.iter().flat_map(|table| &table.members) {
            let open = self.documents.iter_mut().find(|document| document.path() == npc_path(&path, member));
            if let Some((document, npc)) = open.zip(member.npc_file()).filter(|(document, npc)| document.file() != *npc)
            {
                document.replace(npc.clone(), &self.registry);
            }
        }
        self.documents[position].replace(file, &self.registry);
        self.relist(position);
    }
}
