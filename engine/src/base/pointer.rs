use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// A JSON Pointer, such as `/content/3/effects/0`. The default points at the whole document.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pointer(String);

impl Pointer {
    /// Goes one key or position further in.
    #[must_use]
    pub fn join(&self, segment: impl fmt::Display) -> Self {
        let escaped = segment.to_string().replace('~', "~0").replace('/', "~1");
        Self(format!("{self}/{escaped}"))
    }

    /// Goes on by a pointer that starts where this one ends.
    #[must_use]
    pub fn concat(&self, rest: &Self) -> Self {
        Self(format!("{self}{rest}"))
    }

    /// The rest of this pointer, if it is at or below another.
    pub fn below(&self, parent: &Self) -> Option<Self> {
        let rest = self.0.strip_prefix(&parent.0)?;
        (rest.is_empty() || rest.starts_with('/')).then(|| Self(rest.into()))
    }
}

/// Only a pointer that is written in the source converts, so that every other key is escaped by [`Pointer::join`].
impl From<&'static str> for Pointer {
    fn from(written: &'static str) -> Self {
        Self(written.into())
    }
}

impl Deref for Pointer {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
