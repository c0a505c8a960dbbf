//! `sheaf convert`.

use std::path::{Path, PathBuf};

use super::{Failure, Streams};
use crate::document::cards::export_note;
use crate::store::{Notation, Note, Shelf};
use crate::text::tr;

pub(super) fn convert(shelf: &Shelf, inputs: &[PathBuf], output: &Path, streams: &mut Streams) -> Result<(), Failure> {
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
