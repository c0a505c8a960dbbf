//! Who is inside whose aura. Positions are the players' affair, so they say who enters and leaves.

use sheaf_engine::model::{Aim, Application, AppliedEntry, Change};
use sheaf_engine::sheet::ProjectedAura;

use super::{Context, Problem};
use crate::document::{DocId, Document, Documents, Transaction};
use crate::store::is_named_as_conflict;
use crate::text::{Wording, list, tr};

/// Puts a character inside one of another's auras, or takes it out.
#[derive(Debug, Clone, PartialEq)]
pub struct AuraCommand {
    pub aura: ProjectedAura,
    pub character: DocId,
    pub is_inside: bool,
}

fn entries_of<'a>(
    aura: &'a ProjectedAura,
    projector: &'a Document,
    on: &'a Document,
) -> impl Iterator<Item = &'a AppliedEntry> {
    on.file().character.applied.iter().filter(|entry| {
        entry.source == aura.source
            && entry.aura.as_ref() == Some(&aura.aura)
            && entry.applied_by.as_ref() == Some(&projector.file().character.id)
    })
}

fn removal(entry: &AppliedEntry) -> Change {
    Change::RemoveEffect { aim: Aim::Effect { id: entry.id.clone() } }
}

/// Those who could be inside an aura, each with whether it is: the projector, then those of `seated` whose game has it.
pub fn candidates<'a>(
    aura: &ProjectedAura,
    projector: &'a Document,
    seated: impl Iterator<Item = &'a Document>,
) -> Vec<(&'a Document, bool)> {
    let others = seated
        .filter(|other| other.id() != projector.id() && other.evaluation().rules().content.contains_key(&aura.source));
    let all = std::iter::once(projector).chain(others);
    all.map(|document| (document, entries_of(aura, projector, document).next().is_some())).collect()
}

pub(crate) fn perform(projector: DocId, command: AuraCommand, context: &mut Context) -> Result<(), Problem> {
    let AuraCommand { aura, character, is_inside } = command;
    let owner = context.documents.require(projector)?;
    let entries: Vec<&AppliedEntry> = entries_of(&aura, owner, context.documents.require(character)?).collect();
    let changes = if !is_inside {
        entries.into_iter().map(removal).collect()
    } else if entries.is_empty() && owner.projects(&aura.source, &aura.aura) {
        let applied_by = Some(owner.file().character.id.clone());
        let entry = Application { aura: Some(aura.aura.clone()), applied_by, ..Application::of(aura.source.clone()) };
        vec![Change::ApplyEffect(entry)]
    } else {
        return Ok(());
    };
    context.commit_for(Some(projector), Transaction::of_changes([(character, changes)]))?;
    // The projector must not be undone to before its aura while someone is inside.
    let step = context.documents.step();
    context.documents.add_to_step(projector, step);
    Ok(())
}

/// Changes that take characters out of auras, with what to say of that.
#[derive(Default)]
struct Leaving {
    batches: Vec<(DocId, Vec<Change>)>,
    /// Each aura's name, with the names of those who leave it.
    told: Vec<(String, Vec<String>)>,
}

impl Leaving {
    /// `leaves` is given a character, one of its aura entries, and that aura's projector.
    fn find(documents: &Documents, leaves: impl Fn(&Document, &AppliedEntry, &Document) -> bool) -> Self {
        let mut leaving = Self::default();
        for inside in documents.iter().filter(|document| !document.linked().appliers.is_empty()) {
            if inside.editable().is_err() || inside.path().is_some_and(is_named_as_conflict) {
                continue;
            }
            let mut changes = Vec::new();
            for entry in inside.file().character.applied.iter().filter(|entry| entry.aura.is_some()) {
                let projector = inside.linked().applier_of(entry).and_then(|applier| documents.get(applier.projector?));
                if projector.is_some_and(|projector| leaves(inside, entry, projector)) {
                    changes.push(removal(entry));
                    leaving.tell(Wording::new(inside.evaluation()).entry(&entry.id), inside.name());
                }
            }
            if !changes.is_empty() {
                leaving.batches.push((inside.id(), changes));
            }
        }
        leaving
    }

    fn tell(&mut self, aura: String, name: String) {
        match self.told.iter_mut().find(|(known, _)| *known == aura) {
            Some((_, names)) => names.push(name),
            None => self.told.push((aura, vec![name])),
        }
    }

    fn notice(&self) -> String {
        let sentence =
            |(aura, names): &(String, Vec<String>)| tr!("aura-ended", aura = aura, names = list(names.iter().cloned()));
        self.told.iter().map(sentence).collect::<Vec<_>>().join(" ")
    }

    /// Makes the changes as part of the step in hand. Gives the characters that have left an aura.
    fn commit(self, context: &mut Context) -> Vec<DocId> {
        if self.batches.is_empty() {
            return Vec::new();
        }
        let notice = self.notice();
        let Ok(changed) = context.documents.commit(Transaction::of_changes(self.batches), &context.dice) else {
            return Vec::new();
        };
        if context.outbox.notice.is_none() {
            context.say_with_undo(notice);
        }
        changed.into_iter().filter(|one| one.has_changed).map(|one| one.document).collect()
    }
}

/// Without its pack, a character can't tell which of its auras are up.
fn has_dropped(entry: &AppliedEntry, projector: &Document) -> bool {
    projector.editable().is_ok() && entry.aura.as_ref().is_some_and(|aura| !projector.projects(&entry.source, aura))
}

/// Takes everyone out of the auras that some changed characters no longer have up. That may bring others down in turn.
pub(super) fn follow_changes(mut changed: Vec<DocId>, context: &mut Context) {
    while !changed.is_empty() {
        let leaving = Leaving::find(&context.documents, |_, entry, projector| {
            changed.contains(&projector.id()) && has_dropped(entry, projector)
        });
        changed = leaving.commit(context);
    }
}

/// Ends the auras between those who have left a table and those who stay.
pub(super) fn part(leaving: &[DocId], staying: &[DocId], context: &mut Context) {
    let are_parted = |one: &Document, other: &Document| leaving.contains(&one.id()) && staying.contains(&other.id());
    let parted = Leaving::find(&context.documents, |inside, _, projector| {
        are_parted(inside, projector) || are_parted(projector, inside)
    });
    let changed = parted.commit(context);
    follow_changes(changed, context);
}

/// Takes characters out of the auras that dropped while they were closed. One with a history has been open all along.
pub(super) fn catch_up(context: &mut Context) {
    let leaving = Leaving::find(&context.documents, |inside, entry, projector| {
        !inside.can_undo() && !inside.can_redo() && has_dropped(entry, projector)
    });
    if !leaving.batches.is_empty() {
        if context.outbox.notice.is_none() {
            context.outbox.say(leaving.notice());
        }
        context.documents.commit_from_outside(Transaction::of_changes(leaving.batches));
    }
}
