use std::sync::Arc;

use super::{
    Action, AddedOptions, Choice, ContentType, DisplayHints, Effect, Field, FollowUp, Immunity, Query, Recommend,
    Situational, ValueDecl, WrittenBands, definitions, keywords,
};
use crate::base::{Id, Literal, Map, Rounding};
use crate::formula::Formula;

keywords! {
    /// Which of the effects that share a stack key count.
    #[derive(Default)]
    pub enum Stacking { #[default] AddAll, HighestOnly, LowestOnly, PlayerChooses }

    /// Whether a multiplied incoming amount rounds as a signed number or by its size.
    #[derive(Default)]
    pub enum RoundIncoming { #[default] Value, Magnitude }

    /// How several sources of advantage and disadvantage combine.
    #[derive(Default)]
    pub enum AdvantageRule { #[default] Cancel, Net, Stack }
}

definitions! {
    /// A pack's rules files, merged and with their families expanded.
    #[derive(Default)]
    #[serde(default)]
    pub struct RulesDocument {
        pub fields: Map<Field>,
        pub links: Map<LinkSlot>,
        pub content_types: Map<ContentType>,
        pub template_fields: Map<ValueDecl>,
        pub situational: Vec<Situational>,
        pub roll_tallies: Vec<Id>,
        pub result_bands: Map<WrittenBands>,
        pub actions: Vec<Action>,
        pub effects: Vec<Arc<Effect>>,
        pub follow_ups: Vec<Arc<FollowUp>>,
        pub creation: Vec<CreationStart>,
        pub standard_copies: Vec<Query>,
        pub immune_to: Vec<Immunity>,
        pub choices: Vec<Arc<Choice>>,
        pub constraints: Vec<Constraint>,
        pub display: DisplayHints,
        pub tags: Vec<Id>,
        /// Values for other packs' open enums, by each enum's address.
        pub extend_enums: Map<Vec<Id>>,
        /// Options for other packs' choices, by owner and then by choice.
        pub extend_choices: Map<Map<AddedOptions>>,
    }

    /// Game-wide behaviour.
    #[derive(Default)]
    #[serde(default)]
    pub struct Settings {
        pub rounding: Rounding,
        pub round_incoming: RoundIncoming,
        pub stacking: StackingSettings,
        pub competing: CompetingSettings,
        pub roll_modifiers: RollSettings,
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct StackingSettings {
        pub default: Stacking,
        pub keys: Map<StackRule>,
    }

    /// What a stack key does.
    #[serde(untagged, expecting = "expected a stacking policy, or `policy` and `spansFields`")]
    pub enum StackRule {
        Plain(Stacking),
        Spanning(SpanningKey),
    }

    /// A stack key that keeps one source's effects on all the fields that it reaches.
    pub struct SpanningKey {
        pub policy: Stacking,
        #[serde(default)]
        pub spans_fields: bool,
        #[serde(default)]
        pub score: Score,
    }

    /// What the sources of a spanning key are ranked by.
    #[derive(Default)]
    pub enum Score {
        #[default]
        Sum,
        Field(Id),
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct CompetingSettings {
        pub recommend: Recommend,
    }

    #[derive(Default)]
    #[serde(default)]
    pub struct RollSettings {
        pub advantage: AdvantageRule,
    }

    /// A place for another character whose values formulas read.
    pub struct LinkSlot {
        pub pack: Option<Id>,
        pub fields: Map<ValueDecl>,
    }

    /// A rule that is checked against the character, or against each of some copies.
    pub struct Constraint {
        pub id: Id,
        pub check: Formula,
        #[serde(default)]
        pub data: Map<Formula>,
        pub copies: Option<Query>,
    }

    /// A way to start a character.
    pub struct CreationStart {
        pub id: Id,
        pub action: Id,
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        pub params: Map<Literal>,
        #[serde(default)]
        pub random: bool,
        #[serde(skip_deserializing)]
        pub pack: Id,
    }
}

impl RulesDocument {
    /// What linking looks up. An action keeps its steps only if content can add options to them.
    pub(crate) fn declarations(&self) -> Self {
        let declared = |action: &Action| {
            let takes_additions = action.all_steps().iter().any(|step| step.takes_additions());
            if takes_additions { action.clone() } else { action.without_steps() }
        };
        Self {
            fields: self.fields.clone(),
            links: self.links.clone(),
            content_types: self.content_types.clone(),
            template_fields: self.template_fields.clone(),
            situational: self.situational.clone(),
            roll_tallies: self.roll_tallies.clone(),
            result_bands: self.result_bands.clone(),
            actions: self.actions.iter().map(declared).collect(),
            creation: self.creation.clone(),
            // Linking looks nothing up in the rest.
            effects: Vec::new(),
            follow_ups: Vec::new(),
            standard_copies: Vec::new(),
            immune_to: Vec::new(),
            choices: Vec::new(),
            constraints: Vec::new(),
            tags: Vec::new(),
            extend_enums: Map::default(),
            extend_choices: Map::default(),
            display: DisplayHints::default(),
        }
    }
}

impl StackingSettings {
    pub fn policy(&self, key: &str) -> Stacking {
        match self.keys.get(key) {
            Some(StackRule::Plain(policy) | StackRule::Spanning(SpanningKey { policy, .. })) => *policy,
            None => self.default,
        }
    }

    /// The key's rule, if it spans fields. The reserved key `source` never does.
    pub fn spanning(&self, key: &str) -> Option<&SpanningKey> {
        match self.keys.get(key) {
            Some(StackRule::Spanning(rule))
                if rule.spans_fields && rule.policy != Stacking::AddAll && key != "source" =>
            {
                Some(rule)
            }
            _ => None,
        }
    }
}

impl CreationStart {
    /// `<pack>:<id>`, as an offer names it.
    pub fn qualified_id(&self) -> Id {
        Id::qualify(&self.pack, self.id.local())
    }
}
