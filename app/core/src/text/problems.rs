//! Problems with files and packs in words.

use std::io::ErrorKind;

use sheaf_engine::ErrorCode;
use sheaf_files::data;
use sheaf_files::data::{ArchiveFault, SyntaxError};

use super::{error_as_written, tr};
use crate::packs::{GameProblem, OfficialPack, release};
use crate::store::{Cause, FileProblem, Notation};

pub fn game_problem(problem: &GameProblem) -> Vec<String> {
    match problem {
        GameProblem::Missing(pack) => {
            let mut lines = vec![tr!("game-missing", pack = pack.as_str())];
            if let Some(official) = OfficialPack::with_id(pack) {
                lines.push(tr!("official-missing", name = &official.name, package = official.package()));
            }
            lines
        }
        GameProblem::Broken(errors) => errors
            .iter()
            .map(|(file, error)| {
                // These are about the pack as a whole, and say so themselves.
                if matches!(error.code, ErrorCode::SpecVersionUnsupported | ErrorCode::MissingDependency) {
                    return error_as_written(error);
                }
                let place = file
                    .as_ref()
                    .map(|file| file.display().to_string())
                    .or(error.path.as_deref().map(String::from))
                    .unwrap_or_default();
                tr!("game-broken", place = place, cause = error_as_written(error))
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
