//! Picking and unpicking options, and the state that picks keep.

use std::sync::Arc;

use super::Batch;
use super::aim::{Candidate, pack_of};
use super::copies::duplicate;
use super::state::Stateful;
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::{Aim, Character, ChoicePath, ChoiceTree, Filter, Item, Pick};
use crate::sheet::{Facts, state_record};

fn not_picked(option: &Literal) -> Error {
    Error::new(ErrorCode::NotPicked).with("option", option)
}

fn gather<'a>(tree: &'a ChoiceTree, path: &ChoicePath, picks: &mut Vec<(ChoicePath, &'a Pick)>) {
    for (key, picked) in tree {
        let path = path.join(key.into());
        for pick in picked {
            picks.push((path.clone(), pick));
            gather(&pick.choices, &path.join(pick.option.clone()), picks);
        }
    }
}

/// Every pick in the file with its choice's path: each copy's, then the rules', depth first.
pub(super) fn all_picks(character: &Character) -> Vec<(ChoicePath, &Pick)> {
    let mut picks = Vec::new();
    for (entry, tree) in
        character.entries().map(|entry| (Some(entry.id.clone()), &entry.choices)).chain([(None, &character.choices)])
    {
        gather(tree, &ChoicePath { entry, choice: Vec::new() }, &mut picks);
    }
    picks
}

/// The state of picked content, and its `item`.
fn pick_state(facts: &Facts, item: &Item, saved: &Map<Literal>) -> (Arc<Record>, Bindings) {
    let roots = Bindings::of(Root::Item, facts.ruleset.item_view(item, facts));
    (state_record(&facts.ruleset, (item, &[]), saved, facts, &roots, &mut Vec::new()), roots)
}

impl Batch<'_, '_> {
    fn picks_mut(&mut self, path: &ChoicePath) -> Result<&mut Vec<Pick>, Error> {
        if let Some(entry) = &path.entry {
            self.entry_mut(entry)?;
        }
        let mut above = path.clone();
        above.choice.pop();
        if let Some(option) = above.choice.pop() {
            self.save_if_preset(&above, &option)?;
        }
        self.edit().picks_mut(path).ok_or_else(|| Error::new(ErrorCode::UnknownChoice).with("path", path))
    }

    /// What nests under a grant's preset pick is kept in a saved pick of the same option.
    fn save_if_preset(&mut self, path: &ChoicePath, option: &Literal) -> Result<(), Error> {
        if self.sheet().choice_at(path).is_ok_and(|choice| choice.preset && choice.picks.contains(option)) {
            let picks = self.picks_mut(path)?;
            if picks.iter().all(|pick| pick.option != *option) {
                picks.push(Pick::new(option.clone()));
            }
        }
        Ok(())
    }

    fn refuse_preset(&self, path: &ChoicePath) -> Result<(), Error> {
        if self.sheet().choice_at(path)?.preset {
            return Err(Error::new(ErrorCode::PresetChoice).with("path", path));
        }
        Ok(())
    }

    pub(super) fn pick_mut(&mut self, path: &ChoicePath, option: &Literal) -> Result<&mut Pick, Error> {
        self.save_if_preset(path, option)?;
        let picks = self.picks_mut(path).map_err(|_| not_picked(option))?;
        picks.iter_mut().find(|pick| pick.option == *option).ok_or_else(|| not_picked(option))
    }

    fn require_option(&self, path: &ChoicePath, option: &Literal) -> Result<(), Error> {
        let sheet = self.sheet();
        if sheet.lists(sheet.choice_at(path)?, option) {
            Ok(())
        } else {
            Err(Error::new(ErrorCode::InvalidOption).with("option", option).with("path", path))
        }
    }

    /// Checks the picks that a new copy arrives with.
    pub(super) fn check_picks(&self, tree: &ChoiceTree, path: &ChoicePath) -> Result<(), Error> {
        let mut picks = Vec::new();
        gather(tree, path, &mut picks);
        for (position, (path, pick)) in picks.iter().enumerate() {
            self.require_option(path, &pick.option)?;
            if picks[..position].iter().any(|(other, earlier)| other == path && earlier.option == pick.option) {
                return Err(duplicate(&pick.option));
            }
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, path: &ChoicePath, option: &Literal) -> Result<(), Error> {
        self.refuse_preset(path)?;
        self.require_option(path, option)?;
        let sheet = self.sheet();
        let choice = sheet.choice_at(path)?;
        if choice.picks.contains(option) {
            return Err(duplicate(option));
        }
        let mut pick = Pick::new(option.clone());
        if let Some(item) = option.as_id().filter(|_| choice.choice.adds_copies()) {
            pick.entry = Some(self.add_picked_copy(item)?);
        }
        self.picks_mut(path)?.push(pick);
        Ok(())
    }

    pub(super) fn unchoose(&mut self, path: &ChoicePath, option: Option<&Literal>) -> Result<(), Error> {
        self.refuse_preset(path)?;
        let sheet = self.sheet();
        let picked = &sheet.choice_at(path)?.picks;
        match option {
            Some(option) if !picked.contains(option) => return Err(not_picked(option)),
            _ if picked.is_empty() => {}
            _ => self.picks_mut(path)?.retain(|pick| option.is_some_and(|option| pick.option != *option)),
        }
        Ok(())
    }

    /// The picks whose content has the state key and meets the filter.
    pub(super) fn matching_picks(
        &self,
        filter: &Filter,
        key: &Id,
        operand: &Literal,
    ) -> Result<Vec<(Aim, Literal)>, Error> {
        let sheet = self.sheet();
        let candidates = all_picks(&self.character).into_iter().filter_map(|(path, pick)| {
            let item = self
                .ruleset
                .content
                .get(pick.option.as_text()?)
                .filter(|item| self.ruleset.state_decls(item, &[]).contains_key(key))?;
            let (state, roots) = pick_state(&sheet.facts, item, &pick.state);
            Some(Candidate {
                subject: Aim::Pick { path, option: pick.option.clone() },
                roots: roots.with(Root::Own, Value::Record(state)),
                pack: pack_of(&item.id),
            })
        });
        self.matching(candidates.collect(), (Some(&filter.condition), filter.limit), Some(operand))
    }

    pub(super) fn change_pick_state(
        &mut self,
        path: &ChoicePath,
        option: &Literal,
        key: &Id,
        operand: &Literal,
        adds: bool,
    ) -> Result<Literal, Error> {
        let sheet = self.sheet();
        let facts = &sheet.facts;
        let pick = self.pick_mut(path, option)?;
        let item = option
            .as_text()
            .and_then(|id| facts.ruleset.content.get(id))
            .ok_or_else(|| Error::new(ErrorCode::UnknownStateKey).with("key", key))?;
        let (state, roots) = pick_state(facts, item, &pick.state);
        let value = Stateful { facts, decls: facts.ruleset.state_decls(item, &[]), state: &state, roots: &roots }
            .next(key, operand, adds)?;
        if pick_state(facts, item, &Map::default()).0.get(key).is_some_and(|default| default.to_literal() == value) {
            pick.state.shift_remove(key);
            pick.state.omit_if_empty();
        } else {
            pick.state.insert(key.clone(), value.clone());
        }
        Ok(value)
    }
}
