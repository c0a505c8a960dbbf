//! Links follow-ups.

use std::sync::Arc;

use super::Linker;
use super::change::Receiver;
use super::places::adjustment_shape;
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
    ) {
        for follow_up in follow_ups.iter_mut().map(Arc::make_mut) {
            follow_up.pack = self.pack.clone();
            self.create_offer(follow_up);
            self.condition(follow_up.becomes.iter_mut().chain(&mut follow_up.during), place);
            let mut place = place.clone();
            if let Some(trigger) = &mut follow_up.on {
                self.reference(Kind::Field, &mut trigger.field);
                place = place.with(Root::Change, adjustment_shape().with("taken", Type::Decimal));
            }
            self.condition(&mut follow_up.when, &place);
            let receiver = self.destination(&mut follow_up.to, None);
            if let Some(action) = &mut follow_up.action {
                // The content's own action stays bare: its ID depends on the item that has it.
                let is_own = own_actions
                    .iter()
                    .copied()
                    .flatten()
                    .any(|entry| matches!(entry, ActionEntry::Inline(own) if own.id == *action));
                if !is_own || receiver == Receiver::Link {
                    self.reference_for(receiver, Kind::Action, action);
                }
            }
            self.arguments(
                follow_up
                    .params
                    .values_mut()
                    .chain(follow_up.create.iter_mut().flat_map(|create| create.params.values_mut())),
                &place,
            );
            self.changes(follow_up.changes.as_deref_mut().unwrap_or_default(), &place, receiver);
        }
    }

    fn create_offer(&mut self, follow_up: &mut FollowUp) {
        let FollowUp { id, create: Some(create), during, on, becomes, action, changes, to, .. } = follow_up else {
            return;
        };
        if during.is_none()
            || on.is_some()
            || becomes.is_some()
            || action.is_some()
            || changes.is_some()
            || to.is_some()
        {
            return self.report(Error::new(ErrorCode::InvalidCreateOffer).with("followUp", id));
        }
        self.reference(Kind::Link, &mut create.link);
        let rules = self.rules;
        let named = |start: &&CreationStart| {
            start.id == create.start.local() && create.start.pack().is_none_or(|pack| start.pack == pack)
        };
        let Some(start) = rules.creation.iter().find(named) else { return self.unknown("creation", &create.start) };
        create.start = Id::qualify(&start.pack, &start.id);
        let linked = rules.links.get(&create.link).and_then(|slot| rules.packs.get(slot.pack.as_ref()?));
        if let Some(linked) = linked.filter(|linked| !linked.scope.contains(&start.pack)) {
            let error =
                Error::new(ErrorCode::LinkStartMismatch).with("link", &create.link).with("start", &create.start);
            self.problems.references.push(error.with("pack", &linked.manifest.id).at(self.path));
        }
    }
}
