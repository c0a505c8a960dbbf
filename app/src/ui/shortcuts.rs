//! The one table of commands that the menu bar, the keyboard and the palette all draw on.

use egui::os::OperatingSystem;
use egui::{Context, Key, KeyboardShortcut, Modifiers};
use sheaf_core::document::Storage;
use sheaf_core::features::card_editor::CardCommand;
use sheaf_core::features::packs::{PackCommand, PackSeed};
use sheaf_core::features::table::{Ordering, TableCommand};
use sheaf_core::store::{Settings, Theme};
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, FileRequest, Screen, Workspace};
use sheaf_engine::layout::View;

use super::Commands;
use super::kit::{self, Icon};

pub const PALETTE: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::K);
pub const SEARCH: KeyboardShortcut = KeyboardShortcut::new(Modifiers::COMMAND, Key::F);
pub const ZOOMS: [f32; 8] = [0.75, 0.9, 1.0, 1.15, 1.3, 1.5, 1.75, 2.0];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    File,
    Edit,
    View,
    Go,
    Help,
}

pub struct Entry {
    pub menu: Menu,
    /// Whether a line is drawn above it.
    pub starts_a_group: bool,
    pub icon: Icon,
    pub label: fn() -> String,
    /// The first is the one that is shown.
    pub keys: Vec<KeyboardShortcut>,
    /// `None` while it can't be done.
    pub command: Option<Command>,
}

#[derive(Default)]
struct Table {
    entries: Vec<Entry>,
    group: Option<Menu>,
}

impl Table {
    fn group(&mut self, menu: Menu) {
        self.group = Some(menu);
    }

    fn add(
        &mut self,
        icon: Icon,
        label: fn() -> String,
        keys: &[KeyboardShortcut],
        command: impl Into<Option<Command>>,
    ) {
        let group = self.group.take();
        let earlier = self.entries.last().map(|entry| entry.menu);
        let menu = group.or(earlier).unwrap_or(Menu::File);
        self.entries.push(Entry {
            menu,
            starts_a_group: group == earlier,
            icon,
            label,
            keys: keys.into(),
            command: command.into(),
        });
    }
}

