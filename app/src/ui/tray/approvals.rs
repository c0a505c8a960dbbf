//! Changes for other characters, each to apply, edit or skip.

use egui::Ui;
use sheaf_core::features::roll::{Approval, Foretold, RollCommand, Slot};
use sheaf_core::text::tr;
use sheaf_core::typed::NumberRule;
use sheaf_engine::model::{Amount, Bounds, Change};

use super::Desk;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};
use crate::ui::{form, number_box};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let approvals = desk.workspace.tray().approvals.waiting();
    if approvals.is_empty() {
        return;
    }
    ui.add_space(GAP / 2.0);
    kit::card(ui, |ui| {
        if approvals.len() > 1 {
            ui.horizontal(|ui| {
                let all = || approvals.iter().map(|approval| approval.id).collect();
                let apply = Button::new(&tr!("approval-apply-all", count = approvals.len())).primary().show(ui);
                desk.send(apply.clicked().then(|| RollCommand::Approve(all())));
                desk.send(
                    Button::new(&tr!("approval-skip-all")).show(ui).clicked().then(|| RollCommand::Decline(all())),
                );
            });
        }
        for approval in approvals {
            if approvals.len() > 1 {
                kit::divider(ui);
            }
            let words = desk.workspace.tray().approvals.foretold(approval, desk.workspace.documents());
            ui.push_id(approval.id, |ui| one(ui, desk, approval, words));
        }
    });
}

fn one(ui: &mut Ui, desk: &mut Desk, approval: &Approval, words: &Foretold) {
    let colors = Palette::of(ui);
    let name = words.name.as_str();
    let id = ui.make_persistent_id("editing");
    let is_editing = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_alone = desk.workspace.tray().approvals.waiting().len() == 1;
    Text::new(name, Font::Strong, colors.text).line(ui);
    Text::new(&approval.waiting.cause, Font::Note, colors.dim).line(ui);
    // The choices come first, so that they stay where they are while the lines under them change.
    for field in &words.reactions {
        if let (Some(value), Slot::Situational(choice)) = (form::field(ui, field), &field.slot) {
            desk.send(Some(RollCommand::React(approval.id, choice.clone(), value)));
        }
    }
    form::notes(ui, &words.costs);
    match &words.problem {
        Some(problem) => Text::new(problem, Font::Note, colors.bad).wrapped(ui),
        None => Text::new(&words.text, Font::Note, colors.text).wrapped(ui),
    };
    for line in &words.resistances {
        Text::new(line, Font::Note, colors.accent).wrapped(ui);
    }
    if is_editing {
        desk.send(amended(ui, approval, words).map(|changes| RollCommand::Amend(approval.id, changes)));
    }
    kit::chip_line(ui, |ui| {
        let size = |button: Button<'_>, ui: &mut Ui| if is_alone { button } else { button.small() }.show(ui).clicked();
        let label = tr!("approval-apply");
        let spoken = tr!("approval-apply-named", name = name);
        let apply = Button::new(&label).named(&spoken);
        desk.send(
            size(if is_alone { apply.primary() } else { apply }, ui).then(|| RollCommand::Approve(vec![approval.id])),
        );
        if size(Button::new(&tr!("approval-edit")).named(&tr!("approval-edit-named", name = name)).on(is_editing), ui) {
            ui.data_mut(|data| data.insert_temp(id, !is_editing));
        }
        let skips = size(Button::new(&tr!("approval-decline")).named(&tr!("approval-decline-named", name = name)), ui);
        desk.send(skips.then(|| RollCommand::Decline(vec![approval.id])));
    });
}

/// An amount can be typed over or halved, and any change left out.
fn amended(ui: &mut Ui, approval: &Approval, words: &Foretold) -> Option<Vec<Change>> {
    let mut changes = None;
    for (at, (change, label)) in
        approval.waiting.changes.iter().zip(&words.labels).enumerate().filter(|(_, (_, label))| !label.is_empty())
    {
        let name = |ui: &mut Ui, _: &mut _| {
            Text::new(label, Font::Note, Palette::of(ui).dim).line(ui);
        };
        let controls = |ui: &mut Ui, changes: &mut Option<Vec<Change>>| {
            ui.spacing_mut().item_spacing.x = 2.0;
            if Button::icon_only(Icon::X, &tr!("approval-leave-out", name = label)).quiet().small().show(ui).clicked() {
                changes.insert(approval.waiting.changes.clone()).remove(at);
            }
            let Change::Adjust(adjust) = change else { return };
            let amount = adjust.by.0.abs();
            let sign = adjust.by.0.signum();
            let rule = NumberRule::new(amount, amount.fract() == 0.0, Bounds { min: Some(0.0), max: None });
            let typed = number_box::number(ui, label, &rule);
            let halved =
                Button::new("½").named(&tr!("approval-halve", name = label)).small().quiet().show(ui).clicked();
            if let Some(amount) = typed.or(halved.then(|| (amount / 2.0).floor())) {
                let mut adjust = adjust.clone();
                adjust.by = Amount(amount * sign);
                changes.insert(approval.waiting.changes.clone())[at] = Change::Adjust(adjust);
            }
        };
        ui.push_id(at, |ui| kit::row(ui, &mut changes, name, controls));
    }
    changes
}
