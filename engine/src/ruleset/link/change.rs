//! Links proposed changes.

use super::places::{BATCH, texts};
use super::{ANY, At, Holds, INT, Linker, TEXT};
use crate::base::{Error, ErrorCode, Id, Map};
use crate::formula::{Expr, Formula, Place, Root, Shape, Type};
use crate::model::*;
use crate::ruleset::{Kind, Mention};

/// A picked option is an ID or a number.
const OPTION: &[Type] = &[Type::Text, Type::Decimal];

/// An action rolls an amount that is dice.
const AMOUNT: &[Type] = &[Type::Decimal, Type::Dice];

/// Whose character a change names things of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Receiver {
    Actor,
    /// A participant may use packs that aren't loaded.
    Participant,
    /// A linked character has its own packs, so every reference must be qualified already.
    Link,
    /// Those who hold what the actor applied. They play the same game.
    Applied,
}

impl Linker<'_> {
    /// `step` is the ID and the place of the step that sends the changes, where the action is known.
    pub(super) fn destination(
        &mut self,
        to: &mut Option<Destination>,
        step: Option<(&Id, &Place)>,
        at: At,
    ) -> Receiver {
        // Only a follow-up has `to: character`. Anywhere else the word names a role.
        if *to == Some(Destination::Character) {
            *to = Some(Destination::Role("character".into()));
        }
        match to {
            None | Some(Destination::Actor | Destination::Character) => Receiver::Actor,
            Some(Destination::Applied) => Receiver::Applied,
            Some(Destination::Link { link }) => {
                self.references(Kind::Link, link, at.key("link"));
                Receiver::Link
            }
            Some(Destination::Role(role)) => {
                if let Some((step, place)) = step
                    && *role != "target"
                    && place.root(Root::Participants).is_some_and(|roles| roles.member(role).is_err())
                {
                    self.unknown_role(Some(&*role), step, at);
                }
                Receiver::Participant
            }
        }
    }

    pub(super) fn reference_for(&mut self, receiver: Receiver, kind: Kind, id: &mut Id, at: At) {
        self.mention(Mention::Reference(kind), at);
        match receiver {
            Receiver::Link if id.pack().is_none() => self.unknown(kind, id, at),
            Receiver::Link => {}
            Receiver::Participant if self.rules.is_foreign(id) => {}
            Receiver::Participant | Receiver::Actor | Receiver::Applied => self.qualify(kind, id, at),
        }
    }

    pub(super) fn changes(&mut self, changes: &mut [ProposedChange], place: &Place, receiver: Receiver, at: At) {
        for (at, change) in at.members(changes) {
            self.change(change, place, receiver, at);
        }
    }

    pub(super) fn change(&mut self, change: &mut ProposedChange, outer: &Place, receiver: Receiver, at: At) {
        let ProposedChange { kind, when, for_each } = change;
        let mut place = outer.clone();
        if let Some(list) = for_each {
            let element = self.formula(list, outer, &[Type::list(Type::Dyn)], at.key("forEach")).element();
            place = place.with(Root::Element, element.unwrap_or(Type::Dyn)).with(Root::Position, Type::Int);
        }
        if receiver == Receiver::Applied && !queries_applied_entries(kind) {
            self.report(Error::new(ErrorCode::InvalidAppliedChange).with("type", kind.change_kind()), at);
        }
        if matches!(kind, ProposedKind::Adjust(adjust) if adjust.split.is_some()) {
            place = place.with(Root::Part, Shape::closed().with("total", Type::Int).with("tag", Type::Text));
        }
        let place = &place;
        self.condition(when, place, at.key("when"));
        match kind {
            ProposedKind::Set { field, value } => {
                self.changed_field(field, place, receiver, at.key("field"));
                self.formulas(value, place, ANY, at.key("value"));
            }
            ProposedKind::Adjust(adjust) => self.adjust(adjust, place, receiver, at),
            ProposedKind::AddItem { entry } => {
                if let Some(entry) = entry {
                    self.new_entry(entry, place, receiver, at.key("entry"));
                }
            }
            ProposedKind::RemoveItem { aim } | ProposedKind::RemoveEffect { aim } => {
                self.aim(aim, place, receiver, at);
            }
            ProposedKind::Equip { aim, equipped } => {
                self.condition(equipped, place, at.key("equipped"));
                self.aim(aim, place, receiver, at);
            }
            ProposedKind::SetState { aim, value, key: _ } | ProposedKind::SetQuantity { aim, value } => {
                let per_match = self.aim(aim, place, receiver, at);
                self.formulas(value, &per_match, ANY, at.key("value"));
            }
            ProposedKind::AdjustState { aim, by, key: _ } | ProposedKind::AdjustQuantity { aim, by } => {
                let per_match = self.aim(aim, place, receiver, at);
                self.formulas(by, &per_match, AMOUNT, at.key("by"));
            }
            ProposedKind::SetField { aim, value, key } => {
                let mut per_match = self.aim(aim, place, receiver, at);
                per_match.nullable = true;
                self.mention_all(Mention::ItemField, key, at.key("key"));
                self.formulas(value, &per_match, ANY, at.key("value"));
            }
            ProposedKind::ApplyTemplate { aim, template } | ProposedKind::RemoveTemplate { aim, template } => {
                self.aim(aim, place, receiver, at);
                self.content_formula(template, Kind::Template, place, receiver, at.key("template"));
            }
            ProposedKind::ApplyEffect(ProposedApplication { source, applied_by, active, state, id: _, aura: _ }) => {
                self.formulas(applied_by, place, TEXT, at.key("appliedBy"));
                self.condition(active, place, at.key("active"));
                self.content_formula(source, Kind::Content, place, receiver, at.key("source"));
                self.formulas(state, &place.with(Root::Batch, BATCH.clone()), ANY, at.key("state"));
            }
            ProposedKind::ToggleEffect { aim, active } => {
                self.condition(active, place, at.key("active"));
                self.aim(aim, place, receiver, at);
            }
            ProposedKind::Choose { path, option } => {
                self.choice_path(path, place, at.key("path"));
                self.formulas(option, place, OPTION, at.key("option"));
            }
            ProposedKind::Unchoose { path, option, choice } => {
                self.choice_path(path, place, at.key("path"));
                self.formulas(option, place, OPTION, at.key("option"));
                // An owner that names nothing fails when the change is proposed, and not before.
                if let Some(OwnedChoice { owner, id: _ }) = choice
                    && *owner != "self"
                    && self.rules.resolve(Kind::Content, self.pack, owner).is_some()
                {
                    self.references(Kind::Content, owner, at.key("choice").key("owner"));
                }
            }
            ProposedKind::OfferFollowUp { params, follow_up: _ } => self.arguments(params, place, at.key("params")),
            ProposedKind::SetExtension | ProposedKind::FinishCreation => {}
        }
    }

    fn changed_field(&mut self, field: &mut Option<MaybeComputed<Id>>, place: &Place, receiver: Receiver, at: At) {
        match field {
            Some(MaybeComputed::Written(field)) => self.reference_for(receiver, Kind::Field, field, at),
            Some(MaybeComputed::Computed { formula }) => self.formulas(formula, place, TEXT, at.key("formula")),
            None => {}
        }
    }

    fn adjust(&mut self, adjust: &mut ProposedAdjust, place: &Place, receiver: Receiver, at: At) {
        let ProposedAdjust { field, by, tags, split } = adjust;
        self.computed_tags(tags, place, at.key("tags"));
        if let Some(Split { by, roll: _ }) = split {
            self.tags(by, at.key("split").key("by"));
        }
        match field {
            Some(MaybeComputed::Computed { formula }) if split.is_some() => {
                self.formula_error(formula.written(), &Error::mismatch(), at.key("field").key("formula"));
            }
            field => self.changed_field(field, place, receiver, at.key("field")),
        }
        self.formulas(by, place, AMOUNT, at.key("by"));
    }

    pub(super) fn choice_path(&mut self, path: &mut Option<ProposedPath>, place: &Place, at: At) {
        if let Some(ProposedPath { entry, choice }) = path {
            self.formulas(entry, place, TEXT, at.key("entry"));
            self.formulas(choice, place, &[texts()], at.key("choice"));
        }
    }

    /// Links what a change is for, and gives the place of its `value` or `by`. Under a query those see each match.
    fn aim(&mut self, aim: &mut ProposedAim, place: &Place, receiver: Receiver, at: At) -> Place {
        let ProposedAim { copies, applied, picks, grants, path, option, entry, limit: _, pick: _, grant: _, id: _ } =
            aim;
        self.formulas(entry, place, TEXT, at.key("entry"));
        self.choice_path(path, place, at.key("path"));
        self.formulas(option, place, OPTION, at.key("option"));
        if let Some(Query { of, condition }) = copies {
            self.reference_for(receiver, Kind::ContentType, of, at.key("copies").key("type"));
            let per_match = self.over_copies(place, of);
            self.filter(condition, &per_match, at.key("copies"))
        } else if let Some(ProposedFilter { condition, limit: _, applied_by: _ }) = applied {
            let entry = self.any_state(receiver).with("id", Type::Text).with("appliedBy", Type::Text);
            self.filter(condition, &place.with(Root::Item, Type::Dyn).with(Root::Own, entry), at.key("applied"))
        } else if let Some(ProposedFilter { condition, limit: _, applied_by: _ }) = picks {
            let per_match = place.with(Root::Item, Type::Dyn).with(Root::Own, self.any_state(receiver));
            self.filter(condition, &per_match, at.key("picks"))
        } else if let Some(ProposedFilter { condition, limit: _, applied_by: _ }) = grants {
            let per_match = place.with(Root::Item, Type::Dyn).with(Root::Own, self.any_state(receiver));
            self.filter(condition, &per_match, at.key("grants"))
        } else {
            place.clone()
        }
    }

    /// The state of an applied entry, a pick or a grant. Any content may be one, so it has every declared state key.
    fn any_state(&mut self, receiver: Receiver) -> Shape {
        if receiver == Receiver::Link {
            // The linked character's packs may declare any key, except those that only a copy has.
            return Shape::open().refusing(&["equipped", "quantity", "templates"].map(Id::from));
        }
        let rules = self.rules;
        let declared = || {
            let of_types = rules.content_types.values().flat_map(|of| of.state.keys());
            let of_items = rules.content.values().flat_map(|item| item.state.keys());
            let keys: indexmap::IndexSet<&Id> = of_types.chain(of_items).collect();
            Shape::closed().with_all(keys.into_iter().map(|key| (key, Type::Dyn)))
        };
        self.places.any_state.get_or_insert_with(declared).clone()
    }

    /// Links the condition of a change's query, and gives the place where formulas see each match.
    fn filter(&mut self, condition: &mut impl Holds<Formula>, per_match: &Place, at: At) -> Place {
        let per_match = per_match.with(Root::Batch, BATCH.clone());
        // The receiver evaluates the condition, and knows nothing of the roll or the pick that led to it.
        let unknown_there = [Root::Situational, Root::Roll, Root::Part, Root::Picked, Root::Element, Root::Position];
        let there = unknown_there.into_iter().fold(per_match.clone(), |place, root| place.without(root));
        self.condition(condition, &there, at.key("where"));
        per_match
    }

    /// Links a formula that names content. If it is a plain string, the content must exist.
    fn content_formula(
        &mut self,
        formulas: &mut impl Holds<Formula>,
        kind: Kind,
        place: &Place,
        receiver: Receiver,
        at: At,
    ) {
        formulas.each(at, &mut |formula, at| {
            self.formula(formula, place, TEXT, at);
            if let Some(Expr::String { value }) = formula.program().map(|program| program.tree()) {
                self.reference_for(receiver, kind, &mut value.as_str().into(), at);
            }
            self.mention(Mention::ContentFormula, at);
        });
    }

    fn new_entry(&mut self, entry: &mut NewEntry, place: &Place, receiver: Receiver, at: At) {
        let NewEntry { item, quantity, equipped, state, templates, choices, id: _ } = entry;
        self.content_formula(item, Kind::Content, place, receiver, at.key("item"));
        self.formulas(quantity, place, INT, at.key("quantity"));
        self.condition(equipped, place, at.key("equipped"));
        self.formulas(state, place, ANY, at.key("state"));
        for (at, template) in at.key("templates").members(templates) {
            self.reference_for(receiver, Kind::Template, template, at);
        }
        self.proposed_picks(choices, place, at.key("choices"));
    }

    fn proposed_picks(&mut self, tree: &mut Map<Vec<ProposedPick>>, place: &Place, at: At) {
        for (at, _, picks) in at.entries(tree) {
            for (at, ProposedPick { option, choices }) in at.members(picks) {
                self.formulas(option, place, OPTION, at.key("option"));
                self.proposed_picks(choices, place, at.key("choices"));
            }
        }
    }
}

/// Whether a change can be sent `to: applied`.
fn queries_applied_entries(kind: &ProposedKind) -> bool {
    matches!(
        kind,
        ProposedKind::RemoveEffect { aim }
            | ProposedKind::ToggleEffect { aim, .. }
            | ProposedKind::SetState { aim, .. }
            | ProposedKind::AdjustState { aim, .. } if aim.applied.is_some()
    )
}
