//! The actions of a card.

use egui::Ui;

use super::Page;
use crate::document::view::ActionView;
use crate::ui::kit::{self, Text};
use crate::ui::theme::{Font, Palette, ROW_HEIGHT};

pub(super) fn height(actions: &[ActionView]) -> f32 {
    actions.len() as f32 * (ROW_HEIGHT + 2.0)
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, actions: &[ActionView]) {
    let colors = Palette::of(ui);
    for action in actions {
        let name = |ui: &mut Ui, _: &mut Page| {
            let name = Text::new(&action.request.title, Font::Body, colors.text).line(ui);
            if let Some(description) = &action.description {
                name.on_hover_ui(|ui| kit::markdown(ui, description, Font::Note, colors.text));
            }
        };
        kit::row(ui, page, name, |_, _| {});
    }
}
