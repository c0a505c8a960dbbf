//! Sheaf's version, and the licences of everything in it.

use egui::{ScrollArea, Ui};
use sheaf_core::text::{pack_name, tr};
use sheaf_core::workspace::Workspace;

use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};
use crate::ui::{Commands, packs};

const LICENCE: &str = include_str!("../../../../LICENSE");
const THIRD_PARTY: &str = include_str!("../../../../assets/third-party.txt");

pub(super) fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let colors = Palette::of(ui);
    super::header(
        ui,
        &tr!("settings-version", version = env!("CARGO_PKG_VERSION")),
        &tr!("about-text"),
        None,
        commands,
    );
    let id = ui.make_persistent_id("third party");
    let tabs = [(false, tr!("about-own")), (true, tr!("about-libraries"))];
    let mut shows_libraries = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.horizontal(|ui| {
        shows_libraries = kit::segmented(ui, &tabs, shows_libraries).unwrap_or(shows_libraries);
        if shows_libraries && Button::new(&tr!("about-copy")).icon(Icon::Copy).show(ui).clicked() {
            kit::copy(ui.ctx(), THIRD_PARTY.into());
        }
    });
    ui.data_mut(|data| data.insert_temp(id, shows_libraries));
    ui.add_space(GAP);
    let scroll = ScrollArea::vertical().id_salt(shows_libraries).auto_shrink(false);
    if shows_libraries {
        let lines: Vec<&str> = THIRD_PARTY.lines().collect();
        scroll.show_rows(ui, 15.0, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                kit::row_of_height(
                    ui,
                    15.0,
                    &mut (),
                    |ui, ()| {
                        Text::new(line, Font::Note, colors.dim).line(ui);
                    },
                    |_, ()| {},
                );
            }
        });
        return;
    }
    scroll.show(ui, |ui| {
        for paragraph in LICENCE.split("\n\n") {
            Text::new(&paragraph.replace('\n', " "), Font::Note, colors.dim).wrapped(ui);
        }
        for pack in workspace.registry().packs() {
            kit::divider(ui);
            Text::new(&pack_name(&pack.release), Font::Strong, colors.text)
                .then(&format!("  {}", pack.release.manifest().license), Font::Note, colors.dim)
                .line(ui);
            packs::credits(ui, &pack);
        }
    });
}
