//! The steps that rename, remove or move the state of copies, picks and granted content.

use super::grants::holder_grants;
use super::lineage::Lineage;
use super::saved::{is_option, rename_key, take};
use super::script::{Keeper, Limit, qualified};
use super::trees::{address, choices_of, content_of, each_pick, each_tree_from, is_of_rules, owner_address};
use crate::base::{Id, Literal, Map};
use crate::model::{Character, ChoiceTree, Entry, Item, Kept, Referent, SavedGrants};
use crate::ruleset::{Kind, Rules};

type State = Kept<Map<Literal>>;

/// Visits all saved state, each with its content and that content's templates. A grant that this empties goes.
fn each_state(character: &mut Character, visit: &dyn Fn(&Id, &[Id], &mut State)) {
    let in_grants = |grants: &mut Kept<SavedGrants>| {
        for item in grants.keys().cloned().collect::<Vec<_>>() {
            let state = &mut grants[&item].state;
            let was_empty = state.is_empty();
            visit(&item, &[], state);
            if state.is_empty() && !was_empty {
                take(grants, &item);
            }
        }
    };
    for entry in character.features.iter_mut().chain(character.inventory.iter_mut()) {
        visit(&entry.item, &entry.templates, &mut entry.state);
        in_grants(&mut entry.grants);
    }
    for entry in character.applied.iter_mut() {
        visit(&entry.source, &[], &mut entry.state);
    }
    each_pick(character, &mut |pick| {
        if let Some(item) = content_of(pick) {
            visit(&item, &[], &mut pick.state);
        }
        in_grants(&mut pick.grants);
    });
}

/// What these steps need to know.
pub(super) struct StateSteps<'a> {
    /// The script's pack.
    pub pack: &'a Id,
    /// The new release.
    pub rules: &'a Rules,
    pub lineage: &'a Lineage,
}

