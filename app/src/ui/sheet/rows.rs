//! The content of a group: inventory, features and the like. A row opens to its text and state.

use egui::{Align2, CursorIcon, Frame, Margin, Role, Sense, Ui, WidgetInfo};
use sheaf_core::document::Edit;
use sheaf_core::features::catalog::{Browsing, Draft, Section};
use sheaf_core::features::library::Search;
use sheaf_core::present::{Block, OwnField, RollView, RowList, RowView, TileView};
use sheaf_core::text::tr;
use sheaf_engine::Id;
use sheaf_engine::layout::Holding;
use sheaf_engine::model::{Aim, Change, Visibility};

use super::controls::Control;
use super::{Page, blocks, fields, inputs, roll_rows};
use crate::ui::kit::{self, Button, Icon, MarkShape, Text};
use crate::ui::theme::{BUTTON_RADIUS, Font, Palette, ROW_HEIGHT, TILE_RADIUS};
use crate::ui::{list_box, spotlight};

/// A list longer than this gets a filter.
const LONG: usize = 14;

fn gist(row: &RowView) -> Option<&str> {
    row.gist_length.and(row.gist.as_deref())
}

fn row_height(row: &RowView) -> f32 {
    ROW_HEIGHT + row.gist_length.map_or(2.0, |length| if length > 64 { 35.0 } else { 20.0 })
}

pub(super) fn height(list: &RowList) -> f32 {
    let rows = list.rows().map(row_height);
    rows.sum::<f32>() + list.sections.iter().filter(|section| section.heading.is_some()).count() as f32 * 24.0
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, block: &Block, list: &RowList) {
    let mut search = None;
    if list.rows().count() > LONG {
        search = Search::new(
            &kit::search_box(
                ui,
                ui.make_persistent_id("filter"),
                Icon::Search,
                &tr!("filter-of", name = &block.title),
                &tr!("filter"),
            )
            .1,
        );
        ui.add_space(4.0);
    }
    let has_dots = list.rows().any(|row| row.row.equipped.is_some());
    let mut seen = std::collections::HashMap::new();
    for section in &list.sections {
        let rows: Vec<&RowView> =
            section.rows.iter().filter(|row| search.as_mut().is_none_or(|search| search.matches(&row.name))).collect();
        if let Some(heading) = section.heading.as_ref().filter(|_| !rows.is_empty()) {
            ui.add_space(4.0);
            let part = format!("{}/{heading}", block.fold_key);
            if !blocks::heading(ui, page, heading, &part, Font::NoteStrong) && search.is_none() {
                page.unfold_for_link(ui, &part, section.rows.iter().flat_map(link_ids));
                continue;
            }
        }
        for row in rows {
            // The same content may be active twice on one copy.
            let twin = *seen.entry((&row.row.entry, &row.row.item)).and_modify(|count| *count += 1).or_insert(0);
            kit::if_in_view(ui, (&row.row.entry, &row.row.item, twin), row_height(row), |ui| {
                let rolls: Vec<&RollView> =
                    list.rolls.iter().filter(|action| twin == 0 && row.offers(action)).collect();
                line(ui, page, row, has_dots, &rolls);
            });
        }
    }
    if search.is_some() && seen.is_empty() {
        Text::new(&tr!("filter-none"), Font::Note, Palette::of(ui).dim).line(ui);
    }
}

/// What a link to a row may call it.
pub(super) fn link_ids(row: &RowView) -> impl Iterator<Item = &Id> {
    row.copy().into_iter().chain([&row.row.item])
}

