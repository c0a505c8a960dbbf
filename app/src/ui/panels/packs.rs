//! A character's add-ons, and the report of an upgrade.

use egui::{ScrollArea, Ui};
use sheaf_core::document::Document;
use sheaf_core::features::Problem;
use sheaf_core::features::packs::{PackCommand, Upgrade, add_ons_for};
use sheaf_core::text::{Wording, pack_name, tr};
use sheaf_core::workspace::{Command, Screen, Workspace};

use crate::ui::Commands;
use crate::ui::browse::list::consequence_lines;
use crate::ui::kit::{self, Button, Text};
use crate::ui::theme::{Font, GAP, Palette};

fn section(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    kit::card(ui, |ui| {
        Text::new(title, Font::Heading, Palette::of(ui).dim).line(ui);
        contents(ui);
    });
    ui.add_space(GAP / 2.0);
}

fn lines(ui: &mut Ui, title: &str, lines: &[String]) {
    if !lines.is_empty() {
        section(ui, title, |ui| {
            for line in lines {
                Text::new(line, Font::Body, Palette::of(ui).text).wrapped(ui);
            }
        });
    }
}

pub(super) fn own(ui: &mut Ui, workspace: &Workspace, document: &Document, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let rules = &document.game().ruleset;
    let add_ons = add_ons_for(document, workspace.registry());
    super::header(ui, &tr!("add-ons-of", name = document.name()), "", None, commands);
    ScrollArea::vertical().show(ui, |ui| {
        section(ui, &tr!("new-add-ons"), |ui| {
            for pack in &add_ons {
                let name = format!("{} {}", pack_name(&pack.release), pack.version());
                let clicked = kit::toggle(ui, &name, rules.packs.contains_key(pack.id()), true, true).clicked();
                if clicked {
                    commands.push(PackCommand::Toggle(document.id(), pack.id().clone()).into());
                }
            }
            Text::new(
                &if add_ons.is_empty() { tr!("add-ons-none") } else { tr!("add-ons-note") },
                Font::Note,
                colors.dim,
            )
            .wrapped(ui);
            let can_upgrade =
                document.file().character.packs.iter().any(|pin| workspace.registry().newer(pin).is_some());
            if can_upgrade && Button::link(&tr!("upgrade-show")).show(ui).clicked() {
                commands.push(PackCommand::ShowUpgrade(document.id()).into());
            }
            if Button::link(&tr!("pack-install")).show(ui).clicked() {
                commands.extend([Command::ClosePanel, Command::Show(Screen::Packs)]);
            }
        });
        let words = Wording::new(document.evaluation());
        lines(
            ui,
            &tr!("add-ons-conflicts"),
            &rules.conflicts.iter().map(|conflict| words.conflict(conflict)).collect::<Vec<_>>(),
        );
    });
}

pub(super) fn upgrade(ui: &mut Ui, document: &Document, upgrade: &Result<Upgrade, Problem>, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let action = upgrade.as_ref().ok().map(|upgrade| {
        (tr!("upgrade-go"), PackCommand::Upgrade { document: document.id(), revision: upgrade.revision }.into())
    });
    super::header(ui, &tr!("upgrade-title", name = document.name()), &tr!("upgrade-note"), action, commands);
    ScrollArea::vertical().show(ui, |ui| match upgrade {
        Err(problem) => {
            Text::new(&tr!("upgrade-impossible", problem = problem.to_string()), Font::Body, colors.bad).wrapped(ui);
        }
        Ok(upgrade) => {
            section(ui, &tr!("packs"), |ui| consequence_lines(ui, &upgrade.packs));
            lines(ui, &tr!("upgrade-problems"), &upgrade.problems);
            section(ui, &tr!("upgrade-values"), |ui| match &upgrade.values[..] {
                [] => {
                    Text::new(&tr!("upgrade-no-values"), Font::Body, colors.dim).wrapped(ui);
                }
                values => consequence_lines(ui, values),
            });
            lines(ui, &tr!("upgrade-steps"), &upgrade.steps);
            lines(ui, &tr!("upgrade-pending"), &upgrade.pending);
        }
    });
}
