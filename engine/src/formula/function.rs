//! The standard library: which functions exist, and those that only read their arguments.

use std::borrow::Borrow;
use std::ops::RangeInclusive;

use super::operate::{equal, integer};
use super::{Root, Value};
use crate::base::{Error, ErrorCode, Rounding, limits};
use crate::dice::{Dice, Term};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Function {
    Pure(Pure),
    Aggregate(Fold, Over),
    Has,
    FieldOf,
    FieldId,
    KeysOf,
    PicksOf,
    GrantedPicksOf,
    ItemField,
    ItemTags,
    HasChoice,
    CountEquipped,
    CountState,
    SumState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pure {
    Min,
    Max,
    Round(Rounding),
    Abs,
    Size,
    Text,
    Count,
    IndexOf,
    MaxOf,
    MinOf,
    DieOf,
    CountOf,
}

/// What an aggregate makes of its elements.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fold {
    Count,
    Sum,
    Max,
    Min,
    Filter,
    Map,
    Sort,
}

/// What an aggregate goes over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Over {
    Copies,
    Fields,
    List,
    Picks,
    Grants,
}

/// Which aggregates may stand somewhere, given those around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Nesting {
    Any,
    PicksAndGrants,
    None,
}

impl Nesting {
    /// The nesting within an aggregate's arguments, if it may stand here.
    pub fn enter(self, over: Over) -> Option<Self> {
        match (self, over) {
            (Self::Any | Self::PicksAndGrants, Over::Picks | Over::Grants) => Some(Self::None),
            (Self::Any, _) => Some(Self::PicksAndGrants),
            _ => None,
        }
    }
}

impl Over {
    pub fn root(self) -> Root {
        match self {
            Self::Copies => Root::Copy,
            Self::Fields => Root::EachField,
            Self::List => Root::Element,
            Self::Picks => Root::Pick,
            Self::Grants => Root::Grant,
        }
    }
}

impl Fold {
    /// Tells the per-element arguments apart: the value, then the condition.
    pub fn split<T>(self, args: &[T]) -> (Option<&T>, Option<&T>) {
        match self {
            Self::Count | Self::Filter => (None, args.first()),
            _ => (args.first(), args.get(1)),
        }
    }
}

pub(super) fn unknown_function(name: &str) -> Error {
    Error::new(ErrorCode::UnknownFunction).with("function", name)
}

impl Function {
    /// Finds a function and checks how many arguments it is given.
    pub fn resolve(name: &str, arguments: usize) -> Result<Self, Error> {
        let (function, arity) = Self::named(name).ok_or_else(|| unknown_function(name))?;
        if !arity.contains(&arguments) {
            return Err(Error::new(ErrorCode::WrongArity).with("function", name));
        }
        Ok(function)
    }

    /// Whether its result may differ between characters even when its arguments don't.
    pub fn reads_character(self) -> bool {
        match self {
            Self::Pure(_) | Self::Has | Self::KeysOf | Self::FieldId | Self::Aggregate(_, Over::List) => false,
            Self::Aggregate(_, Over::Copies | Over::Fields | Over::Picks | Over::Grants)
            | Self::PicksOf
            | Self::GrantedPicksOf
            | Self::ItemField
            | Self::ItemTags
            | Self::FieldOf
            | Self::HasChoice
            | Self::CountEquipped
            | Self::CountState
            | Self::SumState => true,
        }
    }

