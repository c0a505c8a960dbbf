use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use sheaf_engine::JsonObject;

use super::{FileProblem, Home, Lock, own_file};

const KEPT_ROLLS: usize = 200;

/// The latest rolls, oldest first. They are kept as words, so they outlast their characters and packs.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RollLog {
    version: u32,
    pub rolls: Vec<LoggedRoll>,
    /// How many of the last rolls aren't in the file yet.
    #[serde(skip)]
    unsaved: usize,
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
        Self { version: 1, rolls: Vec::new(), unsaved: 0, unknown: JsonObject::new() }
    }
}

impl RollLog {
    fn path(home: &Home) -> PathBuf {
        home.data.join("rolls.json")
    }

    /// The log is empty if there is no file yet.
    pub fn load(home: &Home) -> Result<Self, FileProblem> {
        own_file::load(&Self::path(home))
    }

    /// Adds its new rolls to those in the file, where another window may have added its own.
    pub fn save(&mut self, home: &Home) -> Result<(), FileProblem> {
        let _lock = Lock::take(home);
        let mut merged = self.clone();
        if let Some(stored) = Self::load(home).ok().filter(|stored| !stored.rolls.is_empty()) {
            merged = stored;
            for roll in &self.rolls[self.rolls.len().saturating_sub(self.unsaved)..] {
                merged.add(roll.clone());
            }
        }
        own_file::save(&Self::path(home), &merged)?;
        *self = Self { unsaved: 0, ..merged };
        Ok(())
    }

    pub fn add(&mut self, roll: LoggedRoll) {
        self.rolls.push(roll);
        self.unsaved += 1;
        self.rolls.drain(..self.rolls.len().saturating_sub(KEPT_ROLLS));
    }
}
