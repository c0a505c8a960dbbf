use std::borrow::Borrow;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A map that keeps written order, which the format gives meaning to.
pub type Map<V> = indexmap::IndexMap<Id, V, rustc_hash::FxBuildHasher>;

/// An identifier: of a pack, field, item, copy, tag or key. Cheap to clone.
///
/// ```
/// let id = sheaf_engine::Id::qualify("core", "weapons.club");
/// assert_eq!((id.pack(), id.local()), (Some("core"), "weapons.club"));
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl Id {
    /// Joins a pack and a local ID as `pack:local`.
    pub fn qualify(pack: &str, local: &str) -> Self {
        [pack, ":", local].concat().into()
    }

    /// The pack, if the ID is qualified.
    pub fn pack(&self) -> Option<&str> {
        self.0.split_once(':').map(|(pack, _)| pack)
    }

    /// The ID without its pack.
    pub fn local(&self) -> &str {
        self.0.split_once(':').map_or(&self.0, |(_, local)| local)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// An [`Id`] that is allocated once, for a key that every copy or step has.
macro_rules! key {
    ($text:literal) => {{
        static KEY: std::sync::LazyLock<$crate::Id> = std::sync::LazyLock::new(|| $text.into());
        $crate::Id::clone(&KEY)
    }};
}
pub(crate) use key;

/// Whether `tag` is `wanted` or lies below it, as `damage.fire` lies below `damage`.
pub fn tag_matches(wanted: &str, tag: &str) -> bool {
    tag.strip_prefix(wanted).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

impl Deref for Id {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<Arc<str>> for Id {
    fn from(text: Arc<str>) -> Self {
        Self(text)
    }
}

impl From<&Id> for Arc<str> {
    fn from(id: &Id) -> Self {
        id.0.clone()
    }
}

impl PartialEq<str> for Id {
    fn eq(&self, other: &str) -> bool {
        &*self.0 == other
    }
}

impl PartialEq<&str> for Id {
    fn eq(&self, other: &&str) -> bool {
        &*self.0 == *other
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
