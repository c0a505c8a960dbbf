use serde::{Deserialize, Deserializer, de};

use super::{Destination, MaybeComputed, Param, ProposedChange, Query, Range, WrittenAt, definitions, keywords, yes};
use crate::base::{Id, Json, Map, Rounding, tag_matches};
use crate::formula::{FieldIndex, Formula};

keywords! {
    /// Whom content acts on: who has it, or who it is applied to.
    #[derive(Default)]
    pub enum Scope { #[default] Holder, Applied }

    /// An effect's operation, in the order they apply to a value.
    #[derive(PartialOrd, Ord)]
    pub enum Op { Grant, Set, Add, Multiply, AtLeast, AtMost, RollModifier, Tag, Option, Changes, Action, Params }

    /// Whose actions an effect reaches.
    #[derive(Default)]
    pub enum Reach { #[default] Any, #[serde(rename = "self")] Own }

    pub enum RollModifierKind {
        Advantage, Disadvantage, NoAdvantage, NoDisadvantage, Reroll, MultiplyDice, Multiply, MinimumFace, Explode, PoolDice,
        StepDie, SetFaces,
    }

    /// What advantage or disadvantage rolls one more of.
    pub enum Extra { Die, Roll }

    /// The part of a roll's band set that an effect bounds.
    pub enum BandPart { Value }

    /// Whether added changes come before a step's own, or after them.
    #[derive(Default)]
    pub enum Order { Before, #[default] After }

    /// What fires a roll effect's `then`: that it changed the roll, or only that it was in play.
    #[derive(Default)]
    pub enum ThenWhen { #[default] Changed, Applied }

    /// A roll effect's `then` fires at most once in each of these.
    #[derive(Default)]
    pub enum ThenOnce { #[default] Action, Roll }
}

/// What carries a list of effects.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Holder {
    Rules,
    Type,
    #[default]
    Item,
    Choice,
}

/// An entry of a `params` effect.
#[derive(Debug, Clone, serde::Serialize)]
#[serde(untagged)]
pub enum AddedParam {
    Declared(Box<Param>),
    /// More bounds on a parameter that the run has anyway.
    Bounds(Range),
}

impl<'de> Deserialize<'de> for AddedParam {
    /// Trying each form in turn would take a faulty declaration for bounds.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Json::deserialize(deserializer)?;
        let has_only_bounds =
            written.as_object().is_some_and(|keys| keys.keys().all(|key| key == "min" || key == "max"));
        let read = if has_only_bounds {
            Range::deserialize(written).map(Self::Bounds)
        } else {
            Box::deserialize(written).map(Self::Declared)
        };
        read.map_err(de::Error::custom)
    }
}

definitions! {
    /// How active content changes the character, its rolls or its actions.
    pub struct Effect {
        pub id: Option<Id>,
        pub target: Target,
        #[serde(flatten)]
        pub operation: Operation,
        pub when: Option<Formula>,
        pub stack_key: Option<Id>,
        pub rounding: Option<Rounding>,
        /// The tags of the roll items that it adds.
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        #[serde(default = "yes")]
        pub multiplied: bool,
        pub then: Option<Box<Then>>,
        #[serde(default)]
        pub scope: Scope,
        /// What follows `#` in its ID as a competing option.
        #[serde(skip)]
        pub(crate) key: Id,
        #[serde(skip)]
        pub(crate) pack: Id,
        #[serde(skip)]
        pub(crate) holder: Holder,
        /// Its target, if that is one field.
        #[serde(skip)]
        pub(crate) field: Option<FieldIndex>,
    }

    #[serde(tag = "op", content = "value")]
    pub enum Operation {
        Grant(GrantValue),
        Set(Formula),
        Add(Formula),
        Multiply(Formula),
        AtLeast(Formula),
        AtMost(Formula),
        RollModifier(Box<RollModifier>),
        Tag(Vec<MaybeComputed<Id>>),
        Option(AddedOption),
        Changes(AddedChanges),
        Action(Box<AddedAction>),
        Params(Box<AddedParams>),
    }

    /// What follows once an effect on a roll or on an incoming change has counted.
    #[serde(untagged, expecting = "expected a list of changes, or `changes` with `when`, `once` and `to`")]
    pub enum Then {
        Changes(Vec<ProposedChange>),
        Rule(ThenRule),
    }

    pub struct ThenRule {
        pub changes: Vec<ProposedChange>,
        #[serde(default)]
        pub when: ThenWhen,
        #[serde(default)]
        pub once: ThenOnce,
        pub to: Option<Destination>,
    }

    #[serde(untagged, expecting = "expected a field ID, or one of `formula`, `fields`, `rolls`, `incoming`, `choices`, `steps` and `actions`")]
    pub enum Target {
        Field(Id),
        /// The field that a formula names as the effect becomes active.
        Formula { formula: Formula },
        Fields { fields: FieldsWhere },
        Rolls {
            rolls: Vec<Id>,
            #[serde(default, skip_serializing_if = "Reach::is_any")]
            from: Reach,
            #[serde(skip_serializing_if = "Option::is_none")]
            tally: Option<Id>,
            #[serde(skip_serializing_if = "Option::is_none")]
            band: Option<BandPart>,
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            parts: Vec<Id>,
        },
        Incoming { incoming: IncomingFilter },
        Choices { choices: Vec<Id>, #[serde(default, skip_serializing_if = "Reach::is_any")] from: Reach },
        Steps { steps: Vec<Id>, #[serde(default, skip_serializing_if = "Reach::is_any")] from: Reach },
        Actions { actions: Vec<Id>, #[serde(default, skip_serializing_if = "Reach::is_any")] from: Reach },
    }

    pub struct FieldsWhere {
        #[serde(rename = "where")]
        pub condition: Formula,
    }

    /// Which adjusts something reacts to. A part left out matches all.
    pub struct IncomingFilter {
        #[serde(skip_serializing_if = "Option::is_none")]
        pub fields: Option<Vec<Id>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub tags: Option<Vec<Id>>,
    }

    /// What a grant adds to a set.
    pub enum GrantValue {
        Item(Id),
        Tag(Id),
        Field(Id),
        Query(Query),
        Formula(Formula),
    }

    /// Changes how a roll's dice are thrown. Its kind says which other parts it has.
    pub struct RollModifier {
        pub kind: RollModifierKind,
        pub below: Option<Formula>,
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub once: bool,
        pub factor: Option<Formula>,
        pub value: Option<Formula>,
        pub at: Option<Formula>,
        pub count: Option<Formula>,
        pub part: Option<Id>,
        pub steps: Option<Formula>,
        pub of: Option<Extra>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub faces: Vec<Formula>,
    }

    /// An option of a choice step, written in the action or added by content.
    pub struct AddedOption {
        pub id: Id,
        pub when: Option<Formula>,
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
        pub to: Option<Destination>,
        #[serde(default)]
        pub flags: Map<Formula>,
    }

    /// Changes and flags that content adds to a changes step.
    pub struct AddedChanges {
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
        pub to: Option<Destination>,
        #[serde(default)]
        pub flags: Map<Formula>,
        #[serde(default)]
        pub order: Order,
    }

    /// A rules action that content runs at a changes step, and the changes that follow from its outcome.
    pub struct AddedAction {
        pub id: Id,
        #[serde(rename = "use")]
        pub action: Id,
        #[serde(default)]
        pub params: Map<Formula>,
        #[serde(default)]
        pub participants: Map<Formula>,
        /// Runs once for each participant in this role.
        pub each: Option<Id>,
        /// `participant` hands the action to the participant's own character.
        #[serde(rename = "as")]
        pub handed_to: Option<Id>,
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
        pub to: Option<Destination>,
    }

    /// Parameters and bounds that content adds to actions.
    #[serde(transparent)]
    pub struct AddedParams {
        pub entries: Map<AddedParam>,
        #[serde(skip)]
        pub(crate) written_at: WrittenAt,
    }
}

impl Effect {
    /// The changes of its `then`, in whichever form that is written.
    pub fn then_changes(&self) -> &[ProposedChange] {
        match self.then.as_deref() {
            None => &[],
            Some(Then::Changes(changes) | Then::Rule(ThenRule { changes, .. })) => changes,
        }
    }

    /// The rule that its `then` fires by, if it states one.
    pub fn then_rule(&self) -> Option<&ThenRule> {
        match self.then.as_deref()? {
            Then::Rule(rule) => Some(rule),
            Then::Changes(_) => None,
        }
    }
}

impl Reach {
    fn is_any(&self) -> bool {
        *self == Self::Any
    }
}

impl Operation {
    pub fn op(&self) -> Op {
        match self {
            Self::Grant(_) => Op::Grant,
            Self::Set(_) => Op::Set,
            Self::Add(_) => Op::Add,
            Self::Multiply(_) => Op::Multiply,
            Self::AtLeast(_) => Op::AtLeast,
            Self::AtMost(_) => Op::AtMost,
            Self::RollModifier(_) => Op::RollModifier,
            Self::Option(_) => Op::Option,
            Self::Changes(_) => Op::Changes,
            Self::Tag(_) => Op::Tag,
            Self::Action(_) => Op::Action,
            Self::Params(_) => Op::Params,
        }
    }

    /// The value of an operation that has a plain one.
    pub fn formula(&self) -> Option<&Formula> {
        match self {
            Self::Set(value)
            | Self::Add(value)
            | Self::Multiply(value)
            | Self::AtLeast(value)
            | Self::AtMost(value) => Some(value),
            Self::Grant(_)
            | Self::RollModifier(_)
            | Self::Tag(_)
            | Self::Option(_)
            | Self::Changes(_)
            | Self::Action(_)
            | Self::Params(_) => None,
        }
    }
}

/// Whether any of the tags is, or lies below, a wanted one.
pub fn any_tag_matches(wanted: &[Id], tags: &[Id]) -> bool {
    wanted.iter().any(|wanted| tags.iter().any(|tag| tag_matches(wanted, tag)))
}

impl IncomingFilter {
    pub fn matches(&self, field: &Id, tags: &[Id]) -> bool {
        self.fields.as_ref().is_none_or(|fields| fields.contains(field))
            && self.tags.as_ref().is_none_or(|wanted| any_tag_matches(wanted, tags))
    }
}

/// `<pack>:types.<type>`, which names a content type as the carrier of an effect.
pub(crate) fn type_text_root(content_type: &Id) -> Id {
    Id::qualify(content_type.pack().unwrap_or_default(), &format!("types.{}", content_type.local()))
}
