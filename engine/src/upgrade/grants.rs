//! What copies grant, and the step that makes copies of what they no longer do.

use super::saved::take;
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Root, Value};
use crate::model::{Character, Entry, Grant, Item, Scope, fresh_id};
use crate::ruleset::Rules;
use crate::sheet::{Evaluation, Via};

/// The holder grants of an item's type, then its own.
pub(super) fn own_grants<'a>(rules: &'a Rules, item: &'a Item) -> impl Iterator<Item = &'a Grant> {
    let of_type = rules.type_of(item).into_iter().flat_map(|of| &of.grants);
    of_type.chain(&item.grants).filter(|grant| grant.scope == Scope::Holder)
}

/// The grants that name their content, of a copy's item and templates and of what those grant in turn.
pub(super) fn holder_grants<'a>(rules: &'a Rules, entry: &Entry) -> Vec<(&'a Id, &'a Grant)> {
    let mut holders: Vec<Id> = entry.templates.iter().chain([&entry.item]).cloned().collect();
    let mut grants = Vec::new();
    let mut next = 0;
    while let Some(holder) = holders.get(next) {
        for grant in rules.content.get(holder).into_iter().flat_map(|item| own_grants(rules, item)) {
            let Some(id) = grant.item.written() else { continue };
            grants.push((id, grant));
            if !holders.contains(id) {
                holders.push(id.clone());
            }
        }
        next += 1;
    }
    grants
}

/// Content that a copy's item or type granted it on the old release.
pub(super) struct FormerGrant {
    pub item: Id,
    /// The state that the grant gave it.
    pub state: Map<Literal>,
}

/// What a copy's item and type grant it on a sheet.
pub(super) fn granted_on(sheet: &Evaluation, entry: &Id) -> Vec<FormerGrant> {
    let all = &sheet.active.all;
    let position = all.iter().position(|own| own.via == Via::Copy && own.source.entry.as_ref() == Some(entry));
    let Some(holder) = position.and_then(|position| all[position].item()) else { return Vec::new() };
    let mut former = Vec::new();
    for granted in all.iter().filter(|own| own.via == Via::Grant && own.parent == position) {
        let Some(item) = granted.item() else { continue };
        let grants =
            own_grants(sheet.rules(), holder).filter(|grant| grant.item.written().is_none_or(|id| *id == item.id));
        let mut state = Map::default();
        for key in grants.flat_map(|grant| grant.state.keys()) {
            if let Some(Value::Record(own)) = granted.roots.get(Root::Own)
                && let Some(value) = own.get(key)
            {
                state.insert(key.clone(), value.to_literal());
            }
        }
        former.push(FormerGrant { item: item.id.clone(), state });
    }
    former
}

/// The content that a copy's item lists in the `fields` of its type, and that the character has no copy of.
pub(super) fn listed_by_item(
    character: &Character,
    entry: &Id,
    fields: &Map<Vec<Id>>,
    rules: &Rules,
) -> Vec<FormerGrant> {
    let Some(item) = character.entry(entry).and_then(|entry| rules.content.get(&entry.item)) else { return Vec::new() };
    // A variant that writes its own grants never had those of its parent, whose fields it has now.
    let parent = item.extends.as_ref().and_then(|id| rules.content.get(id));
    if parent.is_some_and(|parent| parent.grants.len() < item.grants.len()) {
        return Vec::new();
    }
    let view = rules.plain_view(item);
    let mut former = Vec::new();
    for value in fields.get(&item.content_type).into_iter().flatten().filter_map(|field| view.get(field)) {
        let value = value.to_literal();
        let ids = value.members().iter().filter_map(Literal::as_id);
        for id in ids.filter(|id| !id.is_empty() && character.entries().all(|entry| entry.item != *id)) {
            if former.iter().all(|earlier: &FormerGrant| earlier.item != id) {
                former.push(FormerGrant { item: id, state: Map::default() });
            }
        }
    }
    former
}

/// Makes copies of what a holder no longer grants. Gives an error for each that can't be held as one.
pub(super) fn make_copies(
    character: &mut Character,
    holder: &Id,
    former: Vec<FormerGrant>,
    rules: &Rules,
) -> Vec<Error> {
    let mut errors = Vec::new();
    let Some(entry) = character.entry(holder) else { return errors };
    let still_granted: Vec<&Id> = holder_grants(rules, entry).into_iter().map(|(id, _)| id).collect();
    let mut latest = holder.clone();
    for FormerGrant { item: id, mut state } in former.into_iter().filter(|own| !still_granted.contains(&&own.item)) {
        let mut copy = Entry::new(fresh_id(&id, |taken| character.uses_id(taken)), id.clone());
        let Some(entry) = character.entry_mut(holder) else { break };
        if let Some(saved) = take(&mut entry.grants, &id) {
            state.extend(Map::clone(&saved.state));
        }
        let Some(item) = rules.content.get(&id).filter(|item| !item.is_grant_only()) else {
            errors.push(Error::new(ErrorCode::GrantNotCopied).with("entry", holder).with("item", &id));
            continue;
        };
        let declared = rules.state_decls(item, &[]);
        state.retain(|key, _| declared.contains_key(key));
        copy.state = state.into();
        let mut inner: Vec<&Id> = holder_grants(rules, &copy).into_iter().map(|(id, _)| id).collect();
        inner.retain(|id| !still_granted.contains(id));
        hand_over(entry, &mut copy, &inner);

        let is_carried = rules.type_of(item).is_some_and(|of| of.carried);
        let list = if is_carried { &mut character.inventory } else { &mut character.features };
        match list.iter().position(|entry| entry.id == latest) {
            Some(position) => {
                latest = copy.id.clone();
                list.insert(position + 1, copy);
            }
            None => list.push(copy),
        }
    }
    errors
}

/// Moves a new copy's picks from its holder, and the picks and state of the `inner` content that it grants.
fn hand_over(holder: &mut Entry, copy: &mut Entry, inner: &[&Id]) {
    for &id in inner {
        if let Some(saved) = take(&mut holder.grants, id) {
            copy.grants.insert(id.clone(), saved);
        }
    }
    for key in holder.choices.keys().cloned().collect::<Vec<_>>() {
        let own_key = match key.rsplit_once('/') {
            Some((owner, choice)) if copy.item == owner => choice.into(),
            Some((owner, _)) if inner.iter().any(|id| **id == owner) => key.clone(),
            _ => continue,
        };
        if let Some(picks) = take(&mut holder.choices, &key) {
            copy.choices.insert(own_key, picks);
        }
    }
}
