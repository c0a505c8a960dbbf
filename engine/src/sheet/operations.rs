//! What effects do to a field's value: which of them count, and each operation in its turn.

use std::sync::Arc;

use super::fields::{Outcome, Working};
use super::{Competing, CompetingOption, Evaluation, Instance, counted, recommended, spanning};
use crate::base::{Error, Id, Map, Rounding};
use crate::formula::{Bindings, FieldIndex, Root, Value, operate};
use crate::model::{Field, GrantValue, Op, Operation, Recommend, Target, ValueType};
use crate::ruleset::field_view;

impl Evaluation {
    pub(super) fn with_effects(&self, field: &Field, base: Value, work: &mut Working) -> Result<Value, Error> {
        let mut value = with_grants(base, &mut work.outcomes)?;
        for op in [Op::Set, Op::Add, Op::Multiply, Op::AtLeast, Op::AtMost] {
            if work.outcomes.iter().all(|outcome| outcome.op != op) {
                continue;
            }
            for position in self.contenders(field, op, work) {
                let outcome = &mut work.outcomes[position];
                let instance = &self.effects.all[outcome.instance];
                let rounding = (field.decl.kind == ValueType::Integer).then(|| self.rounding(instance, field));
                let next = apply(op, &value, &outcome.value, rounding)?;
                outcome.is_step = op == Op::Set || !operate::equal(&next, &value).unwrap_or(next == value);
                value = next;
            }
        }
        Ok(value)
    }

    pub(crate) fn rounding(&self, instance: &Instance, field: &Field) -> Rounding {
        instance.effect.rounding.or(field.rounding).unwrap_or(self.rules().settings.rounding)
    }

    pub(super) fn gather_outcomes(&self, index: FieldIndex, field: &Field, work: &mut Working) -> Result<(), Error> {
        let tags = field.has_computed_tags().then(|| work.tags(field));
        work.outcomes.reserve_exact(self.effects.on(index).len());
        for &position in self.effects.on(index) {
            let instance = &self.effects.all[position];
            if let Some(value) = self.value_on(instance, field, tags.as_deref())? {
                let counts = spanning::keeps(self, instance)?;
                work.outcomes.push(Outcome { instance: position, op: instance.op(), value, counts, is_step: false });
            }
        }
        Ok(())
    }

    /// What an instance brings to a field, if it reaches it and its conditions hold. `tags` are the field's on this sheet.
    pub(super) fn value_on(
        &self,
        instance: &Instance,
        field: &Field,
        tags: Option<&[Id]>,
    ) -> Result<Option<Value>, Error> {
        let roots = &instance.roots;
        if let (Target::Fields { fields }, Some(tags)) = (&instance.effect.target, tags)
            && !self.holds(Some(&fields.condition), &roots.with(Root::Item, field_view(field, tags)))
        {
            return Ok(None);
        }
        if !self.effect_holds(instance, roots)? {
            return Ok(None);
        }
        match &instance.effect.operation {
            Operation::Grant(granted) => self.granted_members(granted, roots).map(Some),
            other => other.formula().ok_or_else(Error::mismatch)?.evaluate(self, roots).map(Some),
        }
    }

    fn granted_members(&self, granted: &GrantValue, roots: &Bindings) -> Result<Value, Error> {
        match granted {
            GrantValue::Item(id) | GrantValue::Tag(id) | GrantValue::Field(id) => Ok(id.into()),
            GrantValue::Formula(formula) => formula.evaluate(self, roots),
            GrantValue::Query(query) => {
                let live = query.condition.as_ref().filter(|condition| !condition.reads_only_item());
                let mut members = Vec::new();
                for id in self.rules().candidates(query).iter() {
                    let view = || self.rules().candidate_view(query, id, &self.facts);
                    if live.map_or(Ok(true), |condition| condition.holds(self, &roots.with(Root::Item, view())))? {
                        members.push(Value::from(id));
                    }
                }
                Ok(members.into_iter().collect())
            }
        }
    }

