use std::fs::File;
use std::path::PathBuf;

/// A log of more bytes than this is set aside at the next start.
const LOG_BYTES: u64 = 1 << 20;

/// The folders that hold the user's library and settings.
#[derive(Debug, Clone)]
pub struct Home {
    pub data: PathBuf,
    pub config: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        Self { data: folder.clone(), config: folder }
    }

    /// `SHEAF_HOME` if it is set, else the platform's folders.
    pub fn of_user() -> Self {
        if let Some(folder) = std::env::var_os("SHEAF_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder);
        }
        match directories::ProjectDirs::from("", "", "Sheaf") {
            Some(folders) => Self { data: folders.data_dir().into(), config: folders.config_dir().into() },
            None => Self::at("sheaf-data"),
        }
    }

    /// Opens `sheaf.log` to add to it. Only its owner may read it, since it names their files.
    pub fn open_log(&self) -> std::io::Result<File> {
        let path = self.data.join("sheaf.log");
        std::fs::create_dir_all(&self.data)?;
        if path.metadata().is_ok_and(|log| log.len() > LOG_BYTES) {
            std::fs::rename(&path, self.data.join("sheaf.old.log"))?;
        }
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.create(true).append(true).open(path)
    }
}
