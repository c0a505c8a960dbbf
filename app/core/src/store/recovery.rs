//! Copies of edits that aren't in their own files yet, work that is in no character yet, and the log of a crash.
//!
//! Each run of Sheaf has a folder, and holds a lock in it. A folder whose lock is free was left by a run that ended
//! without saving.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sheaf_engine::{Error, Json};
use sheaf_files::{data, pack_folder};

use super::{Cause, CharacterFile, FileProblem, Fingerprint, Home, Notation, write};

const LOCK: &str = ".lock";
const UNFINISHED: &str = "unfinished.json";

#[derive(Serialize, Deserialize)]
struct Copy {
    file: PathBuf,
    /// The fingerprint of the file that the edits were made to.
    base: Option<Fingerprint>,
    character: Json,
}

pub struct Recovered {
    pub path: PathBuf,
    pub base: Option<Fingerprint>,
    pub file: CharacterFile,
    /// The recovery copy is to be removed once the edits are safe again.
    pub copy: PathBuf,
}

pub struct Recovery {
    data: PathBuf,
    folder: PathBuf,
    lock: Option<File>,
    /// For each recovery copy: the path of its original, its contents, and its path.
    copies: Vec<(PathBuf, CharacterFile, PathBuf)>,
    /// The folders of earlier runs that this one has taken over.
    adopted: Vec<(PathBuf, File)>,
    /// The files of unfinished work that earlier runs left, and that have been read.
    taken_up: Vec<PathBuf>,
}

fn locked(folder: &Path) -> Option<File> {
    let lock = File::create(folder.join(LOCK)).ok()?;
    // A disk without locks is treated as having one Sheaf.
    (!matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock))).then_some(lock)
}

impl Recovery {
    pub fn new(home: &Home) -> Self {
        let folder = home.data.join("recovery").join(uuid::Uuid::new_v4().to_string());
        Self {
            data: home.data.clone(),
            folder,
            lock: None,
            copies: Vec::new(),
            adopted: Vec::new(),
            taken_up: Vec::new(),
        }
    }

    /// Whether the recovery copies are of exactly these files.
    pub fn holds<'a>(&self, mut unsaved: impl Iterator<Item = (&'a Path, &'a CharacterFile)>) -> bool {
        let mut count = 0;
        unsaved.all(|(path, file)| {
            count += 1;
            self.copies.iter().any(|(original, kept, _)| original == path && kept == file)
        }) && count == self.copies.len()
    }

    /// Keeps copies of these, and of nothing else.
    pub fn hold(&mut self, unsaved: &[(&Path, &CharacterFile, Option<Fingerprint>)]) -> Result<(), FileProblem> {
        self.copies.retain(|(path, _, copy)| {
            unsaved.iter().any(|(original, ..)| original == path)
                || std::fs::remove_file(copy).is_err() && copy.exists()
        });
        for &(path, file, base) in unsaved {
            let known = self.copies.iter().position(|(original, ..)| original == path);
            if known.is_some_and(|at| self.copies[at].1 == *file) {
                continue;
            }
            write::make_folder(&self.folder)?;
            self.lock = self.lock.take().or_else(|| locked(&self.folder));
            let copy = known.map_or_else(
                || self.folder.join(format!("{}.json", uuid::Uuid::new_v4())),
                |at| self.copies[at].2.clone(),
            );
            // A path that isn't Unicode can't be written, and its edits come back as a new character.
            let original = path.to_str().unwrap_or_default().into();
            let contents = serde_json::json!(Copy { file: original, base, character: file.to_json() });
            let text = write::to_text(&contents, Notation::Json);
            write::write_for(write::Readers::Owner, &copy, text.as_bytes())?;
            self.copies.retain(|(original, ..)| original != path);
            self.copies.push((path.into(), file.clone(), copy));
        }
        Ok(())
    }

    /// What earlier runs left. A copy that can't be read stays where it is.
    pub fn adopt(&mut self) -> Vec<Recovered> {
        let folders = pack_folder::children(&self.data.join("recovery")).unwrap_or_default();
        self.adopted = folders.into_iter().filter_map(|folder| Some((folder.clone(), locked(&folder)?))).collect();
        let read = |copy: PathBuf| {
            let Copy { file: path, base, character } = Error::read(&data::read(&copy).ok()?.0).ok()?;
            Some(Recovered { path, base, file: CharacterFile::from_json(&character).ok()?, copy })
        };
        self.adopted
            .iter()
            .flat_map(|(folder, _)| pack_folder::children(folder).unwrap_or_default())
            .filter_map(read)
            .collect()
    }

    /// Keeps this run's unfinished work, or with `None` notes that it has none.
    pub fn hold_unfinished(&mut self, unfinished: Option<&impl Serialize>) -> Result<(), FileProblem> {
        let path = self.folder.join(UNFINISHED);
        let Some(unfinished) = unfinished else {
            return std::fs::remove_file(&path).map_err(|error| Cause::Write(error).in_file(&path));
        };
        write::make_folder(&self.folder)?;
        self.lock = self.lock.take().or_else(|| locked(&self.folder));
        let contents = serde_json::to_value(unfinished).map_err(|error| Cause::Write(error.into()).in_file(&path))?;
        write::write_for(write::Readers::Owner, &path, write::to_text(&contents, Notation::Json).as_bytes())
    }

    /// The unfinished work of the runs that [`Recovery::adopt`] took over. A file that can't be read is left alone.
    pub fn adopted_unfinished<T: DeserializeOwned>(&mut self) -> Vec<T> {
        let mut found = Vec::new();
        for (folder, _) in &self.adopted {
            let path = folder.join(UNFINISHED);
            if let Some(unfinished) = data::read(&path).ok().and_then(|(contents, _)| Error::read(&contents).ok()) {
                found.push(unfinished);
                self.taken_up.push(path);
            }
        }
        found
    }

    /// Removes those files, now that this run holds their contents.
    pub fn release_adopted_unfinished(&mut self) {
        for path in self.taken_up.drain(..) {
            // One that stays is only taken up twice.
            std::fs::remove_file(path).ok();
        }
    }

    pub fn log_crash(&self, account: &str) -> Result<(), FileProblem> {
        write::write_text(&self.data.join("crash.log"), account)
    }

    /// Where the log of a crash is, the first time that this is asked after one.
    pub fn last_crash(&self) -> Result<Option<PathBuf>, FileProblem> {
        let new = self.data.join("crash.log");
        let seen = self.data.join("last-crash.log");
        new.exists()
            .then(|| std::fs::rename(&new, &seen).map(|()| seen).map_err(|error| Cause::Write(error).in_file(&new)))
            .transpose()
    }
}

impl Drop for Recovery {
    /// Clears away the folders that have no copies left.
    fn drop(&mut self) {
        for (folder, lock) in self.adopted.drain(..).chain(self.lock.take().map(|lock| (self.folder.clone(), lock))) {
            drop(lock);
            if pack_folder::children(&folder).is_ok_and(|copies| copies.is_empty()) {
                std::fs::remove_dir_all(folder).ok();
            }
        }
    }
}
