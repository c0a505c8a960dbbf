//! The wizard: its steps on the left, the one that is showing, and the character so far on the right.

mod dice;
mod review;
mod sides;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use sheaf_core::document::Document;
use sheaf_core::features::roll::{FormField, Slot};
use sheaf_core::features::wizard::{Page, Reply, Wizard, WizardCommand};
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, ForDocument, Screen, Workspace};

use super::browse::list::{self, Click, List};
use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette, is_collapsed};
use super::{Commands, amounts, form};

/// Text is hard to read across more than this.
const FORM_WIDTH: f32 = 560.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, document: &Document, wizard: &Wizard, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let side = Frame::new().fill(colors.panel).inner_margin(12);
    let margin = if is_collapsed(ui) { 14 } else { 28 };
    if is_collapsed(ui) {
        Panel::top("wizard bar")
            .resizable(false)
            .frame(side.inner_margin(Margin::symmetric(margin, 6)))
            .show(ui, |ui| sides::bar(ui, document, wizard, commands));
    } else {
        Panel::left("wizard steps")
            .exact_size(224.0)
            .resizable(false)
            .frame(side)
            .show(ui, |ui| sides::steps(ui, wizard, commands));
        Panel::right("wizard glance")
            .exact_size(296.0)
            .resizable(false)
            .frame(side)
            .show(ui, |ui| sides::summary(ui, document, wizard));
    }
    let frame = Frame::new().fill(colors.bg).inner_margin(margin);
    let buttons = Panel::bottom("wizard buttons")
        .resizable(false)
        .show_separator_line(false)
        .frame(frame.inner_margin(Margin { top: 0, ..Margin::same(margin) }));
    buttons.show(ui, |ui| {
        kit::row_of_height(
            ui,
            30.0,
            commands,
            |ui, commands| previous(ui, wizard, commands),
            |ui, commands| onwards(ui, workspace, wizard, commands),
        )
    });
    CentralPanel::no_frame().frame(frame.inner_margin(Margin { bottom: 12, ..Margin::same(margin) })).show(ui, |ui| {
        // What was typed or filtered on one step mustn't turn up on the next.
        ui.push_id((workspace.documents().address_of(document), serde_json::json!(wizard.place()).to_string()), |ui| {
            Text::new(&wizard.heading, Font::Name, colors.text).wrapped(ui);
            kit::markdown(ui, &wizard.subheading, Font::Body, colors.dim);
            ui.add_space(GAP);
            if let Some(problem) = &wizard.problem {
                Text::new(&tr!("wizard-problem", problem = problem), Font::Body, colors.bad).wrapped(ui);
            }
            page(ui, workspace, wizard, commands);
        });
    });
}

fn page(ui: &mut Ui, workspace: &Workspace, wizard: &Wizard, commands: &mut Commands) {
    let scroll = ScrollArea::vertical().auto_shrink(false);
    match &wizard.page {
        Page::Options(listing) => {
            let list = List { listing, name: &wizard.heading, picks: true, bends_rules: !workspace.settings().strict };
            let click = list.show(ui, |ui, offering| list::consequences(ui, &wizard.consequences(&offering.value)));
            commands.extend(click.map(|click| match click {
                Click::Pick(offering) => {
                    Reply::Pick { option: offering.value.clone(), anyway: false }.to(wizard.document)
                }
                Click::Anyway(offering) => {
                    Reply::Pick { option: offering.value.clone(), anyway: true }.to(wizard.document)
                }
                Click::Unpick(offering) => Reply::Unpick(offering.value.clone()).to(wizard.document),
            }));
        }
        Page::Basics { name, fields, worked_out } => {
            scroll.show(ui, |ui| basics(ui, wizard, name.as_deref(), fields, worked_out, commands));
        }
        Page::Dice(lines) => {
            scroll.show(ui, |ui| dice::show(ui, wizard, lines, commands));
        }
        Page::Amounts(sharing, shares) => {
            let asked = scroll.show(ui, |ui| kit::card(ui, |ui| amounts::show(ui, sharing, shares))).inner;
            commands.extend(asked.map(|amounts| Reply::Amounts(amounts).to(wizard.document)));
        }
        Page::Review(shown) => {
            scroll.show(ui, |ui| review::show(ui, wizard, shown, commands));
        }
    }
}

fn basics(
    ui: &mut Ui,
    wizard: &Wizard,
    name: Option<&str>,
    fields: &[FormField],
    worked_out: &[String],
    commands: &mut Commands,
) {
    ui.set_max_width(ui.available_width().min(FORM_WIDTH));
    kit::card(ui, |ui| {
        if let Some(name) = name {
            form::label(ui, &tr!("name"));
            let (response, typed) = kit::text_box(ui, &tr!("name"), name, f32::INFINITY, 1);
            if !ui.data_mut(|data| {
                std::mem::replace(data.get_temp_mut_or_default::<bool>(response.id.with("seen")), true)
            }) {
                response.request_focus();
            }
            commands.extend(typed.map(|name| WizardCommand::Name(name).to(wizard.document)));
            if kit::entered(&response) && fields.is_empty() {
                commands.push(Reply::Next.to(wizard.document));
            }
            if !fields.is_empty() {
                form::move_on_at_enter(ui, &response);
            }
            ui.add_space(GAP);
        }
        for field in fields {
            if let (Some(value), Slot::Param(param)) = (form::field(ui, field), &field.slot) {
                commands.push(Reply::Param(param.clone(), value).to(wizard.document));
            }
        }
        form::notes(ui, worked_out);
    });
}

fn previous(ui: &mut Ui, wizard: &Wizard, commands: &mut Commands) {
    if let Some(step) = wizard.at.checked_sub(1).map(|at| &wizard.steps[at])
        && Button::new(&tr!("wizard-previous")).icon(Icon::ChevronLeft).show(ui).clicked()
    {
        commands.push(Reply::Go(step.place.clone()).to(wizard.document));
    }
}

/// From the right edge inwards.
fn onwards(ui: &mut Ui, workspace: &Workspace, wizard: &Wizard, commands: &mut Commands) {
    if let Page::Review(shown) = &wizard.page {
        return review::buttons(ui, wizard, shown, !workspace.settings().strict, commands);
    }
    let label = tr!("wizard-next");
    let next = ui.add_enabled_ui(wizard.can_go_on, |ui| {
        Button::new(&label).trailing(Icon::ChevronRight).primary().show(ui).clicked()
    });
    if next.inner {
        commands.push(Reply::Next.to(wizard.document));
    }
    let helping = match &wizard.page {
        Page::Options(_) | Page::Amounts(..) => Some(tr!("wizard-pick-for-me")),
        Page::Dice(lines) if lines.iter().any(|line| line.roll.is_err()) => Some(tr!("wizard-roll-all")),
        _ => None,
    };
    if helping.is_some_and(|label| Button::new(&label).icon(Icon::Dices).show(ui).clicked()) {
        commands.push(Reply::PickForMe.to(wizard.document));
    }
    if wizard.may_skip && Button::new(&tr!("wizard-skip")).show(ui).clicked() {
        commands.push(Reply::SkipTheRest.to(wizard.document));
    }
}

/// The ways out of a wizard other than its last step.
fn exits(wizard: &Wizard) -> [(Icon, String, Command); 3] {
    [
        (Icon::WandSparkles, tr!("wizard-finish-for-me"), Reply::FinishForMe.to(wizard.document)),
        (Icon::Clock, tr!("wizard-later"), Command::Show(Screen::Sheet)),
        (Icon::Trash2, tr!("wizard-abandon"), WizardCommand::Abandon.to(wizard.document)),
    ]
}
