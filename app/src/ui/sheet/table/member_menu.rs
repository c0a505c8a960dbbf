//! What else can be done with a member.

use egui::{Popup, Ui};
use sheaf_core::features::table::{TableCommand, TableEdit};
use sheaf_core::text::tr;
use sheaf_core::workspace::Command;

use super::member::Place;
use crate::ui::kit::{self, Button, Icon};
use crate::ui::sheet::Page;

pub(super) fn show(ui: &mut Ui, page: &mut Page, place: Place) {
    let Place { table, position, member, name, document } = place;
    let button = Button::icon_only(Icon::Ellipsis, &tr!("member-menu", name = name)).quiet().show(ui);
    kit::menu(Popup::menu(&button), |ui| {
        let id = || member.id.clone();
        let path = document.map(|document| document.path().to_owned());
        let items: [(_, _, Option<Command>); 8] = [
            (Icon::ScrollText, tr!("member-open"), path.clone().map(Command::Open)),
            (Icon::Play, tr!("member-give-turn"), Some(TableEdit::GiveTurn(id()).into())),
            (Icon::ArrowUp, tr!("card-earlier"), position.checked_sub(1).map(|to| TableEdit::Move(id(), to).into())),
            (
                Icon::ArrowDown,
                tr!("card-later"),
                (position + 1 < table.members.len()).then(|| TableEdit::Move(id(), position + 1).into()),
            ),
            (Icon::Copy, tr!("duplicate"), document.map(|_| TableCommand::Duplicate(id()).into())),
            (Icon::Stamp, tr!("template-keep"), path.map(|path| TableCommand::KeepAsTemplate(path).into())),
            (Icon::Library, tr!("member-keep"), member.npc_file().map(|_| TableCommand::KeepInLibrary(id()).into())),
            (Icon::Trash2, tr!("member-remove"), Some(TableEdit::Remove(vec![id()]).into())),
        ];
        for (icon, label, command) in items.into_iter().filter(|item| item.2.is_some()) {
            page.send(command.filter(|_| kit::menu_item(ui, icon, &label, None)));
        }
    });
}
