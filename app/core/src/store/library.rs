use std::path::{Path, PathBuf};

use sheaf_files::pack_folder;

use super::write::Readers;
use super::{Cause, CharacterFile, FileProblem, Home, Notation, Settings, Versions, write};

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

    /// Wherever the settings say that it is.
    pub fn as_set(home: &Home) -> Self {
        Self::of(home).at(Settings::load(home).unwrap_or_default().library.as_deref())
    }

    /// The library is in the folder of the user's choice, if there is one.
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
        let bring = |from: PathBuf| {
            let bytes = std::fs::read(&from).map_err(|error| Cause::Read(error).in_file(&from))?;
            let namesake = other.folder.join(from.file_name().unwrap_or_default());
            if std::fs::read(&namesake).is_ok_and(|there| there == bytes) {
                return Ok((from, namesake));
            }
            let to = unused(&other.folder, &from);
            copy(&from, &to)?;
            made.push(to.clone());
            Ok((from, to))
        };
        let copied: Result<Vec<_>, FileProblem> = self.entries()?.into_iter().map(bring).collect();
        copied.inspect_err(|_| {
            for file in &made {
                std::fs::remove_file(file).ok();
            }
        })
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
        for entry in std::fs::read_dir(&self.folder).into_iter().flatten().flatten().filter(is_stale) {
            std::fs::remove_file(entry.path()).ok();
        }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.parent() == Some(&self.folder)
    }

    /// The one path that a file is known by, however it was reached: its real one, or the library's link to it.
    pub fn known_as(&self, path: &Path) -> PathBuf {
        let Ok(real) = path.canonicalize() else { return path.into() };
        if self.holds(&real) {
            return real;
        }
        let entries = std::fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let links = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_symlink()));
        let leads_there =
            |link: &PathBuf| pack_folder::is_data_file(link) && link.canonicalize().is_ok_and(|target| target == real);
        links.map(|entry| entry.path()).filter(leads_there).min().unwrap_or(real)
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
        self.entries()
    }

    /// Each file is listed once, however many links lead to it.
    fn entries(&self) -> Result<Vec<PathBuf>, FileProblem> {
        let mut files = Self::data_files(&self.folder)?;
        files.retain(|path| !path.is_symlink() || self.known_as(path) == *path);
        Ok(files)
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
        self.add_for(Readers::Usual, file)
    }

    /// Adds a character that was made from another file, and is to be as private as that.
    pub fn add_copy(&self, file: &CharacterFile, original: &Path) -> Result<PathBuf, FileProblem> {
        self.add_for(Readers::Of(original), file)
    }

    fn add_for(&self, readers: Readers, file: &CharacterFile) -> Result<PathBuf, FileProblem> {
        if !self.is_elsewhere {
            write::make_folder(&self.folder)?;
        }
        let kind = if file.own.table.is_some() { "table" } else { "character" };
        let path = unused(&self.folder, Path::new(&format!("{kind}-{}.json", id_in_name(&file.character.id))));
        let text = write::to_text(&file.to_json(), Notation::Json);
        write::check_readable(&path, &text)?;
        write::write_for(readers, &path, text.as_bytes())?;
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

/// A name has only what every file system takes. A prefix rules out Windows' reserved names.
fn id_in_name(id: &str) -> String {
    let letters = id.chars().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '-');
    letters.take(48).collect::<String>().to_ascii_lowercase()
}

/// Whether a sync tool has marked a file as the loser of a conflict, in one of Sheaf's languages.
pub fn is_named_as_conflict(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    ["conflict", "konflikt", "conflit"].iter().any(|word| name.contains(word))
}

/// Among the files of one folder that share an ID, the one that sorts first by this is the original.
/// Whatever makes a copy adds to its name.
pub fn precedence(path: &Path, id: &str) -> (bool, bool, usize, PathBuf) {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_named_by_library =
        matches!(stem.split_once('-'), Some(("character" | "table", rest)) if rest == id_in_name(id));
    (is_named_as_conflict(path), !is_named_by_library, stem.len(), path.into())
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

pub(crate) fn move_into(folder: &Path, file: &Path) -> Result<PathBuf, FileProblem> {
    write::make_folder(folder)?;
    let target = unused(folder, file);
    let failed = |error| Cause::Write(error).in_file(file);
    // A link may be relative to its folder, so it is made anew.
    if !file.is_symlink() {
        match write::rename(file, &target) {
            Err(error) if error.kind() == std::io::ErrorKind::CrossesDevices => {}
            moved => return moved.map(|()| target).map_err(failed),
        }
    }
    copy(file, &target)?;
    std::fs::remove_file(file).map_err(failed)?;
    Ok(target)
}

/// The copy of a link leads to the same file, and any other is as private as its original.
fn copy(from: &Path, to: &Path) -> Result<(), FileProblem> {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_file as symlink;

    let unread = |error| Cause::Read(error).in_file(from);
    if from.is_symlink() {
        return symlink(from.canonicalize().map_err(unread)?, to).map_err(|error| Cause::Write(error).in_file(to));
    }
    write::write_for(Readers::Of(from), to, &std::fs::read(from).map_err(unread)?)
}

/// A path in the folder with the file's name, numbered if that is taken.
pub fn unused(folder: &Path, file: &Path) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().display();
    let extension = file.extension().unwrap_or_default().display();
    let numbered = (2u32..).map(|number| format!("{stem}-{number}.{extension}"));
    std::iter::once(format!("{stem}.{extension}"))
        .chain(numbered)
        .map(|name| folder.join(name))
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}
