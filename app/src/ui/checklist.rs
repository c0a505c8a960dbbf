//! What a character still lacks, with a link to each thing.

use egui::Ui;
use sheaf_core::document::DocId;
use sheaf_core::features::catalog::{BrowseCommand, Browsing, Section};
use sheaf_core::present::{Lead, Missing};
use sheaf_core::workspace::Command;
use sheaf_engine::layout::View;

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, Palette};
use super::{Commands, spotlight};

/// Gives the lead that was clicked.
pub fn show<'a>(ui: &mut Ui, missing: &'a [Missing]) -> Option<&'a Lead> {
    let colors = Palette::of(ui);
    let mut clicked = None;
    for (position, Missing { text, leads }) in missing.iter().enumerate() {
        ui.push_id(position, |ui| {
            kit::chip_line(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 8.0;
                Text::icon(Icon::Circle, Font::SmallIcon, colors.accent).line(ui);
                ui.add(egui::Label::new(Text::new(text, Font::Body, colors.text).fit(
                    ui,
                    ui.available_size_before_wrap().x,
                    6,
                )));
                for (label, lead) in leads {
                    clicked = clicked.or(Button::link(label)
                        .named(&format!("{label} ({text})"))
                        .show(ui)
                        .clicked()
                        .then_some(lead));
                }
            });
        });
    }
    clicked
}

/// Goes where a lead points, on the sheet.
pub fn follow(ui: &Ui, lead: &Lead, document: DocId, commands: &mut Commands) {
    commands.push(match lead {
        Lead::Choice(path) => BrowseCommand::Open(document, Browsing::Choice(path.clone())).into(),
        Lead::Catalog(of) => BrowseCommand::Open(document, Browsing::Catalog(Section::Type(of.clone()))).into(),
        Lead::Field(id) | Lead::Row(id) => {
            spotlight::ask_for(ui, id);
            Command::SetView(View::Edit)
        }
    });
}
