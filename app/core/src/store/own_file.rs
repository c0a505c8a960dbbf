//! Sheaf's own JSON files, which may not exist yet and may be damaged.

use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sheaf_engine::Error;
use sheaf_files::data;

use super::{Cause, FileProblem, Notation, unused, write};

/// The defaults if there is no file yet.
pub(super) fn load<T: Default + DeserializeOwned>(path: &Path) -> Result<T, FileProblem> {
    if !path.exists() {
        return Ok(T::default());
    }
    Error::read(&data::read(path)?.0).map_err(|error| crate::store::wrong_shape(error).in_file(path))
}

/// A file that can't be read is set aside first, so that it isn't lost.
pub(super) fn save<T: Default + DeserializeOwned + Serialize>(path: &Path, contents: &T) -> Result<(), FileProblem> {
    if load::<T>(path).is_err() {
        let aside = unused(path.parent().unwrap_or(path), &path.with_extension("damaged.json"));
        write::rename(path, &aside).map_err(|error| Cause::Write(error).in_file(path))?;
    }
    path.parent().map_or(Ok(()), write::make_folder)?;
    let text = write::to_text(&serde_json::json!(contents), Notation::Json);
    write::check_readable(path, &text)?;
    write::write_for(write::Readers::Owner, path, text.as_bytes())
}
