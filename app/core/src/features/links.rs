//! The commands that join characters, and keeping joined ones in step.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use sheaf_engine::layout::View;
use sheaf_engine::model::{Change, Destination, PackPin};
use sheaf_engine::sheet::{Offer, OfferKind};
use sheaf_engine::{Id, Literal, Map};

use super::library::{LibraryList, Summary};
use super::new_character::add_new;
use super::roll::{ChangeRecord, RollCommand, for_holders, notices};
use super::wizard::{Mode, NewCharacter, new_file};
use super::{Context, Problem};
use crate::document::links::{Finder, beside, link_all};
use crate::document::{DocId, Document, Documents, Edit, Transaction};
use crate::present::RollRequest;
use crate::store::Library;
use crate::text::{Wording, list, tr};

#[derive(Debug, Clone, PartialEq)]
pub enum LinkCommand {
    /// Makes a character for a slot, by a start of its pack or else by the first.
    Create { slot: Id, pack: Id, start: Option<Id>, params: Map<Literal>, mode: Mode },
    /// Takes up an offer that is for other characters, by its ID.
    TakeUp(Id),
}

pub(crate) fn perform(owner: DocId, command: LinkCommand, context: &mut Context) -> Result<(), Problem> {
    match command {
        LinkCommand::Create { slot, pack, start, params, mode } => {
            let made = new_linked(context, owner, pack, start, &params, mode)?;
            context.edit(owner, Edit::Link { slot, to: Some(made.file.character.id.clone()) }, None)?;
            context.outbox.log(made.dice);
            let is_by_hand = made.file.character.creating == Some(true) && made.file.own.progress().is_none();
            add_new(context, &made.file, if is_by_hand { View::Edit } else { View::Play })?;
            Ok(())
        }
        LinkCommand::TakeUp(offer) => take_up(context, owner, &offer),
    }
}

struct InLibraryOrBeside<'a> {
    library: &'a Library,
    list: &'a LibraryList,
    absent: &'a mut HashSet<(PathBuf, String)>,
}

impl Finder for InLibraryOrBeside<'_> {
    fn in_library(&self, id: &str) -> Option<PathBuf> {
        Some(self.list.with_id(id)?.path.clone())
    }

    fn name_in_library(&self, id: &str) -> Option<String> {
        Some(self.list.with_id(id)?.name.clone())
    }

    fn near(&mut self, from: &Path, id: &str) -> Option<PathBuf> {
        let search = (from.to_owned(), id.to_owned());
        // Reading a whole folder is too slow to repeat after every edit.
        if self.library.holds(from) || self.absent.contains(&search) {
            return None;
        }
        let found = beside(from, id);
        if found.is_none() {
            self.absent.insert(search);
        }
        found
    }
}

/// Gives every open character the values of those that it links to, and of those whose auras it is inside.
pub(crate) fn relink(context: &mut Context) {
    let mut absent = std::mem::take(&mut context.list.absent_links);
    let mut finder = InLibraryOrBeside { library: &context.library, list: &context.list, absent: &mut absent };
    link_all(&mut context.documents, &context.packs, &mut finder);
    context.list.absent_links = absent;
    super::auras::catch_up(context);
}

/// The library's characters that could fill one of a character's slots.
pub fn candidates<'a>(owner: &Document, slot: &Id, listed: &'a [Summary]) -> Vec<&'a Summary> {
    let pack = owner.evaluation().rules().links.get(slot).and_then(|slot| slot.pack.as_ref());
    let fits = |other: &&Summary| {
        other.id.as_ref().is_some_and(|id| *id != owner.file().character.id)
            && pack.is_none_or(|pack| other.packs.contains(pack))
    };
    listed.iter().filter(fits).collect()
}

fn new_linked(
    context: &Context,
    owner: DocId,
    pack: Id,
    start: Option<Id>,
    params: &Map<Literal>,
    mode: Mode,
) -> Result<NewCharacter, Problem> {
    let owner = context.documents.require(owner)?;
    if owner.is_sample() {
        return Err(Problem::SampleHasNoLinks);
    }
    let pinned = owner.file().character.packs.iter().find(|pin| pin.id == pack).cloned();
    let newest = || Some(context.packs.find(&pack, "*")?.release.manifest().pin());
    let pin = pinned.or_else(newest).unwrap_or_else(|| PackPin::new(pack, "*"));
    let game = context.packs.game(&[pin])?;
    let start = game.ruleset.creation.iter().find(|own| match &start {
        Some(wanted) => own.qualified_id() == *wanted,
        None => own.random || mode != Mode::Random,
    });
    new_file(&game, start, params, mode)
}

