//! Changing the state of copies, applied entries and picks.

use super::Batch;
use super::aim::{misaimed, not_owned};
use super::fields::stored;
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, Record, Value, operate};
use crate::model::{Aim, ValueDecl};
use crate::sheet::Facts;

pub(super) fn declared<'a>(decls: &Map<&'a ValueDecl>, key: &Id) -> Result<&'a ValueDecl, Error> {
    decls.get(key).copied().ok_or_else(|| Error::new(ErrorCode::UnknownStateKey).with("key", key))
}

pub(super) fn read(decl: &ValueDecl, key: &Id, given: &Literal) -> Result<Value, Error> {
    decl.read(given).ok_or_else(|| decl.wrong_type(key))
}

/// Something with state: its declarations, its values, and the `item` that its bounds read.
pub(super) struct Stateful<'a> {
    pub facts: &'a Facts,
    pub decls: Map<&'a ValueDecl>,
    pub state: &'a Record,
    pub roots: &'a Bindings,
}

impl Stateful<'_> {
    /// What a key becomes when it is set to the operand, or has the operand added.
    pub fn next(&self, key: &Id, operand: &Literal, adds: bool) -> Result<Literal, Error> {
        let decl = declared(&self.decls, key)?;
        let mut value = read(decl, key, operand)?;
        if adds {
            if !decl.kind.is_numeric() {
                return Err(decl.wrong_type(key));
            }
            value = operate::add(self.state.get(key).unwrap_or(&Value::Int(0)), &value)?;
        }
        self.facts.ruleset.check_where(decl, key, operand)?;
        decl.bounds(self.facts, self.roots)?.check(key, &value)?;
        Ok(if adds { value.to_literal() } else { stored(operand, &value) })
    }
}

impl Batch<'_, '_> {
    pub(super) fn change_state(&mut self, aim: &Aim, key: &Id, operand: &Literal, adds: bool) -> Result<(), Error> {
        let matches: Vec<(Aim, Literal)> = match aim {
            Aim::Copies { copies, limit } => by_entry(self.matching_copies(copies, *limit, Some(operand))?),
            Aim::Applied { applied } => by_entry(self.matching_applied(applied, Some(operand))?),
            Aim::Picks { picks } => self.matching_picks(picks, key, operand)?,
            Aim::Grants { grants } => self.matching_grants(grants, key, operand)?,
            one => vec![(one.clone(), operand.clone())],
        };
        for (aim, operand) in &matches {
            self.change_one_state(aim, key, operand, adds)?;
        }
        Ok(())
    }

    /// Changes the state of one copy, applied entry, pick or grant. Gives the new value.
    pub(super) fn change_one_state(
        &mut self,
        aim: &Aim,
        key: &Id,
        operand: &Literal,
        adds: bool,
    ) -> Result<Literal, Error> {
        match aim {
            Aim::Entry { entry } => self.change_entry_state(entry, key, operand, adds),
            Aim::Pick { path, option } => self.change_pick_state(path, option, key, operand, adds),
            Aim::Grant { node, grant } => self.change_grant_state(node, grant, key, operand, adds),
            _ => Err(misaimed()),
        }
    }

    /// Changes a copy or, failing that, an applied entry. Gives the new value.
    pub(super) fn change_entry_state(
        &mut self,
        id: &Id,
        key: &Id,
        operand: &Literal,
        adds: bool,
    ) -> Result<Literal, Error> {
        let sheet = self.sheet();
        let facts = &sheet.facts;
        let rules = sheet.rules();
        let (stateful, saved) = if let Some(copy) = facts.copy(id) {
            (
                Stateful {
                    facts,
                    decls: rules.state_decls(&copy.item, &copy.templates),
                    state: &copy.state,
                    roots: &copy.roots,
                },
                &mut self.entry_mut(id)?.state,
            )
        } else {
            let held = facts.applied.iter().find(|entry| entry.id == *id).ok_or_else(|| not_owned(id))?;
            let entry = self.edit().applied.iter_mut().find(|entry| entry.id == *id).ok_or_else(|| not_owned(id))?;
            (
                Stateful { facts, decls: rules.state_decls(&held.item, &[]), state: &held.state, roots: &held.roots },
                &mut entry.state,
            )
        };
        let value = stateful.next(key, operand, adds).map_err(|error| error.with("entry", id))?;
        saved.insert(key.clone(), value.clone());
        Ok(value)
    }
}

fn by_entry(matches: Vec<(Id, Literal)>) -> Vec<(Aim, Literal)> {
    matches.into_iter().map(|(entry, operand)| (Aim::Entry { entry }, operand)).collect()
}
