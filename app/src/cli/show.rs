//! `sheaf show`: the Play view as text, or the whole sheet as JSON.

use std::path::Path;

use sheaf_engine::compute_sheet;
use sheaf_engine::layout::Holding;

use super::{Failure, Streams, printable};
use crate::document::Document;
use crate::document::view::{RowView, TileView};
use crate::store::Shelf;
use crate::text::tr;

pub(super) fn show(shelf: &Shelf, path: &Path, json: bool, streams: &mut Streams) -> Result<(), Failure> {
    let document = super::open(shelf, &[path.into()], streams)?.swap_remove(0);
    let character = &document.file().character;
    let game = shelf.game(&character.packs)?;
    super::warn_of(&document, streams)?;
    if json {
        writeln!(
            streams.output,
            "{:#}",
            serde_json::json!(compute_sheet(&game.ruleset, character, document.evaluation().context()))
        )?;
    } else {
        // Scripts look for a plain hyphen.
        writeln!(streams.output, "{}", printable(&lines(&document).join("\n")).replace('−', "-"))?;
    }
    Ok(())
}

fn lines(document: &Document) -> Vec<String> {
    let view = document.view();
    let mut lines = vec![view.name.clone(), view.subtitle(), String::new()];
    lines.extend(view.strip.iter().map(tile));
    let mut section = |title: &str, entries: Vec<String>| {
        if !entries.is_empty() {
            lines.extend([String::new(), title.into()]);
            lines.extend(entries.iter().flat_map(|entry| entry.lines()).map(|line| format!("  {line}")));
        }
    };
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
    view.own_cards.iter().for_each(|card| section(&card.title, super::cards::lines(document, card)));
    section(&tr!("notes"), view.notes.lines().map(String::from).collect());
    lines
}

fn tile(tile: &TileView) -> String {
    let sum = tile.main.work.as_ref().and_then(|work| work.sum.as_ref()).map(|sum| format!(" = {sum}"));
    format!("{}: {}{}", tile.main.label, tile.value_text(), sum.unwrap_or_default())
}

fn row(row: &RowView) -> String {
    let mut facts: Vec<String> = row.notable().map(TileView::phrase).collect();
    facts.extend(row.uses.as_ref().map(|uses| tr!("uses-left", left = uses.left, max = uses.max)));
    facts.extend((row.row.equipped == Some(true)).then(|| tr!("equipped")));
    match row.row.holding {
        Holding::Applied { blocked: true, .. } => facts.push(tr!("effect-immune")),
        Holding::Applied { active: false, .. } => facts.push(tr!("effect-off")),
        _ => {}
    }
    let count = row.row.quantity.filter(|&count| count != 1).map(|count| format!(" × {count}")).unwrap_or_default();
    format!("{}{count}{}", row.name, if facts.is_empty() { String::new() } else { format!(" ({})", facts.join(", ")) })
}
