//! Work that is in no character yet: drafts, changes that wait in the tray, and text that isn't entered.
//!
//! It is written to the run's recovery folder as it changes, and taken up at the next start.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Screen, Workspace};
use crate::features::card_editor::{CardDraft, CardEditor};
use crate::features::catalog::{Browser, Draft};
use crate::features::roll::Waiting;
use crate::store::FileProblem;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Unfinished {
    /// The one to take up first is last.
    drafts: Vec<OwnedDraft>,
    waiting: Vec<Waiting>,
    unentered: Vec<Unentered>,
}

/// Text in a box.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Unentered {
    /// Tells the box from all others.
    pub place: u64,
    pub text: String,
    /// What the box showed before.
    pub over: String,
    /// Whether the user has tried to enter it.
    pub is_refused: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct DraftOwner {
    /// The character's ID, which finds it if its file has moved.
    character: String,
    file: PathBuf,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct OwnedDraft {
    owner: DraftOwner,
    draft: AnyDraft,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum AnyDraft {
    Homebrew(Box<Draft>),
    Card(CardDraft),
}

impl Workspace {
    /// The character that any open drafts are for.
    pub(crate) fn draft_owner(&self) -> Option<DraftOwner> {
        let document = self.current()?;
        Some(DraftOwner { character: document.file().character.id.clone(), file: document.path().into() })
    }

    fn open_drafts(&self, owner: Option<DraftOwner>) -> Vec<OwnedDraft> {
        let Some(owner) = owner else { return Vec::new() };
        let homebrew = self.browser.drafts().map(|draft| AnyDraft::Homebrew(draft.clone().into()));
        let card = self.card_editor.iter().filter(|editor| editor.draft.is_begun());
        let drafts = homebrew.chain(card.map(|editor| AnyDraft::Card(editor.draft.clone())));
        drafts.map(|draft| OwnedDraft { owner: owner.clone(), draft }).collect()
    }

    /// Closes what is open over the sheet. Its drafts come back when their character's sheet does.
    pub(crate) fn set_drafts_aside(&mut self, owner: Option<DraftOwner>) {
        let open = self.open_drafts(owner);
        self.drafts_aside.extend(open);
        self.browser = Browser::default();
        self.card_editor = None;
    }

    /// Opens the latest draft of the character that is showing, unless something is open already.
    pub(crate) fn take_up_draft(&mut self) {
        if self.drafts_aside.is_empty() || self.screen != Screen::Sheet {
            return;
        }
        let Some(document) = self.current().filter(|_| self.card_editor.is_none() && self.browsed().is_none()) else {
            return;
        };
        let id = &document.file().character.id;
        let Some(position) = self.drafts_aside.iter().rposition(|own| own.owner.character == *id) else { return };
        match self.drafts_aside.remove(position).draft {
            AnyDraft::Homebrew(draft) => self.browser.take_up(*draft),
            AnyDraft::Card(draft) => self.card_editor = self.current().map(|own| CardEditor::new(own, draft)),
        }
    }

    pub fn unentered(&self) -> &[Unentered] {
        &self.unentered
    }

    pub fn remember_unentered(&mut self, all: Vec<Unentered>) {
        self.unentered = all;
    }

    fn unfinished(&self) -> Unfinished {
        Unfinished {
            drafts: [self.drafts_aside.clone(), self.open_drafts(self.draft_owner())].concat(),
            waiting: self.tray.approvals.iter().map(|approval| approval.waiting.clone()).collect(),
            unentered: self.unentered.clone(),
        }
    }

    pub(crate) fn has_unsaved_unfinished(&self) -> bool {
        self.unfinished() != self.unfinished_saved
    }

    pub(crate) fn save_unfinished(&mut self) -> Result<(), FileProblem> {
        let unfinished = self.unfinished();
        if unfinished != self.unfinished_saved {
            self.recovery.hold_unfinished(Some(&unfinished).filter(|own| **own != Unfinished::default()))?;
            self.unfinished_saved = unfinished;
        }
        Ok(())
    }

    /// Takes up what earlier runs left, and shows the character of the latest draft.
    pub(crate) fn resume_unfinished(&mut self) -> Result<(), FileProblem> {
        for Unfinished { drafts, waiting, unentered } in self.recovery.adopted_unfinished() {
            self.drafts_aside.extend(drafts);
            self.requeue(waiting);
            self.unentered.extend(unentered);
        }
        if let Some(DraftOwner { character, file }) = self.drafts_aside.last().map(|own| own.owner.clone())
            && let Some(path) = self.reopen(&file, &character)
        {
            self.show(&path)?;
            self.take_up_draft();
        }
        self.save_unfinished()?;
        self.recovery.release_adopted_unfinished();
        Ok(())
    }

    /// Opens the character with an ID: the one at its old path, else the library's. Gives where it is now.
    pub(crate) fn reopen(&mut self, path: &Path, id: &str) -> Option<PathBuf> {
        let listed = self.listed.iter().find(|summary| summary.id.as_deref() == Some(id));
        let candidates = [Some(path.to_owned()), listed.map(|summary| summary.path.clone())];
        // An NPC's path is below its table's file, and is there to be found once the table's members are open.
        if let Some(table) = path.parent().filter(|table| table.is_file())
            && let Ok(position) = self.load(table)
        {
            self.open_members(position);
        }
        candidates.into_iter().flatten().find_map(|path| {
            let position =
                self.documents.iter().position(|own| own.path() == path).or_else(|| self.load(&path).ok())?;
            let document = &self.documents[position];
            (document.file().character.id == id).then(|| document.path().into())
        })
    }
}
