//! Opening, working and closing what is browsed.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use sheaf_engine::model::ChoicePath;
use sheaf_engine::{Id, Literal};

use super::{Applies, Catalog, Choosing, Draft, DraftForm, Section, Ways};
use crate::document::{Edit, Part, Transaction, ready_made};
use crate::store::{FileProblem, Homebrew};
use crate::text::{Wording, tr};
use crate::workspace::{Command, Screen, Workspace};

#[derive(Debug, Clone, PartialEq)]
pub enum BrowseCommand {
    /// Over whatever is open, which comes back once this closes.
    Open(Browsing),
    /// In place of what is open.
    Show(Browsing),
    Close,
    /// An edit, and what to say once it is made.
    Edit(Edit, String),
    SaveDraft,
    /// Copies one of the character's own items into another's file.
    CopyTo(Id, PathBuf),
}

impl From<BrowseCommand> for Command {
    fn from(command: BrowseCommand) -> Self {
        Self::Browse(Box::new(command))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Browsing {
    Catalog(Section),
    Choice(ChoicePath),
    Draft(Box<Draft>),
}

/// What is open, in words.
pub enum Browsed {
    Catalog(Catalog),
    Choice(Choosing),
    Draft(Box<DraftForm>),
}

#[derive(Default)]
pub(crate) struct Browser {
    open: Vec<Browsing>,
    worded: OnceCell<Option<Browsed>>,
}

impl Browser {
    pub fn forget(&mut self) {
        self.worded.take();
    }

    /// Those that have been begun, the one on top last.
    pub fn drafts(&self) -> impl Iterator<Item = &Draft> {
        self.open.iter().filter_map(|browsing| match browsing {
            Browsing::Draft(draft) if draft.is_begun() => Some(&**draft),
            _ => None,
        })
    }

    pub fn take_up(&mut self, draft: Draft) {
        self.open.push(Browsing::Draft(draft.into()));
        self.forget();
    }
}

impl Workspace {
    /// What is open over the sheet, or on the compendium's screen its catalog.
    pub fn browsed(&self) -> Option<&Browsed> {
        let word = || match (self.screen(), self.browser.open.last()) {
            (Screen::Compendium, open) => {
                let sheet = ready_made::blank_sheet(self.starting().game.as_ref().ok()?)?;
                let section = if let Some(Browsing::Catalog(section)) = open { section } else { &Section::Everything };
                Some(Browsed::Catalog(Catalog::new(&sheet, section, false)))
            }
            (_, open) => match (open?, self.current()?) {
                (Browsing::Catalog(section), document) => {
                    Some(Browsed::Catalog(Catalog::new(document.stocked(), section, true)))
                }
                (Browsing::Choice(path), document) => Choosing::new(document, path).map(Browsed::Choice),
                (Browsing::Draft(draft), document) => Some(Browsed::Draft(DraftForm::new(document, draft).into())),
            },
        };
        self.browser.worded.get_or_init(word).as_ref()
    }

    /// What the character that is showing can do with an item. The compendium has no character.
    pub fn ways(&self, catalog: &Catalog, item: &Literal) -> Rc<Ways> {
        let document = self.current().filter(|_| self.screen() != Screen::Compendium);
        let work_out = || match document {
            Some(document) => self.work_out_ways(document, &catalog.section, &item.as_id()?),
            None => self.ways_to_npcs(&item.as_id()?),
        };
        catalog
            .ways
            .borrow_mut()
            .entry(item.to_string())
            .or_insert_with(|| Rc::new(work_out().unwrap_or_default()))
            .clone()
    }

    pub(crate) fn browse(&mut self, command: BrowseCommand) -> Result<(), FileProblem> {
        match command {
            BrowseCommand::Open(browsing) => {
                // What can no longer be shown, such as the choice of a copy that is gone, isn't come back to.
                if self.browsed().is_none() {
                    self.browser.open.clear();
                }
                self.browser.open.push(browsing);
            }
            BrowseCommand::Show(browsing) => {
                self.browser.open.pop();
                self.browser.open.push(browsing);
            }
            BrowseCommand::Close => {
                if let Some(Browsing::Draft(draft)) = self.browser.open.pop()
                    && draft.is_begun()
                {
                    self.say(tr!("draft-discarded"), Some(BrowseCommand::Open(Browsing::Draft(draft)).into()));
                }
            }
            BrowseCommand::Edit(edit, notice) => {
                if self.edit(edit, None) {
                    self.say(notice, Some(Command::Undo));
                }
            }
            BrowseCommand::SaveDraft => self.save_draft(),
            BrowseCommand::CopyTo(item, path) => self.copy_homebrew(&item, &path)?,
        }
        Ok(())
    }

    fn save_draft(&mut self) {
        let Some(Browsed::Draft(form)) = self.browsed() else { return };
        let draft = form.draft.clone();
        let changes = match form.saving.clone() {
            Ok(changes) => changes,
            Err(problem) => return self.show_error(problem),
        };
        let is_given = changes.len() > 1;
        if !self.edit(Edit::Changes(changes), None) {
            return;
        }
        self.browser.open.pop();
        self.browser.open.retain(|browsing| matches!(browsing, Browsing::Draft(_)));
        let waits_to_be_equipped = draft.is_new && draft.applies == Applies::WhileEquipped && !draft.effects.is_empty();
        let saved = if draft.is_new && !is_given {
            tr!("homebrew-saved-not-added", name = draft.name.trim())
        } else if waits_to_be_equipped {
            tr!("homebrew-saved-unequipped", name = draft.name.trim())
        } else {
            tr!("homebrew-saved", name = draft.name.trim())
        };
        self.say(saved, Some(Command::Undo));
    }

    /// The other character gets the item to add from its own catalog. An earlier copy of it is brought up to date.
    fn copy_homebrew(&mut self, item: &Id, path: &Path) -> Result<(), FileProblem> {
        let Some(from) = self.current() else { return Ok(()) };
        let source = Homebrew::of(&from.file().character);
        let name = Wording::new(from.evaluation()).item(item);
        let position = self.load(path)?;
        let other = &self.documents[position];
        let whom = other.name();
        let mut homebrew = Homebrew::of(&other.file().character);
        homebrew.remove(item.local());
        homebrew.adopt(&source, &[item.local()]);
        // The first character's own rules only go along if the item doesn't load without them.
        let copied = self.commit(Transaction::of(position, Part::Edit(homebrew.change().into()))).or_else(|_| {
            homebrew.adopt_rules(&source);
            self.commit(Transaction::of(position, Part::Edit(homebrew.change().into())))
        });
        match copied {
            Ok(_) => self.say(tr!("homebrew-copied", name = name, whom = whom), None),
            Err(refusal) => self.show_error(tr!("nothing-changed", problem = refusal.reason)),
        }
        Ok(())
    }
}
