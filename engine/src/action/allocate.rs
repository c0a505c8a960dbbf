//! Allocate steps: a budget spent on fields, or values handed out among them.

use super::checkpoint::Halt;
use super::frame::{At, Frame};
use super::runner::{Runner, record_of};
use super::*;
use crate::base::{Id, Map};
use crate::formula::{Bindings, FieldIndex, Formula, Record, Root, Value};
use crate::model::{Adjust, AllocateStep, Change, Destination, RecommendedAmounts, Spend, ValueType};
use crate::ruleset::field_view;

/// The most amounts whose costs a pause lists.
const LISTED_COSTS: i64 = 100;

struct Allocator<'a> {
    step: &'a AllocateStep,
    sheet: &'a Evaluation,
    roots: Bindings,
    offer: Allocation,
}

impl<'a> Allocator<'a> {
    fn new(step: &'a AllocateStep, sheet: &'a Evaluation, roots: Bindings) -> Result<Self, Error> {
        let number = |formula: &Formula| formula.evaluate(sheet, &roots)?.to_int();
        let budget = step.budget.as_ref().map(number).transpose()?;
        let values = step.values.iter().map(number).collect::<Result<_, _>>()?;
        let offer =
            Allocation { fields: Vec::new(), budget, spend: budget.map(|_| step.spend), values, recommended: None };
        let mut allocator = Self { step, sheet, roots, offer };
        for (index, field) in sheet.rules().fields.values().enumerate() {
            if field.input && field.decl.kind == ValueType::Integer {
                let offered = allocator.field(FieldIndex(index))?;
                allocator.offer.fields.extend(offered);
            }
        }
        Ok(allocator)
    }

    fn field(&self, index: FieldIndex) -> Result<Option<AllocatedField>, Error> {
        let sheet = self.sheet;
        let field = self.sheet.rules().field_at(index);
        let work = sheet.worked_out(index)?;
        let candidate = self.roots.with(Root::Item, field_view(field, &work.tags(field)));
        if !sheet.meets(self.step.fields.condition.as_ref(), &candidate)? {
            return Ok(None);
        }
        let value = work.value.clone()?.to_int()?;
        let input = sheet.facts.input(index).to_int()?;
        let mut offered = AllocatedField { id: field.id.clone(), value, input, limit: None, costs: Vec::new() };
        if let Some(budget) = self.offer.budget {
            let own = self
                .step
                .limit
                .as_ref()
                .map(|limit| limit.evaluate(sheet, &self.about(&offered))?.to_int())
                .transpose()?;
            let room = sheet.bounds(field)?.max.map(|max| (max as i64).saturating_sub(input));
            offered.limit = own.into_iter().chain(room).min().map(|limit| limit.max(0));
            let listed = 0..=offered.limit.unwrap_or(budget).clamp(0, LISTED_COSTS);
            offered.costs = listed.map_while(|amount| self.cost(&offered, amount)).collect();
        }
        Ok(Some(offered))
    }

    fn about(&self, field: &AllocatedField) -> Bindings {
        self.roots.with(Root::Field, Record::default().with("id", &field.id).with("value", field.value))
    }

    /// `None` for an amount that the field can't take.
    fn cost(&self, field: &AllocatedField, amount: i64) -> Option<i64> {
        match &self.step.cost {
            _ if amount < 0 || field.limit.is_some_and(|limit| amount > limit) => None,
            Some(cost) if amount > 0 => {
                cost.evaluate(self.sheet, &self.about(field).with(Root::Amount, amount)).ok()?.to_int().ok()
            }
            _ => Some(amount),
        }
    }

    /// The amounts that do something, in field order, if they fit.
    fn fitted(&self, amounts: &Map<i64>) -> Option<Map<i64>> {
        let given: Vec<_> =
            self.offer.fields.iter().filter_map(|field| Some((field, *amounts.get(&field.id)?))).collect();
        let fits = match self.offer.budget {
            Some(budget) => {
                let total = given
                    .iter()
                    .try_fold(0i64, |total, (field, amount)| total.checked_add(self.cost(field, *amount)?))?;
                total == budget || total < budget && self.step.spend == Spend::UpTo
            }
            None => {
                let mut used = amounts.values().copied().collect::<Vec<_>>();
                let mut values = self.offer.values.clone();
                used.sort_unstable();
                values.sort_unstable();
                used == values
            }
        };
        let acting = given.iter().filter(|(_, amount)| *amount != 0 || self.offer.budget.is_none());
        (fits && given.len() == amounts.len())
            .then(|| acting.map(|(field, amount)| (field.id.clone(), *amount)).collect())
    }

