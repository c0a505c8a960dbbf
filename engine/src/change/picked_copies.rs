//! The copies that picks hold, in choices with `addAs: copy`. Such a copy comes and goes with its pick.

use super::Batch;
use super::picks::all_picks;
use crate::base::{Error, Id, Literal};
use crate::model::{ChoicePath, Entry};
use crate::sheet::picked_copy_id;

/// A pick and the copy that it holds.
pub(super) struct CopyLink {
    path: ChoicePath,
    option: Literal,
    pub entry: Id,
}

impl CopyLink {
    /// Its choice's path, then the option.
    pub fn pick_path(&self) -> ChoicePath {
        self.path.join(self.option.clone())
    }
}

impl Batch<'_, '_> {
    /// The links that hold. They are read from the file, since a copy outlasts the grant that offered its choice.
    pub(super) fn copy_links(&self) -> Vec<CopyLink> {
        let mut links: Vec<CopyLink> = Vec::new();
        for (path, pick) in all_picks(&self.character) {
            let Some(copy) = pick.entry.as_ref().and_then(|id| self.character.entry(id)) else { continue };
            if pick.option.as_text() == Some(&copy.item)
                && links.iter().all(|earlier| earlier.entry != copy.id)
                && self.sheet().choice_at(&path).ok().is_none_or(|own| own.choice.adds_copies())
            {
                links.push(CopyLink { path, option: pick.option.clone(), entry: copy.id.clone() });
            }
        }
        links
    }

    /// Adds the copy for a new pick, and gives its ID.
    pub(super) fn add_picked_copy(&mut self, item: Id) -> Result<Id, Error> {
        let id = picked_copy_id(&item, |id| self.character.uses_id(id));
        self.add_item(&Entry::new(id.clone(), item))?;
        Ok(id)
    }

    /// Makes a change that may remove picks, and then removes the copies that those held.
    pub(super) fn with_picked_copies(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut links = self.copy_links();
        change(self)?;
        // A copy that goes may take picks of its own with it.
        while let Some(position) = links.iter().position(|link| !self.has_pick(link)) {
            self.drop_entry(&links.remove(position).entry);
        }
        Ok(())
    }

    fn has_pick(&self, link: &CopyLink) -> bool {
        all_picks(&self.character).iter().any(|(path, pick)| *path == link.path && pick.option == link.option)
    }
}
