//! Links situational choices.

use super::change::Receiver;
use super::effect::Holder;
use super::places::BATCH;
use super::{ANY, At, Linker, NUMBER};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Formula, Place, Root, Type};
use crate::model::*;
use crate::ruleset::{Kind, Mention};

fn invalid(choice: &Id, reason: &str) -> Error {
    Error::new(ErrorCode::InvalidSituationalChange).with("situational", choice).with("reason", reason)
}

/// The parts of a `setState` or an `adjustState`.
struct StateChange<'a> {
    aim: &'a mut ProposedAim,
    key: &'a Option<Id>,
    operand: &'a mut Option<Formula>,
    adds: bool,
}

impl Linker<'_> {
    pub(super) fn situational(&mut self, choice: &mut Situational, place: &Place, at: At) {
        let Situational { id, rolls, incoming, available, effects, changes, decl: _, scope: _ } = choice;
        self.tags(rolls, at.key("rolls"));
        if let Some(incoming) = incoming {
            self.incoming_filter(incoming, at.key("incoming"));
        }
        self.condition(available, place, at.key("available"));
        self.effects(effects, place, Holder::Rules, at.key("effects"));
        let [situational, _] = self.situational_and_tallies();
        let place = place.with(Root::Situational, situational).with(Root::Batch, BATCH.clone());
        let id = Id::qualify(self.pack, id);
        for (at, change) in at.key("changes").members(changes) {
            self.cost(&id, change, &place, at);
        }
    }

    fn cost(&mut self, choice: &Id, change: &mut ProposedChange, place: &Place, at: At) {
        if let ProposedKind::SetState { aim, key, value } = &mut change.kind {
            self.state_cost(choice, StateChange { aim, key, operand: value, adds: false }, place, at);
            return self.condition(&mut change.when, place, at.key("when"));
        }
        if let ProposedKind::AdjustState { aim, key, by } = &mut change.kind {
            self.state_cost(choice, StateChange { aim, key, operand: by, adds: true }, place, at);
            return self.condition(&mut change.when, place, at.key("when"));
        }
        self.change(change, place, Receiver::Actor, at);
        if let ProposedKind::Set { field, value: _ } = &change.kind {
            self.cost_field(choice, field, false, at.key("field"));
        } else if let ProposedKind::Adjust(adjust) = &mut change.kind {
            self.cost_field(choice, &adjust.field, true, at.key("field"));
            for (at, tag) in at.key("tags").members(&mut adjust.tags) {
                if let MaybeComputed::Written(tag) = tag {
                    self.declared_tags(tag, at);
                }
            }
        } else if !matches!(change.kind, ProposedKind::OfferFollowUp { .. }) {
            let message = "a situational choice can only set, adjust, change state or offer a follow-up";
            self.report(Error::shape(message), at.key("type"));
        }
    }

    fn cost_field(&mut self, choice: &Id, field: &Option<MaybeComputed<Id>>, adds: bool, at: At) {
        let Some(field) = field.as_ref().and_then(|field| self.rules.fields.get(field.written()?)) else { return };
        if !field.input {
            self.report(invalid(choice, "not-input").with("field", &field.id), at);
        } else if adds && !field.decl.kind.is_numeric() {
            self.report(invalid(choice, "not-numeric").with("field", &field.id), at);
        }
    }

    /// Unlike an action's, these formulas aren't passed on, so each copy's see `situational`.
    fn state_cost(&mut self, choice: &Id, change: StateChange, place: &Place, at: At) {
        let StateChange { aim, key, operand, adds } = change;
        let Some(Query { of, condition }) = &mut aim.copies else {
            return self.report(invalid(choice, "copies").with("key", key), at);
        };
        self.references(Kind::ContentType, of, at.key("copies").key("type"));
        self.mention(Mention::StateKey, at.key("key"));
        let Some(content_type) = self.rules.content_types.get(of) else { return };
        let invalid_key = |reason| invalid(choice, reason).with("type", &content_type.id).with("key", key);
        match key.as_ref().and_then(|key| content_type.state.get(key)) {
            None => self.report(invalid_key("state-key"), at.key("key")),
            Some(decl) if adds && !decl.kind.is_numeric() => self.report(invalid_key("not-numeric"), at.key("key")),
            Some(_) => {}
        }
        let per_copy = self.over_copies(place, of);
        self.condition(condition, &per_copy, at.key("copies").key("where"));
        let (wanted, name): (&[Type], _) = if adds { (NUMBER, "by") } else { (ANY, "value") };
        self.formulas(operand, &per_copy, wanted, at.key(name));
    }
}
