//! Which language everything is worded in.

use crate::store::Settings;
use crate::text::set_language;

/// Each is a language tag, and `None` stands for the system's language.
pub(super) struct Language {
    /// From the command line, until another is chosen in the settings.
    pub given: Option<String>,
    applied: Option<String>,
}

impl Language {
    pub fn new(given: Option<String>, settings: &Settings) -> Self {
        let applied = given.clone().or(settings.language.clone());
        set_language(applied.as_deref());
        Self { given, applied }
    }

    /// Gives whether the language has changed.
    pub fn apply(&mut self, of_studio: Option<String>, settings: &Settings) -> bool {
        let wanted = of_studio.or(self.given.clone()).or(settings.language.clone());
        if wanted == self.applied {
            return false;
        }
        set_language(wanted.as_deref());
        self.applied = wanted;
        true
    }
}
