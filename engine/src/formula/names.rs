//! What the names in a formula can mean.

use super::Type;
use crate::base::{Id, with_joined};

macro_rules! roots {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// A context root: a name that the place a formula stands in gives a value.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Root {
            $($(#[$doc])* $variant,)*
        }

        impl Root {
            /// The root that formulas spell this way.
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$variant),)*
                    _ => None,
                }
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

roots! {
    Character "character", Links "links", Item "item", Base "base", Prior "prior",
    /// `self`: the character's copy.
    Own "self",
    Pick "pick", Value "value", Choice "choice", Slot "slot", Steps "steps", Flags "flags", Params "params",
    Situational "situational", Roll "roll", Participants "participants", Participant "participant", Part "part",
    Incoming "incoming", Change "change", Batch "batch", Action "action", Picks "picks", Picked "picked",
    Field "field", Amount "amount", Options "options", Copy "copy", Entry "entry",
    Run "run", Owner "owner", Applier "applier", Grant "grant",
    /// `f`: the field an aggregate is at.
    EachField "f",
    /// `x`: the element a list function is at.
    Element "x",
    /// `i`: that element's position.
    Position "i",
    /// The picks of the formula's owner, which only `picksOf` and `grantedPicksOf` can read. It has the owner's choices
    /// by key, and those of content that the owner grants as `<content>/<key>`.
    OwnPicks "(picks)",
}

/// A field's position in its ruleset.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FieldIndex(pub usize);

/// A field as a formula sees it.
#[derive(Debug, Clone)]
pub struct FieldName {
    pub index: FieldIndex,
    pub of: Type,
    pub input: bool,
}

/// One value of a family, and the pack that declared or added it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FamilyValue {
    pub key: Id,
    pub pack: Id,
}

/// Resolves names for a formula. The defaults describe one that belongs to no pack.
pub trait Names {
    /// The pack the formula belongs to.
    fn pack(&self) -> Option<&Id> {
        None
    }

    fn field(&self, _name: &str) -> Option<FieldName> {
        None
    }

    /// Whether the name of some field may start with this root's.
    fn has_fields_under(&self, _root: Root) -> bool {
        true
    }

    /// The qualified ID that an ID literal names.
    fn reference(&self, written: &Id) -> Option<Id> {
        Some(written.clone())
    }

    fn family(&self, _name: &str) -> Option<&[FamilyValue]> {
        None
    }

    fn has_content_type(&self, _name: &str) -> bool {
        true
    }

    /// The qualified ID of some content.
    fn content(&self, written: &str) -> Option<Id> {
        Some(written.into())
    }

    /// Whether some content, or a pack's rules, has a choice with this key.
    fn has_choice_key(&self, _owner: &str, _key: &str) -> bool {
        true
    }

    /// Whether the content has an item field of this name. Without content, whether any may.
    fn has_item_field(&self, _content: Option<&Id>, _name: &str) -> bool {
        true
    }
}

/// Whether an owner of choices is `rules` or `<pack>:rules`.
pub(crate) fn names_rules(owner: &str) -> bool {
    owner == "rules" || owner.ends_with(":rules")
}

/// No pack and no character: for formulas that name nothing.
#[derive(Debug, Clone, Copy)]
pub struct Nothing;

impl Names for Nothing {}

/// The `{family}` names in a pattern, in order.
pub(crate) fn placeholders(pattern: &str) -> impl Iterator<Item = &str> {
    let is_name = |name: &&str| {
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    };
    pattern.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).filter(is_name)
}

/// Puts a key in place of each `{family}`.
pub(super) fn fill_in(name: &mut String, family: &str, key: &str) {
    let mut from = 0;
    while let Some(open) = name.bytes().skip(from).position(|byte| byte == b'{').map(|at| from + at) {
        from = open + 1;
        if name[from..].strip_prefix(family).is_some_and(|rest| rest.starts_with('}')) {
            name.replace_range(open..=from + family.len(), key);
            from = open + key.len();
        }
    }
}

/// Lends out a path as `a.b.c`.
pub(super) fn with_dotted<T>(path: &[Id], read: impl FnOnce(&str) -> T) -> T {
    with_joined(path.iter().map(Id::as_str), '.', read)
}
