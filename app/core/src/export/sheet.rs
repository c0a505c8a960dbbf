//! A character's Play view as pieces.

use sheaf_engine::layout::{Holding, View};
use sheaf_engine::model::ValueType;

use super::Printout;
use super::flow::{PageSize, Section, Sheet};
use super::pieces::{Column, End, Ink, Marks, Piece, Tile, plain};
use super::typeset::{BODY, NAME, NOTE, STRONG, Style, Typesetter};
use crate::document::Document;
use crate::features::roll::{RollPreview, RollRequest};
use crate::packs::PackRegistry;
use crate::present::{ActionView, CardView, Control, MarkShape, RowView, TileView};
use crate::text::{list, plain_number, shown_dice, tr};

const PORTRAIT: f32 = 56.0;
/// More numbers than this in a run are rows, as in the window.
const MOST_TILES: usize = 8;
/// More uses than this are written as a number.
pub(super) const MOST_BOXES: i64 = 24;

pub(super) fn lay_out(
    printout: &Printout,
    registry: &PackRegistry,
    typesetter: &mut Typesetter,
    size: PageSize,
) -> Sheet {
    let document = printout.document;
    let view = document.view_as(View::Play);
    let mut title = Piece::default();
    let portrait = document.file().own.portrait.as_ref().and_then(|portrait| portrait.pixels());
    let indent = if portrait.is_some() { PORTRAIT + 10.0 } else { 0.0 };
    let top = title.write(typesetter.lines(&view.name, NAME, size.text_width() - indent), (indent, 0.0), (0.0, 0.0));
    let effects =
        view.applied.iter().filter(|row| matches!(row.row.holding, Holding::Applied { active: true, blocked: false }));
    let links = view.links.iter().filter_map(|slot| Some(format!("{}: {}", slot.name, slot.link.as_ref()?.file()?.1)));
    let line: Vec<String> =
        [view.subtitle()].into_iter().chain(links).chain(effects.map(|row| row.name.clone())).collect();
    title.write(
        typesetter.lines(&line.join(" · "), Style { grey: NOTE.grey, ..BODY }, size.text_width() - indent),
        (indent, top),
        (0.0, 0.0),
    );
    title.height = title.height.max(if portrait.is_some() { PORTRAIT } else { 0.0 }) + 8.0;
    title.inks.extend(portrait.map(|pixels| (0.0, 0.0, Ink::Picture { pixels, side: PORTRAIT })));

    let mut head = Column { typesetter, width: size.text_width(), pieces: vec![title] };
    let (below, boxed): (Vec<_>, Vec<_>) =
        view.strip.iter().partition(|tile| matches!(tile.control(false), Control::Paragraph | Control::Chips));
    head.tiles(&boxed.into_iter().map(as_tile).collect::<Vec<_>>(), 64.0);
    for tile in below {
        alone(&mut head, tile);
    }
    let head = head.pieces;

    let mut sections = Vec::new();
    let mut section = |title: &str, fill: &dyn Fn(&mut Column)| {
        let mut column = Column { typesetter, width: size.column_width(), pieces: Vec::new() };
        fill(&mut column);
        if !column.pieces.is_empty() {
            sections.push(Section { title: title.into(), pieces: column.pieces });
        }
    };
    for own in &view.cards {
        section(&own.title, &|column| card(column, document, own));
    }
    for own in &view.own_cards {
        section(&own.title, &|column| super::own_cards::card(column, document, own));
    }
    section(&tr!("roster"), &|column| {
        for member in super::plain::roster(document, registry, printout.has_notes) {
            column.paragraph(&member, BODY);
        }
    });
    section(&tr!("clocks"), &|column| {
        for clock in document.table().iter().flat_map(|table| &table.clocks) {
            column.row(
                None,
                &clock.name,
                &End::Marks(Marks {
                    shape: MarkShape::Clock,
                    length: clock.segments.into(),
                    filled: clock.filled.into(),
                }),
            );
        }
    });
    section(&tr!("notes"), &|column| {
        let notes = if printout.has_notes { view.notes.as_str() } else { "" };
        // Line by line, so that each has its own direction.
        for line in plain(&notes.replace('\n', "  \n")).lines() {
            column.paragraph(line, BODY);
        }
        for _ in 0..3 {
            column.line_to_write_on();
        }
    });
    let manifests = document.game().packs.iter().map(|pack| pack.release.manifest());
    let mut credits: Vec<String> = manifests
        .flat_map(|own| own.credit.iter().chain(own.notices.values()))
        .map(|notice| notice.trim().replace('\n', " "))
        .collect();
    credits.dedup();
    Sheet { name: view.name.clone(), head, sections, credits }
}

fn end(tile: &TileView) -> End {
    let shown = &tile.main.shown;
    let main = &tile.main;
    let value = tile.left().map_or(shown.number().unwrap_or(0.0), |(left, _)| left);
    match tile.control(false) {
        Control::Marks(shape, length) => End::Marks(Marks { shape, length, filled: value as i64 }),
        Control::Checkbox => End::Marks(Marks { shape: MarkShape::Boxes(0.0), length: 1, filled: main.is_on().into() }),
        Control::Pool => End::Blank(format!(
            "{} / {}",
            plain_number(value),
            tile.max.as_ref().map(|max| max.in_full()).unwrap_or_default()
        )),
        Control::Stepper if tile.max.is_none() => End::Blank(main.in_full()),
        _ => {
            let max = tile.max.iter().map(|max| format!(" / {}", max.text));
            End::Text(
                max.chain(tile.modifier.iter().map(|own| format!(" ({})", own.in_full())))
                    .fold(main.in_full(), |text, more| text + &more),
            )
        }
    }
}

