//! Taking a finished run's changes to the characters that they are for. The window and the command line both do it here.

use sheaf_engine::action::{Finished, LogEntry, Proposal};
use sheaf_engine::model::{Change, Destination};
use sheaf_engine::{Evaluation, Id, Map};

use super::Unnamed;
use crate::cards::{Due, Landed};
use crate::document::{CardPlay, DocId, Document, Documents, Part, Transaction};
use crate::present::{RollRequest, events_of};
use crate::text::Wording;

/// A run's changes, by whom they are for.
pub struct Delivery<'a> {
    roller: &'a Document,
    /// For the roller, and for the characters linked to it, who are the player's own affair.
    direct: Vec<(DocId, Vec<Change>)>,
    /// For the targets. These wait to be approved.
    pub(super) waiting: Vec<(DocId, Vec<Change>)>,
    /// For characters who aren't here.
    pub undelivered: Vec<Proposal>,
}

impl<'a> Delivery<'a> {
    /// `handed_off` is what the participants' own runs propose for them.
    pub fn new(
        roller: &'a Document,
        proposals: &[Proposal],
        targets: &Map<Vec<DocId>>,
        handed_off: Vec<(DocId, Vec<Change>)>,
        documents: &Documents,
    ) -> Self {
        let mut sent = handed_off;
        let mut undelivered = Vec::new();
        for proposal in proposals {
            let receivers = receivers(roller, proposal, targets, documents);
            if receivers.is_empty() {
                undelivered.push(proposal.clone());
            }
            for receiver in receivers {
                sent.push((receiver, vec![proposal.change.clone()]));
            }
        }
        let mut batches: Vec<(DocId, Vec<Change>)> = Vec::new();
        for (receiver, changes) in sent {
            match batches.iter_mut().find(|(own, _)| *own == receiver) {
                Some((_, batch)) => batch.extend(changes),
                None => batches.push((receiver, changes)),
            }
        }
        // Nothing that is tried in the studio reaches a real character.
        batches.retain(|(receiver, changes)| !changes.is_empty() && (*receiver == roller.id() || !roller.is_sample()));
        let place_among_targets = |id: DocId| targets.values().flatten().position(|target| *target == id);
        let linked = documents.linked_from(roller.id());
        let is_direct = |id: DocId| id == roller.id() || linked.contains(&id) && place_among_targets(id).is_none();
        let (direct, mut waiting): (Vec<_>, Vec<_>) = batches.into_iter().partition(|(id, _)| is_direct(*id));
        waiting.sort_by_key(|(id, _)| place_among_targets(*id));
        Self { roller, direct, waiting, undelivered }
    }

    /// The changes that need no approval.
    pub fn direct_changes(&self) -> Transaction {
        Transaction::of_changes(self.direct.clone())
    }

    /// The same, and then what the roller's cards do: a card roll's effects, or the event that a pack's action fires.
    pub fn transaction(&self, request: &RollRequest, due: &Due, finished: &Finished) -> Transaction {
        let mut transaction = self.direct_changes();
        let play = if request.card.is_some() {
            let roll = finished.log.iter().find_map(LogEntry::roll);
            CardPlay::Settle(due.clone(), roll.map(|roll| Landed { total: roll.total.0, natural: roll.natural() }))
        } else {
            event_of(self.roller, &request.action.id)
        };
        transaction.add(self.roller.id(), Part::Cards(play));
        transaction
    }

    pub(super) fn unnamed(&self) -> Vec<Unnamed> {
        let own = self.direct.iter().filter(|(id, _)| *id == self.roller.id()).flat_map(|(_, changes)| changes);
        own.filter_map(|change| unnamed(self.roller.evaluation(), change)).collect()
    }
}

/// The event that an action fires for a character's cards.
pub(crate) fn event_of(document: &Document, action: &Id) -> CardPlay {
    CardPlay::Event(events_of(&Wording::new(document.evaluation()), action).into())
}

fn receivers(roller: &Document, proposal: &Proposal, targets: &Map<Vec<DocId>>, documents: &Documents) -> Vec<DocId> {
    if proposal.is_for_actor() {
        return vec![roller.id()];
    }
    let is_meant = |id: &DocId| {
        let character = documents.get(*id).map(|document| &document.file().character.id);
        proposal.character.is_none() || proposal.character.as_ref() == character
    };
    match &proposal.to {
        Destination::Role(role) => targets.get(role).into_iter().flatten().copied().filter(is_meant).collect(),
        Destination::Link { .. } if proposal.character.is_some() => {
            documents.linked_from(roller.id()).into_iter().filter(is_meant).collect()
        }
        _ => Vec::new(),
    }
}

fn unnamed(sheet: &Evaluation, change: &Change) -> Option<Unnamed> {
    let Change::AddItem { entry } = change else { return None };
    let item = sheet.rules().content.get(&entry.item)?;
    let key = item.name_from.as_ref().or(sheet.rules().type_of(item)?.name_from.as_ref())?;
    if entry.state.get(key).is_some_and(|name| name.as_text() != Some("")) {
        return None;
    }
    Some(Unnamed { entry: entry.id.clone(), key: key.clone(), content_type: item.content_type.clone() })
}