    /// The outcomes with one operation that get to change the value, after stacking and competing.
    fn contenders(&self, field: &Field, op: Op, work: &mut Working) -> Vec<usize> {
        let Working { outcomes, competing, .. } = work;
        let instance = |outcome: &Outcome| &self.effects.all[outcome.instance];
        let mut all = Vec::with_capacity(outcomes.len());
        all.extend((0..outcomes.len()).filter(|&position| outcomes[position].op == op && outcomes[position].counts));
        let all_add_up = || op == Op::Add && all.iter().all(|&at| instance(&outcomes[at]).effect.stack_key.is_none());
        if all.len() < 2 || all_add_up() {
            return all;
        }
        let mut compete = |group: &[&Outcome], suggested: usize, stack_key: Option<Id>| {
            let option = |outcome: &&Outcome| CompetingOption {
                id: instance(outcome).option_id(&self.active, &field.id),
                value: outcome.value.to_literal(),
                values: Map::default(),
                source: instance(outcome).source.clone(),
            };
            let options: Vec<_> = group.iter().map(option).collect();
            let applied =
                options.iter().position(|option| self.context().competing.contains(&option.id)).unwrap_or(suggested);
            competing.push(Competing {
                field: field.id.clone(),
                fields: Vec::new(),
                op,
                stack_key,
                recommended: options[suggested].id.clone(),
                applied: options[applied].id.clone(),
                options,
            });
            applied
        };
        // A key that spans fields has been decided already.
        let key = |own: &Instance| own.stack_key().filter(|_| spanning::rule_of(self.rules(), own).is_none());
        let keyed: Vec<_> = all
            .iter()
            .map(|&position| (key(instance(&outcomes[position])), outcomes[position].value.magnitude()))
            .collect();
        let counts = counted(&self.rules().settings, &keyed, |group, suggested| {
            let members: Vec<&Outcome> = group.iter().map(|&member| &outcomes[all[member]]).collect();
            let suggested = group.iter().position(|&member| member == suggested).unwrap_or(0);
            group[compete(&members, suggested, instance(members[0]).effect.stack_key.clone())]
        });
        for (&position, counts) in all.iter().zip(counts) {
            outcomes[position].counts = counts;
        }
        let left: Vec<usize> = all.into_iter().filter(|&position| outcomes[position].counts).collect();
        let best = |policy| recommended(policy, left.iter().map(|&position| outcomes[position].value.magnitude()));
        let only = match op {
            Op::Set if left.len() > 1 => {
                let suggested = best(field.recommend.unwrap_or(self.rules().settings.competing.recommend));
                compete(&left.iter().map(|&position| &outcomes[position]).collect::<Vec<_>>(), suggested, None)
            }
            Op::AtLeast => best(Recommend::Highest),
            Op::AtMost => best(Recommend::Lowest),
            _ => return left,
        };
        vec![left[only]]
    }
}

pub(super) fn rounded(rounding: Rounding, number: f64) -> Result<Value, Error> {
    operate::integer(Some(rounding.apply(number) as i64))
}

/// The set with what effects grant to it, in order.
fn with_grants(set: Value, outcomes: &mut [Outcome]) -> Result<Value, Error> {
    if outcomes.iter().all(|outcome| outcome.op != Op::Grant) {
        return Ok(set);
    }
    let mut members = sorted_set(set.to_list()?)?;
    members.reserve(outcomes.len());
    for Outcome { value: granted, is_step, .. } in outcomes.iter_mut().filter(|outcome| outcome.op == Op::Grant) {
        for member in granted.members() {
            let Value::Text(member) = member else { return Err(Error::mismatch()) };
            if let Err(at) = members.binary_search(&member) {
                members.insert(at, member);
                *is_step = true;
            }
        }
    }
    Ok(members.into_iter().cloned().map(Value::Text).collect())
}

pub(super) fn sorted_set(members: &[Value]) -> Result<Vec<&Arc<str>>, Error> {
    let mut sorted = Vec::with_capacity(members.len());
    for member in members {
        let Value::Text(text) = member else { return Err(Error::mismatch()) };
        sorted.push(text);
    }
    sorted.sort();
    sorted.dedup();
    Ok(sorted)
}

/// One operation on a value. `rounding` makes a product whole.
pub(crate) fn apply(op: Op, value: &Value, operand: &Value, rounding: Option<Rounding>) -> Result<Value, Error> {
    match op {
        Op::Set => Ok(operand.clone()),
        Op::Add => operate::add(value, operand),
        Op::Multiply => match (operate::multiply(value, operand)?, rounding) {
            (Value::Decimal(product), Some(rounding)) => rounded(rounding, product),
            (product, _) => Ok(product),
        },
        Op::AtLeast => Ok(if operate::order(value, operand)?.is_lt() { operand } else { value }.clone()),
        Op::AtMost => Ok(if operate::order(value, operand)?.is_gt() { operand } else { value }.clone()),
        Op::Grant | Op::RollModifier | Op::Option | Op::Changes | Op::Tag | Op::Action | Op::Params => {
            Err(Error::mismatch())
        }
    }
}
