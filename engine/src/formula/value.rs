use std::sync::Arc;

use super::{BinaryOp, Bindings, DiceCount, Expr, Nothing, Program, Record, UnaryOp};
use crate::base::number::{six_places, whole};
use crate::base::{Error, ErrorCode, Id, Json, Literal};
use crate::dice::Dice;

/// What a formula evaluates to. Cheap to clone.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Int(i64),
    Decimal(f64),
    Text(Arc<str>),
    List(Arc<[Value]>),
    Dice(Arc<Dice>),
    Record(Arc<Record>),
}

impl Value {
    /// A decimal, kept to six places.
    pub fn decimal(number: f64) -> Result<Self, Error> {
        if number.is_finite() { Ok(Self::Decimal(six_places(number))) } else { Err(ErrorCode::Overflow.into()) }
    }

    /// An int if the number is whole, else a decimal.
    pub fn number(number: f64) -> Self {
        whole(number).map_or_else(|| Self::Decimal(six_places(number)), Self::Int)
    }

    /// Reads dice text such as `2d6 + 1`. It may not name anything.
    pub fn parse_dice(text: &str) -> Result<Self, Error> {
        Program::compile(super::parse(text)?, &Nothing)
            .evaluate(&Nothing, &Bindings::default())?
            .to_dice()
            .map(Self::from)
    }

    /// A record's member.
    #[inline]
    pub fn get(&self, key: &str) -> Option<&Value> {
        match self {
            Self::Record(record) => record.get(key),
            _ => None,
        }
    }

    /// A member of a member, and so on.
    #[inline]
    pub(crate) fn select(&self, keys: &[Id]) -> Option<&Value> {
        keys.iter().try_fold(self, |value, key| value.get(key))
    }

    /// A copy of a record to add to; empty for any other value.
    pub fn to_record(&self) -> Record {
        match self {
            Self::Record(record) => (**record).clone(),
            _ => Record::default(),
        }
    }

    pub fn to_bool(&self) -> Result<bool, Error> {
        match self {
            Self::Bool(flag) => Ok(*flag),
            _ => Err(Error::mismatch()),
        }
    }

    pub fn to_int(&self) -> Result<i64, Error> {
        match self {
            Self::Int(number) => Ok(*number),
            _ => Err(Error::mismatch()),
        }
    }

    pub fn to_number(&self) -> Result<f64, Error> {
        match self {
            Self::Int(number) => Ok(*number as f64),
            Self::Decimal(number) => Ok(*number),
            _ => Err(Error::mismatch()),
        }
    }

    pub fn to_id(&self) -> Result<Id, Error> {
        match self {
            Self::Text(text) => Ok(text.clone().into()),
            _ => Err(Error::mismatch()),
        }
    }

    pub fn to_list(&self) -> Result<&[Value], Error> {
        match self {
            Self::List(members) => Ok(members),
            _ => Err(Error::mismatch()),
        }
    }

    /// Dice, with an int as dice that have no terms.
    pub fn to_dice(&self) -> Result<Dice, Error> {
        match self {
            Self::Dice(dice) => Ok((**dice).clone()),
            Self::Int(flat) => Ok(Dice { terms: Vec::new(), flat: *flat }),
            _ => Err(Error::mismatch()),
        }
    }

    /// A list's members; any other value is its own one member.
    pub fn members(&self) -> &[Value] {
        if let Self::List(members) = self { members } else { std::slice::from_ref(self) }
    }

    /// What stacking ranks by: a number, the average of dice, or 1 for true.
    pub(crate) fn magnitude(&self) -> f64 {
        match self {
            Self::Dice(dice) => dice.average(),
            Self::Bool(flag) => f64::from(u8::from(*flag)),
            Self::Int(number) => *number as f64,
            Self::Decimal(number) => *number,
            _ => 0.0,
        }
    }

