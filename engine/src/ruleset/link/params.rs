//! Links parameters: an action's own, and those that content adds.

use super::places::{FIELD, field_shape};
use super::{At, Linker, NUMBER};
use crate::base::{Id, Map};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::{AddedParam, AddedParams, Param, Referent, ValueType};

/// The type that formulas see a parameter with.
fn seen_type(param: &Param) -> Type {
    if param.kind == ValueType::Id && param.of == Some(Referent::Field) {
        field_shape().with("value", Type::Dyn).into()
    } else {
        param.kind.formula_type()
    }
}

impl Linker<'_> {
    /// Links an action's parameters, and gives the type of `params`. `roles` is the type of `participants`.
    pub(super) fn own_params(&mut self, params: &mut Map<Param>, owner: &Place, roles: &Type, at: At) -> Shape {
        let all = Shape::closed().with_all(params.iter().map(|(name, param)| (name, seen_type(param))));
        let derived: Vec<Id> =
            params.iter().filter(|(_, param)| param.is_derived()).map(|(name, _)| name.clone()).collect();
        let place = owner.with(Root::Params, all.clone());
        for (at, name, param) in at.entries(params) {
            self.param(param, &place, at);
            self.derivation(param, (name, &derived), &all, &owner.with(Root::Participants, roles.clone()), at);
        }
        all
    }

    /// `owner` is the place of the effect's own formulas.
    pub(super) fn added_params(&mut self, added: &mut AddedParams, owner: &Place, at: At) {
        let AddedParams { entries, written_at } = added;
        *written_at = self.written_at(at);
        let is_derived = |entry: &AddedParam| matches!(entry, AddedParam::Declared(param) if param.is_derived());
        let derived: Vec<Id> =
            entries.iter().filter(|(_, entry)| is_derived(entry)).map(|(name, _)| name.clone()).collect();
        let place = owner.with(Root::Params, Type::Dyn);
        for (at, name, entry) in at.entries(entries) {
            match entry {
                AddedParam::Bounds(range) => self.formulas(range, &place, NUMBER, at),
                AddedParam::Declared(param) => {
                    self.param(param, &place, at);
                    self.derivation(
                        param,
                        (name, &derived),
                        &Shape::open(),
                        &owner.with(Root::Participants, Type::Dyn),
                        at,
                    );
                }
            }
        }
    }

    fn param(&mut self, param: &mut Param, place: &Place, at: At) {
        // Its formula stands in a place of its own.
        let Param { decl, formula: _ } = param;
        let mut condition = decl.condition.take();
        self.declaration(decl, place, at);
        let candidate = if let Some(Referent::Content(of)) = &decl.of { self.item_type(of) } else { FIELD.clone() };
        self.condition(&mut condition, &place.without(Root::Params).with(Root::Item, candidate), at.key("where"));
        decl.condition = condition;
    }

    /// Links a derived parameter's formula. Of the `derived` parameters, it reads only those before its own name.
    fn derivation(&mut self, param: &mut Param, (name, derived): (&Id, &[Id]), all: &Shape, place: &Place, at: At) {
        let Some(formula) = &mut param.formula else { return };
        let readable = all.clone().refusing(derived.iter().skip_while(|earlier| *earlier != name));
        self.formula(
            formula,
            &place.with(Root::Params, readable),
            &[param.decl.kind.formula_type()],
            at.key("formula"),
        );
    }
}