fn line(ui: &mut Ui, page: &mut Page, row: &RowView, has_dots: bool, rolls: &[&RollView]) {
    let colors = Palette::of(ui);
    let id = ui.make_persistent_id("open");
    let is_wanted = spotlight::is_wanted(ui, link_ids(row));
    if is_wanted {
        ui.data_mut(|data| data.insert_temp(id, true));
    }
    let mut open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_clock = |tile: &&TileView| matches!(page.control(tile), Control::Marks(MarkShape::Clock, _));
    let clock = row.state.iter().find(is_clock);
    let fits_inline = |tile: &&TileView| {
        tile.visibility == Visibility::Primary
            && !is_clock(tile)
            && !matches!(page.control(tile), Control::Paragraph | Control::Chips)
    };
    let inline = row.state.iter().find(fits_inline);
    let has_inline = inline.is_some();
    let inline = inline.filter(|_| !open);
    let is_elsewhere = |tile: &TileView| [clock, inline].into_iter().flatten().any(|shown| std::ptr::eq(shown, tile));
    let mut facts: Vec<String> = row.notable().filter(|tile| !is_elsewhere(tile)).map(TileView::phrase).collect();
    if matches!(row.row.holding, Holding::Standard { saved: false }) {
        facts.push(tr!("row-standard"));
    }
    if let Some(applier) = &row.applier {
        facts.push(tr!("row-from", name = applier));
    }
    if row.hindrance.is_some() {
        facts.insert(0, tr!("row-unavailable"));
    }
    facts.extend(row.owner.clone().filter(|_| row.shows_owner && facts.is_empty() && row.uses.is_none()));

    let name = |ui: &mut Ui, page: &mut Page| {
        match (row.row.equipped, row.row.holding, &row.row.entry) {
            (Some(equipped), _, Some(entry)) => {
                let clicked = kit::toggle(ui, &tr!("equip", name = &row.name), equipped, false, true).clicked();
                page.edit(
                    clicked.then(|| Change::Equip { aim: Aim::Entry { entry: entry.clone() }, equipped: !equipped }),
                );
            }
            (_, Holding::Applied { active, .. }, Some(id)) => {
                let clicked = kit::toggle(ui, &tr!("effect-switch", name = &row.name), active, false, true).clicked();
                page.edit(
                    clicked.then(|| Change::ToggleEffect { aim: Aim::Effect { id: id.clone() }, active: !active }),
                );
            }
            _ => ui.add_space(if has_dots { 28.0 } else { 0.0 }),
        }
        if let Some(clock) = clock {
            page.inline(ui, clock);
        }
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::DisclosureTriangle, true, open, &row.name));
        if let Some(hindrance) = &row.hindrance {
            kit::describe(&response, hindrance);
        }
        if is_wanted {
            response.request_focus();
        }
        let faded = matches!(
            row.row.holding,
            Holding::Standard { saved: false }
                | Holding::Applied { active: false, .. }
                | Holding::Applied { blocked: true, .. }
        ) || row.row.quantity == Some(0)
            || row.row.unavailable;
        let color = if response.hovered() {
            colors.link
        } else if faded {
            colors.dim
        } else {
            colors.text
        };
        let font = if open || gist(row).is_some() { Font::Medium } else { Font::Body };
        let drawn =
            Text::new(&row.name, font, color).struck(row.immunity.is_some()).paint(ui, rect, Align2::LEFT_CENTER);
        if !open && rect.right() - drawn.right() > 44.0 {
            Text::new(&facts.join(" · "), Font::Note, colors.dim).paint(
                ui,
                rect.with_min_x(drawn.right() + 10.0),
                Align2::RIGHT_CENTER,
            );
        }
        kit::focus_ring(ui, &response, BUTTON_RADIUS);
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if response.clicked() {
            open = !open;
            ui.data_mut(|data| data.insert_temp(id, open));
            ui.ctx().request_repaint();
        } else if !open && (response.hovered() || response.is_tooltip_open()) {
            let text = &row.details.text;
            if !text.is_empty() || row.hindrance.is_some() {
                response.on_hover_ui(|ui| {
                    hindrance(ui, row);
                    kit::markdown(ui, text, Font::Note, colors.text);
                });
            }
        }
    };
    let counted =
        !ui.data(|data| data.get_temp(id)).unwrap_or(false) && row.row.quantity.is_some_and(|count| count != 1);
    let unlabelled_uses = row.uses.as_ref().filter(|uses| uses.label.is_none());
    // A row's only action shares its line, where nothing else is at that end.
    let is_bare = !counted && unlabelled_uses.is_none() && !has_inline;
    let beside = rolls.first().filter(|_| rolls.len() == 1 && is_bare);
    kit::row_of_height(
        ui,
        if clock.is_some() { 44.0 } else { ROW_HEIGHT + beside.map_or(0.0, |_| 4.0) },
        page,
        name,
        |ui, page| {
            if let Some(action) = beside {
                roll_rows::on_row(ui, page, action);
            }
            if counted {
                quantity(ui, page, row);
            }
            if let Some(uses) = unlabelled_uses {
                inputs::counter(ui, page, &uses.counter(&row.name));
            }
            if let Some(tile) = inline {
                page.inline(ui, tile);
                if page.control(tile) != Control::Checkbox && ui.available_width() > 170.0 {
                    Text::new(tile.main.short(), Font::Note, colors.dim).line(ui);
                }
            }
        },
    );
    if let Some((shared, label)) = row.uses.as_ref().and_then(|uses| Some((uses, uses.label.as_ref()?))) {
        let name = format!("{} {label}", row.name);
        kit::row_of_height(
            ui,
            ROW_HEIGHT,
            page,
            |ui, _| {
                Text::new(label, Font::Note, colors.dim).line(ui);
            },
            |ui, page| inputs::counter(ui, page, &shared.counter(&name)),
        );
    }
    if open {
        details(ui, page, row);
    } else if let Some(gist) = gist(row) {
        let is_under_a_control = beside.is_some() || row.uses.as_ref().is_some_and(|uses| uses.label.is_some());
        ui.add_space(if is_under_a_control { 0.0 } else { -5.0 });
        ui.add(
            egui::Label::new(kit::markdown_line(gist, Font::Note, colors.dim).fit(ui, ui.available_width(), 2))
                .show_tooltip_when_elided(false),
        );
        ui.add_space(3.0);
    }
    let indented = |left| Frame::new().inner_margin(Margin { left, ..Margin::ZERO });
    match beside {
        Some(action) => {
            indented(if has_dots { 28 } else { 0 })
                .show(ui, |ui| page.preview_lines(ui, &page.preview(&action.request)));
        }
        None if rolls.is_empty() => {}
        None => {
            indented(if has_dots { 28 } else { 12 }).show(ui, |ui| {
                for action in rolls {
                    roll_rows::row(ui, page, action, false);
                }
            });
        }
    }
}

