//! The export file.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Integrity, release_integrity};
use crate::base::{Error, ErrorCode, Id, Json, JsonObject, Pointer, SPEC_VERSION};
use crate::model::PackPin;

/// One or more characters, with every pack version that they pin.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Export {
    pub spec_version: String,
    /// Whole character files, as they are written.
    pub characters: Vec<Json>,
    pub packs: Vec<ListedPack>,
    /// Each app's own data, by namespace.
    #[serde(skip_serializing_if = "JsonObject::is_empty")]
    pub extensions: JsonObject,
}

/// One version of a pack in an export.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(into = "WrittenPack")]
pub struct ListedPack {
    pub pin: PackPin,
    pub source: Supply,
    pub integrity: Option<Integrity>,
}

/// Where the receiving app gets a pack that it doesn't have.
#[derive(Debug, Clone, PartialEq)]
pub enum Supply {
    Reference { url: Option<String> },
    Embedded(Arc<Json>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenExport {
    spec_version: String,
    characters: Vec<Json>,
    packs: Vec<WrittenPack>,
    extensions: Option<JsonObject>,
}

#[derive(Default, Serialize, Deserialize)]
struct WrittenPack {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Id>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    release: Option<Arc<Json>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    integrity: Option<Integrity>,
}

/// All that an export needs to know of a character.
#[derive(Deserialize)]
struct Heading {
    id: String,
    packs: Vec<PackPin>,
}

fn shape(message: &str) -> Error {
    Error::new(ErrorCode::InvalidShape).with("message", message)
}

fn listed_twice(id: &str) -> Error {
    Error::new(ErrorCode::DuplicateId).with("id", id).with("message", format!("`{id}` is listed twice"))
}

/// The ID and version in a release's manifest.
pub fn pin_of(release: &Json) -> Result<PackPin, Error> {
    let pin: PackPin = Error::read(&release["manifest"]).map_err(|error| error.under("/manifest"))?;
    Ok(PackPin::new(pin.id, pin.version))
}

/// Every version that some characters pin, once each. Their IDs must differ.
fn pins_of(characters: &[Json]) -> Result<Vec<PackPin>, Error> {
    if characters.is_empty() {
        return Err(shape("expected at least one character").at("/characters"));
    }
    let mut ids = HashSet::new();
    let mut seen = HashSet::new();
    let mut pins = Vec::new();
    for (position, character) in characters.iter().enumerate() {
        let at = Pointer::from("/characters").join(position);
        let heading: Heading = Error::read(character).map_err(|error| error.under(at.clone()))?;
        if !ids.insert(heading.id.clone()) {
            return Err(listed_twice(&heading.id).at(at.join("id")));
        }
        for pin in heading.packs {
            if seen.insert((pin.id.clone(), pin.version.clone())) {
                pins.push(PackPin::new(pin.id, pin.version));
            }
        }
    }
    Ok(pins)
}

impl Export {
    /// `list` is asked once for each version that the characters pin, in the order that they first do.
    pub fn new(characters: Vec<Json>, list: impl FnMut(PackPin) -> ListedPack) -> Result<Self, Error> {
        let packs = pins_of(&characters)?.into_iter().map(list).collect();
        Ok(Self { spec_version: SPEC_VERSION.into(), characters, packs, extensions: JsonObject::new() })
    }

    /// Reads an export, or says where its shape is wrong.
    pub fn from_json(json: &Json) -> Result<Self, Error> {
        let written: WrittenExport = Error::read(json)?;
        pins_of(&written.characters)?;
        let mut seen = HashSet::new();
        let mut packs = Vec::new();
        for (position, pack) in written.packs.into_iter().enumerate() {
            let at = Pointer::from("/packs").join(position);
            let pack = ListedPack::read(pack).map_err(|error| error.under(at.clone()))?;
            if !seen.insert((pack.pin.id.clone(), pack.pin.version.clone())) {
                return Err(listed_twice(&format!("{} {}", pack.pin.id, pack.pin.version)).at(at));
            }
            packs.push(pack);
        }
        Ok(Self {
            spec_version: written.spec_version,
            characters: written.characters,
            packs,
            extensions: written.extensions.unwrap_or_default(),
        })
    }

    /// Every version that a character pins, once each.
    pub fn pins(&self) -> Vec<PackPin> {
        pins_of(&self.characters).unwrap_or_default()
    }

    /// The pinned versions that it should list and doesn't.
    pub fn unlisted(&self) -> Vec<PackPin> {
        self.pins().into_iter().filter(|pin| self.packs.iter().all(|listed| listed.pin != *pin)).collect()
    }
}

impl ListedPack {
    /// A reference that any copy of that version satisfies.
    pub fn by_name(pin: PackPin) -> Self {
        Self { pin, source: Supply::Reference { url: None }, integrity: None }
    }

    fn read(written: WrittenPack) -> Result<Self, Error> {
        let (pin, source) = match (written.id, written.version, written.url, written.release) {
            (Some(id), Some(version), url, None) => (PackPin::new(id, version), Supply::Reference { url }),
            (None, None, None, Some(release)) => {
                (pin_of(&release).map_err(|error| error.under("/release"))?, Supply::Embedded(release))
            }
            _ => return Err(shape("expected either `id` and `version`, or `release`")),
        };
        Ok(Self { pin, source, integrity: written.integrity })
    }

    /// Whether a release is this one: it has its ID and version, and its integrity if that is given.
    pub fn is(&self, release: &Json) -> bool {
        pin_of(release).is_ok_and(|pin| pin == self.pin)
            && self.integrity.as_ref().is_none_or(|integrity| *integrity == release_integrity(release))
    }

    /// The release that it carries, unless that fails its own integrity.
    pub fn intact_release(&self) -> Option<&Json> {
        match &self.source {
            Supply::Embedded(release) if self.is(release) => Some(release),
            Supply::Embedded(_) | Supply::Reference { .. } => None,
        }
    }
}

impl From<ListedPack> for WrittenPack {
    fn from(ListedPack { pin, source, integrity }: ListedPack) -> Self {
        match source {
            Supply::Reference { url } => {
                Self { id: Some(pin.id), version: Some(pin.version), url, release: None, integrity }
            }
            Supply::Embedded(release) => Self { release: Some(release), integrity, ..Self::default() },
        }
    }
}
