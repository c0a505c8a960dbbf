//! A pack as it is handed on: a release file, an npm package, or the folder that one unpacks to.

use std::path::{Path, PathBuf};

use sheaf_files::data;
use sheaf_files::pack_folder::PackSource;

use super::Package;
use crate::store::{Cause, FileProblem, Force, Form, Notation, write};

/// These limits count everything in an archive, whether it is used or not.
pub const MAX_UNPACKED_BYTES: u64 = 64 * 1024 * 1024;
pub const MAX_ARCHIVE_ENTRIES: usize = 10_000;

/// The release file that a folder without sources holds.
pub fn file_in(folder: &Path) -> Option<PathBuf> {
    let has_sources = ["pack.yaml", "pack.yml", "pack.json"].iter().any(|name| folder.join(name).exists());
    let places = ["release.json", "dist/release.json", "package/dist/release.json"];
    places.iter().map(|place| folder.join(place)).find(|file| !has_sources && file.is_file())
}

/// Reads a source folder, a release file or an archive, with all its text in the release.
pub fn read(path: &Path) -> Result<PackSource, FileProblem> {
    Package::read(path)?.into_source().map_err(|cause| cause.in_file(path))
}

/// `extras.yaml` for a `release.json`, and `game.extras.yaml` for a `game.json`. A pack's own source is never it.
pub(super) fn extras_beside(release: &Path) -> PathBuf {
    let is_alone =
        release.file_name().is_some_and(|name| name == "release.json") && !release.with_file_name("pack.yaml").exists();
    if is_alone { release.with_file_name("extras.yaml") } else { release.with_extension("extras.yaml") }
}

/// Writes the release, and beside it any extras.
pub fn write(source: &PackSource, file: &Path, force: &Force) -> Result<(), FileProblem> {
    let text = format!("{}\n", source.release);
    write::check_readable(file, &text)?;
    force.allows(file, Form::Release(source.release["manifest"]["id"].as_str().unwrap_or_default()))?;
    let extras = extras_beside(file);
    if !source.extras.is_null() && extras.exists() && !force.covers(&extras) {
        // Extras go with the release that they are beside. Without one, they are someone's own file.
        let is_of_a_release = file.is_file() && data::read(file).is_ok_and(|(json, _)| json.get("manifest").is_some());
        if !is_of_a_release && !data::read(&extras).is_ok_and(|(json, _)| json == source.extras) {
            return Err(Cause::InTheWay.in_file(&extras));
        }
    }
    file.parent().map_or(Ok(()), write::make_folder)?;
    if !source.extras.is_null() {
        write::write(&extras, &source.extras, Notation::Yaml)?;
    }
    write::write_text(file, &text)
}
