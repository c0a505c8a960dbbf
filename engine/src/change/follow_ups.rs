//! After a batch: drops the follow-ups that have lapsed and stores those that it called for.

use super::Batch;
use crate::base::number::six_places;
use crate::base::{Error, ErrorCode, Id, JsonObject, Literal, Map, limits};
use crate::model::*;
use crate::sheet::{Declared, Evaluation, Offer};

pub(super) fn unknown(id: &Id) -> Error {
    Error::new(ErrorCode::UnknownFollowUp).with("id", id)
}

/// A follow-up that the batch may have called for.
struct Called<'a> {
    declared: &'a Declared,
    cause: Option<Cause>,
    params: Option<&'a Map<Literal>>,
}

impl Batch<'_, '_> {
    pub(super) fn keep_follow_ups(&mut self, keep: impl FnMut(&StoredFollowUp) -> bool) {
        let stored = &mut self.edit().follow_ups;
        stored.retain(keep);
        stored.omit_if_empty();
    }

    pub(super) fn store_follow_ups(&mut self, changes: &[Change]) -> Result<Vec<Offer>, Error> {
        let after = self.sheet();
        let declared = after.follow_ups();
        let mut stored: Vec<StoredFollowUp> = after.owed(declared).into_iter().cloned().collect();
        if self.drops_moot_offers {
            stored.retain(|earlier| !after.is_moot(earlier));
        }
        let kept = stored.len();
        let mut weight = 0;
        for Called { declared: own, cause, params: given } in
            offered(changes, declared).chain(self.triggered(&after, declared))
        {
            let is_state = own.follow_up.becomes.is_some();
            if is_state && (!after.still_owed(own) || stored.iter().any(|earlier| own.made(earlier))) {
                continue;
            }
            let roots = after.follow_up_roots(own, cause.as_ref());
            let Some(mut params) = after.fires(own, &roots) else { continue };
            weight += match after.follow_up_changes(own, &roots) {
                Ok((_, repeats)) => 1 + repeats,
                Err(error) if error.code == ErrorCode::SafetyLimitExceeded => return Err(limits::FOLLOW_UPS.exceeded()),
                Err(_) => continue,
            };
            limits::FOLLOW_UPS.check(weight)?;
            params.extend(given.cloned().unwrap_or_default());
            let to = Some(own.destination()).filter(|to| *to != Destination::Actor);
            stored.push(StoredFollowUp {
                id: fresh_id(&own.follow_up.id, |id| stored.iter().any(|earlier| earlier.id == id)),
                follow_up: own.id.clone(),
                source: own.source.clone(),
                character: if let Some(Destination::Link { link }) = &to { after.facts.linked(link) } else { None },
                to,
                params: params.into(),
                cause,
                unknown: JsonObject::new(),
            });
        }
        let offers = stored[kept..].iter().map(|new| after.stored_offer(new, declared)).collect();
        if stored != *self.character.follow_ups {
            self.edit().follow_ups = stored.into();
        }
        Ok(offers)
    }

    fn triggered<'a>(&self, after: &Evaluation, declared: &'a [Declared]) -> Vec<Called<'a>> {
        let before = self.before;
        let (causes, declared_before): (Vec<Cause>, _) = (self.causes().collect(), before.follow_ups());
        let mut called = Vec::new();
        for own in declared {
            if let Some(trigger) = &own.follow_up.on {
                let matches = |cause: &&Cause| {
                    cause.field == trigger.field
                        && trigger.tags.as_ref().is_none_or(|wanted| any_tag_matches(wanted, &cause.tags))
                };
                let matching = causes.iter().filter(matches).cloned();
                let fired: Vec<Cause> =
                    if trigger.once { matching.reduce(summed).into_iter().collect() } else { matching.collect() };
                called.extend(fired.into_iter().map(|cause| Called {
                    declared: own,
                    cause: Some(cause),
                    params: None,
                }));
            } else if own.follow_up.becomes.is_some() {
                let is_same = |earlier: &&Declared| {
                    (&earlier.id, &earlier.source, &before.active.all[earlier.activation].path)
                        == (&own.id, &own.source, &after.active.all[own.activation].path)
                };
                if !declared_before.iter().find(is_same).is_some_and(|earlier| before.still_owed(earlier)) {
                    called.push(Called { declared: own, cause: None, params: None });
                }
            }
        }
        called
    }
}

fn offered<'a>(changes: &'a [Change], declared: &'a [Declared]) -> impl Iterator<Item = Called<'a>> {
    changes.iter().filter_map(|change| {
        let Change::OfferFollowUp { follow_up, source, params } = change else { return None };
        let own = declared
            .iter()
            .find(|own| (&own.id, &own.source) == (follow_up, source) && own.follow_up.during.is_none())?;
        Some(Called { declared: own, cause: None, params: params.as_ref() })
    })
}

fn summed(mut sum: Cause, next: Cause) -> Cause {
    for (total, part) in [(&mut sum.by, next.by), (&mut sum.requested, next.requested), (&mut sum.taken, next.taken)] {
        total.0 = six_places(total.0 + part.0);
    }
    sum.clamped |= next.clamped;
    for tag in next.tags {
        if !sum.tags.contains(&tag) {
            sum.tags.push(tag);
        }
    }
    sum
}
