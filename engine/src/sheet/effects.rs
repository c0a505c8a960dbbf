//! Effect instances: each effect of each activation, and which fields they reach.

use std::sync::Arc;

use super::{Activations, ActiveEffect, Content, Evaluation, StackKey, counted};
use crate::base::{Id, Json};
use crate::formula::{Bindings, FieldIndex, Record, Root, Value};
use crate::model::{Effect, Op, Operation, Scope, Source, SourceKind, Target, ValueType};
use crate::ruleset::Rules;

/// An effect as one activation has it.
#[derive(Clone)]
pub(crate) struct Instance {
    pub effect: Arc<Effect>,
    pub source: Source,
    /// The copy or applied entry that it belongs to.
    pub entry: Option<Id>,
    pub roots: Bindings,
    /// Its position among the activations. A situational choice's effects have the rules'.
    pub activation: usize,
    /// What its ID as a competing option starts with.
    owner: Id,
    /// The fields it may reach, in ruleset order.
    fields: Vec<FieldIndex>,
}

impl Instance {
    pub fn of_situational(choice: &Id, effect: &Arc<Effect>) -> Self {
        let source = Source::new(SourceKind::Situational, choice);
        Self {
            effect: effect.clone(),
            source,
            entry: None,
            roots: Bindings::default(),
            activation: 0,
            owner: choice.clone(),
            fields: Vec::new(),
        }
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

    pub(super) fn option_id(&self, field: &Id) -> Id {
        match self.effect.target {
            Target::Fields { .. } => format!("{}#{}@{field}", self.owner, self.effect.key),
            _ => format!("{}#{}", self.owner, self.effect.key),
        }
        .into()
    }
}

/// Every instance, in instance order.
pub(crate) struct Instances {
    pub all: Vec<Instance>,
    /// Field and instance positions, sorted.
    by_field: Vec<(FieldIndex, usize)>,
}

impl Instances {
    pub(super) fn gather(rules: &Rules, active: &Activations) -> Self {
        let mut all = Vec::new();
        for (position, activation) in active.all.iter().enumerate() {
            let mut add = |effect: &Arc<Effect>, roots: &Bindings, choice: Option<&Id>| {
                if effect.scope == activation.scope {
                    let name = if activation.name.is_empty() { &effect.pack } else { &activation.name };
                    let owner = choice.map_or_else(|| name.clone(), |choice| format!("{name}/{choice}").into());
                    let (mut source, fields) = (activation.source_in(&effect.pack), reach(rules, effect, roots));
                    // A source's `entry` is a copy, which applied content has none of.
                    source.entry.take_if(|_| activation.scope == Scope::Applied);
                    all.push(Instance {
                        effect: effect.clone(),
                        source,
                        entry: activation.source.entry.clone(),
                        roots: roots.clone(),
                        activation: position,
                        owner,
                        fields,
                    });
                }
            };
            match &activation.content {
                Content::Item(item) | Content::Rules(item) => {
                    let of_type = rules.type_of(item).into_iter().flat_map(|of| &of.effects);
                    let kept = of_type.filter(|effect| effect.id.as_ref().is_none_or(|id| !item.suppress.contains(id)));
                    kept.chain(&item.effects).for_each(|effect| add(effect, &activation.roots, None));
                }
                Content::Inline(option) => {
                    option.effects.iter().for_each(|effect| add(effect, &activation.roots, None))
                }
            }
            for choice in activation
                .choices
                .iter()
                .map(|&at| &active.choices[at])
                .filter(|choice| choice.applies && !choice.choice.effects.is_empty())
            {
                for pick in choice.picks.iter().map(Value::from) {
                    let roots =
                        choice.roots.with(Root::Pick, Record::default().with("id", pick.clone()).with("value", pick));
                    choice.choice.effects.iter().for_each(|effect| add(effect, &roots, Some(&choice.key)));
                }
            }
        }
        let mut by_field: Vec<_> = all
            .iter()
            .enumerate()
            .flat_map(|(position, instance)| instance.fields.iter().map(move |&field| (field, position)))
            .collect();
        by_field.sort_unstable();
        Self { all, by_field }
    }

    /// The positions of the instances that may reach a field.
    pub(super) fn on(&self, field: FieldIndex) -> impl Iterator<Item = usize> {
        let from = self.by_field.partition_point(|(other, _)| *other < field);
        self.by_field[from..].iter().take_while(move |(other, _)| *other == field).map(|&(_, instance)| instance)
    }
}

/// A field with computed tags is always a candidate: it is matched once its tags are known.
fn reach(rules: &Rules, effect: &Effect, roots: &Bindings) -> Vec<FieldIndex> {
    match &effect.target {
        Target::Field(id) => rules.field_index(id).into_iter().collect(),
        Target::Fields { fields } => {
            let mut matched: Vec<_> =
                rules.fields_where(&fields.condition, roots).iter().map(|&index| FieldIndex(index)).collect();
            matched.extend(rules.fields_with_computed_tags());
            matched.sort_unstable();
            matched.dedup();
            let grants = effect.operation.op() == Op::Grant;
            matched.retain(|&index| {
                let kind = rules.field_at(index).decl.kind;
                if grants { kind == ValueType::Set } else { kind.is_numeric() }
            });
            matched
        }
        _ => Vec::new(),
    }
}

impl Evaluation {
    pub(super) fn active_effects(&self) -> Vec<ActiveEffect> {
        let mut listed = Vec::new();
        // Effects on rolls and incoming changes that have a stack key: target, position and size.
        let mut keyed: Vec<(Json, Vec<usize>, Vec<_>)> = Vec::new();
        for (position, instance) in self.effects.all.iter().enumerate() {
            let (effect, op) = (&instance.effect, instance.op());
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
                for &field in &instance.fields {
                    let outcomes = self.worked_out(field).map_or(&[][..], |field| &field.outcomes);
                    let outcome = outcomes.iter().find(|outcome| outcome.instance == position);
                    let target = || Target::Field(self.rules().field_at(field).id.clone());
                    listed.extend(outcome.map(|outcome| {
                        entry(target(), serde_json::json!(outcome.value.to_literal()), !outcome.counts, None)
                    }));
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
            serde_json::json!({ "changes": added.changes.iter().map(|change| serde_json::json!({ "type": change.kind })).collect::<Json>() })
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
