//! Where each field goes, which the display hints mostly settle for every character.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Rules;
use crate::base::Id;
use crate::model::{Group, Visibility};

/// Priority 0 comes first, and none at all comes last.
pub(crate) fn rank(priority: Option<u32>) -> u32 {
    priority.unwrap_or(u32::MAX)
}

#[derive(Debug)]
pub(crate) struct Placing {
    /// The groups in priority order, each with its position among the display hints.
    pub(crate) groups: Vec<(usize, Placed)>,
    /// The fields of no group.
    pub(crate) loose: Placed,
}

/// Some fields in priority order, by where they are shown.
#[derive(Debug, Default)]
pub(crate) struct Placed {
    pub on_strip: Vec<Id>,
    pub in_group: Vec<(Id, Visibility)>,
}

impl Placing {
    /// `members` has the positions of each group's fields.
    pub fn new(rules: &Rules, members: &[Arc<[usize]>]) -> Self {
        let hints = |id: &Id| rules.display.fields.get(id);
        let in_order = |mut fields: Vec<Id>| {
            fields.sort_by_cached_key(|id| rank(hints(id).and_then(|hints| hints.priority)));
            fields
        };
        let ids =
            |positions: &Arc<[usize]>| in_order(positions.iter().map(|&at| rules.fields[at].id.clone()).collect());
        let groups: Vec<(&Group, Vec<Id>)> = rules.display.groups.iter().zip(members.iter().map(ids)).collect();

        let place = |(group, fields): &(&Group, Vec<Id>)| {
            let visibility = group.visibility.unwrap_or_default();
            let mut placed = Placed::default();
            let elsewhere = |id: &Id, wanted: &dyn Fn(&Group) -> bool| {
                groups.iter().any(|(other, theirs)| other.id != group.id && wanted(other) && theirs.contains(id))
            };
            let is_summary = visibility == Visibility::Primary && fields.iter().all(|id| elsewhere(id, &|_| true));
            for id in fields {
                let own = hints(id).and_then(|hints| hints.visibility);
                let lifted = own == Some(Visibility::Primary) || is_summary && own.is_none();
                // A field that a summary repeats also keeps its place in its ordinary group.
                let is_repeated = || {
                    visibility != Visibility::Primary
                        && elsewhere(id, &|other| other.visibility == Some(Visibility::Primary))
                };
                if lifted && !is_repeated() {
                    placed.on_strip.push(id.clone());
                } else {
                    placed.in_group.push((id.clone(), own.unwrap_or(visibility)));
                }
            }
            placed
        };
        let mut placed: Vec<_> = groups.iter().map(place).enumerate().collect();
        placed.sort_by_key(|&(position, _)| rank(groups[position].0.priority));

        let grouped: FxHashSet<&Id> = groups.iter().flat_map(|(_, fields)| fields).collect();
        let mut loose = Placed::default();
        for id in in_order(rules.fields.keys().filter(|id| !grouped.contains(id)).cloned().collect()) {
            match hints(&id).and_then(|hints| hints.visibility).unwrap_or_default() {
                Visibility::Primary => loose.on_strip.push(id),
                own => loose.in_group.push((id, own)),
            }
        }
        Self { groups: placed, loose }
    }
}
