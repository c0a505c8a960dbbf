use super::{Destination, MaybeComputed, ProposedChange, Query, definitions, keywords, yes};
use crate::base::{Id, Map, Rounding, tag_matches};
use crate::formula::{FieldIndex, Formula};

keywords! {
    /// Whom content acts on: who has it, or who it is applied to.
    #[derive(Default)]
    pub enum Scope { #[default] Holder, Applied }

    /// An effect's operation, in the order they apply to a value.
    #[derive(PartialOrd, Ord)]
    pub enum Op { Grant, Set, Add, Multiply, AtLeast, AtMost, RollModifier, Option, Changes }

    /// Whose actions an effect reaches.
    #[derive(Default)]
    pub enum Reach { #[default] Any, #[serde(rename = "self")] Own }

    pub enum RollModifierKind {
        Advantage, Disadvantage, NoAdvantage, NoDisadvantage, Reroll, MultiplyDice, Multiply, MinimumFace, Explode, PoolDice,
        StepDie, SetFaces,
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
        #[serde(default)]
        pub then: Vec<ProposedChange>,
        #[serde(default)]
        pub scope: Scope,
        /// What follows `#` in its ID as a competing option.
        #[serde(skip)]
        pub(crate) key: Id,
        #[serde(skip)]
        pub(crate) pack: Id,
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
        Option(AddedOption),
        Changes(AddedChanges),
    }

    #[serde(untagged, expecting = "expected a field ID, or one of `formula`, `fields`, `rolls`, `incoming`, `choices` and `steps`")]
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
            #[serde(default, skip_serializing_if = "Vec::is_empty")]
            parts: Vec<Id>,
        },
        Incoming { incoming: IncomingFilter },
        Choices { choices: Vec<Id>, #[serde(default, skip_serializing_if = "Reach::is_any")] from: Reach },
        Steps { steps: Vec<Id>, #[serde(default, skip_serializing_if = "Reach::is_any")] from: Reach },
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

    /// Changes that content adds to a changes step.
    pub struct AddedChanges {
        pub changes: Vec<ProposedChange>,
        pub to: Option<Destination>,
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
            Self::Grant(_) | Self::RollModifier(_) | Self::Option(_) | Self::Changes(_) => None,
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
