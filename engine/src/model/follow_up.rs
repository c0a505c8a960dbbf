use super::{Destination, ProposedChange, definitions};
use crate::base::{Id, Map};
use crate::formula::Formula;

definitions! {
    /// Something the rules call for after a change, or while a condition holds.
    pub struct FollowUp {
        pub id: Id,
        pub on: Option<Trigger>,
        pub becomes: Option<Formula>,
        #[serde(rename = "while")]
        pub during: Option<Formula>,
        pub when: Option<Formula>,
        pub to: Option<Destination>,
        /// The ID of the character that it is for, with `to: character`.
        pub character: Option<Formula>,
        pub action: Option<Id>,
        #[serde(default)]
        pub params: Map<Formula>,
        pub changes: Option<Vec<ProposedChange>>,
        pub create: Option<CreateLinked>,
        #[serde(default)]
        pub required: bool,
        #[serde(skip)]
        pub(crate) pack: Id,
    }

    /// The adjustments that a follow-up fires on.
    pub struct Trigger {
        pub field: Id,
        pub tags: Option<Vec<Id>>,
        /// Fire once per batch, on the matching adjustments summed.
        #[serde(default)]
        pub once: bool,
        /// Fire on what happens to these other characters instead.
        pub from: Option<Watched>,
    }

    /// Whose batches a follow-up observes.
    pub enum Watched {
        Any,
        /// Those who hold an entry that this character applied.
        Applied,
        #[serde(untagged)]
        Link { link: Id },
    }

    /// Asks for a new character to fill a link slot.
    pub struct CreateLinked {
        pub link: Id,
        pub start: Id,
        #[serde(default)]
        pub params: Map<Formula>,
    }
}

impl FollowUp {
    /// Its ID, if the rules declare it.
    pub(crate) fn qualified_id(&self) -> Id {
        Id::qualify(&self.pack, &self.id)
    }
}
