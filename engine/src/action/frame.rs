//! What one running action knows, and how its formulas see it.

use std::sync::Arc;

use super::{Outcome, Proposal};
use crate::base::{Id, Literal, Map, key};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::{Action, Source, View};
use crate::sheet::{Activation, Evaluation, Instance};

/// A step's result or a flag, which is kept by participant when an `each` step sets it.
enum Kept {
    One(Value),
    Each { role: Id, values: Vec<Value> },
}

/// The participant that an `each` step is at.
#[derive(Clone)]
pub(super) struct Turn {
    pub role: Id,
    pub index: usize,
    pub count: usize,
}

#[derive(Default)]
pub(super) struct Results(Map<Kept>);

impl Results {
    pub fn set(&mut self, key: &Id, value: Value, turn: Option<&Turn>) {
        let Some(turn) = turn else {
            self.0.insert(key.clone(), Kept::One(value));
            return;
        };
        self.open(key, turn);
        if let Some(Kept::Each { values, .. }) = self.0.get_mut(key) {
            values[turn.index] = value;
        }
    }

    /// Makes a key a list by participant, null until each has its turn.
    pub fn open(&mut self, key: &Id, turn: &Turn) {
        if !matches!(self.0.get(key), Some(Kept::Each { role, .. }) if *role == turn.role) {
            self.0.insert(key.clone(), Kept::Each { role: turn.role.clone(), values: vec![Value::Null; turn.count] });
        }
    }

    /// `own` is the running step, which sees its earlier turns and not the current one.
    pub fn view(&self, turn: Option<&Turn>, own: Option<&Id>) -> Record {
        let seen = |(key, kept): (&Id, &Kept)| {
            let value = match (kept, turn) {
                (Kept::One(value), _) => value.clone(),
                (Kept::Each { role, values }, Some(turn)) if *role == turn.role && own == Some(key) => {
                    (turn.index > 0).then(|| values[..turn.index].iter().cloned().collect())?
                }
                (Kept::Each { role, values }, Some(turn)) if *role == turn.role => {
                    Some(values[turn.index].clone()).filter(|value| *value != Value::Null)?
                }
                (Kept::Each { values, .. }, _) => values.iter().cloned().collect(),
            };
            Some((key.clone(), value))
        };
        self.0.iter().filter_map(seen).collect()
    }
}

/// A participant as the app passed it, and as its role's fields read it.
pub(super) type Member = (View, Value);

pub(super) struct Frame {
    /// Qualified, as the log names it.
    pub id: Id,
    pub action: Arc<Action>,
    /// The content that it runs for.
    pub owner: Activation,
    /// Its `item` and `self` when it started.
    pub owner_roots: Bindings,
    /// What its steps' paths start with.
    pub prefix: String,
    pub depth: usize,
    pub params: Value,
    pub situational: Map<Value>,
    pub participants: Map<Vec<Member>>,
    /// From the action steps that led to it.
    pub tags: Vec<Id>,
    pub steps: Results,
    pub flags: Results,
    /// By the action step that holds them.
    pub held: Map<Vec<Proposal>>,
}

/// One run of one step.
pub(super) struct At<'a> {
    pub sheet: &'a Evaluation,
    /// The owner's position on this sheet, unless a proposed change removed it.
    pub activation: Option<usize>,
    /// The owner's `item` and `self` on this sheet.
    pub own: Bindings,
    pub id: &'a Id,
    pub path: Id,
    pub turn: Option<&'a Turn>,
    pub tags: Vec<Id>,
}

impl Frame {
    pub fn entry(&self) -> Option<&Id> {
        self.owner.source.entry.as_ref()
    }

    /// What a roll part comes from, unless it says otherwise.
    pub fn source(&self) -> Source {
        self.owner.source_in(&self.action.pack)
    }

    pub fn members(&self, role: &str) -> &[Member] {
        self.participants.get(role).map_or(&[], Vec::as_slice)
    }

    /// The context of a step's own formulas.
    pub fn roots(&self, at: &At) -> Bindings {
        self.roots_over(&at.own, &self.action.pack, at)
    }

    /// The context of an effect's formulas: the action's, with the effect's own `item` and `self`.
    pub fn effect_roots(&self, instance: &Instance, at: &At) -> Bindings {
        let acting = at.sheet.acting_roots(&at.sheet.active.all[instance.activation]);
        let own = instance.roots.with_some(Root::Own, acting.get(Root::Own).cloned());
        self.roots_over(&own, &instance.effect.pack, at)
    }

    pub fn roots_over(&self, own: &Bindings, pack: &Id, at: &At) -> Bindings {
        let views = |members: &Vec<Member>| members.iter().map(|(_, view)| view.clone()).collect();
        let roles: Record = self.participants.iter().map(|(role, members)| (role.clone(), views(members))).collect();
        let step = Record::from_iter([(key!("id"), at.id.into()), (key!("tags"), at.tags[..].into())]);
        own.with_all([
            (Root::Params, Some(self.params.clone())),
            (Root::Situational, Some(at.sheet.rules().situational_root(pack, &self.situational))),
            (Root::Participants, Some(roles.into())),
            (Root::Participant, at.turn.map(|turn| self.members(&turn.role)[turn.index].1.clone())),
            (Root::Steps, Some(self.steps.view(at.turn, Some(at.id)).into())),
            (Root::Flags, Some(self.flags.view(at.turn, None).into())),
            (Root::Action, Some(item_and_self(&at.own).with_all([(key!("step"), step.into())]).into())),
        ])
    }
}

pub(super) fn item_and_self(roots: &Bindings) -> Record {
    let parts = [(key!("item"), Root::Item), (key!("self"), Root::Own)];
    parts.into_iter().filter_map(|(key, root)| Some((key, roots.get(root)?.clone()))).collect()
}

/// Output data as formulas read it.
pub(super) fn as_value(data: impl serde::Serialize) -> Value {
    Value::from(&Literal::from(serde_json::json!(data)))
}

impl Outcome {
    pub(super) fn to_value(&self) -> Value {
        let data: Record = self.data.iter().map(|(key, value)| (key.clone(), value.into())).collect();
        Record::default().with_some("result", self.result.as_ref()).with("data", data).into()
    }
}
