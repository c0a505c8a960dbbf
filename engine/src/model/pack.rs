use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{PackPin, definitions};
use crate::base::{Error, Id, Json, Map, Packed};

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
    #[serde(default)]
    pub(crate) rules: Packed,
    #[serde(default = "Packed::empty_list", deserialize_with = "Packed::deserialize_list")]
    pub(crate) content: Packed,
    /// Read only by an upgrade, so that a faulty script doesn't keep the pack from being played.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub(crate) upgrades: Json,
    #[serde(default, skip_serializing_if = "Map::is_empty", deserialize_with = "languages")]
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
        self.rules.json()
    }

    /// Its content items as they are written.
    pub fn content(&self) -> &[Json] {
        self.content.json().as_array().map_or(&[], Vec::as_slice)
    }

    /// Its text by language.
    pub fn text(&self) -> &Map<Arc<Messages>> {
        &self.i18n
    }
}

/// A language has thousands of keys and none twice, so they are not shared as other IDs are, and are indexed only once
/// their number is known.
fn languages<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Map<Arc<Messages>>, D::Error> {
    #[derive(Deserialize)]
    #[serde(transparent)]
    struct Key<'a>(#[serde(borrow)] Cow<'a, str>);
    struct Language(Messages);

    impl<'de> Deserialize<'de> for Language {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_map(Self(Messages::default()))
        }
    }

    impl<'de> Visitor<'de> for Language {
        type Value = Self;

        fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.write_str("a map")
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
            let mut all = Vec::new();
            while let Some((Key(key), message)) = entries.next_entry()? {
                all.push((Id::from(&*key), message));
            }
            self.0.extend(all);
            Ok(self)
        }
    }

    let languages = Map::<Language>::deserialize(deserializer)?;
    Ok(languages.into_iter().map(|(language, Language(messages))| (language, Arc::new(messages))).collect())
}
