//! The settings as one window has them.

use crate::store::{FileProblem, Home, Settings};

pub(crate) struct WindowSettings {
    current: Settings,
    /// As they were last read or written, which tells this window's changes from another's.
    stored: Settings,
    is_unsaved: bool,
}

impl WindowSettings {
    pub fn new(settings: Settings) -> Self {
        Self { stored: settings.clone(), current: settings, is_unsaved: false }
    }

    pub fn get(&self) -> &Settings {
        &self.current
    }

    /// They are saved a moment later.
    pub fn change(&mut self) -> &mut Settings {
        self.is_unsaved = true;
        &mut self.current
    }

    pub fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    /// A failure is reported once, and the next change tries again.
    pub fn save(&mut self, home: &Home) -> Result<(), FileProblem> {
        if !self.is_unsaved {
            return Ok(());
        }
        self.is_unsaved = false;
        self.save_as_now(self.current.clone(), home)
    }

    /// Takes other settings only once they are on disk.
    pub fn save_as_now(&mut self, settings: Settings, home: &Home) -> Result<(), FileProblem> {
        settings.save_changes(&self.stored, home)?;
        self.stored = settings.clone();
        self.current = settings;
        Ok(())
    }

    /// Takes in what another window has set. Gives whether there was anything.
    pub fn follow_file(&mut self, home: &Home) -> bool {
        if !Settings::path(home).exists() {
            return false;
        }
        let Ok(mut stored) = Settings::load(home) else { return false };
        // Each window has its own size and its own character.
        stored.window = self.stored.window;
        stored.open.clone_from(&self.stored.open);
        if stored == self.stored {
            return false;
        }
        self.current = self.current.changes_onto(&self.stored, &stored);
        self.stored = stored;
        true
    }
}
