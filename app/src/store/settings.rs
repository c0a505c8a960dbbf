use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::{Error, JsonObject};

use super::{Cause, FileProblem, Home, Notation, data, write};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

/// The user's preferences, and what the window remembers.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    version: u32,
    pub theme: Theme,
    /// A BCP 47 tag. Without one, the system's language.
    pub language: Option<String>,
    pub zoom: f32,
    pub motion: bool,
    /// Whether the player rolls physical dice and types in their faces.
    pub own_dice: bool,
    /// The library character that was open last.
    pub open: Option<PathBuf>,
    /// Folded cards and sections, as `<character ID>/<group ID>`.
    pub folded: BTreeSet<String>,
    /// What a later version wrote.
    #[serde(flatten)]
    unknown: JsonObject,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: 1,
            theme: Theme::System,
            language: None,
            zoom: 1.0,
            motion: true,
            own_dice: false,
            open: None,
            folded: BTreeSet::new(),
            unknown: JsonObject::new(),
        }
    }
}

impl Settings {
    fn path(home: &Home) -> PathBuf {
        home.config.join("settings.json")
    }

    /// The defaults if there is no file yet.
    pub fn load(home: &Home) -> Result<Self, FileProblem> {
        let path = Self::path(home);
        if !path.exists() {
            return Ok(Self::default());
        }
        Error::read(&data::read(&path)?.0).map_err(|error| Cause::from(error).in_file(&path))
    }

    pub fn save(&self, home: &Home) -> Result<(), FileProblem> {
        let path = Self::path(home);
        write::make_folder(&home.config)?;
        if Self::load(home).is_err() {
            write::set_aside(&path)?;
        }
        write::write(&path, &serde_json::json!(self), Notation::Json)
    }
}
