use std::path::{Path, PathBuf};

use super::{Cause, CharacterFile, FileProblem, Home, Notation, Versions, pack_folder, write};

/// The folder of characters that Sheaf keeps: one ordinary character file each.
#[derive(Debug, Clone)]
pub struct Library {
    folder: PathBuf,
    /// Where deleted characters go.
    bin: PathBuf,
    history: PathBuf,
    /// Whether the user chose its folder. One that is missing may be on a disk that isn't there, and isn't made anew.
    is_elsewhere: bool,
}

impl Library {
    pub fn of(home: &Home) -> Self {
        // As open files are known by their real paths, so must the library be.
        let data = std::fs::create_dir_all(&home.data)
            .and_then(|()| home.data.canonicalize())
            .unwrap_or_else(|_| home.data.clone());
        Self {
            folder: data.join("characters"),
            bin: data.join("bin"),
            history: data.join("history"),
            is_elsewhere: false,
        }
    }

    /// In a folder of the user's choice, if there is one.
    #[must_use]
    pub fn at(self, folder: Option<&Path>) -> Self {
        let Some(folder) = folder else { return self };
        Self { folder: folder.canonicalize().unwrap_or_else(|_| folder.into()), is_elsewhere: true, ..self }
    }

    /// The history of any file. A library file's goes by its name, so that it follows the library.
    pub fn versions(&self, file: &Path) -> Versions {
        let mut checksum = flate2::Crc::new();
        checksum.update(file.as_os_str().as_encoded_bytes());
        let name = file.file_name().unwrap_or_default();
        Versions {
            folder: if self.holds(file) {
                self.history.join(name)
            } else {
                self.history.join(format!("elsewhere-{:08x}", checksum.sum())).join(name)
            },
        }
    }

    pub fn binned(&self) -> Vec<PathBuf> {
        Self::data_files(&self.bin).unwrap_or_default()
    }

    /// Copies every file into another library, and gives each one's old and new path. None there is replaced.
    pub fn copy_into(&self, other: &Self) -> Result<Vec<(PathBuf, PathBuf)>, FileProblem> {
        write::make_folder(&other.folder)?;
        let mut made = Vec::new();
        let copy = |from: PathBuf| {
            let (bytes, namesake) = (
                std::fs::read(&from).map_err(|error| Cause::Read(error).in_file(&from))?,
                other.folder.join(from.file_name().unwrap_or_default()),
            );
            if std::fs::read(&namesake).is_ok_and(|there| there == bytes) {
                return Ok((from, namesake));
            }
            let to = unused(&other.folder, &from);
            write::write_bytes(&to, &bytes)?;
            made.push(to.clone());
            Ok((from, to))
        };
        let copied: Result<Vec<_>, FileProblem> = Self::data_files(&self.folder)?.into_iter().map(copy).collect();
        copied.inspect_err(|_| made.iter().for_each(|file| drop(std::fs::remove_file(file))))
    }

    /// Removes the temporary files of writes that were cut short a while ago.
    pub fn sweep(&self) {
        let is_stale = |entry: &std::fs::DirEntry| {
            entry.file_name().to_string_lossy().starts_with(write::TEMPORARY)
                && entry
                    .metadata()
                    .and_then(|file| file.modified())
                    .is_ok_and(|time| time.elapsed().is_ok_and(|age| age.as_secs() > 3600))
        };
        std::fs::read_dir(&self.folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter(is_stale)
            .for_each(|entry| drop(std::fs::remove_file(entry.path())));
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
    }

    /// Whether a file has a name that the library made from its ID, which says nothing to a player.
    pub fn has_named(path: &Path) -> bool {
        let stem = path
            .file_stem()
            .and_then(|stem| ["character-", "table-"].iter().find_map(|kind| stem.to_str()?.strip_prefix(kind)));
        stem.and_then(|id| id.get(..36)).is_some_and(|id| uuid::Uuid::try_parse(id).is_ok())
    }

    pub fn files(&self) -> Result<Vec<PathBuf>, FileProblem> {
        if self.is_elsewhere {
            std::fs::metadata(&self.folder).map_err(|error| Cause::Read(error).in_file(&self.folder))?;
        }
        Self::data_files(&self.folder)
    }

    /// The files of any folder that might be characters.
    pub fn data_files(folder: &Path) -> Result<Vec<PathBuf>, FileProblem> {
        Ok(pack_folder::children(folder)?
            .into_iter()
            .filter(|path| path.is_file() && pack_folder::is_data_file(path))
            .collect())
    }

    /// Writes a character to a new file, and gives its path.
    pub fn add(&self, file: &CharacterFile) -> Result<PathBuf, FileProblem> {
        if !self.is_elsewhere {
            write::make_folder(&self.folder)?;
        }
        // Only what every file system takes. The prefix rules out Windows' reserved names.
        let id: String = file
            .character
            .id
            .chars()
            .filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-')
            .take(48)
            .collect();
        let kind = if file.own.table.is_some() { "table" } else { "character" };
        let path = unused(&self.folder, Path::new(&format!("{kind}-{}.json", id.to_ascii_lowercase())));
        let text = write::to_text(&file.to_json(), Notation::Json);
        write::write_text(&path, &text)?;
        // The character is safe, and its first save tries this again.
        self.versions(&path).keep_file(&path, text.as_bytes(), false).ok();
        Ok(path)
    }

    /// Moves a file to the bin, and gives its path there.
    pub fn delete(&self, path: &Path) -> Result<PathBuf, FileProblem> {
        move_into(&self.bin, path)
    }

    /// Moves a file back from the bin, and gives its path.
    pub fn restore(&self, binned: &Path) -> Result<PathBuf, FileProblem> {
        move_into(&self.folder, binned)
    }
}

/// A name as one that every system takes for a file.
pub fn file_name(name: &str, extension: &str) -> String {
    let plain: String = name
        .chars()
        .take(60)
        .map(|letter| if letter.is_control() || "<>:\"/\\|?*".contains(letter) { ' ' } else { letter })
        .collect();
    let plain = plain.trim_matches([' ', '.']);
    // Windows keeps these for devices, whatever follows a dot.
    let head = plain.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let is_numbered = |device| {
        head.strip_prefix(device)
            .is_some_and(|rest: &str| rest.chars().count() == 1 && rest.chars().all(char::is_numeric))
    };
    let is_reserved =
        ["", "CON", "PRN", "AUX", "NUL"].contains(&head.as_str()) || is_numbered("COM") || is_numbered("LPT");
    format!("{}{plain}.{extension}", if is_reserved { "_" } else { "" })
}

pub(super) fn move_into(folder: &Path, file: &Path) -> Result<PathBuf, FileProblem> {
    write::make_folder(folder)?;
    let target = unused(folder, file);
    let failed = |error| Cause::Write(error).in_file(file);
    match std::fs::rename(file, &target) {
        Err(error) if error.kind() == std::io::ErrorKind::CrossesDevices => {
            write::write_bytes(&target, &std::fs::read(file).map_err(failed)?)?;
            std::fs::remove_file(file).map_err(failed)?;
        }
        moved => moved.map_err(failed)?,
    }
    Ok(target)
}

/// A path in the folder with the file's name, numbered if that is taken.
pub fn unused(folder: &Path, file: &Path) -> PathBuf {
    let (stem, extension) =
        (file.file_stem().unwrap_or_default().display(), file.extension().unwrap_or_default().display());
    let numbered = (2u32..).map(|number| format!("{stem}-{number}.{extension}"));
    std::iter::once(format!("{stem}.{extension}"))
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
