//! Text that is published apart from a release, with a file for each language.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;
use sheaf_engine::model::Messages;
use sheaf_engine::schema::Spelling;
use sheaf_engine::{Id, Json, Map};
use sheaf_files::{data, pack_folder};

use crate::store::{Cause, FileProblem, write};

#[derive(Debug, Clone, Default, Serialize)]
pub struct Languages(Map<Arc<Messages>>);

impl Languages {
    /// Reads the JSON files of a folder. One that isn't there has none.
    pub(super) fn read(folder: &Path) -> Result<Self, FileProblem> {
        let mut languages = Self::default();
        for file in pack_folder::children(folder)? {
            if file.extension().is_some_and(|extension| extension == "json") && !file.is_symlink() {
                let language = file.file_stem().unwrap_or_default().to_string_lossy();
                languages.add(&language, data::read(&file)?.0).map_err(|cause| cause.in_file(&file))?;
            }
        }
        Ok(languages)
    }

    /// A name that can't be a language's is passed over, so each one that is kept is fit to name a file.
    pub(crate) fn add(&mut self, language: &str, written: Json) -> Result<(), Cause> {
        if !Spelling::Word.fits(&language.replace('-', "_")) {
            return Ok(());
        }
        let wrong = |at: String, message: &str| Cause::Shape { at, message: message.into() };
        let Json::Object(written) = written else { return Err(wrong(format!("/i18n/{language}"), "expected a map")) };
        let mut messages = Messages::default();
        for (key, message) in written {
            let message = match message {
                Json::String(text) => text,
                // A message that is only a number, such as a section's name, is text all the same.
                Json::Number(_) | Json::Bool(_) => message.to_string(),
                Json::Null => continue,
                _ => return Err(wrong(format!("/i18n/{language}/{key}"), "expected text")),
            };
            messages.insert(key.into(), message);
        }
        self.0.insert(language.into(), Arc::new(messages));
        Ok(())
    }

    pub(super) fn write(&self, folder: &Path) -> Result<(), FileProblem> {
        for (language, messages) in &self.0 {
            write::make_folder(folder)?;
            write::write_text(&folder.join(format!("{language}.json")), &serde_json::json!(messages).to_string())?;
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&Id, &Arc<Messages>)> {
        self.0.iter()
    }

    /// A language that a release has itself stays as it is.
    pub(super) fn add_to(&self, text: &mut Map<Arc<Messages>>) {
        for (language, messages) in &self.0 {
            text.entry(language.clone()).or_insert_with(|| messages.clone());
        }
    }
}
