//! The character file. Keys that this version doesn't know are kept in each part's `unknown`.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Amount, Destination, Kept};
use crate::base::{Id, Json, JsonObject, Literal, Map};

/// A character's base state. Everything else is computed from it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Character {
    pub spec_version: String,
    pub id: String,
    pub packs: Vec<PackPin>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub creating: Option<bool>,
    /// Kept as written, so that a file whose homebrew doesn't load is still saved whole.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homebrew: Option<Arc<Json>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub values: Kept<Map<Literal>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub features: Kept<Vec<Entry>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub inventory: Kept<Vec<Entry>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub applied: Kept<Vec<AppliedEntry>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub follow_ups: Kept<Vec<StoredFollowUp>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub choices: Kept<ChoiceTree>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub links: Kept<Map<String>>,
    /// Each app's own data, by namespace.
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub extensions: Kept<Map<Arc<Json>>>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl Character {
    /// A character with every field at its default.
    pub fn blank(id: impl Into<String>, packs: Vec<PackPin>) -> Self {
        Self { spec_version: crate::base::SPEC_VERSION.into(), id: id.into(), packs, ..Self::default() }
    }

    /// Features, then inventory.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.features.iter().chain(self.inventory.iter())
    }

    pub fn entry(&self, id: &str) -> Option<&Entry> {
        self.entries().find(|entry| entry.id == id)
    }

    pub fn entry_mut(&mut self, id: &str) -> Option<&mut Entry> {
        self.features.iter_mut().chain(self.inventory.iter_mut()).find(|entry| entry.id == id)
    }

    /// The picks of the choice at a path. It has an empty list from here on if it had none.
    pub(crate) fn picks_mut(&mut self, path: &ChoicePath) -> Option<&mut Vec<Pick>> {
        let mut tree = match &path.entry {
            Some(entry) => &mut self.entry_mut(entry)?.choices,
            None => &mut self.choices,
        };
        let (key, steps) = path.choice.split_last()?;
        for step in steps.chunks(2) {
            let [key, option] = step else { return None };
            tree = &mut tree.get_mut(key.as_text()?)?.iter_mut().find(|pick| pick.option == *option)?.choices;
        }
        Some(tree.entry(key.as_id()?).or_default())
    }

    /// Whether a copy or an applied entry has this instance ID.
    pub fn uses_id(&self, id: &str) -> bool {
        self.entry(id).is_some() || self.applied.iter().any(|applied| applied.id == id)
    }
}

/// An instance ID for new content: `weapons-club-1` for `weapons.club`, with the first free number.
pub fn fresh_id(content: &Id, taken: impl Fn(&str) -> bool) -> Id {
    let stem = content.local().replace('.', "-");
    (1u64..).map(|number| format!("{stem}-{number}")).find(|id| !taken(id)).unwrap_or(stem).into()
}

/// The exact version of a pack that a character uses.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PackPin {
    pub id: Id,
    pub version: String,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl PackPin {
    pub fn new(id: Id, version: impl Into<String>) -> Self {
        Self { id, version: version.into(), unknown: JsonObject::new() }
    }
}

/// The character's copy of an item.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub id: Id,
    pub item: Id,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub templates: Kept<Vec<Id>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub equipped: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quantity: Option<i64>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub state: Kept<Map<Literal>>,
    /// Its own values of the item fields that its type marks `perCopy`.
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub fields: Kept<Map<Literal>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub choices: Kept<ChoiceTree>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub grants: Kept<SavedGrants>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

// Every change clones a character's hundreds of entries and picks, whose maps are mostly empty.
impl Clone for Entry {
    fn clone(&self) -> Self {
        Self {
            id: self.id.clone(),
            item: self.item.clone(),
            templates: self.templates.clone(),
            state: self.state.quick_clone(),
            fields: self.fields.quick_clone(),
            choices: self.choices.quick_clone(),
            grants: self.grants.quick_clone(),
            unknown: quick_clone(&self.unknown),
            ..*self
        }
    }
}

