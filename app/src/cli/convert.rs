//! `sheaf convert`.

use std::path::{Path, PathBuf};

use super::{Failure, Streams};
use crate::document::Document;
use crate::document::cards::export_note;
use crate::export::write_pdf;
use crate::store::{Notation, Note, Paper, Shelf};
use crate::text::tr;

pub(super) fn convert(
    shelf: &Shelf,
    inputs: &[PathBuf],
    output: &Path,
    paper: Option<Paper>,
    streams: &mut Streams,
) -> Result<(), Failure> {
    if output.extension().is_some_and(|own| own.eq_ignore_ascii_case("pdf")) {
        return print(shelf, inputs, output, paper.unwrap_or_else(Paper::usual), streams);
    }
    let notation = Notation::of(output);
    if notation.is_none() && !Note::is_named_as_one(output) {
        return Err(Failure::Usage(tr!("cli-unknown-extension", file = output.display().to_string())));
    }
    let is_output =
        |input: &PathBuf| input.canonicalize().is_ok_and(|input| output.canonicalize().is_ok_and(|own| own == input));
    if inputs.iter().any(|input| is_output(input) && (notation.is_none() || Note::is_one(input))) {
        return Err(Failure::Refused(vec![tr!("cli-note-unchanged")]));
    }
    let document = super::open(shelf, inputs, streams)?.swap_remove(0);
    match notation {
        Some(notation) => document.file().write(output, notation)?,
        None if document.deck().cards.is_empty() => return Err(Failure::Refused(vec![tr!("cli-no-cards")])),
        None => export_note(document.file(), &document.view().name, output)?,
    }
    Ok(super::warn_of(&document, streams)?)
}

/// Each file is a character, and the notes among them are one more. A table brings its NPCs.
fn print(shelf: &Shelf, inputs: &[PathBuf], output: &Path, paper: Paper, streams: &mut Streams) -> Result<(), Failure> {
    let (notes, files): (Vec<_>, Vec<_>) = inputs.iter().cloned().partition(|path| Note::is_one(path));
    let mut documents = Vec::new();
    for paths in files.chunks(1).chain((!notes.is_empty()).then_some(&notes[..])) {
        let document = super::open(shelf, paths, streams)?.swap_remove(0);
        shelf.game(&document.file().character.packs)?;
        super::warn_of(&document, streams)?;
        let npcs = document.table().into_iter().flat_map(|table| &table.members).filter_map(|member| member.npc_file());
        documents.extend(npcs.map(|npc| Document::of_file(document.path(), npc.clone(), shelf)).collect::<Vec<_>>());
        documents.push(document);
    }
    if write_pdf(&documents.iter().collect::<Vec<_>>(), paper, output)?.lacks_glyphs {
        streams.warn(&tr!("print-lacks-glyphs"))?;
    }
    Ok(())
}
