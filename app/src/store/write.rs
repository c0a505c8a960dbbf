//! Writes files so that a crash leaves either the old one or the new one.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use sheaf_engine::Json;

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
    let attempt = || {
        // Renaming would replace a link instead of its target, and pay no heed to a read-only file.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let permissions = target.metadata().ok().filter(|file| file.is_file()).map(|file| file.permissions());
        if permissions.as_ref().is_some_and(|permissions| permissions.readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        // It removes itself if any step fails, so retries leave nothing behind.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        permissions.map_or(Ok(()), |permissions| file.as_file().set_permissions(permissions))?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&target)?;
        // Makes the rename durable where a folder can be synced. The file is whole either way.
        File::open(folder).and_then(|folder| folder.sync_all()).or(Ok(()))
    };
    attempt().map_err(|error| Cause::Write(error).in_file(path))
}

pub fn make_folder(folder: &Path) -> Result<(), FileProblem> {
    std::fs::create_dir_all(folder).map_err(|error| Cause::Write(error).in_file(folder))
}
