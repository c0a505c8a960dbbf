//! Links grants.

use super::{At, Linker, TEXT};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Place, Root, Type};
use crate::model::*;
use crate::ruleset::{Kind, Mention, presets};

impl Linker<'_> {
    pub(super) fn grants(&mut self, grants: &mut [Grant], place: &Place, at: At) {
        for (at, grant) in at.members(grants) {
            self.grant(grant, place, at);
        }
    }

    fn grant(&mut self, grant: &mut Grant, place: &Place, at: At) {
        let Grant { item, for_each, when, available, choices, state, pack, scope, waive_prerequisites: _ } = grant;
        *pack = self.pack.clone();
        let mut on_sheet = place.clone();
        if let Some(list) = for_each {
            let list = self.formula(list, &place.inputs_only(), &[Type::list(Type::Dyn)], at.key("forEach"));
            on_sheet = place.with(Root::Element, list.element().unwrap_or(Type::Dyn)).with(Root::Position, Type::Int);
        }
        let place = &on_sheet.inputs_only();
        match item {
            GrantItem::Written(id) => self.references(Kind::Content, id, at.key("item")),
            GrantItem::Computed { formula } => self.formulas(formula, place, TEXT, at.key("item").key("formula")),
            GrantItem::Queried { query } => {
                self.query(query, place, at.key("item").key("query"));
            }
        }
        self.condition(when, place, at.key("when"));
        self.condition(available, &on_sheet, at.key("available"));
        let rules = self.rules;
        let granted = item.written().and_then(|id| rules.content.get(id));
        for (at, key, value) in at.key("state").entries(state) {
            let of = granted
                .map_or(Some(Type::Dyn), |item| rules.state_decls(item, &[]).get(key).map(|decl| decl.formula_type()));
            match of {
                Some(of) => self.formulas(value, place, &[of], at),
                None => self.report(Error::new(ErrorCode::UnknownStateKey).with("key", key), at),
            }
        }
        if *scope == Scope::Applied {
            for (at, key, _) in at.key("choices").entries(choices) {
                self.unknown("choice", key, at);
            }
        } else if !choices.is_empty() {
            self.presets(choices, place, at.key("choices"));
            self.check_later(item.written(), choices, at.key("choices"));
        }
    }

    /// An option is qualified when the grant is made, since only its choice says whether it is content.
    fn presets(&mut self, presets: &mut Presets, place: &Place, at: At) {
        for (at, _, picks) in at.entries(presets) {
            for (at, Preset { option, choices }) in at.members(picks) {
                self.formulas(option, place, &[Type::Text, Type::Decimal], at.key("option"));
                let written = option.written().and_then(|option| option.as_text());
                if written.is_some_and(|id| self.rules.resolve(Kind::Content, self.pack, id).is_some()) {
                    self.mention(Mention::Reference(Kind::Content), at.key("option"));
                }
                self.presets(choices, place, at.key("choices"));
            }
        }
    }

    fn check_later(&mut self, item: Option<&Id>, presets: &Presets, at: At) {
        let Some(item) = item else { return };
        let error = self.location.place(Error::new(ErrorCode::UnknownReference).with("pack", self.pack), at);
        self.presets.push(presets::Written {
            item: item.clone(),
            presets: presets.clone(),
            pack: self.pack.clone(),
            error,
        });
    }
}
