//! Field values: worked out on demand, in the fixed order of operations, and remembered.

use std::cell::{Cell, OnceCell, RefCell};
use std::cmp::Ordering;
use std::sync::Arc;

use super::{Competing, CompetingOption, Contribution, Evaluation, FieldValue, Instance, counted, recommended};
use crate::base::{Error, ErrorCode, Id, Map, Rounding};
use crate::formula::{Bindings, FieldIndex, Root, Value, operate};
use crate::model::{Bounds, Field, GrantValue, MaybeComputed, Op, Operation, Recommend, Target, ValueType};
use crate::ruleset::field_view;

/// The stack that fields reading fields may use before the innermost is put off.
const STACK_BUDGET: usize = 128 * 1024;

pub(crate) struct WorkedOut {
    pub value: Result<Value, Error>,
    pub base: Option<Value>,
    /// The tags that its formulas add to those written.
    computed_tags: Vec<Id>,
    /// Every instance on the field whose condition holds.
    pub outcomes: Vec<Outcome>,
    competing: Vec<Competing>,
    out_of_range: Option<Error>,
}

impl WorkedOut {
    pub fn tags(&self, field: &Field) -> Vec<Id> {
        let mut tags = Vec::with_capacity(field.tags.len());
        tags.extend(field.tags.iter().filter_map(MaybeComputed::written).chain(&self.computed_tags).cloned());
        tags
    }
}

pub(crate) struct Outcome {
    pub instance: usize,
    op: Op,
    pub value: Value,
    /// Whether stacking kept it.
    pub counts: bool,
    /// Whether it made a difference, and so is in the breakdown.
    is_step: bool,
}

pub(super) struct Memo {
    done: Vec<OnceCell<Box<WorkedOut>>>,
    /// Reaching a field that is under way means a loop.
    under_way: Vec<Cell<bool>>,
    /// Where the stack stood when the outermost field began.
    stack_base: Cell<Option<usize>>,
    /// A field that was too deep to start, and the fields that wait for it.
    put_off: RefCell<Option<(FieldIndex, Vec<FieldIndex>)>>,
}

impl Memo {
    pub fn new(fields: usize) -> Self {
        Self {
            done: (0..fields).map(|_| OnceCell::new()).collect(),
            under_way: vec![Cell::new(false); fields],
            stack_base: Cell::new(None),
            put_off: RefCell::new(None),
        }
    }

    #[inline]
    pub fn done(&self, field: FieldIndex) -> Option<&WorkedOut> {
        self.done.get(field.0)?.get().map(Box::as_ref)
    }
}

impl Evaluation {
    /// Fails only for a field that is itself being worked out.
    ///
    /// A pack can chain thousands of fields, more than any stack holds. When the chain gets too
    /// deep it is abandoned, the field at its end is worked out from here, and it is begun again.
    #[inline]
    pub(crate) fn worked_out(&self, field: FieldIndex) -> Result<&WorkedOut, Error> {
        self.fields.done(field).map_or_else(|| self.begin(field), Ok)
    }

    fn begin(&self, field: FieldIndex) -> Result<&WorkedOut, Error> {
        let memo = &self.fields;
        let here = std::ptr::from_ref(&field).addr();
        match memo.stack_base.get() {
            Some(_) if memo.under_way[field.0].get() => {}
            Some(base) if base.abs_diff(here) > STACK_BUDGET => {
                memo.put_off.borrow_mut().get_or_insert((field, Vec::new()));
            }
            Some(_) => self.attempt(field),
            None => {
                memo.stack_base.set(Some(here));
                self.attempt(field);
                let mut chains = memo.put_off.take().map_or_else(Vec::new, |deeper| vec![(field, Vec::new()), deeper]);
                while let Some(&(next, _)) = chains.last() {
                    self.attempt(next);
                    match memo.put_off.take() {
                        Some(deeper) => chains.push(deeper),
                        None => chains
                            .pop()
                            .into_iter()
                            .flat_map(|(_, waiting)| waiting)
                            .for_each(|waiting| memo.under_way[waiting.0].set(false)),
                    }
                }
                memo.stack_base.set(None);
            }
        }
        memo.done(field)
            .ok_or_else(|| Error::new(ErrorCode::CircularFormula).with("field", &self.rules().field_at(field).id))
    }

    fn attempt(&self, index: FieldIndex) {
        let (memo, field) = (&self.fields, self.rules().field_at(index));
        memo.under_way[index.0].set(true);
        let mut work = Box::new(WorkedOut {
            value: Ok(Value::Null),
            base: None,
            computed_tags: Vec::new(),
            outcomes: Vec::new(),
            competing: Vec::new(),
            out_of_range: None,
        });
        work.value = self.work_out(index, field, &mut work);
        match &mut *memo.put_off.borrow_mut() {
            Some((_, waiting)) => waiting.push(index),
            None => drop(memo.done[index.0].set(work)),
        }
    }

