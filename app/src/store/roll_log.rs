use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::{Error, JsonObject};

use super::{Cause, FileProblem, Home, Notation, data, write};

const KEPT_ROLLS: usize = 200;

/// The latest rolls, oldest first. They are kept as words, so they outlast their characters and packs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RollLog {
    version: u32,
    pub rolls: Vec<LoggedRoll>,
    /// What a later version wrote.
    #[serde(flatten)]
    unknown: JsonObject,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LoggedRoll {
    pub title: String,
    pub detail: String,
    pub total: String,
    /// The d20 that counted.
    pub natural: Option<i64>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl Default for RollLog {
    fn default() -> Self {
        Self { version: 1, rolls: Vec::new(), unknown: JsonObject::new() }
    }
}

impl RollLog {
    fn path(home: &Home) -> PathBuf {
        home.data.join("rolls.json")
    }

    /// Empty if there is no file yet.
    pub fn load(home: &Home) -> Result<Self, FileProblem> {
        let path = Self::path(home);
        if !path.exists() {
            return Ok(Self::default());
        }
        Error::read(&data::read(&path)?.0).map_err(|error| Cause::from(error).in_file(&path))
    }

    pub fn save(&self, home: &Home) -> Result<(), FileProblem> {
        write::make_folder(&home.data)?;
        if Self::load(home).is_err() {
            write::set_aside(&Self::path(home))?;
        }
        write::write(&Self::path(home), &serde_json::json!(self), Notation::Json)
    }

    pub fn add(&mut self, roll: LoggedRoll) {
        self.rolls.push(roll);
        self.rolls.drain(..self.rolls.len().saturating_sub(KEPT_ROLLS));
    }
}
