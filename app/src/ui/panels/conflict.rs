//! A character beside its conflict copy, with what differs between them.

use egui::{ScrollArea, Ui};
use sheaf_core::features::library::{Choice, Comparison, Side};
use sheaf_core::text::tr;

use crate::ui::Commands;
use crate::ui::kit::{self, Button, Text};
use crate::ui::theme::{BETWEEN_CARDS, Font, GAP, Palette};

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, commands: &mut Commands) {
    let colors = Palette::of(ui);
    super::header(ui, &tr!("copy-title", name = &comparison.name), &tr!("copy-note"), None, commands);
    kit::columns(ui, 2, BETWEEN_CARDS, |ui, position| {
        let (title, label, choice) = match position {
            0 => (tr!("copy-original"), tr!("copy-keep-original"), Choice::Original),
            _ => (tr!("copy-copy"), tr!("copy-keep-copy"), Choice::Copy),
        };
        if side(ui, &comparison.sides[position], &title, &label) {
            commands.push(comparison.keeping(choice));
        }
    });
    ui.add_space(GAP);
    if Button::new(&tr!("same-id-keep-both")).show(ui).clicked() {
        commands.push(comparison.keeping(Choice::Both));
    }
    kit::divider(ui);
    let summary = match (comparison.are_equal, comparison.differences.is_empty()) {
        (true, _) => tr!("copy-equal"),
        (_, true) => tr!("copy-looks-equal"),
        _ => tr!("copy-differences"),
    };
    Text::new(&summary, Font::Strong, colors.text).wrapped(ui);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (title, both) in &comparison.differences {
            ui.add_space(GAP);
            if !title.is_empty() {
                Text::new(title, Font::Heading, colors.dim).line(ui);
            }
            ui.push_id(title, |ui| {
                kit::columns(ui, 2, BETWEEN_CARDS, |ui, position| {
                    for line in &both[position] {
                        Text::new(line, Font::Body, colors.text).wrapped(ui);
                    }
                    if both[position].is_empty() {
                        Text::new("—", Font::Body, colors.dim).line(ui);
                    }
                });
            });
        }
    });
}

/// Gives whether it was chosen.
fn side(ui: &mut Ui, side: &Side, title: &str, label: &str) -> bool {
    let colors = Palette::of(ui);
    let file = side.path.file_name().unwrap_or_default().display().to_string();
    kit::card(ui, |ui| {
        Text::new(title, Font::Strong, colors.text).line(ui);
        Text::new(&tr!("copy-changed", age = &side.age), Font::Body, colors.text).line(ui);
        Text::new(&file, Font::Note, colors.dim).line(ui).on_hover_text(&file);
        Button::new(label).primary().show(ui).clicked()
    })
}
