//! What linking found each piece of a character's homebrew to be. An upgrade goes by this to rewrite it, so whatever
//! is linked also follows a renaming.

use rustc_hash::FxHashMap;

use super::Kind;
use crate::base::Pointer;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mention {
    Reference(Kind),
    Tag,
    Formula,
    /// A formula whose strings are content IDs, which may lack their pack.
    ContentFormula,
    /// One of the fields of the item that it is in.
    ItemField,
    /// One of the state keys of the item or content type that it is in.
    StateKey,
}

/// Mentions by their place in the character.
#[derive(Debug, Clone, Default)]
pub(crate) struct Mentions {
    /// The keys of maps, each by the place of its entry.
    pub keys: FxHashMap<Pointer, Mention>,
    pub values: FxHashMap<Pointer, Mention>,
}

impl Mentions {
    /// Follows an entry of a map to its new key.
    pub fn move_entry(&mut self, from: &Pointer, to: &Pointer) {
        for mentions in [&mut self.keys, &mut self.values] {
            let moved: Vec<_> = mentions.extract_if(|at, _| at.below(from).is_some()).collect();
            for (at, mention) in moved {
                mentions.insert(to.concat(&at.below(from).unwrap_or_default()), mention);
            }
        }
    }
}
