//! Links a rules document.

use super::effect::Holder;
use super::places::in_any_owner;
use super::{ANY, At, Linker, Location, NUMBER};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::{Kind, Mention};

impl Linker<'_> {
    pub(in crate::ruleset) fn rules_document(&mut self, document: &mut RulesDocument, location: &Location) {
        let RulesDocument {
            fields,
            links,
            content_types,
            template_fields,
            situational,
            result_bands,
            actions,
            effects,
            follow_ups,
            creation,
            standard_copies,
            immune_to,
            choices,
            constraints,
            display,
            tags,
            extend_choices,
            extend_enums: _,
            roll_tallies: _,
        } = document;
        self.location = location.clone();
        let at = At::Root;
        let place = self.everywhere();
        let owner = in_any_owner(&place);
        self.tags(tags, at.key("tags"));
        for (at, _, field) in at.key("fields").entries(fields) {
            self.field(field, &place, at);
        }
        for (at, name, slot) in at.key("links").entries(links) {
            self.link_slot(name, slot, at);
        }
        for (at, _, decl) in at.key("templateFields").entries(template_fields) {
            let any_item = self.item_only(&Id::default());
            self.stored_declaration(decl, &any_item, at);
        }
        for (at, name, of) in at.key("contentTypes").entries(content_types) {
            self.content_type(&Id::qualify(self.pack, name), of, at);
        }
        for (at, choice) in at.key("situational").members(situational) {
            self.situational(choice, &place, at);
        }
        for (at, _, set) in at.key("resultBands").entries(result_bands) {
            self.band_set(set, &place, at);
        }
        for (at, action) in at.key("actions").members(actions) {
            let user = self.rules.used_actions.get(&Id::qualify(self.pack, &action.id)).cloned().flatten();
            let carrier = self.carrier(&user.unwrap_or_default(), None);
            self.action(action, &carrier.acting.with(Root::Base, Type::Dyn), at);
        }
        self.effects(effects, &owner, Holder::Rules, at.key("effects"));
        self.follow_ups(follow_ups, &owner, &[], at.key("followUps"));
        for (at, start) in at.key("creation").members(creation) {
            self.creation_start(start, at);
        }
        for (at, query) in at.key("standardCopies").members(standard_copies) {
            self.content_only_query(query, at);
        }
        for (at, immunity) in at.key("immuneTo").members(immune_to) {
            immunity.id = Id::qualify(self.pack, &immunity.id);
            self.immunity(immunity, &owner, at);
        }
        self.choices(choices, &owner, at.key("choices"));
        for (at, extended, choices) in at.key("extendChoices").entries(extend_choices) {
            if extended.local() != "rules" {
                self.mention_key(Mention::Reference(Kind::Content), at);
            }
            for (at, path, added) in at.entries(choices) {
                self.added_options(extended, path, added, at);
            }
        }
        for (at, constraint) in at.key("constraints").members(constraints) {
            self.constraint(constraint, &place, at);
        }
        self.display(display, at.key("display"));
    }

    fn field(&mut self, field: &mut Field, place: &Place, at: At) {
        let Field {
            decl,
            formula,
            tags,
            name_from,
            absorbed_by,
            overflow,
            limits,
            id: _,
            input: _,
            rounding: _,
            recommend: _,
        } = field;
        // A field's default is a plain value: it reads nothing.
        let default = decl.default.take();
        self.declaration(decl, place, at);
        if let Some(mut default) = default {
            self.value(&mut default, decl, &Place::only(Root::Item, Shape::closed()), at.key("default"));
            decl.default = Some(default);
        }
        self.formulas(formula, place, &[decl.kind.formula_type()], at.key("formula"));
        self.computed_tags(tags, place, at.key("tags"));
        self.references(Kind::Field, name_from, at.key("nameFrom"));
        self.references(Kind::Field, absorbed_by, at.key("absorbedBy"));
        for (at, overflow) in at.key("overflow").members(overflow) {
            let Overflow { into, by, reset, tags, at: _, inclusive: _, carry: _ } = overflow;
            self.references(Kind::Field, into, at.key("into"));
            self.formulas(by, place, NUMBER, at.key("by"));
            self.formulas(reset, place, NUMBER, at.key("reset"));
            self.tags(tags, at.key("tags"));
        }
        self.formulas(limits, place, NUMBER, at.key("limits"));
    }

    fn link_slot(&mut self, name: &Id, slot: &mut LinkSlot, at: At) {
        let LinkSlot { pack, fields } = slot;
        let Some(pack) = pack.as_ref().filter(|pack| self.rules.packs.contains_key(*pack)) else { return };
        self.view_fields(fields, pack, &Id::qualify(self.pack, name), at.key("fields"));
    }

    /// Each field that a link slot or an aura reads of another character must be one of that character's pack.
    pub(super) fn view_fields(&mut self, fields: &mut Map<ValueDecl>, pack: &Id, reader: &str, at: At) {
        for (at, id, decl) in at.entries(fields) {
            if self.rules.find(&self.rules.fields, pack, id).is_none_or(|(_, _, field)| field.decl.kind != decl.kind) {
                let error = Error::new(ErrorCode::LinkFieldMismatch).with("link", reader).with("field", id);
                self.problems.references.push(self.location.place(error.with("pack", pack), at));
            }
        }
    }

    fn creation_start(&mut self, start: &mut CreationStart, at: At) {
        let CreationStart { id, action, params, random: _, pack: _ } = start;
        self.references(Kind::Action, action, at.key("action"));
        let Some(action) = self.rules.actions.get(action) else { return };
        for (name, decl) in &action.params {
            if decl.is_required_param() && !params.contains_key(name) {
                self.report(
                    Error::new(ErrorCode::MissingParam).with("param", name).with("creation", &*id),
                    at.key("id"),
                );
            }
        }
    }

    fn constraint(&mut self, constraint: &mut Constraint, place: &Place, at: At) {
        let Constraint { check, data, copies, id: _ } = constraint;
        let mut place = place.clone();
        if let Some(Query { of, condition }) = copies {
            self.references(Kind::ContentType, of, at.key("copies").key("type"));
            place = self.carrier(of, None).acting.without(Root::OwnPicks);
            self.condition(condition, &place, at.key("copies").key("where"));
        }
        self.condition(check, &place, at.key("check"));
        self.formulas(data, &place, ANY, at.key("data"));
    }
}
