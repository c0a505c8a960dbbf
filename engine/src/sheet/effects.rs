//! Effect instances: each effect of each activation, and which fields they reach.

use std::ops::{Deref, Range};
use std::sync::Arc;

use super::fields::WorkedOut;
use super::{Activations, ActiveEffect, Content, Evaluation, StackKey, counted};
use crate::base::{Id, Json, key};
use crate::formula::{Bindings, FieldIndex, Formula, Record, Root, Value};
use crate::model::{Effect, Op, Operation, Scope, Source, SourceKind, Target, ValueType};
use crate::ruleset::Rules;

/// An effect as one activation has it. It reads as its [`Origin`].
#[derive(Clone)]
pub(crate) struct Instance {
    pub effect: Arc<Effect>,
    origin: Arc<Origin>,
    /// Where in [`Instances::reached`] the fields are that it may reach.
    fields: Range<usize>,
}

/// What the effects of one activation, or of one of its picks, have in common.
#[derive(Clone)]
pub(crate) struct Origin {
    pub source: Source,
    /// The applied entry that it belongs to, which a source doesn't name.
    applied: Option<Id>,
    pub roots: Bindings,
    /// Its position among the activations. A situational choice's effects have the rules'.
    pub activation: usize,
    /// The key of the choice whose pick it is.
    choice: Option<Id>,
}

impl Origin {
    /// The copy or applied entry that it belongs to.
    pub fn entry(&self) -> Option<&Id> {
        self.source.entry.as_ref().or(self.applied.as_ref())
    }
}

impl Deref for Instance {
    type Target = Origin;

    fn deref(&self) -> &Origin {
        &self.origin
    }
}

impl Instance {
    pub fn of_situational(choice: &Id, effect: &Arc<Effect>) -> Self {
        let source = Source::new(SourceKind::Situational, choice);
        let origin = Origin { source, applied: None, roots: Bindings::default(), activation: 0, choice: None };
        Self { effect: effect.clone(), origin: Arc::new(origin), fields: 0..0 }
    }

    /// The same, with other roots.
    pub fn under(&self, roots: Bindings) -> Self {
        Self { origin: Arc::new(Origin { roots, ..Origin::clone(self) }), ..self.clone() }
    }

    pub fn op(&self) -> Op {
        self.effect.operation.op()
    }

    pub fn stack_key(&self) -> Option<StackKey> {
        let written = self.effect.stack_key.clone()?;
        Some(StackKey { source: self.source.id.clone().filter(|_| written == "source"), written })
    }

    /// Its source, naming the effect too if it has an ID.
    pub fn named_source(&self) -> Source {
        Source { effect: self.effect.id.clone(), ..self.source.clone() }
    }

    /// Its ID as a competing option.
    pub(super) fn option_id(&self, active: &Activations, field: &Id) -> Id {
        let name =
            Some(active.all[self.activation].name()).filter(|name| !name.is_empty()).unwrap_or(&self.effect.pack);
        let owner = self.choice.as_ref().map_or_else(|| name.to_string(), |choice| format!("{name}/{choice}"));
        match self.effect.target {
            Target::Fields { .. } => format!("{owner}#{}@{field}", self.effect.key),
            _ => format!("{owner}#{}", self.effect.key),
        }
        .into()
    }
}

/// Every instance that its own copy doesn't rule out, in instance order.
pub(crate) struct Instances {
    pub all: Vec<Instance>,
    /// The fields that each may reach, in ruleset order.
    reached: Vec<FieldIndex>,
    /// Instance positions by field, and where each field's begin.
    by_field: Vec<usize>,
    starts: Vec<usize>,
}

