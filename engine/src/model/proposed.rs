//! Changes as packs write them, with formulas where a [`Change`](super::Change) has values.

use super::{ChangeKind, MaybeComputed, Query, definitions};
use crate::base::{Id, Literal, Map};
use crate::formula::Formula;

definitions! {
    /// A change that an action or a follow-up proposes. Its kind says which parts it has.
    pub struct ProposedChange {
        #[serde(rename = "type")]
        pub kind: ChangeKind,
        pub when: Option<Formula>,
        pub for_each: Option<Formula>,
        pub field: Option<MaybeComputed<Id>>,
        pub entry: Option<ProposedEntry>,
        /// `self`: the pick that the action belongs to.
        pub pick: Option<Id>,
        pub picks: Option<ProposedFilter>,
        pub copies: Option<Query>,
        pub limit: Option<usize>,
        pub applied: Option<ProposedFilter>,
        pub key: Option<Id>,
        pub value: Option<Formula>,
        pub by: Option<Formula>,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        pub split: Option<Split>,
        pub path: Option<ProposedPath>,
        pub option: Option<Formula>,
        pub id: Option<Id>,
        pub source: Option<Formula>,
        pub active: Option<Formula>,
        #[serde(default)]
        pub state: Map<Formula>,
        pub equipped: Option<Formula>,
        pub template: Option<Formula>,
        pub follow_up: Option<Id>,
        #[serde(default)]
        pub params: Map<Formula>,
    }

    #[serde(untagged)]
    pub enum ProposedEntry {
        /// An instance ID, `self` or `picked`.
        Existing(MaybeComputed<Id>),
        New(Box<NewEntry>),
    }

    /// The copy that an `addItem` makes.
    pub struct NewEntry {
        pub id: Option<Id>,
        pub item: Formula,
        pub quantity: Option<Formula>,
        pub equipped: Option<Formula>,
        #[serde(default)]
        pub state: Map<Formula>,
        #[serde(default)]
        pub templates: Vec<Id>,
        #[serde(default)]
        pub choices: Map<Vec<ProposedPick>>,
    }

    pub struct ProposedPick {
        pub option: MaybeComputed<Literal>,
        #[serde(default)]
        pub choices: Map<Vec<ProposedPick>>,
    }

    pub struct ProposedFilter {
        #[serde(rename = "where")]
        pub condition: Formula,
        pub limit: Option<usize>,
    }

    pub struct ProposedPath {
        pub entry: Option<MaybeComputed<Id>>,
        /// A list of segments, or a formula that gives one.
        pub choice: Formula,
    }

    /// Makes one adjust for each tag below `by` among a roll's items.
    pub struct Split {
        pub roll: Id,
        pub by: Id,
    }

    /// Whose character a change is for.
    #[derive(Default, PartialEq, Eq)]
    pub enum Destination {
        #[default]
        #[serde(rename = "self")]
        Actor,
        #[serde(untagged)]
        Role(Id),
        #[serde(untagged)]
        Link { link: Id },
    }
}
