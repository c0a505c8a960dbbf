//! A homebrew item while its form is open, and the changes that save it.

use serde::{Deserialize, Serialize};
use serde_json::json;
use sheaf_engine::layout::{Extras, TextKey};
use sheaf_engine::model::{Aim, Change, HOMEBREW, Item, ValueDecl, ValueType};
use sheaf_engine::{Evaluation, Id, Json, JsonObject, Literal, Map};

use super::SimpleEffect;
use super::ways::{Giver, is_another_creature};
use crate::dice::RandomDice;
use crate::document::Document;
use crate::store::Homebrew;
use crate::text::{Wording, escape_message, language};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub(super) id: Id,
    pub(super) is_new: bool,
    pub(super) content_type: Id,
    /// The item that it is a variant of.
    pub(super) base: Option<Id>,
    /// The copy that is to become one of it.
    pub(super) replaces: Option<Id>,
    pub name: String,
    /// Markdown.
    pub description: String,
    /// Those that it sets itself.
    pub fields: Map<Literal>,
    pub tags: Vec<Id>,
    pub effects: Vec<SimpleEffect>,
    pub applies: Applies,
    /// Effects that the form can't show. They are saved as they are.
    pub(super) other_effects: Vec<Json>,
    /// The item as it was written, for everything that the form doesn't touch.
    written: JsonObject,
}

/// When a draft's simple effects count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Applies {
    Always,
    WhileEquipped,
    WhenApplied,
}

/// An item's effects as they are written, by it or by the nearest item that it extends, with that item's pack.
fn written_effects(document: &Document, item: &Item) -> (Vec<Json>, Id) {
    let sheet = document.stocked();
    let own = Homebrew::of(document.stocked().character());
    let lineage =
        std::iter::successors(Some(item), |item| sheet.rules().content.get(item.extends.as_ref()?).map(|base| &**base));
    let effects = |item: &Item| {
        let written = if item.id.pack() == Some(HOMEBREW) {
            own.item(item.id.local())
        } else {
            document.game().written_item(&item.id)
        };
        Some((written?.get("effects")?.as_array()?.clone(), item.id.pack()?.into()))
    };
    lineage.take(sheaf_engine::limits::EXTENDS_DEPTH.max).find_map(effects).unwrap_or_default()
}

