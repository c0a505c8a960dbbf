use std::path::{Path, PathBuf};

use super::{Cause, CharacterFile, FileProblem, Home, Notation, pack_folder, write};

/// The folder of characters that Sheaf keeps: one ordinary character file each.
#[derive(Debug, Clone)]
pub struct Library {
    folder: PathBuf,
    /// Where deleted characters go.
    bin: PathBuf,
}

impl Library {
    pub fn of(home: &Home) -> Self {
        // As open files are known by their real paths, so must the library be.
        let data = std::fs::create_dir_all(&home.data)
            .and_then(|()| home.data.canonicalize())
            .unwrap_or_else(|_| home.data.clone());
        Self { folder: data.join("characters"), bin: data.join("bin") }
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
        write::make_folder(&self.folder)?;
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
        file.write(&path, Notation::Json).map(|()| path)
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
    format!(
        "{}.{extension}",
        name.replace(|letter: char| letter.is_control() || "<>:\"/\\|?*".contains(letter), " ")
            .trim_matches([' ', '.'])
    )
}

fn move_into(folder: &Path, file: &Path) -> Result<PathBuf, FileProblem> {
    write::make_folder(folder)?;
    let target = unused(folder, file);
    std::fs::rename(file, &target).map(|()| target).map_err(|error| Cause::Write(error).in_file(file))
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
