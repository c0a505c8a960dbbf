//! A character as the library lists it.

use std::path::{Path, PathBuf};

use nucleo_matcher::pattern::{AtomKind, CaseMatching, Normalization, Pattern};
use nucleo_matcher::{Config, Matcher, Utf32Str};
use sheaf_engine::Id;

use crate::document::Document;
use crate::document::computed::{Computed, Rulebook};
use crate::document::links::Linked;
use crate::packs::{PackRegistry, up_to_date};
use crate::present::{identity, shown_name};
use crate::store::{CharacterFile, Indexed, Kind, Library, Portrait, Stamp};
use crate::text::{pack_name, tr};

#[derive(Debug, Clone)]
pub struct Summary {
    pub path: PathBuf,
    /// `None` for a file that can't be read.
    pub id: Option<String>,
    pub name: String,
    /// Its headline, else its game.
    pub line: String,
    pub game: String,
    pub packs: Vec<Id>,
    /// Empty for none.
    pub folder: String,
    pub kind: Kind,
    pub(crate) has_links: bool,
    pub portrait: Option<Portrait>,
}

fn line_of(file: &CharacterFile, headline: Option<&String>, game: &str) -> String {
    let line = headline.map_or(game, String::as_str);
    if file.character.creating == Some(true) { tr!("library-unfinished", line = line) } else { line.into() }
}

impl Summary {
    /// Of the newest files in the bin.
    pub fn of_binned(library: &Library, registry: &PackRegistry, most: usize) -> Vec<Self> {
        let mut files = library.binned();
        files.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
        files.iter().take(most).map(|path| Self::read(path, registry, None)).collect()
    }

    /// `others` give the names of the characters that it links to. Without them, no sheet is computed for a headline.
    pub(crate) fn read(path: &Path, registry: &PackRegistry, others: Option<&[Self]>) -> Self {
        let Ok((file, _)) = CharacterFile::read(path) else {
            let name = path.file_name().unwrap_or_default().display().to_string();
            return Self {
                path: path.into(),
                id: None,
                name,
                line: tr!("library-unreadable"),
                game: String::new(),
                packs: Vec::new(),
                folder: String::new(),
                kind: if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("table-")) {
                    Kind::Table
                } else {
                    Kind::Character
                },
                has_links: false,
                portrait: None,
            };
        };
        let needs_sheet = others.is_some() && file.own.table.is_none();
        let file = if needs_sheet { up_to_date(file, registry) } else { file };
        let rulebook = Rulebook::of(&file, registry);
        let (name, headline, game) = match others {
            Some(others) => {
                let named = |id: &str| {
                    others.iter().find(|other| other.id.as_deref() == Some(id)).map(|other| other.name.clone())
                };
                let computed = Computed::new(&file, &rulebook, &Linked::named(&file.character, named));
                identity(path, &file, &rulebook, &computed)
            }
            None => {
                let pin = file.character.packs.first();
                let pack = rulebook.game.packs.iter().find(|pack| Some(pack.id()) == pin.map(|pin| &pin.id));
                let game = pack.map(|pack| pack_name(&pack.release)).or(pin.map(|pin| pin.id.to_string()));
                (shown_name(path, &file, &rulebook), None, game.unwrap_or_default())
            }
        };
        Self {
            path: path.into(),
            id: Some(file.character.id.clone()),
            name,
            line: line_of(&file, headline.as_ref(), &game),
            game,
            packs: file.character.packs.iter().map(|pin| pin.id.clone()).collect(),
            kind: Kind::of(&file),
            folder: file.own.folder().into(),
            has_links: !file.character.links.is_empty(),
            portrait: file.own.portrait,
        }
    }

    pub(super) fn of_indexed(path: &Path, known: &Indexed) -> Self {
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
    pub(super) fn indexed(&self, stamp: Option<Stamp>, is_computed: bool) -> Option<Indexed> {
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

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    /// What a search looks through.
    pub fn words(&self) -> String {
        format!("{} {} {} {}", self.name, self.line, self.game, self.folder)
    }

    /// `None` for a document without a file of its own.
    pub fn of(document: &Document) -> Option<Self> {
        let file = document.file();
        let (name, headline, game) = document.identity();
        let line = line_of(file, headline.as_ref(), &game);
        Some(Self {
            path: document.path()?.into(),
            id: Some(file.character.id.clone()),
            name,
            line,
            game,
            kind: Kind::of(file),
            packs: file.character.packs.iter().map(|pin| pin.id.clone()).collect(),
            folder: file.own.folder().into(),
            has_links: !file.character.links.is_empty(),
            portrait: file.own.portrait.clone(),
        })
    }
}

/// Matches text that holds every word of a query, whatever its case and accents.
pub struct Search {
    pattern: Pattern,
    matcher: Matcher,
}

impl Search {
    /// `None` for an empty query, which matches everything.
    pub fn new(query: &str) -> Option<Self> {
        let pattern = (!query.trim().is_empty())
            .then(|| Pattern::new(query, CaseMatching::Ignore, Normalization::Smart, AtomKind::Substring))?;
        Some(Self { pattern, matcher: Matcher::new(Config::DEFAULT) })
    }

    pub fn matches(&mut self, text: &str) -> bool {
        self.pattern.score(Utf32Str::new(text, &mut Vec::new()), &mut self.matcher).is_some()
    }
}