    /// A tag list with its formulas evaluated, each tag once.
    pub(crate) fn tags(&self, entries: &[MaybeComputed<Id>], roots: &Bindings) -> Result<Vec<Id>, Error> {
        let mut tags = indexmap::IndexSet::with_hasher(rustc_hash::FxBuildHasher);
        for entry in entries {
            match entry {
                MaybeComputed::Written(tag) => drop(tags.insert(tag.clone())),
                MaybeComputed::Computed { formula } => {
                    for tag in formula.evaluate(self, roots)?.members() {
                        let tag = tag.to_id()?;
                        if !self.rules().tags.contains(&tag) {
                            return Err(Error::new(ErrorCode::UnknownTag).with("tag", tag));
                        }
                        tags.insert(tag);
                    }
                }
            }
        }
        Ok(tags.into_iter().collect())
    }

    /// A field's `min` and `max` on this sheet. An integer field's are whole.
    pub(crate) fn bounds(&self, field: &Field) -> Result<Bounds, Error> {
        let Bounds { min, max } = field.decl.bounds(self, &Bindings::default())?;
        Ok(if field.decl.kind == ValueType::Integer {
            Bounds { min: min.map(f64::ceil), max: max.map(f64::floor) }
        } else {
            Bounds { min, max }
        })
    }

    fn work_out(&self, index: FieldIndex, field: &Field, work: &mut WorkedOut) -> Result<Value, Error> {
        if field.has_computed_tags() {
            work.computed_tags = self.tags(&field.tags, &Bindings::default())?;
            work.computed_tags.retain(|tag| field.tags.iter().all(|own| own.written() != Some(tag)));
        }
        let is_bounded = field.decl.min.is_some() || field.decl.max.is_some();
        let bounds = if is_bounded { self.bounds(field)? } else { Bounds::default() };
        let clamp = |value: Value| {
            let number = if is_bounded && matches!(value, Value::Int(_) | Value::Decimal(_)) {
                value.to_number().ok()
            } else {
                None
            };
            number
                .filter(|&number| bounds.clamp(number) != number)
                .map_or(value, |number| Value::number(bounds.clamp(number)))
        };
        let mut value = match &field.formula {
            Some(formula) if !field.input => formula.evaluate(self, &Bindings::default())?,
            _ => self.facts.input(index),
        };
        if let Some(saved) = self.facts.saved(index).filter(|_| is_bounded) {
            work.out_of_range =
                bounds.check(&field.id, saved).err().map(|error| error.at(format!("/values/{}", field.id)));
            value = clamp(value);
        }
        work.base = Some(value.clone());
        if !self.effects.on(index).is_empty() {
            self.gather_outcomes(index, field, work)?;
            value = self.with_effects(field, value, work)?;
        }
        let value = match (field.decl.kind, value) {
            (ValueType::Integer, Value::Decimal(number)) => {
                rounded(field.rounding.unwrap_or(self.rules().settings.rounding), number)?
            }
            (ValueType::Set, Value::List(members))
                if !members.is_sorted_by(|one, next| operate::order(one, next).is_ok_and(Ordering::is_lt)) =>
            {
                sorted_set(&members)?.into_iter().cloned().map(Value::Text).collect()
            }
            (_, value) => value,
        };
        field
            .decl
            .kind
            .coerce(if field.input { value } else { clamp(value) })
            .ok_or_else(|| Error::mismatch().with("expected", field.decl.kind))
    }

