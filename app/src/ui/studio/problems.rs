//! What is wrong with the pack.

use egui::{ScrollArea, Ui};
use sheaf_core::features::studio::Studio;
use sheaf_core::packs::check::{Finding, Spot};
use sheaf_core::text::tr;

use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, Palette};

/// More than this are no longer read one by one.
const LISTED: usize = 100;

/// A click copies it, for an editor's Go to.
pub(super) fn place(ui: &mut Ui, studio: &Studio, spot: &Spot) {
    if Button::link(&spot.place(&studio.folder)).show(ui).on_hover_text(tr!("studio-copy-place")).clicked() {
        kit::copy(ui.ctx(), spot.place("".as_ref()));
    }
}

pub(super) fn show(ui: &mut Ui, studio: &Studio, most: f32) {
    let colors = Palette::of(ui);
    let findings = &studio.checked.findings;
    let errors = findings.iter().filter(|finding| finding.is_error()).count();
    kit::card(ui, |ui| {
        let summary = tr!("check-summary", errors = errors, warnings = findings.len() - errors);
        let heading = Text::new(&format!("{} · {summary}", tr!("studio-problems")), Font::Heading, colors.dim).line(ui);
        ui.ctx().accesskit_node_builder(heading.id, |node| node.set_live(egui::accesskit::Live::Polite));
        ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, |ui| {
            for (position, finding) in findings.iter().take(LISTED).enumerate() {
                if position > 0 {
                    kit::divider(ui);
                }
                one(ui, studio, finding);
            }
            if findings.len() > LISTED {
                Text::new(&tr!("problems-more", count = findings.len() - LISTED), Font::Body, colors.dim).line(ui);
            }
        });
    });
}

fn one(ui: &mut Ui, studio: &Studio, finding: &Finding) {
    let colors = Palette::of(ui);
    let (icon, color, font) = if finding.is_error() {
        (Icon::CircleX, colors.bad, Font::Strong)
    } else {
        (Icon::TriangleAlert, colors.accent, Font::Body)
    };
    let place_width = Text::new(&finding.spot.place(&studio.folder), Font::Note, colors.link)
        .width(ui)
        .min(ui.available_width() * 0.4);
    let message =
        Text::with_code(&finding.message(), font, colors.text).fit(ui, ui.available_width() - place_width - 48.0, 6);
    let height = message.size().y.max(20.0);
    let words = |ui: &mut Ui, (): &mut ()| {
        Text::icon(icon, Font::Icon, color).line(ui);
        ui.label(message);
    };
    kit::row_of_height(ui, height, &mut (), words, |ui, ()| {
        ui.add_space(10.0);
        ui.allocate_ui_with_layout(egui::vec2(place_width + 2.0, height), *ui.layout(), |ui| {
            place(ui, studio, &finding.spot)
        });
    });
    if let Some((line, carets)) = finding.spot.quoted() {
        let (margin, marks) = carets.split_at(carets.find('^').unwrap_or(0));
        Text::new(&line, Font::Code, colors.text).line(ui);
        ui.add_space(-4.0);
        Text::new(margin, Font::Code, colors.text).then(marks, Font::Code, color).line(ui);
    }
}
