//! The changes between two releases that homebrew, add-ons and apps could notice.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{ChangeKind, Changes, Sides, loses_values};
use crate::base::{Error, Id, Map};
use crate::model::{
    ActionEntry, AddedOptions, AddedParam, Choice, ContentType, Effect, Operation, PackRelease, Param, ValueDecl,
};
use crate::ruleset::Rules;

pub(super) fn compare(sides: Sides, changes: &mut Changes) {
    let Sides { pack, old, new } = sides;
    for (id, field) in old.fields.iter().filter(|(id, _)| sides.is_own(id)) {
        match new.fields.get(id) {
            Some(now) => closed(&format!("{pack}:fields.{}", id.local()), &field.decl, &now.decl, changes),
            None if field.input => {}
            None => changes.of_interface(ChangeKind::FieldRemoved, id.clone()),
        }
    }
    for (id, of) in old.content_types.iter().filter(|(id, _)| sides.is_own(id)) {
        match new.content_types.get(id) {
            Some(now) => content_type(sides, id, of, now, changes),
            None => changes.of_interface(ChangeKind::ContentTypeRemoved, id.clone()),
        }
    }
    for (id, item) in old.content.iter().filter(|(id, _)| sides.is_own(id)) {
        let Some(now) = new.content.get(id) else { continue };
        let state_now = new.state_decls(now, &[]);
        for (key, decl) in &item.state {
            if let Some(now) = state_now.get(key) {
                closed(&format!("{id}.state.{key}"), decl, now, changes);
            }
        }
        actions(sides, &format!("{id}.actions"), &item.actions, &now.actions, changes);
        added_params(id, &effects_of(&item.effects, &item.choices), &effects_of(&now.effects, &now.choices), changes);
    }
    let tags = |rules: &Rules| rules.packs.get(pack).map(|own| own.tags.clone()).unwrap_or_default();
    for tag in tags(old).difference(&tags(new)) {
        changes.of_interface(ChangeKind::TagRemoved, Id::qualify(pack, tag));
    }
    for (id, action) in old.actions.iter().filter(|(id, _)| sides.is_own(id)) {
        match new.actions.get(id) {
            Some(now) => params(&format!("{pack}:actions.{}", id.local()), &action.params, &now.params, changes),
            None => changes.of_interface(ChangeKind::ActionRemoved, id.clone()),
        }
    }
    let [before, after] = [old, new].map(|rules| {
        let mut effects = effects_of(&rules.always.effects, rules.choices());
        effects.retain(|effect| effect.pack == *pack);
        effects
    });
    added_params(&format!("{pack}:rules"), &before, &after, changes);
    for (id, choice) in old.situational.iter().filter(|(id, _)| sides.is_own(id)) {
        match new.situational.get(id) {
            None => changes.of_interface(ChangeKind::SituationalRemoved, id.clone()),
            Some(now) if now.decl.kind != choice.decl.kind || loses_values(&choice.decl, &now.decl) => {
                changes.of_interface(ChangeKind::SituationalTypeChanged, id.clone());
            }
            Some(_) => {}
        }
    }
}

fn content_type(sides: Sides, id: &Id, old: &ContentType, new: &ContentType, changes: &mut Changes) {
    let root = format!("{}:types.{}", sides.pack, id.local());
    for (name, decl) in &old.fields {
        let Some(now) = new.fields.get(name).filter(|now| has_same_type(decl, now)) else {
            changes.of_interface(ChangeKind::ItemFieldRemoved, format!("{id}/{name}"));
            continue;
        };
        if loses_values(decl, now) {
            changes.of_interface(ChangeKind::ItemFieldValuesRemoved, format!("{id}/{name}"));
        }
        closed(&format!("{root}.fields.{name}"), decl, now, changes);
    }
    for (key, decl) in &old.state {
        if let Some(now) = new.state.get(key) {
            closed(&format!("{root}.state.{key}"), decl, now, changes);
        }
    }
    actions(sides, &root, &old.actions, &new.actions, changes);
    added_params(&root, &effects_of(&old.effects, &[]), &effects_of(&new.effects, &[]), changes);
}

fn has_same_type(old: &ValueDecl, new: &ValueDecl) -> bool {
    old.kind == new.kind && old.of == new.of
}

fn closed(address: &str, old: &ValueDecl, new: &ValueDecl, changes: &mut Changes) {
    if old.open && !new.open && old.kind == new.kind {
        changes.of_interface(ChangeKind::EnumClosed, address);
    }
}

