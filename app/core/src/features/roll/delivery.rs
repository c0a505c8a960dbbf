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
    /// For the roller, for the characters linked to it, who are the player's own affair, and for what the roller has
    /// applied to others.
    direct: Vec<(DocId, Vec<Change>)>,
    /// For the targets. These wait to be approved.
    pub(super) waiting: Vec<(DocId, Vec<Change>)>,
    /// For characters who aren't here.
    pub undelivered: Vec<Proposal>,
    /// The characters on whom it changes something that the roller applied.
    pub holders: Vec<DocId>,
}

/// Each character's changes, in the order that they were proposed.
#[derive(Default)]
struct Batches(Vec<(DocId, Vec<Change>)>);

impl Batches {
    fn of(&self, receiver: DocId) -> &[Change] {
        self.0.iter().find(|(own, _)| *own == receiver).map_or(&[], |(_, batch)| batch)
    }

    fn add(&mut self, receiver: DocId, change: Change) {
        match self.0.iter_mut().find(|(own, _)| *own == receiver) {
            Some((_, batch)) => batch.push(change),
            None => self.0.push((receiver, vec![change])),
        }
    }
}

impl<'a> Delivery<'a> {
    /// `handed_off` is what the participants' own runs propose.
    pub fn new(
        roller: &'a Document,
        proposals: &[Proposal],
        targets: &Map<Vec<DocId>>,
        handed_off: Vec<(DocId, Vec<Change>)>,
        documents: &Documents,
    ) -> Self {
        let place_among_targets = |id: DocId| targets.values().flatten().position(|target| *target == id);
        let linked = documents.linked_from(roller.id());
        let is_direct = |id: DocId| id == roller.id() || linked.contains(&id) && place_among_targets(id).is_none();
        let mut direct = Batches::default();
        let mut waiting = Batches::default();
        for (receiver, changes) in handed_off {
            let batches = if is_direct(receiver) { &mut direct } else { &mut waiting };
            for change in changes {
                batches.add(receiver, change);
            }
        }
        let mut undelivered = Vec::new();
        let mut all_holders = Vec::new();
        for proposal in proposals {
            let is_for_holders = proposal.to == Destination::Applied;
            let receivers = if is_for_holders {
                holders(roller, &proposal.change, |id| [direct.of(id), waiting.of(id)].concat(), documents)
            } else {
                receivers(roller, proposal, targets, documents)
            };
            if receivers.is_empty() {
                undelivered.push(proposal.clone());
            }
            for receiver in receivers {
                // Behind changes that wait, it has to wait too, or it would overtake them.
                if is_direct(receiver) || is_for_holders && waiting.of(receiver).is_empty() {
                    direct.add(receiver, proposal.change.clone());
                } else {
                    waiting.add(receiver, proposal.change.clone());
                }
                if is_for_holders && !all_holders.contains(&receiver) {
                    all_holders.push(receiver);
                }
            }
        }
        if !all_holders.is_empty() {
            undelivered.retain(|proposal| proposal.to != Destination::Applied);
        }
        // Nothing that is tried in the studio reaches a real character.
        if roller.is_sample() {
            direct.0.retain(|(receiver, _)| *receiver == roller.id());
            waiting.0.clear();
        }
        waiting.0.sort_by_key(|(id, _)| place_among_targets(*id));
        Self { roller, direct: direct.0, waiting: waiting.0, undelivered, holders: all_holders }
    }

    /// All of its changes, for a run that is part of another's and is delivered with that.
    pub(super) fn into_batches(self) -> Vec<(DocId, Vec<Change>)> {
        [self.direct, self.waiting].concat()
    }

    /// The changes that need no approval.
    pub fn direct_changes(&self) -> Transaction {
        Transaction::of_changes(self.direct.clone())
    }

    /// Every change, for a run that nobody is asked to approve.
    pub(crate) fn all_changes(&self) -> Transaction {
        Transaction::of_changes(self.direct.iter().chain(&self.waiting).cloned())
    }

    /// The changes that need no approval, and then what the roller's cards do: a card roll's effects, or the event that
    /// a pack's action fires.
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
        Destination::Character => {
            let named = proposal.character.as_ref().and_then(|id| documents.with_character_id(id));
            named.map(Document::id).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// The open characters on whom a change does something to an entry that the actor applied. `earlier` gives the changes
/// that come before it for a character.
fn holders(
    actor: &Document,
    change: &Change,
    earlier: impl Fn(DocId) -> Vec<Change>,
    documents: &Documents,
) -> Vec<DocId> {
    let applier = Some(&actor.file().character.id);
    let is_within_reach = |other: &&Document| other.id() == actor.id() || !other.is_sample() && !actor.is_sample();
    let mut found = Vec::new();
    for document in documents.iter().filter(is_within_reach).filter(|document| document.editable().is_ok()) {
        let earlier = earlier(document.id());
        let holds_any = document.file().character.applied.iter().any(|entry| entry.applied_by.as_ref() == applier);
        if !holds_any && !earlier.iter().any(|change| matches!(change, Change::ApplyEffect(_))) {
            continue;
        }
        let Ok(before) = document.trial().then(&earlier) else { continue };
        let Ok(after) = before.then(std::slice::from_ref(change)) else { continue };
        if before.sheet.character().applied != after.sheet.character().applied {
            found.push(document.id());
        }
    }
    found
}

/// An offer's changes to what the actor has applied, for each character that they do something to.
pub(crate) fn for_holders(actor: &Document, changes: &[Change], documents: &Documents) -> Vec<(DocId, Vec<Change>)> {
    let mut batches = Batches::default();
    for change in changes {
        for holder in holders(actor, change, |id| batches.of(id).to_vec(), documents) {
            batches.add(holder, change.clone());
        }
    }
    batches.0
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
