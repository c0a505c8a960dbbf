//! Reads types from packed JSON.

use std::fmt;

use serde::de::value::{BorrowedStrDeserializer, MapAccessDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserializer, forward_to_deserialize_any};

use super::{Part, Token};
use crate::base::Error;
use crate::base::number::whole;

impl Part<'_> {
    /// As [`Error::read`].
    pub fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        T::deserialize(self).or_else(|Unfit| Error::read(&self.to_json()))
    }

    /// For use within another type's reading, which knows where it is.
    pub fn read_nested<T: DeserializeOwned, E: de::Error>(self) -> Result<T, E> {
        T::deserialize(self).or_else(|Unfit| T::deserialize(self.to_json()).map_err(E::custom))
    }
}

/// A failure without words. Every form of an untagged enum that is tried in vain is one, so wording them is slow.
#[derive(Debug)]
pub(crate) struct Unfit;

impl fmt::Display for Unfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("unfit")
    }
}

impl std::error::Error for Unfit {}

impl de::Error for Unfit {
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self
    }
}

/// What is left of an object.
struct Entries<'a>(Part<'a>, u32);

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Unfit;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, Unfit> {
        let Some(left) = self.1.checked_sub(1) else { return Ok(None) };
        self.1 = left;
        seed.deserialize(BorrowedStrDeserializer::new(self.0.take_first().as_text().ok_or(Unfit)?)).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Unfit> {
        seed.deserialize(self.0.take_first())
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.1 as usize)
    }
}

impl<'de> IntoDeserializer<'de, Unfit> for Part<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Part<'de> {
    type Error = Unfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Unfit> {
        match self.head() {
            Token::Null => visitor.visit_unit(),
            Token::Bool(flag) => visitor.visit_bool(*flag),
            Token::Natural(number) => visitor.visit_u64(*number),
            Token::Negative(number) => visitor.visit_i64(*number),
            // To the format's schemas, 1.0 is an integer.
            Token::Decimal(number) if let Some(whole) = whole(*number) => visitor.visit_i64(whole),
            Token::Decimal(number) => visitor.visit_f64(*number),
            Token::Text(_) | Token::Key(_) => visitor.visit_borrowed_str(self.as_text().ok_or(Unfit)?),
            Token::List(_) => SeqDeserializer::new(self.members()).deserialize_any(visitor),
            Token::Object(extent) => visitor.visit_map(Entries(self.inside(), extent.members)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Unfit> {
        if matches!(self.head(), Token::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Unfit> {
        match self.as_text() {
            Some(variant) => visitor.visit_enum(BorrowedStrDeserializer::new(variant)),
            None if self.entries().len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries(self.inside(), 1)))
            }
            None => Err(Unfit),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Unfit> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq tuple
        tuple_struct map struct identifier
    }
}
