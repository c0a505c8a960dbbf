//! A pack as it is handed on: a release file, an npm package, or the folder that one unpacks to.

use std::io::Read;
use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use sheaf_files::data::{self, ArchiveFault};
use sheaf_files::pack_folder::{self, PackSource, Part};

use crate::import;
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

/// Reads a source folder, a release file or an archive.
pub fn read(path: &Path) -> Result<PackSource, FileProblem> {
    if path.is_dir() {
        return file_in(path).map_or_else(|| pack_folder::read(path), |file| read(&file));
    }
    let bytes = data::read_bytes(path)?;
    if import::is_archive(&bytes) {
        return unpack(&bytes).map_err(|cause| cause.in_file(path));
    }
    let mut source = parse(&bytes).and_then(of_release).map_err(|cause| cause.in_file(path))?;
    let extras = extras_beside(path);
    if extras.is_file() && !extras.is_symlink() {
        source.extras = data::read(&extras)?.0;
    }
    if path.file_name().is_some_and(|name| name == "release.json") {
        let texts = pack_folder::children(&path.with_file_name("i18n"))?.into_iter();
        for file in
            texts.filter(|file| file.extension().is_some_and(|extension| extension == "json") && !file.is_symlink())
        {
            add_text(&mut source, &file, data::read(&file)?.0).map_err(|cause| cause.in_file(&file))?;
        }
    }
    Ok(source)
}

fn parse(bytes: &[u8]) -> Result<Json, Cause> {
    Ok(data::parse(&data::decode(bytes)?)?.0)
}

fn of_release(release: Json) -> Result<PackSource, Cause> {
    release.get("manifest").ok_or(Cause::NotAPack)?;
    Ok(PackSource { release, ..PackSource::default() })
}

/// A language that the release has itself stays as it is.
fn add_text(source: &mut PackSource, file: &Path, messages: Json) -> Result<(), Cause> {
    let language = file.file_stem().unwrap_or_default().display().to_string();
    match &source.release["i18n"] {
        Json::Object(languages) if languages.contains_key(&language) => Ok(()),
        Json::Object(_) | Json::Null => source.add(&Part::Text(language), file, messages),
        _ => Err(Cause::Shape { at: "/i18n".into(), message: "expected a map".into() }),
    }
}

/// Nothing is written to disk, so the paths in an archive can lead nowhere.
fn unpack(bytes: &[u8]) -> Result<PackSource, Cause> {
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES));
    let mut files: Vec<(PathBuf, Vec<u8>)> = Vec::new();
    let mut gather = || -> std::io::Result<bool> {
        for (count, entry) in archive.entries()?.enumerate() {
            let mut entry = entry?;
            if count >= MAX_ARCHIVE_ENTRIES || entry.size() > data::MAX_FILE_BYTES {
                return Ok(false);
            }
            let path: PathBuf = entry.path()?.components().skip_while(|part| part.as_os_str() == ".").skip(1).collect();
            if entry.header().entry_type().is_file() && path.starts_with("dist") && pack_folder::is_data_file(&path) {
                let room = Vec::with_capacity(entry.size() as usize);
                entry.read_to_end(&mut files.push_mut((path, room)).1)?;
            }
        }
        Ok(true)
    };
    match (gather(), archive.into_inner().limit()) {
        (Ok(false), _) | (_, 0) => return Err(Cause::Archive(ArchiveFault::TooLarge)),
        (Err(_), _) => return Err(Cause::Archive(ArchiveFault::Damaged)),
        _ => {}
    }
    // The limit on one file's values holds for them all.
    if files.iter().map(|(_, bytes)| data::most_values(bytes)).sum::<usize>() > data::MAX_VALUES {
        return Err(Cause::TooManyValues);
    }
    let named = |name: &str| files.iter().find(|(path, _)| path == Path::new(name)).map(|(_, bytes)| parse(bytes));
    let mut source = of_release(named("dist/release.json").ok_or(Cause::Archive(ArchiveFault::NoRelease))??)?;
    source.extras = named("dist/extras.yaml").transpose()?.unwrap_or_default();
    for (path, bytes) in files.iter().filter(|(path, _)| path.parent() == Some(Path::new("dist/i18n"))) {
        add_text(&mut source, path, parse(bytes)?)?;
    }
    Ok(source)
}

/// `extras.yaml` for a `release.json`, and `game.extras.yaml` for a `game.json`. A pack's own source is never it.
fn extras_beside(release: &Path) -> PathBuf {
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
        let is_of_a_release = file.is_file() && data::read(file).is_ok_and(|(json, _)| of_release(json).is_ok());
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