fn quantity(ui: &mut Ui, page: &mut Page, row: &RowView) {
    if let Some(input) = row.quantity() {
        inputs::number(ui, page, &input);
    }
}

fn hindrance(ui: &mut Ui, row: &RowView) {
    if let Some(hindrance) = &row.hindrance {
        Text::new(hindrance, Font::Note, Palette::of(ui).accent).wrapped(ui);
    }
}

fn own_field(ui: &mut Ui, page: &mut Page, field: &OwnField) {
    let value = &field.tile.main;
    ui.spacing_mut().item_spacing.y = 2.0;
    match &field.list {
        Some(list) => {
            Text::new(&value.label, Font::Note, Palette::of(ui).dim).line(ui);
            page.edit(list_box::show(ui, list).and_then(|members| Edit::set(&value.shown, members)));
        }
        None => fields::alone(ui, page, &field.tile),
    }
    if field.is_set {
        let name = tr!("own-field-reset-named", name = &value.label);
        if Button::link(&tr!("own-field-reset")).icon(Icon::Undo2).named(&name).show(ui).clicked() {
            page.edit(field.reset());
        }
    }
}

fn details(ui: &mut Ui, page: &mut Page, row: &RowView) {
    let colors = Palette::of(ui);
    Frame::new().stroke(colors.outline()).corner_radius(TILE_RADIUS).inner_margin(Margin::same(10)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 6.0;
        if let Some(immunity) = &row.immunity {
            Text::new(immunity, Font::Note, colors.bad).wrapped(ui);
        }
        hindrance(ui, row);
        let details = &row.details;
        kit::markdown(ui, &details.text, Font::Note, colors.text);
        let facts: Vec<String> = details
            .fields
            .iter()
            .chain(&row.computed)
            .map(TileView::phrase)
            .chain(row.owner.iter().chain(&row.applier).map(|owner| tr!("row-from", name = owner)))
            .collect();
        if !facts.is_empty() {
            Text::new(&facts.join(" · "), Font::Note, colors.dim).wrapped(ui);
        }
        for choice in details.choices.iter().filter(|choice| choice.choice.preset) {
            Text::new(&format!("{}: {}", choice.text, choice.picks_text()), Font::Note, colors.text).wrapped(ui);
        }
        for field in &row.own_fields {
            ui.push_id(&field.tile.main.shown.text, |ui| own_field(ui, page, field));
        }
        fields::show(ui, page, &row.state);
        if row.row.quantity.is_some() {
            kit::row(
                ui,
                page,
                |ui, _| {
                    Text::new(&tr!("quantity"), Font::Body, colors.text).line(ui);
                },
                |ui, page| quantity(ui, page, row),
            );
        }
        if matches!(row.row.holding, Holding::Standard { .. }) {
            Text::new(&tr!("row-standard-hint"), Font::Note, colors.dim).wrapped(ui);
        }
        links(ui, page, row);
    });
    ui.add_space(4.0);
}

/// What can be done to a row as a whole.
fn links(ui: &mut Ui, page: &mut Page, row: &RowView) {
    let details = &row.details;
    let choices: Vec<_> = details.choices.iter().filter(|choice| !choice.choice.preset).collect();
    if details.removal.is_none() && choices.is_empty() {
        return;
    }
    kit::chip_line(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        let link = |ui: &mut Ui, icon, label: &str| {
            Button::link(label).icon(icon).named(&format!("{label} ({})", row.name)).show(ui).clicked()
        };
        for choice in choices {
            page.browse(link(ui, Icon::ListChecks, &choice.text).then(|| Browsing::Choice(choice.choice.path.clone())));
        }
        if let (Holding::Owned { .. }, Some(entry)) = (row.row.holding, row.copy()) {
            if row.details.takes_templates {
                page.browse(
                    link(ui, Icon::Sparkles, &tr!("row-templates"))
                        .then(|| Browsing::Catalog(Section::TemplatesFor(entry.clone()))),
                );
            }
            if details.can_customize && link(ui, Icon::PencilLine, &tr!("row-customize")) {
                page.browse(Draft::for_copy(page.document, entry).map(|draft| Browsing::Draft(draft.into())));
            }
        }
        if let Some(removal) = &details.removal {
            let label = tr!("row-remove");
            let name = tr!("row-remove-named", name = &row.name);
            page.edit(
                Button::link(&label)
                    .icon(Icon::Trash2)
                    .named(&name)
                    .color(Palette::of(ui).bad)
                    .show(ui)
                    .clicked()
                    .then(|| removal.clone()),
            );
        }
    });
}
