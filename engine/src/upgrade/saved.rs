//! What each step does to a character's saved state.

use super::script::qualified;
use super::{Step, Upgrade};
use crate::base::{Error, ErrorCode, Id, Literal, Map};
use crate::formula::Bindings;
use crate::model::{Character, ChoiceTree, Entry, Pick, Referent, ValueDecl};
use crate::ruleset::standard_copy_id;

/// The entry keeps its place, and replaces any entry that has the new key.
fn rename_key<T>(map: &mut Map<T>, from: &str, to: &Id) {
    if from != to.as_str()
        && let Some((position, _, value)) = map.shift_remove_full(from)
    {
        map.shift_remove(to);
        map.shift_insert(position.min(map.len()), to.clone(), value);
    }
}

/// Whose choices a tree has.
#[derive(Clone)]
enum Holder {
    Rules,
    Item(Id),
    /// An inline option, with the rules or the item that it is written in.
    Inline(Option<Id>),
}

/// Visits every tree of picks, each before those below it.
fn each_tree(character: &mut Character, visit: &mut dyn FnMut(&Holder, &mut ChoiceTree)) {
    fn descend(holder: &Holder, tree: &mut ChoiceTree, visit: &mut dyn FnMut(&Holder, &mut ChoiceTree)) {
        visit(holder, tree);
        for (key, picks) in tree.iter_mut() {
            for pick in picks {
                let below = match (pick.option.as_id().filter(|id| id.pack().is_some()), key.rsplit_once('/'), holder) {
                    (Some(item), ..) => Holder::Item(item),
                    (_, Some((owner, _)), _) => Holder::Inline(Some(owner.into())),
                    (.., Holder::Rules) => Holder::Inline(None),
                    (.., Holder::Item(item)) => Holder::Inline(Some(item.clone())),
                    (.., inline) => inline.clone(),
                };
                descend(&below, &mut pick.choices, visit);
            }
        }
    }
    descend(&Holder::Rules, &mut character.choices, visit);
    for entry in character.features.iter_mut().chain(character.inventory.iter_mut()) {
        descend(&Holder::Item(entry.item.clone()), &mut entry.choices, visit);
    }
}

/// The keys that a choice may have in a tree: its own, and the one that is prefixed with its owner.
fn keys_of(holder: &Holder, pack: &Id, owner: Option<&Id>, choice: &Id) -> Vec<Id> {
    match (owner.map(|owner| qualified(pack, owner)), holder) {
        (None, Holder::Rules) => vec![qualified(pack, choice), choice.clone()],
        (None, Holder::Inline(None)) => vec![choice.clone()],
        (None, _) => Vec::new(),
        (Some(owner), Holder::Item(item) | Holder::Inline(Some(item))) if owner == *item => {
            vec![choice.clone(), format!("{owner}/{choice}").into()]
        }
        (Some(owner), _) => vec![format!("{owner}/{choice}").into()],
    }
}

/// A value with each member replaced. One that is taken out of a set is gone, and so is a lone one.
fn with_members(value: &Literal, replace: impl Fn(&Literal) -> Option<Literal>) -> Option<Literal> {
    let Literal::List(members) = value else { return replace(value) };
    let mut kept: Vec<Literal> = Vec::new();
    for member in members.iter().filter_map(replace) {
        if !kept.contains(&member) {
            kept.push(member);
        }
    }
    Some(Literal::List(kept.into_iter().collect()))
}

pub(super) fn mapped(value: &Literal, map: &Map<Literal>) -> Literal {
    with_members(value, |member| Some(map.get(member.to_string().as_str()).unwrap_or(member).clone()))
        .unwrap_or_else(|| value.clone())
}

/// Renames content, or with no new ID removes it.
fn replace_content(character: &mut Character, from: &Id, to: Option<&Id>) {
    let keeps = |id: &mut Id| id != from || to.map(|to| id.clone_from(to)).is_some();
    let replaced =
        |member: &Literal| if member.as_text() == Some(from) { to.map(Literal::from) } else { Some(member.clone()) };
    let keep_values = |values: &mut Map<Literal>| {
        values.retain(|_, value| with_members(value, replaced).map(|new| *value = new).is_some())
    };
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
        entries.retain_mut(|entry| keeps(&mut entry.item));
        for Entry {
            templates,
            state,
            item: _,
            choices: _,
            id: _,
            equipped: _,
            quantity: _,
            unknown: _,
            fields: _,
            grants: _,
        } in entries.iter_mut()
        {
            templates.retain_mut(keeps);
            keep_values(state);
        }
    }
    applied.retain_mut(|entry| keeps(&mut entry.source));
    keep_values(values);
    each_tree(character, &mut |_, tree| {
        let owned: Vec<Id> = tree
            .keys()
            .filter(|key| key.rsplit_once('/').is_some_and(|(owner, _)| owner == from.as_str()))
            .cloned()
            .collect();
        for key in owned {
            match to {
                Some(to) => rename_key(tree, &key, &format!("{to}{}", &key[from.len()..]).into()),
                None => {
                    tree.shift_remove(&key);
                }
            }
        }
        keep_picks(tree, |_, pick| replaced(&pick.option).map(|option| pick.option = option).is_some());
    });
}

