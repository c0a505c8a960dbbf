//! What a player would notice between two states of a character.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::base::{Id, Literal};
use crate::formula::{FieldIndex, Record, Root, Value};
use crate::sheet::{Evaluation, Facts, HeldApplied, HeldCopy, outputs};

outputs! {
    #[derive(PartialEq)]
    pub enum Difference {
        Field { field: Id, from: Literal, to: Literal },
        Quantity { entry: Id, from: i64, to: i64 },
        Equipped { entry: Id, equipped: bool },
        /// A state key of a copy or an applied entry has changed.
        State { entry: Id, item: Id, key: Id, from: Option<Literal>, to: Literal },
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
        found.extend(state(&copy.id, &copy.item.id, &was.state, &copy.state));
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
            Some(was) => found.extend(state(&entry.id, &entry.item.id, &was.state, &entry.state)),
        }
    }
    let ended = old.applied.iter().filter(|was| new.applied.iter().all(|entry| !is_same_entry(was, entry)));
    found.extend(ended.map(|was| Difference::Lost { item: was.item.id.clone(), name: None }));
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

fn state<'a>(entry: &'a Id, item: &'a Id, old: &'a Record, new: &'a Record) -> impl Iterator<Item = Difference> + 'a {
    new.iter().filter(|(key, value)| old.get(key) != Some(value)).map(|(key, value)| Difference::State {
        entry: entry.clone(),
        item: item.clone(),
        key: key.clone(),
        from: old.get(key).map(Value::to_literal),
        to: value.to_literal(),
    })
}
