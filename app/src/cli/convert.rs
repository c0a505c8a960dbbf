//! `sheaf convert`.

use std::path::Path;

use super::{Failure, Streams};
use crate::document::Document;
use crate::store::{Notation, Shelf};
use crate::text::tr;

pub(super) fn convert(shelf: &Shelf, input: &Path, output: &Path, streams: &mut Streams) -> Result<(), Failure> {
    let notation = Notation::of(output)
        .ok_or_else(|| Failure::Usage(tr!("cli-unknown-extension", file = output.display().to_string())))?;
    let document = Document::open(input, shelf)?;
    document.file().write(output, notation)?;
    Ok(document.view().problems.iter().try_for_each(|problem| streams.warn(&problem.text))?)
}
