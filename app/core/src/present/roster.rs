//! A table's members, in words.

use crate::document::Document;
use crate::packs::PackRegistry;
use crate::store::Member;

pub struct RosterLine<'a> {
    pub name: String,
    /// The member's number in the turn order.
    pub order: Option<f64>,
    /// Empty if the member has none, or if notes are left out.
    pub note: &'a str,
}

/// What [`super::Part::Members`] stands for. An NPC's name may be one of its pack's fields, so this loads its game.
pub fn roster<'a>(document: &'a Document, registry: &PackRegistry, has_notes: bool) -> Vec<RosterLine<'a>> {
    let line = |member: &'a Member| RosterLine {
        name: match document.open_npc(member, registry) {
            Some(npc) => npc.name(),
            None => member.name.clone(),
        },
        order: member.order,
        note: if has_notes { &member.note } else { "" },
    };
    document.table().iter().flat_map(|table| &table.members).map(line).collect()
}