/// A choice that loses its last pick is left out.
fn keep_picks(tree: &mut ChoiceTree, mut keeps: impl FnMut(&Id, &mut Pick) -> bool) {
    tree.retain(|key, picks| {
        let was_empty = picks.is_empty();
        picks.retain_mut(|pick| keeps(key, pick));
        was_empty || !picks.is_empty()
    });
}

impl Upgrade<'_> {
    /// A field's declaration as it was, else as it will be.
    fn declaration(&self, field: &Id) -> Option<&ValueDecl> {
        let old = self.original.rules().fields.get(self.former_fields.get(field).unwrap_or(field));
        old.or(self.to.fields.get(field)).map(|field| &field.decl)
    }

    pub(super) fn change_saved(&mut self, pack: &Id, step: &Step) -> Result<(), Error> {
        let id = |written| qualified(pack, written);
        let character = &mut self.character;
        match step {
            Step::RenameContent { from, to } => replace_content(character, &id(from), Some(&id(to))),
            Step::RemoveContent { id: removed } => replace_content(character, &id(removed), None),
            Step::RenameField { from, to } => {
                rename_key(&mut character.values, &id(from), &id(to));
                // A choice of fields, such as a skill to be proficient in, saves their IDs.
                let map = Map::from_iter([(id(from), Literal::from(&id(to)))]);
                for value in character.values.values_mut() {
                    *value = mapped(value, &map);
                }
                each_tree(character, &mut |_, tree| {
                    for pick in tree.values_mut().flatten() {
                        pick.option = mapped(&pick.option, &map);
                    }
                });
            }
            Step::RemoveField { field } => {
                character.values.shift_remove(&id(field));
            }
            Step::SetDefault { field, value } if !character.values.contains_key(&id(field)) => {
                let formula = self.original.rules().compile(value, pack);
                let worked_out = formula
                    .and_then(|formula| formula.evaluate(self.original, &Bindings::default()))
                    .map_err(|cause| {
                        Error::new(ErrorCode::FormulaError)
                            .with("cause", cause.code)
                            .with("formula", value)
                            .with("detail", &cause.data)
                            .with("pack", pack)
                    })?;
                character.values.insert(id(field), worked_out.to_literal());
            }
            Step::MapValues { field, map } => {
                if let Some(value) = character.values.get_mut(&id(field)) {
                    *value = mapped(value, map);
                }
            }
            Step::RenameState { of, from, to } => {
                let is_of_type = |item: &Id| of.as_ref().is_none_or(|of| self.types.get(item) == Some(&id(of)));
                let copies = character
                    .features
                    .iter_mut()
                    .chain(character.inventory.iter_mut())
                    .map(|entry| (&entry.item, &mut entry.state));
                let applied = character.applied.iter_mut().map(|entry| (&entry.source, &mut entry.state));
                for (_, state) in copies.chain(applied).filter(|(item, _)| is_of_type(item)) {
                    rename_key(state, from, to);
                }
                each_tree(character, &mut |_, tree| {
                    let picks = tree
                        .values_mut()
                        .flatten()
                        .filter(|pick| pick.option.as_id().is_some_and(|item| is_of_type(&item)));
                    for pick in picks {
                        rename_key(&mut pick.state, from, to);
                    }
                });
            }
            Step::RenameChoice { owner, from, to } => each_tree(character, &mut |holder, tree| {
                let [from, to] = [from, to].map(|choice| keys_of(holder, pack, owner.as_ref(), choice));
                for (from, to) in from.iter().zip(&to) {
                    rename_key(tree, from, to);
                }
            }),
            Step::RenameOption { owner, choice, from, to } => each_tree(character, &mut |holder, tree| {
                let keys = keys_of(holder, pack, owner.as_ref(), choice);
                keep_picks(tree, |key, pick| {
                    let saved = pick.option.to_string();
                    let is_qualified = pick.option.as_text() == Some(&id(from));
                    let renamed = |to| match (&pick.option, Id::as_str(to).parse()) {
                        (Literal::Int(_), Ok(number)) => Literal::Int(number),
                        _ if is_qualified => (&id(to)).into(),
                        _ => Literal::from(to),
                    };
                    let is_it = keys.contains(key) && (is_qualified || *from == saved.as_str());
                    !is_it || to.as_ref().map(renamed).map(|option| pick.option = option).is_some()
                });
            }),
            Step::RenameTag { from, to } => {
                let map = Map::from_iter([(from.clone(), to.into())]);
                let holds_tags =
                    |field: &&Id| self.declaration(field).is_some_and(|decl| decl.of == Some(Referent::Tag));
                for field in self.character.values.keys().filter(holds_tags).cloned().collect::<Vec<_>>() {
                    self.character.values[&field] = mapped(&self.character.values[&field], &map);
                }
            }
            Step::AdoptStandard { item } => {
                let (item, standard) = (id(item), standard_copy_id(&id(item)));
                if character.entry(&standard).is_none() {
                    let mut entries = character.features.iter_mut().chain(character.inventory.iter_mut());
                    if let Some(entry) = entries.find(|entry| entry.item == item) {
                        entry.id = standard.clone();
                    }
                }
            }
            // A default leaves a saved value alone, and the other steps name nothing that is saved.
            Step::SetDefault { .. }
            | Step::RequireChoice { .. }
            | Step::RenameContentType { .. }
            | Step::RenameItemField { .. }
            | Step::RemoveItemField { .. }
            | Step::MapItemValues { .. }
            | Step::RenameAction { .. } => {}
        }
        Ok(())
    }
}
