//! The changes between two releases that saved characters could refer to.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{ChangeKind, Changes, Sides, loses_values};
use crate::base::{Id, Map};
use crate::model::{Choice, Item, MaybeComputed, Options, ValueDecl};
use crate::ruleset::Rules;
use crate::upgrade::grants::own_grants;

pub(super) fn compare(sides: Sides, changes: &mut Changes) {
    let Sides { pack, old, new } = sides;
    let was_standard = standard_items(old);
    let is_standard = standard_items(new);
    for (id, item) in old.content.iter().filter(|(id, _)| sides.is_own(id)) {
        let Some(now) = new.content.get(id) else {
            changes.of_shape(ChangeKind::ContentRemoved, id.clone());
            continue;
        };
        if now.content_type != item.content_type {
            changes.of_shape(ChangeKind::ContentTypeChanged, id.clone());
        } else if is_standard.contains(id) && !was_standard.contains(id) {
            changes.of_shape(ChangeKind::StandardCopyAdded, id.clone());
        }
        state(id, &item.state, &new.state_decls(now, &[]), changes);
        choices(&format!("{id}/"), &item.choices, &now.choices, changes);
        grants(sides, item, now, changes);
    }
    for (id, field) in old.fields.iter().filter(|(id, field)| sides.is_own(id) && field.input) {
        match new.fields.get(id).filter(|now| now.input) {
            None => changes.of_shape(ChangeKind::FieldRemoved, id.clone()),
            Some(now) if now.decl.kind != field.decl.kind || loses_values(&field.decl, &now.decl) => {
                changes.of_shape(ChangeKind::FieldTypeChanged, id.clone());
            }
            Some(_) => {}
        }
    }
    for (id, of) in old.content_types.iter().filter(|(id, _)| sides.is_own(id)) {
        if let Some(now) = new.content_types.get(id) {
            state(id, &of.state, &now.state.iter().map(|(key, decl)| (key.clone(), decl)).collect(), changes);
        }
    }
    let [before, after] = [old, new]
        .map(|rules| rules.choices().iter().filter(|choice| choice.pack == *pack).cloned().collect::<Vec<_>>());
    choices(&format!("{pack}:"), &before, &after, changes);
}

fn standard_items(rules: &Rules) -> BTreeSet<Id> {
    let queries = rules.content.values().chain([&rules.always]).flat_map(|item| &item.standard_copies);
    queries.flat_map(|query| rules.candidates(query).to_vec()).collect()
}

fn state(owner: &Id, old: &Map<ValueDecl>, new: &Map<&ValueDecl>, changes: &mut Changes) {
    for (key, decl) in old {
        if new.get(key).is_none_or(|now| now.kind != decl.kind) {
            changes.of_shape(ChangeKind::StateRemoved, format!("{owner}/{key}"));
        }
    }
}

fn grants(sides: Sides, old: &Item, new: &Item, changes: &mut Changes) {
    let still_named: Vec<&Id> = own_grants(sides.new, new).filter_map(|grant| grant.item.written()).collect();
    for id in own_grants(sides.old, old).filter_map(|grant| grant.item.written()) {
        if !still_named.contains(&id) && sides.new.content.get(id).is_some_and(|item| !item.is_grant_only()) {
            changes.of_shape(ChangeKind::GrantRemoved, format!("{}/{}", old.id, sides.as_written(id)));
        }
    }
}

/// `None` for options that aren't written in the choice.
fn written_options(choice: &Choice) -> Option<Vec<String>> {
    match &choice.from {
        Options::Values { values: MaybeComputed::Written(values), .. } => {
            Some(values.iter().map(ToString::to_string).collect())
        }
        Options::Inline { options } => Some(options.iter().map(|option| option.id.to_string()).collect()),
        _ => None,
    }
}

/// A choice with slots is one choice for each.
fn choices(prefix: &str, old: &[Arc<Choice>], new: &[Arc<Choice>], changes: &mut Changes) {
    let [old, new]: [Map<&Choice>; 2] = [old, new].map(|choices| {
        choices.iter().flat_map(|choice| choice.keys().map(|(key, _)| (key.local().into(), &**choice))).collect()
    });
    for (key, choice) in &old {
        let Some(now) = new.get(key) else {
            changes.of_shape(ChangeKind::ChoiceRemoved, format!("{prefix}{key}"));
            continue;
        };
        if choice.adds_copies() != now.adds_copies() {
            changes.of_interface(ChangeKind::ChoiceCopiesChanged, format!("{prefix}{key}"));
        }
        if let Some((before, after)) = written_options(choice).zip(written_options(now)) {
            for option in before.iter().filter(|option| !after.contains(option)) {
                changes.of_shape(ChangeKind::OptionRemoved, format!("{prefix}{key}/{option}"));
            }
        }
        for option in choice.inline_options() {
            if let Some(now) = now.inline_option(&option.id) {
                choices(&format!("{prefix}{key}/{}/", option.id), &option.choices, &now.choices, changes);
            }
        }
    }
    for (key, choice) in &new {
        if choice.required && !old.contains_key(key) {
            changes.of_shape(ChangeKind::ChoiceAdded, format!("{prefix}{key}"));
        }
    }
}
