//! A sheet as lines of text, to print in a terminal or to compare with another.

use sheaf_engine::layout::Holding;

use crate::document::Document;
use crate::packs::PackRegistry;
use crate::present::{RowView, SheetView, TileView};
use crate::store::{Clock, Member};
use crate::text::{plain_number, tr};

#[derive(Debug, PartialEq)]
pub struct Section {
    /// Empty for the strip.
    pub title: String,
    pub lines: Vec<String>,
}

pub fn sections(document: &Document, view: &SheetView, registry: &PackRegistry) -> Vec<Section> {
    let mut sections = vec![Section { title: String::new(), lines: view.strip.iter().map(tile).collect() }];
    let mut section = |title: &str, entries: Vec<String>| {
        if !entries.is_empty() {
            let lines = entries.iter().flat_map(|entry| entry.lines()).map(String::from).collect();
            sections.push(Section { title: title.into(), lines });
        }
    };
    if let Some(table) = document.table() {
        section(&tr!("roster"), roster(document, registry, true));
        section(&tr!("clocks"), table.clocks.iter().map(clock).collect());
    }
    section(&tr!("cli-issues"), view.warnings.clone());
    section(&tr!("cli-pending"), view.prompts.iter().map(|prompt| prompt.text.clone()).collect());
    section(&tr!("cli-offers"), view.offers.iter().map(|offer| offer.name.clone()).collect());
    section(&tr!("cli-applied"), view.applied.iter().map(row).collect());
    for card in &view.cards {
        let rows = card.sections.iter().flat_map(|section| {
            section.heading.iter().map(|heading| format!("{heading}:")).chain(section.rows.iter().map(row))
        });
        let actions = card.actions.iter().map(|action| action.request.title.clone());
        section(&card.title, card.tiles.iter().map(tile).chain(rows).chain(actions).collect());
    }
    for card in &view.own_cards {
        section(&card.title, super::plain_cards::lines(document, card));
    }
    section(&tr!("notes"), view.notes.lines().map(String::from).collect());
    sections
}

/// A table's members, each with its number in the turn order.
pub(super) fn roster(document: &Document, registry: &PackRegistry, has_notes: bool) -> Vec<String> {
    let line = |member: &Member| {
        let npc = member.npc_file().map(|npc| Document::of_npc(document.path(), npc.clone(), registry));
        let mut line = npc.map_or_else(|| member.name.clone(), |npc| npc.name());
        if let Some(order) = member.order {
            line = format!("{line} ({})", plain_number(order));
        }
        if has_notes && !member.note.is_empty() {
            line = format!("{line}: {}", member.note);
        }
        line
    };
    document.table().iter().flat_map(|table| &table.members).map(line).collect()
}

fn clock(clock: &Clock) -> String {
    format!("{}: {} / {}", clock.name, clock.filled, clock.segments)
}

fn tile(tile: &TileView) -> String {
    let sum = tile.main.work.as_ref().and_then(|work| work.sum.as_ref()).map(|sum| format!(" = {sum}"));
    format!("{}: {}{}", tile.main.label, tile.value_text(), sum.unwrap_or_default())
}

fn row(row: &RowView) -> String {
    let mut facts: Vec<String> = row.notable().map(TileView::phrase).collect();
    facts.extend(row.uses.as_ref().map(|uses| tr!("uses-left", left = uses.left, max = uses.max)));
    if row.row.equipped == Some(true) {
        facts.push(tr!("equipped"));
    }
    match row.row.holding {
        Holding::Applied { blocked: true, .. } => facts.push(tr!("effect-immune")),
        Holding::Applied { active: false, .. } => facts.push(tr!("effect-off")),
        _ => {}
    }
    let count = row.row.quantity.filter(|&count| count != 1).map(|count| format!(" × {count}")).unwrap_or_default();
    format!("{}{count}{}", row.name, if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) })
}
