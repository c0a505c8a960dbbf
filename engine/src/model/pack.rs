use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{PackPin, definitions};
use crate::base::{Error, Id, Json, Map};

/// The pack ID of a character's own content.
pub const HOMEBREW: &str = "homebrew";

/// ICU messages by key.
pub type Messages = Map<String>;

definitions! {
    /// Who a pack is, what it needs and whom it credits.
    pub struct Manifest {
        pub id: Id,
        pub version: String,
        pub spec_version: String,
        pub license: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub credit: Option<String>,
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        pub notices: Map<String>,
        pub default_language: Id,
        /// Version ranges by pack ID.
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        pub dependencies: Map<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub hides: Vec<Id>,
    }
}

impl Manifest {
    /// What a character that uses this pack saves.
    pub fn pin(&self) -> PackPin {
        PackPin::new(self.id.clone(), &self.version)
    }
}

/// One version of a pack, as [`load_ruleset`](crate::load_ruleset) takes it.
///
/// Its rules and content stay JSON until they are loaded, because the families that expand them
/// may come from other packs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PackRelease {
    pub(crate) manifest: Manifest,
    pub(crate) rules: Json,
    /// Each item is kept as its text, which takes a small part of the memory that a tree does.
    pub(crate) content: Vec<Box<RawValue>>,
    /// The same items as trees, which are built when they are first asked for.
    #[serde(skip)]
    pub(crate) parsed_content: OnceLock<Vec<Json>>,
    /// These are read only by an upgrade, so that a faulty script doesn't keep the pack from being played.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub(crate) upgrades: Json,
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub(crate) i18n: Map<Arc<Messages>>,
    /// Each formula's tree, by its text.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub(crate) formulas: Map<Json>,
}

impl PackRelease {
    /// Reads a release, or says where its shape is wrong.
    pub fn from_json(json: &Json) -> Result<Self, Error> {
        Error::read(json)
    }

    pub fn manifest(&self) -> &Manifest {
        &self.manifest
    }

    /// Its rules as they are written.
    pub fn rules(&self) -> &Json {
        &self.rules
    }

    /// Its content items as they are written.
    pub fn content(&self) -> &[Json] {
        // An item that nests too deeply to parse is null here, and loading reports it.
        let parse = |text: &RawValue| serde_json::from_str(text.get()).unwrap_or_default();
        self.parsed_content.get_or_init(|| self.content.iter().map(|text| parse(text)).collect())
    }

    /// Its text by language.
    pub fn text(&self) -> &Map<Arc<Messages>> {
        &self.i18n
    }

    /// The same, for text that is published apart from the release.
    pub fn text_mut(&mut self) -> &mut Map<Arc<Messages>> {
        &mut self.i18n
    }
}
