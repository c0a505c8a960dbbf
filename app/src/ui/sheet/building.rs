//! Banners for a character that is being built.

use egui::Ui;
use sheaf_core::document::Edit;
use sheaf_core::features::new_character::NewCommand;
use sheaf_core::features::wizard::WizardCommand;
use sheaf_core::present::Missing;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, ForDocument, Screen};
use sheaf_engine::layout::View;
use sheaf_engine::model::Change;

use super::Page;
use super::banners::banner;
use crate::ui::checklist;
use crate::ui::kit::{self, Button, Icon};
use crate::ui::theme::Palette;

pub(super) fn show(ui: &mut Ui, page: &mut Page) {
    if page.view.has_wizard {
        let buttons = [
            (tr!("wizard-continue"), Command::Show(Screen::Wizard)),
            (tr!("wizard-abandon"), WizardCommand::Abandon.to(page.id())),
        ];
        prompt(ui, page, Icon::WandSparkles, &tr!("wizard-paused"), buttons);
    } else if page.workspace.can_roll_again(page.document) {
        let buttons = [
            (tr!("random-again"), NewCommand::RollAgain(page.id()).into()),
            (tr!("random-keep"), NewCommand::KeepRolled.into()),
        ];
        prompt(ui, page, Icon::Dices, &tr!("random-made"), buttons);
    }
    if let Some(missing) = &page.view.checklist {
        creating(ui, page, missing);
    }
}

fn prompt(ui: &mut Ui, page: &mut Page, icon: Icon, text: &str, [main, other]: [(String, Command); 2]) {
    banner(ui, icon, Palette::of(ui).accent, Some(text), &[], |ui| {
        kit::chip_line(ui, |ui| {
            if Button::new(&main.0).primary().show(ui).clicked() {
                page.commands.push(main.1);
            }
            if Button::new(&other.0).show(ui).clicked() {
                page.commands.push(other.1);
            }
        });
    });
}

fn creating(ui: &mut Ui, page: &mut Page, missing: &[Missing]) {
    let title = if missing.is_empty() { tr!("checklist-complete") } else { tr!("checklist-creating") };
    banner(ui, Icon::ListChecks, Palette::of(ui).accent, Some(&title), &[], |ui| {
        if let Some(lead) = checklist::show(ui, missing) {
            checklist::follow(ui, lead, page.id(), page.commands);
        }
        let edit = match missing {
            [] => Button::new(&tr!("checklist-finish"))
                .primary()
                .show(ui)
                .clicked()
                .then(|| Change::FinishCreation.into()),
            _ if page.workspace.settings().strict => None,
            _ => Button::new(&tr!("checklist-finish-anyway")).show(ui).clicked().then_some(Edit::FinishAnyway),
        };
        if edit.is_some() {
            page.edit(edit);
            page.commands.push(Command::SetView(View::Play));
        }
    });
}
