//! Expands family keys such as `abilities.{ability}.score`, before a document is read as types.

use std::borrow::Cow;

use super::Rules;
use crate::base::{Error, ErrorCode, Id, Json, JsonObject, Literal, Map, limits};
use crate::formula::{FamilyValue, placeholders};
use crate::model::PackRelease;

fn invalid(pack: &Id, message: String) -> Error {
    Error::new(ErrorCode::InvalidFamily).with("pack", pack).with("message", message)
}

/// Records every pack's families, then what packs add to the families of others.
pub(super) fn declare(rules: &mut Rules, releases: &[(&PackRelease, String)]) -> Result<(), Error> {
    for additions in [false, true] {
        for (release, path) in releases {
            let (pack, Some(written)) = (&release.manifest.id, release.rules.get("families")) else { continue };
            let families: Map<Vec<Literal>> =
                Error::read(written).map_err(|error| error.under(&format!("{path}/rules/families")))?;
            for (name, keys) in families.into_iter().filter(|(name, _)| name.pack().is_some() == additions) {
                let values = keys.iter().map(|key| FamilyValue { key: key.to_string().into(), pack: pack.clone() });
                let family = if additions {
                    rules.families.get_mut(&name)
                } else {
                    Some(rules.families.entry(Id::qualify(pack, &name)).or_default())
                };
                family
                    .ok_or_else(|| {
                        invalid(pack, format!("there is no family `{name}` to add to")).at(format!("{path}/rules"))
                    })?
                    .extend(values);
            }
        }
    }
    Ok(())
}

/// Expands the documents of one pack.
pub(super) struct Expander<'a> {
    rules: &'a Rules,
    pack: &'a Id,
    view_fields: Option<&'a Json>,
    entries: usize,
}

impl<'a> Expander<'a> {
    pub fn new(rules: &'a Rules, release: &'a PackRelease) -> Self {
        Self { rules, pack: &release.manifest.id, view_fields: release.rules.get("viewFields"), entries: 0 }
    }

    pub fn expand<'j>(&mut self, document: &'j Json) -> Result<Cow<'j, Json>, Error> {
        if needs_expanding(document) { self.rewrite(document).map(Cow::Owned) } else { Ok(Cow::Borrowed(document)) }
    }

    fn rewrite(&mut self, json: &Json) -> Result<Json, Error> {
        match json {
            Json::Array(members) => members.iter().map(|member| self.rewrite(member)).collect(),
            Json::Object(object) => {
                let mut expanded = JsonObject::with_capacity(object.len());
                object.iter().try_for_each(|(key, value)| self.insert(&mut expanded, key, value))?;
                Ok(expanded.into())
            }
            plain => Ok(plain.clone()),
        }
    }

    fn insert(&mut self, into: &mut JsonObject, key: &str, value: &Json) -> Result<(), Error> {
        let Some(family) = key.bytes().any(|byte| byte == b'{').then(|| placeholders(key).next()).flatten() else {
            let value = match value {
                Json::String(name) if key == "fields" => {
                    let shared = self
                        .view_fields
                        .and_then(|sets| sets.get(name))
                        .filter(|set| set.is_object() && set.get("fields").is_none_or(Json::is_object));
                    shared.ok_or_else(|| invalid(self.pack, format!("there are no view fields named `{name}`")))?
                }
                _ => value,
            };
            return match into.insert(key.into(), self.rewrite(value)?) {
                Some(_) => Err(invalid(self.pack, format!("the key `{key}` comes out twice"))),
                None => Ok(()),
            };
        };
        let (_, id, values) = self
            .rules
            .find(&self.rules.families, self.pack, family)
            .ok_or_else(|| invalid(self.pack, format!("`{key}` names no family `{family}`")))?;
        let placeholder = format!("{{{family}}}");
        for member in values.iter().filter(|member| id.pack() == Some(&member.pack)) {
            self.entries += 1;
            limits::FAMILY_ENTRIES.check(self.entries)?;
            if member.key.contains('{') {
                return Err(invalid(self.pack, format!("`{}` can't be a value of a family", member.key)));
            }
            self.insert(into, &key.replace(&placeholder, &member.key), &substitute(value, &placeholder, &member.key))?;
        }
        Ok(())
    }
}

fn needs_expanding(json: &Json) -> bool {
    match json {
        Json::Array(members) => members.iter().any(needs_expanding),
        Json::Object(object) => object.iter().any(|(key, value)| {
            key.bytes().any(|byte| byte == b'{') || key == "fields" && value.is_string() || needs_expanding(value)
        }),
        _ => false,
    }
}

fn substitute(json: &Json, placeholder: &str, key: &str) -> Json {
    match json {
        Json::String(text) => text.replace(placeholder, key).into(),
        Json::Array(members) => members.iter().map(|member| substitute(member, placeholder, key)).collect(),
        Json::Object(object) => object
            .iter()
            .map(|(name, value)| (name.replace(placeholder, key), substitute(value, placeholder, key)))
            .collect(),
        plain => plain.clone(),
    }
}
