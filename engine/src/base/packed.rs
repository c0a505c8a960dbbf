//! JSON in two flat buffers. A release is read once and never changed, and this is several times cheaper than a tree
//! of maps to fill, to keep and to read types from.

mod reading;

use std::fmt;
use std::sync::OnceLock;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Json;

/// One value. With nothing written to it, it is `null`.
#[derive(Debug, Clone, Default)]
pub(crate) struct Packed {
    tokens: Vec<Token>,
    text: String,
    json: OnceLock<Json>,
}

/// A list is followed by its members, and an object by each key and its value.
#[derive(Debug, Clone, Copy)]
enum Token {
    Null,
    Bool(bool),
    Natural(u64),
    Negative(i64),
    Decimal(f64),
    Text(Span),
    Key(Span),
    List(Extent),
    Object(Extent),
}

/// Where some text is. 32-bit offsets keep a token to 16 bytes, and limit a release to 4 GiB.
#[derive(Debug, Clone, Copy, Default)]
struct Span {
    start: u32,
    end: u32,
}

impl Span {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Token {
    fn text(&self) -> Option<Span> {
        match self {
            Self::Text(span) | Self::Key(span) => Some(*span),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
struct Extent {
    members: u32,
    /// How many of the tokens after it are inside it.
    tokens: u32,
}

/// A value within a [`Packed`].
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    tokens: &'a [Token],
    text: &'a str,
}

/// A list or an object that is being written.
pub(crate) struct Opened(usize);

impl Packed {
    pub fn root(&self) -> Part<'_> {
        self.part_from(0)
    }

    fn part_from(&self, first: usize) -> Part<'_> {
        Part { tokens: &self.tokens[first..], text: &self.text }
    }

    /// The same as a tree, which is built when first asked for.
    pub fn json(&self) -> &Json {
        self.json.get_or_init(|| self.root().to_json())
    }

    pub fn clear(&mut self) {
        self.tokens.clear();
        self.text.clear();
        self.json.take();
    }

    pub fn empty_list() -> Self {
        Self { tokens: vec![Token::List(Extent { members: 0, tokens: 0 })], ..Self::default() }
    }

    /// Refuses any value but a list.
    pub fn deserialize_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct List;
        impl<'de> Visitor<'de> for List {
            type Value = Packed;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a sequence")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, members: A) -> Result<Packed, A::Error> {
                let mut packed = Packed::default();
                Writer::<false>(&mut packed).visit_seq(members).map(|()| packed)
            }
        }
        deserializer.deserialize_seq(List)
    }

    #[inline]
    fn push_as(&mut self, token: fn(Span) -> Token, text: &str) {
        let start = self.text.len() as u32;
        self.text.push_str(text);
        self.tokens.push(token(Span { start, end: self.text.len() as u32 }));
    }

    pub fn push_key(&mut self, key: &str) {
        self.push_as(Token::Key, key);
    }

    pub fn push_text(&mut self, text: &str) {
        self.push_as(Token::Text, text);
    }

    /// Writes a copy of a value.
    pub fn push(&mut self, part: Part) {
        let all = part.span();
        let shift = (self.text.len() as u32).wrapping_sub(all.start);
        self.text.push_str(part.text.get(all.range()).unwrap_or_default());
        let moved = |span: Span| Span { start: span.start.wrapping_add(shift), end: span.end.wrapping_add(shift) };
        self.tokens.extend(part.tokens.iter().map(|&token| match token {
            Token::Text(span) => Token::Text(moved(span)),
            Token::Key(span) => Token::Key(moved(span)),
            other => other,
        }));
    }

    pub fn open(&mut self) -> Opened {
        self.tokens.push(Token::Null);
        Opened(self.tokens.len() - 1)
    }

    fn extent(&self, at: usize, members: usize) -> Extent {
        Extent { members: members as u32, tokens: (self.tokens.len() - at - 1) as u32 }
    }

    pub fn close_list(&mut self, Opened(at): Opened, members: usize) {
        self.tokens[at] = Token::List(self.extent(at, members));
    }

    pub fn close_object(&mut self, Opened(at): Opened, members: usize) -> Part<'_> {
        self.tokens[at] = Token::Object(self.extent(at, members));
        self.part_from(at)
    }
}

