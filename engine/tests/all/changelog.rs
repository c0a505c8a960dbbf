//! Holds `changelog.yaml` against the tests that it names.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Deserialize;
use sheaf_engine::Error;
use sheaf_test_support::{entries, project, read};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Line {
    version: String,
    entry: String,
    tests: Vec<String>,
}

/// Adds the name of each test function at or below a path.
fn add_tests(path: &Path, names: &mut BTreeSet<String>) {
    for entry in entries(path) {
        add_tests(&entry, names);
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        for test in std::fs::read_to_string(path).unwrap().split("#[test]").skip(1) {
            let (_, function) = test.split_once("fn ").unwrap();
            names.insert(function.split('(').next().unwrap().into());
        }
    }
}

#[test]
fn every_entry_of_the_checklist_names_tests_that_exist() {
    let mut names = BTreeSet::new();
    for folder in ["engine/tests", "tests/tests"] {
        add_tests(&project(folder), &mut names);
    }
    let lines: Vec<Line> = Error::read(&read(&project("engine/tests/changelog.yaml"))).unwrap();
    let versions: BTreeSet<&str> = lines.iter().map(|line| line.version.as_str()).collect();
    assert_eq!(versions, BTreeSet::from(["0.2.0", "0.3.0", "0.4.0", "0.4.1"]));
    let mut faults = Vec::new();
    for Line { version, entry, tests } in &lines {
        if tests.is_empty() {
            faults.push(format!("{version}, {entry}: it names no test"));
        }
        for test in tests.iter().filter(|test| !names.contains(*test)) {
            faults.push(format!("{version}, {entry}: there is no test `{test}`"));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
