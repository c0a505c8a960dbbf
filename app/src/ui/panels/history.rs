//! A character's earlier versions, beside one of them.

use egui::{ScrollArea, Ui, UiBuilder};
use sheaf_core::document::Document;
use sheaf_core::features::library::{Earlier, LibraryCommand, age_in_words};
use sheaf_core::text::tr;
use sheaf_core::workspace::Workspace;

use crate::ui::browse::list::consequence_lines;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{BETWEEN_CARDS, Font, GAP, Palette};
use crate::ui::{Commands, sheet};

const LIST: f32 = 190.0;

pub(super) fn show(
    ui: &mut Ui,
    workspace: &Workspace,
    document: &Document,
    earlier: &Earlier,
    commands: &mut Commands,
) {
    let colors = Palette::of(ui);
    let differs = earlier.preview.as_ref().is_ok_and(|(version, _)| {
        version.file() != document.file()
            || document.stored().zip(version.stored()).is_some_and(|(own, other)| own.lacks_text_of(other))
    });
    let shown = earlier.versions.get(earlier.shown).filter(|_| differs);
    let restoring = shown.map(|version| LibraryCommand::RestoreVersion(document.id(), version.clone()).into());
    super::header(
        ui,
        &tr!("history-of", name = document.name()),
        "",
        restoring.map(|command| (tr!("history-restore"), command)),
        commands,
    );
    let room = ui.available_rect_before_wrap();
    let side = &mut ui.new_child(UiBuilder::new().id_salt("versions").max_rect(room.with_max_x(room.left() + LIST)));
    ScrollArea::vertical().auto_shrink(false).show(side, |ui| {
        for (position, version) in earlier.versions.iter().enumerate() {
            let age = age_in_words(version);
            let is_shown = position == earlier.shown;
            let name = tr!("history-version", number = earlier.versions.len() - position, age = &age);
            let line = Button::line(&age)
                .icon(if version.is_landmark { Icon::Flag } else { Icon::Clock })
                .named(&name)
                .on(is_shown);
            if line.color(if is_shown { colors.accent } else { colors.text }).show(ui).clicked() {
                commands.push(LibraryCommand::History(document.id(), Some(version.clone())).into());
            }
        }
    });
    let pane = &mut ui.new_child(
        UiBuilder::new().id_salt(earlier.shown).max_rect(room.with_min_x(room.left() + LIST + BETWEEN_CARDS)),
    );
    ScrollArea::vertical().auto_shrink(false).show(pane, |ui| match &earlier.preview {
        Err(problem) => {
            Text::new(&problem.to_string(), Font::Body, colors.dim).wrapped(ui);
        }
        Ok((version, changes)) => {
            kit::card(ui, |ui| {
                Text::new(&version.name(), Font::Strong, colors.text).line(ui);
                Text::new(&if differs { tr!("history-note") } else { tr!("history-current") }, Font::Note, colors.dim)
                    .wrapped(ui);
                consequence_lines(ui, changes);
            });
            ui.add_space(GAP);
            sheet::still(ui, workspace, version, commands);
        }
    });
}
