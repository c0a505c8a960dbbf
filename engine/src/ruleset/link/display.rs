//! Links display hints.

use super::places::{FIELD, texts};
use super::{At, Linker};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    pub(super) fn display(&mut self, display: &mut DisplayHints, at: At) {
        let DisplayHints { groups, fields, types } = display;
        let mut showing = self.everywhere();
        showing.has_choice = true;
        for (at, group) in at.key("groups").members(groups) {
            self.group(group, &showing, at);
        }
        self.keyed(Kind::Field, fields, at.key("fields"), |linker, _, hints, at| {
            linker.hints(hints, &showing, at);
            for (at, Companion { field, role: _ }) in at.key("with").members(&mut hints.with) {
                linker.references(Kind::Field, field, at.key("field"));
            }
        });
        self.keyed(Kind::ContentType, types, at.key("types"), |linker, content_type, of, at| {
            let TypeHints { state, fields, quantity: _ } = of;
            let per_copy = linker.over_copies(&showing, content_type);
            for (at, _, hints) in at.key("state").entries(state).chain(at.key("fields").entries(fields)) {
                linker.hints(hints, &per_copy, at);
            }
        });
    }

    fn group(&mut self, group: &mut Group, showing: &Place, at: At) {
        let Group { kind, members, show_when, section_by, sort_by, pack, id: _, label: _, priority: _, visibility: _ } =
            group;
        *pack = self.pack.clone();
        self.condition(show_when, showing, at.key("showWhen"));
        let Some(Members { of, condition, from: _ }) = members else { return };
        let place = self.everywhere();
        let per_member = match kind {
            GroupKind::Fields => place.with(Root::Item, FIELD.clone()),
            GroupKind::Actions => {
                let listing =
                    Shape::closed().with("id", Type::Text).with("entry", Type::Text).with("source", Type::Text);
                place.with(Root::Item, listing.with("tags", texts()))
            }
            GroupKind::Content => {
                self.query_type(of, at.key("members").key("type"));
                self.over_copies(&place, of)
            }
        };
        self.condition(condition, &per_member, at.key("members").key("where"));
        self.formulas(section_by, &per_member, &[Type::Int, Type::Text], at.key("sectionBy"));
        self.formulas(sort_by, &per_member, &[Type::Decimal, Type::Text], at.key("sortBy"));
    }

    fn hints(&mut self, hints: &mut Hints, showing: &Place, at: At) {
        // The companions in `with` are references only in a field's hints, so the caller links them.
        let Hints {
            format,
            show_when,
            rolls,
            pack,
            with: _,
            groups: _,
            priority: _,
            visibility: _,
            label: _,
            short_label: _,
            unit: _,
            input: _,
            hidden: _,
        } = hints;
        *pack = self.pack.clone();
        self.condition(show_when, showing, at.key("showWhen"));
        match format {
            Format::Bands(set) => self.references(Kind::Bands, set, at.key("format").key("bands")),
            Format::Plain | Format::Signed | Format::Percent | Format::Dice | Format::Fraction => {}
        }
        for (at, FieldRoll { action, params }) in at.key("rolls").members(rolls) {
            self.references(Kind::Action, action, at.key("action"));
            let Some(action) = self.rules.actions.get(action) else { continue };
            for (at, name, value) in at.key("params").entries(params) {
                if let Some(decl) = action.params.get(name) {
                    *value = self.qualified(value, decl, at);
                }
            }
        }
    }
}
