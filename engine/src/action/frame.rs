//! What one running action knows, and how its formulas see it.

use std::cell::OnceCell;
use std::ops::Deref;
use std::sync::Arc;

use super::{Outcome, Proposal};
use crate::base::{Id, Literal, Map, key};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::{Action, Aim, Source, View};
use crate::sheet::{Activation, Evaluation, Instance, OfferedAction, Via, Whereabouts};

/// A step's result or a flag, which is kept by participant when an `each` step sets it.
#[derive(Clone)]
pub(super) enum Kept {
    One(Value),
    Each { role: Id, values: Vec<Value> },
}

impl Kept {
    pub fn to_value(&self) -> Value {
        match self {
            Self::One(value) => value.clone(),
            Self::Each { values, .. } => values.iter().cloned().collect(),
        }
    }

    /// What a step sees of it. In a turn over its role, that is the participant's own value.
    fn seen(&self, turn: Option<&Turn>) -> Option<Value> {
        match (self, turn) {
            (Self::Each { role, values }, Some(turn)) if *role == turn.role => {
                Some(values[turn.index].clone()).filter(|value| *value != Value::Null)
            }
            _ => Some(self.to_value()),
        }
    }
}

/// The participant that an `each` step is at.
#[derive(Clone)]
pub(super) struct Turn {
    pub role: Id,
    pub index: usize,
    pub count: usize,
}

#[derive(Default)]
pub(super) struct Results {
    kept: Map<Kept>,
    /// What steps see outside of any turn.
    usual_view: OnceCell<Value>,
}

impl Results {
    pub fn set(&mut self, key: &Id, value: Value, turn: Option<&Turn>) {
        self.usual_view.take();
        let Some(turn) = turn else {
            self.kept.insert(key.clone(), Kept::One(value));
            return;
        };
        // A value that was set for everyone stays for those who aren't given another.
        if let Some(Kept::One(usual)) = self.kept.get(key) {
            let values = vec![usual.clone(); turn.count];
            self.kept.insert(key.clone(), Kept::Each { role: turn.role.clone(), values });
        }
        self.open(key, turn);
        if let Some(Kept::Each { values, .. }) = self.kept.get_mut(key) {
            values[turn.index] = value;
        }
    }

    /// Makes a key a list by participant, null until each has its turn.
    pub fn open(&mut self, key: &Id, turn: &Turn) {
        if !matches!(self.kept.get(key), Some(Kept::Each { role, .. }) if *role == turn.role) {
            self.usual_view.take();
            self.kept
                .insert(key.clone(), Kept::Each { role: turn.role.clone(), values: vec![Value::Null; turn.count] });
        }
    }

    pub fn seen(&self, key: &str, turn: Option<&Turn>) -> Option<Value> {
        self.kept.get(key)?.seen(turn)
    }

    /// What is kept under a key, or in a turn that participant's part of it.
    pub fn kept(&self, key: &Id, turn: Option<&Turn>) -> Option<Kept> {
        if turn.is_some() { self.seen(key, turn).map(Kept::One) } else { self.kept.get(key).cloned() }
    }

    /// Forgets what [`Results::kept`] gives.
    pub fn clear(&mut self, key: &Id, turn: Option<&Turn>) {
        self.usual_view.take();
        if turn.is_none() {
            self.kept.shift_remove(key);
        } else if self.kept.contains_key(key) {
            self.set(key, Value::Null, turn);
        }
    }

    /// Puts back what [`Results::kept`] gave.
    pub fn restore(&mut self, earlier: Map<Kept>, turn: Option<&Turn>) {
        self.usual_view.take();
        for (key, kept) in earlier {
            if turn.is_some() {
                self.set(&key, kept.to_value(), turn);
            } else {
                self.kept.insert(key, kept);
            }
        }
    }

