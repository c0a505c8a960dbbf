//! Routes an adjust: incoming-change effects, absorbing fields, the field, then overflow.

use super::{Adjustment, Batch, FieldAdjustment, IncomingRoll};
use crate::base::number::six_places;
use crate::base::{Error, ErrorCode, Id, Literal, Map, limits};
use crate::dice::{DiceSource, Die, Faces};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::*;
use crate::sheet::{Evaluation, Instance, Proposer, apply, counted};

/// An incoming-change effect that counts, with its value.
struct Reaction {
    instance: Instance,
    value: Value,
}

/// The change's own faces, then the dice function's. It records what it gives.
struct Supply<'a, 'b> {
    given: Faces,
    more: Option<&'a mut (dyn DiceSource + 'b)>,
    used: Vec<i64>,
}

impl DiceSource for Supply<'_, '_> {
    fn face(&mut self, die: Die) -> Option<i64> {
        let face = self.given.face(die).or_else(|| self.more.as_mut()?.face(die))?;
        self.used.push(face);
        Some(face)
    }
}

fn entry(field: &Id, by: f64, reason: Reason, tags: &[Id]) -> FieldAdjustment {
    FieldAdjustment {
        field: field.clone(),
        by: Amount(six_places(by)),
        requested: None,
        taken: None,
        reason,
        clamped: false,
        rolled: Vec::new(),
        tags: tags.into(),
    }
}

impl Batch<'_, '_> {
    /// Gives the adjust with every face that it used.
    pub(super) fn adjust(&mut self, adjust: &Adjust) -> Result<Adjust, Error> {
        let field = self.input_field(&adjust.field)?;
        let requested = Value::number(adjust.by.0);
        if !field.decl.kind.is_numeric() || field.decl.kind.coerce(requested.clone()).is_none() {
            return Err(field.decl.wrong_type(&field.id));
        }
        let sheet = self.sheet();
        let reactions = reactions(&sheet, adjust, &requested)?;
        let given = adjust.faces.as_deref().unwrap_or_default();
        let mut supply =
            Supply { given: given.iter().copied().collect(), more: self.dice.as_deref_mut(), used: Vec::new() };
        let (taken, rolled) =
            amount_taken(&sheet, &field, requested, &reactions, &mut supply).map_err(|error| match error.code {
                ErrorCode::FacesRequired => error.with("dice", dice_of(&reactions)).with("supplied", given.len()),
                _ => error,
            })?;
        let used = supply.used;
        if used.len() < given.len() {
            return Err(Error::new(ErrorCode::FacesMismatch).with("supplied", given.len()).with("used", used.len()));
        }
        let report = FieldAdjustment {
            requested: Some(adjust.by),
            taken: Some(Amount(taken)),
            rolled,
            ..entry(&field.id, taken, Reason::Requested, adjust.tags())
        };
        self.route(report, &mut 0)?;
        reactions.iter().try_for_each(|reaction| self.follow_through(&sheet, &reaction.instance))?;
        Ok(Adjust { faces: if used.is_empty() { adjust.faces.clone() } else { Some(used) }, ..adjust.clone() })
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
        let amount = self.absorb(&field, report.by.0, &report.tags)?;
        let (before, bounds) = self.level(&field)?;
        let unbounded = six_places(before + amount);
        let overflow = field.overflow.iter().find_map(|overflow| {
            let (bound, direction) = if overflow.at == Bound::Max { (bounds.max?, 1.0) } else { (bounds.min?, -1.0) };
            let past = (unbounded - bound) * direction;
            (amount * direction > 0.0 && (past > 0.0 || overflow.inclusive && past == 0.0))
                .then_some((overflow, unbounded - bound))
        });
        let after = if overflow.is_some() { unbounded } else { bounds.clamp(unbounded) };
        report.by = Amount(six_places(after - before));
        report.clamped = after != unbounded;
        self.store(&field, after)?;
        self.adjustments.push(Adjustment::Field(report));

        let Some((overflow, excess)) = overflow else { return Ok(()) };
        let by = overflow
            .by
            .as_ref()
            .map_or(Ok(1.0), |by| by.evaluate(&*self.sheet(), &Bindings::default())?.to_number())?;
        self.route(entry(&overflow.into, by, Reason::Overflow, &overflow.tags), chain)?;
        let reset = overflow.reset.evaluate(&*self.sheet(), &Bindings::default())?.to_number()?;
        self.store(&field, reset)?;
        self.adjustments.push(Adjustment::Field(entry(&field.id, reset - after, Reason::Reset, &[])));
        if overflow.carry && excess != 0.0 {
            self.route(entry(&field.id, excess, Reason::Carry, &[]), chain)?;
        }
        Ok(())
    }

    /// Drains the absorbing fields for a loss, and gives what is left of it.
    fn absorb(&mut self, field: &Field, mut amount: f64, tags: &[Id]) -> Result<f64, Error> {
        for id in &field.absorbed_by {
            let absorber = self.input_field(id)?;
            let (level, bounds) = self.level(&absorber)?;
            let drained = (-amount).min(level - bounds.min.unwrap_or(0.0));
            if drained > 0.0 {
                self.store(&absorber, level - drained)?;
                self.adjustments.push(Adjustment::Field(entry(id, -drained, Reason::Absorbed, tags)));
                amount = six_places(amount + drained);
            }
        }
        Ok(amount)
    }

