//! Picks as formulas read them: an owner's for `picksOf`, and all that are saved for `countPicks`.

use std::sync::Arc;

use super::{Facts, state_record};
use crate::base::{Id, key};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::{Choice, ChoiceTree, Item, Pick};

/// Where one owner's picks are.
#[derive(Clone, Copy, Default)]
pub(super) struct OwnPicks<'a> {
    pub saved: Option<&'a ChoiceTree>,
    /// Templates and granted content share their owner's tree, so their keys start with their own ID.
    pub prefix: Option<&'a Id>,
    pub presets: Option<&'a ChoiceTree>,
}

impl<'a> OwnPicks<'a> {
    pub fn stored_as(&self, key: &Id) -> Id {
        self.prefix.map_or_else(|| key.clone(), |prefix| [prefix.as_str(), "/", key].concat().into())
    }

    pub fn saved(&self, stored_as: &Id) -> &'a [Pick] {
        self.saved.and_then(|tree| tree.get(stored_as)).map_or(&[], Vec::as_slice)
    }

    pub fn preset(&self, key: &Id) -> Option<&'a [Pick]> {
        self.presets?.get(key).map(Vec::as_slice)
    }

    /// The roots with the picks of these choices, and of any content that is granted into the same tree.
    pub fn bind(&self, roots: Bindings, choices: &[Arc<Choice>], has_grants: bool) -> Bindings {
        let mut picks = Vec::new();
        for (key, _) in choices.iter().flat_map(|choice| choice.keys()) {
            let made = self.preset(&key).unwrap_or_else(|| self.saved(&self.stored_as(&key)));
            picks.push((key, options(made)));
        }
        if has_grants {
            let granted = self.saved.into_iter().flatten().filter(|(key, _)| key.contains('/'));
            picks.extend(granted.map(|(key, made)| (key.clone(), options(made))));
        }
        let has_none = matches!(roots.get(Root::OwnPicks), Some(Value::Record(bound)) if bound.is_empty());
        if picks.is_empty() && has_none { roots } else { roots.with(Root::OwnPicks, Record::from_iter(picks)) }
    }
}

pub(super) fn options(picks: &[Pick]) -> Value {
    picks.iter().map(|pick| Value::from(&pick.option)).collect()
}

/// Content as the `pick` or `grant` root. `roots` has its `item`.
pub(super) fn counted(item: &Item, roots: &Bindings, state: Arc<Record>) -> Value {
    let view = roots.get(Root::Item).cloned().unwrap_or_default();
    let shared = |key: Id| (key.clone(), view.get(&key).cloned().unwrap_or_default());
    let parts = [
        (key!("item"), (&item.id).into()),
        shared(key!("type")),
        shared(key!("tags")),
        (key!("fields"), view.clone()),
        (key!("state"), Value::Record(state)),
    ];
    Record::from_iter(parts).into()
}

/// Every saved pick of content: each copy's, then the rules', depth first.
pub(super) fn all_saved(facts: &Facts) -> Vec<Value> {
    let character = &facts.character;
    let mut all = Vec::new();
    for tree in character.entries().map(|entry| &entry.choices).chain([&character.choices]) {
        add_saved(facts, tree, &mut all);
    }
    all
}

fn add_saved(facts: &Facts, tree: &ChoiceTree, all: &mut Vec<Value>) {
    let rules = &facts.ruleset;
    for pick in tree.values().flatten() {
        if let Some(item) = pick.option.as_text().and_then(|id| rules.content.get(id)) {
            let roots = rules.item_roots(item, facts);
            let state = state_record(rules, (item, &[]), &pick.state, facts, &roots, &mut Vec::new());
            all.push(counted(item, &roots, state));
        }
        add_saved(facts, &pick.choices, all);
    }
}
