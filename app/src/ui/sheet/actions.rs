//! The actions of a card, each with what it will do.

use egui::Ui;

use super::Page;
use crate::document::view::ActionView;
use crate::text::tr;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, Palette, ROW_HEIGHT};

pub(super) fn height(actions: &[ActionView]) -> f32 {
    actions.len() as f32 * (ROW_HEIGHT + 22.0)
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, actions: &[ActionView]) {
    for (position, action) in actions.iter().enumerate() {
        if position > 0 {
            kit::divider(ui);
        }
        let listed = &action.request.action;
        ui.push_id((&listed.id, &listed.entry, &listed.source), |ui| row(ui, page, action));
    }
}

fn row(ui: &mut Ui, page: &mut Page, action: &ActionView) {
    let (colors, request) = (Palette::of(ui), &action.request);
    let preview = page.workspace.preview(request);
    let name = |ui: &mut Ui, page: &mut Page| {
        let name = match &action.owner {
            Some(owner) => Text::new(owner, Font::Medium, colors.text).then(
                &format!("  {}", request.label),
                Font::Note,
                colors.dim,
            ),
            None => Text::new(&request.label, Font::Medium, colors.text),
        };
        let name = name.line(ui).interact(egui::Sense::CLICK);
        page.offers_roll(&name, request, false);
        if let Some(description) = &action.description {
            name.on_hover_ui(|ui| kit::markdown(ui, description, Font::Note, colors.text));
        }
    };
    kit::row_of_height(ui, ROW_HEIGHT + 2.0, page, name, |ui, page| {
        if preview.refusal.is_some() {
            let more =
                Button::icon_only(Icon::Ellipsis, &tr!("roll-more", name = &request.title)).quiet().small().show(ui);
            page.offers_roll(&more, request, true);
        } else {
            let verb = if preview.opens_wizard {
                tr!("wizard-begin")
            } else if preview.rolls {
                tr!("roll")
            } else {
                tr!("roll-use")
            };
            let label = if preview.asks { tr!("roll-asks", name = verb) } else { verb };
            let button = Button::new(&label).named(&tr!("roll-named", name = &request.title)).show(ui);
            page.rolls(&button, request);
        }
        preview.dice.iter().for_each(|dice| drop(Text::new(dice, Font::Body, colors.dim).line(ui)));
    });
    page.preview_lines(ui, &preview);
}
