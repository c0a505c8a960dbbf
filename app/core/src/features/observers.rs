//! Telling characters what has happened to others, so that their follow-ups can answer it.

use sheaf_engine::model::Change;

use super::Context;
use crate::document::{Changed, DocId, Document, Transaction};

/// The others at a character's table, and those that are linked with it either way.
fn company(subject: &Document, context: &Context) -> Vec<DocId> {
    // Nothing that is tried in the studio reaches a real character.
    if subject.is_sample() {
        return Vec::new();
    }
    let links_to = |one: &Document, other: &Document| one.linked_documents().any(|id| id == other.id());
    let is_seated = context.seated.contains(&subject.id());
    let is_near = |other: &&Document| {
        let shares_table = is_seated && context.seated.contains(&other.id());
        other.id() != subject.id() && (shares_table || links_to(subject, other) || links_to(other, subject))
    };
    context.documents.iter().filter(is_near).map(Document::id).collect()
}

/// Gives the `observe` changes of a commit to those who watch its fields. Observing adjusts nothing, so it ends there.
pub(super) fn inform(changed: &[Changed], context: &mut Context) {
    for one in changed.iter().filter(|one| !one.adjustments.is_empty()) {
        let Some(subject) = context.documents.get(one.document) else { continue };
        for id in company(subject, context) {
            let watched = context.documents.get(id).map(|other| other.evaluation().observes()).unwrap_or_default();
            if watched.is_empty() {
                continue;
            }
            let is_watched = |change: &Change| matches!(change, Change::Observe(seen) if seen.adjustments.iter().any(|own| watched.contains(&own.field)));
            let batches = one.observations().into_iter().filter(is_watched).map(|change| (id, vec![change]));
            // An observer that can't be edited misses its follow-up, and what it saw has happened all the same.
            context.documents.commit(Transaction::of_changes(batches), &context.dice).ok();
        }
    }
}