    /// Applies an effect's `then` to its own copy, reading the sheet from before the adjust.
    fn follow_through(&mut self, sheet: &Evaluation, instance: &Instance) -> Result<(), Error> {
        let Some(entry) = instance.entry().filter(|_| !instance.effect.then.is_empty()) else {
            return Ok(());
        };
        for change in Proposer::new(sheet, &instance.effect.pack, instance.activation, &Destination::Actor)
            .resolve(&instance.effect.then, &instance.roots)?
        {
            let (key, operand, adds) = match &change {
                Change::SetState { key, value, .. } => (key, value, false),
                Change::AdjustState { key, by, .. } => (key, by, true),
                _ => return Err(Error::shape("`then` only changes state")),
            };
            let value = self.change_entry_state(entry, key, operand, adds)?;
            self.adjustments.push(Adjustment::State {
                entry: entry.clone(),
                key: key.clone(),
                value,
                source: instance.named_source(),
            });
        }
        Ok(())
    }
}

/// The situational values on a change, checked, and the effects of those that it selects.
fn situational(sheet: &Evaluation, adjust: &Adjust) -> Result<(Map<Value>, Vec<Instance>), Error> {
    let mut values = Map::default();
    for (id, given) in adjust.situational.iter().flatten() {
        let choice =
            sheet.rules().situational.get(id).ok_or_else(|| Error::new(ErrorCode::UnknownId).with("id", id))?;
        values.insert(id.clone(), choice.decl.read(given).ok_or_else(|| choice.decl.wrong_type(id))?);
    }
    let mut effects = Vec::new();
    for (id, choice) in sheet
        .rules()
        .situational
        .iter()
        .filter(|(id, choice)| values.get(*id).is_some_and(|value| choice.is_selected(value)))
    {
        let reaches = choice.incoming.as_ref().is_some_and(|incoming| incoming.matches(&adjust.field, adjust.tags()));
        if !reaches || !sheet.holds(choice.available.as_ref(), &Bindings::default()) {
            return Err(Error::new(ErrorCode::SituationalUnavailable).with("situational", id));
        }
        effects.extend(choice.effects.iter().map(|effect| Instance::of_situational(id, effect)));
    }
    Ok((values, effects))
}

/// The incoming-change effects that count for an adjust, in instance order.
fn reactions(sheet: &Evaluation, adjust: &Adjust, requested: &Value) -> Result<Vec<Reaction>, Error> {
    let (values, selected) = situational(sheet, adjust)?;
    let incoming = Value::from(
        Record::default().with("amount", requested.clone()).with("field", &adjust.field).with("tags", adjust.tags()),
    );
    let mut reactions = Vec::new();
    for instance in sheet.effects.all.iter().chain(&selected) {
        let effect = &instance.effect;
        let (Target::Incoming { incoming: filter }, Some(formula)) = (&effect.target, effect.operation.formula())
        else {
            continue;
        };
        if filter.matches(&adjust.field, adjust.tags()) {
            let situational = sheet.rules().situational_root(&effect.pack, &values);
            let instance = instance
                .under(instance.roots.with(Root::Incoming, incoming.clone()).with(Root::Situational, situational));
            if sheet.meets(effect.when.as_ref(), &instance.roots)? {
                reactions.push(Reaction { value: formula.evaluate(sheet, &instance.roots)?, instance });
            }
        }
    }
    for op in [Op::Set, Op::Add, Op::Multiply, Op::AtLeast, Op::AtMost] {
        let keyed: Vec<_> = reactions
            .iter()
            .map(|reaction| {
                (reaction.instance.stack_key().filter(|_| reaction.instance.op() == op), reaction.value.magnitude())
            })
            .collect();
        let mut counts = counted(&sheet.rules().settings, &keyed, |_, recommended| recommended).into_iter();
        reactions.retain(|_| counts.next().unwrap_or(true));
    }
    Ok(reactions)
}

fn dice_of(reactions: &[Reaction]) -> Vec<serde_json::Value> {
    let rolling =
        reactions.iter().filter(|reaction| matches!(&reaction.value, Value::Dice(dice) if !dice.terms.is_empty()));
    rolling.map(|reaction| serde_json::json!({ "source": reaction.instance.named_source(), "dice": reaction.value.to_literal() })).collect()
}

fn amount_taken(
    sheet: &Evaluation,
    field: &Field,
    mut amount: Value,
    reactions: &[Reaction],
    supply: &mut Supply,
) -> Result<(f64, Vec<IncomingRoll>), Error> {
    let whole = field.decl.kind == ValueType::Integer;
    let settings = &sheet.rules().settings;
    let mut in_order: Vec<&Reaction> = reactions.iter().collect();
    in_order.sort_by_key(|reaction| reaction.instance.op());
    let mut rolled = Vec::new();
    for Reaction { instance, value } in in_order {
        let mut operand = value.clone();
        if let Value::Dice(dice) = value {
            let from = supply.used.len();
            let total = dice.roll(supply)?.total;
            if !dice.terms.is_empty() {
                rolled.push(IncomingRoll {
                    source: instance.named_source(),
                    dice: dice.to_string(),
                    faces: supply.used[from..].into(),
                    total,
                });
            }
            operand = Value::Int(total);
        }
        amount = apply(instance.op(), &amount, &operand, None)?;
        if whole && instance.op() == Op::Multiply {
            let product = amount.to_number()?;
            let rounding = sheet.rounding(instance, field);
            amount = Value::number(if settings.round_incoming == RoundIncoming::Magnitude {
                rounding.apply(product.abs()).copysign(product)
            } else {
                rounding.apply(product)
            });
        }
    }
    let amount = amount.to_number()?;
    Ok((if whole { field.rounding.unwrap_or(settings.rounding).apply(amount) } else { amount }, rolled))
}
