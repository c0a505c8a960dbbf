//! Writing test files.

use std::path::{Path, PathBuf};

pub fn arg(path: &Path) -> &str {
    path.to_str().unwrap()
}

pub fn write(path: &Path, text: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// Replaces the first of some text in a file, as an author would.
#[track_caller]
pub fn edit(path: &Path, from: &str, to: &str) {
    let text = std::fs::read_to_string(path).unwrap_or_default();
    assert!(text.contains(from), "no {from:?} in {}", path.display());
    write(path, text.replacen(from, to, 1));
}

/// The pack that `sheaf init` writes, as `my-game` in a folder.
pub fn starter(folder: &Path) -> PathBuf {
    let pack = folder.join("my-game");
    sheaf_core::packs::new_pack::starter(&pack).unwrap();
    pack
}
