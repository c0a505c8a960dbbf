//! The situational choices that a batch's adjusts select.

use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Bindings, Value};
use crate::model::{Adjust, Situational, SituationalScope};
use crate::sheet::Evaluation;

pub(super) struct Selection {
    pub value: Value,
    /// The position of the change that first selected it.
    pub first: usize,
}

/// In the order that they were first selected.
#[derive(Default)]
pub(super) struct Selections {
    pub all: Map<Selection>,
    /// What is left of each `add` of a batch-scoped choice, once it has been worked out.
    budgets: Vec<(BudgetId, f64)>,
}

/// A choice, and the position of one of its effects.
pub(super) type BudgetId = (Id, usize);

/// What reaches one adjust.
#[derive(Default)]
pub(super) struct Reaching {
    pub values: Map<Value>,
    /// The choices whose effects join the character's own.
    pub selected: Vec<Id>,
}

fn matches(choice: &Situational, adjust: &Adjust) -> bool {
    choice.incoming.as_ref().is_some_and(|incoming| incoming.matches(&adjust.field, adjust.tags()))
}

impl Selections {
    /// Checks and notes what the adjust at `position` selects. Earlier batch-scoped choices reach it too.
    pub fn select(&mut self, sheet: &Evaluation, adjust: &Adjust, position: usize) -> Result<Reaching, Error> {
        let choices = &sheet.rules().situational;
        let mut reaching = Reaching::default();
        for (id, given) in adjust.situational.iter().flatten() {
            let unknown = || Error::new(ErrorCode::UnknownSituational).with("situational", id);
            let decl = &choices.get(id).ok_or_else(unknown)?.decl;
            reaching.values.insert(id.clone(), decl.read(given).ok_or_else(|| decl.wrong_type(id))?);
        }
        for (id, choice) in choices {
            let Some(value) = reaching.values.get(id).filter(|value| choice.is_selected(value)) else { continue };
            let contradicts = |earlier: &Selection| {
                choice.scope == SituationalScope::Batch || !choice.changes.is_empty() && earlier.value != *value
            };
            if !matches(choice, adjust)
                || !sheet.holds(choice.available.as_ref(), &Bindings::default())
                || self.all.get(id).is_some_and(contradicts)
            {
                return Err(Error::new(ErrorCode::SituationalUnavailable).with("situational", id));
            }
            self.all.entry(id.clone()).or_insert(Selection { value: value.clone(), first: position });
            reaching.selected.push(id.clone());
        }
        for (id, earlier) in self.all.iter().filter(|(_, selection)| selection.first < position) {
            if choices.get(id).is_some_and(|choice| choice.scope == SituationalScope::Batch && matches(choice, adjust))
            {
                reaching.values.insert(id.clone(), earlier.value.clone());
                reaching.selected.push(id.clone());
            }
        }
        Ok(reaching)
    }

    pub fn values(&self) -> Map<Value> {
        self.all.iter().map(|(id, selection)| (id.clone(), selection.value.clone())).collect()
    }

    pub fn budget(&self, id: &BudgetId) -> Option<f64> {
        self.budgets.iter().find(|(own, _)| own == id).map(|(_, left)| *left)
    }

    /// Gives the part of a budget that moves an amount towards 0, and keeps the rest.
    pub fn spend(&mut self, id: &BudgetId, budget: f64, amount: f64) -> f64 {
        let spent = if budget * amount < 0.0 { budget.abs().min(amount.abs()).copysign(budget) } else { 0.0 };
        self.budgets.retain(|(own, _)| own != id);
        self.budgets.push((id.clone(), budget - spent));
        spent
    }
}
