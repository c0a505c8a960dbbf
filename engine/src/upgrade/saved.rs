//! The steps that rename or remove content, fields and picks in a character's saved state.

use super::script::qualified;
use super::trees::{address, all_picks, choice_at, content_of, each_pick, each_tree, is_prefixed};
use crate::base::{Id, Literal, Map};
use crate::model::{Character, ChoiceTree, Entry, Kept, Options, Pick, SavedGrants};
use crate::ruleset::{Kind, Rules, standard_copy_id};

/// The entry keeps its place, and replaces any entry that has the new key.
pub(super) fn rename_key<T>(map: &mut Map<T>, from: &str, to: &Id) {
    if from != to.as_str()
        && let Some((position, _, value)) = map.shift_remove_full(from)
    {
        map.shift_remove(to);
        map.shift_insert(position.min(map.len()), to.clone(), value);
    }
}

/// Takes an entry out of a map, which is left out of the file if that empties it.
pub(super) fn take<T: PartialEq>(map: &mut Kept<Map<T>>, key: &str) -> Option<T> {
    let value = map.shift_remove(key)?;
    map.omit_if_empty();
    Some(value)
}

/// A value with each member replaced. One that is taken out of a list is gone, and so is a lone one.
fn with_members(value: &Literal, replace: impl Fn(&Literal) -> Option<Literal>) -> Option<Literal> {
    let Literal::List(members) = value else { return replace(value) };
    let mut kept: Vec<Literal> = Vec::new();
    for (position, member) in members.iter().enumerate() {
        // Two members may become one, but what a list repeats stays repeated.
        let is_repeated = members[..position].contains(member);
        kept.extend(replace(member).filter(|new| is_repeated || !kept.contains(new)));
    }
    Some(Literal::List(kept.into_iter().collect()))
}

pub(super) fn mapped(value: &Literal, map: &Map<Literal>) -> Literal {
    with_members(value, |member| Some(map.get(member.to_string().as_str()).unwrap_or(member).clone()))
        .unwrap_or_else(|| value.clone())
}

/// A choice that loses its last pick is left out.
fn keep_picks(tree: &mut ChoiceTree, mut keeps: impl FnMut(&Id, &mut Pick) -> bool) {
    tree.retain(|key, picks| {
        let was_empty = picks.is_empty();
        picks.retain_mut(|pick| keeps(key, pick));
        was_empty || !picks.is_empty()
    });
}

/// An ID that is renamed, or with no new one removed.
struct Replacement<'a> {
    from: &'a Id,
    to: Option<&'a Id>,
}

impl Replacement<'_> {
    /// Gives whether the ID stays.
    fn in_id(&self, id: &mut Id) -> bool {
        if id != self.from {
            return true;
        }
        if let Some(to) = self.to {
            id.clone_from(to);
        }
        self.to.is_some()
    }

    /// Gives whether the value stays.
    fn in_value(&self, value: &mut Literal) -> bool {
        let replaced = |member: &Literal| {
            if member.as_text() == Some(self.from) { self.to.map(Literal::from) } else { Some(member.clone()) }
        };
        let Some(new) = with_members(value, replaced) else { return false };
        *value = new;
        true
    }

    fn in_values(&self, values: &mut Map<Literal>) {
        values.retain(|_, value| self.in_value(value));
    }

    fn in_grants(&self, grants: &mut Kept<SavedGrants>) {
        match self.to {
            Some(to) => rename_key(grants, self.from, to),
            None => {
                take(grants, self.from);
            }
        }
        for grant in grants.values_mut() {
            self.in_values(&mut grant.state);
        }
    }

    fn in_tree(&self, tree: &mut ChoiceTree) {
        for key in tree.keys().cloned().collect::<Vec<_>>() {
            let Some((_, choice)) = key.rsplit_once('/').filter(|(owner, _)| *self.from == *owner) else { continue };
            match self.to {
                Some(to) => rename_key(tree, &key, &format!("{to}/{choice}").into()),
                None => {
                    tree.shift_remove(&key);
                }
            }
        }
        keep_picks(tree, |_, Pick { option, state, grants, entry: _, choices: _, unknown: _ }| {
            self.in_values(state);
            self.in_grants(grants);
            self.in_value(option)
        });
    }
}

/// Renames content, or with no new ID removes it.
pub(super) fn replace_content(character: &mut Character, from: &Id, to: Option<&Id>) {
    let replacement = Replacement { from, to };
    // Every key is named, so that a new one doesn't compile until it follows a renaming or is passed over.
    let Character {
        values,
        features,
        inventory,
        applied,
        choices: _,
        homebrew: _,
        spec_version: _,
        id: _,
        packs: _,
        creating: _,
        follow_ups: _,
        links: _,
        extensions: _,
        unknown: _,
    } = character;
    for entries in [features, inventory] {
        entries.retain_mut(|entry| {
            let Entry {
                item,
                templates,
                state,
                fields,
                grants,
                choices: _,
                id: _,
                equipped: _,
                quantity: _,
                unknown: _,
            } = entry;
            templates.retain_mut(|template| replacement.in_id(template));
            replacement.in_values(state);
            replacement.in_values(fields);
            replacement.in_grants(grants);
            replacement.in_id(item)
        });
    }
    applied.retain_mut(|entry| {
        replacement.in_values(&mut entry.state);
        replacement.in_id(&mut entry.source)
    });
    replacement.in_values(values);
    each_tree(character, &mut |_, tree| replacement.in_tree(tree));
}

