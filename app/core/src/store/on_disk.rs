//! A character's file as it was found, so that a change by anyone else can be noticed.

use std::path::Path;

use serde::{Deserialize, Serialize};
use sheaf_files::data;

use super::revising::comments;
use super::{CharacterFile, FileProblem, Notation};

/// The length and checksum of a file's bytes. Times of change are too coarse on some disks, and sync tools set them back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint(usize, u32);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut checksum = flate2::Crc::new();
        checksum.update(bytes);
        Self(bytes.len(), checksum.sum())
    }
}

pub struct OnDisk {
    pub file: CharacterFile,
    pub notation: Notation,
    pub fingerprint: Fingerprint,
    /// The file's text, if that is YAML or has comments, and so may be laid out by hand.
    pub source: Option<String>,
}

impl OnDisk {
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        Self::parse(&data::read_bytes(path)?, path)
    }

    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, FileProblem> {
        let read = || {
            let text = data::decode(bytes)?;
            let (json, notation) = data::parse(&text)?;
            let is_by_hand = notation == Notation::Yaml || !comments(&text, notation).is_empty();
            Ok(Self {
                file: CharacterFile::from_json(&json)?,
                notation,
                fingerprint: Fingerprint::of(bytes),
                source: is_by_hand.then_some(text),
            })
        };
        read().map_err(|cause: super::Cause| cause.in_file(path))
    }
}
