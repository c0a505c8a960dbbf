//! Finding choices, in a character's trees of picks and in the rules.
//!
//! A choice's *address* is its owner's and then its key, joined by `/`. An owner's address is the qualified ID of
//! content, nothing for the rules, or for an inline option its choice's address and then the option.

use std::sync::Arc;

use super::script::qualified;
use crate::base::Id;
use crate::model::{Character, Choice, ChoiceTree, Options, Pick};
use crate::ruleset::Rules;

/// The address of a step's `owner`. A path with an even number of parts starts at a choice of the rules.
pub(super) fn owner_address(pack: &Id, owner: Option<&Id>) -> Id {
    match owner {
        None => Id::default(),
        Some(path) if is_of_rules(path) => path.clone(),
        Some(path) => qualified(pack, path),
    }
}

/// Whether a step's `owner` is an option of a choice of the rules.
pub(super) fn is_of_rules(owner: &Id) -> bool {
    owner.split('/').count().is_multiple_of(2)
}

/// Whether a key says whose it is, as those of granted content and templates do.
pub(super) fn is_prefixed(key: &str) -> bool {
    key.contains('/')
}

/// The address of a key in a tree, or of a choice of an owner.
pub(super) fn address(owner: &str, key: &Id) -> Id {
    if is_prefixed(key) {
        key.clone()
    } else if owner.is_empty() {
        key.local().into()
    } else {
        format!("{owner}/{key}").into()
    }
}

/// Visits a tree and then those below it, each with its owner's address.
pub(super) fn each_tree_from(owner: &str, tree: &mut ChoiceTree, visit: &mut dyn FnMut(&str, &mut ChoiceTree)) {
    visit(owner, tree);
    for (key, picks) in tree.iter_mut() {
        for pick in picks.iter_mut().filter(|pick| !pick.choices.is_empty()) {
            let below = match content_of(pick) {
                Some(item) => item,
                None => format!("{}/{}", address(owner, key), pick.option).into(),
            };
            each_tree_from(&below, &mut pick.choices, visit);
        }
    }
}

pub(super) fn each_tree(character: &mut Character, visit: &mut dyn FnMut(&str, &mut ChoiceTree)) {
    each_tree_from("", &mut character.choices, visit);
    for entry in character.features.iter_mut().chain(character.inventory.iter_mut()) {
        each_tree_from(&entry.item, &mut entry.choices, visit);
    }
}

pub(super) fn each_pick(character: &mut Character, visit: &mut dyn FnMut(&mut Pick)) {
    each_tree(character, &mut |_, tree| {
        for pick in tree.values_mut().flatten() {
            visit(pick);
        }
    });
}

/// Every pick at any depth.
pub(super) fn all_picks(character: &Character) -> Vec<&Pick> {
    let trees = character.entries().map(|entry| &entry.choices).chain([&character.choices]);
    let mut picks: Vec<&Pick> = trees.flat_map(|tree| tree.values().flatten()).collect();
    let mut next = 0;
    while let Some(&pick) = picks.get(next) {
        picks.extend(pick.choices.values().flatten());
        next += 1;
    }
    picks
}

/// A pick's option, if that is a qualified ID.
pub(super) fn content_of(pick: &Pick) -> Option<Id> {
    pick.option.as_id().filter(|id| id.pack().is_some())
}

/// The choices that the rules declare for an owner.
pub(super) fn choices_of<'a>(rules: &'a Rules, owner: &str) -> &'a [Arc<Choice>] {
    if owner.is_empty() {
        return rules.choices();
    }
    let Some((choice, option)) = owner.rsplit_once('/') else {
        return rules.content.get(owner).map_or(&[], |item| &item.choices);
    };
    match choice_at(rules, choice).map(|choice| &choice.from) {
        Some(Options::Inline { options }) => {
            options.iter().find(|own| own.id == option).map_or(&[], |own| &own.choices)
        }
        _ => &[],
    }
}

pub(super) fn choice_at<'a>(rules: &'a Rules, address: &str) -> Option<&'a Arc<Choice>> {
    let (owner, key) = address.rsplit_once('/').unwrap_or(("", address));
    choices_of(rules, owner).iter().find(|choice| choice.keys().any(|(own, _)| own.local() == key))
}
