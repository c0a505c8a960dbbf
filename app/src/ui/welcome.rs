//! What shows while there is no character.

use egui::{Align, Align2, Layout, Rect, Ui, UiBuilder, vec2};
use sheaf_core::features::files::FileRequest;
use sheaf_core::features::library::LibraryCommand;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, Screen};

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};
use super::{Commands, library};

pub fn show(ui: &mut Ui, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let screen = ui.max_rect().shrink(16.0);
    library::drawer_button(&mut ui.new_child(UiBuilder::new().max_rect(screen)));
    let middle: Rect = Align2::CENTER_CENTER.align_size_within_rect(vec2(screen.width().min(580.0), 220.0), screen);
    kit::card(&mut ui.new_child(UiBuilder::new().max_rect(middle).layout(Layout::top_down(Align::Min))), |ui| {
        egui::Frame::new().inner_margin(12).show(ui, |ui| {
            Text::new(&tr!("welcome-title"), Font::Name, colors.text).wrapped(ui);
            ui.add_space(GAP);
            Text::new(&tr!("welcome-text"), Font::Body, colors.dim).wrapped(ui);
            ui.add_space(GAP * 2.0);
            ui.horizontal_wrapped(|ui| {
                if Button::new(&tr!("new-character")).icon(Icon::UserPlus).primary().show(ui).clicked() {
                    commands.push(Command::Show(Screen::NewCharacter));
                }
                if Button::new(&tr!("library-add-samples")).icon(Icon::Users).show(ui).clicked() {
                    commands.push(LibraryCommand::AddSamples.into());
                }
                if Button::new(&tr!("open")).icon(Icon::FolderOpen).show(ui).clicked() {
                    commands.push(Command::Ask(FileRequest::Open));
                }
            });
        });
    });
}
