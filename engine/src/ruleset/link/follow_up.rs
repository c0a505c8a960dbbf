//! Links follow-ups.

use std::sync::Arc;

use super::change::Receiver;
use super::places::{adjustment_shape, texts};
use super::{At, Linker, TEXT};
use crate::base::{Error, ErrorCode, Id};
use crate::formula::{Place, Root, Type};
use crate::model::*;
use crate::ruleset::Kind;

impl Linker<'_> {
    /// `own_actions` are those of the content that carries the follow-ups.
    pub(super) fn follow_ups(
        &mut self,
        follow_ups: &mut [Arc<FollowUp>],
        place: &Place,
        own_actions: &[&[ActionEntry]],
        at: At,
    ) {
        for (at, follow_up) in at.members(follow_ups) {
            self.follow_up(Arc::make_mut(follow_up), place, own_actions, at);
        }
    }

    fn follow_up(&mut self, follow_up: &mut FollowUp, place: &Place, own_actions: &[&[ActionEntry]], at: At) {
        let FollowUp {
            id,
            on,
            becomes,
            during,
            when,
            to,
            character,
            action,
            params,
            changes,
            create,
            pack,
            required: _,
        } = follow_up;
        *pack = self.pack.clone();
        self.condition(becomes, place, at.key("becomes"));
        self.condition(during, place, at.key("while"));
        let mut place = place.clone();
        if let Some(Trigger { field, tags, from, once: _ }) = on {
            if let Some(Watched::Link { link }) = from {
                self.references(Kind::Link, link, at.key("on").key("from").key("link"));
            }
            self.references(Kind::Field, field, at.key("on").key("field"));
            self.tags(tags, at.key("on").key("tags"));
            place = place.with(Root::Change, adjustment_shape().with("character", Type::Text).with("applied", texts()));
        }
        self.condition(when, &place, at.key("when"));
        let mut optional = place.clone();
        optional.nullable = true;
        self.formulas(character, &optional, &[TEXT, &[Type::Null]].concat(), at.key("character"));
        let receiver = match to {
            // That character plays the same game.
            Some(Destination::Character) => Receiver::Actor,
            _ => self.destination(to, None, at.key("to")),
        };
        if receiver == Receiver::Applied && changes.is_none() {
            self.report(Error::new(ErrorCode::InvalidAppliedChange).with("followUp", &*id), at.key("to"));
        }
        if let Some(action) = action {
            // The content's own action stays bare: its ID depends on the item that has it.
            let mut entries = own_actions.iter().copied().flatten();
            let is_own = entries.any(|entry| matches!(entry, ActionEntry::Inline(own) if own.id == *action));
            if !is_own || to.as_ref().is_some_and(|to| *to != Destination::Actor) {
                self.reference_for(receiver, Kind::Action, action, at.key("action"));
            }
        }
        self.arguments(params, &place, at.key("params"));
        if let Some(CreateLinked { link, start, params }) = create {
            let at = at.key("create");
            let does_more = on.is_some() || becomes.is_some() || action.is_some() || changes.is_some() || to.is_some();
            if during.is_none() || does_more {
                self.report(Error::new(ErrorCode::InvalidCreateOffer).with("followUp", id), at);
            } else {
                self.create_offer(link, start, at);
            }
            self.arguments(params, &place, at.key("params"));
        }
        if let Some(changes) = changes {
            self.changes(changes, &place, receiver, at.key("changes"));
        }
    }

    fn create_offer(&mut self, link: &mut Id, start: &mut Id, at: At) {
        self.references(Kind::Link, link, at.key("link"));
        let rules = self.rules;
        let is_named =
            |own: &&CreationStart| own.id == start.local() && start.pack().is_none_or(|pack| own.pack == pack);
        let Some(named) = rules.creation.iter().find(is_named) else {
            return self.unknown("creation", start, at.key("start"));
        };
        *start = Id::qualify(&named.pack, &named.id);
        let linked = rules.links.get(link).and_then(|slot| rules.packs.get(slot.pack.as_ref()?));
        if let Some(linked) = linked.filter(|linked| !linked.scope.contains(&named.pack)) {
            let error = Error::new(ErrorCode::LinkStartMismatch).with("link", link).with("start", start);
            self.problems
                .references
                .push(self.location.place(error.with("pack", &linked.manifest.id), at.key("start")));
        }
    }
}
