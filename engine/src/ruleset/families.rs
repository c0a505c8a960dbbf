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
pub(super) fn declare(rules: &mut Rules, releases: &[(&PackRelease, Pointer)]) -> Vec<Error> {
    let mut errors = Vec::new();
    let mut additions = Vec::new();
    for (release, root) in releases {
        let pack = &release.manifest.id;
        let at = root.join("rules");
        let refuse = |message, section: &str, name: &str| {
            invalid(pack, message).at(at.clone()).exactly_at(at.join(section).join(name))
        };
        let sets = release.rules["viewFields"].as_object().into_iter().flatten();
        for (name, _) in sets.filter(|(name, _)| name.contains(':')) {
            errors.push(refuse(format!("`{name}` names a pack, but view fields are a pack's own"), "viewFields", name));
        }
        let Some(written) = release.rules.get("families") else { continue };
        let families: Map<Vec<Literal>> = Error::read(written).unwrap_or_else(|error| {
            errors.push(error.under(at.join("families")));
            Map::default()
        });
        for (name, keys) in families {
            let values = keys.iter().map(|key| FamilyValue { key: key.to_string().into(), pack: pack.clone() });
            let values: Vec<_> = values.collect();
            if name.pack().is_some() {
                additions.push((
                    refuse(format!("there is no family `{name}` to add to"), "families", &name),
                    name,
                    values,
                ));
            } else {
                rules.families.insert(Id::qualify(pack, &name), values);
            }
        }
    }
    for (missing, name, values) in additions {
        let Some(family) = rules.families.get_mut(&name) else {
            errors.push(missing);
            continue;
        };
        for value in values {
            if family.iter().all(|own| own.key != value.key) {
                rules.family_origins.entry(name.clone()).or_default().insert(value.key.clone(), value.pack.clone());
                family.push(value);
            }
        }
    }
    errors
}

/// Every part of a document that can't be read. Reading stops at the first, so each is tried by itself.
fn misread_parts<T: DeserializeOwned>(document: &Json, first: Error) -> Vec<Error> {
    let fault = |key: &str, part: Json| Error::read::<T>(&Json::from_iter([(key, part)])).err();
    let mut errors = Vec::new();
    for (key, section) in document.as_object().into_iter().flatten() {
        let Some(whole) = fault(key, section.clone()) else { continue };
        let at = Pointer::default().join(key);
        let moved = |error: Error, from: Pointer, to: Pointer| {
            let rest = error.path.as_ref()?.below(&from)?;
            Some(error.at(to.concat(&rest)))
        };
        let before = errors.len();
        for (position, member) in section.as_array().into_iter().flatten().enumerate() {
            let error = fault(key, Json::Array(vec![member.clone()]));
            errors.extend(error.and_then(|error| moved(error, at.join(0), at.join(position))));
        }
        for (name, value) in section.as_object().into_iter().flatten() {
            let error = fault(key, Json::from_iter([(name, value.clone())]));
            errors.extend(error.and_then(|error| moved(error, at.join(name), at.join(name))));
        }
        if errors.len() == before {
            errors.push(whole);
        }
    }
    if errors.is_empty() { vec![first] } else { errors }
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
    faults: Vec<Error>,
}

impl<'a> Expander<'a> {
    pub fn new(rules: &'a Rules, release: &'a PackRelease, root: &'a Pointer, entries: usize) -> Self {
        Self { rules, release, root, entries, location: Location::default(), faults: Vec::new() }
    }

    /// Reads the document that is at `path` in the input.
    pub fn read<T: DeserializeOwned>(
        &mut self,
        mut document: Json,
        path: Pointer,
    ) -> Result<(T, Location), Vec<Error>> {
        self.location = Location::new(path);
        if let Err(error) = self.expand(&mut document, &[], At::Root) {
            self.faults.push(error);
        }
        if !self.faults.is_empty() {
            return Err(std::mem::take(&mut self.faults));
        }
        match Error::read(&document) {
            Ok(read) => Ok((read, std::mem::take(&mut self.location))),
            Err(first) => Err(misread_parts::<T>(&document, first)
                .into_iter()
                .map(|error| self.location.place_misread(error))
                .collect()),
        }
    }

    /// Notes a fault, unless another of a family's keys has shown it already.
    fn refuse(&mut self, message: String, at: At) {
        let fault = self.location.place(invalid(&self.release.manifest.id, message), at);
        if self.faults.iter().all(|known| known.place() != fault.place()) {
            self.faults.push(fault);
        }
    }

    /// Fails only at the limit on entries, where going on would take too long.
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
                    self.expand_value(value, keys, at.key(key))?;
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
                self.refuse(format!("the key `{key}` comes out twice"), at.key(written));
                return Ok(());
            }
            if key != written {
                let origin = self.location.written(at).join(written);
                self.location.note_moved(at.key(&key), origin);
            }
            self.expand_value(&mut value, keys, at.key(&key))?;
            into.insert(key, value);
            return Ok(());
        };
        let Some((_, id, values)) = self.rules.find(&self.rules.families, &self.release.manifest.id, family) else {
            self.refuse(format!("`{key}` names no family `{family}`"), at.key(written));
            return Ok(());
        };
        let placeholder = format!("{{{family}}}");
        for member in values.iter().filter(|member| id.pack() == Some(&member.pack)) {
            self.entries += 1;
            limits::FAMILY_ENTRIES.check(self.entries).map_err(|error| self.location.place(error, at.key(written)))?;
            if member.key.contains('{') {
                self.refuse(format!("`{}` can't be a value of a family", member.key), at.key(written));
                return Ok(());
            }
            self.expand_entry(written, value.clone(), &[keys, &[(&placeholder, &member.key)]].concat(), at, into)?;
        }
        Ok(())
    }

    /// Text as a view's `fields` names one of the pack's sets of view fields, which takes its place.
    fn expand_value(&mut self, value: &mut Json, keys: &[Filled], at: At) -> Result<(), Error> {
        let (true, Json::String(name)) = (is_view(at), &mut *value) else { return self.expand(value, keys, at) };
        substitute(name, keys);
        let set = &self.release.rules["viewFields"][name.as_str()];
        if !set.is_object() || set.get("fields").is_some_and(|inner| !inner.is_object()) {
            self.refuse(format!("there are no view fields named `{name}`"), at);
            return Ok(());
        }
        self.location.note_moved(at, self.root.join("rules").join("viewFields").join(name));
        value.clone_from(set);
        self.expand(value, &[], at)
    }
}

/// Whether a place is the `fields` of a link slot, a role or an aura.
fn is_view(at: At) -> bool {
    matches!(
        at,
        At::Key(At::Key(At::Key(_, "links" | "participants"), _) | At::Index(At::Key(_, "auras"), _), "fields")
    )
}

fn substitute(text: &mut String, keys: &[Filled]) {
    for (placeholder, key) in keys {
        *text = text.replace(placeholder, key);
    }
}