impl StateSteps<'_> {
    pub fn rename(&self, character: &mut Character, limit: &Limit, from: &Id, to: &Id) {
        each_state(character, &|item, templates, state| {
            if self.lineage.is_within(self.pack, limit, item, templates) {
                rename_key(state, from, to);
            }
        });
    }

    pub fn remove(&self, character: &mut Character, limit: &Limit, key: &Id) {
        each_state(character, &|item, templates, state| {
            if self.lineage.is_within(self.pack, limit, item, templates) {
                take(state, key);
            }
        });
    }

    fn take_from(&self, entry: &mut Entry, limit: &Limit, key: &Id) -> Option<Literal> {
        if !self.lineage.is_within(self.pack, limit, &entry.item, &entry.templates) {
            return None;
        }
        take(&mut entry.state, key)
    }

    pub fn move_to(&self, character: &mut Character, limit: &Limit, from: &Id, to: &Id, keeper: &Keeper) {
        let Character { features, inventory, choices, .. } = character;
        for entry in features.iter_mut().chain(inventory.iter_mut()) {
            let Some(value) = self.take_from(entry, limit, from) else { continue };
            if let Some(granted) = &keeper.grant {
                self.give_to_grant(entry, &self.content(granted), to, value);
            } else if keeper.owner.as_ref().is_none_or(is_of_rules) {
                self.give_to_pick("", choices, keeper, to, value);
            } else {
                self.give_to_pick(&entry.item, &mut entry.choices, keeper, to, value);
            }
        }
    }

    fn content(&self, written: &Id) -> Id {
        self.rules.resolve(Kind::Content, self.pack, written).unwrap_or_else(|| qualified(self.pack, written))
    }

    /// Whether content declares a key, with another default than the value unless `is_default_overridden`.
    fn is_worth_saving(&self, content: &Id, key: &Id, value: &Literal, is_default_overridden: bool) -> bool {
        let Some(item) = self.rules.content.get(content) else { return false };
        let Some(decl) = self.rules.state_decls(item, &[]).get(key).copied() else { return false };
        let default = decl.default_for(self.rules, &self.rules.item_roots(item, self.rules));
        is_default_overridden || default.is_none_or(|default| default.to_literal() != *value)
    }

    fn give_to_grant(&self, entry: &mut Entry, granted: &Id, key: &Id, value: Literal) {
        let mut grants = holder_grants(self.rules, entry);
        grants.retain(|(id, _)| *id == granted);
        let is_set_by_grant = grants.iter().any(|(_, grant)| grant.state.contains_key(key));
        if !grants.is_empty() && self.is_worth_saving(granted, key, &value, is_set_by_grant) {
            entry.grants.entry(granted.clone()).or_default().state.entry(key.clone()).or_insert(value);
        }
    }

    /// Gives the value to the first pick of the keeper's option in or below the tree of `holder`.
    fn give_to_pick(&self, holder: &str, tree: &mut ChoiceTree, keeper: &Keeper, key: &Id, value: Literal) {
        let (Some(choice), Some(option)) = (&keeper.choice, &keeper.option) else { return };
        let option = Id::from(option.to_string());
        let owner = owner_address(self.pack, keeper.owner.as_ref());
        let mut wanted = vec![address(&owner, choice)];
        for declared in choices_of(self.rules, &owner).iter().filter(|own| *choice == own.id.local()) {
            wanted.extend(declared.keys().map(|(slot, _)| address(&owner, &slot)));
        }
        let content = self.content(&option);
        if !self.is_worth_saving(&content, key, &value, false) {
            return;
        }
        let mut value = Some(value);
        each_tree_from(holder, tree, &mut |holder, tree| {
            let choices = tree.iter_mut().filter(|(own, _)| wanted.contains(&address(holder, own)));
            let mut picks = choices.flat_map(|(_, picks)| picks);
            if let Some(pick) = picks.find(|pick| is_option(&pick.option, self.pack, &content))
                && let Some(value) = value.take()
            {
                pick.state.entry(key.clone()).or_insert(value);
            }
        });
    }

    pub fn move_to_field(&self, character: &mut Character, limit: &Limit, from: &Id, to: &Id) {
        for entry in character.features.iter_mut().chain(character.inventory.iter_mut()) {
            if let Some(value) = self.take_from(entry, limit, from)
                && let Some(item) = self.rules.content.get(&entry.item)
                && let Some(own) = self.own_value(item, to, &value)
            {
                entry.fields.entry(to.clone()).or_insert(own);
            }
        }
    }

    /// A value as a copy's own value of an item field, if the copy may have that and the item has another.
    fn own_value(&self, item: &Item, field: &Id, value: &Literal) -> Option<Literal> {
        let decl = self.rules.type_of(item)?.fields.get(field).filter(|decl| decl.per_copy)?;
        decl.read(value)?;
        let resolved = |kind, member: &Literal| Some((&self.rules.resolve(kind, self.pack, member.as_text()?)?).into());
        let named = |member: &Literal| match decl.of {
            Some(Referent::Content(_)) => resolved(Kind::Content, member),
            Some(Referent::Field) => resolved(Kind::Field, member),
            _ => Some(member.clone()),
        };
        let own = match value {
            Literal::List(members) => Literal::List(members.iter().map(named).collect::<Option<_>>()?),
            lone => named(lone)?,
        };
        let usual = self.rules.plain_view(item).get(field).map(|value| value.to_literal());
        (usual.as_ref() != Some(&own)).then_some(own)
    }

    pub fn change_type(&self, character: &mut Character, changed: &Id, to: &Id) {
        let is_changed = |item: &Id| self.lineage.shares_type_of(item, changed);
        each_state(character, &|id, templates, state| {
            let Some(item) = self.rules.content.get(id).filter(|_| is_changed(id)) else { return };
            let templates: Vec<_> = templates.iter().filter_map(|id| self.rules.content.get(id).cloned()).collect();
            let declared = self.rules.state_decls(item, &templates);
            for key in state.keys().filter(|key| !declared.contains_key(*key)).cloned().collect::<Vec<_>>() {
                take(state, &key);
            }
        });
        let named = self.rules.find(&self.rules.content_types, self.pack, to).map(|(_, _, of)| of);
        let Some(of) = named.or_else(|| self.rules.type_of(self.rules.content.get(changed)?)) else { return };
        let Character { features, inventory, .. } = character;
        let (right, wrong) = if of.carried { (inventory, features) } else { (features, inventory) };
        right.extend(wrong.extract_if(.., |entry| is_changed(&entry.item)));
        for entry in right.iter_mut().filter(|entry| !of.equippable && is_changed(&entry.item)) {
            entry.equipped = None;
        }
    }
}
