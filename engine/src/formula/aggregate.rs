//! Evaluates the functions that go over copies, fields or a list.

use super::compile::{Aggregate, CopyTest};
use super::evaluate::{Element, Evaluator, select};
use super::function::{Fold, Over, extreme, unknown_function};
use super::{FieldIndex, Value, operate};
use crate::base::Error;

impl Evaluator<'_> {
    pub(super) fn aggregate(&self, call: &Aggregate) -> Result<Value, Error> {
        let list = call.list.as_ref().map(|list| self.value(list)).transpose()?;
        let elements = match (&list, call.over) {
            (Some(list), _) => Some(list.to_list()?),
            (None, Over::Copies) => self.host.copies(),
            (None, _) => self.host.rules().map(|rules| rules.field_views()),
        };
        let elements = elements.ok_or_else(|| unknown_function(&call.name))?;
        let at = |position: usize| {
            let field = (call.over == Over::Fields).then_some(FieldIndex(position));
            Evaluator { element: Some(Element { root: call.over.root(), value: &elements[position], field }), ..*self }
        };
        let filter = || {
            let mut kept = Vec::new();
            let mut test = |position: usize| {
                let holds = |condition| at(position).holds(condition);
                if !matches!(elements[position], Value::Null) && call.condition.as_ref().map_or(Ok(true), holds)? {
                    kept.push(position);
                }
                Ok::<_, Error>(())
            };
            match &call.first_test {
                Some(CopyTest::IsOfType(wanted)) if let Some(of_type) = self.host.copies_of_type(wanted) => {
                    of_type.iter().copied().filter(|&at| at < elements.len()).try_for_each(&mut test)?
                }
                Some(CopyTest::Has(path)) => {
                    (0..elements.len()).filter(|&at| select(&elements[at], path).is_some()).try_for_each(&mut test)?
                }
                _ => (0..elements.len()).try_for_each(&mut test)?,
            }
            Ok::<_, Error>(kept)
        };
        let kept: &[usize] = match self.host.rules().filter(|_| call.over == Over::Fields) {
            Some(rules) => &rules.filtered_fields(&call.filter_key, &|| filter().map(Into::into))?,
            None => &filter()?,
        };
        if call.fold == Fold::Count {
            return Ok(Value::Int(kept.len() as i64));
        }
        let value = |&position: &usize| {
            call.value.as_ref().map_or_else(|| Ok(elements[position].clone()), |value| at(position).value(value))
        };
        let values: Vec<Value> = kept.iter().map(value).collect::<Result<_, _>>()?;
        match call.fold {
            Fold::Sum => values
                .iter()
                .try_fold(Value::Int(0), |sum, value| value.to_number().and_then(|_| operate::add(&sum, value))),
            Fold::Max | Fold::Min => extreme(&values, call.fold == Fold::Max),
            Fold::Sort => {
                values.iter().try_for_each(|key| operate::order(&values[0], key).map(drop))?;
                let mut keyed: Vec<_> = values.iter().zip(kept.iter()).collect();
                keyed.sort_by(|(left, _), (right, _)| operate::order(left, right).unwrap_or(std::cmp::Ordering::Equal));
                Ok(keyed.into_iter().map(|(_, &position)| elements[position].clone()).collect())
            }
            Fold::Count | Fold::Filter | Fold::Map => operate::list(values),
        }
    }
}
