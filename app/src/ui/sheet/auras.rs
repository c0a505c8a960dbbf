//! The auras that a character projects, and who is inside each.

use egui::Ui;
use sheaf_core::features::auras::{AuraCommand, candidates};
use sheaf_core::present::AuraView;
use sheaf_core::text::tr;

use super::Page;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, Palette};

pub(super) fn chip(ui: &mut Ui, page: &mut Page, view: &AuraView) {
    let colors = Palette::of(ui);
    let chip = Button::chip(&view.label).icon(Icon::Radar).trailing(Icon::ChevronDown).show(ui);
    kit::popover(&chip, 260.0, |ui| {
        Text::new(&tr!("aura-who", affects = view.affects()), Font::Note, colors.dim).wrapped(ui);
        let workspace = page.workspace;
        let is_at_table = workspace.seating().is_seated(page.id());
        let seated = workspace.seated().map(|(_, member)| member).filter(|_| is_at_table);
        let all = candidates(&view.aura, page.document, seated);
        egui::ScrollArea::vertical().max_height(340.0).show(ui, |ui| {
            for (document, is_inside) in all {
                let name = document.name();
                let spoken = tr!("aura-inside", name = &name, aura = &view.name);
                if kit::toggle(ui, &name, is_inside, true, true).accessible_name(&spoken).clicked() {
                    page.act(Some(AuraCommand {
                        aura: view.aura.clone(),
                        character: document.id(),
                        is_inside: !is_inside,
                    }));
                }
            }
        });
    });
}
