use std::sync::Arc;

use super::{
    ActionEntry, Aura, Choice, Effect, FollowUp, MaybeComputed, Scope, ValueDecl, ValueType, definitions, keywords,
};
use crate::base::{Id, Literal, Map};
use crate::formula::Formula;

/// The built-in type of content that is laid over another item.
pub const TEMPLATE: &str = "template";

/// Preset picks by choice key.
pub type Presets = Map<Vec<Preset>>;

keywords! {
    /// How a state key merges when content is applied again.
    pub enum Merge { Highest, Lowest, Add, Replace }
}

definitions! {
    /// A kind of content, with what all its items share.
    #[derive(Default)]
    #[serde(default)]
    pub struct ContentType {
        /// Qualified, once loaded.
        #[serde(skip_deserializing)]
        pub id: Id,
        pub fields: Map<ValueDecl>,
        pub state: Map<ValueDecl>,
        pub computed: Map<ComputedDecl>,
        pub name_from: Option<Id>,
        pub carried: bool,
        pub equippable: bool,
        pub copies: Option<CopyLimits>,
        pub grant_only: bool,
        /// A condition that every holder effect of its items needs.
        pub effects_when: Option<Formula>,
        pub actions: Vec<ActionEntry>,
        pub label: Option<Id>,
        pub texts: Vec<Id>,
        pub effects: Vec<Arc<Effect>>,
        pub follow_ups: Vec<Arc<FollowUp>>,
        pub grants: Vec<Grant>,
        pub reapply: Option<Reapply>,
    }

    /// One piece of content: a weapon, a spell, a class, a template.
    #[derive(Default)]
    #[serde(default)]
    pub struct Item {
        /// Qualified, once loaded.
        pub id: Id,
        /// Its content type, or [`TEMPLATE`].
        #[serde(rename = "type")]
        pub content_type: Id,
        #[serde(rename = "override", skip_serializing)]
        pub(crate) overrides: Option<Id>,
        pub extends: Option<Id>,
        pub tags: Vec<Id>,
        pub remove_tags: Vec<Id>,
        /// A template's `None` takes the field away.
        #[serde(deserialize_with = "field_values")]
        pub fields: Map<Option<Formula>>,
        /// What a template's fields read as `params`.
        pub params: Map<ValueDecl>,
        /// Its own word, and once loaded its type's if it has none.
        pub grant_only: Option<bool>,
        /// Takes the place of its type's.
        pub effects_when: Option<Formula>,
        pub state: Map<ValueDecl>,
        pub computed: Map<ComputedDecl>,
        pub effects: Vec<Arc<Effect>>,
        pub follow_ups: Vec<Arc<FollowUp>>,
        pub actions: Vec<ActionEntry>,
        pub choices: Vec<Arc<Choice>>,
        pub grants: Vec<Grant>,
        pub immune_to: Vec<Immunity>,
        pub auras: Vec<Arc<Aura>>,
        pub reapply: Option<Reapply>,
        pub name_from: Option<Id>,
        pub standard_copies: Vec<Query>,
        pub keeps_fields: Vec<Id>,
        pub keeps_templates: Vec<KeptTemplate>,
        pub prerequisites: Vec<Prerequisite>,
        pub repeatable: bool,
        #[serde(deserialize_with = "one_or_many")]
        pub applies_to: Vec<Query>,
        /// IDs of its type's effects that it doesn't have.
        pub suppress: Vec<Id>,
        /// Whether a pack hides it from queries.
        #[serde(skip_deserializing)]
        pub hidden: bool,
        /// Where it and its type are likely to be in the ruleset's tables, which saves looking them up.
        #[serde(skip)]
        pub(crate) position: usize,
        #[serde(skip)]
        pub(crate) type_position: usize,
    }

    /// A value worked out for each copy and never saved.
    pub struct ComputedDecl {
        #[serde(rename = "type")]
        pub kind: ValueType,
        pub formula: Formula,
    }

    pub struct CopyLimits {
        pub max: Option<Formula>,
        pub per_item: Option<Formula>,
    }

    pub struct Reapply {
        /// State keys that must be equal for two applications to be one.
        #[serde(default, rename = "match")]
        pub matching: Vec<Id>,
        pub state: Map<Merge>,
    }

    /// Things of a type for which a formula holds.
    pub struct Query {
        /// A content type, or a word such as `field` or `template`.
        #[serde(rename = "type")]
        pub of: Id,
        #[serde(rename = "where")]
        pub condition: Option<Formula>,
    }

    /// Makes other content active.
    pub struct Grant {
        pub item: GrantItem,
        /// A list, for each member of which the grant is made.
        pub for_each: Option<Formula>,
        pub when: Option<Formula>,
        /// While this is false on the sheet, the granted content offers no actions.
        pub available: Option<Formula>,
        #[serde(default)]
        pub choices: Presets,
        #[serde(default)]
        pub scope: Scope,
        #[serde(default)]
        pub waive_prerequisites: bool,
        #[serde(default)]
        pub state: Map<Formula>,
        #[serde(skip)]
        pub(crate) pack: Id,
    }

    #[serde(untagged, expecting = "expected a content ID, or one of `formula` and `query`")]
    pub enum GrantItem {
        Written(Id),
        Computed { formula: Formula },
        Queried { query: Query },
    }

    /// A pick that a grant makes for the content it grants.
    pub struct Preset {
        pub option: MaybeComputed<Literal>,
        #[serde(default)]
        pub choices: Presets,
    }

    pub struct Prerequisite {
        pub id: Id,
        pub when: Formula,
    }

    /// Applied content that can't affect the character.
    pub struct Immunity {
        pub id: Id,
        #[serde(default)]
        pub items: Vec<Id>,
        pub query: Option<Query>,
        pub when: Option<Formula>,
        #[serde(default)]
        pub scope: Scope,
    }

    /// A template that stays on matching copies, or on picked and granted content, while its keeper is active.
    pub struct KeptTemplate {
        pub template: Id,
        pub copies: Option<Query>,
        pub content: Option<Query>,
        #[serde(default)]
        pub params: Map<Formula>,
        pub when: Option<Formula>,
        #[serde(default)]
        pub scope: Scope,
    }
}

impl Item {
    pub fn is_template(&self) -> bool {
        self.content_type == TEMPLATE
    }

    pub fn aura(&self, id: &str) -> Option<&Arc<Aura>> {
        self.auras.iter().find(|aura| aura.id == id)
    }

    /// Whether it is held only through grants and picks, and never added as a copy.
    pub fn is_grant_only(&self) -> bool {
        self.grant_only == Some(true)
    }
}

impl GrantItem {
    pub fn written(&self) -> Option<&Id> {
        match self {
            Self::Written(id) => Some(id),
            Self::Computed { .. } | Self::Queried { .. } => None,
        }
    }
}

/// Reads values of any shape, so that loading can say which item field a wrong one is for.
fn field_values<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Map<Option<Formula>>, D::Error> {
    let written: Map<Option<Literal>> = serde::Deserialize::deserialize(deserializer)?;
    Ok(written.into_iter().map(|(name, value)| (name, value.map(Formula::from))).collect())
}

fn one_or_many<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Vec<Query>, D::Error> {
    #[derive(serde::Deserialize)]
    #[serde(untagged, expecting = "expected a query or a list of queries")]
    enum Queries {
        Many(Vec<Query>),
        One(Query),
    }
    Ok(match serde::Deserialize::deserialize(deserializer)? {
        Queries::Many(queries) => queries,
        Queries::One(query) => vec![query],
    })
}