    /// The function of this name, and how many arguments it takes.
    pub fn named(name: &str) -> Option<(Self, RangeInclusive<usize>)> {
        Some(match name {
            "min" => (Self::Pure(Pure::Min), 1..=usize::MAX),
            "max" => (Self::Pure(Pure::Max), 1..=usize::MAX),
            "floor" => (Self::Pure(Pure::Round(Rounding::Floor)), 1..=1),
            "ceil" => (Self::Pure(Pure::Round(Rounding::Ceil)), 1..=1),
            "round" => (Self::Pure(Pure::Round(Rounding::Round)), 1..=1),
            "trunc" => (Self::Pure(Pure::Round(Rounding::Truncate)), 1..=1),
            "abs" => (Self::Pure(Pure::Abs), 1..=1),
            "size" => (Self::Pure(Pure::Size), 1..=1),
            "string" => (Self::Pure(Pure::Text), 1..=1),
            "count" => (Self::Pure(Pure::Count), 2..=2),
            "indexOf" => (Self::Pure(Pure::IndexOf), 2..=2),
            "maxOf" => (Self::Pure(Pure::MaxOf), 1..=1),
            "minOf" => (Self::Pure(Pure::MinOf), 1..=1),
            "dieOf" => (Self::Pure(Pure::DieOf), 1..=2),
            "countOf" => (Self::Pure(Pure::CountOf), 1..=1),
            "has" => (Self::Has, 1..=1),
            "fieldOf" => (Self::FieldOf, 2..=usize::MAX),
            "fieldId" => (Self::FieldId, 2..=usize::MAX),
            "picksOf" => (Self::PicksOf, 1..=2),
            "grantedPicksOf" => (Self::GrantedPicksOf, 2..=2),
            "itemField" => (Self::ItemField, 2..=3),
            "itemTags" => (Self::ItemTags, 1..=1),
            "countPicks" => (Self::Aggregate(Fold::Count, Over::Picks), 1..=1),
            "countGrants" => (Self::Aggregate(Fold::Count, Over::Grants), 1..=1),
            "keysOf" => (Self::KeysOf, 1..=1),
            "hasChoice" => (Self::HasChoice, 1..=1),
            "countEquipped" => (Self::CountEquipped, 1..=1),
            "countState" => (Self::CountState, 1..=1),
            "sumState" => (Self::SumState, 2..=2),
            "filterList" => (Self::Aggregate(Fold::Filter, Over::List), 2..=2),
            "mapList" => (Self::Aggregate(Fold::Map, Over::List), 2..=2),
            "sortList" => (Self::Aggregate(Fold::Sort, Over::List), 1..=2),
            _ => {
                let sets = [("Copies", Over::Copies, 0), ("Fields", Over::Fields, 0), ("List", Over::List, 1)];
                let (fold, over, leading) = sets
                    .into_iter()
                    .find_map(|(suffix, over, leading)| Some((name.strip_suffix(suffix)?, over, leading)))?;
                let (fold, most) = match fold {
                    "count" => (Fold::Count, 1),
                    "sum" => (Fold::Sum, 2),
                    "max" => (Fold::Max, 2),
                    "min" => (Fold::Min, 2),
                    _ => return None,
                };
                (Self::Aggregate(fold, over), leading + 1..=leading + most)
            }
        })
    }
}

/// The highest or lowest number: an int only if all are, and 0 for none.
pub(super) fn extreme(values: &[impl Borrow<Value>], highest: bool) -> Result<Value, Error> {
    let mut best: Option<f64> = None;
    for value in values {
        let number = value.borrow().to_number()?;
        best = Some(best.map_or(number, |best| if highest { best.max(number) } else { best.min(number) }));
    }
    let best = best.unwrap_or(0.0);
    if values.iter().all(|value| matches!(value.borrow(), Value::Int(_))) {
        Ok(Value::Int(best as i64))
    } else {
        Value::decimal(best)
    }
}

/// A number of dice, from a formula's value.
pub(super) fn dice_count(value: &Value) -> Result<usize, Error> {
    let count = usize::try_from(value.to_int()?).map_err(|_| Error::mismatch())?;
    limits::DICE_PER_ITEM.check(count)?;
    Ok(count)
}

impl Pure {
    pub fn call(self, args: &[impl Borrow<Value>]) -> Result<Value, Error> {
        let first = args.first().map_or(&Value::Null, Borrow::borrow);
        let second = args.get(1).map(Borrow::borrow);
        // How many members equal the second argument, and where the first of them is.
        let matches = || {
            first.to_list()?.iter().zip(0..).try_fold((0, None), |(count, found), (member, at)| {
                let is_same = equal(member, second.unwrap_or(&Value::Null))?;
                Ok::<_, Error>(if is_same { (count + 1, found.or(Some(at))) } else { (count, found) })
            })
        };
        match (self, first) {
            (Self::Min | Self::Max, _) => extreme(args, self == Self::Max),
            (Self::Round(rounding), _) => integer(Some(rounding.apply(first.to_number()?) as i64)),
            (Self::Abs, Value::Int(number)) => Ok(Value::Int(number.abs())),
            (Self::Abs, _) => Value::decimal(first.to_number()?.abs()),
            (Self::Size, Value::Text(text)) => Ok(Value::Int(text.chars().count() as i64)),
            (Self::Size, _) => Ok(Value::Int(first.to_list()?.len() as i64)),
            (Self::Text, Value::Int(_) | Value::Bool(_) | Value::Text(_)) => {
                Ok(first.to_literal().to_string().as_str().into())
            }
            (Self::Text, _) => Err(Error::mismatch()),
            (Self::Count, _) => Ok(Value::Int(matches()?.0)),
            (Self::IndexOf, _) => Ok(Value::Int(matches()?.1.unwrap_or(-1))),
            (Self::MaxOf | Self::MinOf, _) => integer(Some(first.to_dice()?.extreme(self == Self::MaxOf))),
            (Self::CountOf, _) => Ok(Value::Int(first.to_dice()?.terms.first().map_or(0, |term| term.count as i64))),
            (Self::DieOf, _) => {
                let dice = first.to_dice()?;
                let count = second.map_or(Ok(1), dice_count)?;
                let terms = dice.terms.first().map(|term| Term::plain(count, term.die)).into_iter().collect();
                Ok(Dice { terms, flat: 0 }.into())
            }
        }
    }
}
