//! Which actions a character has now.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{ActionRef, Activation, Evaluation, ListedAction, Via};
use crate::base::{Id, Map};
use crate::formula::{Bindings, Formula};
use crate::model::Action;
use crate::ruleset::{PreparedAction, Unaltered};

/// An action that is available now, with its definition.
#[derive(Debug, Clone)]
pub struct OfferedAction {
    pub listing: ListedAction,
    pub definition: Arc<Action>,
    /// Parameters that the content offering it has fixed.
    pub fixed: Map<Formula>,
    /// The activation that offers it. A rules action has the rules'.
    pub(crate) activation: usize,
}

impl Evaluation {
    /// An activation's actions, available or not: its type's, then its own.
    pub(crate) fn actions_of(&self, position: usize) -> impl Iterator<Item = ListedAction> {
        let activation = &self.active.all[position];
        self.prepared_actions(activation, Unaltered::Nothing).map(|action| listing(action.id.clone(), activation))
    }

    fn prepared_actions(&self, of: &Activation, unaltered: Unaltered) -> impl Iterator<Item = &PreparedAction> {
        of.item().map(|item| self.rules().prepared(item).actions(of.scope, unaltered)).into_iter().flatten()
    }

    /// The available actions: content's in activation order, then the rules'.
    pub fn actions(&self) -> &[OfferedAction] {
        self.actions.get_or_init(|| {
            let mut offered = Vec::with_capacity(self.active.all.len());
            let mut seen = FxHashSet::default();
            seen.reserve(self.active.all.len());
            for (position, activation) in self.active.all.iter().enumerate() {
                for PreparedAction { id, definition, fixed } in self.prepared_actions(activation, activation.unaltered)
                {
                    let is_available = |when| self.holds(Some(when), &self.acting_roots(activation));
                    if definition.available.as_ref().is_none_or(is_available)
                        && seen.insert((id, &activation.source.entry, bringer(activation)))
                    {
                        offered.push(OfferedAction {
                            listing: listing(id.clone(), activation),
                            definition: definition.clone(),
                            fixed: if fixed.is_empty() { Map::default() } else { fixed.clone() },
                            activation: position,
                        });
                    }
                }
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

/// The picked or granted content that an activation's actions come from.
fn bringer(activation: &Activation) -> Option<&Id> {
    let is_entry_itself = activation.via == Via::Template || activation.parent.is_none();
    activation.source.id.as_ref().filter(|_| !is_entry_itself)
}

fn listing(action: Id, activation: &Activation) -> ListedAction {
    ListedAction { action, entry: activation.source.entry.clone(), source: bringer(activation).cloned() }
}
