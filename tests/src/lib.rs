//! Runs the Open Character Format's test cases against Sheaf.

mod calls;
mod compare;
mod formulas;
pub mod fuzzing;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

pub use calls::answered;
use sheaf::cli::Streams;
use sheaf::store::data;
use sheaf_engine::Json;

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

/// A folder's entries by name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// A file's data, or null if there is no such file.
fn read(path: &Path) -> Result<Json, String> {
    if path.exists() {
        data::read(path).map(|(json, _)| json).map_err(|problem| sheaf::text::file_problem(&problem))
    } else {
        Ok(Json::Null)
    }
}

/// What the command line did.
#[derive(Debug)]
pub struct Output {
    pub status: ExitCode,
    pub output: String,
    pub messages: String,
}

/// Runs `sheaf` in this process, in English.
pub fn sheaf(arguments: &[&str], input: &str) -> Output {
    let (mut output, mut messages) = (Vec::new(), Vec::new());
    let language = if arguments.contains(&"--lang") { &[][..] } else { &["--lang", "en"] };
    let arguments = ["sheaf"].iter().chain(language).chain(arguments).map(Into::into);
    let status = sheaf::cli::run(
        arguments,
        Streams { input: &mut input.as_bytes(), output: &mut output, messages: &mut messages },
    );
    Output {
        status,
        output: String::from_utf8_lossy(&output).into(),
        messages: String::from_utf8_lossy(&messages).into(),
    }
}

/// One request through `sheaf call`.
pub fn call(request: &Json) -> Json {
    serde_json::from_str(&sheaf(&["call"], &request.to_string()).output).unwrap_or_default()
}
