//! The numbers, counters and text that packs and cards both have.

use egui::Ui;
use sheaf_core::present::{Counter, NumberInput, TextBody, TextField};
use sheaf_core::text::{plain_number, tr};

use super::Page;
use crate::ui::kit::{InPlace, MarkShape, Marks, Text};
use crate::ui::number_box;
use crate::ui::theme::{Font, Palette};

fn set(page: &mut Page, input: &NumberInput, wanted: Option<f64>) {
    if let Some(click) = wanted.and_then(|wanted| input.set(wanted)) {
        page.click(click);
    }
}

pub(super) fn number(ui: &mut Ui, page: &mut Page, input: &NumberInput) {
    let wanted = number_box::stepper(ui, &input.name, &input.rule, 1.0);
    set(page, input, wanted);
}

/// Draws a counter from the right edge inwards.
pub(super) fn counter(ui: &mut Ui, page: &mut Page, counter: &Counter) {
    let input = &counter.input;
    if counter.has_pips {
        let length = counter.max as i64;
        let filled = counter.left() as i64;
        let marks = Marks { shape: MarkShape::Dots, name: &input.name, length, filled, granted: 0, editable: true };
        let (_, wanted) = marks.show(ui);
        set(page, input, wanted.map(|left| left as f64));
    } else {
        Text::new(&format!("/ {}", plain_number(counter.max)), Font::Note, Palette::of(ui).dim).line(ui);
        number(ui, page, input);
    }
}

pub(super) fn text_field(ui: &mut Ui, page: &mut Page, field: &TextField) {
    let colors = Palette::of(ui);
    ui.add_space(2.0);
    Text::new(&field.label, Font::Note, colors.dim).line(ui);
    match &field.body {
        TextBody::Input(input) => {
            let hint = tr!("value-type-here");
            let hint = (hint.as_str(), colors.dim);
            let (_, typed) =
                InPlace { text: &input.text, name: &field.label, hint, font: Font::Body, lines: false }.show(ui);
            page.typed(typed, |text| input.set(text));
        }
        TextBody::Fixed(text) => {
            let text = if text.is_empty() { &tr!("value-none") } else { text };
            Text::new(text, Font::Body, colors.text).wrapped(ui);
        }
        TextBody::List(entries) => {
            for entry in entries {
                Text::new(&format!("• {entry}"), Font::Body, colors.text).wrapped(ui);
            }
        }
    }
}