impl<'a> Part<'a> {
    fn head(self) -> &'a Token {
        self.tokens.first().unwrap_or(&Token::Null)
    }

    #[inline]
    pub fn as_text(self) -> Option<&'a str> {
        self.text.get(self.head().text()?.range())
    }

    pub fn is_list(self) -> bool {
        matches!(self.head(), Token::List(_))
    }

    pub fn is_object(self) -> bool {
        matches!(self.head(), Token::Object(_))
    }

    /// Splits off the first of several values.
    #[inline]
    fn take_first(&mut self) -> Self {
        let inside = if let Token::List(extent) | Token::Object(extent) = self.head() { extent.tokens } else { 0 };
        Self { tokens: self.tokens.split_off(..=inside as usize).unwrap_or_default(), text: self.text }
    }

    fn inside(self) -> Self {
        Self { tokens: self.tokens.get(1..).unwrap_or_default(), ..self }
    }

    /// A list's members. Any other value has none.
    pub fn members(self) -> impl ExactSizeIterator<Item = Self> {
        let count = if let Token::List(extent) = self.head() { extent.members } else { 0 };
        let mut rest = self.inside();
        (0..count).map(move |_| rest.take_first())
    }

    /// An object's keys and values. Any other value has none.
    pub fn entries(self) -> impl ExactSizeIterator<Item = (&'a str, Self)> {
        let count = if let Token::Object(extent) = self.head() { extent.members } else { 0 };
        let mut rest = self.inside();
        (0..count).map(move |_| (rest.take_first().as_text().unwrap_or_default(), rest.take_first()))
    }

    pub fn get(self, key: &str) -> Option<Self> {
        self.entries().filter(|(own, _)| *own == key).last().map(|(_, value)| value)
    }

    /// Its keys and texts are all in one stretch.
    fn span(self) -> Span {
        let mut texts = self.tokens.iter().filter_map(Token::text);
        let first = texts.next().unwrap_or_default();
        Span { start: first.start, end: texts.next_back().unwrap_or(first).end }
    }

    /// Whether any key or text at any depth has the character.
    pub fn mentions(self, wanted: char) -> bool {
        self.text.get(self.span().range()).is_some_and(|text| text.contains(wanted))
    }

    /// Every key at any depth, each with whether its value is text.
    pub fn all_keys(self) -> impl Iterator<Item = (&'a [u8], bool)> {
        self.tokens.windows(2).filter_map(move |pair| match pair {
            [Token::Key(span), value] => {
                Some((self.text.as_bytes().get(span.range())?, matches!(value, Token::Text(_))))
            }
            _ => None,
        })
    }

    pub fn to_json(self) -> Json {
        match self.head() {
            Token::Null => Json::Null,
            Token::Bool(flag) => (*flag).into(),
            Token::Natural(number) => (*number).into(),
            Token::Negative(number) => (*number).into(),
            Token::Decimal(number) => (*number).into(),
            Token::Text(_) | Token::Key(_) => self.as_text().into(),
            Token::List(_) => self.members().map(Self::to_json).collect(),
            Token::Object(_) => self.entries().map(|(key, value)| (key, value.to_json())).collect(),
        }
    }
}

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut packed = Self { tokens: Vec::with_capacity(32), text: String::with_capacity(256), ..Self::default() };
        Writer::<false>(&mut packed).deserialize(deserializer).map(|()| packed)
    }
}

/// Appends what it is shown, text as a key or as a value.
struct Writer<'p, const IS_KEY: bool>(&'p mut Packed);

impl<const IS_KEY: bool> Writer<'_, IS_KEY> {
    fn token<E>(self, token: Token) -> Result<(), E> {
        self.0.tokens.push(token);
        Ok(())
    }
}

impl<'de, const IS_KEY: bool> DeserializeSeed<'de> for Writer<'_, IS_KEY> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de, const IS_KEY: bool> Visitor<'de> for Writer<'_, IS_KEY> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any valid JSON value")
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        self.token(Token::Null)
    }

    fn visit_none<E>(self) -> Result<(), E> {
        self.token(Token::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<(), E> {
        self.token(Token::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<(), E> {
        self.token(u64::try_from(number).map_or(Token::Negative(number), Token::Natural))
    }

    fn visit_u64<E>(self, number: u64) -> Result<(), E> {
        self.token(Token::Natural(number))
    }

    fn visit_f64<E>(self, number: f64) -> Result<(), E> {
        self.token(if number.is_finite() { Token::Decimal(number) } else { Token::Null })
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.0.push_as(if IS_KEY { Token::Key } else { Token::Text }, text);
        u32::try_from(self.0.text.len() + self.0.tokens.len()).map(drop).map_err(|_| E::custom("it is too large"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let opened = self.0.open();
        let mut count = 0;
        while members.next_element_seed(Writer::<false>(self.0))?.is_some() {
            count += 1;
        }
        self.0.close_list(opened, count);
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let opened = self.0.open();
        let mut count = 0;
        while entries.next_key_seed(Writer::<true>(self.0))?.is_some() {
            entries.next_value_seed(Writer::<false>(self.0))?;
            count += 1;
        }
        self.0.close_object(opened, count);
        Ok(())
    }
}