fn quick_clone(unknown: &JsonObject) -> JsonObject {
    if unknown.is_empty() { JsonObject::new() } else { unknown.clone() }
}

impl Entry {
    pub fn new(id: Id, item: Id) -> Self {
        Self { id, item, ..Self::default() }
    }
}

/// Content that affects the character without being owned: a condition, an ally's spell.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct AppliedEntry {
    pub id: Id,
    pub source: Id,
    /// The aura of its source that the character is inside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aura: Option<Id>,
    /// The ID of the character who applied it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub applied_by: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub active: Option<bool>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub state: Kept<Map<Literal>>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl AppliedEntry {
    pub fn is_active(&self) -> bool {
        self.active != Some(false)
    }
}

/// The saved state of granted content, by that content's ID.
pub type SavedGrants = Map<SavedGrant>;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedGrant {
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub state: Kept<Map<Literal>>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

/// Picks by choice key.
pub type ChoiceTree = Map<Vec<Pick>>;

/// One picked option, with the picks and state that belong to it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Pick {
    pub option: Literal,
    /// The copy that holds it, in a choice with `addAs: copy`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Id>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub choices: Kept<ChoiceTree>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub state: Kept<Map<Literal>>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub grants: Kept<SavedGrants>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

impl Clone for Pick {
    fn clone(&self) -> Self {
        Self {
            option: self.option.clone(),
            entry: self.entry.clone(),
            grants: self.grants.quick_clone(),
            choices: self.choices.quick_clone(),
            state: self.state.quick_clone(),
            unknown: quick_clone(&self.unknown),
        }
    }
}

impl Pick {
    pub fn new(option: Literal) -> Self {
        Self {
            option,
            entry: None,
            choices: Kept::default(),
            state: Kept::default(),
            grants: Kept::default(),
            unknown: JsonObject::new(),
        }
    }
}

/// Where a choice lives: on a copy or the rules, then choice keys and picked options in turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChoicePath {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Id>,
    pub choice: Vec<Literal>,
}

impl ChoicePath {
    /// Whether it is the other path, or lies below it.
    pub fn starts_with(&self, other: &Self) -> bool {
        self.entry == other.entry && self.choice.starts_with(&other.choice)
    }

    /// The path one step further.
    #[must_use]
    pub fn join(&self, segment: Literal) -> Self {
        Self { entry: self.entry.clone(), choice: self.choice.iter().cloned().chain([segment]).collect() }
    }
}

/// What something on the sheet comes from.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Source {
    #[serde(rename = "type")]
    pub kind: SourceKind,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effect: Option<Id>,
}

impl Source {
    pub fn new(kind: SourceKind, id: &Id) -> Self {
        Self { kind, id: Some(id.clone()), entry: None, effect: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SourceKind {
    Field,
    Item,
    Entry,
    Template,
    Effect,
    Situational,
    Rules,
    Step,
    App,
}

/// A moment that the rules called for, kept until it is acted on or dismissed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredFollowUp {
    pub id: Id,
    pub follow_up: Id,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<Destination>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    #[serde(default, skip_serializing_if = "Kept::is_absent")]
    pub params: Kept<Map<Literal>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    #[serde(flatten)]
    pub unknown: JsonObject,
}

/// The adjustment that a follow-up fired on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Cause {
    pub field: Id,
    pub by: Amount,
    pub requested: Amount,
    pub taken: Amount,
    pub reason: Reason,
    pub clamped: bool,
    pub tags: Vec<Id>,
    /// Who sent the adjust.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The other character that it happened to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    /// The content on that character which this one applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub applied: Option<Vec<Id>>,
}

/// Why an adjust changed a field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reason {
    Requested,
    Absorbed,
    Overflow,
    Reset,
    Carry,
}

/// Another character as values, from its own sheet: what a link or a participant is read through.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub id: String,
    #[serde(default)]
    pub values: Map<Literal>,
}
