//! Exports: characters in one file, with the pack releases that they pin.

mod file;
mod integrity;

use std::sync::Arc;

pub use file::{Export, ListedPack, Supply, pin_of};
pub use integrity::{Integrity, NotAnIntegrity, release_integrity};
use serde::{Deserialize, Serialize};

use crate::base::{Error, ErrorCode, Id, Json, Map, Pointer};
use crate::model::PackPin;

#[derive(Debug, Clone, Default)]
pub struct ExportOptions {
    pub embed: Embed,
    /// Where each pack that isn't embedded can be fetched, by `id@version` or else by its ID.
    pub urls: Map<String>,
}

/// Which packs an export carries.
#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "expected true, false or a list of pack IDs")]
pub enum Embed {
    Every(bool),
    Only(Vec<Id>),
}

impl Default for Embed {
    fn default() -> Self {
        Self::Every(false)
    }
}

impl Embed {
    fn covers(&self, pack: &Id) -> bool {
        match self {
            Self::Every(embeds) => *embeds,
            Self::Only(packs) => packs.contains(pack),
        }
    }
}

/// What an app needs to open an export.
#[derive(Debug, Clone, Serialize)]
pub struct ReadExport {
    pub characters: Vec<Json>,
    /// For each listed pack that can be had, the app's own copy if that is the same release, else the embedded one.
    pub releases: Vec<Json>,
    /// The other packs, as references.
    pub missing: Vec<ListedPack>,
}

fn release_not_given(pin: &PackPin) -> Error {
    Error::new(ErrorCode::UnknownReference).with("kind", "pack").with("id", &pin.id).with("version", &pin.version)
}

/// Lists every version that the characters pin, with its integrity. `releases` must have each of them.
pub fn create_export(characters: &[Json], releases: &[Json], options: &ExportOptions) -> Result<Export, Vec<Error>> {
    let mut errors = Vec::new();
    let list = |pin: PackPin| {
        let Some(release) = releases.iter().find(|release| pin_of(release).is_ok_and(|own| own == pin)) else {
            errors.push(release_not_given(&pin).at("/releases"));
            return ListedPack::by_name(pin);
        };
        let source = if options.embed.covers(&pin.id) {
            Supply::Embedded(Arc::new(release.clone()))
        } else {
            let url = options.urls.get(format!("{}@{}", pin.id, pin.version).as_str()).or(options.urls.get(&pin.id));
            Supply::Reference { url: url.cloned() }
        };
        ListedPack { pin, source, integrity: Some(release_integrity(release)) }
    };
    let export = Export::new(characters.into(), list).map_err(|error| vec![error])?;
    if errors.is_empty() { Ok(export) } else { Err(errors) }
}

/// Chooses the release to load for each pack of an export. `available` are the app's own.
pub fn read_export(file: &Json, available: &[Json]) -> Result<ReadExport, Vec<Error>> {
    let export = Export::from_json(file).map_err(|error| vec![error])?;
    let unlisted = export.unlisted();
    if !unlisted.is_empty() {
        return Err(unlisted.iter().map(|pin| release_not_given(pin).at(Pointer::from("/packs"))).collect());
    }
    let mut releases = Vec::new();
    let mut missing = Vec::new();
    for listed in export.packs {
        match available.iter().find(|own| listed.is(own)).or_else(|| listed.intact_release()) {
            Some(release) => releases.push(release.clone()),
            None if matches!(listed.source, Supply::Reference { .. }) => missing.push(listed),
            None => missing.push(ListedPack { source: Supply::Reference { url: None }, ..listed }),
        }
    }
    Ok(ReadExport { characters: export.characters, releases, missing })
}
