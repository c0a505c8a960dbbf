//! The pack that is being installed, over any screen, and the box for a link to one.

use std::time::Duration;

use egui::{Align2, Area, Frame, Id, Margin, Order, Ui, vec2};
use sheaf_core::features::packs::{Installer, PackCommand};
use sheaf_core::packs::installation::{Progress, Source};
use sheaf_core::text::tr;

use super::Commands;
use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, Palette};

/// How often the window looks at the other thread.
const GLANCE: Duration = Duration::from_millis(50);

pub fn progress(ui: &Ui, installer: &Installer, commands: &mut Commands) {
    let Some((source, progress)) = installer.progress() else { return };
    if installer.can_finish() {
        commands.push(PackCommand::Finish.into());
        return;
    }
    ui.ctx().request_repaint_after(GLANCE);
    let colors = Palette::of(ui);
    let area = Area::new(Id::unique("installing")).order(Order::Tooltip).anchor(Align2::CENTER_TOP, vec2(0.0, 40.0));
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
            ui.set_width(420.0);
            kit::row(
                ui,
                commands,
                |ui, _| {
                    Text::new(&progress.to_string(), Font::Strong, colors.text).line(ui);
                },
                |ui, commands| {
                    if Button::new(&tr!("cancel")).named(&tr!("install-cancel")).show(ui).clicked() {
                        commands.push(PackCommand::Cancel.into());
                    }
                },
            );
            Text::new(&source.origin(), Font::Note, colors.dim).line(ui);
            if let (Source::Link(_), Progress::Downloading { received, total: Some(total) }) = (source, progress) {
                kit::bar(ui, received as f32 / total.max(1) as f32, colors.link);
            }
        });
    });
}

/// Gives what is in the box when its button or Enter is pressed. `name` is the box's, and `action` the button's.
pub fn link_box(ui: &mut Ui, name: &str, action: &str) -> Option<String> {
    let mut typed = (String::new(), false);
    let id = ui.make_persistent_id(("link", name));
    kit::row_of_height(
        ui,
        32.0,
        &mut typed,
        |ui, (text, is_given)| {
            let (response, shown) = kit::search_box(ui, id, Icon::Link, name, &tr!("address-hint"));
            *text = shown;
            *is_given |= kit::entered(&response);
        },
        |ui, (_, is_given)| {
            *is_given = Button::new(&tr!("download")).named(action).icon(Icon::Download).show(ui).clicked();
        },
    );
    let (text, is_given) = typed;
    is_given.then_some(text)
}
