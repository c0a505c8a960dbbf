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
use crate::store::{Cause, FileProblem, Force, Form, Paper, write_bytes};

pub struct Printed {
    pub pages: usize,
    /// Whether some text is in a script that no font on this computer has.
    pub lacks_glyphs: bool,
}

pub struct Printout<'a> {
    pub document: &'a Document,
    /// The sheets of a table are handed round, so theirs are left out unless the GM asks for them.
    pub has_notes: bool,
}

/// Each character starts on a new page.
pub fn write_pdf(sheets: &[Printout], paper: Paper, file: &Path, force: &Force) -> Result<Printed, FileProblem> {
    force.allows(file, Form::Pdf)?;
    let (mut typesetter, size) = (typeset::Typesetter::new(), flow::PageSize::of(paper));
    let pages: Vec<_> = sheets
        .iter()
        .flat_map(|printout| flow::pages(sheet::lay_out(printout, &mut typesetter, size), &mut typesetter, size))
        .collect();
    let title = crate::text::list(sheets.iter().map(|printout| printout.document.name()));
    let bytes =
        paint::pdf(&pages, size, title).map_err(|reason| Cause::Write(std::io::Error::other(reason)).in_file(file))?;
    write_bytes(file, &bytes)?;
    Ok(Printed { pages: pages.len(), lacks_glyphs: typesetter.lacks_glyphs })
}