    fn with_effects(&self, field: &Field, base: Value, work: &mut WorkedOut) -> Result<Value, Error> {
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

    /// The effects that changed a value, in the order they did.
    fn breakdown(&self, work: &WorkedOut) -> Vec<Contribution> {
        let mut steps = Vec::with_capacity(work.outcomes.len());
        steps.extend(work.outcomes.iter().filter(|outcome| outcome.is_step).map(|outcome| Contribution {
            op: outcome.op,
            value: outcome.value.to_literal(),
            source: self.effects.all[outcome.instance].source.clone(),
        }));
        steps.sort_by_key(|step| step.op);
        steps
    }

    pub(crate) fn rounding(&self, instance: &Instance, field: &Field) -> Rounding {
        instance.effect.rounding.or(field.rounding).unwrap_or(self.rules().settings.rounding)
    }

    fn gather_outcomes(&self, index: FieldIndex, field: &Field, work: &mut WorkedOut) -> Result<(), Error> {
        let has_computed_tags = field.has_computed_tags();
        work.outcomes.reserve_exact(self.effects.on(index).len());
        for &position in self.effects.on(index) {
            let instance = &self.effects.all[position];
            let (effect, roots) = (&instance.effect, &instance.roots);
            if let Target::Fields { fields } = &effect.target
                && has_computed_tags
                && !self.holds(Some(&fields.condition), &roots.with(Root::Item, field_view(field, &work.tags(field))))
            {
                continue;
            }
            if !self.meets(effect.when.as_ref(), roots)? {
                continue;
            }
            let value = match &effect.operation {
                Operation::Grant(granted) => self.granted_members(granted, roots)?,
                other => other.formula().ok_or_else(Error::mismatch)?.evaluate(self, roots)?,
            };
            work.outcomes.push(Outcome { instance: position, op: instance.op(), value, counts: true, is_step: false });
        }
        Ok(())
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
    fn contenders(&self, field: &Field, op: Op, work: &mut WorkedOut) -> Vec<usize> {
        let WorkedOut { outcomes, competing, .. } = work;
        let instance = |outcome: &Outcome| &self.effects.all[outcome.instance];
        let mut all = Vec::with_capacity(outcomes.len());
        all.extend((0..outcomes.len()).filter(|&position| outcomes[position].op == op));
        let all_add_up = || op == Op::Add && all.iter().all(|&at| instance(&outcomes[at]).effect.stack_key.is_none());
        if all.len() < 2 || all_add_up() {
            return all;
        }
        let mut compete = |group: &[&Outcome], suggested: usize, stack_key: Option<Id>| {
            let option = |outcome: &&Outcome| CompetingOption {
                id: instance(outcome).option_id(&self.active, &field.id),
                value: outcome.value.to_literal(),
                source: instance(outcome).source.clone(),
            };
            let options: Vec<_> = group.iter().map(option).collect();
            let applied =
                options.iter().position(|option| self.context().competing.contains(&option.id)).unwrap_or(suggested);
            competing.push(Competing {
                field: field.id.clone(),
                op,
                stack_key,
                recommended: options[suggested].id.clone(),
                applied: options[applied].id.clone(),
                options,
            });
            applied
        };
        let keyed: Vec<_> = all
            .iter()
            .map(|&position| (instance(&outcomes[position]).stack_key(), outcomes[position].value.magnitude()))
            .collect();
        let counts = counted(&self.rules().settings, &keyed, |group, suggested| {
            let members: Vec<&Outcome> = group.iter().map(|&member| &outcomes[all[member]]).collect();
            let suggested = group.iter().position(|&member| member == suggested).unwrap_or(0);
            group[compete(&members, suggested, instance(members[0]).effect.stack_key.clone())]
        });
        all.iter().zip(counts).for_each(|(&position, counts)| outcomes[position].counts = counts);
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

    /// The sheet's `values` and `competing`, and the saved values that are out of range.
    pub(super) fn field_outputs(&self) -> (Map<FieldValue>, Vec<Competing>, Vec<Error>) {
        let (mut values, mut competing, mut errors) = (Map::default(), Vec::new(), Vec::new());
        values.reserve(self.rules().fields.len());
        for (index, (id, field)) in self.rules().fields.iter().enumerate() {
            let Ok(work) = self.worked_out(FieldIndex(index)) else { continue };
            let named_by = field.name_from.as_ref().and_then(|name| self.value(name).ok()?.to_id().ok());
            let sound = work.value.is_ok();
            values.insert(
                id.clone(),
                FieldValue {
                    value: work.value.as_ref().ok().map(Value::to_literal),
                    base: work.base.as_ref().filter(|_| sound).map(Value::to_literal),
                    breakdown: if sound && !work.outcomes.is_empty() { self.breakdown(work) } else { Vec::new() },
                    tags: work.tags(field),
                    name: named_by.filter(|name| !name.trim().is_empty()).map(|name| name.to_string()),
                    error: work.value.as_ref().err().cloned(),
                },
            );
            competing.extend(work.competing.iter().cloned());
            errors.extend(work.out_of_range.clone());
        }
        (values, competing, errors)
    }

    /// One field's value, by qualified ID.
    pub fn value(&self, field: &str) -> Result<Value, Error> {
        let index =
            self.rules().field_index(field).ok_or_else(|| Error::new(ErrorCode::UnknownField).with("field", field))?;
        self.worked_out(index)?.value.clone()
    }
}

pub(crate) fn rounded(rounding: Rounding, number: f64) -> Result<Value, Error> {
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

fn sorted_set(members: &[Value]) -> Result<Vec<&Arc<str>>, Error> {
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
        Op::Grant | Op::RollModifier | Op::Option | Op::Changes => Err(Error::mismatch()),
    }
}