pub(super) fn rename_field(character: &mut Character, from: &Id, to: &Id) {
    rename_key(&mut character.values, from, to);
    // A choice of fields, such as a skill to be proficient in, saves their IDs.
    let replacement = Replacement { from, to: Some(to) };
    replacement.in_values(&mut character.values);
    for entry in character.features.iter_mut().chain(character.inventory.iter_mut()) {
        replacement.in_values(&mut entry.state);
        replacement.in_values(&mut entry.fields);
    }
    each_pick(character, &mut |pick| {
        replacement.in_value(&mut pick.option);
    });
}

/// `owner` is an address, and either name may be a prefixed key.
pub(super) fn rename_choice(character: &mut Character, owner: &str, from: &Id, to: &Id) {
    let wanted = address(owner, from);
    each_tree(character, &mut |holder, tree| {
        if is_prefixed(from) && holder != owner {
            return;
        }
        let keys: Vec<Id> = tree.keys().filter(|key| address(holder, key) == wanted).cloned().collect();
        for key in keys {
            let prefix = key.strip_suffix(from.as_str()).filter(|_| !is_prefixed(to)).unwrap_or_default();
            rename_key(tree, &key, &format!("{prefix}{to}").into());
        }
    });
}

/// `choice` is an address.
pub(super) fn remove_choice(character: &mut Character, choice: &Id) {
    each_tree(character, &mut |holder, tree| tree.retain(|key, _| address(holder, key) != *choice));
}

/// Whether a saved option is the one that a step names.
pub(super) fn is_option(saved: &Literal, pack: &Id, written: &Id) -> bool {
    saved.as_text() == Some(&qualified(pack, written)) || *written == saved.to_string().as_str()
}

/// An option that a step names, as the choice at an address of the new release saves it.
pub(super) fn option_as_saved(rules: &Rules, pack: &Id, choice: &Id, written: &Id) -> Literal {
    let kind = match choice_at(rules, choice).map(|choice| &choice.from) {
        Some(Options::Inline { .. }) => return written.into(),
        Some(Options::Values { values, .. }) => {
            let listed = values.written().into_iter().flatten().find(|value| is_option(value, pack, written));
            return listed.cloned().unwrap_or_else(|| written.parse().map_or(written.into(), Literal::Int));
        }
        Some(Options::Query(query)) if query.of == "field" => Kind::Field,
        Some(Options::Query(_) | Options::Items { .. }) => Kind::Content,
        // A later step renames the choice.
        None => return rules.resolve(Kind::Content, pack, written).as_ref().unwrap_or(written).into(),
    };
    Literal::from(&rules.resolve(kind, pack, written).unwrap_or_else(|| qualified(pack, written)))
}

/// Replaces an option of the choice at an address, or with no new one removes its pick.
pub(super) fn replace_option(character: &mut Character, pack: &Id, choice: &Id, from: &Id, to: Option<&Literal>) {
    each_tree(character, &mut |holder, tree| {
        keep_picks(tree, |key, pick| {
            if !is_option(&pick.option, pack, from) || address(holder, key) != *choice {
                return true;
            }
            if let Some(to) = to {
                pick.option = to.clone();
            }
            to.is_some()
        });
    });
}

/// The copies that picks hold.
fn picked_copies(character: &Character) -> Vec<Id> {
    let held = |pick: &Pick| {
        let entry = character.entry(pick.entry.as_ref()?)?;
        (pick.option.as_text() == Some(&entry.item)).then(|| entry.id.clone())
    };
    all_picks(character).into_iter().filter_map(held).collect()
}

/// Makes a change that may remove picks, and then removes the copies that those held.
pub(super) fn removing_picked_copies(character: &mut Character, change: impl FnOnce(&mut Character)) {
    let held = picked_copies(character);
    change(character);
    // A copy that goes takes its own picks along.
    loop {
        let still_named: Vec<Id> = all_picks(character).into_iter().filter_map(|pick| pick.entry.clone()).collect();
        let has_lost_its_pick = |entry: &Entry| held.contains(&entry.id) && !still_named.contains(&entry.id);
        if !character.entries().any(has_lost_its_pick) {
            return;
        }
        character.features.retain(|entry| !has_lost_its_pick(entry));
        character.inventory.retain(|entry| !has_lost_its_pick(entry));
    }
}

/// Whether the character has a copy or a pick of the owner at an address. Every character has the rules.
pub(super) fn holds_owner(character: &mut Character, owner: &Id) -> bool {
    let mut holds = owner.is_empty() || character.entries().any(|entry| entry.item == *owner);
    each_tree(character, &mut |holder, tree| {
        for (key, picks) in tree.iter() {
            let inline = |pick: &Pick| format!("{}/{}", address(holder, key), pick.option).into();
            holds |= picks.iter().any(|pick| content_of(pick).unwrap_or_else(|| inline(pick)) == *owner);
        }
    });
    holds
}

pub(super) fn adopt_standard(character: &mut Character, item: &Id) {
    let standard = standard_copy_id(item);
    if character.entry(&standard).is_some() {
        return;
    }
    let picked = picked_copies(character);
    let mut entries = character.features.iter_mut().chain(character.inventory.iter_mut());
    if let Some(entry) = entries.find(|entry| entry.item == *item && !picked.contains(&entry.id)) {
        entry.id = standard;
    }
}