impl Instances {
    /// Gathers the active effects. An activation that an earlier evaluation shares takes its effects from there.
    pub(super) fn gather(rules: &Rules, active: &Activations, earlier: Option<&Evaluation>) -> Self {
        let mut all = Vec::with_capacity(active.all.len() * 3);
        let mut reached = Vec::with_capacity(active.all.len() * 3);
        let mut of_earlier = earlier.map_or(&[][..], |earlier| &earlier.effects.all);
        for (position, activation) in active.all.iter().enumerate() {
            let known;
            (known, of_earlier) =
                of_earlier.split_at(of_earlier.iter().take_while(|own| own.activation == position).count());
            if let Some(earlier) = earlier
                && earlier.active.all.get(position).is_some_and(|own| Arc::ptr_eq(own, activation))
            {
                for instance in known {
                    let from = reached.len();
                    reached.extend_from_slice(&earlier.effects.reached[instance.fields.clone()]);
                    all.push(Instance { fields: from..reached.len(), ..instance.clone() });
                }
                continue;
            }
            let origin = |pack: &Id, roots: &Bindings, choice: Option<&Id>| {
                let mut source = activation.source_in(pack);
                // A source's `entry` is a copy, which applied content has none of.
                let applied = source.entry.take_if(|_| activation.scope == Scope::Applied);
                Arc::new(Origin {
                    source,
                    applied,
                    roots: roots.clone(),
                    activation: position,
                    choice: choice.cloned(),
                })
            };
            let mut add = |effects: &mut dyn Iterator<Item = &Arc<Effect>>, roots: &Bindings, choice: Option<&Id>| {
                let first = all.len();
                let is_idle = |effect: &Effect| {
                    rules.takes_shortcuts()
                        && effect
                            .when
                            .as_ref()
                            .and_then(Formula::program)
                            .is_some_and(|when| when.is_ruled_out_by(roots))
                };
                for effect in effects.filter(|effect| effect.scope == activation.scope && !is_idle(effect)) {
                    let sibling = all[first..].last().filter(|last: &&Instance| last.effect.pack == effect.pack);
                    let origin =
                        sibling.map_or_else(|| origin(&effect.pack, roots, choice), |last| last.origin.clone());
                    let from = reached.len();
                    reach(rules, effect, roots, &mut reached);
                    all.push(Instance { effect: effect.clone(), origin, fields: from..reached.len() });
                }
            };
            match &activation.content {
                Content::Item(item) | Content::Rules(item) => add(
                    &mut rules.prepared(item).effects(activation.scope, activation.unaltered),
                    &activation.roots,
                    None,
                ),
                Content::Inline(inline) => add(&mut inline.option.effects.iter(), &activation.roots, None),
            }
            let choices = activation.choices.iter().map(|&at| &active.choices[at]);
            for choice in choices.filter(|choice| choice.applies && !choice.choice.effects.is_empty()) {
                for pick in choice.picks.iter().map(Value::from) {
                    let pick = Record::from_iter([(key!("id"), pick.clone()), (key!("value"), pick)]);
                    add(&mut choice.choice.effects.iter(), &choice.roots.with(Root::Pick, pick), Some(&choice.key));
                }
            }
        }
        // A counting sort: each field's end moves back to its start as its instances are filled in.
        let mut starts = vec![0; rules.fields.len() + 1];
        let mut by_field = vec![0; reached.len()];
        for field in &reached {
            starts[field.0] += 1;
        }
        for field in 1..starts.len() {
            starts[field] += starts[field - 1];
        }
        for (position, instance) in all.iter().enumerate().rev() {
            for field in &reached[instance.fields.clone()] {
                starts[field.0] -= 1;
                by_field[starts[field.0]] = position;
            }
        }
        Self { all, reached, by_field, starts }
    }

    /// The positions of the instances that may reach a field.
    pub(super) fn on(&self, field: FieldIndex) -> &[usize] {
        &self.by_field[self.starts[field.0]..self.starts[field.0 + 1]]
    }
}

