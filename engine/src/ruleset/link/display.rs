//! Links display hints.

use super::Linker;
use super::places::{FIELD, texts};
use crate::formula::{Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    pub(super) fn display(&mut self, display: &mut DisplayHints) {
        let mut showing = self.everywhere();
        showing.has_choice = true;
        for group in &mut display.groups {
            self.group(group, &showing);
        }
        self.keys(Kind::Field, &mut display.fields);
        for hints in display.fields.values_mut() {
            self.hints(hints, &showing);
            self.references(Kind::Field, hints.with.iter_mut().map(|companion| &mut companion.field));
        }
        self.keys(Kind::ContentType, &mut display.types);
        for (content_type, of) in &mut display.types {
            let per_copy = self.over_copies(&showing, content_type);
            for hints in of.state.values_mut().chain(of.fields.values_mut()) {
                self.hints(hints, &per_copy);
            }
        }
    }

    fn group(&mut self, group: &mut Group, showing: &Place) {
        group.pack = self.pack.clone();
        self.condition(&mut group.show_when, showing);
        let Some(members) = &mut group.members else { return };
        let place = self.everywhere();
        let per_member = match group.kind {
            GroupKind::Fields => place.with(Root::Item, FIELD.clone()),
            GroupKind::Actions => {
                let listing = ["id", "entry", "source"]
                    .into_iter()
                    .fold(Shape::closed(), |shape, key| shape.with(key, Type::Text));
                place.with(Root::Item, listing.with("tags", texts()))
            }
            GroupKind::Content => {
                self.query_type(&mut members.of);
                self.over_copies(&place, &members.of)
            }
        };
        self.condition(&mut members.condition, &per_member);
        self.formulas(&mut group.section_by, &per_member, &[Type::Int, Type::Text]);
        self.formulas(&mut group.sort_by, &per_member, &[Type::Decimal, Type::Text]);
    }

    fn hints(&mut self, hints: &mut Hints, showing: &Place) {
        hints.pack = self.pack.clone();
        self.condition(&mut hints.show_when, showing);
        if let Format::Bands(set) = &mut hints.format {
            self.reference(Kind::Bands, set);
        }
        for roll in &mut hints.rolls {
            self.reference(Kind::Action, &mut roll.action);
            let Some(action) = self.rules.actions.get(&roll.action) else { continue };
            for (name, value) in &mut roll.params {
                if let Some(decl) = action.params.get(name) {
                    *value = self.qualified(value, decl);
                }
            }
        }
    }
}
