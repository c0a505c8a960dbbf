//! Merges the packs' settings key by key, noting where one replaces another's.

use std::sync::Arc;

use super::location::{At, Location};
use super::{Conflict, Kind, Rules};
use crate::base::{Error, ErrorCode, Id, Json, JsonObject, Map};
use crate::formula::{Bindings, Root};
use crate::model::{Choice, Effect, Score, SpanningKey, StackRule, Target};

/// The settings below this are each replaced whole.
const STACK_KEYS: &str = "stacking.keys.";

/// The settings so far as packs wrote them, and who wrote each.
#[derive(Debug, Clone, Default)]
pub(super) struct WrittenSettings {
    merged: JsonObject,
    authors: Map<Id>,
}

pub(super) fn merge(rules: &mut Rules, pack: &Id, settings: &Json) -> Result<(), Error> {
    let WrittenSettings { merged, authors } = &mut rules.written_settings;
    let written = settings.as_object().ok_or_else(|| Error::shape("expected a map"))?;
    overlay(merged, written, "", &mut |property| {
        if let Some(earlier) = authors.insert(property.as_str().into(), pack.clone()) {
            rules.conflicts.push(Conflict { target: "settings".into(), property, packs: [earlier, pack.clone()] });
        }
    });
    rules.settings = Error::read(&Json::Object(merged.clone()))?;
    Ok(())
}

fn overlay(into: &mut JsonObject, from: &JsonObject, prefix: &str, wrote: &mut dyn FnMut(String)) {
    for (key, value) in from {
        let slot = into.entry(key).or_insert_with(|| JsonObject::new().into());
        if let (Json::Object(into), Json::Object(from)) = (&mut *slot, value)
            && prefix != STACK_KEYS
        {
            overlay(into, from, &format!("{prefix}{key}."), wrote);
        } else {
            *slot = value.clone();
            wrote(format!("{prefix}{key}"));
        }
    }
}

/// Qualifies the fields that a pack's spanning keys score by. Some effect with the key must target each.
pub(super) fn link_scores(rules: &mut Rules, pack: &Id, location: &Location) -> Vec<Error> {
    let mut errors = Vec::new();
    let mut keys = std::mem::take(&mut rules.settings.stacking.keys);
    for (key, rule) in &mut keys {
        let StackRule::Spanning(SpanningKey { score: Score::Field(field), .. }) = rule else { continue };
        if rules.written_settings.authors.get(format!("{STACK_KEYS}{key}").as_str()) != Some(pack) {
            continue;
        }
        let error = match rules.qualify(Kind::Field, pack, field) {
            Ok(()) if is_scored(rules, key, field) => continue,
            Ok(()) => Error::new(ErrorCode::InvalidStacking).with("key", key).with("field", &*field),
            Err(error) => error,
        };
        let at = At::Root.key("settings");
        errors.push(location.place(error.with("pack", pack), at.key("stacking").key("keys").key(key).key("score")));
    }
    rules.settings.stacking.keys = keys;
    errors
}

fn is_scored(rules: &Rules, key: &Id, field: &Id) -> bool {
    let may_target = |effect: &Effect| match &effect.target {
        Target::Field(id) => id == field,
        Target::Formula { .. } => true,
        Target::Fields { fields } => rules.fields.get_full(field).is_some_and(|(index, _, field)| {
            field.has_computed_tags()
                || !fields.condition.reads_only(&[Root::Item])
                || rules.fields_where(&fields.condition, &Bindings::default()).contains(&index)
        }),
        _ => false,
    };
    let scores = |effect: &Effect| effect.stack_key.as_ref() == Some(key) && may_target(effect);
    let mut auras = rules.content.values().flat_map(|item| &item.auras);
    rules.content.values().chain([&rules.always]).any(|item| any_effect(&item.effects, &item.choices, &scores))
        || auras.any(|aura| any_effect(&aura.effects, &[], &scores))
        || rules.content_types.values().any(|of| any_effect(&of.effects, &[], &scores))
}

fn any_effect(effects: &[Arc<Effect>], choices: &[Arc<Choice>], test: &dyn Fn(&Effect) -> bool) -> bool {
    let in_choice = |choice: &Arc<Choice>| {
        any_effect(&choice.effects, &[], test)
            || choice.inline_options().iter().any(|option| any_effect(&option.effects, &option.choices, test))
    };
    effects.iter().any(|effect| test(effect)) || choices.iter().any(in_choice)
}
