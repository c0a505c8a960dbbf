//! Which of several effects count. Fields, incoming changes and rolls all stack this way.

use crate::base::Id;
use crate::model::{Recommend, Settings, Stacking};

/// Effects with equal keys, on one target and with one operation, form a group.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct StackKey {
    pub written: Id,
    /// For the reserved key `source`, the content that the effect comes from.
    pub source: Option<Id>,
}

/// The position of the size that a policy suggests. Ties go to the earlier.
pub(crate) fn recommended(policy: Recommend, sizes: impl Iterator<Item = f64>) -> usize {
    let replaces = |best: f64, size: f64| match policy {
        Recommend::Highest => size > best,
        Recommend::Lowest => size < best,
        Recommend::First => false,
        Recommend::Last => true,
    };
    sizes
        .enumerate()
        .reduce(|best, next| if replaces(best.1, next.1) { next } else { best })
        .map_or(0, |(position, _)| position)
}

/// For each effect, given as its key and size, whether it counts.
///
/// Where the player chooses, `choose` gets the group's positions and the recommended one.
pub(crate) fn counted(
    settings: &Settings,
    effects: &[(Option<StackKey>, f64)],
    mut choose: impl FnMut(&[usize], usize) -> usize,
) -> Vec<bool> {
    let mut counts = vec![true; effects.len()];
    for (first, (key, _)) in effects.iter().enumerate() {
        let Some(written) = key.as_ref().map(|key| &key.written) else { continue };
        let policy = settings.stacking.policy(written);
        if policy == Stacking::AddAll || effects[..first].iter().any(|(earlier, _)| earlier == key) {
            continue;
        }
        let group: Vec<usize> = (first..effects.len()).filter(|&position| effects[position].0 == *key).collect();
        let best = if policy == Stacking::LowestOnly { Recommend::Lowest } else { Recommend::Highest };
        let mut winner = group[recommended(best, group.iter().map(|&position| effects[position].1))];
        if policy == Stacking::PlayerChooses && group.len() > 1 {
            winner = choose(&group, winner);
        }
        for position in group {
            counts[position] = position == winner;
        }
    }
    counts
}
