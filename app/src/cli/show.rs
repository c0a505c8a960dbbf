//! `sheaf show`: the Play view as text, or the whole sheet as JSON.

use std::path::Path;

use sheaf_engine::compute_sheet;

use super::{Failure, Streams, printable};
use crate::document::Document;
use crate::export::plain;
use crate::store::Shelf;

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
        writeln!(streams.output, "{}", printable(&lines(&document, shelf).join("\n")).replace('−', "-"))?;
    }
    Ok(())
}

fn lines(document: &Document, shelf: &Shelf) -> Vec<String> {
    let view = document.view();
    let mut lines = vec![view.name.clone(), view.subtitle(), String::new()];
    for section in plain::sections(document, view, shelf) {
        if section.title.is_empty() {
            lines.extend(section.lines);
        } else {
            lines.extend([String::new(), section.title]);
            lines.extend(section.lines.iter().map(|line| format!("  {line}")));
        }
    }
    lines
}
