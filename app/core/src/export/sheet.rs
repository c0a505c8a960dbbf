//! A sheet's blocks as pieces: some across the head of its first page, and the rest as sections of its columns.

use super::flow::{PageSize, Section, Sheet};
use super::pieces::{Column, Ink, Piece};
use super::typeset::{BODY, NAME, NOTE, Style, Typesetter};
use super::{Printout, parts, plain};
use crate::document::Document;
use crate::packs::PackRegistry;
use crate::present::{BlockId, Place, SheetView};

const PORTRAIT: f32 = 56.0;

pub(super) fn lay_out(
    printout: &Printout,
    registry: &PackRegistry,
    typesetter: &mut Typesetter,
    size: PageSize,
) -> Sheet {
    let document = printout.document;
    let view = printout.view();
    let mut head = vec![title(document, &view, typesetter, size.text_width())];
    let mut sections = Vec::new();
    // Blank notes are printed as lines to write on.
    for block in view.blocks().filter(|block| !block.is_blank() || block.id == BlockId::Notes) {
        let mut column = Column { typesetter, width: size.text_width(), pieces: Vec::new() };
        match block.place {
            Place::Top => {
                for part in &block.parts {
                    parts::draw(&mut column, part, document, registry);
                }
                head.extend(column.pieces);
            }
            Place::Status | Place::Banner => {
                let lines = plain::lines(block, document, registry);
                column.paragraph(&format!("{}: {}", block.title, lines.join(" · ")), BODY);
                head.extend(column.pieces);
            }
            Place::Roster | Place::Column { .. } => {
                column.width = size.column_width();
                for part in &block.parts {
                    parts::draw(&mut column, part, document, registry);
                }
                // A card that is only a name, such as an aspect, is still on the sheet.
                if column.pieces.is_empty() {
                    column.line_to_write_on();
                }
                sections.push(Section { title: block.title.clone(), pieces: column.pieces });
            }
        }
    }
    Sheet { name: view.name.clone(), head, sections, credits: credits(document) }
}

/// The portrait, the name and the line under it.
fn title(document: &Document, view: &SheetView, typesetter: &mut Typesetter, width: f32) -> Piece {
    let mut title = Piece::default();
    let portrait = document.file().own.portrait.as_ref().and_then(|portrait| portrait.pixels());
    let indent = if portrait.is_some() { PORTRAIT + 10.0 } else { 0.0 };
    let top = title.write(typesetter.lines(&view.name, NAME, width - indent), (indent, 0.0), (0.0, 0.0));
    let subtitle = typesetter.lines(&view.subtitle(), Style { grey: NOTE.grey, ..BODY }, width - indent);
    title.write(subtitle, (indent, top), (0.0, 0.0));
    if let Some(pixels) = portrait {
        title.height = title.height.max(PORTRAIT);
        title.inks.push((0.0, 0.0, Ink::Picture { pixels, side: PORTRAIT }));
    }
    title.height += 8.0;
    title
}

fn credits(document: &Document) -> Vec<String> {
    let manifests = document.game().packs.iter().map(|pack| pack.release.manifest());
    let mut credits: Vec<String> = manifests
        .flat_map(|manifest| manifest.credit.iter().chain(manifest.notices.values()))
        .map(|notice| notice.trim().replace('\n', " "))
        .collect();
    credits.dedup();
    credits
}