    /// `own` is the running step, which sees its earlier turns and not the current one.
    fn view(&self, turn: Option<&Turn>, own: Option<&Id>) -> Value {
        let seen = |(key, kept): (&Id, &Kept)| {
            let value = match (kept, turn) {
                (Kept::Each { role, values }, Some(turn)) if *role == turn.role && own == Some(key) => {
                    (turn.index > 0).then(|| values[..turn.index].iter().cloned().collect())?
                }
                _ => kept.seen(turn)?,
            };
            Some((key.clone(), value))
        };
        let view = || Record::of_at_most(self.kept.len(), self.kept.iter().filter_map(seen)).into();
        if turn.is_some() { view() } else { self.usual_view.get_or_init(view).clone() }
    }
}

/// A participant as the app passed it, and as its role's fields read it.
pub(super) type Member = (View, Value);

/// The content that an action runs for. A rules action has the rules.
#[derive(Clone)]
pub(super) struct Owner {
    pub activation: Arc<Activation>,
    /// Its `item` and `self` when the action started.
    pub roots: Bindings,
    /// How a change names its own state, if it is picked or granted.
    state: Option<Aim>,
}

impl Owner {
    pub fn of(sheet: &Evaluation, offered: &OfferedAction) -> Self {
        let activation = &sheet.active.all[offered.activation];
        let is_brought = matches!(activation.via, Via::Pick | Via::Grant);
        let state = if is_brought { sheet.active.state_address(offered.activation) } else { None };
        Self { activation: activation.clone(), roots: sheet.acting_roots(activation), state }
    }
}

pub(super) struct Frame {
    /// Qualified, as the log names it.
    pub id: Id,
    pub action: Arc<Action>,
    pub owner: Owner,
    /// Whether it stands for a roll that the app supplies.
    pub is_apps_own: bool,
    /// Its footing on the sheet that the run was given.
    pub given_footing: OnceCell<Footing>,
    /// What its steps' paths start with.
    pub prefix: String,
    pub depth: usize,
    pub params: Value,
    pub situational: Map<Value>,
    pub participants: Map<Vec<Member>>,
    /// The `participants` root.
    pub roles: Value,
    /// The tags of the action steps that led to this action.
    pub tags: Vec<Id>,
    pub steps: Results,
    pub flags: Results,
    /// Whether a group's pass is under way.
    pub is_in_group: bool,
    /// The path that each step of a group last ran at.
    pub grouped_paths: Results,
    /// The changes that are held back, by the action step that holds them.
    pub held: Map<Vec<Proposal>>,
}

/// Where an action's owner is on a sheet.
#[derive(Clone)]
pub(super) struct Footing {
    /// Its position. A sheet may lack it, where a proposed change adds or removes it.
    activation: Option<usize>,
    /// Its `item` and `self`.
    pub own: Bindings,
    /// `item` and `self`, with the other roots that are the same at every step.
    lasting: Bindings,
}

/// One run of one step. It reads as its [`Footing`].
#[derive(Clone)]
pub(super) struct At<'a> {
    pub sheet: &'a Evaluation,
    footing: Footing,
    pub id: &'a Id,
    pub path: Id,
    pub turn: Option<&'a Turn>,
    pub tags: Vec<Id>,
    /// The `action` root.
    action: OnceCell<Value>,
}

impl Deref for At<'_> {
    type Target = Footing;

    fn deref(&self) -> &Footing {
        &self.footing
    }
}

impl<'a> At<'a> {
    pub fn new(sheet: &'a Evaluation, footing: Footing, id: &'a Id, path: Id, turn: Option<&'a Turn>) -> Self {
        Self { sheet, footing, id, path, turn, tags: Vec::new(), action: OnceCell::new() }
    }

    pub fn tagged(self, tags: Vec<Id>) -> Self {
        if tags == self.tags { self } else { Self { tags, action: OnceCell::new(), ..self } }
    }

    /// The same step, at one participant or at none.
    pub fn in_turn<'b>(&self, turn: Option<&'b Turn>) -> At<'b>
    where
        'a: 'b,
    {
        At { turn, ..self.clone() }
    }

    pub fn at_path(&self, path: Id) -> Self {
        Self { path, ..self.clone() }
    }

    fn action_root(&self) -> &Value {
        self.action.get_or_init(|| {
            let step = Record::from_iter([(key!("id"), self.id.into()), (key!("tags"), self.tags[..].into())]);
            Record::of_at_most(3, item_and_self_entries(&self.own).chain([(key!("step"), step.into())])).into()
        })
    }
}

