//! Changes as packs write them, with formulas where a [`Change`](super::Change) has values.

use super::{ChangeKind, MaybeComputed, Query, definitions};
use crate::base::{Id, Literal, Map};
use crate::formula::Formula;

definitions! {
    /// A change that an action or a follow-up proposes.
    pub struct ProposedChange {
        #[serde(flatten)]
        pub kind: ProposedKind,
        pub when: Option<Formula>,
        pub for_each: Option<Formula>,
    }

    /// The format lets a pack leave out any key of a change. Such a pack loads, and the change fails when it is proposed.
    ///
    /// Only an app may set homebrew, or dismiss or clear a follow-up, so those three are missing here.
    #[serde(tag = "type", rename_all_fields = "camelCase")]
    pub enum ProposedKind {
        Set { field: Option<MaybeComputed<Id>>, value: Option<Formula> },
        Adjust(ProposedAdjust),
        AddItem { entry: Option<NewEntry> },
        RemoveItem { #[serde(flatten)] aim: ProposedAim },
        Equip { #[serde(flatten)] aim: ProposedAim, equipped: Option<Formula> },
        SetState { #[serde(flatten)] aim: ProposedAim, key: Option<Id>, value: Option<Formula> },
        AdjustState { #[serde(flatten)] aim: ProposedAim, key: Option<Id>, by: Option<Formula> },
        SetQuantity { #[serde(flatten)] aim: ProposedAim, value: Option<Formula> },
        AdjustQuantity { #[serde(flatten)] aim: ProposedAim, by: Option<Formula> },
        ApplyTemplate { #[serde(flatten)] aim: ProposedAim, template: Option<Formula> },
        RemoveTemplate { #[serde(flatten)] aim: ProposedAim, template: Option<Formula> },
        ApplyEffect { id: Option<Id>, source: Option<Formula>, active: Option<Formula>, #[serde(default)] state: Map<Formula> },
        RemoveEffect { #[serde(flatten)] aim: ProposedAim },
        ToggleEffect { #[serde(flatten)] aim: ProposedAim, active: Option<Formula> },
        Choose { path: Option<ProposedPath>, option: Option<Formula> },
        Unchoose { path: Option<ProposedPath>, option: Option<Formula> },
        /// The format names this type, but gives a pack no key for the namespace.
        SetExtension,
        FinishCreation,
        OfferFollowUp { follow_up: Option<Id>, #[serde(default)] params: Map<Formula> },
    }

    pub struct ProposedAdjust {
        pub field: Option<MaybeComputed<Id>>,
        pub by: Option<Formula>,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        pub split: Option<Split>,
    }

    /// Which copies, applied entries or picks a change is for. Where several ways are given, the first here counts.
    pub struct ProposedAim {
        pub copies: Option<Query>,
        /// The most that `copies` may match.
        pub limit: Option<usize>,
        pub applied: Option<ProposedFilter>,
        pub picks: Option<ProposedFilter>,
        /// `self`: the pick that the action belongs to.
        pub pick: Option<Id>,
        /// The choice that `option` is a pick of.
        pub path: Option<ProposedPath>,
        pub option: Option<Formula>,
        /// An instance ID, `self` or `picked`.
        pub entry: Option<MaybeComputed<Id>>,
        /// An applied entry's instance ID, or `self`.
        pub id: Option<Id>,
    }

    /// The copy that an `addItem` makes.
    pub struct NewEntry {
        pub id: Option<Id>,
        pub item: Formula,
        pub quantity: Option<Formula>,
        pub equipped: Option<Formula>,
        #[serde(default)]
        pub state: Map<Formula>,
        #[serde(default)]
        pub templates: Vec<Id>,
        #[serde(default)]
        pub choices: Map<Vec<ProposedPick>>,
    }

    pub struct ProposedPick {
        pub option: MaybeComputed<Literal>,
        #[serde(default)]
        pub choices: Map<Vec<ProposedPick>>,
    }

    pub struct ProposedFilter {
        #[serde(rename = "where")]
        pub condition: Formula,
        pub limit: Option<usize>,
    }

    pub struct ProposedPath {
        pub entry: Option<MaybeComputed<Id>>,
        /// A list of segments, or a formula that gives one.
        pub choice: Formula,
    }

    /// Makes one adjust for each tag below `by` among a roll's items.
    pub struct Split {
        pub roll: Id,
        pub by: Id,
    }

    /// Whose character a change is for.
    #[derive(Default, PartialEq, Eq)]
    pub enum Destination {
        #[default]
        #[serde(rename = "self")]
        Actor,
        #[serde(untagged)]
        Role(Id),
        #[serde(untagged)]
        Link { link: Id },
    }
}

impl ProposedKind {
    /// The type of the change that it proposes.
    pub(crate) fn change_kind(&self) -> ChangeKind {
        match self {
            Self::Set { .. } => ChangeKind::Set,
            Self::Adjust(_) => ChangeKind::Adjust,
            Self::AddItem { .. } => ChangeKind::AddItem,
            Self::RemoveItem { .. } => ChangeKind::RemoveItem,
            Self::Equip { .. } => ChangeKind::Equip,
            Self::SetState { .. } => ChangeKind::SetState,
            Self::AdjustState { .. } => ChangeKind::AdjustState,
            Self::SetQuantity { .. } => ChangeKind::SetQuantity,
            Self::AdjustQuantity { .. } => ChangeKind::AdjustQuantity,
            Self::ApplyTemplate { .. } => ChangeKind::ApplyTemplate,
            Self::RemoveTemplate { .. } => ChangeKind::RemoveTemplate,
            Self::ApplyEffect { .. } => ChangeKind::ApplyEffect,
            Self::RemoveEffect { .. } => ChangeKind::RemoveEffect,
            Self::ToggleEffect { .. } => ChangeKind::ToggleEffect,
            Self::Choose { .. } => ChangeKind::Choose,
            Self::Unchoose { .. } => ChangeKind::Unchoose,
            Self::SetExtension => ChangeKind::SetExtension,
            Self::FinishCreation => ChangeKind::FinishCreation,
            Self::OfferFollowUp { .. } => ChangeKind::OfferFollowUp,
        }
    }
}

impl ProposedAim {
    /// Whether it is a query, which the character that receives the change evaluates.
    pub(crate) fn is_query(&self) -> bool {
        self.copies.is_some() || self.applied.is_some() || self.picks.is_some()
    }
}
