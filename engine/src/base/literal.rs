use std::fmt;
use std::sync::Arc;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Id, Json, number};

/// A value as files and engine output hold it. Dice are text.
#[derive(Debug, Clone, PartialEq)]
pub enum Literal {
    Bool(bool),
    Int(i64),
    /// A number with a fraction: build one with [`Literal::number`].
    Decimal(f64),
    Text(Arc<str>),
    List(Arc<[Literal]>),
    /// What the format doesn't allow here, kept so that saving loses nothing.
    Other(Arc<Json>),
}

impl Literal {
    /// An `Int` for a whole number, else a `Decimal`, so that equal numbers compare equal.
    pub fn number(number: f64) -> Self {
        number::whole(number).map_or(Self::Decimal(number), Self::Int)
    }

    pub fn as_number(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Decimal(number) => Some(*number),
            _ => None,
        }
    }

    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The text as an identifier.
    pub fn as_id(&self) -> Option<Id> {
        match self {
            Self::Text(text) => Some(text.clone().into()),
            _ => None,
        }
    }

    /// A list's members; any other value is its own one member.
    pub fn members(&self) -> &[Literal] {
        match self {
            Self::List(members) => members,
            single => std::slice::from_ref(single),
        }
    }
}

impl From<Json> for Literal {
    fn from(json: Json) -> Self {
        match json {
            Json::Bool(flag) => Self::Bool(flag),
            Json::String(text) => Self::Text(text.into()),
            Json::Array(members) => Self::List(members.into_iter().map(Self::from).collect()),
            Json::Number(ref written) => match written.as_f64() {
                // A double can't hold a larger integer, and saving would alter it.
                Some(value) if written.is_f64() || value.abs() <= number::MAX_INT as f64 => Self::number(value),
                _ => Self::Other(Arc::new(json)),
            },
            other => Self::Other(Arc::new(other)),
        }
    }
}

impl From<&str> for Literal {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&Id> for Literal {
    fn from(id: &Id) -> Self {
        Self::Text(id.into())
    }
}

impl From<i64> for Literal {
    fn from(number: i64) -> Self {
        Self::Int(number)
    }
}

impl From<bool> for Literal {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool(flag) => flag.fmt(f),
            Self::Int(number) => number.fmt(f),
            Self::Decimal(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::List(members) => members.iter().map(Self::to_string).collect::<Vec<_>>().join(", ").fmt(f),
            Self::Other(json) => json.fmt(f),
        }
    }
}

impl Serialize for Literal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Bool(flag) => flag.serialize(serializer),
            Self::Int(number) => number.serialize(serializer),
            Self::Decimal(number) => number.serialize(serializer),
            Self::Text(text) => text.serialize(serializer),
            Self::List(members) => members.serialize(serializer),
            Self::Other(json) => json.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Literal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}

/// Reads what is common directly, and the rest by way of [`Json`].
struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Literal;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any valid JSON value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Literal, E> {
        Ok(Literal::Text(super::text::shared(text)))
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Literal, E> {
        Ok(flag.into())
    }

    fn visit_i64<E>(self, number: i64) -> Result<Literal, E> {
        Ok(if (-number::MAX_INT..=number::MAX_INT).contains(&number) {
            number.into()
        } else {
            Json::from(number).into()
        })
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Literal, E> {
        i64::try_from(number).map_or_else(|_| Ok(Json::from(number).into()), |number| self.visit_i64(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Literal, E> {
        Ok(Json::from(number).into())
    }

    fn visit_unit<E>(self) -> Result<Literal, E> {
        Ok(Json::Null.into())
    }

    fn visit_none<E>(self) -> Result<Literal, E> {
        Ok(Json::Null.into())
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Literal, D::Error> {
        Literal::deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, members: A) -> Result<Literal, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(members)).map(|members| Literal::List(members.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Literal, A::Error> {
        Json::deserialize(MapAccessDeserializer::new(entries)).map(Literal::from)
    }
}