pub fn entries(ctx: &Context, workspace: &Workspace) -> Vec<Entry> {
    let key = |key| KeyboardShortcut::new(Modifiers::COMMAND, key);
    let shifted = |key| KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key);
    let (redo, quit) = match ctx.os() {
        OperatingSystem::Windows => ([key(Key::Y), shifted(Key::Z)], KeyboardShortcut::new(Modifiers::ALT, Key::F4)),
        _ => ([shifted(Key::Z), key(Key::Y)], key(Key::Q)),
    };
    let shown = workspace.current().filter(|_| workspace.screen() == Screen::Sheet);
    let character = shown.filter(|own| own.table().is_none());
    let table = shown.and_then(|own| own.table());
    let undoable = shown.filter(|_| workspace.card_editor().is_none());
    let ask =
        |request: fn(std::path::PathBuf) -> FileRequest| shown.map(|own| Command::Ask(request(own.path().into())));
    let settings = workspace.settings();
    let set = |change: &dyn Fn(&mut Settings)| {
        let mut settings = Box::new(settings.clone());
        change(&mut settings);
        Command::Configure(settings)
    };
    let zoom = |zoom: Option<f32>| zoom.map(|zoom| set(&|settings| settings.zoom = zoom));
    let mut all = Table::default();

    all.group(Menu::File);
    all.add(Icon::UserPlus, || tr!("new-character"), &[key(Key::N)], Command::Show(Screen::NewCharacter));
    all.add(Icon::Swords, || tr!("table-new"), &[key(Key::T)], Command::from(TableCommand::New));
    all.add(Icon::FolderPlus, || tr!("pack-new"), &[], Command::Ask(FileRequest::NewPack(PackSeed::Starter)));
    all.group(Menu::File);
    all.add(Icon::FolderOpen, || tr!("open"), &[key(Key::O)], Command::Ask(FileRequest::Open));
    all.add(Icon::FilePlus, || tr!("library-add-file"), &[], Command::Ask(FileRequest::AddToLibrary));
    all.add(Icon::Download, || tr!("pack-install"), &[], Command::Ask(FileRequest::InstallPack));
    all.group(Menu::File);
    all.add(Icon::Save, || tr!("save"), &[key(Key::S)], workspace.current().map(|_| Command::Save));
    all.add(Icon::SaveAll, || tr!("save-as"), &[shifted(Key::S)], ask(FileRequest::SaveAs));
    all.add(Icon::Printer, || tr!("print"), &[key(Key::P)], ask(|path| FileRequest::Print(vec![path])));
    all.add(
        Icon::Printer,
        || tr!("print-with-notes"),
        &[],
        shown.filter(|own| own.table().is_some()).and(ask(FileRequest::PrintWithNotes)),
    );
    all.add(
        Icon::History,
        || tr!("history"),
        &[],
        shown.filter(|own| own.storage() == Storage::File).map(|_| Command::History(None)),
    );
    all.group(Menu::File);
    let elsewhere = shown.filter(|own| own.storage() == Storage::File && !workspace.library().holds(own.path()));
    all.add(Icon::X, || tr!("close"), &[key(Key::W)], elsewhere.map(|own| Command::Close(own.path().into())));
    all.add(Icon::Power, || tr!("quit"), &[quit], Command::Quit);

    all.group(Menu::Edit);
    all.add(Icon::Undo2, || tr!("undo"), &[key(Key::Z)], undoable.map(|_| Command::Undo));
    all.add(Icon::Redo2, || tr!("redo"), &redo, undoable.map(|_| Command::Redo));
    all.group(Menu::Edit);
    all.add(Icon::SquarePen, || tr!("card-new"), &[], shown.map(|_| CardCommand::Open(None).into()));
    all.add(
        Icon::Package,
        || tr!("add-ons"),
        &[],
        character.filter(|own| own.storage() != Storage::Sample).map(|_| PackCommand::ShowOwn.into()),
    );
    all.group(Menu::Edit);
    let members = table.filter(|table| !table.members.is_empty());
    all.add(
        Icon::ChevronRight,
        || tr!("turn-next"),
        &[key(Key::Enter)],
        members.map(|_| TableCommand::NextTurn.into()),
    );
    all.add(Icon::Dices, || tr!("order-roll"), &[], members.map(|_| TableCommand::Order(Ordering::Everyone).into()));

    all.group(Menu::View);
    all.add(Icon::Dices, || tr!("view-play"), &[key(Key::Num1)], character.map(|_| Command::SetView(View::Play)));
    all.add(Icon::PencilLine, || tr!("view-edit"), &[key(Key::Num2)], character.map(|_| Command::SetView(View::Edit)));
    all.add(Icon::Rows3, || tr!("view-compact"), &[key(Key::Num3)], character.map(|_| Command::SetView(View::Compact)));
    all.group(Menu::View);
    all.add(
        Icon::ZoomIn,
        || tr!("zoom-in"),
        &[key(Key::Plus), key(Key::Equals)],
        zoom(ZOOMS.into_iter().find(|step| *step > settings.zoom)),
    );
    all.add(
        Icon::ZoomOut,
        || tr!("zoom-out"),
        &[key(Key::Minus)],
        zoom(ZOOMS.into_iter().rfind(|step| *step < settings.zoom)),
    );
    all.add(Icon::Scan, || tr!("zoom-reset"), &[key(Key::Num0)], zoom(Some(1.0)));
    all.group(Menu::View);
    let other = if ctx.theme() == egui::Theme::Dark { Theme::Light } else { Theme::Dark };
    all.add(Icon::SunMoon, || tr!("theme-switch"), &[], set(&|settings| settings.theme = other));

    all.group(Menu::Go);
    all.add(Icon::BookOpen, || tr!("compendium"), &[], Command::Show(Screen::Compendium));
    all.add(Icon::Package, || tr!("packs"), &[], Command::Show(Screen::Packs));
    all.add(Icon::PencilRuler, || tr!("studio-open"), &[], Command::Ask(FileRequest::StudioFolder));
    all.add(Icon::Settings, || tr!("settings"), &[key(Key::Comma)], Command::Show(Screen::Settings));

    all.group(Menu::Help);
    all.add(Icon::Users, || tr!("library-add-samples"), &[], Command::AddSamples);
    all.add(Icon::Info, || tr!("about"), &[], Command::About);
    all.entries
}

pub fn read(ctx: &Context, workspace: &Workspace, commands: &mut Commands) {
    if !ctx.input(|input| input.events.iter().any(|event| matches!(event, egui::Event::Key { pressed: true, .. }))) {
        return;
    }
    // A search or number box has an undo of its own.
    let boxed = ctx.text_edit_focused() && !kit::is_typing_in_place(ctx);
    let entries = entries(ctx, workspace);
    let mut bound: Vec<_> =
        entries.iter().flat_map(|entry| entry.keys.iter().zip(std::iter::repeat(&entry.command))).collect();
    // A shortcut without Shift also matches when it is held.
    bound.sort_by_key(|(shortcut, _)| !shortcut.modifiers.shift);
    for (shortcut, command) in bound.into_iter().filter_map(|(shortcut, command)| Some((shortcut, command.as_ref()?))) {
        if !(boxed && matches!(command, Command::Undo | Command::Redo))
            && ctx.input_mut(|input| input.consume_shortcut(shortcut))
        {
            if boxed {
                // Leaving a box enters what was typed in it, which a save must include.
                ctx.memory_mut(|memory| memory.stop_text_input());
            }
            commands.push(command.clone());
        }
    }
}

impl Entry {
    /// As the platform writes it.
    pub fn shortcut(&self, ctx: &Context) -> Option<String> {
        self.keys.first().map(|shortcut| written(ctx, shortcut))
    }
}

pub fn written(ctx: &Context, shortcut: &KeyboardShortcut) -> String {
    ctx.format_shortcut(shortcut)
        .replace("Plus", "+")
        .replace("Minus", "−")
        .replace("Comma", ",")
        .replace("Ctrl", &tr!("key-control"))
        .replace("Shift", &tr!("key-shift"))
}

pub fn label(ctx: &Context, workspace: &Workspace, command: &Command) -> Option<String> {
    entries(ctx, workspace).iter().find(|entry| entry.command.as_ref() == Some(command))?.shortcut(ctx)
}
