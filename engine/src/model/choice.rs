use std::sync::Arc;

use super::{Effect, Grant, MaybeComputed, Prerequisite, Query, Range, definitions, keywords, yes};
use crate::base::{Id, Literal, with_joined};
use crate::formula::Formula;

keywords! {
    /// How far an exclusivity group reaches.
    #[derive(Default)]
    pub enum UniqueScope { #[default] Character, Owner }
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
    }
}

impl Choice {
    /// The key that each of its instances keeps picks under, with the slot's number.
    pub fn keys(&self) -> impl Iterator<Item = (Id, Option<i64>)> {
        let slotted = self.slots.iter().map(|&slot| {
            (with_joined([self.id.as_str(), &slot.to_string()].into_iter(), '-', |key| key.into()), Some(slot))
        });
        self.slots.is_empty().then(|| (self.id.clone(), None)).into_iter().chain(slotted)
    }
}
