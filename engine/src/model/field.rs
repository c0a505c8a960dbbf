//! Declarations of values: character fields, item fields, state keys and parameters.

use super::{Query, definitions, keywords};
use crate::base::{Error, ErrorCode, Id, Literal, Rounding, tag_matches};
use crate::formula::{Bindings, Formula, Host, Type, Value};

keywords! {
    pub enum ValueType { Integer, Decimal, Boolean, String, Enum, Dice, Id, Set, List }

    /// Which of several competing values the rules suggest.
    #[derive(Default)]
    pub enum Recommend { #[default] Highest, Lowest, First, Last }

    pub enum Bound { Min, Max }
}

impl ValueType {
    pub fn formula_type(self) -> Type {
        match self {
            Self::Integer => Type::Int,
            Self::Decimal => Type::Decimal,
            Self::Boolean => Type::Bool,
            Self::String | Self::Enum | Self::Id => Type::Text,
            Self::Dice => Type::Dice,
            Self::Set | Self::List => Type::list(Type::Text),
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Integer | Self::Decimal)
    }

    /// Whether it is a set or a list.
    pub fn has_members(self) -> bool {
        matches!(self, Self::Set | Self::List)
    }

    /// Whether text that a pack writes for such a value is a formula.
    pub(crate) fn takes_formulas(self) -> bool {
        self.is_numeric() || matches!(self, Self::Boolean | Self::Dice)
    }

    pub(crate) fn empty(self) -> Value {
        match self {
            Self::Integer => Value::Int(0),
            Self::Decimal => Value::Decimal(0.0),
            Self::Boolean => Value::Bool(false),
            Self::String | Self::Enum | Self::Id => "".into(),
            Self::Dice => crate::dice::Dice::default().into(),
            Self::Set | Self::List => Value::List(Default::default()),
        }
    }

    /// The value as this type, if it is one or widens to one. Text may spell dice.
    #[inline]
    pub(crate) fn coerce(self, value: Value) -> Option<Value> {
        match (self, &value) {
            (Self::Integer, Value::Int(_))
            | (Self::Decimal, Value::Decimal(_))
            | (Self::Boolean, Value::Bool(_))
            | (Self::Dice, Value::Dice(_))
            | (Self::String | Self::Enum | Self::Id, Value::Text(_)) => Some(value),
            (Self::Decimal, Value::Int(whole)) => Some(Value::Decimal(*whole as f64)),
            (Self::Dice, Value::Int(_)) => value.to_dice().ok().map(Value::from),
            (Self::Dice, Value::Text(text)) => Value::parse_dice(text).ok(),
            (Self::Set | Self::List, Value::List(members)) => {
                members.iter().all(|member| matches!(member, Value::Text(_))).then_some(value)
            }
            _ => None,
        }
    }
}

definitions! {
    /// The type and range of a value.
    pub struct ValueDecl {
        #[serde(rename = "type")]
        pub kind: ValueType,
        /// An enum's values.
        #[serde(default)]
        pub values: Vec<Id>,
        /// Whether the packs that depend on its own may add values to the enum.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub open: bool,
        /// Whether a list may have each member only once.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub unique: bool,
        /// Whether each copy may have its own value of the item field.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        pub per_copy: bool,
        /// What an ID, a set or a list refers to.
        pub of: Option<Referent>,
        pub members: Option<TagMembers>,
        #[serde(default)]
        pub required: bool,
        #[serde(default)]
        pub optional: bool,
        pub label: Option<Id>,
        pub default: Option<Formula>,
        pub min: Option<Formula>,
        pub max: Option<Formula>,
        /// Which fields or items it takes.
        #[serde(rename = "where")]
        pub condition: Option<Formula>,
        /// The same for an item field or a state key, whose condition is settled at load.
        #[serde(skip)]
        pub(crate) takes: Option<Box<Query>>,
    }

    /// What an `id` names, or what a `set` or a `list` holds.
    #[derive(PartialEq)]
    pub enum Referent {
        Field,
        Tag,
        String,
        Integer,
        ContentType,
        /// Items of this content type.
        #[serde(untagged)]
        Content(Id),
    }

    /// Narrows the tags that a value takes.
    #[derive(Default)]
    #[serde(default)]
    pub struct TagMembers {
        pub under: Vec<Id>,
        pub tags: Vec<Id>,
        pub except: Vec<Id>,
    }

    /// One value on the character.
    pub struct Field {
        /// Qualified, once loaded.
        #[serde(skip_deserializing)]
        pub id: Id,
        #[serde(flatten)]
        pub decl: ValueDecl,
        #[serde(default)]
        pub input: bool,
        pub formula: Option<Formula>,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        pub rounding: Option<Rounding>,
        pub recommend: Option<Recommend>,
        pub name_from: Option<Id>,
        #[serde(default)]
        pub absorbed_by: Vec<Id>,
        #[serde(default)]
        pub overflow: Vec<Overflow>,
        /// Bounds on the final value, which are reported and not enforced.
        pub limits: Option<Range>,
    }

    pub struct Range {
        pub min: Option<Formula>,
        pub max: Option<Formula>,
    }

    /// What happens when an adjust takes a field past a bound.
    pub struct Overflow {
        pub at: Bound,
        #[serde(default)]
        pub inclusive: bool,
        pub into: Id,
        pub by: Option<Formula>,
        pub reset: Formula,
        #[serde(default)]
        pub carry: bool,
        #[serde(default)]
        pub tags: Vec<Id>,
    }

    /// A written value, or `{ formula }` in its place.
    #[serde(untagged)]
    pub enum MaybeComputed<T> {
        Computed { formula: Formula },
        Written(T),
    }
}

impl<T> MaybeComputed<T> {
    pub fn written(&self) -> Option<&T> {
        match self {
            Self::Written(value) => Some(value),
            Self::Computed { .. } => None,
        }
    }
}

impl ValueDecl {
    pub fn formula_type(&self) -> Type {
        if self.holds_integers() { Type::list(Type::Int) } else { self.kind.formula_type() }
    }

    fn holds_integers(&self) -> bool {
        self.kind == ValueType::List && self.of == Some(Referent::Integer)
    }

    /// A saved or given value as the declared type, if it is of that type.
    pub fn read(&self, literal: &Literal) -> Option<Value> {
        self.accept(literal.into())
    }

    /// [`ValueDecl::read`] for what a formula gives.
    pub(crate) fn accept(&self, value: Value) -> Option<Value> {
        let members = value.members();
        let is_allowed = match (self.kind, &value) {
            (ValueType::Enum, Value::Text(word)) => self.values.iter().any(|own| **own == **word),
            (ValueType::List, _) if self.unique => (1..members.len()).all(|at| !members[..at].contains(&members[at])),
            _ => true,
        };
        if is_allowed { self.coerce(value) } else { None }
    }

    /// [`ValueType::coerce`], knowing what a list holds.
    pub(crate) fn coerce(&self, value: Value) -> Option<Value> {
        match &value {
            Value::List(members) if self.holds_integers() => {
                members.iter().all(|member| matches!(member, Value::Int(_))).then_some(value)
            }
            _ => self.kind.coerce(value),
        }
    }

    /// Its default, if that evaluates to its type.
    pub(crate) fn default_for(&self, host: &dyn Host, roots: &Bindings) -> Option<Value> {
        self.coerce(self.default.as_ref()?.evaluate(host, roots).ok()?)
    }

    pub(crate) fn is_bounded(&self) -> bool {
        self.min.is_some() || self.max.is_some()
    }

    pub(crate) fn has_formula_default(&self) -> bool {
        self.default.as_ref().is_some_and(|default| default.program().is_some())
    }

    pub(crate) fn wrong_type(&self, target: &str) -> Error {
        let error = Error::new(ErrorCode::WrongType).with("target", target).with("expected", self.kind);
        if self.kind == ValueType::Enum { error.with("values", &self.values) } else { error }
    }

    /// Its `min` and `max`, evaluated.
    pub(crate) fn bounds(&self, host: &dyn Host, roots: &Bindings) -> Result<Bounds, Error> {
        let bound = |formula: &Option<Formula>| {
            formula.as_ref().map(|formula| formula.evaluate(host, roots)?.to_number()).transpose()
        };
        Ok(Bounds { min: bound(&self.min)?, max: bound(&self.max)? })
    }
}

/// The range of a number. An end may be open.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    pub min: Option<f64>,
    pub max: Option<f64>,
}

