//! A character's file as it was found, so that a change by anyone else can be noticed.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{CharacterFile, FileProblem, Notation, data};

/// Of a file's bytes. Times of change are too coarse on some disks, and sync tools set them back.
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
    pub has_comments: bool,
}

impl OnDisk {
    pub fn read(path: &Path) -> Result<Self, FileProblem> {
        Self::parse(&data::read_bytes(path)?, path)
    }

    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, FileProblem> {
        let read = || {
            let text = data::decode(bytes)?;
            let (json, notation) = data::parse(&text)?;
            let has_comments = data::has_comments(&text, &json);
            Ok(Self {
                file: CharacterFile::from_json(&json)?,
                notation,
                fingerprint: Fingerprint::of(bytes),
                has_comments,
            })
        };
        read().map_err(|cause: super::Cause| cause.in_file(path))
    }
}
