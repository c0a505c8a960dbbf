use std::path::Path;
use std::sync::Arc;

use sheaf_engine::model::Character;
use sheaf_engine::{Error, Json};

use super::own_data::NAMESPACE;
use super::{Cause, FileProblem, Notation, OwnData, data, write};

/// A character with Sheaf's own data. Cheap to clone, so it is also an undo step.
#[derive(Debug, Clone, PartialEq)]
pub struct CharacterFile {
    pub character: Arc<Character>,
    pub own: OwnData,
}

impl CharacterFile {
    pub fn from_json(json: &Json) -> Result<Self, Cause> {
        if json.get("packs").is_none() && json.get("specVersion").is_none() {
            return Err(Cause::NotACharacter);
        }
        let mut character: Character = Error::read(json)?;
        let own = character
            .extensions
            .get(NAMESPACE)
            .and_then(|own| own.as_object().cloned())
            .map(OwnData::read)
            .transpose()?
            .unwrap_or_default();
        if own != OwnData::default() {
            character.extensions.shift_remove(NAMESPACE);
        }
        Ok(Self { character: Arc::new(character), own })
    }

    pub fn to_json(&self) -> Json {
        let mut json = serde_json::json!(self.character);
        if let Some(mut own) = self.own.to_json() {
            let slot = &mut json["extensions"][NAMESPACE];
            if !slot.is_null() && !slot.is_object() {
                own["unreadable"] = slot.take();
            }
            *slot = own;
        }
        json
    }

    pub fn read(path: &Path) -> Result<(Self, Notation), FileProblem> {
        let (json, notation) = data::read(path)?;
        Ok((Self::from_json(&json).map_err(|cause| cause.in_file(path))?, notation))
    }

    pub fn write(&self, path: &Path, notation: Notation) -> Result<(), FileProblem> {
        write::write(path, &self.to_json(), notation)
    }

    /// The same character as a different one.
    #[must_use]
    pub fn with_new_id(self) -> Self {
        self.with_id(uuid::Uuid::new_v4().to_string())
    }

    #[must_use]
    pub fn with_id(mut self, id: String) -> Self {
        Arc::make_mut(&mut self.character).id = id;
        self
    }

    /// The sample characters that come with Sheaf.
    pub fn samples() -> Vec<Self> {
        const SAMPLES: &[&str] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));
        SAMPLES.iter().filter_map(|text| Self::from_json(&serde_json::from_str(text).ok()?).ok()).collect()
    }
}
