//! The rules of `docs/architecture.md` that the compiler doesn't hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sheaf_test_support::project;

/// Each Rust file below a folder of the project, without its comments.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    fn gather(folder: &Path, found: &mut Vec<(PathBuf, String)>) {
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                gather(&path, found);
            } else {
                let text = std::fs::read_to_string(&path).unwrap();
                let code: Vec<&str> = text.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
                found.push((path, code.join("\n")));
            }
        }
    }
    let mut found = Vec::new();
    gather(&project(folder), &mut found);
    assert!(!found.is_empty(), "{folder}");
    found
}

#[test]
fn each_part_of_the_core_uses_only_what_it_may() {
    let barred: [(&str, &[&str]); 5] = [
        ("store", &["crate::document", "crate::present", "crate::features", "crate::workspace", "tr!"]),
        ("document", &["crate::features", "crate::workspace", "tr!", "Wording"]),
        ("present", &["crate::features", "crate::workspace", "Documents"]),
        ("export", &["crate::workspace", "Documents"]),
        ("features", &["crate::workspace", "Workspace"]),
    ];
    let mut offences = Vec::new();
    for (part, names) in barred {
        for (path, code) in sources(&format!("app/core/src/{part}")) {
            for name in names {
                let is_whole_word =
                    |at: usize| !code[..at].ends_with(|last: char| last.is_alphanumeric() || last == '_');
                if code.match_indices(name).any(|(at, _)| is_whole_word(at)) {
                    offences.push(format!("{} uses {name}", path.display()));
                }
            }
        }
    }
    assert_eq!(offences, [""; 0]);
}

#[test]
fn no_type_of_the_documents_or_the_features_has_methods_in_two_files() {
    let mut files: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    let mut all = sources("app/core/src");
    all.retain(|(path, _)| {
        ["document", "features", "workspace"].iter().any(|part| path.to_string_lossy().contains(part))
    });
    for (path, code) in all {
        for line in code.lines().filter(|line| line.starts_with("impl ") && !line.contains(" for ")) {
            let name: String = line["impl ".len()..].chars().take_while(|letter| letter.is_alphanumeric()).collect();
            let is_declared_here = [" struct ", " enum ", "\nstruct ", "\nenum "]
                .iter()
                .any(|kind| code.contains(&format!("{kind}{name}")));
            if !is_declared_here {
                files.entry(name).or_default().push(path.clone());
            }
        }
    }
    assert_eq!(files, BTreeMap::new());
}
