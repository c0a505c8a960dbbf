//! Routes an adjust: incoming-change effects, absorbing fields, the field, then overflow.

use std::sync::Arc;

use super::grants::granted;
use super::incoming::{Reaction, Reactions, incoming_root};
use super::{Adjustment, Batch, FieldAdjustment};
use crate::base::number::six_places;
use crate::base::{Error, ErrorCode, Id, Literal, limits};
use crate::formula::{Bindings, Root, Value};
use crate::model::*;
use crate::sheet::{Evaluation, Proposer};

/// `from` is who sent the adjust that caused it.
fn entry(field: &Id, by: f64, reason: Reason, tags: &[Id], from: &Option<String>) -> FieldAdjustment {
    FieldAdjustment {
        field: field.clone(),
        by: Amount(six_places(by)),
        requested: None,
        taken: None,
        reason,
        clamped: false,
        rolled: Vec::new(),
        source: None,
        tags: tags.into(),
        from: from.clone(),
    }
}

fn requested_entry(adjust: &Adjust, taken: f64) -> FieldAdjustment {
    FieldAdjustment {
        requested: Some(adjust.by),
        taken: Some(Amount(taken)),
        ..entry(&adjust.field, taken, Reason::Requested, adjust.tags(), &adjust.from)
    }
}

/// An overflow that fires.
struct Spill<'a> {
    overflow: &'a Overflow,
    /// How far past its bound the field went.
    excess: f64,
}

impl Batch<'_, '_> {
    /// Gives the adjust with every face that it used. `position` is its place in the batch.
    pub(super) fn adjust(&mut self, adjust: &Adjust, position: usize) -> Result<Adjust, Error> {
        let field = self.adjusted_field(adjust)?;
        let sheet = self.sheet();
        let reaching = self.selections.select(&sheet, adjust, position)?;
        let mut reactions = Reactions::to(adjust, &sheet, &reaching, &self.selections, || self.batch_root())?;
        let used = reactions.roll(adjust.faces.as_deref().unwrap_or_default(), self.dice.as_deref_mut())?;
        let taken = reactions.taken(adjust.by.0, &field, &sheet, &mut self.selections)?;
        let rolled = reactions.0.iter().filter_map(|reaction| reaction.roll.clone()).collect();
        self.route(FieldAdjustment { rolled, ..requested_entry(adjust, taken) }, &mut 0)?;
        for reaction in &reactions.0 {
            self.follow_through(&sheet, reaction, adjust, taken)?;
        }
        Ok(Adjust { faces: if used.is_empty() { adjust.faces.clone() } else { Some(used) }, ..adjust.clone() })
    }

    /// Routes a situational choice's cost, which no incoming-change effect sees.
    pub(super) fn adjust_directly(&mut self, adjust: &Adjust, source: Source) -> Result<(), Error> {
        self.adjusted_field(adjust)?;
        self.route(FieldAdjustment { source: Some(source), ..requested_entry(adjust, adjust.by.0) }, &mut 0)
    }

    fn adjusted_field(&self, adjust: &Adjust) -> Result<Arc<Field>, Error> {
        let field = self.input_field(&adjust.field)?;
        if !field.decl.kind.is_numeric() || field.decl.kind.coerce(Value::number(adjust.by.0)).is_none() {
            return Err(field.decl.wrong_type(&field.id));
        }
        match adjust.tags().iter().find(|tag| !self.ruleset.tags.contains(*tag)) {
            Some(tag) => Err(Error::new(ErrorCode::UnknownTag).with("tag", tag)),
            None => Ok(field),
        }
    }

    /// A numeric input's value as the sheet starts from it, and its bounds.
    fn level(&self, field: &Field) -> Result<(f64, Bounds), Error> {
        let sheet = self.sheet();
        let bounds = sheet.bounds(field)?;
        let index = self.ruleset.field_index(&field.id).ok_or(ErrorCode::UnknownField)?;
        let saved = sheet.facts.input(index).to_number().map_err(|_| field.decl.wrong_type(&field.id))?;
        Ok((bounds.clamp(saved), bounds))
    }

    fn store(&mut self, field: &Field, number: f64) -> Result<(), Error> {
        let number = if field.decl.kind == ValueType::Integer {
            field.rounding.unwrap_or(self.ruleset.settings.rounding).apply(number)
        } else {
            six_places(number)
        };
        let literal = Literal::number(number);
        field.decl.read(&literal).ok_or(ErrorCode::Overflow)?;
        self.edit().values.insert(field.id.clone(), literal);
        Ok(())
    }

    /// Routes `report.by` into `report.field`, and reports what came of it.
    fn route(&mut self, mut report: FieldAdjustment, chain: &mut usize) -> Result<(), Error> {
        *chain += 1;
        limits::OVERFLOW_CHAIN.check(*chain)?;
        let field = self.input_field(&report.field)?;
        let from = report.from.clone();
        let amount = self.absorb(&field, &report)?;
        let (before, bounds) = self.level(&field)?;
        let unbounded = six_places(before + amount);
        let spill = self.spill(&field, amount, 0)?;
        let after = if spill.is_some() { unbounded } else { bounds.clamp(unbounded) };
        report.by = Amount(six_places(after - before));
        report.clamped = after != unbounded;
        self.store(&field, after)?;
        self.adjustments.push(Adjustment::Field(report));

        let Some(Spill { overflow, excess }) = spill else { return Ok(()) };
        let by = self.overflow_amount(overflow)?;
        self.route(entry(&overflow.into, by, Reason::Overflow, &overflow.tags, &from), chain)?;
        let reset = overflow.reset.evaluate(&*self.sheet(), &Bindings::default())?.to_number()?;
        self.store(&field, reset)?;
        self.adjustments.push(Adjustment::Field(entry(&field.id, reset - after, Reason::Reset, &[], &from)));
        if overflow.carry && excess != 0.0 {
            self.route(entry(&field.id, excess, Reason::Carry, &[], &from), chain)?;
        }
        Ok(())
    }

