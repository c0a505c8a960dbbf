//! Links proposed changes.

use super::places::{BATCH, texts};
use super::{ANY, INT, Linker, NUMBER, TEXT};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Expr, Formula, Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::Kind;

/// Whose character a change names things of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Receiver {
    Actor,
    /// May use packs that aren't loaded.
    Participant,
    /// Has its own packs, so every reference must be qualified already.
    Link,
}

impl Linker<'_> {
    /// `roles` is the type of `participants`, where the action is known.
    pub(super) fn destination(&mut self, to: &mut Option<Destination>, roles: Option<&Type>) -> Receiver {
        match to {
            None | Some(Destination::Actor) => Receiver::Actor,
            Some(Destination::Link { link }) => {
                self.reference(Kind::Link, link);
                Receiver::Link
            }
            Some(Destination::Role(role)) => {
                if *role != "target" && roles.is_some_and(|roles| roles.member(role).is_err()) {
                    self.report(Error::new(ErrorCode::UnknownRole).with("role", role));
                }
                Receiver::Participant
            }
        }
    }

    pub(super) fn reference_for(&mut self, receiver: Receiver, kind: Kind, id: &mut Id) {
        match receiver {
            Receiver::Link if id.pack().is_none() => self.unknown(kind, id),
            Receiver::Link => {}
            Receiver::Participant if self.rules.is_foreign(id) => {}
            _ => self.reference(kind, id),
        }
    }

    pub(super) fn changes(&mut self, changes: &mut [ProposedChange], place: &Place, receiver: Receiver) {
        for change in changes.iter_mut() {
            self.change(change, place, receiver);
        }
    }

    fn change(&mut self, change: &mut ProposedChange, outer: &Place, receiver: Receiver) {
        let mut place = outer.clone();
        if let Some(list) = &mut change.for_each {
            let element = self.formula(list, outer, &[Type::list(Type::Dyn)]).element();
            place = place.with(Root::Element, element.unwrap_or(Type::Dyn));
        }
        if change.split.is_some() {
            place = place.with(Root::Part, Shape::closed().with("total", Type::Int).with("tag", Type::Text));
        }
        let place = &place;
        self.condition([&mut change.when, &mut change.active, &mut change.equipped].into_iter().flatten(), place);
        self.computed_tags(&mut change.tags, place);
        match &mut change.field {
            Some(MaybeComputed::Written(field)) => self.reference_for(receiver, Kind::Field, field),
            Some(MaybeComputed::Computed { formula }) if change.split.is_some() => {
                self.formula_error(formula.written(), &Error::mismatch())
            }
            Some(MaybeComputed::Computed { formula }) => {
                self.formula(formula, place, TEXT);
            }
            None => {}
        }
        match &mut change.entry {
            Some(ProposedEntry::Existing(MaybeComputed::Computed { formula })) => {
                self.formula(formula, place, TEXT);
            }
            Some(ProposedEntry::New(entry)) => self.new_entry(entry, place, receiver),
            _ => {}
        }
        if let Some(path) = &mut change.path {
            if let Some(MaybeComputed::Computed { formula }) = &mut path.entry {
                self.formula(formula, place, TEXT);
            }
            self.formula(&mut path.choice, place, &[texts()]);
        }
        self.formulas(&mut change.option, place, &[Type::Text, Type::Decimal]);
        self.content_formula(&mut change.source, Kind::Content, place, receiver);
        self.content_formula(&mut change.template, Kind::Template, place, receiver);
        self.arguments(change.params.values_mut(), place);

        let with_batch = place.with(Root::Batch, BATCH.clone());
        self.formulas(change.state.values_mut(), &with_batch, ANY);
        let passed_on = self.aim(change, &with_batch, receiver);
        let place = passed_on.as_ref().unwrap_or(place);
        self.formulas(&mut change.by, place, NUMBER);
        self.formulas(&mut change.value, place, ANY);
    }

    /// Links a change's query, if it has one, and gives the place where its formulas see each match.
    fn aim(&mut self, change: &mut ProposedChange, place: &Place, receiver: Receiver) -> Option<Place> {
        let (per_match, condition) = if let Some(copies) = &mut change.copies {
            self.reference_for(receiver, Kind::ContentType, &mut copies.of);
            (self.over_copies(place, &copies.of), copies.condition.as_mut())
        } else {
            let filter = change.applied.as_mut().or(change.picks.as_mut())?;
            (self.over_copies(place, &Id::default()), Some(&mut filter.condition))
        };
        // The receiver evaluates it, and knows nothing of the roll or the pick that led to it.
        let unknown_there = [Root::Situational, Root::Roll, Root::Part, Root::Picked, Root::Element];
        self.condition(
            condition,
            &unknown_there.into_iter().fold(per_match.clone(), |place, root| place.without(root)),
        );
        Some(per_match)
    }

    /// A formula that names content. If it is a plain string, the content must exist.
    fn content_formula<'f>(
        &mut self,
        formulas: impl IntoIterator<Item = &'f mut Formula>,
        kind: Kind,
        place: &Place,
        receiver: Receiver,
    ) {
        for formula in formulas {
            self.formula(formula, place, TEXT);
            if let Some(Expr::String { value }) = formula.program().map(|program| program.tree()) {
                self.reference_for(receiver, kind, &mut value.as_str().into());
            }
        }
    }

    fn new_entry(&mut self, entry: &mut NewEntry, place: &Place, receiver: Receiver) {
        self.content_formula([&mut entry.item], Kind::Content, place, receiver);
        self.formulas(&mut entry.quantity, place, INT);
        self.condition(&mut entry.equipped, place);
        self.formulas(entry.state.values_mut(), place, ANY);
        for template in &mut entry.templates {
            self.reference_for(receiver, Kind::Template, template);
        }
        self.proposed_picks(&mut entry.choices, place);
    }

    fn proposed_picks(&mut self, tree: &mut Map<Vec<ProposedPick>>, place: &Place) {
        for pick in tree.values_mut().flatten() {
            if let MaybeComputed::Computed { formula } = &mut pick.option {
                self.formula(formula, place, &[Type::Text, Type::Decimal]);
            }
            self.proposed_picks(&mut pick.choices, place);
        }
    }
}
