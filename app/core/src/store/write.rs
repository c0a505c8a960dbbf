//! Writes files so that a crash leaves either the old one or the new one.

use std::fs::{File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sheaf_engine::Json;
use sheaf_files::data;
use tempfile::TempPath;

#[cfg(feature = "faults")]
use super::faults::before;
use super::{Cause, FileProblem, Notation};

/// The steps of a write at which tests make it fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// The new file is given the permissions of the old.
    Permissions,
    Write,
    Sync,
    Rename,
}

#[cfg(not(feature = "faults"))]
fn before(_: Step, _: &Path) -> io::Result<()> {
    Ok(())
}

/// Text that reads back as exactly this data.
pub fn to_text(json: &Json, notation: Notation) -> String {
    let fits = |text: &String| text.len() as u64 <= data::MAX_FILE_BYTES;
    // Indentation alone can take a large file past what is read.
    let as_json = || Some(format!("{json:#}\n")).filter(fits).unwrap_or_else(|| format!("{json}\n"));
    if notation == Notation::Json {
        return as_json();
    }
    // YAML has many ways to misread a string. JSON is valid YAML, and so the last resort.
    let styles =
        [serde_saphyr::ser_options! {}, serde_saphyr::ser_options! { quote_all: true, prefer_block_scalars: false }];
    let mut written = styles.into_iter().filter_map(|style| serde_saphyr::to_string_with_options(json, style).ok());
    written.find(|text| fits(text) && data::parse(text).is_ok_and(|(read, _)| read == *json)).unwrap_or_else(as_json)
}

/// Refuses JSON or YAML that Sheaf couldn't open again.
pub(crate) fn check_readable(path: &Path, text: &str) -> Result<(), FileProblem> {
    if text.len() as u64 > data::MAX_FILE_BYTES || data::parse(text).is_err() {
        return Err(Cause::WouldNotOpen.in_file(path));
    }
    Ok(())
}

pub fn write(path: &Path, json: &Json, notation: Notation) -> Result<(), FileProblem> {
    let text = to_text(json, notation);
    check_readable(path, &text)?;
    write_text(path, &text)
}

/// Writes to a temporary file, syncs it and renames it into place.
pub fn write_text(path: &Path, text: &str) -> Result<(), FileProblem> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), FileProblem> {
    write_for(Readers::Usual, path, bytes)
}

pub(super) fn write_for(readers: Readers, path: &Path, bytes: &[u8]) -> Result<(), FileProblem> {
    Staged::new(path, bytes, readers).and_then(Staged::commit).map_err(|error| Cause::Write(error).in_file(path))
}

/// Who may read a file that is being written.
#[derive(Clone, Copy)]
pub(super) enum Readers<'a> {
    /// It has the readers of the file that it replaces, or else those of any new file.
    Usual,
    /// Only its owner may read it. This is for what Sheaf keeps of characters in its own folders.
    Owner,
    /// It has the readers of the file that it is a copy of.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has permissions to copy"))]
    Of(&'a Path),
}

impl Readers<'_> {
    #[cfg(unix)]
    fn permissions(self, target: &Path) -> Option<Permissions> {
        use std::os::unix::fs::PermissionsExt;
        const OWNER: u32 = 0o600;
        match self {
            Self::Usual => Some(target.metadata().ok()?.permissions()),
            Self::Owner => Some(Permissions::from_mode(OWNER)),
            Self::Of(original) => Some(Permissions::from_mode(original.metadata().ok()?.permissions().mode() | OWNER)),
        }
    }

    /// Elsewhere, a file has the readers of its folder.
    #[cfg(not(unix))]
    fn permissions(self, _: &Path) -> Option<Permissions> {
        None
    }
}

/// Starts the name of every temporary file. With its dot, no listing takes one for a character.
pub(super) const TEMPORARY: &str = ".sheaf-";

/// A file's next contents, whole on disk beside it. Dropping it removes them, so failures leave nothing behind.
pub(super) struct Staged {
    pub temporary: TempPath,
    pub target: PathBuf,
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Staged {
    pub fn new(path: &Path, bytes: &[u8], readers: Readers) -> io::Result<Self> {
        // Renaming would replace a link instead of its target, and pay no heed to a read-only file or a device.
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        match target.metadata() {
            Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(old) if !old.is_file() || old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            _ => {}
        }
        let permissions = readers.permissions(&target);
        let mut file = tempfile::Builder::new()
            .prefix(TEMPORARY)
            .make_in(folder_of(&target), |path| create(path, permissions.as_ref()))?;
        if let Some(permissions) = permissions {
            // This only gives back what the umask took, and network disks may refuse it.
            before(Step::Permissions, &target).and_then(|()| file.as_file().set_permissions(permissions)).ok();
        }
        before(Step::Write, &target)?;
        file.write_all(bytes)?;
        match before(Step::Sync, &target).and_then(|()| file.as_file().sync_all()) {
            Err(error) if is_not_offered(&error) => sync_plainly(file.as_file())?,
            synced => synced?,
        }
        Ok(Self { temporary: file.into_temp_path(), target })
    }

    pub fn commit(mut self) -> io::Result<()> {
        rename(&self.temporary, &self.target)?;
        self.temporary.disable_cleanup(true);
        // Makes the rename durable where a folder can be synced. The file is whole either way.
        File::open(folder_of(&self.target)).and_then(|folder| folder.sync_all()).or(Ok(()))
    }
}

/// A new file that is never more widely readable than it is meant to be.
#[cfg(unix)]
fn create(path: &Path, permissions: Option<&Permissions>) -> io::Result<File> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    File::options().write(true).create_new(true).mode(permissions.map_or(0o666, Permissions::mode)).open(path)
}

#[cfg(not(unix))]
fn create(path: &Path, _: Option<&Permissions>) -> io::Result<File> {
    File::create_new(path)
}

/// Whether a disk has no such sync, as opposed to failing at it.
fn is_not_offered(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = [rustix::io::Errno::NOTSUP, rustix::io::Errno::NOTTY].map(rustix::io::Errno::raw_os_error);
    // `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    let codes = [1, 50];
    matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput | io::ErrorKind::PermissionDenied)
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

/// On macOS, a network disk that refuses a full sync still takes the ordinary one.
#[cfg(unix)]
fn sync_plainly(file: &File) -> io::Result<()> {
    match rustix::fs::fsync(file).map_err(io::Error::from) {
        Err(error) if is_not_offered(&error) => Ok(()),
        synced => synced,
    }
}

#[cfg(not(unix))]
fn sync_plainly(_: &File) -> io::Result<()> {
    Ok(())
}

/// Renames a file, waiting a little for a virus scanner or a sync tool that has either name open.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    let attempt = || before(Step::Rename, to).and_then(|()| std::fs::rename(from, to));
    let is_held = |error: &io::Error| {
        // `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
        matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ResourceBusy)
            || cfg!(windows) && matches!(error.raw_os_error(), Some(32 | 33))
    };
    for milliseconds in [10, 20, 40, 80, 160, 320] {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(milliseconds)),
            outcome => return outcome,
        }
    }
    attempt()
}

pub fn make_folder(folder: &Path) -> Result<(), FileProblem> {
    std::fs::create_dir_all(folder).map_err(|error| Cause::Write(error).in_file(folder))
}