    /// The value as a file or an output holds it.
    pub fn to_literal(&self) -> Literal {
        match self {
            Self::Bool(flag) => Literal::Bool(*flag),
            Self::Int(number) => Literal::Int(*number),
            Self::Decimal(number) => Literal::number(*number),
            Self::Text(text) => Literal::Text(text.clone()),
            Self::List(members) if members.is_empty() => Literal::List(Arc::default()),
            Self::List(members) => Literal::List(members.iter().map(Self::to_literal).collect()),
            Self::Dice(dice) => Literal::Text(dice.to_string().into()),
            Self::Null => Literal::Other(Arc::new(Json::Null)),
            Self::Record(record) => {
                let entries =
                    record.iter().map(|(key, value)| (key.to_string(), serde_json::json!(value.to_literal())));
                Literal::Other(Arc::new(entries.collect()))
            }
        }
    }

    /// [`Value::to_literal`] as JSON.
    pub(crate) fn to_json(&self) -> Json {
        match self {
            Self::Text(text) => (**text).into(),
            other => serde_json::json!(other.to_literal()),
        }
    }

    /// A formula that evaluates to this value. A record has none.
    pub(crate) fn to_expr(&self) -> Result<Expr, Error> {
        let signed = |negative, operand| {
            if negative { Expr::Unary { op: UnaryOp::Negate, operand: Box::new(operand) } } else { operand }
        };
        Ok(match self {
            Self::Null => Expr::Null,
            Self::Bool(value) => Expr::Bool { value: *value },
            Self::Int(value) => signed(*value < 0, Expr::Int { value: value.abs() }),
            Self::Decimal(value) => signed(*value < 0.0, Expr::Decimal { value: value.abs() }),
            Self::Text(value) => Expr::String { value: value.to_string() },
            Self::List(members) => Expr::List { items: members.iter().map(Self::to_expr).collect::<Result<_, _>>()? },
            Self::Dice(dice) => {
                let terms = dice.terms.iter().map(|term| {
                    let count = DiceCount::Fixed(term.count);
                    let modifiers = term.modifiers.clone();
                    (term.sign < 0, Expr::Dice { count, sides: term.die.sides, zero: term.die.zero, modifiers })
                });
                let mut parts =
                    terms.chain((dice.flat != 0).then(|| (dice.flat < 0, Expr::Int { value: dice.flat.abs() })));
                let first = parts.next().map_or(Expr::Int { value: 0 }, |(negative, part)| signed(negative, part));
                parts.fold(first, |sum, (negative, part)| {
                    let op = if negative { BinaryOp::Subtract } else { BinaryOp::Add };
                    Expr::Binary { op, left: Box::new(sum), right: Box::new(part) }
                })
            }
            Self::Record(_) => return Err(Error::mismatch()),
        })
    }
}

impl From<&Literal> for Value {
    fn from(literal: &Literal) -> Self {
        match literal {
            Literal::Bool(flag) => Self::Bool(*flag),
            Literal::Int(number) => Self::Int(*number),
            Literal::Decimal(number) => Self::number(*number),
            Literal::Text(text) => Self::Text(text.clone()),
            Literal::List(members) => members.iter().map(Self::from).collect(),
            Literal::Other(json) => json.as_object().map_or(Self::Null, |object| {
                let entries = object
                    .iter()
                    .map(|(key, value)| (Id::from(key.as_str()), Self::from(&Literal::from(value.clone()))));
                entries.collect::<Record>().into()
            }),
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&Id> for Value {
    fn from(id: &Id) -> Self {
        Self::Text(id.into())
    }
}

impl From<&[Id]> for Value {
    fn from(ids: &[Id]) -> Self {
        ids.iter().map(Self::from).collect()
    }
}

impl From<Dice> for Value {
    fn from(dice: Dice) -> Self {
        Self::Dice(Arc::new(dice))
    }
}

impl From<Record> for Value {
    fn from(record: Record) -> Self {
        Self::Record(Arc::new(record))
    }
}

impl FromIterator<Value> for Value {
    fn from_iter<I: IntoIterator<Item = Value>>(members: I) -> Self {
        Self::List(members.into_iter().collect())
    }
}
