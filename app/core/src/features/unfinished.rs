//! Work that is in no character yet: drafts, changes that wait in the tray, and text that isn't entered.
//!
//! It is written to the run's recovery folder as it changes, and taken up at the next start.

use serde::{Deserialize, Serialize};

use super::Context;
use super::card_editor::CardDraft;
use super::catalog::Draft;
use super::roll::{RollCommand, Waiting};
use crate::document::{Address, Document};
use crate::store::{FileProblem, Recovery};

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
pub(crate) struct OwnedDraft {
    pub owner: Address,
    pub draft: AnyDraft,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum AnyDraft {
    Homebrew(Box<Draft>),
    Card(CardDraft),
}

/// All of it, as it is written.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Snapshot {
    /// The one to take up first is last.
    drafts: Vec<OwnedDraft>,
    waiting: Vec<Waiting>,
    unentered: Vec<Unentered>,
}

#[derive(Default)]
pub(crate) struct Unfinished {
    /// The drafts that aren't open now.
    drafts_aside: Vec<OwnedDraft>,
    pub unentered: Vec<Unentered>,
    saved: Snapshot,
}

impl Unfinished {
    pub fn set_aside(&mut self, drafts: Vec<OwnedDraft>) {
        self.drafts_aside.extend(drafts);
    }

    pub fn has_draft_of(&self, document: &Document) -> bool {
        self.drafts_aside.iter().any(|draft| draft.owner.character == document.file().character.id)
    }

    /// Takes out the latest draft that was set aside for a character.
    pub fn take_draft_of(&mut self, document: &Document) -> Option<AnyDraft> {
        let id = &document.file().character.id;
        let position = self.drafts_aside.iter().rposition(|draft| draft.owner.character == *id)?;
        Some(self.drafts_aside.remove(position).draft)
    }

    pub fn snapshot(&self, open_drafts: Vec<OwnedDraft>, waiting: Vec<Waiting>) -> Snapshot {
        let drafts = [self.drafts_aside.clone(), open_drafts].concat();
        Snapshot { drafts, waiting, unentered: self.unentered.clone() }
    }

    pub fn is_saved(&self, snapshot: &Snapshot) -> bool {
        *snapshot == self.saved
    }

    pub fn save(&mut self, snapshot: Snapshot, recovery: &mut Recovery) -> Result<(), FileProblem> {
        if !self.is_saved(&snapshot) {
            let is_empty = snapshot == Snapshot::default();
            recovery.hold_unfinished(if is_empty { None } else { Some(&snapshot) })?;
            self.saved = snapshot;
        }
        Ok(())
    }

    /// Takes up what earlier runs left, and shows the character of the latest draft.
    pub fn resume(&mut self, recovery: &mut Recovery, context: &mut Context) {
        for Snapshot { drafts, waiting, unentered } in recovery.adopted_unfinished() {
            self.drafts_aside.extend(drafts);
            context.outbox.then(RollCommand::Requeue(waiting));
            self.unentered.extend(unentered);
        }
        if let Some(latest) = self.drafts_aside.last()
            && let Some(owner) = context.reopen(&latest.owner)
        {
            context.outbox.show(owner);
        }
    }
}
