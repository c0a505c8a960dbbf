//! The terms that the grammar is written in. A list of words or keys is one string, with spaces between them.

use super::{FaultKind, Spelling};
use crate::base::{Json, JsonObject};

pub enum Shape {
    Text(Spelling),
    Formula,
    Value,
    Boolean,
    /// An integer, with the least that it may be.
    Integer(i64),
    Number,
    Null,
    OneOf(&'static str),
    List(&'static Shape),
    /// A list that isn't empty.
    Some(&'static Shape),
    Map(Spelling, &'static Shape),
    Record(Record),
    /// One of several forms, which are told apart by their JSON types and then by their keys.
    Either(&'static [&'static Shape]),
    /// One of several forms, which the word under a key chooses. The last shape is for any other word.
    By(&'static str, &'static [(&'static str, &'static Shape)], &'static Shape),
    Unchecked,
}

pub struct Record {
    pub keys: &'static [(&'static str, &'static Shape)],
    pub rules: &'static [Rule],
}

/// A condition is `key`, `key=word` or `key!=word`, with `|` between the words that it takes.
#[derive(PartialEq)]
pub enum Rule {
    /// The record has at least one of these keys.
    Has(&'static str),
    /// If the condition holds, the record has at least one of these keys.
    Needs(&'static str, &'static str),
    /// If the condition holds, the record has none of these keys.
    Bars(&'static str, &'static str),
    /// Other keys pass unremarked.
    Open,
}

/// The condition's key, if it holds.
fn holding(condition: &'static str, entries: &JsonObject) -> Option<&'static str> {
    let Some((key, words)) = condition.split_once('=') else {
        return entries.contains_key(condition).then_some(condition);
    };
    let (key, is_negated) = key.strip_suffix('!').map_or((key, false), |key| (key, true));
    let given = entries.get(key).map(|value| value.as_str().map_or_else(|| value.to_string(), String::from));
    (words.split('|').any(|word| Some(word) == given.as_deref()) != is_negated).then_some(key)
}

impl Rule {
    pub(super) fn fault(&self, entries: &JsonObject) -> Option<FaultKind> {
        let missing = |keys: &'static str| {
            (!keys.split(' ').any(|key| entries.contains_key(key)))
                .then(|| FaultKind::Missing(keys.split(' ').collect()))
        };
        match *self {
            Self::Has(keys) => missing(keys),
            Self::Needs(condition, keys) => holding(condition, entries).and_then(|_| missing(keys)),
            Self::Bars(condition, keys) => Some(FaultKind::Excluded {
                by: holding(condition, entries)?,
                key: keys.split(' ').find(|key| entries.contains_key(*key))?,
            }),
            Self::Open => None,
        }
    }
}

impl Shape {
    pub(super) fn name(&self) -> &'static str {
        match self {
            Self::Text(_) | Self::OneOf(_) => "text",
            Self::Formula => "formula",
            Self::Boolean => "boolean",
            Self::Integer(_) => "integer",
            Self::Number => "number",
            Self::List(_) | Self::Some(_) => "list",
            Self::Map(..) | Self::Record(_) | Self::By(..) => "map",
            Self::Value | Self::Null | Self::Either(_) | Self::Unchecked => "value",
        }
    }

    /// How well some JSON fits, where 0 is not at all.
    fn likeness(&self, json: &Json) -> usize {
        match (self, json) {
            (Self::Record(record), Json::Object(entries)) => {
                1 + record.keys.iter().filter(|(key, _)| entries.contains_key(*key)).count()
            }
            (Self::Either(forms), _) => closest(forms, json).likeness(json),
            (Self::Text(_) | Self::OneOf(_), Json::String(_))
            | (Self::Formula | Self::Value, Json::String(_) | Json::Number(_) | Json::Bool(_))
            | (Self::Integer(_) | Self::Number, Json::Number(_))
            | (Self::List(_) | Self::Some(_) | Self::Value, Json::Array(_))
            | (Self::Map(..) | Self::By(..), Json::Object(_))
            | (Self::Null, Json::Null) => 1,
            _ => 0,
        }
    }
}

/// The first of the forms that fit best.
pub(super) fn closest<'a>(forms: &[&'a Shape], json: &Json) -> &'a Shape {
    forms.iter().rev().copied().max_by_key(|form| form.likeness(json)).unwrap_or(&Shape::Unchecked)
}