    fn overflow_amount(&self, overflow: &Overflow) -> Result<f64, Error> {
        match &overflow.by {
            Some(by) => by.evaluate(&*self.sheet(), &Bindings::default())?.to_number(),
            None => Ok(1.0),
        }
    }

    /// The overflow that an amount sets off in a field. One whose target could take none of it doesn't fire.
    fn spill<'f>(&self, field: &'f Field, amount: f64, depth: usize) -> Result<Option<Spill<'f>>, Error> {
        let (level, bounds) = self.level(field)?;
        for overflow in &field.overflow {
            let (bound, direction) = if overflow.at == Bound::Max { (bounds.max, 1.0) } else { (bounds.min, -1.0) };
            let Some(bound) = bound else { continue };
            let excess = six_places(level + amount) - bound;
            let passes = amount * direction > 0.0 && (excess * direction > 0.0 || overflow.inclusive && excess == 0.0);
            if passes && self.takes_any(&overflow.into, self.overflow_amount(overflow)?, depth + 1)? {
                return Ok(Some(Spill { overflow, excess }));
            }
        }
        Ok(None)
    }

    /// Whether an adjust would be more than clamped away.
    fn takes_any(&self, id: &Id, amount: f64, depth: usize) -> Result<bool, Error> {
        // Fields that overflow into each other are left to the limit on routing.
        if amount == 0.0 || depth > limits::OVERFLOW_CHAIN.max {
            return Ok(true);
        }
        let field = self.input_field(id)?;
        for absorber in &field.absorbed_by {
            let (level, bounds) = self.level(&*self.input_field(absorber)?)?;
            if amount < 0.0 && level > bounds.min.unwrap_or(0.0) {
                return Ok(true);
            }
        }
        let (level, bounds) = self.level(&field)?;
        Ok(bounds.clamp(level + amount) != level || self.spill(&field, amount, depth)?.is_some())
    }

    /// Drains the absorbing fields for a loss, and gives what is left of it.
    fn absorb(&mut self, field: &Field, report: &FieldAdjustment) -> Result<f64, Error> {
        let mut amount = report.by.0;
        for id in &field.absorbed_by {
            let absorber = self.input_field(id)?;
            let (level, bounds) = self.level(&absorber)?;
            let drained = (-amount).min(level - bounds.min.unwrap_or(0.0));
            if drained > 0.0 {
                self.store(&absorber, level - drained)?;
                self.adjustments.push(Adjustment::Field(entry(
                    id,
                    -drained,
                    Reason::Absorbed,
                    &report.tags,
                    &report.from,
                )));
                amount = six_places(amount + drained);
            }
        }
        Ok(amount)
    }

    /// Applies an effect's `then`, reading the sheet from before the adjust.
    fn follow_through(
        &mut self,
        sheet: &Evaluation,
        reaction: &Reaction,
        adjust: &Adjust,
        taken: f64,
    ) -> Result<(), Error> {
        let instance = &reaction.instance;
        let Some(Then::Changes(changes)) = instance.effect.then.as_deref() else { return Ok(()) };
        let rolled = reaction.roll.as_ref().map_or(0, |roll| roll.total);
        let incoming = incoming_root(adjust).with("taken", Value::number(taken)).with("rolled", rolled);
        let roots = instance.roots.with(Root::Incoming, incoming);
        let source = instance.named_source();
        let mut proposer = Proposer::new(sheet, &instance.effect.pack, instance.activation, &Destination::Actor);
        for change in proposer.then(changes, &roots)? {
            let (aim, key, operand, adds) = match change {
                Change::SetState { aim, key, value } => (aim, key, value, false),
                Change::AdjustState { aim, key, by } => (aim, key, by, true),
                Change::RemoveEffect { aim: Aim::Effect { id } } => {
                    if let Some(position) = self.character.applied.iter().position(|entry| entry.id == id) {
                        self.edit().applied.remove(position);
                        self.adjustments.push(Adjustment::Removed { entry: id, removed: true, source: source.clone() });
                    }
                    continue;
                }
                _ => return Err(Error::shape("`then` only changes state, or ends its own entry")),
            };
            if self.is_gone(&aim) {
                continue;
            }
            let value = self.change_one_state(&aim, &key, &operand, adds)?;
            self.adjustments.push(Adjustment::State { of: aim, key, value, source: source.clone() });
        }
        Ok(())
    }

    /// Whether an earlier `then` has ended the entry or turned off the grant that a later one is for.
    fn is_gone(&self, aim: &Aim) -> bool {
        match aim {
            Aim::Entry { entry } => !self.character.uses_id(entry) && self.sheet().facts.copy(entry).is_none(),
            Aim::Grant { .. } => granted(&self.sheet(), aim).is_none(),
            _ => false,
        }
    }
}
