//! Applying content to the character, or merging it into an entry that is there already.

use super::aim::pack_of;
use super::state::Stateful;
use super::{Adjustment, Batch};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, Root, operate};
use crate::model::{AppliedEntry, Merge, Reapply, StateValue, fresh_id};
use crate::sheet::HeldApplied;

impl Batch<'_, '_> {
    /// Gives the state with its formulas evaluated.
    pub(super) fn apply_effect(
        &mut self,
        id: Option<&Id>,
        source: &Id,
        active: Option<bool>,
        given: Option<&Map<StateValue>>,
    ) -> Result<Option<Map<StateValue>>, Error> {
        let sheet = self.sheet();
        let facts = &sheet.facts;
        let rules = sheet.rules();
        let item = facts.plain_item(source)?;
        let roots = Bindings::of(Root::Item, rules.item_view(item, facts));
        let stateful =
            Stateful { facts, decls: rules.state_decls(item, &[]), state: &Default::default(), roots: &roots };
        let mut state: Map<Literal> = Map::default();
        for (key, value) in given.into_iter().flatten() {
            let value = match value {
                StateValue::Given(value) => value.clone(),
                StateValue::Computed { formula } => {
                    self.evaluate(formula, &pack_of(&item.content_type), &roots)?.to_literal()
                }
            };
            state.insert(key.clone(), stateful.next(key, &value, false)?);
        }
        let as_applied =
            given.map(|_| state.iter().map(|(key, value)| (key.clone(), StateValue::Given(value.clone()))).collect());

        let id = id
            .cloned()
            .unwrap_or_else(|| fresh_id(source, |id| self.character.uses_id(id) || facts.copy(id).is_some()));
        let entry = AppliedEntry { id, source: source.clone(), active, state: state.into(), ..AppliedEntry::default() };
        let new = facts.read_applied(&entry, &mut Vec::new()).ok_or(ErrorCode::UnknownId)?;
        let reapply = item.reapply.as_ref().or_else(|| rules.type_of(item)?.reapply.as_ref());
        let merges_with = |old: &&HeldApplied, reapply: &Reapply| {
            old.active
                && old.item.id == *source
                && reapply.matching.iter().all(|key| old.state.get(key) == new.state.get(key))
        };
        match reapply.and_then(|reapply| Some((reapply, facts.applied.iter().find(|old| merges_with(old, reapply))?))) {
            Some((reapply, old)) => self.merge(reapply, old, &new)?,
            None => {
                self.require_free(&entry.id)?;
                self.edit().applied.push(entry);
            }
        }
        Ok(as_applied)
    }

    fn merge(&mut self, reapply: &Reapply, old: &HeldApplied, new: &HeldApplied) -> Result<(), Error> {
        for (key, merge) in &reapply.state {
            let merged = match (old.state.get(key), new.state.get(key), merge) {
                (_, None, _) => continue,
                (Some(old), Some(new), Merge::Add) => operate::add(old, new)?,
                (Some(old), Some(new), Merge::Highest) if old.magnitude() >= new.magnitude() => old.clone(),
                (Some(old), Some(new), Merge::Lowest) if old.magnitude() <= new.magnitude() => old.clone(),
                (_, Some(new), _) => new.clone(),
            };
            self.change_entry_state(&old.id, key, &merged.to_literal(), false)?;
        }
        self.adjustments.push(Adjustment::Applied { applied: vec![old.id.clone()] });
        Ok(())
    }
}