impl Bounds {
    /// The nearest number in range. Where the ends cross, the maximum wins.
    pub fn clamp(self, number: f64) -> f64 {
        number.max(self.min.unwrap_or(f64::MIN)).min(self.max.unwrap_or(f64::MAX))
    }

    /// Refuses a number out of range. Any other value passes.
    pub(crate) fn check(self, target: &str, value: &Value) -> Result<(), Error> {
        match value.to_number() {
            Ok(number) if self.clamp(number) != number => {
                let error = Error::new(ErrorCode::OutOfRange).with("target", target).with("value", value.to_literal());
                Err(error.with("min", self.min.map(Literal::number)).with("max", self.max.map(Literal::number)))
            }
            _ => Ok(()),
        }
    }
}

impl TagMembers {
    pub fn takes(&self, tag: &Id) -> bool {
        let below = |parent: &Id| parent != tag && tag_matches(parent, tag);
        (self.tags.contains(tag) || self.under.iter().any(below)) && !self.except.contains(tag)
    }
}

impl Field {
    /// The tags that don't depend on the character.
    pub(crate) fn written_tags(&self) -> Vec<Id> {
        self.tags.iter().filter_map(MaybeComputed::written).cloned().collect()
    }

    pub(crate) fn has_computed_tags(&self) -> bool {
        self.tags.iter().any(|tag| tag.written().is_none())
    }
}
