//! Opening, working and closing what is browsed.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use sheaf_engine::Id;
use sheaf_engine::model::ChoicePath;

use super::{Applies, Catalog, Choosing, Draft, DraftForm, Section};
use crate::document::{Address, DocId, Document, Documents, Edit, Part, Transaction, ready_made};
use crate::features::new_character::Starting;
use crate::features::unfinished::{AnyDraft, OwnedDraft};
use crate::features::{Context, Problem};
use crate::store::Homebrew;
use crate::text::{Wording, tr};

#[derive(Debug, Clone, PartialEq)]
pub enum BrowseCommand {
    /// Opens something for a character, over whatever is open, which comes back once this closes.
    Open(DocId, Browsing),
    /// Shows something in place of what is open.
    Show(Browsing),
    Close,
    /// Makes an edit, and then says this.
    Edit(DocId, Edit, String),
    SaveDraft,
    /// Copies one of a character's own items into another's file.
    CopyTo(DocId, Id, PathBuf),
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
    /// The character that it is open for. The compendium has none.
    owner: Option<(DocId, Address)>,
    open: Vec<Browsing>,
    worded: OnceCell<Option<Browsed>>,
}

impl Browser {
    pub fn owner(&self) -> Option<DocId> {
        self.owner.as_ref().map(|(id, _)| *id)
    }

    /// Keeps up with a character whose file has moved.
    pub fn follow_owner(&mut self, documents: &Documents) {
        if let Some((id, address)) = &mut self.owner
            && let Some(document) = documents.get(*id)
        {
            *address = documents.address_of(document);
        }
    }

    pub fn forget_words(&mut self) {
        self.worded.take();
    }

    /// What is open over its character's sheet.
    pub fn over_sheet(&self, documents: &Documents) -> Option<&Browsed> {
        let word = || {
            let document = documents.get(self.owner()?)?;
            match self.open.last()? {
                Browsing::Catalog(section) => Some(Browsed::Catalog(Catalog::new(document.stocked(), section, true))),
                Browsing::Choice(path) => Choosing::new(document, path).map(Browsed::Choice),
                Browsing::Draft(draft) => Some(Browsed::Draft(DraftForm::new(document, draft).into())),
            }
        };
        self.worded.get_or_init(word).as_ref()
    }

    /// The catalog of the game that is selected.
    pub fn in_compendium(&self, starting: &Starting) -> Option<&Browsed> {
        let word = || {
            let sheet = ready_made::blank_sheet(starting.game.as_ref().ok()?)?;
            let section = match self.open.last() {
                Some(Browsing::Catalog(section)) => section,
                _ => &Section::Everything,
            };
            Some(Browsed::Catalog(Catalog::new(&sheet, section, false)))
        };
        self.worded.get_or_init(word).as_ref()
    }

    /// The drafts that have been begun, the one on top last.
    pub fn drafts(&self) -> Vec<OwnedDraft> {
        let mut drafts = Vec::new();
        for browsing in &self.open {
            if let Browsing::Draft(draft) = browsing
                && let Some((_, owner)) = &self.owner
                && draft.is_begun()
            {
                drafts.push(OwnedDraft { owner: owner.clone(), draft: AnyDraft::Homebrew(draft.clone()) });
            }
        }
        drafts
    }

    pub fn open(&mut self, document: &Document, browsing: Browsing, documents: &Documents) {
        // What can no longer be shown, such as the choice of a copy that is gone, isn't come back to.
        if self.over_sheet(documents).is_none() {
            self.open.clear();
        }
        self.owner = Some((document.id(), documents.address_of(document)));
        self.open.push(browsing);
        self.forget_words();
    }

    pub fn perform(&mut self, command: BrowseCommand, context: &mut Context) -> Result<(), Problem> {
        match command {
            BrowseCommand::Open(id, browsing) => {
                self.open(context.documents.require(id)?, browsing, &context.documents)
            }
            BrowseCommand::Show(browsing) => {
                self.open.pop();
                self.open.push(browsing);
            }
            BrowseCommand::Close => {
                if let Some(Browsing::Draft(draft)) = self.open.pop()
                    && let Some(owner) = self.owner()
                    && draft.is_begun()
                {
                    let reopen = BrowseCommand::Open(owner, Browsing::Draft(draft));
                    context.outbox.say_with_undo(tr!("draft-discarded"), reopen);
                }
            }
            BrowseCommand::Edit(id, edit, notice) => {
                context.edit(id, edit, None)?;
                context.say_with_undo(notice);
            }
            BrowseCommand::SaveDraft => self.save_draft(context)?,
            BrowseCommand::CopyTo(from, item, to) => copy_homebrew(from, &item, &to, context)?,
        }
        Ok(())
    }

    fn save_draft(&mut self, context: &mut Context) -> Result<(), Problem> {
        let (Some(owner), Some(Browsed::Draft(form))) = (self.owner(), self.over_sheet(&context.documents)) else {
            return Ok(());
        };
        let draft = form.draft.clone();
        let changes = form.saving.clone().map_err(Problem::Draft)?;
        let is_given = changes.len() > 1;
        context.edit(owner, Edit::Changes(changes), None)?;
        self.open.pop();
        self.open.retain(|browsing| matches!(browsing, Browsing::Draft(_)));
        let waits_to_be_equipped = draft.is_new && draft.applies == Applies::WhileEquipped && !draft.effects.is_empty();
        let saved = if draft.is_new && !is_given {
            tr!("homebrew-saved-not-added", name = draft.name.trim())
        } else if waits_to_be_equipped {
            tr!("homebrew-saved-unequipped", name = draft.name.trim())
        } else {
            tr!("homebrew-saved", name = draft.name.trim())
        };
        context.say_with_undo(saved);
        Ok(())
    }
}

/// The other character gets the item to add from its own catalog. An earlier copy of it is brought up to date.
fn copy_homebrew(from: DocId, item: &Id, to: &Path, context: &mut Context) -> Result<(), Problem> {
    let from = context.documents.require(from)?;
    let source = Homebrew::of(&from.file().character);
    let name = Wording::new(from.evaluation()).item(item);
    let to = context.open(to)?;
    let other = context.documents.require(to)?;
    let whom = other.name();
    let mut homebrew = Homebrew::of(&other.file().character);
    homebrew.remove(item.local());
    homebrew.adopt(&source, &[item.local()]);
    // The first character's own rules only go along if the item doesn't load without them.
    if other.trial().then(&[homebrew.change()]).is_err() {
        homebrew.adopt_rules(&source);
    }
    context.commit_for(Some(to), Transaction::of(to, Part::Edit(homebrew.change().into())))?;
    context.outbox.say(tr!("homebrew-copied", name = name, whom = whom));
    Ok(())
}