/// A field with computed tags is always a candidate: it is matched once its tags are known.
fn reach(rules: &Rules, effect: &Effect, roots: &Bindings, reached: &mut Vec<FieldIndex>) {
    match &effect.target {
        Target::Field(_) => reached.extend(effect.field),
        Target::Fields { fields } => {
            let mut matched: Vec<_> =
                rules.fields_where(&fields.condition, roots).iter().map(|&index| FieldIndex(index)).collect();
            matched.extend(rules.fields_with_computed_tags());
            matched.sort_unstable();
            matched.dedup();
            let grants = effect.operation.op() == Op::Grant;
            reached.extend(matched.into_iter().filter(|&index| {
                let kind = rules.field_at(index).decl.kind;
                if grants { kind == ValueType::Set } else { kind.is_numeric() }
            }));
        }
        _ => {}
    }
}

impl Evaluation {
    /// Every effect whose condition holds, or can only be decided by a roll or a change.
    pub fn active_effects(&self) -> Vec<ActiveEffect> {
        let mut listed = Vec::with_capacity(self.effects.all.len());
        // Effects on rolls and incoming changes that have a stack key: target, position and size.
        let mut keyed: Vec<(Json, Vec<usize>, Vec<_>)> = Vec::new();
        for (position, instance) in self.effects.all.iter().enumerate() {
            let effect = &instance.effect;
            let op = instance.op();
            let entry = |target, value, suppressed, amount| ActiveEffect {
                source: instance.source.clone(),
                target,
                op,
                value,
                suppressed,
                amount,
                is_conditional: false,
            };
            if matches!(effect.target, Target::Field(_) | Target::Fields { .. }) {
                for &field in &self.effects.reached[instance.fields.clone()] {
                    let outcomes = self.worked_out(field).map_or(&[][..], WorkedOut::outcomes);
                    let outcome =
                        outcomes.binary_search_by_key(&position, |own| own.instance).ok().map(|at| &outcomes[at]);
                    let target = || Target::Field(self.rules().field_at(field).id.clone());
                    listed
                        .extend(outcome.map(|outcome| entry(target(), outcome.value.to_json(), !outcome.counts, None)));
                }
                continue;
            }
            // A condition that reads the roll can't be decided yet, so only a plain "no" rules it out.
            let holds = self.meets(effect.when.as_ref(), &instance.roots);
            if holds == Ok(false) {
                continue;
            }
            let amount = effect.operation.formula().and_then(|formula| formula.evaluate(self, &instance.roots).ok());
            if let (Some(key), Some(amount)) = (instance.stack_key(), &amount) {
                let aim = serde_json::json!((&effect.target, op));
                let group = keyed.iter().position(|group| group.0 == aim).unwrap_or_else(|| {
                    keyed.push((aim, Vec::new(), Vec::new()));
                    keyed.len() - 1
                });
                keyed[group].1.push(listed.len());
                keyed[group].2.push((Some(key), amount.magnitude()));
            }
            let active = entry(
                effect.target.clone(),
                written_value(&effect.operation),
                false,
                amount.map(|amount| amount.to_literal()),
            );
            listed.push(ActiveEffect { is_conditional: holds.is_err(), ..active });
        }
        for (_, positions, effects) in keyed {
            for (position, counts) in
                positions.into_iter().zip(counted(&self.rules().settings, &effects, |_, recommended| recommended))
            {
                listed[position].suppressed = !counts;
            }
        }
        listed
    }
}

fn written_value(operation: &Operation) -> Json {
    match operation {
        Operation::Option(option) => serde_json::json!({ "id": option.id }),
        Operation::Changes(added) => {
            let types = added.changes.iter().map(|change| serde_json::json!({ "type": change.kind.change_kind() }));
            serde_json::json!({ "changes": types.collect::<Json>() })
        }
        _ if let Operation::Set(value) | Operation::Add(value) | Operation::Multiply(value) = operation => {
            serde_json::json!(value)
        }
        other => {
            let mut value = serde_json::json!(other)["value"].take();
            if let Json::Object(parts) = &mut value {
                parts.retain(|_, part| !part.is_null());
            }
            value
        }
    }
}
