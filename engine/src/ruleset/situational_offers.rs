//! Checks the follow-ups that situational choices offer, which may be any visible pack's.

use super::Rules;
use super::location::{At, Location};
use super::rules::unknown_reference;
use crate::base::{Error, ErrorCode, Id};
use crate::model::ProposedKind;

pub(super) fn faults(rules: &Rules, pack: &Id, location: &Location) -> Vec<Error> {
    let mut errors = Vec::new();
    let own = rules.situational.iter().filter(|(id, _)| id.pack() == Some(pack));
    for (at, (id, choice)) in At::Root.key("situational").members(own) {
        for (at, change) in at.key("changes").members(&choice.changes) {
            let ProposedKind::OfferFollowUp { follow_up: Some(name), params } = &change.kind else { continue };
            let Some(follow_up) = rules.rules_follow_up(pack, name).filter(|own| own.during.is_none()) else {
                let error = unknown_reference("follow-up", name).with("pack", pack);
                errors.push(location.place(error, at.key("followUp")));
                continue;
            };
            let action = follow_up.action.as_ref();
            let takes = |param: &Id| {
                let declares = |id: &Id| rules.actions.get(id).is_some_and(|own| own.params.contains_key(param));
                action.is_some_and(|id| declares(id) || rules.may_add_param(id, param))
            };
            for param in params.keys().filter(|param| !takes(param)) {
                let error = Error::new(ErrorCode::InvalidSituationalChange)
                    .with("situational", id)
                    .with("reason", "param")
                    .with("followUp", follow_up.qualified_id())
                    .with("param", param)
                    .with("pack", pack);
                errors.push(location.place(error, at.key("params").key(param)));
            }
        }
    }
    errors
}
