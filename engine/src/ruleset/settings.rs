//! Merges the packs' settings key by key, noting where one replaces another's.

use super::{Conflict, Rules};
use crate::base::{Error, Id, Json, JsonObject, Map};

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
        if let (Json::Object(into), Json::Object(from)) = (&mut *slot, value) {
            overlay(into, from, &format!("{prefix}{key}."), wrote);
        } else {
            *slot = value.clone();
            wrote(format!("{prefix}{key}"));
        }
    }
}
