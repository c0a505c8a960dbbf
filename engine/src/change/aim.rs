//! Finds what a change is aimed at, and evaluates its operand for each match.

use super::{Adjustment, Batch};
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Bindings, Root, Value};
use crate::model::{Aim, AppliedEntry, CopiesQuery, Filter};
use crate::ruleset::Kind;

/// Something that a query may match, with what its formulas see and the pack they resolve in.
pub(super) struct Candidate<T> {
    pub subject: T,
    pub roots: Bindings,
    pub pack: Id,
}

pub(super) fn pack_of(id: &Id) -> Id {
    id.pack().unwrap_or_default().into()
}

pub(super) fn not_owned(id: &Id) -> Error {
    Error::new(ErrorCode::NotOwned).with("entry", id)
}

pub(super) fn misaimed() -> Error {
    Error::shape("this type of change can't be aimed that way")
}

impl Batch<'_, '_> {
    /// Evaluates a formula that a change carries. It sees what the batch has done so far.
    pub(super) fn evaluate(&self, formula: &Literal, pack: &Id, roots: &Bindings) -> Result<Value, Error> {
        self.ruleset.compile(formula, pack)?.evaluate(&*self.sheet(), &roots.with(Root::Batch, self.batch_root()))
    }

    /// The candidates that a condition keeps, each with the operand evaluated for it.
    pub(super) fn matching<T>(
        &self,
        candidates: Vec<Candidate<T>>,
        (condition, limit): (Option<&Literal>, Option<usize>),
        operand: Option<&Literal>,
    ) -> Result<Vec<(T, Literal)>, Error> {
        let mut matches = Vec::new();
        for Candidate { subject, roots, pack } in candidates {
            if Some(matches.len()) != limit
                && condition.map_or(Ok(true), |condition| self.evaluate(condition, &pack, &roots)?.to_bool())?
            {
                matches.push((
                    subject,
                    operand.map_or(Ok(Value::Null), |operand| self.evaluate(operand, &pack, &roots))?.to_literal(),
                ));
            }
        }
        Ok(matches)
    }

    pub(super) fn matching_copies(
        &mut self,
        query: &CopiesQuery,
        limit: Option<usize>,
        operand: Option<&Literal>,
    ) -> Result<Vec<(Id, Literal)>, Error> {
        let of = &query.content_type;
        if !self.ruleset.content_types.contains_key(of) {
            return Err(Error::new(ErrorCode::UnknownReference).with("kind", Kind::ContentType).with("id", of));
        }
        let sheet = self.sheet();
        let held = sheet.facts.inventory_first().filter(|copy| copy.item.content_type == *of);
        let candidates = held
            .map(|copy| Candidate { subject: copy.id.clone(), roots: copy.roots.clone(), pack: pack_of(of) })
            .collect();
        let matches = self.matching(candidates, (query.condition.as_ref(), limit), operand)?;
        self.adjustments
            .push(Adjustment::Copies { copies: matches.iter().map(|(id, _)| id.clone()).collect(), source: None });
        Ok(matches)
    }

    pub(super) fn matching_applied(
        &mut self,
        filter: &Filter,
        operand: Option<&Literal>,
    ) -> Result<Vec<(Id, Literal)>, Error> {
        let sheet = self.sheet();
        let candidates = sheet
            .facts
            .applied
            .iter()
            .filter(|entry| filter.applied_by.is_none() || entry.applied_by == filter.applied_by)
            .map(|entry| Candidate {
                subject: entry.id.clone(),
                roots: entry.roots.clone(),
                pack: pack_of(&entry.item.id),
            })
            .collect();
        let matches = self.matching(candidates, (Some(&filter.condition), filter.limit), operand)?;
        self.adjustments.push(Adjustment::Applied { applied: matches.iter().map(|(id, _)| id.clone()).collect() });
        Ok(matches)
    }

    pub(super) fn each_copy(
        &mut self,
        aim: &Aim,
        operand: Option<&Literal>,
        act: impl Fn(&mut Self, &Id, &Literal) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match aim {
            Aim::Entry { entry } => act(self, entry, operand.unwrap_or(&Value::Null.to_literal())),
            Aim::Copies { copies, limit } => self
                .matching_copies(copies, *limit, operand)?
                .iter()
                .try_for_each(|(entry, operand)| act(self, entry, operand)),
            _ => Err(misaimed()),
        }
    }

    pub(super) fn each_effect(&mut self, aim: &Aim, act: impl Fn(&mut Vec<AppliedEntry>, usize)) -> Result<(), Error> {
        let ids = match aim {
            Aim::Effect { id } => vec![id.clone()],
            Aim::Applied { applied } => self.matching_applied(applied, None)?.into_iter().map(|(id, _)| id).collect(),
            _ => return Err(misaimed()),
        };
        for id in ids {
            let position =
                self.character.applied.iter().position(|entry| entry.id == id).ok_or_else(|| not_owned(&id))?;
            act(&mut self.edit().applied, position);
        }
        Ok(())
    }
}
