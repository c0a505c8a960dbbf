//! What an app gives a run.

use std::ops::Not;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Id, Literal, Map};
use crate::dice::{Dice, Scaled};
use crate::model::{Character, View, any_tag_matches};
use crate::sheet::ActionRef;

macro_rules! inputs {
    ($($item:item)*) => {$(
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

inputs! {
    /// An action to start, and everything that it is started with.
    pub struct ActionInput {
        pub action: ActionRef,
        #[serde(default)]
        pub params: Map<Literal>,
        /// The values of situational choices, by qualified ID.
        #[serde(default)]
        pub situational: Map<Literal>,
        #[serde(default)]
        pub policy: Policy,
        #[serde(default)]
        pub participants: Map<Vec<View>>,
        /// One for each pause, in order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub answers: Vec<Answer>,
        /// Sheaf's addition to the format, as are the rest.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub adjustments: Vec<RollAdjustment>,
        /// Situational choices for incoming changes. Each goes on the actor's adjusts that it is offered for.
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        pub reactions: Map<Literal>,
        /// Drops what the action proposes for its actor before its first dice.
        #[serde(default, skip_serializing_if = "Not::not")]
        pub without_spending: bool,
        /// Runs in place of the action, whose ID then only names it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub own_roll: Option<super::OwnRoll>,
    }

    /// Which checkpoints the engine settles itself.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Policy {
        pub dice: Handling,
        pub choices: Handling,
        pub allocations: Handling,
        /// The first that matches decides.
        pub rules: Vec<PolicyRule>,
    }

    #[derive(Copy, Default, Eq)]
    pub enum Handling { #[default] Auto, Pause }

    #[serde(deny_unknown_fields)]
    pub struct PolicyRule {
        pub kind: Option<CheckpointKind>,
        pub tags: Option<Vec<Id>>,
        pub step: Option<Id>,
        pub then: Handling,
    }

    #[derive(Copy, Eq)]
    pub enum CheckpointKind { Roll, Choice, Allocate }

    /// What settles one pause.
    pub enum Answer {
        Faces(Vec<i64>),
        Option(Id),
        Amounts(Map<i64>),
        Outcome(Outcome),
    }

    /// How an action ended.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Outcome {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub result: Option<Id>,
        #[serde(default, skip_serializing_if = "Map::is_empty")]
        pub data: Map<Literal>,
    }

    /// An extra roll effect for this run only. Its source is `app`.
    pub struct RollAdjustment {
        pub aim: RollAim,
        pub change: RollChange,
        /// The ID of its source, for telling several apart.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub id: Option<Id>,
    }

    /// Which rolls an adjustment reaches.
    pub enum RollAim {
        /// The roll with this path.
        Step(Id),
        Tags(Vec<Id>),
    }

    pub enum RollChange {
        Add(Dice),
        AddScaled(Scaled),
        /// So many more dice in the roll's pool, or fewer.
        PoolDice(i64),
        Advantage,
        Disadvantage,
        /// Does nothing to a roll that the pack multiplies already.
        DoubleDice,
    }

    /// Who settled a checkpoint.
    #[derive(Copy, Eq)]
    pub enum By { Engine, App }

    /// Everything needed to take a run up again, as plain data.
    pub struct PausedState {
        pub(super) character: Arc<Character>,
        pub(super) competing: Vec<Id>,
        pub(super) links: Map<View>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(super) appliers: Vec<View>,
        pub(super) input: ActionInput,
        pub(super) answers: Vec<Recorded>,
    }

    pub(super) struct Recorded {
        pub by: By,
        pub answer: Answer,
    }
}

impl ActionInput {
    pub fn new(action: ActionRef) -> Self {
        Self {
            action,
            params: Map::default(),
            situational: Map::default(),
            policy: Policy::default(),
            participants: Map::default(),
            answers: Vec::new(),
            adjustments: Vec::new(),
            reactions: Map::default(),
            without_spending: false,
            own_roll: None,
        }
    }
}

impl Policy {
    pub fn new(dice: Handling, choices: Handling, allocations: Handling) -> Self {
        Self { dice, choices, allocations, rules: Vec::new() }
    }

    pub(super) fn is_automatic(&self, kind: CheckpointKind, step: &Id, tags: &[Id]) -> bool {
        let rule = self.rules.iter().find(|rule| {
            rule.kind.is_none_or(|wanted| wanted == kind)
                && rule.step.as_ref().is_none_or(|wanted| wanted == step)
                && rule.tags.as_ref().is_none_or(|wanted| any_tag_matches(wanted, tags))
        });
        let usual = match kind {
            CheckpointKind::Roll => self.dice,
            CheckpointKind::Choice => self.choices,
            CheckpointKind::Allocate => self.allocations,
        };
        rule.map_or(usual, |rule| rule.then) == Handling::Auto
    }
}

impl RollAdjustment {
    pub fn new(aim: RollAim, change: RollChange) -> Self {
        Self { aim, change, id: None }
    }

    pub(super) fn reaches(&self, step: &Id, tags: &[Id]) -> bool {
        match &self.aim {
            RollAim::Step(path) => path == step,
            RollAim::Tags(wanted) => any_tag_matches(wanted, tags),
        }
    }
}

impl PausedState {
    /// The character as it was when the run started.
    pub fn character(&self) -> &Character {
        &self.character
    }
}
