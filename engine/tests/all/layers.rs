//! The engine's modules import one way.

use std::path::{Path, PathBuf};

use sheaf_test_support::{entries, project};

/// Each module may use only those before it.
const ORDER: [&str; 13] = [
    "base", "dice", "formula", "model", "schema", "ruleset", "sheet", "change", "action", "layout", "upgrade",
    "export", "call",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() { entries(path).iter().flat_map(|entry| sources(entry)).collect() } else { vec![path.into()] }
}

/// The first name of each path in a file that starts at the crate's root. `depth` is how far below that the file is.
fn names_from_root(code: &str, depth: usize) -> Vec<String> {
    let mut names = Vec::new();
    for line in code.lines().filter(|line| !line.trim_start().starts_with("//")) {
        for rest in line.replace(&"super::".repeat(depth), "crate::").split("crate::").skip(1) {
            names.push(rest.chars().take_while(|letter| letter.is_alphanumeric() || *letter == '_').collect());
        }
    }
    names
}

#[test]
fn each_module_uses_only_those_before_it() {
    let root = project("engine/src");
    let mut faults = Vec::new();
    let mut imports = 0;
    for file in sources(&root) {
        let path = file.strip_prefix(&root).unwrap().with_extension("");
        let module = path.iter().next().unwrap();
        // The last module may use all the others, also by the names that the crate's root gives their items.
        if module == "lib" || module == "call" {
            continue;
        }
        let rank = ORDER.iter().position(|name| module == *name).unwrap_or_else(|| panic!("{module:?} has no rank"));
        let depth = path.iter().filter(|part| *part != "mod").count();
        for name in names_from_root(&std::fs::read_to_string(&file).unwrap(), depth) {
            imports += 1;
            if !ORDER[..=rank].contains(&name.as_str()) {
                faults.push(format!("{} uses crate::{name}", path.display()));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
    assert!(imports > 100);
}
