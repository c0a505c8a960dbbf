//! The actions of a card, each with what it will do.

use egui::{CursorIcon, Popup, Role, Sense, Ui, WidgetInfo};
use sheaf_core::features::roll::{Asking, RollCommand, RollPreview, RollRequest};
use sheaf_core::present::ActionView;
use sheaf_core::text::{shown_dice, tr};

use super::Page;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{BUTTON_RADIUS, Font, Palette, ROW_HEIGHT};

/// An action's name up to this long is a verb that fits on its button.
const VERB: usize = 10;
/// With one line of preview.
const HEIGHT: f32 = ROW_HEIGHT + 22.0;

pub(super) fn height(actions: &[ActionView]) -> f32 {
    actions.len() as f32 * HEIGHT
}

pub(super) fn show(ui: &mut Ui, page: &mut Page, actions: &[&ActionView], is_first: bool) {
    for (position, action) in actions.iter().enumerate() {
        if position > 0 || !is_first {
            kit::divider(ui);
        }
        row(ui, page, action, true);
    }
}

/// Without its owner, the line names only the action, as it does under the row of its content.
pub(super) fn row(ui: &mut Ui, page: &mut Page, action: &ActionView, names_owner: bool) {
    kit::if_in_view(ui, &action.listing, HEIGHT, |ui| {
        let colors = Palette::of(ui);
        let request = &action.request;
        let owner = action.owner.as_deref().filter(|_| names_owner);
        let preview = page.preview(request);
        let is_verb = owner.is_some() && request.label.chars().count() <= VERB;
        let id = ui.make_persistent_id("described");
        let description = action.description.as_ref();
        let is_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
        let name = |ui: &mut Ui, page: &mut Page| {
            let name = Text::new(owner.unwrap_or(&request.label), Font::Medium, colors.text);
            let name = if owner.is_some() && !is_verb {
                name.then(&format!("  {}", request.label), Font::Note, colors.dim)
            } else {
                name
            };
            let Some(description) = description else {
                return page.offers_roll(&name.line(ui).interact(Sense::CLICK), request, false);
            };
            let name = ui
                .add(egui::Label::new(name.fit(ui, ui.available_width(), 1)).sense(Sense::click()))
                .on_hover_cursor(CursorIcon::PointingHand);
            name.widget_info(|| {
                WidgetInfo::selected(Role::DisclosureTriangle, true, is_open, tr!("roll-about", name = &request.title))
            });
            kit::focus_ring(ui, &name, BUTTON_RADIUS);
            page.offers_roll(&name, request, false);
            if name.clicked() {
                ui.data_mut(|data| data.insert_temp(id, !is_open));
                ui.ctx().request_repaint();
            } else if !is_open {
                name.on_hover_ui(|ui| kit::markdown(ui, description, Font::Note, colors.text));
            }
        };
        kit::row_of_height(ui, ROW_HEIGHT + 2.0, page, name, |ui, page| {
            button(ui, page, request, &preview, is_verb.then_some(&request.label))
        });
        page.preview_lines(ui, &preview);
        for description in description.iter().filter(|_| is_open) {
            kit::markdown(ui, description, Font::Note, colors.text);
        }
    });
}

/// The only action of a row, on that row's own line.
pub(super) fn on_row(ui: &mut Ui, page: &mut Page, action: &ActionView) {
    let preview = page.preview(&action.request);
    let is_verb = action.owner.is_some() && action.request.label.chars().count() <= VERB + 4;
    button(ui, page, &action.request, &preview, is_verb.then_some(&action.request.label));
}

/// The button and its dice, from the right edge inwards.
pub(super) fn button(ui: &mut Ui, page: &mut Page, request: &RollRequest, preview: &RollPreview, verb: Option<&str>) {
    let colors = Palette::of(ui);
    let label = match (verb, preview.opens_wizard, preview.rolls) {
        (Some(verb), ..) => verb.into(),
        (_, true, _) => tr!("wizard-begin"),
        (.., true) => tr!("roll"),
        _ => tr!("roll-use"),
    };
    let label = if preview.asks { tr!("roll-asks", name = label) } else { label };
    let name = tr!("roll-named", name = &request.title);
    match (&preview.first_choice, &preview.refusal) {
        // Another option may work where the recommended one is refused.
        (Some(Asking::Choice { prompt, options, recommended }), _) => {
            let button = Button::new(&label).named(&name).show(ui);
            page.offers_roll(&button, request, false);
            kit::menu(Popup::menu(&button).id(button.id.with("first choice")), |ui| {
                egui::Frame::new().inner_margin(8).show(ui, |ui| Text::new(prompt, Font::Note, colors.dim).wrapped(ui));
                let takes_keys = button.has_focus() && !ui.is_sizing_pass();
                let choices = options.iter().map(|(id, name)| (name.as_str(), Some(id) == recommended.as_ref()));
                let picked = kit::starred(ui, choices, takes_keys).inspect(|_| ui.close());
                page.send(picked.map(|at| RollCommand::StartWith(page.own(request), options[at].0.clone())));
            });
        }
        (_, Some(_)) => {
            let more =
                Button::icon_only(Icon::Ellipsis, &tr!("roll-more", name = &request.title)).quiet().small().show(ui);
            page.offers_roll(&more, request, true);
        }
        _ => page.rolls(&Button::new(&label).named(&name).show(ui), request),
    }
    if let Some(dice) = &preview.dice {
        Text::new(&shown_dice(dice), Font::Body, colors.dim).line(ui);
    }
}
