use super::Value;
use crate::base::{Id, text};

/// Named values, such as `item` or `self`. They are few, so a search beats hashing.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Record {
    entries: Vec<(Id, Value)>,
    /// The [`mark`] of every key, which spares most searches for one that is absent.
    marks: u64,
}

#[inline]
fn mark(key: &str) -> u64 {
    1 << ((key.len() * 11 + usize::from(key.as_bytes().last().copied().unwrap_or(0))) % 64)
}

impl Record {
    pub(crate) const EMPTY: Self = Self { entries: Vec::new(), marks: 0 };

    #[inline]
    pub fn get(&self, key: &str) -> Option<&Value> {
        self.position(key).map(|position| &self.entries[position].1)
    }

    #[inline]
    fn position(&self, key: &str) -> Option<usize> {
        if self.marks & mark(key) == 0 {
            return None;
        }
        self.entries.iter().position(|(name, _)| text::same(name, key))
    }

    fn of(entries: Vec<(Id, Value)>) -> Self {
        Self { marks: entries.iter().fold(0, |marks, (key, _)| marks | mark(key)), entries }
    }

    /// Sets a key, keeping its place if it has one.
    pub fn set(&mut self, key: Id, value: Value) {
        match self.position(&key) {
            Some(position) => self.entries[position].1 = value,
            None => {
                self.marks |= mark(&key);
                self.entries.push((key, value));
            }
        }
    }

    /// Sets a key, builder style.
    #[must_use]
    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.set(text::shared(key).into(), value.into());
        self
    }

    /// Sets a key if there is a value for it.
    #[must_use]
    pub fn with_some(self, key: &str, value: Option<impl Into<Value>>) -> Self {
        match value {
            Some(value) => self.with(key, value),
            None => self,
        }
    }

    /// Sets every key of another record.
    #[must_use]
    pub fn overlaid(mut self, other: &Record) -> Self {
        other.iter().for_each(|(key, value)| self.set(key.clone(), value.clone()));
        self
    }

    pub(crate) fn of_at_most(count: usize, entries: impl Iterator<Item = (Id, Value)>) -> Self {
        let mut all = Vec::with_capacity(count);
        all.extend(entries);
        Self::of(all)
    }

    /// A copy with more keys set.
    pub(crate) fn with_all(&self, more: impl IntoIterator<Item = (Id, Value)>) -> Self {
        let more = more.into_iter();
        let mut all = Self { entries: Vec::with_capacity(self.entries.len() + more.size_hint().0), marks: self.marks };
        all.entries.extend_from_slice(&self.entries);
        more.for_each(|(key, value)| all.set(key, value));
        all
    }

    /// A copy with every key of a value set, if that is a record.
    pub(crate) fn with_all_of(&self, other: &Value) -> Self {
        self.with_all(if let Value::Record(other) = other { &other.entries[..] } else { &[] }.iter().cloned())
    }

    /// Sets a dotted key as records within records.
    pub(crate) fn set_nested(&mut self, path: &str, value: Value) {
        let Some((head, rest)) = path.split_once('.') else { return self.set(path.into(), value) };
        let mut inner = self.get(head).map(Value::to_record).unwrap_or_default();
        inner.set_nested(rest, value);
        self.set(head.into(), inner.into());
    }

    pub fn remove(&mut self, key: &str) {
        self.entries.retain(|(name, _)| name != key);
        *self = Self::of(std::mem::take(&mut self.entries));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Id, &Value)> {
        self.entries.iter().map(|(key, value)| (key, value))
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl FromIterator<(Id, Value)> for Record {
    fn from_iter<I: IntoIterator<Item = (Id, Value)>>(entries: I) -> Self {
        Self::of(entries.into_iter().collect())
    }
}
