//! The saved state of granted content.

use super::Batch;
use super::aim::{Candidate, pack_of};
use super::state::Stateful;
use crate::base::{Error, ErrorCode, Id, Literal};
use crate::formula::{Record, Root, Value};
use crate::model::{Aim, Filter, Kept, Node, SavedGrants};
use crate::sheet::{Activation, Evaluation, Via};

/// The active holder grants with their addresses, in activation order. An item that one node grants twice is there once.
fn grants(sheet: &Evaluation) -> Vec<(Aim, &Activation)> {
    let mut grants: Vec<(Aim, &Activation)> = Vec::new();
    for (position, activation) in sheet.active.all.iter().enumerate() {
        if activation.via == Via::Grant
            && let Some(aim) = sheet.active.state_address(position)
            && grants.iter().all(|(earlier, _)| *earlier != aim)
        {
            grants.push((aim, activation));
        }
    }
    grants
}

pub(super) fn granted<'a>(sheet: &'a Evaluation, aim: &Aim) -> Option<&'a Activation> {
    grants(sheet).into_iter().find(|(own, _)| own == aim).map(|(_, activation)| activation)
}

/// The keys of an activation's `self` that its content declares.
pub(super) fn own_state(sheet: &Evaluation, activation: &Activation) -> Record {
    let decls = activation.item().map(|item| sheet.rules().state_decls(item, &[])).unwrap_or_default();
    let value = |key: &Id| Some((key.clone(), activation.roots.get(Root::Own)?.get(key)?.clone()));
    decls.keys().filter_map(value).collect()
}

impl Batch<'_, '_> {
    /// The grants whose content has the state key and meets the filter.
    pub(super) fn matching_grants(
        &self,
        filter: &Filter,
        key: &Id,
        operand: &Literal,
    ) -> Result<Vec<(Aim, Literal)>, Error> {
        let sheet = self.sheet();
        let mut candidates = Vec::new();
        for (aim, activation) in grants(&sheet) {
            if activation.item().is_some_and(|item| sheet.rules().state_decls(item, &[]).contains_key(key)) {
                let roots = activation.roots.with(Root::Own, own_state(&sheet, activation));
                candidates.push(Candidate { subject: aim, roots, pack: pack_of(activation.name()) });
            }
        }
        self.matching(candidates, (Some(&filter.condition), filter.limit), Some(operand))
    }

    /// Gives the new value.
    pub(super) fn change_grant_state(
        &mut self,
        node: &Node,
        grant: &Id,
        key: &Id,
        operand: &Literal,
        adds: bool,
    ) -> Result<Literal, Error> {
        let aim = Aim::Grant { node: node.clone(), grant: grant.clone() };
        let not_granted = || Error::new(ErrorCode::NotGranted).with("grant", grant);
        let sheet = self.sheet();
        let Some(activation) = granted(&sheet, &aim) else {
            // A copy or pick that isn't there has its own error.
            if !matches!(node, Node::Copy { entry } if self.character.uses_id(entry)) {
                self.saved_grants(node)?;
            }
            return Err(not_granted());
        };
        let decls = sheet.rules().state_decls(activation.item().ok_or_else(not_granted)?, &[]);
        let state = own_state(&sheet, activation);
        let value = Stateful { facts: &sheet.facts, decls, state: &state, roots: &activation.roots }
            .next(key, operand, adds)?;

        let default = activation.grant.as_ref().and_then(|grant| grant.defaults.get(key));
        let saved = self.saved_grants(node)?;
        if default.map(Value::to_literal).as_ref() != Some(&value) {
            saved.entry(grant.clone()).or_default().state.insert(key.clone(), value.clone());
        } else if let Some(own) = saved.get_mut(grant) {
            own.state.shift_remove(key);
            if own.state.is_empty() && own.unknown.is_empty() {
                saved.shift_remove(grant);
            }
            saved.omit_if_empty();
        }
        Ok(value)
    }

    fn saved_grants(&mut self, node: &Node) -> Result<&mut Kept<SavedGrants>, Error> {
        Ok(match node {
            Node::Copy { entry } => &mut self.entry_mut(entry)?.grants,
            Node::Pick { path, option } => &mut self.pick_mut(path, option)?.grants,
        })
    }
}