/// Empties the slots that were waiting for a character who won't be made after all, and returns to their owner.
pub(crate) fn unlink_from(context: &mut Context, character: &str) -> Result<(), Problem> {
    let mut waiting = Vec::new();
    for owner in context.documents.iter() {
        for (slot, linked) in owner.file().character.links.iter() {
            if linked == character {
                waiting.push((owner.id(), slot.clone()));
            }
        }
    }
    for (owner, slot) in waiting {
        context.outbox.show(owner);
        context.edit(owner, Edit::Link { slot, to: None }, None)?;
    }
    Ok(())
}

/// The name of the character that an offer is for, if that is open or in the library.
pub fn addressee(offer: &Offer, documents: &Documents, listed: &[Summary]) -> Option<String> {
    let id = offer.character.as_ref()?;
    let in_library = || listed.iter().find(|other| other.id.as_ref() == Some(id)).map(|other| other.name.clone());
    documents.with_character_id(id).map(Document::name).or_else(in_library)
}

/// A line for each open character that an offer's changes would do something to.
pub fn foretell_offer(owner: &Document, offer: &Offer, documents: &Documents) -> Vec<String> {
    let Some(changes) = &offer.changes else { return Vec::new() };
    let batches = match offer.character.as_ref().and_then(|id| documents.with_character_id(id)) {
        Some(other) => vec![(other.id(), changes.clone())],
        None if offer.to == Destination::Applied => for_holders(owner, changes, documents),
        None => Vec::new(),
    };
    let line = |(id, changes): (DocId, Vec<Change>)| {
        let other = documents.get(id)?;
        Some(format!("{}: {}", other.name(), list(Wording::new(other.evaluation()).foretell(&changes).into_iter())))
    };
    batches.into_iter().filter_map(line).collect()
}

/// Makes an offer's changes as one step, and says what they did.
fn commit_offer(context: &mut Context, owner: DocId, batches: Vec<(DocId, Vec<Change>)>) -> Result<(), Problem> {
    let changed = context.commit_for(Some(owner), Transaction::of_changes(batches))?;
    let notices = notices(&ChangeRecord::all(changed, &context.documents), Some(owner), &context.documents);
    if !notices.is_empty() {
        context.say_with_undo(notices.join(" · "));
    }
    Ok(())
}

/// An offer is stored on the character that caused it, and is cleared there once the others have had it.
fn take_up(context: &mut Context, owner: DocId, id: &Id) -> Result<(), Problem> {
    let document = context.documents.require(owner)?;
    let Some(offer) = document.view().offers.iter().find(|offer| offer.offer.id == *id) else { return Ok(()) };
    let Offer { to, character, action, params, changes, kind, .. } = offer.offer.clone();
    let title = offer.name.clone();
    let mut batches = Vec::new();
    if kind == OfferKind::Ephemeral {
        batches.push((owner, vec![Change::ClearFollowUp { id: id.clone() }]));
    }
    if to == Destination::Applied {
        let held = for_holders(document, &changes.unwrap_or_default(), &context.documents);
        if held.is_empty() {
            context.outbox.say(tr!("applied-nobody", name = document.name()));
        }
        batches.extend(held);
        return commit_offer(context, owner, batches);
    }
    let character = character.ok_or(Problem::NobodyLinked)?;
    if context.documents.with_character_id(&character).is_none()
        && let Some(path) = context.list.with_id(&character).map(|summary| summary.path.clone())
    {
        context.open(&path)?;
    }
    let other = context.documents.with_character_id(&character).ok_or(Problem::NobodyLinked)?;
    if let Some(action) = &action
        && other.evaluation().action(action).is_none()
    {
        return Err(Problem::OfferUnavailable(other.name(), other.shared_evaluation().clone(), action.id.clone()));
    }
    let other = other.id();
    // Nothing that is tried in the studio reaches a real character.
    let is_real = !context.documents.require(owner)?.is_sample();
    if is_real {
        batches.push((other, changes.unwrap_or_default()));
    }
    commit_offer(context, owner, batches)?;
    if is_real && let Some(action) = action {
        context.outbox.show(other);
        let request = RollRequest { action, params, label: title.clone(), title, card: None };
        context.outbox.then(RollCommand::Start(other, request, None));
    }
    Ok(())
}
