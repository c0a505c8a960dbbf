//! Links content types and items.

use super::effect::Holder;
use super::places::{Carrier, declared, seen_type};
use super::{At, INT, Linker, Location, TEXT};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Formula, Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::item_fields::has_shape;
use crate::ruleset::rules::find_near;
use crate::ruleset::{Kind, Mention};

impl Linker<'_> {
    pub(super) fn content_type(&mut self, id: &Id, of: &mut ContentType, at: At) {
        let ContentType {
            fields,
            state,
            computed,
            name_from,
            copies,
            actions,
            effects,
            follow_ups,
            grants,
            reapply,
            effects_when,
            grant_only: _,
            id: _,
            carried: _,
            equippable: _,
            label: _,
            texts: _,
        } = of;
        let carrier = self.carrier(id, None);
        for (at, _, decl) in at.key("fields").entries(fields).chain(at.key("state").entries(state)) {
            self.stored_declaration(decl, &carrier.item_only, at);
        }
        self.mention_all(Mention::StateKey, name_from, at.key("nameFrom"));
        self.computed_values(computed, id, None, &carrier, at.key("computed"));
        if let Some(CopyLimits { max, per_item }) = copies {
            let place = self.everywhere();
            self.formulas(max, &place, INT, at.key("copies").key("max"));
            self.formulas(per_item, &place, INT, at.key("copies").key("perItem"));
        }
        self.condition(effects_when, &carrier.place, at.key("effectsWhen"));
        self.effects(effects, &carrier.place, Holder::Type, at.key("effects"));
        self.action_entries(actions, &carrier.acting, at.key("actions"));
        self.follow_ups(follow_ups, &carrier.acting, &[actions], at.key("followUps"));
        self.grants(grants, &carrier.place, at.key("grants"));
        if let Some(reapply) = reapply {
            self.reapply(reapply, &state.iter().map(|(key, decl)| (key.clone(), decl)).collect(), at.key("reapply"));
        }
    }

    pub(in crate::ruleset) fn item(&mut self, item: &mut Item, location: &Location) {
        let Item {
            id,
            content_type,
            overrides,
            extends,
            tags,
            remove_tags,
            fields,
            state,
            computed,
            effects,
            follow_ups,
            actions,
            choices,
            grants,
            immune_to,
            auras,
            reapply,
            name_from,
            standard_copies,
            keeps_templates,
            prerequisites,
            applies_to,
            position,
            type_position,
            params,
            effects_when,
            grant_only: _,
            keeps_fields: _,
            repeatable: _,
            suppress: _,
            hidden: _,
        } = item;
        self.location = location.clone();
        let at = At::Root;
        let rules = self.rules;
        // The type and the parent were qualified when the item was declared.
        self.mention_all(Mention::Reference(Kind::ContentType), content_type, at.key("type"));
        self.mention_all(Mention::Reference(Kind::Content), extends, at.key("extends"));
        let Some((_, outline)) = find_near(&rules.content, overrides.as_ref().unwrap_or(id), *position) else { return };
        if outline.content_type.is_empty() {
            self.problems.formulas.push(location.place(Error::shape("missing field `type`").with("id", id), at));
        }
        let seen_type = seen_type(outline);
        let carrier = self.item_carrier(outline);
        let Carrier { place, item_only, acting } = &carrier;

        let over_base = outline.is_template().then(|| {
            let base = self.item_type(seen_type);
            let params = Shape::closed().with_all(declared(&outline.params));
            item_only.with(Root::Base, base.clone()).with(Root::Prior, base).with(Root::Params, params)
        });
        *type_position = rules.content_types.get_index_of(seen_type).unwrap_or(0);
        self.tags(tags, at.key("tags"));
        self.tags(remove_tags, at.key("removeTags"));
        for (at, name, value) in at.key("fields").entries(fields) {
            self.mention_key(Mention::ItemField, at);
            let (Some(value), Some(decl)) = (value, rules.item_field(seen_type, name)) else { continue };
            match &over_base {
                Some(over_base) => self.template_value(value, decl, over_base, at),
                None if has_shape(decl, value.written()) => self.value(value, decl, item_only, at),
                // It is reported with the item's other faulty fields.
                None => {}
            }
        }
        for (at, _, decl) in at.key("params").entries(params) {
            self.declaration(decl, item_only, at);
        }
        for (at, _, decl) in at.key("state").entries(state) {
            self.mention_key(Mention::StateKey, at);
            self.stored_declaration(decl, item_only, at);
        }
        self.mention_all(Mention::StateKey, name_from, at.key("nameFrom"));
        self.computed_values(computed, seen_type, Some(outline), &carrier, at.key("computed"));
        self.condition(effects_when, place, at.key("effectsWhen"));
        self.effects(effects, place, Holder::Item, at.key("effects"));
        self.action_entries(actions, acting, at.key("actions"));
        let type_actions = rules.content_types.get(seen_type).map_or(&[][..], |of| &of.actions);
        self.follow_ups(follow_ups, acting, &[actions, &outline.actions, type_actions], at.key("followUps"));
        self.choices(choices, place, at.key("choices"));
        self.grants(grants, place, at.key("grants"));
        for (at, immunity) in at.key("immuneTo").members(immune_to) {
            self.immunity(immunity, place, at);
        }
        self.auras(auras, &outline.id, place, at.key("auras"));
        self.prerequisites(prerequisites, place, at.key("prerequisites"));
        if let Some(reapply) = reapply {
            self.reapply(reapply, &rules.state_decls(outline, &[]), at.key("reapply"));
        }
        for (at, query) in at.key("standardCopies").members(standard_copies) {
            self.content_only_query(query, at);
        }
        for (at, kept) in at.key("keepsTemplates").members(keeps_templates) {
            self.kept_template(kept, &place.inputs_only(), at);
        }
        for (at, query) in at.key("appliesTo").members(applies_to) {
            self.content_only_query(query, at);
        }
    }

    /// A template may give text as a `{ formula }`.
    fn template_value(&mut self, value: &mut Formula, decl: &ValueDecl, place: &Place, at: At) {
        match value.wrapped() {
            Some(mut inner) if !decl.kind.takes_formulas() && !decl.kind.has_members() => {
                self.formula(&mut inner, place, TEXT, at.key("formula"));
                value.evaluate_as(inner);
            }
            _ => self.value(value, decl, place, at),
        }
    }

    fn kept_template(&mut self, kept: &mut KeptTemplate, keeper: &Place, at: At) {
        let KeptTemplate { template, copies, content, params, when, scope: _ } = kept;
        self.references(Kind::Template, template, at.key("template"));
        match (copies, content) {
            (Some(query), None) => {
                self.query(query, keeper, at.key("copies"));
            }
            (None, Some(query)) => {
                let owner = Shape::closed().with("id", Type::Text).with("item", Type::Dyn);
                self.query(query, &keeper.with(Root::Owner, owner), at.key("content"));
            }
            _ => self.report(Error::shape("expected one of `copies` and `content`"), at),
        }
        self.condition(when, keeper, at.key("when"));
        let Some(template) = self.rules.content.get(template) else { return };
        for (at, name, value) in at.key("params").entries(params) {
            match template.params.get(name) {
                Some(decl) => self.formulas(value, keeper, &[decl.formula_type()], at),
                None => self.formula_error(value.written(), &Error::new(ErrorCode::UnknownName).with("name", name), at),
            }
        }
    }

    /// Each computed value reads only those before it.
    fn computed_values(
        &mut self,
        own: &mut Map<ComputedDecl>,
        content_type: &Id,
        item: Option<&Item>,
        carrier: &Carrier,
        at: At,
    ) {
        for (at, name, ComputedDecl { kind, formula }) in at.entries(own) {
            let earlier = self.computed(content_type, item).get_index_of(name).unwrap_or(0);
            let place = carrier.place.with(Root::Own, self.copy_type(content_type, item, earlier));
            self.formula(formula, &place, &[kind.formula_type()], at.key("formula"));
        }
    }

    pub(super) fn prerequisites(&mut self, prerequisites: &mut [Prerequisite], place: &Place, at: At) {
        for (at, Prerequisite { when, id: _ }) in at.members(prerequisites) {
            self.condition(when, place, at.key("when"));
        }
    }

    pub(super) fn immunity(&mut self, immunity: &mut Immunity, place: &Place, at: At) {
        let Immunity { items, query, when, id: _, scope: _ } = immunity;
        let place = place.inputs_only();
        self.references(Kind::Content, items, at.key("items"));
        self.condition(when, &place, at.key("when"));
        if let Some(query) = query {
            let of = self.rules.find(&self.rules.content_types, self.pack, &query.of);
            let entry = Shape::open()
                .with("id", Type::Text)
                .with("appliedBy", Type::Text)
                .with_all(of.into_iter().flat_map(|(_, _, of)| declared(&of.state)));
            self.query(query, &place.with(Root::Entry, entry), at.key("query"));
        }
    }

    fn reapply(&mut self, reapply: &mut Reapply, declared: &Map<&ValueDecl>, at: At) {
        let Reapply { matching, state } = reapply;
        let unknown = |key: &Id| Error::new(ErrorCode::UnknownStateKey).with("key", key);
        for (at, key) in at.key("match").members(matching) {
            self.mention(Mention::StateKey, at);
            if !declared.contains_key(key) && key != "appliedBy" {
                self.report(unknown(key), at);
            }
        }
        for (at, key, merge) in at.key("state").entries(state) {
            self.mention_key(Mention::StateKey, at);
            match declared.get(key) {
                None => self.report(unknown(key), at),
                Some(decl) if *merge == Merge::Add && !decl.kind.is_numeric() => {
                    self.report(
                        Error::new(ErrorCode::WrongType).with("target", key).with("expected", ValueType::Integer),
                        at,
                    );
                }
                Some(_) => {}
            }
        }
    }
}
