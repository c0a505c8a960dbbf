use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::JsonObject;

use super::{FileProblem, Home, own_file};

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
        own_file::load(&Self::path(home))
    }

    pub fn save(&self, home: &Home) -> Result<(), FileProblem> {
        own_file::save(&Self::path(home), self)
    }

    pub fn add(&mut self, roll: LoggedRoll) {
        self.rolls.push(roll);
        self.rolls.drain(..self.rolls.len().saturating_sub(KEPT_ROLLS));
    }
}
