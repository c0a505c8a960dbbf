//! The values that are worked out for each copy, after every field.

use super::{Activation, Evaluation};
use crate::base::{Error, ErrorCode, Literal, Map};
use crate::formula::{Bindings, Record, Root};
use crate::model::ComputedDecl;

/// A copy's values, and why any are missing.
pub(super) type Computed = (Record, Vec<Error>);

/// The roots with computed values in `self`, beneath its own keys.
fn with_computed(roots: &Bindings, computed: &Record) -> Bindings {
    match roots.get(Root::Own).filter(|_| !computed.is_empty()) {
        Some(own) => roots.with(Root::Own, computed.with_all_of(own)),
        None => roots.clone(),
    }
}

impl Evaluation {
    pub(crate) fn computed_values(&self, position: usize) -> &Computed {
        static NONE: Computed = (Record::EMPTY, Vec::new());
        let copy = &self.facts.copies[position];
        if !copy.may_compute {
            return &NONE;
        }
        self.computed[position].get_or_init(|| {
            let own = std::iter::once(&copy.item).chain(&copy.templates).flat_map(|item| &item.computed);
            let mut decls = Map::<&ComputedDecl>::default();
            for (name, decl) in self.rules().type_of(&copy.item).into_iter().flat_map(|of| &of.computed).chain(own) {
                decls.insert(name.clone(), decl);
            }
            let mut values = Record::default();
            let mut errors = Vec::new();
            for (name, decl) in decls {
                let base = (!copy.templates.is_empty()).then(|| self.rules().item_view(&copy.item, &self.facts));
                let value =
                    decl.formula.evaluate(self, &with_computed(&copy.roots, &values).with_some(Root::Base, base));
                match value.and_then(|value| decl.kind.coerce(value).ok_or_else(Error::mismatch)) {
                    Ok(value) => values.set(name, value),
                    Err(cause) => errors.push(
                        Error::new(ErrorCode::FormulaError)
                            .with("entry", &copy.id)
                            .with("name", name)
                            .with("cause", cause.code),
                    ),
                }
            }
            Box::new((values, errors))
        })
    }

    /// What an activation's actions and follow-ups see: its roots, with its copy's computed values.
    pub(crate) fn acting_roots(&self, activation: &Activation) -> Bindings {
        activation.copy.map_or_else(
            || activation.roots.clone(),
            |copy| with_computed(&activation.roots, &self.computed_values(copy).0),
        )
    }

    /// A copy's `item` and `self`, with its computed values.
    pub(crate) fn copy_roots(&self, position: usize) -> Bindings {
        with_computed(&self.facts.copies[position].roots, &self.computed_values(position).0)
    }

    pub(super) fn computed_outputs(&self) -> Map<Map<Literal>> {
        let outputs = self.facts.copies.iter().enumerate().filter_map(|(position, copy)| {
            let values = Some(&self.computed_values(position).0).filter(|values| !values.is_empty())?;
            Some((copy.id.clone(), values.iter().map(|(name, value)| (name.clone(), value.to_literal())).collect()))
        });
        outputs.collect()
    }
}
