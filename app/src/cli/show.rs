//! `sheaf show`: the Play view as text, or the whole sheet as JSON.

use std::path::Path;

use sheaf_core::document::{Document, Documents};
use sheaf_core::export::plain;
use sheaf_core::packs::PackRegistry;
use sheaf_engine::compute_sheet;

use super::{Failure, Streams, exports, printable};

pub(super) fn show(registry: &PackRegistry, path: &Path, json: bool, streams: &mut Streams) -> Result<(), Failure> {
    let registry = &exports::packs_for(registry, path, streams)?;
    let mut documents = Documents::default();
    let all = exports::open_all(&mut documents, registry, &[path.into()], streams)?;
    // JSON has room for one sheet.
    for (position, id) in all.iter().enumerate().take(if json { 1 } else { all.len() }) {
        if position > 0 {
            writeln!(streams.output)?;
        }
        show_one(registry, documents.require(*id)?, json, streams)?;
    }
    Ok(())
}

fn show_one(registry: &PackRegistry, document: &Document, json: bool, streams: &mut Streams) -> Result<(), Failure> {
    let character = &document.file().character;
    let game = registry.game(&character.packs)?;
    super::warn_of(document, streams)?;
    if json {
        writeln!(
            streams.output,
            "{:#}",
            serde_json::json!(compute_sheet(&game.ruleset, character, document.evaluation().context()))
        )?;
    } else {
        // Scripts look for a plain hyphen.
        writeln!(streams.output, "{}", printable(&lines(document, registry).join("\n")).replace('−', "-"))?;
    }
    Ok(())
}

fn lines(document: &Document, registry: &PackRegistry) -> Vec<String> {
    let view = document.view();
    let mut lines = vec![view.name.clone(), view.subtitle(), String::new()];
    for section in plain::sections(document, view, registry) {
        if section.title.is_empty() {
            lines.extend(section.lines);
        } else {
            lines.extend([String::new(), section.title]);
            lines.extend(section.lines.iter().map(|line| format!("  {line}")));
        }
    }
    lines
}
