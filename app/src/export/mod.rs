//! Character sheets as a PDF, from the same layout as the window's.
//!
//! `sheet` turns a character into pieces no wider than a column, `flow` deals those onto pages, and `paint` writes them.

mod flow;
mod own_cards;
mod paint;
mod pieces;
mod sheet;
mod typeset;

use std::path::Path;

use crate::document::Document;
use crate::store::{Cause, FileProblem, Paper, write_bytes};

pub struct Printed {
    pub pages: usize,
    /// Whether some text is in a script that no font on this computer has.
    pub lacks_glyphs: bool,
}

/// Each character starts on a new page.
pub fn write_pdf(documents: &[&Document], paper: Paper, file: &Path) -> Result<Printed, FileProblem> {
    let (mut typesetter, size) = (typeset::Typesetter::new(), flow::PageSize::of(paper));
    let pages: Vec<_> = documents
        .iter()
        .flat_map(|document| flow::pages(sheet::lay_out(document, &mut typesetter, size), &mut typesetter, size))
        .collect();
    let title = crate::text::list(documents.iter().map(|document| document.name()));
    let bytes =
        paint::pdf(&pages, size, title).map_err(|reason| Cause::Write(std::io::Error::other(reason)).in_file(file))?;
    write_bytes(file, &bytes)?;
    Ok(Printed { pages: pages.len(), lacks_glyphs: typesetter.lacks_glyphs })
}
