use std::sync::Arc;

use super::{Effect, Grant, Immunity, MaybeComputed, Prerequisite, Query, Range, definitions, keywords, yes};
use crate::base::{Id, Literal, with_joined};
use crate::formula::Formula;

keywords! {
    /// How far an exclusivity group reaches.
    #[derive(Default)]
    pub enum UniqueScope { #[default] Character, Owner }

    /// How a choice holds its picks, where it doesn't activate them in place.
    pub enum AddAs { Copy }
}

definitions! {
    /// Something the player picks.
    pub struct Choice {
        pub id: Id,
        /// Makes it one choice per number, keyed `<id>-<number>`.
        #[serde(default)]
        pub slots: Vec<i64>,
        pub pick: Option<PickCount>,
        pub from: Options,
        pub eligible: Option<Formula>,
        pub when: Option<Formula>,
        #[serde(default = "yes")]
        pub required: bool,
        pub recommend: Option<Formula>,
        #[serde(default)]
        pub effects: Vec<Arc<Effect>>,
        #[serde(default = "yes")]
        pub activate: bool,
        /// While this is false its picks are kept, and are not active.
        pub active_when: Option<Formula>,
        pub add_as: Option<AddAs>,
        #[serde(default)]
        pub requires_option: bool,
        #[serde(default)]
        pub waive_prerequisites: bool,
        pub prompt: Option<Id>,
        pub unique: Option<Id>,
        #[serde(default)]
        pub unique_scope: UniqueScope,
        /// The pack that declares it.
        #[serde(skip_deserializing)]
        pub pack: Id,
    }

    #[serde(untagged)]
    pub enum PickCount {
        Exactly(Formula),
        Between(Range),
    }

    /// Where a choice's options come from.
    #[serde(untagged, expecting = "expected a query, or one of `items`, `values` and `options`")]
    pub enum Options {
        Query(Query),
        Items { items: Vec<Id> },
        Values { values: MaybeComputed<Vec<Literal>>, #[serde(rename = "where")] condition: Option<Formula> },
        Inline { options: Vec<Arc<InlineOption>> },
    }

    /// An option that is written in its choice and acts like content.
    pub struct InlineOption {
        pub id: Id,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub tags: Vec<Id>,
        #[serde(default)]
        pub prerequisites: Vec<Prerequisite>,
        #[serde(default)]
        pub effects: Vec<Arc<Effect>>,
        #[serde(default)]
        pub grants: Vec<Grant>,
        #[serde(default)]
        pub choices: Vec<Arc<Choice>>,
        #[serde(default)]
        pub immune_to: Vec<Immunity>,
    }

    /// Options that a pack adds to a choice of one that it depends on.
    pub enum AddedOptions {
        Items(Vec<Id>),
        Values(Vec<Literal>),
        Options(Vec<Arc<InlineOption>>),
    }
}

/// The choice that keeps its picks under a key.
pub fn choice_with_key<'a>(choices: &'a [Arc<Choice>], key: &str) -> Option<&'a Arc<Choice>> {
    choices.iter().find(|choice| key.starts_with(choice.id.as_str()) && choice.keys().any(|(own, _)| own == key))
}

impl Choice {
    /// Whether each pick is held as a copy of its own.
    pub fn adds_copies(&self) -> bool {
        self.add_as == Some(AddAs::Copy)
    }

    /// Whether its options are content.
    pub fn is_of_content(&self) -> bool {
        match &self.from {
            Options::Query(query) => query.of != "field",
            Options::Items { .. } => true,
            Options::Values { .. } | Options::Inline { .. } => false,
        }
    }

    pub fn inline_options(&self) -> &[Arc<InlineOption>] {
        if let Options::Inline { options } = &self.from { options } else { &[] }
    }

    pub fn inline_option(&self, id: &str) -> Option<&Arc<InlineOption>> {
        self.inline_options().iter().find(|option| option.id == id)
    }

    /// The key that each of its instances keeps picks under, with the slot's number.
    pub fn keys(&self) -> impl Iterator<Item = (Id, Option<i64>)> {
        let slotted = self.slots.iter().map(|&slot| {
            (with_joined([self.id.as_str(), &slot.to_string()].into_iter(), '-', |key| key.into()), Some(slot))
        });
        self.slots.is_empty().then(|| (self.id.clone(), None)).into_iter().chain(slotted)
    }
}
