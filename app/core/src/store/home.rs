use std::path::PathBuf;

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
}