impl Frame {
    pub fn entry(&self) -> Option<&Id> {
        self.owner.activation.source.entry.as_ref()
    }

    /// What a roll part comes from, unless it says otherwise.
    pub fn source(&self) -> Source {
        self.owner.activation.source_in(&self.action.pack)
    }

    /// Where the content that it runs for is on a step's sheet.
    pub fn whereabouts(&self, at: &At) -> Whereabouts<'_> {
        match at.activation {
            Some(position) => Whereabouts::Active(position),
            None => Whereabouts::Absent { activation: &self.owner.activation, state: self.owner.state.as_ref() },
        }
    }

    pub fn members(&self, role: &str) -> &[Member] {
        self.participants.get(role).map_or(&[], Vec::as_slice)
    }

    /// `is_proposed` says that the sheet isn't the one that the run was given.
    pub fn footing(&self, sheet: &Evaluation, is_proposed: bool) -> Footing {
        let find = || {
            let owner = &self.owner.activation;
            let owner = (&owner.source, owner.scope, &owner.path);
            let activation =
                sheet.active.all.iter().position(|other| (&other.source, other.scope, &other.path) == owner);
            let own = match activation {
                Some(position) => sheet.acting_roots(&sheet.active.all[position]),
                None if is_proposed => Bindings::default(),
                // A copy that an earlier step of the parent action added.
                None => self.owner.roots.clone(),
            };
            Footing { activation, lasting: self.with_lasting(&own, &self.action.pack, sheet), own }
        };
        if is_proposed { find() } else { self.given_footing.get_or_init(find).clone() }
    }

    /// The context of a step's own formulas.
    pub fn roots(&self, at: &At) -> Bindings {
        self.with_progress(&at.lasting, at)
    }

    /// The same once the step has a result, which it then sees as later steps will.
    pub fn roots_after(&self, at: &At) -> Bindings {
        self.roots(at).with(Root::Steps, self.steps.view(at.turn, None))
    }

    /// The context of an effect's formulas: the action's, with the effect's own `item` and `self`.
    pub fn effect_roots(&self, instance: &Instance, at: &At) -> Bindings {
        self.roots_over(&at.sheet.acting_effect_roots(instance), &instance.effect.pack, at)
    }

    pub fn roots_over(&self, own: &Bindings, pack: &Id, at: &At) -> Bindings {
        self.with_progress(&self.with_lasting(own, pack, at.sheet), at)
    }

    fn with_lasting(&self, roots: &Bindings, pack: &Id, sheet: &Evaluation) -> Bindings {
        roots.with_all([
            (Root::Params, Some(self.params.clone())),
            (Root::Situational, Some(sheet.rules().situational_root(pack, &self.situational))),
            (Root::Participants, Some(self.roles.clone())),
        ])
    }

    /// Adds the roots that change from step to step.
    fn with_progress(&self, roots: &Bindings, at: &At) -> Bindings {
        roots.with_all([
            (Root::Participant, at.turn.map(|turn| self.members(&turn.role)[turn.index].1.clone())),
            (Root::Steps, Some(self.steps.view(at.turn, Some(at.id)))),
            (Root::Flags, Some(self.flags.view(at.turn, None))),
            (Root::Action, Some(at.action_root().clone())),
        ])
    }
}

fn item_and_self_entries(roots: &Bindings) -> impl Iterator<Item = (Id, Value)> {
    let parts = [(key!("item"), Root::Item), (key!("self"), Root::Own)];
    parts.into_iter().filter_map(|(key, root)| Some((key, roots.get(root)?.clone())))
}

pub(super) fn item_and_self(roots: &Bindings) -> Record {
    item_and_self_entries(roots).collect()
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
