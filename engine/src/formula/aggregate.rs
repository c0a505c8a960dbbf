//! Evaluates the functions that go over copies, picks, grants, fields or a list.

use super::compile::Aggregate;
use super::evaluate::{Element, Evaluator};
use super::function::{Fold, Over, extreme, unknown_function};
use super::{FieldIndex, Value, operate};
use crate::base::Error;

impl Evaluator<'_> {
    /// Counts picks or grants. Each is bound as a root, since another aggregate's element may be in use.
    fn count(&self, call: &Aggregate, members: &[Value]) -> Result<Value, Error> {
        let mut count = 0;
        for member in members {
            let roots = self.roots.with(call.over.root(), member.clone());
            let inner = Evaluator { roots: &roots, ..*self };
            if call.condition.as_ref().map_or(Ok(true), |condition| inner.holds(condition))? {
                count += 1;
            }
        }
        Ok(Value::Int(count))
    }

    pub(super) fn aggregate(&self, call: &Aggregate) -> Result<Value, Error> {
        let list = call.list.as_ref().map(|list| self.operand(list)).transpose()?;
        let unbound = || unknown_function(&call.name);
        let listed = match (&list, call.over) {
            (Some(list), _) => list.to_list()?,
            (None, Over::Copies) => &[],
            (None, Over::Picks) => return self.count(call, self.host.picks().ok_or_else(unbound)?),
            (None, Over::Grants) => return self.count(call, self.host.grants().ok_or_else(unbound)?),
            (None, _) => self.host.rules().ok_or_else(unbound)?.field_views(),
        };
        let at = |position: usize| {
            let element = match call.over {
                Over::List | Over::Picks | Over::Grants => Element::Member(position, &listed[position]),
                Over::Copies => Element::Copy(position),
                Over::Fields => Element::Field(FieldIndex(position), &listed[position]),
            };
            Evaluator { element: Some(element), ..*self }
        };
        let element = |position: usize| {
            listed.get(position).or_else(|| self.host.copy_member(position, &[])).cloned().unwrap_or_default()
        };
        let filter = || {
            let mut kept = Vec::with_capacity(listed.len());
            for (position, _) in listed.iter().enumerate().filter(|(_, member)| !matches!(member, Value::Null)) {
                if call.condition.as_ref().map_or(Ok(true), |condition| at(position).holds(condition))? {
                    kept.push(position);
                }
            }
            Ok::<_, Error>(kept)
        };
        let kept: &[usize] = match call.over {
            Over::Copies => &self.copies_where(call.condition.as_ref(), self.host.copy_count().ok_or_else(unbound)?)?,
            Over::Fields if let Some(rules) = self.host.rules() => {
                &rules.filtered_fields(&call.filter_key, &|| filter().map(Into::into))?
            }
            _ => &filter()?,
        };
        if call.fold == Fold::Count {
            return Ok(Value::Int(kept.len() as i64));
        }
        let mut values = Vec::with_capacity(kept.len());
        for &position in kept {
            values.push(call.value.as_ref().map_or_else(|| Ok(element(position)), |value| at(position).value(value))?);
        }
        match call.fold {
            Fold::Sum => values
                .iter()
                .try_fold(Value::Int(0), |sum, value| value.to_number().and_then(|_| operate::add(&sum, value))),
            Fold::Max | Fold::Min => extreme(&values, call.fold == Fold::Max),
            Fold::Sort => {
                values.iter().try_for_each(|key| operate::order(&values[0], key).map(drop))?;
                let mut keyed: Vec<_> = values.iter().zip(kept.iter()).collect();
                keyed.sort_by(|(left, _), (right, _)| operate::order(left, right).unwrap_or(std::cmp::Ordering::Equal));
                Ok(keyed.into_iter().map(|(_, &position)| element(position)).collect())
            }
            Fold::Count | Fold::Filter | Fold::Map => operate::list(values),
        }
    }
}
