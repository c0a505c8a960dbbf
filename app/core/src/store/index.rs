//! What the library's list shows of each file, so that starting needn't read and compute them all.
//!
//! It is only a cache. One that is missing, damaged or from another release is made again.

use std::collections::HashMap;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use sheaf_engine::Id;

use super::write::{Readers, write_for};
use super::{CharacterFile, Home};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Index {
    /// What else its words depend on, such as the release and the language.
    made_for: String,
    /// The entries are found by file name.
    pub files: HashMap<String, Indexed>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Indexed {
    pub stamp: Stamp,
    pub id: String,
    pub name: String,
    /// `None` until its sheet has been computed.
    pub line: Option<String>,
    pub game: String,
    pub packs: Vec<Id>,
    pub folder: String,
    pub has_portrait: bool,
    pub kind: Kind,
}

/// What a file of the library is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    #[default]
    Character,
    Template,
    Table,
}

impl Kind {
    pub fn of(file: &CharacterFile) -> Self {
        match (&file.own.table, file.own.is_template()) {
            (Some(_), _) => Self::Table,
            (_, true) => Self::Template,
            _ => Self::Character,
        }
    }
}

/// Changes whenever a file does.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Stamp(u64, SystemTime);

impl Stamp {
    pub fn of(path: &Path) -> Option<Self> {
        let file = path.metadata().ok()?;
        Some(Self(file.len(), file.modified().ok()?))
    }
}

const FILE: &str = "index.json";

impl Index {
    pub fn new(made_for: String) -> Self {
        Self { made_for, files: HashMap::new() }
    }

    pub fn load(home: &Home, made_for: String) -> Self {
        let read =
            std::fs::read(home.data.join(FILE)).ok().and_then(|bytes| serde_json::from_slice::<Self>(&bytes).ok());
        read.filter(|index| index.made_for == made_for).unwrap_or_else(|| Self::new(made_for))
    }

    /// Failing costs only time at the next start, so nobody is told.
    pub fn save(&self, home: &Home) {
        if let Ok(text) = serde_json::to_vec(self) {
            write_for(Readers::Owner, &home.data.join(FILE), &text).ok();
        }
    }
}
