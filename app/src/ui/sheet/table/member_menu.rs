//! What else can be done with a member.

use egui::{Popup, Ui};
use sheaf_core::document::{DocRef, Document, TableEdit};
use sheaf_core::features::library::LibraryCommand;
use sheaf_core::features::table::TableCommand;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, ForDocument};

use super::member::Place;
use crate::ui::kit::{self, Button, Icon};
use crate::ui::sheet::Page;

pub(super) fn show(ui: &mut Ui, page: &mut Page, place: Place) {
    let Place { table, position, member, name, document } = place;
    let button = Button::icon_only(Icon::Ellipsis, &tr!("member-menu", name = name)).quiet().show(ui);
    kit::menu(Popup::menu(&button), |ui| {
        let id = || member.id.clone();
        let sheet = document.map(Document::id);
        let at = page.id();
        let items: [(_, _, Option<Command>); 8] = [
            (Icon::ScrollText, tr!("member-open"), sheet.map(Command::ShowDocument)),
            (Icon::Play, tr!("member-give-turn"), Some(TableEdit::GiveTurn(id()).to(at))),
            (Icon::ArrowUp, tr!("card-earlier"), position.checked_sub(1).map(|to| TableEdit::Move(id(), to).to(at))),
            (
                Icon::ArrowDown,
                tr!("card-later"),
                (position + 1 < table.members.len()).then(|| TableEdit::Move(id(), position + 1).to(at)),
            ),
            (Icon::Copy, tr!("duplicate"), document.map(|_| TableCommand::Duplicate(id()).to(at))),
            (
                Icon::Stamp,
                tr!("template-keep"),
                sheet.map(|sheet| LibraryCommand::KeepAsTemplate(DocRef::Open(sheet)).into()),
            ),
            (Icon::Library, tr!("member-keep"), member.npc_file().map(|_| TableCommand::KeepInLibrary(id()).to(at))),
            (Icon::Trash2, tr!("member-remove"), Some(TableEdit::Remove(vec![id()]).to(at))),
        ];
        for (icon, label, command) in items.into_iter().filter(|item| item.2.is_some()) {
            page.send(command.filter(|_| kit::menu_item(ui, icon, &label, None)));
        }
    });
}
