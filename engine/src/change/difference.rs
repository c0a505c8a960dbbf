//! What a player would notice between two states of a character.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::grants::own_state;
use crate::base::{Id, Literal};
use crate::formula::{FieldIndex, Record, Root, Value};
use crate::model::Aim;
use crate::sheet::{Evaluation, Facts, HeldApplied, HeldCopy, outputs};

outputs! {
    #[derive(PartialEq)]
    pub enum Difference {
        Field { field: Id, from: Literal, to: Literal },
        Quantity { entry: Id, from: i64, to: i64 },
        Equipped { entry: Id, equipped: bool },
        /// A copy's own value of an item field has changed.
        ItemField { entry: Id, key: Id, to: Option<Literal> },
        /// A state key of a copy, an applied entry, a pick or a grant has changed.
        State { of: Aim, item: Id, key: Id, from: Option<Literal>, to: Literal },
        /// A copy, applied content or a template. `name` is what the player called it.
        Gained { item: Id, name: Option<String> },
        Lost { item: Id, name: Option<String> },
        Switched { entry: Id, active: bool },
    }
}

/// Both must be under one ruleset.
pub fn differences(before: &Evaluation, after: &Evaluation) -> Vec<Difference> {
    let (old, new, rules, mut found) = (&before.facts, &after.facts, before.rules(), Vec::new());
    for (index, field) in
        rules.fields.values().enumerate().take(after.rules().fields.len()).filter(|(_, field)| field.input)
    {
        if old.saved(FieldIndex(index)) == new.saved(FieldIndex(index)) {
            continue;
        }
        let [from, to] = [old, new].map(|facts| facts.input(FieldIndex(index)).to_literal());
        if from != to {
            found.push(Difference::Field { field: field.id.clone(), from, to });
        }
    }
    if !Arc::ptr_eq(&before.active, &after.active) {
        found.extend(of_picks_and_grants(before, after));
    }
    if Arc::ptr_eq(&old.copies, &new.copies) && Arc::ptr_eq(&old.applied, &new.applied) {
        return found;
    }
    let removed_or_changed = unshared(old, new);
    let added_or_changed = unshared(new, old);
    let [olds, news] = [&removed_or_changed, &added_or_changed]
        .map(|copies| copies.iter().map(|&copy| (&copy.id, copy)).collect::<FxHashMap<_, _>>());
    // An entry's ID may be used again for other content, which is then a loss and a gain.
    for copy in added_or_changed {
        let Some(&was) = olds.get(&copy.id).filter(|was| was.item.id == copy.item.id) else {
            found.push(Difference::Gained { item: copy.item.id.clone(), name: copy.own_name(rules) });
            continue;
        };
        let entry = || copy.id.clone();
        let both = |key| [was, copy].map(|copy| copy.roots.get(Root::Own)?.get(key));
        if let [Some(&Value::Int(from)), Some(&Value::Int(to))] = both("quantity")
            && from != to
        {
            found.push(Difference::Quantity { entry: entry(), from, to });
        }
        if let [Some(&Value::Bool(from)), Some(&Value::Bool(equipped))] = both("equipped")
            && from != equipped
        {
            found.push(Difference::Equipped { entry: entry(), equipped });
        }
        found.extend(state(Aim::Entry { entry: entry() }, &copy.item.id, &was.state, &copy.state));
        if let (Some(had), Some(has)) = (was.entry(old), copy.entry(new)) {
            let keys = has.fields.keys().chain(had.fields.keys().filter(|key| !has.fields.contains_key(*key)));
            for key in keys.filter(|key| had.fields.get(*key) != has.fields.get(*key)) {
                found.push(Difference::ItemField {
                    entry: entry(),
                    key: key.clone(),
                    to: has.fields.get(key).cloned(),
                });
            }
        }
        let [had, has] = [was, copy].map(|copy| copy.templates.iter().map(|template| &template.id).collect::<Vec<_>>());
        found.extend(
            has.iter().filter(|id| !had.contains(id)).map(|&id| Difference::Gained { item: id.clone(), name: None }),
        );
        found.extend(
            had.iter().filter(|id| !has.contains(id)).map(|&id| Difference::Lost { item: id.clone(), name: None }),
        );
    }
    let gone =
        removed_or_changed.iter().filter(|copy| news.get(&copy.id).is_none_or(|now| now.item.id != copy.item.id));
    found.extend(gone.map(|copy| Difference::Lost { item: copy.item.id.clone(), name: copy.own_name(rules) }));
    for entry in new.applied.iter() {
        match old.applied.iter().find(|was| is_same_entry(was, entry)) {
            None => found.push(Difference::Gained { item: entry.item.id.clone(), name: None }),
            Some(was) if was.active != entry.active => {
                found.push(Difference::Switched { entry: entry.id.clone(), active: entry.active })
            }
            Some(was) => {
                found.extend(state(Aim::Entry { entry: entry.id.clone() }, &entry.item.id, &was.state, &entry.state))
            }
        }
    }
    let ended = old.applied.iter().filter(|was| new.applied.iter().all(|entry| !is_same_entry(was, entry)));
    found.extend(ended.map(|was| Difference::Lost { item: was.item.id.clone(), name: None }));
    found
}

/// The changed state of picked and granted content that is active in both.
fn of_picks_and_grants(before: &Evaluation, after: &Evaluation) -> Vec<Difference> {
    let mut found = Vec::new();
    for now in after.active.all.iter().filter(|now| now.is_picked_or_granted()) {
        if before.active.all.get(now.position).is_some_and(|was| Arc::ptr_eq(was, now)) {
            continue;
        }
        let is = own_state(after, now);
        let Some(of) = after.active.state_address(now.position).filter(|_| !is.is_empty()) else { continue };
        let mut namesakes = before.active.all.iter().filter(|was| was.name() == now.name());
        if let Some(was) = namesakes.find(|was| before.active.state_address(was.position).as_ref() == Some(&of)) {
            found.extend(state(of, now.name(), &own_state(before, was), &is));
        }
    }
    // An item that one node grants twice has one state.
    found.dedup();
    found
}

fn is_same_entry(one: &HeldApplied, other: &HeldApplied) -> bool {
    one.id == other.id && one.item.id == other.item.id
}

/// The copies of one state that another doesn't have as they are.
fn unshared<'a>(of: &'a Facts, other: &Facts) -> Vec<&'a HeldCopy> {
    let is_shared = |position: usize, copy| other.copies.get(position).is_some_and(|own| Arc::ptr_eq(own, copy));
    of.copies
        .iter()
        .enumerate()
        .filter(|&(position, copy)| !is_shared(position, copy))
        .map(|(_, copy)| &**copy)
        .collect()
}

fn state<'a>(of: Aim, item: &'a Id, old: &'a Record, new: &'a Record) -> impl Iterator<Item = Difference> + 'a {
    new.iter().filter(|(key, value)| old.get(key) != Some(value)).map(move |(key, value)| Difference::State {
        of: of.clone(),
        item: item.clone(),
        key: key.clone(),
        from: old.get(key).map(Value::to_literal),
        to: value.to_literal(),
    })
}
