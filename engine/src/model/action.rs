use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use serde::{Deserialize, Deserializer, de};

use super::{
    AddedOption, Destination, MaybeComputed, ProposedChange, ProposedPath, Query, Scope, Source, ValueDecl,
    definitions, keywords, yes,
};
use crate::base::{Error, Id, Json, Literal, Map, Pointer};
use crate::formula::Formula;

keywords! {
    /// Which character a step reads: as given, or with the changes proposed so far.
    #[derive(Default)]
    pub enum StepSheet { #[default] Given, Proposed }

    /// Which end of the dice advantage keeps.
    #[derive(Default)]
    pub enum Better { #[default] High, Low }

    /// Whether an allocation must use its whole budget.
    #[derive(Default)]
    pub enum Spend { #[default] All, UpTo }

    /// A moment at which the app runs an action on every character.
    pub enum Clock { #[serde(rename = "turn-boundary")] TurnBoundary }
}

/// Where a definition is written, for a check that has to wait until every pack is linked.
#[derive(Debug, Clone, Default)]
pub(crate) struct WrittenAt {
    pub document: Pointer,
    pub exact: Pointer,
}

impl WrittenAt {
    pub fn place(&self, error: Error) -> Error {
        error.at(self.document.clone()).exactly_at(self.exact.clone())
    }
}

/// An action of a content type or an item.
#[derive(Debug, Clone, serde::Serialize)]
#[serde(untagged)]
pub enum ActionEntry {
    Use(ActionUse),
    Inline(Arc<Action>),
}

impl<'de> Deserialize<'de> for ActionEntry {
    /// Trying each form in turn would hide what is wrong inside a long action.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let written = Json::deserialize(deserializer)?;
        let read = if written.get("use").is_some() {
            ActionUse::deserialize(written).map(Self::Use)
        } else {
            Arc::deserialize(written).map(Self::Inline)
        };
        read.map_err(de::Error::custom)
    }
}

impl ActionEntry {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Use(used) => used.scope,
            Self::Inline(action) => action.scope,
        }
    }

    /// What linking reads of it while it links other content: an inline action's ID and roles.
    pub(crate) fn outline(&self) -> Option<Self> {
        match self {
            Self::Inline(action) => Some(Self::Inline(action.without_steps().into())),
            Self::Use(_) => None,
        }
    }
}

definitions! {
    /// Offers a rules action, with some of its parameters fixed.
    pub struct ActionUse {
        #[serde(rename = "use")]
        pub action: Id,
        #[serde(default)]
        pub params: Map<Formula>,
        /// Has to hold as well as the action's own.
        pub available: Option<Formula>,
        /// In place of the action's own.
        pub listed: Option<bool>,
        #[serde(default)]
        pub scope: Scope,
    }

    /// A cascade of steps, such as an attack roll and then its damage.
    pub struct Action {
        /// The ID as it is written, without a pack.
        pub id: Id,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        pub available: Option<Formula>,
        /// Whether a sheet lists it. One that isn't listed can still be run.
        #[serde(default = "yes")]
        pub listed: bool,
        pub clock: Option<Clock>,
        #[serde(default)]
        pub params: Map<Param>,
        #[serde(default)]
        pub participants: Map<Role>,
        pub steps: Vec<Step>,
        pub results: Option<Results>,
        pub label: Option<Id>,
        #[serde(default)]
        pub scope: Scope,
        /// The pack that defines it.
        #[serde(skip_deserializing)]
        pub pack: Id,
        /// Noted only for an action with a clock.
        #[serde(skip)]
        pub(crate) written_at: WrittenAt,
    }

    /// A value that an action starts with. It reads as its declaration.
    pub struct Param {
        #[serde(flatten)]
        pub decl: ValueDecl,
        /// Works the value out from the other parameters. Such a parameter is never given.
        pub formula: Option<Formula>,
    }

    /// A part that other characters take in an action.
    pub struct Role {
        #[serde(default)]
        pub min: usize,
        pub max: Option<usize>,
        /// The pack that participants are expected to use.
        pub pack: Option<Id>,
        #[serde(default)]
        pub fields: Map<ValueDecl>,
    }

    #[serde(untagged)]
    pub enum Results {
        Listed(Vec<Id>),
        Bands { bands: Id },
    }

    pub struct Step {
        pub id: Id,
        pub when: Option<Formula>,
        #[serde(default)]
        pub sheet: StepSheet,
        /// Runs once for each participant in this role.
        pub each: Option<Id>,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        #[serde(flatten)]
        pub kind: StepKind,
    }

    #[serde(tag = "kind")]
    pub enum StepKind {
        Roll(RollStep),
        Choice(Box<ChoiceStep>),
        Allocate(Box<AllocateStep>),
        Branch(BranchStep),
        Group(Box<GroupStep>),
        Changes(ChangesStep),
        Action(Box<ActionStep>),
        Outcome(OutcomeStep),
    }

    pub struct RollStep {
        #[serde(default)]
        pub parts: Vec<RollPart>,
        /// The path of an earlier roll to classify again, in place of parts.
        pub of: Option<Id>,
        #[serde(default)]
        pub better: Better,
        pub bands: Option<Id>,
        pub label: Option<Id>,
    }

    /// Dice, a number or a field that a roll adds up.
    pub struct RollPart {
        pub id: Option<Id>,
        pub dice: Option<Formula>,
        pub value: Option<Formula>,
        pub field: Option<Formula>,
        pub source: Option<Source>,
        #[serde(default)]
        pub tags: Vec<MaybeComputed<Id>>,
        pub when: Option<Formula>,
        pub if_empty: Option<Formula>,
        #[serde(default = "yes")]
        pub multiplied: bool,
    }

    pub struct ChoiceStep {
        pub options: StepOptions,
        pub repeat: Option<super::Range>,
        pub recommend: Option<Formula>,
        pub random: Option<Formula>,
        pub prefer: Option<Formula>,
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
        pub prompt: Option<Id>,
    }

    pub enum StepOptions {
        Content(Query),
        Copies(Query),
        Pending { entry: Option<Formula>, path: Option<ProposedPath> },
        #[serde(untagged)]
        Written(Vec<AddedOption>),
        #[serde(untagged)]
        Values { values: MaybeComputed<Vec<Literal>>, #[serde(rename = "where")] condition: Option<Formula> },
    }

    pub struct AllocateStep {
        pub fields: Query,
        pub budget: Option<Formula>,
        #[serde(default)]
        pub spend: Spend,
        pub limit: Option<Formula>,
        pub cost: Option<Formula>,
        #[serde(default)]
        pub values: Vec<Formula>,
        pub random: Option<Formula>,
        pub recommend: Option<RecommendedAmounts>,
        pub prompt: Option<Id>,
    }

    #[serde(untagged, expecting = "expected a formula, or a formula for each of some fields")]
    pub enum RecommendedAmounts {
        ByField(Map<Formula>),
        /// Gives the amount of the `field` that it is asked about, or `null`.
        ForEachField(Formula),
    }

    /// Runs its steps in passes.
    pub struct GroupStep {
        pub repeat: GroupRepeat,
        pub steps: Vec<Step>,
    }

    pub struct GroupRepeat {
        /// Asked after each pass.
        #[serde(rename = "while")]
        pub again: Formula,
        pub max: Formula,
    }

    pub struct BranchStep {
        pub cases: Vec<BranchArm>,
        #[serde(rename = "else")]
        pub otherwise: Option<BranchArm>,
    }

    pub struct BranchArm {
        pub when: Option<Formula>,
        #[serde(default)]
        pub flags: Map<Formula>,
        #[serde(default)]
        pub steps: Vec<Step>,
    }

    pub struct ChangesStep {
        pub to: Option<Destination>,
        #[serde(default)]
        pub changes: Vec<ProposedChange>,
        pub release: Option<Release>,
    }

    /// Proposes changes that earlier action steps held back.
    pub struct Release {
        pub steps: Vec<Id>,
        #[serde(rename = "where")]
        pub condition: Option<Formula>,
        #[serde(default)]
        pub combine: bool,
    }

    /// Runs another action.
    pub struct ActionStep {
        #[serde(rename = "use")]
        pub action: Id,
        pub source: Option<Formula>,
        pub entry: Option<Formula>,
        #[serde(default)]
        pub hold: bool,
        #[serde(default)]
        pub params: Map<Formula>,
        #[serde(default)]
        pub participants: Map<Formula>,
        #[serde(default)]
        pub situational: Map<Formula>,
        /// `participant` hands the action to each participant's own character.
        #[serde(rename = "as")]
        pub handed_to: Option<Id>,
    }

    pub struct OutcomeStep {
        pub result: Option<Formula>,
        #[serde(default)]
        pub data: Map<Formula>,
    }
}

impl BranchStep {
    /// The cases in order, then the `else`.
    pub(crate) fn arms(&self) -> impl Iterator<Item = &BranchArm> {
        self.cases.iter().chain(&self.otherwise)
    }
}

impl Step {
    /// Whether content can add options or changes to it.
    pub(crate) fn takes_additions(&self) -> bool {
        matches!(self.kind, StepKind::Choice(_) | StepKind::Changes(_)) && !self.tags.is_empty()
    }
}

/// Some steps in written order, with those inside their branches and groups.
pub(crate) fn with_inner_steps(steps: &[Step]) -> Vec<&Step> {
    fn gather<'a>(steps: &'a [Step], all: &mut Vec<&'a Step>) {
        for step in steps {
            all.push(step);
            if let StepKind::Branch(branch) = &step.kind {
                for arm in branch.arms() {
                    gather(&arm.steps, all);
                }
            } else if let StepKind::Group(group) = &step.kind {
                gather(&group.steps, all);
            }
        }
    }
    let mut all = Vec::new();
    gather(steps, &mut all);
    all
}

impl Action {
    pub(crate) fn without_steps(&self) -> Self {
        Self {
            id: self.id.clone(),
            tags: self.tags.clone(),
            available: self.available.clone(),
            listed: self.listed,
            clock: self.clock,
            params: self.params.clone(),
            participants: self.participants.clone(),
            steps: Vec::new(),
            results: self.results.clone(),
            label: self.label.clone(),
            scope: self.scope,
            pack: self.pack.clone(),
            written_at: self.written_at.clone(),
        }
    }

    /// The tags that it has whatever content it is listed for.
    pub fn written_tags(&self) -> Vec<Id> {
        self.tags.iter().filter_map(MaybeComputed::written).cloned().collect()
    }

    /// Every step in written order, those inside branches and groups included.
    pub fn all_steps(&self) -> Vec<&Step> {
        with_inner_steps(&self.steps)
    }

    /// Every flag that a branch or a written option sets, with its formula.
    pub(crate) fn flags(&self) -> Vec<(&Id, &Formula)> {
        let mut flags = Vec::new();
        for step in self.all_steps() {
            match &step.kind {
                StepKind::Branch(branch) => flags.extend(branch.arms().flat_map(|arm| &arm.flags)),
                StepKind::Choice(choice) => {
                    if let StepOptions::Written(options) = &choice.options {
                        flags.extend(options.iter().flat_map(|option| &option.flags));
                    }
                }
                StepKind::Roll(_)
                | StepKind::Allocate(_)
                | StepKind::Group(_)
                | StepKind::Changes(_)
                | StepKind::Action(_)
                | StepKind::Outcome(_) => {}
            }
        }
        flags
    }
}

impl Param {
    /// Whether an action can't start without a value for it.
    pub fn is_required_param(&self) -> bool {
        !self.optional && self.default.is_none() && !self.is_derived()
    }

    pub fn is_derived(&self) -> bool {
        self.formula.is_some()
    }
}

impl Deref for Param {
    type Target = ValueDecl;

    fn deref(&self) -> &ValueDecl {
        &self.decl
    }
}

impl DerefMut for Param {
    fn deref_mut(&mut self) -> &mut ValueDecl {
        &mut self.decl
    }
}
