//! Levels, which are gained and lost through the game's own actions.

use sheaf_engine::Id;
use sheaf_engine::layout::{Shown, Subject};
use sheaf_engine::model::Aim;
use sheaf_engine::sheet::ActionRef;

use crate::document::Document;

/// A copy's level.
pub struct Level {
    pub item: Id,
    /// Each is `None` while its action isn't available.
    pub raise: Option<Id>,
    pub lower: Option<Id>,
}

impl Document {
    /// `None` for any other value, and for a character that is being filled in by hand.
    pub fn level_of(&self, shown: &Shown) -> Option<Level> {
        let Subject::State { of: Aim::Entry { entry }, key } = &shown.subject else { return None };
        let sheet = self.evaluation();
        let item = sheet.rules().content.get(&sheet.character().entry(entry)?.item)?;
        let rule = self.game().extras.levels.get(&item.content_type).filter(|rule| rule.state == *key)?;
        if sheet.character().creating == Some(true) {
            return None;
        }
        let available = |action: &Id| sheet.action(&ActionRef::new(action.clone())).map(|_| action.clone());
        Some(Level { item: item.id.clone(), raise: available(&rule.raise), lower: available(&rule.lower) })
    }
}
