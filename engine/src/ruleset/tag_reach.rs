//! Which packs' actions an effect's tags reach. Tags aren't qualified, so unrelated games may share one.

use super::Rules;
use crate::base::{Id, tag_matches};

/// Some target tags, as one pack's effect has them.
#[derive(Clone, Copy)]
pub(crate) struct TagTarget<'a> {
    pub pack: &'a Id,
    pub tags: &'a [Id],
}

impl TagTarget<'_> {
    /// Whether it reaches something with these tags that `writer` wrote.
    pub fn reaches(self, rules: &Rules, writer: &Id, tags: &[Id]) -> bool {
        self.tags.iter().any(|wanted| {
            tags.iter().any(|tag| tag_matches(wanted, tag)) && meet_over(rules, self.pack, writer, wanted)
        })
    }

    /// Whether one of its tags is one of the other's, or above or below it, and their packs meet over that.
    pub fn meets(self, rules: &Rules, other: Self) -> bool {
        self.reaches(rules, other.pack, other.tags) || other.reaches(rules, self.pack, self.tags)
    }
}

/// Whether two packs' scopes share a pack that declares a tag.
///
/// Loading doesn't refuse a roll's undeclared tag. Such a tag belongs to no game, so any shared pack will do for it.
fn meet_over(rules: &Rules, first: &Id, second: &Id, tag: &Id) -> bool {
    if first == second {
        return true;
    }
    let (Some(first), Some(second)) = (rules.packs.get(first), rules.packs.get(second)) else { return false };
    let is_undeclared = !rules.tags.contains(tag);
    let mut shared = first.scope.iter().filter(|pack| second.scope.contains(pack));
    shared.any(|pack| is_undeclared || rules.packs.get(pack).is_some_and(|pack| pack.tags.contains(tag)))
}
