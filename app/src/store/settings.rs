use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::layout::TurnOrder;
use sheaf_engine::{JsonObject, Map};

use super::{FileProblem, Home, own_file};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "camelCase")]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    /// What the system's region uses.
    pub fn usual() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.split(['-', '_', '.']).any(|part| ["US", "CA", "MX", "PH", "CL", "CO"].contains(&part)) {
            Self::Letter
        } else {
            Self::A4
        }
    }
}

/// In points at 100%.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: f32,
    pub height: f32,
    pub maximized: bool,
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
    /// Whether edits that add a rules issue are refused.
    pub strict: bool,
    /// The library character that was open last.
    pub open: Option<PathBuf>,
    /// Without one, the region's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Paper>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<WindowSize>,
    /// The library's folder, if the user has moved it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub library: Option<PathBuf>,
    /// Folded cards and sections, as `<character ID>/<group ID>`.
    pub folded: BTreeSet<String>,
    /// By pack ID, what the GM picked for a game whose pack names no turn order.
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub turn_orders: Map<TurnOrder>,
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
            strict: false,
            open: None,
            library: None,
            paper: None,
            window: None,
            folded: BTreeSet::new(),
            turn_orders: Map::default(),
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
        own_file::load(&Self::path(home))
    }

    pub fn save(&self, home: &Home) -> Result<(), FileProblem> {
        own_file::save(&Self::path(home), self)
    }
}
