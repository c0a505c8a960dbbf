//! The wizard's last step.

use egui::Ui;
use sheaf_core::features::wizard::{Finishing, Reply, Review, StepState, Wizard, WizardCommand};
use sheaf_core::present::Lead;
use sheaf_core::store::Place;
use sheaf_core::text::tr;
use sheaf_core::workspace::ForDocument;

use crate::ui::browse::list;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};
use crate::ui::{Commands, checklist};

fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    kit::card(ui, |ui| {
        Text::new(title, Font::Heading, Palette::of(ui).dim).line(ui);
        ui.add_space(4.0);
        contents(ui);
    });
    ui.add_space(GAP);
}

pub(super) fn show(ui: &mut Ui, wizard: &Wizard, review: &Review, commands: &mut Commands) {
    let colors = Palette::of(ui);
    if !review.missing.is_empty() {
        section(ui, &tr!("checklist-missing"), |ui| {
            let Some(lead) = checklist::show(ui, &review.missing) else { return };
            let step = match lead {
                Lead::Choice(path) => wizard.step_for(Some(path), None),
                Lead::Field(field) => wizard.step_for(None, Some(field)),
                Lead::Row(_) | Lead::Catalog(_) => None,
            };
            // What no step asks for is put right on the sheet, with every answer so far made.
            match step {
                Some(step) => commands.push(Reply::Go(step.clone()).to(wizard.document)),
                None => {
                    commands.push(WizardCommand::Finish(Finishing::IfComplete).to(wizard.document));
                    checklist::follow(ui, lead, wizard.document, commands);
                }
            }
        });
    }
    let answered: Vec<_> = wizard
        .steps
        .iter()
        .filter(|step| step.place != Place::Review && step.state == StepState::Done && !step.note.is_empty())
        .collect();
    if !answered.is_empty() {
        section(ui, &tr!("wizard-answers"), |ui| {
            for (position, step) in answered.into_iter().enumerate() {
                if position > 0 {
                    kit::divider(ui);
                }
                let change = |ui: &mut Ui, commands: &mut Commands| {
                    let link =
                        Button::link(&tr!("wizard-change")).named(&tr!("value-edit", name = &step.name)).show(ui);
                    if link.clicked() {
                        commands.push(Reply::Go(step.place.clone()).to(wizard.document));
                    }
                };
                kit::row_of_height(
                    ui,
                    16.0,
                    commands,
                    |ui, _| {
                        Text::new(&step.name, Font::Note, colors.dim).line(ui);
                    },
                    change,
                );
                Text::new(&step.note, Font::Body, colors.text).wrapped(ui);
            }
        });
    }
    if !review.changes.is_empty() || !review.elsewhere.is_empty() {
        section(ui, &tr!("list-what-changes"), |ui| {
            ui.spacing_mut().item_spacing.y = GAP;
            list::consequence_lines(ui, &review.changes);
            for line in &review.elsewhere {
                Text::new(line, Font::Body, colors.text).wrapped(ui);
            }
        });
    }
}

/// From the right edge inwards.
pub(super) fn buttons(ui: &mut Ui, wizard: &Wizard, review: &Review, bends_rules: bool, commands: &mut Commands) {
    let is_lacking = wizard.is_creation && !review.missing.is_empty();
    let label = match (wizard.is_creation, is_lacking) {
        (true, true) => tr!("wizard-on-the-sheet"),
        (true, false) => tr!("wizard-create"),
        (false, _) => tr!("wizard-confirm"),
    };
    let confirm = Button::new(&label).icon(Icon::Check).primary().show(ui);
    if confirm.clicked() {
        commands.push(WizardCommand::Finish(Finishing::IfComplete).to(wizard.document));
    }
    if is_lacking && bends_rules && Button::new(&tr!("checklist-finish-anyway")).show(ui).clicked() {
        commands.push(WizardCommand::Finish(Finishing::Anyway).to(wizard.document));
    }
}
