//! Reading the library into its list.

use std::collections::HashSet;
use std::path::Path;

use super::Summary;
use crate::store::{CharacterFile, FileProblem, Index, Indexed, Kind, Stamp, precedence};
use crate::text::language;
use crate::workspace::Workspace;

/// How many sheets one listing computes for their headlines. The other characters show their game until they are
/// opened, or their turn comes at a later start.
const COMPUTED: usize = 24;

impl Summary {
    fn of_indexed(path: &Path, known: &Indexed) -> Self {
        Self {
            path: path.into(),
            id: Some(known.id.clone()),
            name: known.name.clone(),
            line: known.line.clone().unwrap_or_else(|| known.game.clone()),
            game: known.game.clone(),
            packs: known.packs.clone(),
            folder: known.folder.clone(),
            kind: known.kind,
            has_links: false,
            portrait: known.has_portrait.then(|| CharacterFile::read(path).ok()?.0.own.portrait).flatten(),
        }
    }

    /// A headline that names a linked character may change while its own file doesn't, so it isn't kept.
    fn indexed(&self, stamp: Option<Stamp>, is_computed: bool) -> Option<Indexed> {
        Some(Indexed {
            stamp: stamp.filter(|_| !self.has_links)?,
            id: self.id.clone()?,
            name: self.name.clone(),
            line: is_computed.then(|| self.line.clone()),
            game: self.game.clone(),
            packs: self.packs.clone(),
            folder: self.folder.clone(),
            kind: self.kind,
            has_portrait: self.portrait.is_some(),
        })
    }
}

impl Workspace {
    pub(crate) fn list_library(&mut self) -> Result<(), FileProblem> {
        let made_for = format!("{} {} {}", env!("CARGO_PKG_VERSION"), language(), self.registry.given_versions());
        let old = Index::load(&self.home, made_for.clone());
        let mut new = Index::new(made_for);
        let mut listed = Vec::new();
        let mut computed = 0;
        let mut linking = Vec::new();
        for path in self.library.files()? {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let stamp = Stamp::of(&path);
            let known = old.files.get(&name).filter(|known| Some(known.stamp) == stamp);
            let computes = computed < COMPUTED;
            let (summary, indexed) = match (self.document(&path), known) {
                (Some(document), _) if document.trouble.is_none() => (Summary::of(document), known.cloned()),
                (_, Some(known)) if known.line.is_some() || !computes => {
                    (Summary::of_indexed(&path, known), Some(known.clone()))
                }
                _ => {
                    let summary = Summary::read(&path, &self.registry, computes.then_some(&[]));
                    if summary.has_links && computes {
                        linking.push(listed.len());
                    }
                    computed += usize::from(computes && summary.id.is_some());
                    let indexed = summary.indexed(stamp, computes);
                    (summary, indexed)
                }
            };
            new.files.extend(indexed.map(|indexed| (name, indexed)));
            listed.push(summary);
        }
        // The names of linked characters are known only once all are read.
        for position in linking {
            listed[position] = Summary::read(&listed[position].path, &self.registry, Some(&listed));
        }
        if new != old {
            new.save(&self.home);
        }
        self.listed = listed;
        self.copies.clear();
        self.sort_library();
        self.leave_copies()
    }

    /// The library's character or table with an ID.
    pub(crate) fn listed_with(&self, id: &str) -> Option<&Summary> {
        self.listed.iter().find(|summary| summary.id.as_deref() == Some(id))
    }

    /// One ID means one character, so every other file with it is set apart as a copy.
    pub(crate) fn sort_library(&mut self) {
        self.listed.append(&mut self.copies);
        self.listed.sort_by_cached_key(|summary| precedence(&summary.path, summary.id.as_deref().unwrap_or_default()));
        let mut seen = HashSet::new();
        let is_copy = |summary: &mut Summary| summary.id.clone().is_some_and(|id| !seen.insert(id));
        self.copies = self.listed.extract_if(.., is_copy).collect();
        self.listed.sort_by_cached_key(|summary| {
            (summary.kind == Kind::Table, summary.name.to_lowercase(), summary.path.clone())
        });
    }

    /// Brings the list up to date with the document at a position.
    pub(crate) fn relist(&mut self, position: usize) {
        let document = &self.documents[position];
        if self.library.holds(document.path()) {
            let summary = Summary::of(document);
            match self.listed.iter_mut().find(|own| {
                (&own.path, &own.id, &own.name, own.kind) == (&summary.path, &summary.id, &summary.name, summary.kind)
            }) {
                Some(own) => *own = summary,
                None => {
                    self.listed.retain(|own| own.path != summary.path);
                    self.copies.retain(|own| own.path != summary.path);
                    self.listed.push(summary);
                    self.sort_library();
                }
            }
        }
    }
}
