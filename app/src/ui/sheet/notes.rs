//! The player's notes: Markdown to read, and its source once clicked.

use egui::{CursorIcon, Role, Sense, Ui, UiBuilder, WidgetInfo};
use sheaf_core::document::Edit;
use sheaf_core::text::tr;

use super::Page;
use crate::ui::kit::{self, InPlace, Text};
use crate::ui::theme::{BUTTON_RADIUS, Font, Palette};

#[derive(Clone, Copy, PartialEq)]
enum Writing {
    Starting,
    Continuing,
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, notes: &str) {
    let colors = Palette::of(ui);
    let id = ui.make_persistent_id("writing");
    if let Some(writing) = ui.data(|data| data.get_temp::<Writing>(id)) {
        let (response, typed) = InPlace {
            text: notes,
            name: &tr!("notes"),
            hint: (&tr!("notes-hint"), colors.dim),
            font: Font::Body,
            lines: true,
        }
        .show(ui);
        page.typed(typed, |notes| Some(Edit::Notes(notes)));
        if writing == Writing::Starting {
            response.request_focus();
            ui.data_mut(|data| data.insert_temp(id, Writing::Continuing));
        } else if !response.has_focus() {
            ui.data_mut(|data| data.remove::<Writing>(id));
            ui.ctx().request_repaint();
        }
        return;
    }
    let read = ui.scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
        ui.take_available_width();
        if notes.trim().is_empty() {
            Text::new(&tr!("notes-empty"), Font::Body, colors.dim).wrapped(ui);
        }
        // A player's line breaks are meant, though Markdown would join the lines.
        kit::markdown(ui, &notes.replace('\n', "  \n"), Font::Body, colors.text);
    });
    read.response.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!("notes-edit")));
    kit::focus_ring(ui, &read.response, BUTTON_RADIUS);
    if read.response.on_hover_cursor(CursorIcon::Text).clicked() {
        ui.data_mut(|data| data.insert_temp(id, Writing::Starting));
        ui.ctx().request_repaint();
    }
}
