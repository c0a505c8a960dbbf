//! Writes files so that a crash leaves either the old one or the new one.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use tempfile::TempPath;

use super::faults::{self, Step};
use super::{Cause, FileProblem, Notation, data};

impl Notation {
    /// The notation that a file name asks for.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "json" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            _ => None,
        }
    }
}

/// Text that reads back as exactly this data.
pub fn to_text(json: &Json, notation: Notation) -> String {
    let as_json = || format!("{json:#}\n");
    if notation == Notation::Json {
        return as_json();
    }
    // YAML has many ways to misread a string. JSON is valid YAML, and so the last resort.
    let styles =
        [serde_saphyr::ser_options! {}, serde_saphyr::ser_options! { quote_all: true, prefer_block_scalars: false }];
    let mut written = styles.into_iter().filter_map(|style| serde_saphyr::to_string_with_options(json, style).ok());
    written.find(|text| data::parse(text).is_ok_and(|(read, _)| read == *json)).unwrap_or_else(as_json)
}

pub fn write(path: &Path, json: &Json, notation: Notation) -> Result<(), FileProblem> {
    write_text(path, &to_text(json, notation))
}

/// Writes to a temporary file, syncs it and renames it into place.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileProblem> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileProblem> {
    Staged::new(path, bytes).and_then(Staged::commit).map_err(|error| Cause::Write(error).in_file(path))
}

/// Starts the name of every temporary file. With its dot, no listing takes one for a character.
pub(super) const TEMPORARY: &str = ".sheaf-";

/// A file's next contents, whole on disk beside it. Dropping it removes them, so failures leave nothing behind.
pub(super) struct Staged {
    pub temporary: TempPath,
    pub target: PathBuf,
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        // Renaming would replace a link instead of its target, and pay no heed to a read-only file.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let permissions = target.metadata().ok().filter(|file| file.is_file()).map(|file| file.permissions());
        if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let mut file =
            tempfile::Builder::new().prefix(TEMPORARY).make_in(folder_of(&target), |path| File::create_new(path))?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        faults::at(Step::Write, &target)?;
        file.write_all(bytes)?;
        faults::at(Step::Sync, &target)?;
        file.as_file().sync_all()?;
        Ok(Self { temporary: file.into_temp_path(), target })
    }

    pub fn commit(self) -> io::Result<()> {
        faults::at(Step::Rename, &self.target)?;
        self.temporary.persist(&self.target)?;
        // Makes the rename durable where a folder can be synced. The file is whole either way.
        File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all()).or(Ok(()))
    }
}

pub fn make_folder(folder: &Path) -> Result<(), FileProblem> {
    std::fs::create_dir_all(folder).map_err(|error| Cause::Write(error).in_file(folder))
}
