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

impl Level {
    /// `None` for any other value, and for a character that is being filled in by hand.
    pub fn of(document: &Document, shown: &Shown) -> Option<Self> {
        let Subject::State { of: Aim::Entry { entry }, key } = &shown.subject else { return None };
        let sheet = document.evaluation();
        let item = sheet.rules().content.get(&sheet.character().entry(entry)?.item)?;
        let rule = document.game().extras.levels.get(&item.content_type).filter(|rule| rule.state == *key)?;
        if sheet.character().creating == Some(true) {
            return None;
        }
        let available = |action: &Id| sheet.action(&ActionRef::new(action.clone())).map(|_| action.clone());
        Some(Self { item: item.id.clone(), raise: available(&rule.raise), lower: available(&rule.lower) })
    }
}
