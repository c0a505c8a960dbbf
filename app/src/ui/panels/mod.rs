//! What opens over the sheet: a character's history, its packs, an upgrade, and About.

mod about;
mod conflict;
mod history;
mod packs;

use egui::{Id, Ui};
use sheaf_core::features::library::Earlier;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, Panel, Workspace};

use super::kit::{self, Button, Icon};
use super::{Commands, browse};

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let Some(panel) = workspace.panel() else { return };
    let width = match panel {
        Panel::History(_) => 1040.0,
        Panel::Conflict(_) => 860.0,
        _ => 640.0,
    };
    let document = match panel {
        Panel::History(Earlier { document: id, .. }) | Panel::Packs(id) | Panel::Upgrade(id, _) => {
            workspace.documents().get(*id)
        }
        Panel::Conflict(_) | Panel::About => None,
    };
    let closes = kit::modal_of_width(ui, Id::unique("panel"), width, |ui| match (panel, document) {
        (Panel::About, _) => about::show(ui, workspace, commands),
        (Panel::Conflict(comparison), _) => conflict::show(ui, comparison, commands),
        (Panel::History(earlier), Some(document)) => history::show(ui, workspace, document, earlier, commands),
        (Panel::Packs(_), Some(document)) => packs::own(ui, workspace, document, commands),
        (Panel::Upgrade(_, upgrade), Some(document)) => packs::upgrade(ui, document, upgrade, commands),
        _ => commands.push(Command::ClosePanel),
    });
    if closes {
        commands.push(Command::ClosePanel);
    }
}

/// With Close, and the one thing to do if there is one.
fn header(ui: &mut Ui, title: &str, line: &str, action: Option<(String, Command)>, commands: &mut Commands) {
    browse::header(ui, title, line, |ui| {
        if Button::new(&tr!("close")).icon(Icon::X).show(ui).clicked() {
            commands.push(Command::ClosePanel);
        }
        commands.extend(
            action.filter(|(label, _)| Button::new(label).primary().show(ui).clicked()).map(|(_, command)| command),
        );
    });
}
