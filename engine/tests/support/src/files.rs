//! Finding and reading test files.

use std::io::Write;
use std::path::{Path, PathBuf};

use sheaf_engine::Json;
use sheaf_files::data;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).unwrap().join(path)
}

/// A path in the format's test files, which are kept beside the project.
pub fn shared(path: &str) -> Option<PathBuf> {
    let folder = project("../shared/ocf");
    if folder.exists() {
        return Some(folder.join(path));
    }
    skipped("../shared")
}

/// The same for the test files of the format's versions 0.2 to 0.4.
pub fn shared_newer(path: &str) -> Option<PathBuf> {
    shared(&format!("../ocf-0.4/{path}"))
}

/// Says that a test lacks something, which in CI is a failure.
pub fn skipped<T>(needed: &str) -> Option<T> {
    assert!(std::env::var_os("CI").is_none(), "CI must run the tests that need {needed}");
    // Written to the stream itself, because the test runner hides what `eprintln!` says.
    let test = std::thread::current().name().unwrap_or_default().to_string();
    std::io::stderr().write_all(format!("skipped {test}: it needs {needed}\n").as_bytes()).unwrap();
    None
}

/// The value of an option, or an early end to a test that is skipped.
#[macro_export]
macro_rules! or_skip {
    ($needed:expr) => {
        match $needed {
            Some(needed) => needed,
            None => return,
        }
    };
}

pub fn yaml(text: &str) -> Json {
    data::parse(text).unwrap_or_else(|cause| panic!("{cause:?} in {text}")).0
}

pub fn read(path: &Path) -> Json {
    data::read(path).unwrap().0
}

/// A folder's entries by name.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