fn detail(tile: &TileView) -> String {
    let detail = tile.detail.as_ref().filter(|own| own.shown.kind != ValueType::Boolean);
    detail.map(|own| format!("{} {}", own.short(), own.in_full())).unwrap_or_default()
}

fn as_tile(tile: &TileView) -> Tile {
    Tile { label: tile.main.label.clone(), value: end(tile), detail: detail(tile) }
}

fn as_row(tile: &TileView) -> (Option<bool>, String, End) {
    let dot = tile.detail.as_ref().filter(|own| own.shown.kind == ValueType::Boolean).map(|own| own.is_on());
    let label = [tile.main.label.clone(), detail(tile)]
        .into_iter()
        .filter(|part| !part.is_empty())
        .collect::<Vec<_>>()
        .join(" · ");
    (dot, label, end(tile))
}

fn alone(column: &mut Column, tile: &TileView) {
    let text = match tile.control(false) {
        Control::Paragraph => tile.main.text.clone(),
        Control::Chips => list(tile.main.members.iter().map(|(_, name)| name.clone())),
        _ => {
            let (dot, label, end) = as_row(tile);
            return column.row(dot, &label, &end);
        }
    };
    if !text.is_empty() || tile.main.shown.input.is_some() {
        column.paragraph(&tile.main.label, NOTE);
        column.lead();
        if text.is_empty() { column.line_to_write_on() } else { column.paragraph(&text, BODY) }
    }
}

/// Its dice and what follows them. Gives whether it has any.
pub(super) fn roll(column: &mut Column, document: &Document, name: &str, request: &RollRequest) -> bool {
    let preview = RollPreview::plain(document, request);
    let more: Vec<String> =
        preview.includes.iter().map(|own| own.text.clone()).chain(preview.then).chain(preview.handoffs).collect();
    let Some(dice) = preview.dice else { return false };
    column.row(None, name, &End::Text(shown_dice(&dice)));
    if !more.is_empty() {
        column.lead();
        column.paragraph(&more.join(" · "), NOTE);
    }
    true
}

fn card(column: &mut Column, document: &Document, card: &CardView) {
    let kind = |tile: &TileView| match tile.control(false) {
        Control::Figure if tile.main.shown.kind.is_numeric() => Some(Control::Figure),
        Control::Checkbox => Some(Control::Checkbox),
        _ => None,
    };
    for run in card.tiles.chunk_by(|left, right| kind(left).is_some() && kind(left) == kind(right)) {
        match run {
            [only] => alone(column, only),
            _ if run.len() > MOST_TILES
                || run.iter().any(|tile| kind(tile) == Some(Control::Checkbox) || as_row(tile).0.is_some()) =>
            {
                column.table(&run.iter().map(as_row).collect::<Vec<_>>());
            }
            _ => column.tiles(&run.iter().map(as_tile).collect::<Vec<_>>(), 70.0),
        }
    }
    for section in &card.sections {
        if let Some(heading) = &section.heading {
            column.paragraph(heading, STRONG);
            column.lead();
        }
        for own in &section.rows {
            row(column, own);
        }
    }

    let is_listed =
        |action: &&ActionView| card.sections.iter().flat_map(|section| &section.rows).all(|row| !row.offers(action));
    let mut without_dice = Vec::new();
    for request in card.actions.iter().filter(is_listed).map(|action| &action.request) {
        // What every character can do without dice, such as resting, is done by pencil.
        if !roll(column, document, &request.title, request) && request.action.entry.is_some() {
            without_dice.push(request.title.clone());
        }
    }
    if !without_dice.is_empty() {
        column.paragraph(&without_dice.join(" · "), BODY);
    }
}

fn row(column: &mut Column, row: &RowView) {
    let count = row.row.quantity.filter(|count| *count != 1);
    let marked: Vec<_> = row.state.iter().filter(|tile| matches!(tile.control(false), Control::Marks(..))).collect();
    let end = match (&row.uses, marked.first(), count) {
        (Some(uses), ..) if uses.max <= MOST_BOXES => {
            End::Marks(Marks { shape: MarkShape::Dots, length: uses.max, filled: uses.left })
        }
        (Some(uses), ..) => End::Blank(format!("{} / {}", uses.left, uses.max)),
        (_, Some(tile), _) => end(tile),
        (.., Some(count)) => End::Blank(format!("× {count}")),
        _ => End::Text(String::new()),
    };
    column.row(row.row.equipped, &row.name, &end);
    let facts = row.notable().filter(|tile| marked.first().is_none_or(|first| !std::ptr::eq(*first, *tile)));
    let text: Vec<String> = facts.map(TileView::phrase).chain(row.gist.as_deref().map(plain)).collect();
    if !text.is_empty() {
        column.lead();
        column.paragraph(&text.join(" · "), NOTE);
    }
}
