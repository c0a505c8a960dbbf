//! What is in the library, without opening it all.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::Summary;
use crate::document::{Document, Documents};
use crate::packs::PackRegistry;
use crate::store::{FileProblem, Home, Index, Kind, Library, Stamp, precedence};
use crate::text::language;

/// How many sheets one listing computes for their headlines. The other characters show their game until they are
/// opened, or their turn comes at a later start.
const COMPUTED: usize = 24;

#[derive(Default)]
pub(crate) struct LibraryList {
    /// The characters by name, then the tables.
    listed: Vec<Summary>,
    /// The files whose ID belongs to one of those. Nothing links to one, and no table seats one.
    copies: Vec<Summary>,
    /// Each file and linked ID that was looked for beside it in vain.
    pub absent_links: HashSet<(PathBuf, String)>,
}

impl LibraryList {
    pub fn all(&self) -> &[Summary] {
        &self.listed
    }

    pub fn characters(&self) -> &[Summary] {
        &self.listed[..self.listed.partition_point(|summary| summary.kind != Kind::Table)]
    }

    pub fn tables(&self) -> &[Summary] {
        &self.listed[self.characters().len()..]
    }

    pub fn conflict_copies(&self) -> &[Summary] {
        &self.copies
    }

    pub fn with_id(&self, id: &str) -> Option<&Summary> {
        self.listed.iter().find(|summary| summary.id.as_deref() == Some(id))
    }

    pub fn at(&self, path: &Path) -> Option<&Summary> {
        self.listed.iter().find(|summary| summary.path == path)
    }

    /// The file that another is a conflict copy of.
    pub fn original_of(&self, path: &Path) -> Option<PathBuf> {
        let copy = self.copies.iter().find(|copy| copy.path == path)?;
        Some(self.with_id(copy.id.as_ref()?)?.path.clone())
    }

    pub fn read(
        &mut self,
        home: &Home,
        library: &Library,
        documents: &Documents,
        registry: &PackRegistry,
    ) -> Result<(), FileProblem> {
        let made_for = format!("{} {} {}", env!("CARGO_PKG_VERSION"), language(), registry.given_versions());
        let old = Index::load(home, made_for.clone());
        let mut new = Index::new(made_for);
        let mut listed = Vec::new();
        let mut computed = 0;
        let mut linking = Vec::new();
        for path in library.files()? {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let stamp = Stamp::of(&path);
            let known = old.files.get(&name).filter(|known| Some(known.stamp) == stamp);
            let computes = computed < COMPUTED;
            let open = documents.at(&path).filter(|document| document.trouble().is_none());
            let (summary, indexed) = match (open.and_then(Summary::of), known) {
                (Some(summary), _) => (summary, known.cloned()),
                (None, Some(known)) if known.line.is_some() || !computes => {
                    (Summary::of_indexed(&path, known), Some(known.clone()))
                }
                _ => {
                    let summary = Summary::read(&path, registry, if computes { Some(&[]) } else { None });
                    if computes && summary.has_links {
                        linking.push(listed.len());
                    }
                    if computes && summary.id.is_some() {
                        computed += 1;
                    }
                    let indexed = summary.indexed(stamp, computes);
                    (summary, indexed)
                }
            };
            if let Some(indexed) = indexed {
                new.files.insert(name, indexed);
            }
            listed.push(summary);
        }
        // The names of linked characters are known only once all are read.
        for position in linking {
            listed[position] = Summary::read(&listed[position].path, registry, Some(&listed));
        }
        if new != old {
            new.save(home);
        }
        self.listed = listed;
        self.copies.clear();
        self.sort();
        Ok(())
    }

    /// One ID means one character, so every other file with it is set apart as a copy.
    fn sort(&mut self) {
        self.listed.append(&mut self.copies);
        self.listed.sort_by_cached_key(|summary| precedence(&summary.path, summary.id.as_deref().unwrap_or_default()));
        let mut seen = HashSet::new();
        let is_copy = |summary: &mut Summary| summary.id.clone().is_some_and(|id| !seen.insert(id));
        self.copies = self.listed.extract_if(.., is_copy).collect();
        self.listed.sort_by_cached_key(|summary| {
            (summary.kind == Kind::Table, summary.name.to_lowercase(), summary.path.clone())
        });
    }

    /// A conflict copy of what is removed takes its place.
    pub fn remove(&mut self, paths: &[PathBuf]) {
        self.listed.retain(|summary| !paths.contains(&summary.path));
        self.sort();
    }

    /// Brings the list up to date with an open document.
    pub fn update(&mut self, document: &Document, library: &Library) {
        if !document.path().is_some_and(|path| library.holds(path)) {
            return;
        }
        let Some(summary) = Summary::of(document) else { return };
        let keeps_its_place = |own: &&mut Summary| {
            own.path == summary.path && own.id == summary.id && own.name == summary.name && own.kind == summary.kind
        };
        match self.listed.iter_mut().find(keeps_its_place) {
            Some(own) => *own = summary,
            None => {
                self.listed.retain(|own| own.path != summary.path);
                self.copies.retain(|own| own.path != summary.path);
                self.listed.push(summary);
                self.sort();
            }
        }
    }
}
