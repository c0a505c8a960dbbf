//! Runs the Open Character Format's test cases.

use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use sheaf_files::data;

use crate::{calls, entries, formulas};

#[derive(Debug, Clone, PartialEq)]
pub enum Verdict {
    Passed,
    Failed(String),
    /// It asks for something that Sheaf doesn't have.
    Skipped(String),
}

#[derive(Debug)]
pub struct Case {
    pub name: String,
    pub verdict: Verdict,
    /// The call that it made and the reply, for checking against the schemas.
    pub reply: Option<(String, Json)>,
}

/// Runs every case at or below a folder.
pub fn run_cases(folder: &Path) -> Vec<Case> {
    if folder.join("case.yaml").exists() || folder.join("expected.yaml").exists() {
        return vec![calls::run(folder)];
    }
    let run = |path: PathBuf| match path {
        _ if path.is_dir() => run_cases(&path),
        _ if path.extension().is_some_and(|extension| extension == "yaml") => formulas::run_file(&path),
        _ => Vec::new(),
    };
    entries(folder).into_iter().flat_map(run).collect()
}

/// A file's data, or null if there is no such file.
pub(crate) fn read(path: &Path) -> Result<Json, String> {
    if !path.exists() {
        return Ok(Json::Null);
    }
    data::read(path).map(|(json, _)| json).map_err(|problem| format!("{problem:?}"))
}
