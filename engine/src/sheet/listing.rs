//! What a sheet lists of the content that is active.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Activation, ActivationValues, Evaluation, ListedActivation, Templated, Via};
use crate::base::{Id, Literal, Map};
use crate::formula::{Bindings, Record, Root, Value};
use crate::model::{ChoicePath, Item, Scope};

fn literals(values: &Record) -> Map<Literal> {
    values.iter().map(|(name, value)| (name.clone(), value.to_literal())).collect()
}

fn merged(item: &Item, templates: &[Arc<Item>], roots: &Bindings) -> Templated {
    let view = roots.get(Root::Item).map(Value::to_record).unwrap_or_default();
    let mut fields = literals(&view);
    fields.retain(|name, _| !["id", "type", "tags"].contains(&name.as_str()));
    Templated {
        entry: None,
        activation: None,
        item: item.id.clone(),
        templates: templates.iter().map(|template| template.id.clone()).collect(),
        tags: view.get("tags").into_iter().flat_map(Value::members).filter_map(|tag| tag.to_id().ok()).collect(),
        fields,
    }
}

impl Evaluation {
    /// Whether the `available` holds of every grant that an activation was reached through.
    pub(crate) fn is_available(&self, activation: usize) -> bool {
        let lineage = self.active.lineage(activation).map(|own| &self.active.all[own]);
        let mut conditions = lineage.filter_map(|own| own.grant.as_ref()?.available.as_ref());
        conditions.all(|(condition, roots)| self.holds(Some(condition), roots))
    }

    /// Whether an activation is a copy that the rules give.
    pub(crate) fn is_standard(&self, activation: &Activation) -> bool {
        activation.via == Via::Copy
            && self.facts.standard.iter().any(|standard| activation.source.entry.as_ref() == Some(&standard.entry))
    }

    /// The active holder grants in activation order, with an item only once for each copy or pick that it is under.
    pub(crate) fn holder_grants(&self) -> Vec<&Activation> {
        let mut seen = FxHashMap::<(&Id, &Option<Id>), Vec<Option<&ChoicePath>>>::default();
        let mut grants = Vec::new();
        for grant in self.active.all.iter().filter(|own| own.grant.is_some() && own.scope == Scope::Holder) {
            let nodes = seen.entry((grant.name(), &grant.source.entry)).or_default();
            if !nodes.contains(&grant.pick_path()) {
                nodes.push(grant.pick_path());
                grants.push(&**grant);
            }
        }
        grants
    }

    /// The content activations, as `computeSheet` lists them.
    pub fn activations(&self) -> Vec<ListedActivation> {
        let listed = |position: Option<usize>| self.active.listed_position(position?);
        let mut all = Vec::with_capacity(self.active.all.len());
        for activation in &self.active.all {
            let Some(item) = activation.item() else { continue };
            let copy = activation.copy.filter(|_| activation.via == Via::Copy).map(|copy| &self.facts.copies[copy]);
            all.push(ListedActivation {
                item: item.id.clone(),
                entry: activation.source.entry.clone(),
                via: activation.via,
                standard: self.is_standard(activation),
                scope: Some(activation.scope).filter(|scope| *scope == Scope::Applied),
                parent: listed(activation.parent),
                kept_by: listed(activation.kept_by),
                path: activation.pick_path().cloned(),
                hidden_state: self.hidden_state(item, copy.map_or(&[], |copy| &copy.templates), &activation.roots),
                unavailable: !self.is_available(activation.position),
            });
        }
        all
    }

    /// The copies' computed values, by instance ID.
    pub(super) fn listed_copy_values(&self) -> Map<Map<Literal>> {
        let all =
            self.facts.copies.iter().enumerate().map(|(position, copy)| (copy, &self.computed_values(position).0));
        all.filter(|(_, values)| !values.is_empty()).map(|(copy, values)| (copy.id.clone(), literals(values))).collect()
    }

    pub(super) fn listed_activation_values(&self) -> Vec<ActivationValues> {
        let listed = |activation: &Arc<Activation>| {
            let values = Some(&self.activation_values(activation).0).filter(|values| !values.is_empty())?;
            Some(ActivationValues {
                activation: self.active.listed_position(activation.position)?,
                values: literals(values),
            })
        };
        self.active.all.iter().filter_map(listed).collect()
    }

    /// The items that templates or a copy's own values have altered, as the rules read them.
    pub fn templated(&self) -> Vec<Templated> {
        let mut all = Vec::new();
        for copy in self.facts.copies.iter().filter(|copy| copy.has_own_fields || !copy.templates.is_empty()) {
            all.push(Templated { entry: Some(copy.id.clone()), ..merged(&copy.item, &copy.templates, &copy.roots) });
        }
        for content in self.active.all.iter().filter(|content| !content.templates.is_empty()) {
            let Some(item) = content.item() else { continue };
            let activation = self.active.listed_position(content.position);
            all.push(Templated { activation, ..merged(item, &content.templates, &content.roots) });
        }
        all
    }
}
