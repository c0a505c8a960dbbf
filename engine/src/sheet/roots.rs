//! The `character` and `copy` roots. Formulas mostly read one part of them, so they are only built whole on demand.

use std::sync::OnceLock;

use super::{Facts, HeldCopy};
use crate::base::{Id, Map, key};
use crate::formula::{Record, Root, Value};
use crate::model::Character;

pub(super) struct CharacterRoots {
    /// `character` without its lists of copies.
    light: Value,
    whole: OnceLock<Value>,
    /// Every copy as `copy`, inventory first.
    copies: OnceLock<Vec<Value>>,
    carried: usize,
    /// Positions in `copies`, by content type without its pack.
    pub by_type: Map<Vec<usize>>,
}

fn identity(character: &Character) -> Record {
    Record::default().with("id", character.id.as_str()).with("creating", character.creating == Some(true))
}

impl CharacterRoots {
    /// Before anything is held, `character` has no lists at all.
    pub fn bare(character: &Character) -> Self {
        let light = Value::from(identity(character));
        Self { whole: light.clone().into(), light, copies: OnceLock::new(), carried: 0, by_type: Map::default() }
    }

    pub fn new(facts: &Facts) -> Self {
        let mut by_type = Map::<Vec<usize>>::default();
        for (position, copy) in facts.inventory_first().enumerate() {
            let Some(Value::Text(of)) = copy.roots.get(Root::Item).and_then(|view| view.get("type")) else { continue };
            by_type.entry(of.clone().into()).or_default().push(position);
        }
        let applied = facts.applied.iter().map(|entry| -> Value {
            Record::default()
                .with("id", &entry.id)
                .with("source", &entry.item.id)
                .with("active", entry.active)
                .with("state", Value::Record(entry.state.clone()))
                .into()
        });
        Self {
            light: identity(&facts.character).with("applied", applied.collect::<Value>()).into(),
            whole: OnceLock::new(),
            copies: OnceLock::new(),
            carried: facts.copies.iter().filter(|copy| copy.carried).count(),
            by_type,
        }
    }
}

impl HeldCopy {
    /// What some keys select in it as `copy`.
    fn member(&self, keys: &[Id]) -> Option<&Value> {
        match keys {
            [part, key, rest @ ..] if part == "state" => self.state.get(key)?.select(rest),
            [part, rest @ ..] => match part.as_str() {
                "fields" => self.roots.get(Root::Item)?.select(rest),
                "type" | "tags" => self.roots.get(Root::Item)?.select(keys),
                "id" | "equipped" | "quantity" | "templates" => self.roots.get(Root::Own)?.select(keys),
                _ => self.whole().select(keys),
            },
            [] => Some(self.whole()),
        }
    }

    fn whole(&self) -> &Value {
        self.whole.get_or_init(|| {
            let shared = |key: Id| {
                let value = self.member(std::slice::from_ref(&key)).cloned();
                (key, value.unwrap_or_default())
            };
            let parts = [
                shared(key!("type")),
                (key!("state"), Value::Record(self.state.clone())),
                shared(key!("fields")),
                (key!("item"), (&self.item.id).into()),
                shared(key!("id")),
                shared(key!("equipped")),
                shared(key!("quantity")),
                shared(key!("templates")),
                shared(key!("tags")),
            ];
            Record::from_iter(parts).into()
        })
    }
}

impl Facts {
    /// `character`, with at least the key that is wanted.
    pub(super) fn character_root(&self, wanted: Option<&str>) -> &Value {
        if wanted.is_some_and(|key| self.roots.light.get(key).is_some()) {
            return &self.roots.light;
        }
        self.roots.whole.get_or_init(|| {
            let (inventory, features) = self.whole_copies().split_at(self.roots.carried);
            identity(&self.character)
                .with("inventory", Value::List(inventory.into()))
                .with("features", Value::List(features.into()))
                .with_some("applied", self.roots.light.get("applied").cloned())
                .into()
        })
    }

    pub(super) fn whole_copies(&self) -> &[Value] {
        self.roots.copies.get_or_init(|| self.inventory_first().map(|copy| copy.whole().clone()).collect())
    }

    pub(super) fn member_of_copy(&self, position: usize, keys: &[Id]) -> Option<&Value> {
        let (features, inventory) = self.copies.split_at(self.copies.len() - self.roots.carried);
        inventory.get(position).or_else(|| features.get(position - inventory.len()))?.member(keys)
    }
}
