//! Which actions a character has now.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{ActionRef, Activation, Evaluation, ListedAction, Via};
use crate::base::{Id, Map};
use crate::formula::{Bindings, Formula};
use crate::model::{Action, ActionEntry};

/// An action that is available now, with its definition.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct OfferedAction {
    pub listing: ListedAction,
    pub definition: Arc<Action>,
    /// Parameters that the content offering it has fixed.
    pub fixed: Map<Formula>,
    /// The activation that offers it. A rules action has the rules'.
    pub(crate) activation: usize,
}

impl Evaluation {
    /// An activation's actions: its type's, then its own.
    pub(crate) fn actions_of(
        &self,
        position: usize,
        is_wanted: impl Fn(&Action) -> bool,
    ) -> impl Iterator<Item = OfferedAction> {
        let (rules, activation) = (self.rules(), &self.active.all[position]);
        let item = activation.item();
        let of_type = item
            .and_then(|item| rules.type_of(item))
            .into_iter()
            .flat_map(|of| of.actions.iter().map(|entry| (&of.id, entry)));
        let own = item.into_iter().flat_map(|item| item.actions.iter().map(|entry| (&item.id, entry)));
        of_type.chain(own).filter(|(_, entry)| entry.scope() == activation.scope).filter_map(move |(owner, entry)| {
            let definition = match entry {
                ActionEntry::Use(used) => rules.actions.get(&used.action)?,
                ActionEntry::Inline(action) => action,
            };
            let (id, fixed) = match Some(entry).filter(|_| is_wanted(definition))? {
                ActionEntry::Use(used) => (used.action.clone(), used.params.clone()),
                ActionEntry::Inline(action) => ([owner.as_str(), "#", &action.id].concat().into(), Map::default()),
            };
            Some(OfferedAction {
                listing: listing(id, activation),
                definition: definition.clone(),
                fixed,
                activation: position,
            })
        })
    }

    /// The available actions: content's in activation order, then the rules'.
    pub fn actions(&self) -> &[OfferedAction] {
        self.actions.get_or_init(|| {
            let (mut offered, mut seen) = (Vec::with_capacity(self.active.all.len()), FxHashSet::default());
            seen.reserve(self.active.all.len());
            for (position, activation) in self.active.all.iter().enumerate() {
                let available = |action: &Action| {
                    action.available.as_ref().is_none_or(|when| self.holds(Some(when), &self.acting_roots(activation)))
                };
                offered
                    .extend(self.actions_of(position, available).filter(|action| seen.insert(action.listing.clone())));
            }
            let unused = self.rules().actions.iter().filter(|(id, _)| !self.rules().used_actions.contains_key(*id));
            for (id, action) in unused.filter(|(_, action)| self.holds(action.available.as_ref(), &Bindings::default()))
            {
                let listing = ListedAction { action: id.clone(), entry: None, source: None };
                offered.push(OfferedAction {
                    listing,
                    definition: action.clone(),
                    fixed: Map::default(),
                    activation: 0,
                });
            }
            offered
        })
    }

    /// The available action that a reference names.
    pub fn action(&self, wanted: &ActionRef) -> Option<&OfferedAction> {
        self.actions().iter().find(|OfferedAction { listing, .. }| {
            (&listing.action, &listing.entry, &listing.source) == (&wanted.id, &wanted.entry, &wanted.source)
        })
    }
}

fn listing(action: Id, activation: &Activation) -> ListedAction {
    let is_entry_itself = activation.via == Via::Template || activation.parent.is_none();
    ListedAction {
        action,
        entry: activation.source.entry.clone(),
        source: activation.source.id.clone().filter(|_| !is_entry_itself),
    }
}
