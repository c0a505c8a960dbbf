//! The incoming-change effects on one adjust, and the amount that they leave.

use super::selections::{BudgetId, Reaching, Selections};
use crate::base::{Error, ErrorCode, Json};
use crate::dice::{DiceSource, Die, Faces};
use crate::formula::{Record, Root, Value};
use crate::model::*;
use crate::sheet::{Evaluation, IncomingRoll, Instance, apply, counted};

/// An incoming-change effect that counts.
pub(super) struct Reaction {
    /// With the roots that its formulas see.
    pub instance: Instance,
    value: Value,
    /// Set for an `add` that is spent over a whole batch.
    budget: Option<BudgetId>,
    pub roll: Option<IncomingRoll>,
}

/// The effects that count for an adjust, in instance order.
pub(super) struct Reactions(pub Vec<Reaction>);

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

/// The `incoming` root, as an effect's `when` and `value` see it.
pub(super) fn incoming_root(adjust: &Adjust) -> Record {
    let amount = Value::number(adjust.by.0);
    Record::default().with("amount", amount).with("field", &adjust.field).with("tags", adjust.tags())
}

impl Reactions {
    pub fn to(
        adjust: &Adjust,
        sheet: &Evaluation,
        reaching: &Reaching,
        selections: &Selections,
        batch: impl Fn() -> Value,
    ) -> Result<Self, Error> {
        let rules = sheet.rules();
        let is_reached = |effect: &Effect| matches!(&effect.target, Target::Incoming { incoming } if incoming.matches(&adjust.field, adjust.tags()));
        let own = sheet.effects.all.iter().filter(|instance| is_reached(&instance.effect));
        let mut candidates: Vec<(Instance, Option<BudgetId>)> = own.map(|instance| (instance.clone(), None)).collect();
        for id in &reaching.selected {
            let choice = &rules.situational[id];
            for (position, effect) in choice.effects.iter().enumerate().filter(|(_, effect)| is_reached(effect)) {
                let is_budget = choice.scope == SituationalScope::Batch && effect.operation.op() == Op::Add;
                candidates.push((Instance::of_situational(id, effect), is_budget.then(|| (id.clone(), position))));
            }
        }
        let mut reactions = Vec::new();
        for (instance, budget) in candidates {
            let effect = &instance.effect;
            let Some(formula) = effect.operation.formula() else { continue };
            let roots = sheet
                .acting_effect_roots(&instance)
                .with(Root::Incoming, incoming_root(adjust))
                .with(Root::Situational, rules.situational_root(&effect.pack, &reaching.values))
                .with(Root::Batch, batch());
            if !sheet.effect_holds(&instance, &roots)? {
                continue;
            }
            let value = match budget.as_ref().and_then(|id| selections.budget(id)) {
                Some(left) => Value::number(left),
                None => formula.evaluate(sheet, &roots)?,
            };
            reactions.push(Reaction { instance: instance.under(roots), value, budget, roll: None });
        }
        for op in [Op::Set, Op::Add, Op::Multiply, Op::AtLeast, Op::AtMost] {
            let keyed = |reaction: &Reaction| {
                (reaction.instance.stack_key().filter(|_| reaction.instance.op() == op), reaction.value.magnitude())
            };
            let keyed: Vec<_> = reactions.iter().map(keyed).collect();
            let mut counts = counted(&rules.settings, &keyed, |_, recommended| recommended).into_iter();
            reactions.retain(|_| counts.next().unwrap_or(true));
        }
        Ok(Self(reactions))
    }

    /// Replaces each effect's dice by their total. Gives every face that was used.
    pub fn roll(&mut self, given: &[i64], more: Option<&mut (dyn DiceSource + '_)>) -> Result<Vec<i64>, Error> {
        let to_roll = self.0.iter().filter(|own| matches!(&own.value, Value::Dice(dice) if !dice.terms.is_empty()));
        let to_roll: Vec<Json> = to_roll
            .map(|own| serde_json::json!({ "source": own.instance.named_source(), "dice": own.value.to_literal() }))
            .collect();
        let mut supply = Supply { given: given.iter().copied().collect(), more, used: Vec::new() };
        for reaction in &mut self.0 {
            let Value::Dice(dice) = &reaction.value else { continue };
            let from = supply.used.len();
            let rolled = dice.roll(&mut supply).map_err(|error| match error.code {
                ErrorCode::FacesRequired => error.with("dice", &to_roll).with("supplied", given.len()),
                _ => error,
            })?;
            if !dice.terms.is_empty() {
                let source = reaction.instance.named_source();
                let faces = supply.used[from..].into();
                reaction.roll = Some(IncomingRoll { source, dice: dice.to_string(), faces, total: rolled.total });
            }
            reaction.value = Value::Int(rolled.total);
        }
        let used = supply.used;
        if used.len() < given.len() {
            return Err(Error::new(ErrorCode::FacesMismatch).with("supplied", given.len()).with("used", used.len()));
        }
        Ok(used)
    }

    /// What is left of an amount after every effect, once their dice are rolled.
    pub fn taken(
        &self,
        requested: f64,
        field: &Field,
        sheet: &Evaluation,
        selections: &mut Selections,
    ) -> Result<f64, Error> {
        let is_whole = field.decl.kind == ValueType::Integer;
        let settings = &sheet.rules().settings;
        let mut in_order: Vec<&Reaction> = self.0.iter().collect();
        in_order.sort_by_key(|reaction| reaction.instance.op());
        let mut amount = Value::number(requested);
        for Reaction { instance, value, budget, roll: _ } in in_order {
            let operand = match budget {
                Some(id) => Value::number(selections.spend(id, value.to_number()?, amount.to_number()?)),
                None => value.clone(),
            };
            amount = apply(instance.op(), &amount, &operand, None)?;
            if is_whole && instance.op() == Op::Multiply {
                let product = amount.to_number()?;
                let rounding = sheet.rounding(instance, field);
                amount = Value::number(match settings.round_incoming {
                    RoundIncoming::Magnitude => rounding.apply(product.abs()).copysign(product),
                    RoundIncoming::Value => rounding.apply(product),
                });
            }
        }
        let amount = amount.to_number()?;
        Ok(if is_whole { field.rounding.unwrap_or(settings.rounding).apply(amount) } else { amount })
    }
}
