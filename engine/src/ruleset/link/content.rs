//! Links content types and items.

use std::sync::Arc;

use super::effect::Holder;
use super::places::{Carrier, declared};
use super::{INT, Linker, Location, TEXT};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;
use crate::ruleset::rules::find_near;

impl<'a> Linker<'a> {
    pub(super) fn content_type(&mut self, id: &Id, of: &mut ContentType) {
        let carrier = self.carrier(id, None);
        for decl in of.fields.values_mut().chain(of.state.values_mut()) {
            self.declaration(decl, &carrier.item_only);
        }
        self.computed_values(&mut of.computed, id, None, &carrier);
        if let Some(CopyLimits { max, per_item }) = &mut of.copies {
            let place = self.everywhere();
            self.formulas(max.iter_mut().chain(per_item), &place, INT);
        }
        self.effects(&mut of.effects, &carrier.place, Holder::Type);
        self.action_entries(&mut of.actions, &carrier.acting);
        self.follow_ups(&mut of.follow_ups, &carrier.acting, &[&of.actions]);
        self.grants(&mut of.grants, &carrier.place);
        if let Some(reapply) = &of.reapply {
            self.reapply(reapply, &of.state.iter().map(|(key, decl)| (key.clone(), decl)).collect());
        }
    }

    pub(in crate::ruleset) fn item(&mut self, item: &mut Item, path: Location<'a>) {
        self.path = path;
        let rules = self.rules;
        let id = item.overrides.as_ref().unwrap_or(&item.id);
        let Some((_, outline)) = find_near(&rules.content, id, item.position) else { return };
        if outline.content_type.is_empty() {
            self.problems.formulas.push(Error::shape("missing field `type`").with("id", &item.id).at(path));
        }
        // A template's formulas see the item it is laid over.
        let content_type = outline.applies_to.first().map_or(&outline.content_type, |query| &query.of);
        let carrier = self.carrier(content_type, Some(outline));
        let Carrier { place, item_only, .. } = &*carrier;

        let over_base = outline.is_template().then(|| {
            let base = self.item_type(content_type);
            item_only.with(Root::Base, base.clone()).with(Root::Prior, base)
        });
        let of_type = rules.content_types.get_full(content_type);
        item.type_position = of_type.map_or(0, |(position, ..)| position);
        for (name, value) in &mut item.fields {
            let decl = of_type.and_then(|(.., of)| of.fields.get(name)).or_else(|| rules.template_fields.get(name));
            if let (Some(value), Some(decl)) = (value, decl) {
                self.value(value, decl, over_base.as_ref().unwrap_or(item_only));
            }
        }
        for decl in item.state.values_mut() {
            self.declaration(decl, item_only);
        }
        self.computed_values(&mut item.computed, content_type, Some(outline), &carrier);
        self.effects(&mut item.effects, place, Holder::Item);
        self.action_entries(&mut item.actions, &carrier.acting);
        self.follow_ups(
            &mut item.follow_ups,
            &carrier.acting,
            &[&item.actions, of_type.map_or(&[], |(.., of)| &of.actions)],
        );
        self.choices(&mut item.choices, place);
        self.grants(&mut item.grants, place);
        for immunity in &mut item.immune_to {
            self.immunity(immunity, place);
        }
        self.condition(item.prerequisites.iter_mut().map(|prerequisite| &mut prerequisite.when), place);
        if let Some(reapply) = &item.reapply {
            self.reapply(reapply, &rules.state_decls(outline, &[]));
        }
        for query in &mut item.standard_copies {
            self.content_only_query(query);
        }
        for kept in &mut item.keeps_templates {
            self.reference(Kind::Template, &mut kept.template);
            self.content_only_query(&mut kept.copies);
            self.condition(&mut kept.when, &place.inputs_only());
        }
        for query in &mut item.applies_to {
            self.content_only_query(query);
        }
    }

    /// Each computed value reads only those before it.
    fn computed_values(
        &mut self,
        own: &mut Map<ComputedDecl>,
        content_type: &Id,
        item: Option<&Item>,
        carrier: &Carrier,
    ) {
        for (name, decl) in own {
            let earlier = self.computed(content_type, item).get_index_of(name).unwrap_or(0);
            let place = carrier.place.with(Root::Own, self.copy_type(content_type, item, earlier));
            self.formula(&mut decl.formula, &place, &[decl.kind.formula_type()]);
        }
    }

    fn action_entries(&mut self, entries: &mut [ActionEntry], place: &Place) {
        for entry in entries {
            match entry {
                ActionEntry::Inline(action) => self.action(Arc::make_mut(action), place),
                ActionEntry::Use(used) => {
                    self.reference(Kind::Action, &mut used.action);
                    self.arguments(used.params.values_mut(), place);
                }
            }
        }
    }

    pub(super) fn grants(&mut self, grants: &mut [Grant], place: &Place) {
        if grants.is_empty() {
            return;
        }
        let rules = self.rules;
        let place = place.inputs_only();
        for grant in grants {
            grant.pack = self.pack.clone();
            match &mut grant.item {
                MaybeComputed::Written(id) => self.reference(Kind::Content, id),
                MaybeComputed::Computed { formula } => {
                    self.formula(formula, &place, TEXT);
                }
            }
            self.condition(&mut grant.when, &place);
            for (key, value) in &mut grant.state {
                let granted = grant.item.written().and_then(|id| rules.content.get(id));
                let of = granted.map_or(Some(Type::Dyn), |item| {
                    rules.state_decls(item, &[]).get(key).map(|decl| decl.kind.formula_type())
                });
                match of {
                    Some(of) => {
                        self.formula(value, &place, &[of]);
                    }
                    None => self.report(Error::new(ErrorCode::UnknownStateKey).with("key", key)),
                }
            }
        }
    }

    pub(super) fn immunity(&mut self, immunity: &mut Immunity, place: &Place) {
        let place = place.inputs_only();
        self.references(Kind::Content, &mut immunity.items);
        self.condition(&mut immunity.when, &place);
        if let Some(query) = &mut immunity.query {
            let of = self.rules.find(&self.rules.content_types, self.pack, &query.of);
            let entry = Shape::open()
                .with("id", Type::Text)
                .with_all(of.into_iter().flat_map(|(_, _, of)| declared(&of.state)));
            self.query(query, &place.with(Root::Entry, entry));
        }
    }

    fn reapply(&mut self, reapply: &Reapply, state: &Map<&ValueDecl>) {
        for key in reapply.matching.iter().chain(reapply.state.keys()) {
            match state.get(key) {
                None => self.report(Error::new(ErrorCode::UnknownStateKey).with("key", key)),
                Some(decl) if reapply.state.get(key) == Some(&Merge::Add) && !decl.kind.is_numeric() => {
                    self.report(
                        Error::new(ErrorCode::WrongType).with("target", key).with("expected", ValueType::Integer),
                    );
                }
                Some(_) => {}
            }
        }
    }
}
