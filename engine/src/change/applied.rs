//! Applying content to the character, or merging it into an entry that is there already.

use super::aim::pack_of;
use super::state::Stateful;
use super::{Adjustment, Batch};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, Root, operate};
use crate::model::{Application, AppliedEntry, Merge, Reapply, StateValue, fresh_id};
use crate::sheet::HeldApplied;

impl Batch<'_, '_> {
    /// Gives the change with its state's formulas evaluated.
    pub(super) fn apply_effect(&mut self, application: &Application) -> Result<Application, Error> {
        let Application { id, source, aura, applied_by, active, state: given } = application;
        let given = given.as_ref();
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

        let is_taken = |id: &str| self.character.uses_id(id) || facts.copy(id).is_some();
        let entry = AppliedEntry {
            id: id.clone().unwrap_or_else(|| fresh_id(source, is_taken)),
            source: source.clone(),
            aura: aura.clone(),
            applied_by: applied_by.clone(),
            active: *active,
            state: state.into(),
            ..AppliedEntry::default()
        };
        let mut errors = Vec::new();
        let new = facts.read_applied(&entry, &mut errors);
        let new = new.ok_or_else(|| {
            Error::new(ErrorCode::UnknownId).with("id", errors.last().and_then(|error| error.text("id")))
        })?;
        let reapply = item.reapply.as_ref().or_else(|| rules.type_of(item)?.reapply.as_ref());
        let merges_with = |old: &&HeldApplied, reapply: &Reapply| {
            let same_applier = old.applied_by == new.applied_by;
            let matches =
                |key: &Id| if key == "appliedBy" { same_applier } else { old.state.get(key) == new.state.get(key) };
            old.active
                && old.item.id == *source
                && old.aura.as_ref().map(|aura| &aura.id) == aura.as_ref()
                && (aura.is_none() || same_applier)
                && reapply.matching.iter().all(matches)
        };
        match reapply.and_then(|reapply| Some((reapply, facts.applied.iter().find(|old| merges_with(old, reapply))?))) {
            Some((reapply, old)) => self.merge(reapply, old, &new)?,
            None => {
                self.require_free(&entry.id)?;
                self.edit().applied.push(entry);
            }
        }
        Ok(Application { state: as_applied, ..application.clone() })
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
        if new.applied_by.is_some()
            && let Some(entry) = self.edit().applied.iter_mut().find(|entry| entry.id == old.id)
        {
            entry.applied_by.clone_from(&new.applied_by);
        }
        self.adjustments.push(Adjustment::Applied { applied: vec![old.id.clone()] });
        Ok(())
    }
}
