//! What an item comes to whoever holds it. It is worked out when the item is first held, and spares every later sheet
//! the conditions that the item alone decides.

use std::sync::Arc;

use super::Rules;
use super::views::roots_of;
use crate::base::{Id, Map};
use crate::formula::{Bindings, Formula, Record, Root, Value};
use crate::model::{Action, ActionEntry, Effect, Item, Scope, Target, ValueDecl};

/// The keys of `self` that come from a copy's entry and not from its state.
pub(crate) const ENTRY_KEYS: [&str; 4] = ["id", "equipped", "quantity", "templates"];

/// How much of some active content is as its pack wrote it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unaltered {
    Nothing,
    Item,
    ItemAndState,
}

#[derive(Debug)]
pub(crate) struct Prepared {
    pub(super) item: Id,
    /// Its state before any is saved, unless that depends on the character.
    state: Option<Arc<Record>>,
    /// `item`, unless that depends on the character.
    pub roots: Option<Bindings>,
    pub has_computed: bool,
    effects: Vec<Part<Arc<Effect>>>,
    actions: Vec<Part<PreparedAction>>,
}

#[derive(Debug)]
pub(crate) struct PreparedAction {
    pub id: Id,
    pub definition: Arc<Action>,
    pub fixed: Map<Formula>,
    /// The condition of the `use` that offers it.
    pub available: Option<Formula>,
    pub is_listed: bool,
}

#[derive(Debug)]
struct Part<T> {
    scope: Scope,
    /// The part's condition is false for content that has at least this much unaltered.
    idle_from: Option<Unaltered>,
    part: T,
}

fn live<T>(parts: &[Part<T>], scope: Scope, unaltered: Unaltered) -> impl Iterator<Item = &T> {
    let is_live = move |own: &&Part<T>| own.scope == scope && own.idle_from.is_none_or(|from| unaltered < from);
    parts.iter().filter(is_live).map(|own| &own.part)
}

impl Prepared {
    /// Its state before any is saved, if the roots have the item as its pack wrote it.
    pub fn state_under(&self, roots: &Bindings) -> Option<&Arc<Record>> {
        match (self.roots.as_ref()?.get(Root::Item)?, roots.get(Root::Item)?) {
            (Value::Record(own), Value::Record(given)) if Arc::ptr_eq(own, given) => self.state.as_ref(),
            _ => None,
        }
    }

    /// Its type's effects that it doesn't suppress, then its own, without those that can't apply.
    pub fn effects(&self, scope: Scope, unaltered: Unaltered) -> impl Iterator<Item = &Arc<Effect>> {
        live(&self.effects, scope, unaltered)
    }

    /// Its type's actions, then its own, without those that can't be available.
    pub fn actions(&self, scope: Scope, unaltered: Unaltered) -> impl Iterator<Item = &PreparedAction> {
        live(&self.actions, scope, unaltered)
    }

    pub(super) fn new(rules: &Rules, item: &Item) -> Self {
        let of = rules.type_of(item);
        let view = rules.fixed_view(item);
        let roots = view.cloned().map(roots_of).unwrap_or_default();
        let decls = rules.state_decls(item, &[]);
        let is_fixed = |decl: &&ValueDecl| decl.default.as_ref().is_none_or(Formula::reads_only_item);
        let state: Option<Record> = (view.is_some() && decls.values().all(is_fixed)).then(|| {
            decls.iter().filter_map(|(key, decl)| Some((key.clone(), decl.default_for(rules, &roots)?))).collect()
        });
        let with_state = state.clone().map(|state| roots.with(Root::Own, state));
        let computed = || of.into_iter().flat_map(|of| of.computed.keys()).chain(item.computed.keys());
        let is_state = |key: &Id| !ENTRY_KEYS.contains(&key.as_str()) && computed().all(|name| name != key);
        let is_item_or_state =
            |root, key: Option<&Id>| root == Root::Item || root == Root::Own && key.is_some_and(is_state);
        let idle_from = |condition: &Option<Formula>| {
            let condition = condition.as_ref()?.program().filter(|_| view.is_some())?;
            if condition.is_ruled_out_knowing(&roots, |root, _| root == Root::Item) {
                return Some(Unaltered::Item);
            }
            condition.is_ruled_out_knowing(with_state.as_ref()?, is_item_or_state).then_some(Unaltered::ItemAndState)
        };

        let is_kept = |effect: &&Arc<Effect>| effect.id.as_ref().is_none_or(|id| !item.suppress.contains(id));
        let effects = of.into_iter().flat_map(|of| &of.effects).filter(is_kept).chain(&item.effects);
        let effects = effects.map(|effect| Part {
            scope: effect.scope,
            // A target that names no field is an error even while the effect is idle.
            idle_from: idle_from(&effect.when).filter(|_| !matches!(effect.target, Target::Formula { .. })),
            part: effect.clone(),
        });
        let entries = of.into_iter().flat_map(|of| &of.actions).chain(&item.actions);
        let actions = entries.filter_map(|entry| {
            let part = match entry {
                ActionEntry::Use(used) => {
                    let definition = rules.actions.get(&used.action)?;
                    PreparedAction {
                        id: used.action.clone(),
                        definition: definition.clone(),
                        fixed: used.params.clone(),
                        available: used.available.clone(),
                        is_listed: used.listed.unwrap_or(definition.listed),
                    }
                }
                ActionEntry::Inline(action) => PreparedAction {
                    id: format!("{}#{}", item.id, action.id).into(),
                    definition: action.clone(),
                    fixed: Map::default(),
                    available: None,
                    is_listed: action.listed,
                },
            };
            let conditions = [&part.available, &part.definition.available];
            Some(Part { scope: entry.scope(), idle_from: conditions.into_iter().filter_map(idle_from).min(), part })
        });
        Self {
            item: item.id.clone(),
            effects: effects.collect(),
            actions: actions.collect(),
            state: state.map(Arc::new),
            roots: view.is_some().then_some(roots),
            has_computed: computed().next().is_some(),
        }
    }
}
