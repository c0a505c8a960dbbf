//! Errors in words: what happened, and what it was about.

use std::io::ErrorKind;

use fluent_bundle::FluentArgs;
use serde::Deserialize;
use sheaf_engine::{Conflict, Error, ErrorCode, Id, Json, Literal};
use sheaf_files::data;
use sheaf_files::data::{ArchiveFault, SyntaxError};

use super::wording::readable_end;
use super::{Wording, readable, tr, translate};
use crate::packs::{GameProblem, release};
use crate::store::{Cause, FileProblem, Notation};

/// `name` words an ID, given the key that it stands under.
fn describe(error: &Error, name: &dyn Fn(&str, &str) -> String) -> String {
    let detail = error.data.get("detail").and_then(Json::as_object);
    let mut arguments = FluentArgs::new();
    // A message may name a particular that this error lacks.
    for key in [
        "id", "field", "target", "entry", "key", "option", "item", "template", "name", "tag", "link", "expected",
        "actual", "message", "formula", "function", "param", "pack",
    ] {
        arguments.set(key, "?");
    }
    for (key, value) in detail.into_iter().flatten().chain(&error.data) {
        match Literal::from(value.clone()) {
            Literal::Text(text) if key == "expected" => {
                arguments.set(key, translate(&format!("type-{text}"), None).unwrap_or_else(|| text.to_string()))
            }
            Literal::Text(text) => arguments.set(key, name(key, &text)),
            other => arguments.set(key, other.to_string()),
        }
    }
    if let Some(code) = error.data.get("cause").and_then(|cause| ErrorCode::deserialize(cause).ok()) {
        let cause = detail.into_iter().flatten().fold(Error::new(code), |cause, (key, value)| cause.with(key, value));
        arguments.set("cause", describe(&cause, if error.data.contains_key("formula") { &as_written } else { name }));
    }
    let has = |key| error.data.contains_key(key);
    let variant = match error.code {
        ErrorCode::OutOfRange if !has("min") => "-max",
        ErrorCode::OutOfRange if !has("max") => "-min",
        ErrorCode::FormulaError if !has("formula") => "-value",
        ErrorCode::PackVersionMismatch if !has("actual") => "-absent",
        ErrorCode::TypeMismatch if has("expected") && has("actual") => "-known",
        _ => "",
    };
    translate(&format!("error-{}{variant}", error.code), Some(&arguments)).unwrap_or_else(|| tr!("error-other"))
}

/// An author needs IDs exactly as they are in the pack.
fn as_written(_: &str, id: &str) -> String {
    id.into()
}

/// An error for an author.
pub fn error_as_written(error: &Error) -> String {
    describe(error, &as_written)
}

impl Wording<'_> {
    pub fn conflict(&self, conflict: &Conflict) -> String {
        let name = self.reference(&conflict.target).unwrap_or_else(|| readable(&conflict.target));
        let [earlier, later] = &conflict.packs;
        tr!(
            "pack-conflict",
            earlier = self.pack(earlier),
            later = self.pack(later),
            name = name,
            part = readable_end(&conflict.property)
        )
    }

    /// An error for a player, with names in place of IDs.
    pub fn error(&self, error: &Error) -> String {
        if error.code == ErrorCode::HomebrewError {
            return describe(error, &as_written);
        }
        describe(error, &|key, text| match key {
            "entry" => self.entry(text),
            "id" | "option" | "item" | "template" | "tag" => {
                self.reference(&text.into()).unwrap_or_else(|| readable_end(text))
            }
            "field" | "target" | "name" | "key" | "link" | "param" | "role" => {
                self.reference(&text.into()).unwrap_or_else(|| readable(text))
            }
            "pack" => self.pack(&Id::from(text)),
            "situational" => self.situational(&text.into()),
            _ => text.into(),
        })
    }
}

pub fn game_problem(problem: &GameProblem) -> Vec<String> {
    match problem {
        GameProblem::Missing(pack) => vec![tr!("game-missing", pack = pack.as_str())],
        GameProblem::Broken(errors) => errors
            .iter()
            .map(|(file, error)| {
                // These are about the pack as a whole, and say so themselves.
                if matches!(error.code, ErrorCode::SpecVersionUnsupported | ErrorCode::MissingDependency) {
                    return describe(error, &as_written);
                }
                let place = file
                    .as_ref()
                    .map(|file| file.display().to_string())
                    .or(error.path.as_deref().map(String::from))
                    .unwrap_or_default();
                tr!("game-broken", place = place, cause = describe(error, &as_written))
            })
            .collect(),
    }
}

pub fn file_problem(problem: &FileProblem) -> String {
    let file = problem.path.display().to_string();
    let reason = |error: &std::io::Error| match error.kind() {
        ErrorKind::NotFound => tr!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        ErrorKind::StorageFull => tr!("io-full"),
        ErrorKind::IsADirectory => tr!("io-folder"),
        _ => error.to_string(),
    };
    match &problem.cause {
        Cause::Read(error) => tr!("file-unreadable", file = file, reason = reason(error)),
        Cause::Write(error) => tr!("file-unwritable", file = file, reason = reason(error)),
        Cause::TooLarge => tr!("file-too-large", file = file, limit = data::MAX_FILE_BYTES >> 20),
        Cause::TooManyValues => tr!("file-too-many-values", file = file, limit = data::MAX_VALUES),
        Cause::Archive(ArchiveFault::TooLarge) => tr!(
            "archive-too-large",
            file = file,
            limit = release::MAX_UNPACKED_BYTES >> 20,
            each = data::MAX_FILE_BYTES >> 20,
            entries = release::MAX_ARCHIVE_ENTRIES
        ),
        Cause::Archive(ArchiveFault::Damaged) => tr!("archive-damaged", file = file),
        Cause::Archive(ArchiveFault::NoRelease) => tr!("archive-no-release", file = file),
        Cause::Changed => tr!("file-changed", file = file),
        Cause::InTheWay => tr!("file-in-the-way", file = file),
        Cause::WouldNotOpen => tr!("file-would-not-open", file = file, limit = data::MAX_FILE_BYTES >> 20),
        Cause::Outside => tr!("file-outside", file = file),
        Cause::NotEmpty => tr!("file-not-empty", file = file),
        Cause::NotText => tr!("file-not-text", file = file),
        Cause::TooIntricate => tr!("file-too-intricate", file = file),
        Cause::OtherType(extension) => tr!("file-other-type", file = file, kind = extension.to_uppercase()),
        Cause::OtherApp(app) => tr!("file-other-app", file = file, app = *app),
        Cause::NoBreakSpace { line } => tr!("file-no-break-space", file = file, line = *line),
        Cause::Empty => tr!("file-empty", file = file),
        Cause::Syntax(SyntaxError { notation, message, position }) => {
            let notation = if *notation == Notation::Json { "JSON" } else { "YAML" };
            let message = match position {
                Some(at) => tr!("file-syntax-at", message = message, line = at.line, column = at.column),
                None => message.clone(),
            };
            tr!("file-syntax", file = file, notation = notation, message = message)
        }
        Cause::Shape { at, message } if at.is_empty() => tr!("file-shape", file = file, message = message),
        Cause::Shape { at, message } => tr!("file-shape-at", file = file, at = at, message = message),
        Cause::NotACharacter => tr!("file-not-a-character", file = file),
        Cause::NoCards => tr!("file-no-cards", file = file),
        Cause::NotAPack => tr!("file-not-a-pack", file = file),
        Cause::NotAPicture => tr!("file-not-a-picture", file = file),
        Cause::DefinedTwice(key) => tr!("file-defined-twice", file = file, key = key),
    }
}
