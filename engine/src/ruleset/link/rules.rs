//! Links a rules document.

use super::places::texts;
use super::{ANY, Linker, Location, NUMBER};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl<'a> Linker<'a> {
    pub(in crate::ruleset) fn rules_document(&mut self, document: &mut RulesDocument, path: Location<'a>) {
        self.path = path;
        let place = self.everywhere();
        for field in document.fields.values_mut() {
            self.field(field, &place);
        }
        for (name, slot) in &document.links {
            self.link_slot(name, slot);
        }
        for decl in document.template_fields.values_mut() {
            let any_item = self.item_only(&Id::default());
            self.declaration(decl, &any_item);
        }
        for (name, of) in &mut document.content_types {
            self.content_type(&Id::qualify(self.pack, name), of);
        }
        for choice in &mut document.situational {
            self.situational(choice, &place);
        }
        for set in document.result_bands.values_mut() {
            self.band_set(set, &place);
        }
        for action in &mut document.actions {
            let user = self.rules.used_actions.get(&Id::qualify(self.pack, &action.id)).cloned().flatten();
            let carrier = self.carrier(&user.unwrap_or_default(), None);
            self.action(action, &carrier.acting.with(Root::Base, Type::Dyn));
        }
        self.effects(&mut document.effects, &place, super::effect::Holder::Rules);
        self.follow_ups(&mut document.follow_ups, &place, &[]);
        for start in &mut document.creation {
            self.creation_start(start);
        }
        for query in &mut document.standard_copies {
            self.content_only_query(query);
        }
        for immunity in &mut document.immune_to {
            immunity.id = Id::qualify(self.pack, &immunity.id);
            self.immunity(immunity, &place);
        }
        self.choices(&mut document.choices, &place);
        for constraint in &mut document.constraints {
            self.constraint(constraint, &place);
        }
        self.display(&mut document.display);
    }

    fn field(&mut self, field: &mut Field, place: &Place) {
        // A default is a plain value: it reads nothing.
        let default = field.decl.default.take();
        self.declaration(&mut field.decl, place);
        if let Some(mut default) = default {
            self.value(&mut default, &field.decl, &Place::only(Root::Item, Shape::closed()));
            field.decl.default = Some(default);
        }
        self.formulas(&mut field.formula, place, &[field.decl.kind.formula_type()]);
        self.computed_tags(&mut field.tags, place);
        self.references(Kind::Field, field.name_from.iter_mut().chain(&mut field.absorbed_by));
        for overflow in &mut field.overflow {
            self.reference(Kind::Field, &mut overflow.into);
            self.formulas(overflow.by.iter_mut().chain([&mut overflow.reset]), place, NUMBER);
        }
        if let Some(Range { min, max }) = &mut field.limits {
            self.formulas(min.iter_mut().chain(max), place, NUMBER);
        }
    }

    fn link_slot(&mut self, name: &Id, slot: &LinkSlot) {
        let Some(pack) = slot.pack.as_ref().filter(|pack| self.rules.packs.contains_key(*pack)) else { return };
        for (id, decl) in &slot.fields {
            if self.rules.find(&self.rules.fields, pack, id).is_none_or(|(_, _, field)| field.decl.kind != decl.kind) {
                let error = Error::new(ErrorCode::LinkFieldMismatch)
                    .with("link", Id::qualify(self.pack, name))
                    .with("field", id);
                self.problems.references.push(error.with("pack", pack).at(self.path));
            }
        }
    }

    fn situational(&mut self, choice: &mut Situational, place: &Place) {
        self.references(
            Kind::Field,
            choice.incoming.iter_mut().flat_map(|incoming| incoming.fields.iter_mut().flatten()),
        );
        self.condition(&mut choice.available, place);
        self.effects(&mut choice.effects, place, super::effect::Holder::Rules);
    }

    fn band_set(&mut self, written: &mut WrittenBands, place: &Place) {
        let (value, bands) = match written {
            WrittenBands::List(bands) => (None, bands),
            WrittenBands::Valued(set) => (set.value.as_mut(), &mut set.bands),
        };
        let [_, tallies] = self.situational_and_tallies();
        let place = self.in_any_action(place).with(Root::Item, Type::Dyn).with(Root::Own, Type::Dyn);
        let faces = Shape::closed()
            .with("faces", Type::list(Type::Int))
            .with("kept", Type::list(Type::Int))
            .with("empty", Type::Bool);
        let mut roll =
            faces.with("total", Type::Int).with("unbounded", Type::Int).with("tallies", tallies).with("tags", texts());
        if let Some(value) = value {
            let of = self.formula(value, &place.with(Root::Roll, roll.clone()), ANY);
            roll = roll.with("value", of);
        }
        self.condition(bands.iter_mut().map(|band| &mut band.when), &place.with(Root::Roll, roll));
    }

    fn creation_start(&mut self, start: &mut CreationStart) {
        self.reference(Kind::Action, &mut start.action);
        let params = self.rules.actions.get(&start.action).into_iter().flat_map(|action| &action.params);
        for (name, _) in params.filter(|(name, decl)| decl.is_required_param() && !start.params.contains_key(*name)) {
            self.report(Error::new(ErrorCode::MissingParam).with("param", name).with("creation", &start.id));
        }
    }

    fn constraint(&mut self, constraint: &mut Constraint, place: &Place) {
        let mut place = place.clone();
        if let Some(copies) = &mut constraint.copies {
            self.reference(Kind::ContentType, &mut copies.of);
            place = self.carrier(&copies.of, None).acting.clone();
            self.condition(&mut copies.condition, &place);
        }
        self.condition([&mut constraint.check], &place);
        self.formulas(constraint.data.values_mut(), &place, ANY);
    }
}
