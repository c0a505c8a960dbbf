//! Finding the characters that fill link slots, and giving each document their values.

use std::path::{Path, PathBuf};

use sheaf_engine::model::{Character, View};
use sheaf_engine::{Id, Map};

use super::Document;
use crate::features::library::Summary;
use crate::packs::PackRegistry;
use crate::store::{CharacterFile, Library, is_named_as_conflict, precedence};

/// What fills each of a character's link slots.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Linked(Map<(String, Link)>);

#[derive(Debug, Clone, PartialEq)]
pub enum Link {
    Found {
        path: PathBuf,
        name: String,
        view: View,
    },
    Missing,
    /// It leads back to the character, so its values can't be worked out first.
    Circular {
        path: PathBuf,
        name: String,
    },
}

impl Linked {
    /// Only what a character links to now. An edit may have changed that since the links were followed.
    pub(crate) fn of(&self, character: &Character) -> Self {
        Self(
            self.0
                .iter()
                .filter(|(slot, (id, _))| character.links.get(*slot) == Some(id))
                .map(|(slot, link)| (slot.clone(), link.clone()))
                .collect(),
        )
    }

    /// Names alone, for a headline.
    pub(crate) fn named(character: &Character, name: impl Fn(&str) -> Option<String>) -> Self {
        let link = |id: &String| {
            Some((
                id.clone(),
                Link::Found { path: PathBuf::new(), name: name(id)?, view: View { id: id.clone(), ..View::default() } },
            ))
        };
        Self(character.links.iter().filter_map(|(slot, id)| Some((slot.clone(), link(id)?))).collect())
    }

    pub(crate) fn views(&self) -> Map<View> {
        let view = |(slot, (_, link)): (&Id, &(String, Link))| {
            if let Link::Found { view, .. } = link { Some((slot.clone(), view.clone())) } else { None }
        };
        self.0.iter().filter_map(view).collect()
    }

    pub fn get(&self, slot: &Id) -> Option<&Link> {
        self.0.get(slot).map(|(_, link)| link)
    }
}

impl Link {
    pub fn file(&self) -> Option<(&Path, &str)> {
        match self {
            Self::Found { path, name, .. } | Self::Circular { path, name } => Some((path, name)),
            Self::Missing => None,
        }
    }
}

/// The file with a character's ID in the same folder as another, which is where an export puts it.
pub fn beside(file: &Path, id: &str) -> Option<PathBuf> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let has_id = |path: &PathBuf| CharacterFile::read(path).is_ok_and(|(other, _)| other.character.id == id);
    let mut files = Library::data_files(folder).ok()?;
    files.sort_by_cached_key(|path| precedence(path, id));
    files.into_iter().find(has_id)?.canonicalize().ok()
}

/// Opens what some documents link to, and computes each after those that it reads.
pub struct Linker<'a> {
    pub documents: &'a mut Vec<Document>,
    pub registry: &'a PackRegistry,
    /// The library, which is looked in first.
    pub listed: &'a [Summary],
    /// The file with an ID that the library lacks, given the file that asks for it.
    pub locate: &'a dyn Fn(&Path, &str) -> Option<PathBuf>,
}

impl Linker<'_> {
    /// Gives the positions of the documents that it changed.
    pub fn link_all(&mut self) -> Vec<usize> {
        // Those opened on the way are appended, and reached in turn.
        let mut targets: Vec<Vec<(Id, String, Option<usize>)>> = Vec::new();
        while let Some(document) = self.documents.get(targets.len()) {
            let from = document.path().to_owned();
            let links = (*document.file().character.links).clone();
            targets.push(links.into_iter().map(|(slot, id)| (slot, id.clone(), self.open(&from, &id))).collect());
        }
        let reach: Vec<Vec<usize>> = (0..targets.len()).map(|start| reached(&targets, start)).collect();
        let mut order: Vec<usize> = (0..targets.len()).collect();
        // A character reaches more than any that it reads, and those are never part of a loop with it.
        order.sort_by_key(|&position| reach[position].len());
        order.retain(|&position| {
            let link = |(slot, id, target): &(Id, String, Option<usize>)| {
                let link = target.map_or(Link::Missing, |target| {
                    let other = &self.documents[target];
                    let path = other.path().into();
                    let name = other.name();
                    if reach[target].contains(&position) {
                        Link::Circular { path, name }
                    } else {
                        Link::Found { path, name, view: other.evaluation().to_view() }
                    }
                });
                (slot.clone(), (id.clone(), link))
            };
            let linked = Linked(targets[position].iter().map(link).collect());
            self.documents[position].link(linked)
        });
        order
    }

    fn open(&mut self, from: &Path, id: &str) -> Option<usize> {
        let has_id = |document: &Document| document.file().character.id == id;
        let is_original = |document: &&Document| has_id(document) && !is_named_as_conflict(document.path());
        let listed = self.listed.iter().find(|summary| summary.id.as_deref() == Some(id));
        let path = listed
            .map(|summary| summary.path.clone())
            .or_else(|| Some(self.documents.iter().find(is_original)?.path().into()))
            .or_else(|| (self.locate)(from, id))?;
        if let Some(position) = self.documents.iter().position(|own| own.path() == path && has_id(own)) {
            return Some(position);
        }
        self.documents.push(Document::open(&path, self.registry).ok().filter(has_id)?);
        Some(self.documents.len() - 1)
    }
}

/// A document and every one that its links lead to.
fn reached(targets: &[Vec<(Id, String, Option<usize>)>], start: usize) -> Vec<usize> {
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&position) = found.get(next) {
        for target in targets[position].iter().filter_map(|(.., target)| *target) {
            if !found.contains(&target) {
                found.push(target);
            }
        }
        next += 1;
    }
    found
}

/// Opens a file, then those beside it that it links to.
pub fn open_with_links(path: &Path, registry: &PackRegistry) -> Result<Vec<Document>, crate::store::FileProblem> {
    let mut documents = vec![Document::open(path, registry)?];
    Linker { documents: &mut documents, registry, listed: &[], locate: &beside }.link_all();
    Ok(documents)
}
