//! Expands family keys such as `abilities.{ability}.score`, before a document is read as types.

use std::borrow::Cow;

use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;

use super::Rules;
use crate::base::{Error, ErrorCode, Id, Literal, Map, Packed, Part, limits};
use crate::formula::{FamilyValue, placeholders};
use crate::model::PackRelease;

fn invalid(pack: &Id, message: String) -> Error {
    Error::new(ErrorCode::InvalidFamily).with("pack", pack).with("message", message)
}

/// Records every pack's families, then what packs add to the families of others.
pub(super) fn declare(rules: &mut Rules, releases: &[(&PackRelease, String)]) -> Result<(), Error> {
    for additions in [false, true] {
        for (release, path) in releases {
            let (pack, Some(written)) = (&release.manifest.id, release.rules.root().get("families")) else { continue };
            let families: Map<Vec<Literal>> =
                written.read().map_err(|error| error.under(&format!("{path}/rules/families")))?;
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
    view_fields: Option<Part<'a>>,
    /// How many entries families have made in the pack so far.
    pub entries: usize,
    /// Kept from one document to the next for its room.
    expanded: Packed,
}

impl<'a> Expander<'a> {
    pub fn new(rules: &'a Rules, release: &'a PackRelease, entries: usize) -> Self {
        Self {
            rules,
            pack: &release.manifest.id,
            view_fields: release.rules.root().get("viewFields"),
            entries,
            expanded: Packed::default(),
        }
    }

    pub fn read<T: DeserializeOwned>(&mut self, document: Part) -> Result<T, Error> {
        if !needs_expanding(document) {
            return document.read();
        }
        let mut expanded = std::mem::take(&mut self.expanded);
        expanded.clear();
        self.rewrite(document, &[], &mut expanded)?;
        self.expanded = expanded;
        self.expanded.root().read()
    }

    fn rewrite(&mut self, part: Part, keys: &[Filled], into: &mut Packed) -> Result<(), Error> {
        if keys.is_empty() && !needs_expanding(part) {
            into.push(part);
        } else if let Some(text) = part.as_text() {
            into.push_text(&substitute(text, keys));
        } else if part.is_list() {
            let opened = into.open();
            part.members().try_for_each(|member| self.rewrite(member, keys, into))?;
            into.close_list(opened, part.members().len());
        } else if part.is_object() {
            let opened = into.open();
            let count: Result<usize, Error> =
                part.entries().map(|(key, value)| self.entry(key, value, keys, into)).sum();
            let object = into.close_object(opened, count?);
            let mut seen = FxHashSet::default();
            if part.entries().any(|(key, _)| has_brace(key.as_bytes()))
                && let Some((key, _)) = object.entries().find(|(key, _)| !seen.insert(*key))
            {
                return Err(invalid(self.pack, format!("the key `{key}` comes out twice")));
            }
        } else {
            into.push(part);
        }
        Ok(())
    }

    /// Writes the entries that one stands for, and gives their number.
    fn entry(&mut self, written: &str, value: Part, keys: &[Filled], into: &mut Packed) -> Result<usize, Error> {
        let key = substitute(written, keys);
        let Some(family) = has_brace(key.as_bytes()).then(|| placeholders(&key).next()).flatten() else {
            into.push_key(&key);
            match value.as_text().filter(|_| key == "fields") {
                Some(name) => self.rewrite(self.shared_fields(&substitute(name, keys))?, &[], into)?,
                None => self.rewrite(value, keys, into)?,
            }
            return Ok(1);
        };
        let (_, id, values) = self
            .rules
            .find(&self.rules.families, self.pack, family)
            .ok_or_else(|| invalid(self.pack, format!("`{key}` names no family `{family}`")))?;
        let placeholder = format!("{{{family}}}");
        let mut count = 0;
        for member in values.iter().filter(|member| id.pack() == Some(&member.pack)) {
            self.entries += 1;
            limits::FAMILY_ENTRIES.check(self.entries)?;
            if member.key.contains('{') {
                return Err(invalid(self.pack, format!("`{}` can't be a value of a family", member.key)));
            }
            count += self.entry(&key, value, &[keys, &[(&placeholder, &member.key)]].concat(), into)?;
        }
        Ok(count)
    }

    fn shared_fields(&self, name: &str) -> Result<Part<'a>, Error> {
        self.view_fields
            .and_then(|sets| sets.get(name))
            .filter(|set| set.is_object() && set.get("fields").is_none_or(Part::is_object))
            .ok_or_else(|| invalid(self.pack, format!("there are no view fields named `{name}`")))
    }
}

/// A placeholder, and the key in its place.
type Filled<'a> = (&'a str, &'a str);

fn has_brace(text: &[u8]) -> bool {
    // Keys are short, and for those a plain loop is fastest.
    text.iter().fold(false, |found, &byte| found | (byte == b'{'))
}

fn needs_expanding(document: Part) -> bool {
    let has_any_brace = document.mentions('{');
    document.all_keys().any(|(key, is_text)| is_text && key == b"fields" || has_any_brace && has_brace(key))
}

fn substitute<'t>(text: &'t str, keys: &[Filled]) -> Cow<'t, str> {
    keys.iter().fold(
        text.into(),
        |text, (placeholder, key)| {
            if has_brace(text.as_bytes()) { text.replace(placeholder, key).into() } else { text }
        },
    )
}