    /// The amounts that the step recommends for the fields that it offers, whether or not they fit.
    fn recommended(&self) -> Result<Option<Map<i64>>, Error> {
        let Some(recommend) = &self.step.recommend else { return Ok(None) };
        let mut amounts = Map::default();
        for field in &self.offer.fields {
            let amount = match recommend {
                RecommendedAmounts::ByField(formulas) => {
                    formulas.get(&field.id).map(|formula| formula.evaluate(self.sheet, &self.roots)).transpose()?
                }
                RecommendedAmounts::ForEachField(formula) => Some(formula.evaluate(self.sheet, &self.about(field))?),
            };
            if let Some(amount) = amount.filter(|amount| *amount != Value::Null) {
                amounts.insert(field.id.clone(), amount.to_int()?);
            }
        }
        Ok(Some(amounts))
    }

    /// What one more unit would cost, if that is something and no more than is left.
    fn next_unit(&self, field: &AllocatedField, amounts: &Map<i64>, left: i64) -> Option<i64> {
        let amount = amounts.get(&field.id).copied().unwrap_or(0);
        Some(self.cost(field, amount + 1)? - self.cost(field, amount)?).filter(|added| (1..=left).contains(added))
    }
}

impl Runner<'_, '_> {
    pub fn allocate_step(&mut self, frame: &Frame, step: &AllocateStep, at: &At) -> Result<Option<Value>, Halt> {
        let allocator = Allocator::new(step, at.sheet, frame.roots(at))?;
        if allocator.offer.fields.is_empty() {
            return Ok(None);
        }
        let suggested = if step.random.as_ref().map_or(Ok(false), |random| random.holds(at.sheet, &allocator.roots))? {
            Some(self.draw_amounts(frame, at, &allocator)?)
        } else {
            allocator.recommended()?
        };
        let recommended = suggested.and_then(|amounts| allocator.fitted(&amounts));
        let automatic = recommended.clone().filter(|_| self.is_automatic(CheckpointKind::Allocate, at));
        let (amounts, by) = self.settle(
            || {
                Need::at(
                    frame,
                    at,
                    NeedKind::Allocate { allocate: Allocation { recommended, ..allocator.offer.clone() } },
                )
            },
            automatic.map(Answer::Amounts),
            |answer| match answer {
                Answer::Amounts(amounts) => allocator.fitted(amounts).ok_or("amounts"),
                _ => Err("kind"),
            },
        )?;
        for (field, &amount) in &amounts {
            let change = match step.budget {
                Some(_) => Change::Adjust(Adjust::new(field.clone(), amount as f64)),
                None => Change::Set { field: field.clone(), value: amount.into() },
            };
            self.push(Destination::Actor, None, at, change);
        }
        let result = Record::default().with("amounts", record_of(&amounts));
        self.note(frame, at, by, Logged::Allocate { amounts });
        Ok(Some(result.into()))
    }

    fn draw_amounts(&mut self, frame: &Frame, at: &At, allocator: &Allocator) -> Result<Map<i64>, Halt> {
        let mut amounts = Map::<i64>::default();
        let fields = &allocator.offer.fields;
        for &value in &allocator.offer.values {
            let free: Vec<Id> =
                fields.iter().map(|field| field.id.clone()).filter(|id| !amounts.contains_key(id)).collect();
            amounts.extend(self.draw(frame, at, &free, None, None)?.map(|id| (id, value)));
        }
        let mut left = allocator.offer.budget.unwrap_or(0);
        loop {
            let open: Map<i64> = fields
                .iter()
                .filter_map(|field| Some((field.id.clone(), allocator.next_unit(field, &amounts, left)?)))
                .collect();
            let Some(id) = self.draw(frame, at, &open.keys().cloned().collect::<Vec<_>>(), None, None)? else {
                return Ok(amounts);
            };
            self.count_step(1)?;
            left -= open[&id];
            *amounts.entry(id).or_default() += 1;
        }
    }
}
