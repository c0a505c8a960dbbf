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
        decl.bounds(self.facts, self.roots)?.check(key, &value)?;
        Ok(if adds { value.to_literal() } else { stored(operand, &value) })
    }
}

impl Batch<'_, '_> {
    pub(super) fn change_state(&mut self, aim: &Aim, key: &Id, operand: &Literal, adds: bool) -> Result<(), Error> {
        let entries = match aim {
            Aim::Entry { entry } => vec![(entry.clone(), operand.clone())],
            Aim::Copies { copies, limit } => self.matching_copies(copies, *limit, Some(operand))?,
            Aim::Applied { applied } => self.matching_applied(applied, Some(operand))?,
            Aim::Pick { path, option } => return self.change_pick_state(path, option, key, operand, adds),
            Aim::Picks { picks } => {
                let matches = self.matching_picks(picks, key, operand)?;
                return matches.iter().try_for_each(|((path, option), operand)| {
                    self.change_pick_state(path, option, key, operand, adds)
                });
            }
            Aim::Effect { .. } => return Err(misaimed()),
        };
        entries.iter().try_for_each(|(entry, operand)| self.change_entry_state(entry, key, operand, adds).map(drop))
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
