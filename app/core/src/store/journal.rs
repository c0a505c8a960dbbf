//! Replacing several files, all or none.
//!
//! Every new file is first written whole beside its target. A journal then lists the renames that are to come, so
//! that the next start finishes them if Sheaf stops halfway.

use std::path::{Path, PathBuf};

use sheaf_files::{data, pack_folder};

use super::write::{self, Readers, Staged};
use super::{Cause, FileProblem, Fingerprint, Home, Lock};

/// Each temporary file, and its target.
type Renames = Vec<(PathBuf, PathBuf)>;

/// What a file is to hold, provided that it is still as it was last seen, or gone.
pub struct Writing {
    pub path: PathBuf,
    pub text: String,
    pub expected: Option<Fingerprint>,
}

pub struct Journal {
    folder: PathBuf,
    /// Keeps another Sheaf from writing between a read and a rename.
    _lock: Lock,
}

impl Journal {
    /// Waits until no other Sheaf is writing, and keeps them all waiting until it is dropped.
    pub fn open(home: &Home) -> Self {
        Self { folder: home.data.join("journal"), _lock: Lock::take(home) }
    }

    pub fn write_all(&self, files: &[Writing]) -> Result<(), FileProblem> {
        for file in files {
            write::check_readable(&file.path, &file.text)?;
        }
        let is_changed = |file: &&Writing| match data::read_bytes(&file.path) {
            Ok(bytes) => Some(Fingerprint::of(&bytes)) != file.expected,
            Err(_) => file.path.is_file(),
        };
        if let Some(changed) = files.iter().find(is_changed) {
            return Err(Cause::Changed.in_file(&changed.path));
        }
        let files: Vec<_> = files.iter().map(|file| (file.path.as_path(), file.text.as_str())).collect();
        let failed = |path: &Path, error| Cause::Write(error).in_file(path);
        if files.len() < 2 {
            return files.iter().try_for_each(|(path, text)| write::write_text(path, text));
        }
        let stage = |&(path, text): &(&Path, &str)| {
            Staged::new(path, text.as_bytes(), Readers::Usual).map_err(|error| failed(path, error))
        };
        let staged: Vec<Staged> = files.iter().map(stage).collect::<Result<_, _>>()?;
        // Going back must need no room on the disk, so the old files are staged too.
        let keep = |&(path, _): &(&Path, &str)| {
            let old = std::fs::read(path).ok();
            old.map(|old| Staged::new(path, &old, Readers::Usual)).transpose().map_err(|error| failed(path, error))
        };
        let earlier: Vec<Option<Staged>> = files.iter().map(keep).collect::<Result<_, _>>()?;
        let renames: Renames = staged.iter().map(|file| (file.temporary.to_path_buf(), file.target.clone())).collect();
        let journal = self.folder.join(format!("{}.json", uuid::Uuid::new_v4()));
        write::make_folder(&self.folder)?;
        write::write_text(&journal, &serde_json::to_string(&renames).map_err(|error| failed(&journal, error.into()))?)?;

        let mut done = 0;
        let outcome = staged.into_iter().try_for_each(|file| file.commit().map(|()| done += 1));
        if outcome.is_err() {
            for (old, (_, target)) in earlier.into_iter().zip(&renames).take(done) {
                // The first failure is the one to report, and the edits stay in memory for the next try.
                old.map_or_else(|| std::fs::remove_file(target), Staged::commit).ok();
            }
        }
        // A journal whose temporary files are gone does nothing.
        std::fs::remove_file(&journal).ok();
        outcome.map_err(|error| failed(files[done].0, error))
    }

    /// Completes what an earlier run left half done.
    pub fn finish(&self) -> Result<(), FileProblem> {
        for journal in pack_folder::children(&self.folder)? {
            let renames: Option<Renames> =
                std::fs::read(&journal).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
            for (temporary, target) in renames.into_iter().flatten().filter(|(temporary, _)| temporary.exists()) {
                let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
                // A file that someone has written since is theirs.
                if changed(&target) <= changed(&journal) {
                    write::rename(&temporary, &target).map_err(|error| Cause::Write(error).in_file(&target))?;
                }
            }
            std::fs::remove_file(&journal).ok();
        }
        Ok(())
    }
}
