//! Expands family keys such as `abilities.{ability}.score`, before a document is read as types.

use serde::de::DeserializeOwned;

use super::Rules;
use super::location::{At, Location};
use crate::base::number::whole;
use crate::base::{Error, ErrorCode, Id, Json, JsonObject, Literal, Map, Pointer, limits};
use crate::formula::{FamilyValue, placeholders};
use crate::model::PackRelease;

fn invalid(pack: &Id, message: String) -> Error {
    Error::new(ErrorCode::InvalidFamily).with("pack", pack).with("message", message)
}

/// Records every pack's families, then what packs add to the families of others.
pub(super) fn declare(rules: &mut Rules, releases: &[(&PackRelease, Pointer)]) -> Result<(), Error> {
    for additions in [false, true] {
        for (release, root) in releases {
            let pack = &release.manifest.id;
            let Some(written) = release.rules.get("families") else { continue };
            let at = root.join("rules").join("families");
            let families: Map<Vec<Literal>> = Error::read(written).map_err(|error| error.under(at.clone()))?;
            for (name, keys) in families.into_iter().filter(|(name, _)| name.pack().is_some() == additions) {
                let family = if additions {
                    rules.families.get_mut(&name)
                } else {
                    Some(rules.families.entry(Id::qualify(pack, &name)).or_default())
                };
                let Some(family) = family else {
                    let error = invalid(pack, format!("there is no family `{name}` to add to"));
                    return Err(error.at(root.join("rules")).exactly_at(at.join(name)));
                };
                family.extend(keys.iter().map(|key| FamilyValue { key: key.to_string().into(), pack: pack.clone() }));
            }
        }
    }
    Ok(())
}

/// A placeholder, and the key in its place.
type Filled<'a> = (&'a str, &'a str);

/// Expands the documents of one pack.
pub(super) struct Expander<'a> {
    rules: &'a Rules,
    release: &'a PackRelease,
    root: &'a Pointer,
    /// How many entries families have made in the pack so far.
    pub entries: usize,
    /// The document that is being expanded.
    location: Location,
}

impl<'a> Expander<'a> {
    pub fn new(rules: &'a Rules, release: &'a PackRelease, root: &'a Pointer, entries: usize) -> Self {
        Self { rules, release, root, entries, location: Location::default() }
    }

    /// Reads the document that is at `path` in the input.
    pub fn read<T: DeserializeOwned>(&mut self, mut document: Json, path: Pointer) -> Result<(T, Location), Error> {
        self.location = Location::new(path);
        self.expand(&mut document, &[], At::Root)?;
        let read = Error::read(&document).map_err(|error| self.location.place_misread(error))?;
        Ok((read, std::mem::take(&mut self.location)))
    }

    fn invalid(&self, message: String, at: At) -> Error {
        self.location.place(invalid(&self.release.manifest.id, message), at)
    }

    fn expand(&mut self, json: &mut Json, keys: &[Filled], at: At) -> Result<(), Error> {
        match json {
            Json::Null | Json::Bool(_) => {}
            Json::Number(number) => {
                // To the format's schemas, 1.0 is an integer.
                if let Some(integer) = number.as_f64().and_then(whole) {
                    *number = integer.into();
                }
            }
            Json::String(text) => substitute(text, keys),
            Json::Array(members) => {
                for (at, member) in at.members(members) {
                    self.expand(member, keys, at)?;
                }
            }
            Json::Object(entries) if entries.keys().any(|key| key.contains('{')) => {
                for (key, value) in std::mem::take(entries) {
                    self.expand_entry(&key, value, keys, at, entries)?;
                }
            }
            Json::Object(entries) => {
                for (key, value) in entries {
                    self.expand_value(key, value, keys, at.key(key))?;
                }
            }
        }
        Ok(())
    }

    /// Adds the entries that a written one stands for to the map at `at`.
    fn expand_entry(
        &mut self,
        written: &str,
        mut value: Json,
        keys: &[Filled],
        at: At,
        into: &mut JsonObject,
    ) -> Result<(), Error> {
        let mut key = written.to_string();
        substitute(&mut key, keys);
        let Some(family) = placeholders(&key).next() else {
            if into.contains_key(&key) {
                return Err(self.invalid(format!("the key `{key}` comes out twice"), at.key(written)));
            }
            if key != written {
                let origin = self.location.written(at).join(written);
                self.location.note_moved(at.key(&key), origin);
            }
            self.expand_value(&key, &mut value, keys, at.key(&key))?;
            into.insert(key, value);
            return Ok(());
        };
        let Some((_, id, values)) = self.rules.find(&self.rules.families, &self.release.manifest.id, family) else {
            return Err(self.invalid(format!("`{key}` names no family `{family}`"), at.key(written)));
        };
        let placeholder = format!("{{{family}}}");
        for member in values.iter().filter(|member| id.pack() == Some(&member.pack)) {
            self.entries += 1;
            limits::FAMILY_ENTRIES.check(self.entries).map_err(|error| self.location.place(error, at.key(written)))?;
            if member.key.contains('{') {
                return Err(self.invalid(format!("`{}` can't be a value of a family", member.key), at.key(written)));
            }
            self.expand_entry(written, value.clone(), &[keys, &[(&placeholder, &member.key)]].concat(), at, into)?;
        }
        Ok(())
    }

    /// Text under the key `fields` names one of the pack's sets of view fields, which takes its place.
    fn expand_value(&mut self, key: &str, value: &mut Json, keys: &[Filled], at: At) -> Result<(), Error> {
        let ("fields", Json::String(name)) = (key, &mut *value) else { return self.expand(value, keys, at) };
        substitute(name, keys);
        let set = &self.release.rules["viewFields"][name.as_str()];
        if !set.is_object() || set.get("fields").is_some_and(|inner| !inner.is_object()) {
            return Err(self.invalid(format!("there are no view fields named `{name}`"), at));
        }
        self.location.note_moved(at, self.root.join("rules").join("viewFields").join(name));
        value.clone_from(set);
        self.expand(value, &[], at)
    }
}

fn substitute(text: &mut String, keys: &[Filled]) {
    for (placeholder, key) in keys {
        *text = text.replace(placeholder, key);
    }
}
