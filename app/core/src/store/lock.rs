//! Taking turns with other runs of Sheaf.

use std::fs::File;

use super::Home;

/// While one is held, no other Sheaf writes a character, the settings or the log. Take it before reading a file that
/// is to be written back, and never while holding another.
pub struct Lock {
    _file: Option<File>,
}

impl Lock {
    /// Waits for its turn. A disk without locks is treated as having one Sheaf.
    pub fn take(home: &Home) -> Self {
        let locked = std::fs::create_dir_all(&home.data).and_then(|()| {
            let file = File::create(home.data.join("journal.lock"))?;
            file.lock()?;
            Ok(file)
        });
        Self { _file: locked.ok() }
    }
}
