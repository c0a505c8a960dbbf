//! Changes as packs write them, with formulas where a [`Change`](super::Change) has values.

use super::{ChangeKind, MaybeComputed, Query, definitions, keywords};
use crate::base::{Id, Literal, Map};
use crate::formula::Formula;

keywords! {
    /// Which content's pick or grant a change is for.
    pub enum Whose {
        /// The content whose action is running.
        #[serde(rename = "self")]
        Acting,
        /// The content that the change is written on.
        Owner,
    }

    /// The only applier that a pack can name in a query.
    pub enum Applier { #[serde(rename = "self")] Actor }
}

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
    /// Only an app may set homebrew, observe, or dismiss or clear a follow-up, so those four are missing here.
    #[serde(tag = "type", rename_all_fields = "camelCase")]
    pub enum ProposedKind {
        Set { field: Option<MaybeComputed<Id>>, value: Option<Formula> },
        Adjust(ProposedAdjust),
        AddItem { entry: Option<NewEntry> },
        RemoveItem { #[serde(flatten)] aim: ProposedAim },
        Equip { #[serde(flatten)] aim: ProposedAim, equipped: Option<Formula> },
        SetState { #[serde(flatten)] aim: ProposedAim, key: Option<Id>, value: Option<Formula> },
        AdjustState { #[serde(flatten)] aim: ProposedAim, key: Option<Id>, by: Option<Formula> },
        SetField { #[serde(flatten)] aim: ProposedAim, key: Option<Id>, value: Option<Formula> },
        SetQuantity { #[serde(flatten)] aim: ProposedAim, value: Option<Formula> },
        AdjustQuantity { #[serde(flatten)] aim: ProposedAim, by: Option<Formula> },
        ApplyTemplate { #[serde(flatten)] aim: ProposedAim, template: Option<Formula> },
        RemoveTemplate { #[serde(flatten)] aim: ProposedAim, template: Option<Formula> },
        ApplyEffect(ProposedApplication),
        RemoveEffect { #[serde(flatten)] aim: ProposedAim },
        ToggleEffect { #[serde(flatten)] aim: ProposedAim, active: Option<Formula> },
        Choose { path: Option<ProposedPath>, option: Option<Formula> },
        Unchoose { path: Option<ProposedPath>, option: Option<Formula>, choice: Option<OwnedChoice> },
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

    pub struct ProposedApplication {
        pub id: Option<Id>,
        pub source: Option<Formula>,
        pub aura: Option<Id>,
        /// Without it, the character who proposes the change is the applier.
        pub applied_by: Option<Formula>,
        pub active: Option<Formula>,
        #[serde(default)]
        pub state: Map<Formula>,
    }

    /// A choice of some content, wherever that content is active.
    pub struct OwnedChoice {
        /// A content ID, or `self`.
        pub owner: Id,
        pub id: Id,
    }

    /// Which copies, applied entries, picks or grants a change is for. Where several ways are given, the first here counts.
    pub struct ProposedAim {
        pub copies: Option<Query>,
        /// The most that `copies` may match.
        pub limit: Option<usize>,
        pub applied: Option<ProposedFilter>,
        pub picks: Option<ProposedFilter>,
        pub grants: Option<ProposedFilter>,
        pub pick: Option<Whose>,
        pub grant: Option<Whose>,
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
        pub applied_by: Option<Applier>,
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
        /// Every character that holds an entry which the actor applied.
        Applied,
        /// For a follow-up: the character that its `character` formula names.
        Character,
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
            Self::SetField { .. } => ChangeKind::SetField,
            Self::SetQuantity { .. } => ChangeKind::SetQuantity,
            Self::AdjustQuantity { .. } => ChangeKind::AdjustQuantity,
            Self::ApplyTemplate { .. } => ChangeKind::ApplyTemplate,
            Self::RemoveTemplate { .. } => ChangeKind::RemoveTemplate,
            Self::ApplyEffect(_) => ChangeKind::ApplyEffect,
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
        self.copies.is_some() || self.applied.is_some() || self.picks.is_some() || self.grants.is_some()
    }

    /// Whether it is the copy or applied entry that `self` means.
    pub(crate) fn is_own_entry(&self) -> bool {
        let named = self.entry.as_ref().and_then(MaybeComputed::written).or(self.id.as_ref());
        named.is_some_and(|word| word == "self")
    }
}
