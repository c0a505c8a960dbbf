//! A page's blocks: each with its heading, flowing into balanced columns.

use egui::{Align2, CursorIcon, Id, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};
use sheaf_core::features::card_editor::CardCommand;
use sheaf_core::features::catalog::{Browsing, Section};
use sheaf_core::present::{AddContent, Block, BlockId, Emptiness, HeadingButton, Part, Place};
use sheaf_core::text::tr;
use sheaf_core::workspace::Command;

use super::deal::{self, Footprint, Places};
use super::{Page, card_gap, cards, fields, parts, rows};
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{BETWEEN_CARDS, BUTTON_RADIUS, CARD_PADDING, Font, Palette};

const NARROWEST: f32 = 340.0;
/// The height of a block without its parts.
const FRAME: f32 = 60.0;

/// Draws the blocks that go across the top of the page.
pub(super) fn top(ui: &mut Ui, page: &mut Page) {
    for block in page.view.blocks().filter(|block| block.place == Place::Top) {
        kit::card(ui, |ui| parts::show(ui, page, block));
        card_gap(ui);
    }
}

/// Draws the blocks that go in columns.
pub(super) fn columns(ui: &mut Ui, page: &mut Page) {
    for sheet_page in &page.view.pages {
        if let Some(emptiness) = sheet_page.emptiness {
            explain_emptiness(ui, page, emptiness);
        }
        flow(ui, page, &sheet_page.blocks);
    }
}

fn explain_emptiness(ui: &mut Ui, page: &mut Page, emptiness: Emptiness) {
    let dim = Palette::of(ui).dim;
    match emptiness {
        Emptiness::NoCards => {
            Text::new(&tr!("cards-none"), Font::Body, dim).wrapped(ui);
            page.send(
                Button::new(&tr!("card-new"))
                    .primary()
                    .show(ui)
                    .clicked()
                    .then_some(CardCommand::Open(page.id(), None)),
            );
            card_gap(ui);
        }
        Emptiness::NothingInView => {
            Text::new(&tr!("compact-empty"), Font::Body, dim).wrapped(ui);
        }
    }
}

fn flow(ui: &mut Ui, page: &mut Page, all: &[Block]) {
    let count = (((ui.available_width() + BETWEEN_CARDS) / (NARROWEST + BETWEEN_CARDS)) as usize).clamp(1, 4);
    let width = ui.available_width() / count as f32 - 2.0 * CARD_PADDING - BETWEEN_CARDS;
    let mut blocks = Vec::new();
    let mut footprints = Vec::new();
    for block in all {
        let Place::Column { stack } = block.place else { continue };
        // A card is remembered by its position, so that moving it earlier or later takes it to its neighbour's column.
        let key: &str = block.card().map_or(block.fold_key.as_str(), |card| &card.anchor);
        let height = FRAME + block.parts.iter().map(|part| parts::height(page, part, width)).sum::<f32>();
        footprints.push(Footprint { key, height, stack });
        blocks.push(block);
    }
    let columns = dealt(ui, page, &footprints, count);
    // A block keeps its identity, and so its focus and open popovers, if it moves to another column.
    let scope = ui.scope_id();
    kit::columns(ui, count, BETWEEN_CARDS, |ui, at| {
        for &position in &columns[at] {
            ui.scope_builder(UiBuilder::new().scope_id(scope), |ui| {
                kit::if_in_view(ui, footprints[position].key, footprints[position].height, |ui| {
                    kit::card(ui, |ui| show(ui, page, blocks[position]))
                })
            });
            card_gap(ui);
        }
    });
}

/// Blocks hold their places during play. A sheet that is being built or authored is dealt as it will next open.
fn dealt(ui: &Ui, page: &Page, blocks: &[Footprint], count: usize) -> deal::Columns {
    let id = Id::unique(("block places", page.id(), page.view.mode, count));
    let is_in_flux =
        page.workspace.studio().is_some() || page.view.has_wizard || page.workspace.can_roll_again(page.document);
    if is_in_flux || !page.is_live() {
        return Places::default().deal(blocks, count);
    }
    ui.data_mut(|data| data.get_temp_mut_or_default::<Places>(id).deal(blocks, count))
}