/// The actions of an item or a content type, whose IDs start with `root`.
fn actions(sides: Sides, root: &str, old: &[ActionEntry], new: &[ActionEntry], changes: &mut Changes) {
    let name = |entry: &ActionEntry| match entry {
        ActionEntry::Use(used) => sides.as_written(&used.action).to_string(),
        ActionEntry::Inline(action) => action.id.to_string(),
    };
    for entry in old {
        let id = format!("{root}.{}", name(entry));
        match (entry, new.iter().find(|now| name(now) == name(entry))) {
            (_, None) => changes.of_interface(ChangeKind::ActionRemoved, id),
            (ActionEntry::Inline(action), Some(ActionEntry::Inline(now))) => {
                params(&id, &action.params, &now.params, changes);
            }
            (_, Some(_)) => {}
        }
    }
}

/// Whether a parameter takes all that an earlier declaration of it took.
fn takes_as_much(old: &Param, new: &Param) -> bool {
    has_same_type(old, new)
        && !loses_values(old, new)
        && (old.is_required_param() || !new.is_required_param())
        && (old.is_derived() || !new.is_derived())
}

fn params(action: &str, old: &Map<Param>, new: &Map<Param>, changes: &mut Changes) {
    for (name, decl) in old {
        let address = format!("{action}.params.{name}");
        let Some(now) = new.get(name) else {
            changes.of_interface(ChangeKind::ParamRemoved, address);
            continue;
        };
        closed(&address, decl, now, changes);
        if !takes_as_much(decl, now) {
            changes.of_interface(ChangeKind::ParamTypeChanged, address);
        }
    }
    for (name, decl) in new {
        if decl.is_required_param() && !old.contains_key(name) {
            changes.of_interface(ChangeKind::ParamTypeChanged, format!("{action}.params.{name}"));
        }
    }
}

/// Some effects, then those of some choices and of their options at any depth.
fn effects_of<'a>(own: &'a [Arc<Effect>], choices: &'a [Arc<Choice>]) -> Vec<&'a Effect> {
    let mut effects: Vec<&Effect> = own.iter().map(Arc::as_ref).collect();
    for choice in choices {
        effects.extend(choice.effects.iter().map(Arc::as_ref));
        for option in choice.inline_options() {
            effects.extend(effects_of(&option.effects, &option.choices));
        }
    }
    effects
}

/// The parameters that some effects declare. An entry that only adds bounds declares none.
fn declared_by<'a>(effects: &[&'a Effect]) -> Vec<(&'a Id, &'a Param)> {
    let mut declared = Vec::new();
    for effect in effects {
        let Operation::Params(added) = &effect.operation else { continue };
        for (name, entry) in &added.entries {
            if let AddedParam::Declared(param) = entry {
                declared.push((name, &**param));
            }
        }
    }
    declared
}

fn added_params(declarer: &str, old: &[&Effect], new: &[&Effect], changes: &mut Changes) {
    let later = declared_by(new);
    for (name, decl) in declared_by(old) {
        let mut namesakes = later.iter().filter(|(own, _)| *own == name).peekable();
        let address = format!("{declarer}.params.{name}");
        if namesakes.peek().is_none() {
            changes.of_interface(ChangeKind::ParamRemoved, address);
        } else if !namesakes.any(|(_, now)| takes_as_much(decl, now)) {
            changes.of_interface(ChangeKind::ParamTypeChanged, address);
        }
    }
}

/// What a release adds to the enums and choices of its dependencies, each as `<target>/<value>`.
fn extensions(release: &PackRelease) -> BTreeSet<String> {
    let mut all = BTreeSet::new();
    let enums: Map<Vec<Id>> = Error::read(&release.rules["extendEnums"]).unwrap_or_default();
    for (target, values) in enums {
        all.extend(values.iter().map(|value| format!("{target}/{value}")));
    }
    let choices: Map<Map<AddedOptions>> = Error::read(&release.rules["extendChoices"]).unwrap_or_default();
    for (owner, choices) in choices {
        for (choice, added) in choices {
            let options: Vec<String> = match added {
                AddedOptions::Items(items) => items.iter().map(Id::to_string).collect(),
                AddedOptions::Values(values) => values.iter().map(ToString::to_string).collect(),
                AddedOptions::Options(options) => options.iter().map(|option| option.id.to_string()).collect(),
            };
            all.extend(options.iter().map(|option| format!("{owner}/{choice}/{option}")));
        }
    }
    all
}

pub(super) fn compare_extensions(old: &PackRelease, new: &PackRelease, changes: &mut Changes) {
    for gone in extensions(old).difference(&extensions(new)) {
        changes.of_interface(ChangeKind::ExtensionRemoved, gone.as_str());
    }
}
