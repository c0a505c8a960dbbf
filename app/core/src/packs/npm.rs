//! The files of an npm package that Sheaf has a use for, from its archive or from the folder that it unpacks to.

use std::io::Read;
use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use sheaf_files::data::{self, ArchiveFault};
use sheaf_files::pack_folder;

use super::release::{MAX_ARCHIVE_ENTRIES, MAX_UNPACKED_BYTES};
use crate::store::{Cause, FileProblem};

pub(super) const DESCRIPTION: &str = "package.json";

/// Each file's path below the package's own folder, with its bytes.
pub(super) struct NpmFiles(Vec<(PathBuf, Vec<u8>)>);

pub(super) fn parse(bytes: &[u8]) -> Result<Json, Cause> {
    Ok(data::parse(&data::decode(bytes)?)?.0)
}

/// Hidden files are left out, such as the `._` one that macOS adds for each of the others.
fn is_wanted(path: &Path) -> bool {
    let is_hidden = path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."));
    path == Path::new(DESCRIPTION) || path.starts_with("dist") && pack_folder::is_data_file(path) && !is_hidden
}

impl NpmFiles {
    /// Nothing is written to disk, so the paths in an archive can lead nowhere.
    pub fn unpack(bytes: &[u8]) -> Result<Self, Cause> {
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES));
        let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
        let mut gather = || -> std::io::Result<bool> {
            for (count, entry) in archive.entries()?.enumerate() {
                let mut entry = entry?;
                if count >= MAX_ARCHIVE_ENTRIES || entry.size() > data::MAX_FILE_BYTES {
                    return Ok(false);
                }
                let path: PathBuf =
                    entry.path()?.components().skip_while(|part| part.as_os_str() == ".").skip(1).collect();
                if entry.header().entry_type().is_file() && is_wanted(&path) {
                    let room = Vec::with_capacity(entry.size() as usize);
                    entry.read_to_end(&mut files.push_mut((path, room)).1)?;
                }
            }
            Ok(true)
        };
        let gathered = gather();
        // The checksum comes after the last file, and is checked only by reading up to it.
        let mut rest = archive.into_inner();
        let outcome = match gathered {
            Ok(true) => std::io::copy(&mut rest, &mut std::io::sink()).map(|_| true),
            other => other,
        };
        match (outcome, rest.limit()) {
            (Ok(false), _) | (_, 0) => Err(Cause::Archive(ArchiveFault::TooLarge)),
            (Err(_), _) => Err(Cause::Archive(ArchiveFault::Damaged)),
            (Ok(true), _) => Self::within_limit(files),
        }
    }

    pub fn of_folder(folder: &Path) -> Result<Self, FileProblem> {
        let mut paths = vec![folder.join(DESCRIPTION)];
        paths.extend(pack_folder::children(&folder.join("dist"))?);
        paths.extend(pack_folder::children(&folder.join("dist/i18n"))?);
        let mut files = Vec::new();
        for path in paths {
            if let Ok(name) = path.strip_prefix(folder)
                && is_wanted(name)
                && !path.is_symlink()
            {
                files.push((name.to_owned(), data::read_bytes(&path)?));
            }
        }
        Self::within_limit(files).map_err(|cause| cause.in_file(folder))
    }

    /// The limit on one file's values holds for them all.
    fn within_limit(files: Vec<(PathBuf, Vec<u8>)>) -> Result<Self, Cause> {
        let texts: Vec<&[u8]> = files.iter().map(|(_, bytes)| bytes.as_slice()).collect();
        if data::has_too_many_values(&texts) {
            return Err(Cause::TooManyValues);
        }
        Ok(Self(files))
    }

    pub fn named(&self, name: &str) -> Result<Option<Json>, Cause> {
        self.0.iter().find(|(path, _)| path == Path::new(name)).map(|(_, bytes)| parse(bytes)).transpose()
    }

    /// The files directly in a folder, each by its name without the extension.
    pub fn within(&self, folder: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self.0.iter().filter(move |(path, _)| path.parent() == Some(Path::new(folder)));
        files.filter_map(|(path, bytes)| Some((path.file_stem()?.to_str()?, bytes.as_slice())))
    }
}
