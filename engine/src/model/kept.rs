use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::Map;

/// A collection that remembers whether its file wrote it, so that `choices: {}` is saved back
/// and an absent key stays absent.
#[derive(Debug, Clone, Default)]
pub struct Kept<T> {
    value: T,
    written: bool,
}

impl<T: Default + PartialEq> Kept<T> {
    pub(super) fn is_absent(&self) -> bool {
        !self.written && self.value == T::default()
    }

    /// Leaves the key out of the file while it is empty.
    pub fn omit_if_empty(&mut self) {
        self.written = false;
    }
}

impl<V: Clone> Kept<Map<V>> {
    /// Cloning an empty map is far slower than making one.
    #[inline]
    pub(super) fn quick_clone(&self) -> Self {
        Self { value: if self.is_empty() { Map::default() } else { self.value.clone() }, written: self.written }
    }
}

impl<T: PartialEq> PartialEq for Kept<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T> From<T> for Kept<T> {
    fn from(value: T) -> Self {
        Self { value, written: false }
    }
}

impl<T> Deref for Kept<T> {
    type Target = T;
    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Kept<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

impl<T: Serialize> Serialize for Kept<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.value.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Kept<T> {
    /// In YAML a key with nothing after it is null, which reads as empty.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Option::deserialize(deserializer)?.map_or_else(Self::default, |value| Self { value, written: true }))
    }
}
