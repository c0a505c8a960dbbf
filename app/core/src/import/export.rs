//! Exports: several characters in one file, with the packs that they pin.

use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use sheaf_engine::export::{Export, ListedPack};
use sheaf_engine::model::PackPin;
use sheaf_files::data;

use super::{Detected, Input};
use crate::store::{Cause, CharacterFile, FileProblem, NAMESPACE, wrong_shape};

/// A character has an ID of its own, and may have any other key.
fn is_export(data: &Json) -> bool {
    let is_of_the_format = data.get("specVersion").is_some() || data.get("packs").is_some();
    is_of_the_format && data.get("characters").is_some() && data.get("id").is_none()
}

pub(super) fn detect(input: &Input) -> Option<Detected> {
    is_export(input.data?).then_some(Detected::Export)
}

/// An export that has been read whole.
pub struct ExportFile {
    pub path: PathBuf,
    pub characters: Vec<CharacterFile>,
    /// Every version that the characters pin, whether or not the file lists it as it should.
    pub packs: Vec<ListedPack>,
    /// The versions that it doesn't list.
    pub unlisted: Vec<PackPin>,
    /// What Sheaf keeps beside embedded releases, by [`ExportFile::key_of`].
    beside: Json,
}

impl ExportFile {
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        Self::of_json(&data::read(path)?.0, path).map_err(|cause| cause.in_file(path))
    }

    fn of_json(json: &Json, path: &Path) -> Result<Self, Cause> {
        let export = Export::from_json(json).map_err(wrong_shape)?;
        let mut characters = Vec::new();
        for (position, character) in export.characters.iter().enumerate() {
            characters.push(CharacterFile::from_json(character).map_err(|cause| match cause {
                Cause::Shape { at, message } => Cause::Shape { at: format!("/characters/{position}{at}"), message },
                other => other,
            })?);
        }
        let listed = |pin: PackPin| {
            export.packs.iter().find(|listed| listed.pin == pin).cloned().unwrap_or_else(|| ListedPack::by_name(pin))
        };
        Ok(Self {
            path: path.into(),
            characters,
            packs: export.pins().into_iter().map(listed).collect(),
            unlisted: export.unlisted(),
            beside: json["extensions"][NAMESPACE]["packs"].clone(),
        })
    }

    pub(crate) fn key_of(pin: &PackPin) -> String {
        format!("{}@{}", pin.id, pin.version)
    }

    /// The text and extras that came with an embedded release, or null.
    pub fn beside(&self, pin: &PackPin) -> &Json {
        &self.beside[Self::key_of(pin)]
    }

    /// A character without a name goes by its file's. Here that is the end of its ID.
    pub fn file_name_of(file: &CharacterFile) -> PathBuf {
        let id = &file.character.id;
        let end = id.rsplit(['/', ':', '\\']).find(|part| !part.is_empty()).unwrap_or(id);
        let is_random = uuid::Uuid::try_parse(end).is_ok();
        if is_random { format!("character-{end}.json").into() } else { format!("{end}.json").into() }
    }
}
