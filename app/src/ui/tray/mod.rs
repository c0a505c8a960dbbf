//! The panel on the right: the last roll, the next one, and the log.

mod approvals;
mod asking;
mod log;
mod next;
mod odds;
mod result;

use egui::{Align2, Area, Frame, Id, Key, Margin, Order, Panel, ScrollArea, Ui, Vec2};
use sheaf_core::features::roll::RollCommand;
use sheaf_core::text::{dice_in_words, tr};
use sheaf_core::typed::read_dice;
use sheaf_core::workspace::{Command, Screen, Workspace};

use super::Commands;
use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette, is_collapsed};

const WIDTH: f32 = 296.0;

/// What every part of the tray draws from and sends its commands to.
struct Desk<'a> {
    workspace: &'a Workspace,
    commands: &'a mut Commands,
    /// Whether it has something new to show, which may want the keyboard.
    is_fresh: bool,
}

impl Desk<'_> {
    fn send(&mut self, command: Option<RollCommand>) {
        self.commands.extend(command.map(Command::from));
    }
}

fn drawer() -> Id {
    Id::unique("tray drawer")
}

/// In a narrow window, the button that slides the tray out. It stands out while the tray waits for an answer.
pub fn drawer_button(ui: &mut Ui, workspace: &Workspace) {
    let name = tr!("tray-show");
    let tray = workspace.tray();
    let button = Button::icon_only(Icon::Dices, &name);
    let is_waiting = tray.current.asking.is_some() || !tray.approvals.waiting().is_empty();
    if is_collapsed(ui) && if is_waiting { button.primary() } else { button }.show(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(drawer(), true));
    }
}

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    if workspace.screen() != Screen::Sheet || workspace.current().is_none() {
        return;
    }
    let turn = workspace.tray().turn();
    let now = ui.ctx().cumulative_pass_nr();
    let since = ui.data_mut(|data| {
        let seen = data.get_temp_mut_or(drawer().with("turn"), (0u64, 0u64));
        *seen = if seen.0 == turn { *seen } else { (turn, now) };
        seen.1
    });
    // A drawer spends its first pass unseen, measuring itself, and can't take focus then.
    let desk = &mut Desk { workspace, commands, is_fresh: turn > 0 && now <= since + 1 };
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(Margin { right: 0, ..Margin::same(12) });
    if !is_collapsed(ui) {
        Panel::right("tray").exact_size(WIDTH).resizable(false).frame(frame).show(ui, |ui| contents(ui, desk));
    } else if desk.is_fresh
        || !workspace.tray().current.tumbling.is_empty()
        || ui.data(|data| data.get_temp(drawer())) == Some(true)
    {
        let height = ui.ctx().content_rect().height();
        let frame = frame.stroke(Palette::of(ui).outline()).shadow(ui.visuals().popup_shadow);
        let escapes = !egui::Popup::is_any_open(ui.ctx()) && ui.input(|input| input.key_pressed(Key::Escape));
        ui.data_mut(|data| data.insert_temp(drawer(), !escapes));
        Area::new(drawer()).order(Order::Middle).anchor(Align2::RIGHT_TOP, Vec2::ZERO).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(WIDTH - 12.0);
                ui.set_height(height - 26.0);
                contents(ui, desk);
            });
        });
    }
}

fn heading(ui: &mut Ui, title: &str) {
    Text::new(title, Font::Heading, Palette::of(ui).dim).line(ui);
}

/// Keeps the right margin inside the scroll area, so that its bar covers nothing.
fn padded(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO }).show(ui, contents);
}

fn contents(ui: &mut Ui, desk: &mut Desk) {
    if desk.workspace.studio().is_some() {
        let above = ScrollArea::vertical().id_salt("inspector").max_height(ui.available_height() * 0.55);
        above.show(ui, |ui| padded(ui, |ui| super::studio::inspector::show(ui, desk.workspace, desk.commands)));
    }
    padded(ui, |ui| kit::row_of_height(ui, 30.0, desk, |ui, _| heading(ui, &tr!("tray")), controls));
    ui.add_space(2.0);
    let room = ui.available_height() - 42.0;
    let mut scroll = ScrollArea::vertical().auto_shrink(false).max_height(room);
    if desk.is_fresh && !desk.workspace.tray().next.pinned {
        scroll = scroll.vertical_scroll_offset(0.0);
    }
    scroll.show(ui, |ui| {
        padded(ui, |ui| {
            result::show(ui, desk);
            ui.push_id("asking", |ui| asking::show(ui, desk));
            approvals::show(ui, desk);
            let next =
                ui.scope_builder(egui::UiBuilder::new().scope_id(Id::unique("next roll")), |ui| next::show(ui, desk));
            // A form that was asked for comes into view, as much of it as fits.
            if desk.is_fresh && desk.workspace.tray().next.pinned {
                let form = next.response.rect;
                ui.scroll_to_rect(form.with_max_y(form.bottom().min(form.top() + room - 2.0 * GAP)), None);
            }
            log::show(ui, desk.workspace.tray().log.rolls());
        });
    });
    ui.add_space(GAP - ui.spacing().item_spacing.y);
    padded(ui, |ui| loose_dice(ui, desk));
}

/// From the right edge inwards.
fn controls(ui: &mut Ui, desk: &mut Desk) {
    if is_collapsed(ui) && Button::icon_only(Icon::X, &tr!("tray-hide")).quiet().small().show(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(drawer(), false));
    }
    let settings = desk.workspace.settings();
    if let Some(own_dice) = kit::segmented(ui, &[(false, tr!("tray-auto")), (true, tr!("tray-own"))], settings.own_dice)
    {
        let mut settings = Box::new(settings.clone());
        settings.own_dice = own_dice;
        desk.commands.push(Command::Configure(settings));
    }
}

fn loose_dice(ui: &mut Ui, desk: &mut Desk) {
    let (entry, text) =
        kit::search_box(ui, Id::unique("loose dice"), Icon::Dices, &tr!("tray-throw"), &tr!("tray-throw-hint"));
    if text.trim().is_empty() {
        return;
    }
    let reading = read_dice(&text);
    if kit::entered(&entry) {
        entry.request_focus();
        desk.send(Some(RollCommand::Throw(text)));
    } else if entry.has_focus() {
        let note = match reading {
            Ok(dice) => tr!("typed-rolls", dice = dice_in_words(&dice)),
            Err(problem) => problem.to_string(),
        };
        kit::typing_note(ui, &entry, &note, false);
    }
}