/// A value for a field that every item must have: the one that most of its type have, else the plainest there is.
fn usual_value(sheet: &Evaluation, content_type: &Id, name: &Id, decl: &ValueDecl) -> Option<Literal> {
    let rules = sheet.rules();
    let mut counts: Vec<(Literal, usize)> = Vec::new();
    for item in rules.items_of(content_type).filter(|item| item.id.pack() != Some(HOMEBREW)) {
        let Some(value) = rules.plain_view(item).get(name).map(|value| value.to_literal()) else { continue };
        match counts.iter_mut().find(|(own, _)| *own == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    if let Some((value, _)) = counts.into_iter().rev().max_by_key(|(_, count)| *count) {
        return Some(value);
    }
    let least = decl.min.as_ref().and_then(|min| min.written().as_number());
    match decl.kind {
        ValueType::Integer | ValueType::Decimal => Some(Literal::number(least.unwrap_or(0.0))),
        ValueType::Boolean => Some(false.into()),
        ValueType::String => Some("".into()),
        ValueType::Dice => Some("1d6".into()),
        ValueType::Set | ValueType::List => Some(Literal::List(Default::default())),
        _ => rules.options_for(decl).first().map(Literal::from),
    }
}

impl Draft {
    /// It lacks only a name.
    pub fn blank(sheet: &Evaluation, content_type: &Id) -> Self {
        let mut draft = Self::empty(sheet, content_type);
        for field in Wording::new(sheet).item_fields(content_type).into_iter().filter(|field| field.decl.required) {
            if let Some(value) = usual_value(sheet, content_type, field.name, field.decl) {
                draft.fields.insert(field.name.clone(), value);
            }
        }
        draft
    }

    /// Whether there is anything in it to lose.
    pub(crate) fn is_begun(&self) -> bool {
        !self.name.is_empty() || !self.description.is_empty() || !self.effects.is_empty() || !self.tags.is_empty()
    }

    fn empty(sheet: &Evaluation, content_type: &Id) -> Self {
        let is_equippable = sheet.rules().content_types.get(content_type).is_some_and(|of| of.equippable);
        Self {
            // Not made from the name, which may change, and unlikely to be another character's.
            id: Id::qualify(HOMEBREW, &format!("custom.item-{:08x}", RandomDice::new_seed())),
            is_new: true,
            content_type: content_type.clone(),
            base: None,
            replaces: None,
            name: String::new(),
            description: String::new(),
            fields: Map::default(),
            tags: Vec::new(),
            effects: Vec::new(),
            applies: if is_equippable { Applies::WhileEquipped } else { Applies::Always },
            other_effects: Vec::new(),
            written: JsonObject::new(),
        }
    }

    /// With an item's name, tags and effects. `None` for a template, which has no fields of its own to ask for.
    fn like(document: &Document, id: &Id) -> Option<Self> {
        let sheet = document.stocked();
        let item = sheet.rules().content.get(id).filter(|item| !item.is_template())?;
        let mut draft = Self {
            name: Wording::new(sheet).item(id),
            tags: item.tags.clone(),
            ..Self::empty(sheet, &item.content_type)
        };
        let (written, pack) = written_effects(document, item);
        let read = |effect: &Json, applies| SimpleEffect::from_json(effect, sheet.rules(), &pack, applies);
        let ways = [Applies::Always, Applies::WhileEquipped, Applies::WhenApplied];
        draft.applies = ways
            .into_iter()
            .find(|&applies| written.iter().any(|effect| read(effect, applies).is_some()))
            .unwrap_or(draft.applies);
        for effect in written {
            match read(&effect, draft.applies) {
                Some(simple) => draft.effects.push(simple),
                None => draft.other_effects.push(effect),
            }
        }
        Some(draft)
    }

    pub fn variant(document: &Document, id: &Id) -> Option<Self> {
        Some(Self { base: Some(id.clone()), ..Self::like(document, id)? })
    }

    /// One of the character's own items, to edit.
    pub fn of_own(document: &Document, id: &Id) -> Option<Self> {
        let sheet = document.evaluation();
        let own = Homebrew::of(&document.file().character);
        let written = own.item(id.local()).filter(|_| id.pack() == Some(HOMEBREW))?.as_object()?.clone();
        let fields = written.get("fields").and_then(Json::as_object).into_iter().flatten();
        Some(Self {
            id: id.clone(),
            is_new: false,
            base: sheet.rules().content.get(id)?.extends.clone(),
            description: Wording::new(sheet).text(&TextKey::of("", id).join("description")).unwrap_or_default(),
            fields: fields.map(|(name, value)| (name.as_str().into(), value.clone().into())).collect(),
            written,
            ..Self::like(document, id)?
        })
    }

    /// A copy's item to edit if it is the character's own, else a variant of it that the copy will become.
    pub fn for_copy(document: &Document, entry: &Id) -> Option<Self> {
        let item = &document.file().character.entry(entry)?.item;
        Self::of_own(document, item)
            .or_else(|| Some(Self { replaces: Some(entry.clone()), ..Self::variant(document, item)? }))
    }

    fn to_json(&self, document: &Document) -> Json {
        let rules = document.stocked().rules();
        let mut item = self.written.clone();
        let base = self.base.as_ref().and_then(|base| Self::like(document, base));
        let mut set = |key: &str, value: Json, is_needed: bool| {
            if is_needed {
                item.insert(key.into(), value)
            } else {
                item.shift_remove(key)
            };
        };
        if self.is_new {
            set("id", self.id.local().into(), true);
            set("type", self.content_type.local().into(), true);
            set("extends", json!(self.base), self.base.is_some());
            // A variant is made to be had, so only its type can keep it from being added.
            let inherits_grant_only = self
                .base
                .as_ref()
                .and_then(|base| rules.content.get(base))
                .is_some_and(|base| base.is_grant_only() && rules.type_of(base).is_some_and(|of| !of.grant_only));
            set("grantOnly", false.into(), inherits_grant_only);
        }
        set("tags", json!(self.tags), self.tags != base.as_ref().map_or(&[][..], |base| &base.tags));
        set("fields", json!(self.fields), !self.fields.is_empty());
        // A variant's list replaces its base's whole, so it repeats the base's effects beside its own.
        let effects = |draft: &Self| {
            draft
                .other_effects
                .iter()
                .cloned()
                .chain(draft.effects.iter().map(|effect| effect.to_json(rules, draft.applies)))
                .collect::<Vec<_>>()
        };
        set("effects", json!(effects(self)), effects(self) != base.as_ref().map(effects).unwrap_or_default());
        item.into()
    }

    /// Puts it in the character's homebrew.
    pub(super) fn saving(&self, document: &Document) -> Change {
        let mut homebrew = Homebrew::of(&document.file().character);
        let tag = language().to_string();
        if let Some(base) = self.base.as_ref().filter(|base| !document.evaluation().rules().content.contains_key(*base))
        {
            homebrew.adopt(&document.game().ready_made, &[base.local()]);
            homebrew.adopt_rules(&document.game().ready_made);
        }
        homebrew.put(self.to_json(document));
        for (part, text) in [("name", self.name.trim()), ("description", self.description.trim())] {
            homebrew.set_text(
                &tag,
                &format!("{}.{part}", self.id.local()),
                (!text.is_empty()).then(|| escape_message(text)),
            );
        }
        homebrew.change()
    }

    /// What gives a new item to the character, once `sheet` has it in its rules.
    pub(super) fn giving(&self, sheet: &Evaluation, extras: &Extras) -> Vec<Change> {
        let Some(item) = sheet.rules().content.get(&self.id).filter(|_| self.is_new) else { return Vec::new() };
        if let Some(mut entry) = self.replaces.as_ref().and_then(|entry| sheet.character().entry(entry)).cloned() {
            entry.item = self.id.clone();
            return vec![Change::RemoveItem { aim: Aim::Entry { entry: entry.id.clone() } }, Change::AddItem { entry }];
        }
        if self.applies == Applies::WhenApplied {
            return vec![Change::apply_effect(self.id.clone())];
        }
        if is_another_creature(sheet, extras, item) {
            return Vec::new();
        }
        let additions = Giver { sheet, item, adoption: None }.additions().unwrap_or_default();
        // Taking another copy's place is the player's call.
        additions.into_iter().map(|(_, changes)| changes).find(|changes| changes.len() == 1).unwrap_or_default()
    }
}