/// Draws a block's heading, and its parts unless it is folded.
pub(super) fn show(ui: &mut Ui, page: &mut Page, block: &Block) {
    // A card that can only be looked at is always open, and has its hidden values too.
    let previewed = block.card().filter(|_| !page.is_live());
    let preview = previewed.and_then(|card| page.view.card_preview(page.document, card.position));
    let block = preview.unwrap_or(block);
    let mut is_open = true;
    kit::row_of_height(
        ui,
        18.0,
        page,
        |ui, page| is_open = heading(ui, page, &block.title, &block.fold_key, Font::Heading),
        |ui, page| beside_heading(ui, page, block),
    );
    if !is_open && preview.is_none() {
        let of_rows = block.parts.iter().flat_map(Part::rows).flat_map(rows::link_ids);
        let of_values = block.parts.iter().flat_map(|part| fields::link_ids(part.tiles()));
        return page.unfold_for_link(ui, &block.fold_key, of_rows.chain(of_values));
    }
    ui.add_space(2.0);
    // Packs' groups are long, so they are set closer than other blocks.
    if matches!(block.id, BlockId::Group(_) | BlockId::Other) {
        ui.spacing_mut().item_spacing.y = 2.0;
    }
    parts::show(ui, page, block);
}

/// Draws the heading's button and tag, from the right edge inwards.
fn beside_heading(ui: &mut Ui, page: &mut Page, block: &Block) {
    match &block.button {
        Some(HeadingButton::AddContent(adding)) => add_button(ui, page, &block.title, adding),
        Some(HeadingButton::AddClock) => super::table::add_clock(ui, page),
        Some(HeadingButton::CardMenu(card)) if page.is_live() => cards::menu(ui, page, card, &block.fold_key),
        Some(HeadingButton::CardMenu(_)) | None => {}
    }
    if let Some(tag) = &block.tag {
        ui.add(egui::Label::new(Text::new(tag, Font::Note, Palette::of(ui).dim).fit(ui, 110.0, 1)));
    }
}

/// A title that folds what is under it. Gives whether that is open.
pub(super) fn heading(ui: &mut Ui, page: &mut Page, title: &str, part: &str, font: Font) -> bool {
    let colors = Palette::of(ui);
    let (key, folded) = page.fold(part);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::DisclosureTriangle, true, !folded, title));
    let lit = response.hovered() || response.has_focus();
    let drawn = Text::new(title, font, if lit { colors.text } else { colors.dim }).paint(
        ui,
        rect.with_max_x(rect.right() - 18.0),
        Align2::LEFT_CENTER,
    );
    if folded || lit {
        Text::icon(if folded { Icon::ChevronRight } else { Icon::ChevronDown }, Font::SmallIcon, colors.dim).paint(
            ui,
            rect.with_min_x(drawn.right() + 4.0),
            Align2::LEFT_CENTER,
        );
    }
    kit::focus_ring(ui, &response, BUTTON_RADIUS);
    if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
        page.commands.push(Command::Fold(key));
    }
    !folded
}

/// Opens the catalog at the group's content, or asks first where choices fill the group too.
fn add_button(ui: &mut Ui, page: &mut Page, title: &str, adding: &AddContent) {
    if adding.content_types.is_empty() && adding.choices.is_empty() {
        return;
    }
    let catalog = Browsing::Catalog(if let [only] = &adding.content_types[..] {
        Section::Type(only.clone())
    } else {
        Section::Everything
    });
    let icon = if adding.choices.is_empty() { Icon::Plus } else { Icon::ListChecks };
    let add = Button::icon_only(icon, &tr!("card-add", name = title)).quiet().small().show(ui);
    match &adding.choices[..] {
        [] => page.browse(add.clicked().then_some(catalog)),
        [(only, _)] if adding.content_types.is_empty() => {
            page.browse(add.clicked().then(|| Browsing::Choice(only.clone())))
        }
        choices => {
            let from_catalog = tr!("card-from-catalog");
            let names = choices
                .iter()
                .map(|(_, prompt)| prompt)
                .chain((!adding.content_types.is_empty()).then_some(&from_catalog));
            let picked = kit::dropdown(&add, title, names.map(|name| (name.as_str(), false)), false);
            page.browse(picked.map(|at| choices.get(at).map_or(catalog, |(path, _)| Browsing::Choice(path.clone()))));
        }
    }
}
