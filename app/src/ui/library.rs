//! The panel on the left: search, the library's characters and the files open beside them.

use egui::{
    Align2, CursorIcon, Frame, Id, Modal, Panel, Popup, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo,
    vec2,
};
use sheaf_core::document::{DocRef, Document};
use sheaf_core::features::files::{FileCommand, FileRequest, Output};
use sheaf_core::features::library::{LibraryCommand, Search, Summary};
use sheaf_core::features::new_character::NewCommand;
use sheaf_core::store::Kind;
use sheaf_core::text::tr;
use sheaf_core::workspace::{Command, Screen, Workspace};

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, Palette, TILE_RADIUS, is_collapsed};
use super::{Commands, library_list, shortcuts};

const WIDTH: f32 = 224.0;
pub(super) const ENTRY_HEIGHT: f32 = 45.0;

fn drawer() -> Id {
    Id::unique("library drawer")
}

/// In a narrow window, the button that slides the library out.
pub fn drawer_button(ui: &mut Ui) {
    if is_collapsed(ui) && Button::icon_only(Icon::PanelLeft, &tr!("library-show")).show(ui).clicked() {
        ui.data_mut(|data| data.insert_temp(drawer(), true));
    }
}

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let searching = ui.input_mut(|input| input.consume_shortcut(&shortcuts::SEARCH));
    let frame = Frame::new().fill(Palette::of(ui).panel).inner_margin(12);
    if !is_collapsed(ui) {
        Panel::left("library")
            .exact_size(WIDTH)
            .resizable(false)
            .frame(frame)
            .show(ui, |ui| contents(ui, workspace, searching, commands));
    } else if searching || ui.data(|data| data.get_temp(drawer())) == Some(true) {
        let before = commands.len();
        let height = ui.ctx().content_rect().height();
        let area = Modal::default_area(drawer()).anchor(Align2::LEFT_TOP, Vec2::ZERO);
        let shown = Modal::new(drawer()).area(area).frame(frame).show(ui.ctx(), |ui| {
            ui.set_width(WIDTH);
            ui.set_height(height - 24.0);
            let nothing_focused = ui.memory(|memory| memory.focused().is_none());
            contents(ui, workspace, searching || nothing_focused, commands);
        });
        let stays =
            !shown.should_close() && commands[before..].iter().all(|command| matches!(command, Command::Fold(_)));
        ui.data_mut(|data| data.insert_temp(drawer(), stays));
    }
}

fn contents(ui: &mut Ui, workspace: &Workspace, focus_search: bool, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let (search, query) =
        kit::search_box(ui, Id::unique("library search"), Icon::Search, &tr!("search"), &tr!("search"));
    if focus_search {
        search.request_focus();
        kit::select_all(&search, &query);
    } else if query.is_empty() {
        let corner = egui::UiBuilder::new()
            .max_rect(search.rect.shrink2(vec2(8.0, 0.0)))
            .layout(egui::Layout::right_to_left(egui::Align::Center));
        let keys = shortcuts::written(ui.ctx(), &shortcuts::PALETTE);
        let name = tr!("palette");
        if Button::link(&keys)
            .named(&name)
            .color(colors.dim)
            .show(&mut ui.new_child(corner))
            .on_hover_text(name)
            .clicked()
        {
            super::palette::open(ui.ctx());
        }
    }
    let mut matcher = Search::new(&query);
    let mut matches = |summary: &&Summary| matcher.as_mut().is_none_or(|search| search.matches(&summary.words()));
    let open_files: Vec<Summary> = workspace.open_files().filter_map(Summary::of).collect();
    let tables: Vec<_> = workspace.tables().iter().filter(&mut matches).collect();
    let (listed, open_files): (Vec<_>, Vec<_>) =
        (workspace.listed().iter().filter(&mut matches).collect(), open_files.iter().filter(&mut matches).collect());
    if kit::entered(&search) && !query.is_empty() {
        commands.extend(
            open_files
                .iter()
                .chain(&listed)
                .chain(&tables)
                .next()
                .map(|first| FileCommand::Open(first.path.clone()).into()),
        );
    }

    let height = ui.available_height() - 100.0;
    ScrollArea::vertical().auto_shrink(false).max_height(height).show(ui, |ui| {
        if let Some(studio) = workspace.any_studio() {
            let is_showing = workspace.studio().is_some() && workspace.screen() == Screen::Sheet;
            let (name, spoken) = (studio.name(), tr!("studio-named", name = studio.name()));
            let line = Button::line(&name).icon(Icon::PencilRuler).named(&spoken).on(is_showing).color(if is_showing {
                colors.accent
            } else {
                colors.text
            });
            if line.show(ui).clicked() {
                commands.push(Command::ShowDocument(studio.sample));
            }
        }
        copy_list(ui, workspace.copies(), commands);
        if !open_files.is_empty() {
            kit::row(
                ui,
                &mut (),
                |ui, ()| {
                    Text::new(&tr!("library-open-files"), Font::Heading, colors.dim).line(ui);
                },
                |_, ()| {},
            );
            for summary in &open_files {
                let response = entry(ui, workspace, summary, false);
                if response.clicked() {
                    commands.push(FileCommand::Open(summary.path.clone()).into());
                }
                kit::menu(Popup::context_menu(&response), |ui| {
                    file_items(ui, workspace, &workspace.documents().reference_to(&summary.path), commands)
                });
            }
        }
        kit::row(
            ui,
            commands,
            |ui, _| {
                Text::new(&tr!("library-characters"), Font::Heading, colors.dim).line(ui);
            },
            |ui, commands| add_menu(ui, workspace, commands),
        );
        library_list::show(ui, workspace, &listed, !query.is_empty(), commands);
        if listed.is_empty() {
            Text::new(
                &if query.is_empty() { tr!("library-empty") } else { tr!("filter-none") },
                Font::Note,
                colors.dim,
            )
            .wrapped(ui);
        }
        table_list(ui, workspace, &tables, commands);
    });
    if library_list::selection_bar(ui, workspace, commands) {
        return;
    }
    for (screen, icon, label) in [
        (Screen::Compendium, Icon::BookOpen, tr!("compendium")),
        (Screen::Packs, Icon::Package, tr!("packs")),
        (Screen::Settings, Icon::Settings, tr!("settings")),
    ] {
        let is_showing = workspace.screen() == screen;
        let line = Button::line(&label).icon(icon).on(is_showing);
        let line = line.color(if is_showing { colors.accent } else { colors.text });
        if line.show(ui).clicked() {
            commands.push(Command::Show(screen));
        }
    }
}

fn copy_list(ui: &mut Ui, copies: &[Summary], commands: &mut Commands) {
    if copies.is_empty() {
        return;
    }
    let colors = Palette::of(ui);
    ui.add_space(4.0);
    Text::new(&tr!("copies"), Font::Heading, colors.dim).line(ui);
    for copy in copies {
        let spoken = tr!("copy-named", name = &copy.name);
        let line = Button::line(&copy.name).icon(Icon::GitCompareArrows).named(&spoken).color(colors.accent);
        if ui.push_id(&copy.path, |ui| line.show(ui)).inner.on_hover_text(copy.file_name()).clicked() {
            commands.push(FileCommand::Open(copy.path.clone()).into());
        }
    }
}

fn table_list(ui: &mut Ui, workspace: &Workspace, tables: &[&Summary], commands: &mut Commands) {
    let colors = Palette::of(ui);
    ui.add_space(4.0);
    kit::row(
        ui,
        commands,
        |ui, _| {
            Text::new(&tr!("tables"), Font::Heading, colors.dim).line(ui);
        },
        |ui, commands| {
            let add = Button::icon_only(Icon::Plus, &tr!("table-new")).quiet().small().show(ui);
            if add.clicked() {
                commands.push(NewCommand::Table.into());
            }
        },
    );
    for table in tables {
        let is_showing =
            workspace.screen() == Screen::Sheet && workspace.table().is_some_and(|own| own.is_at(&table.path));
        let color = match table.id {
            None => colors.bad,
            _ if is_showing => colors.accent,
            _ => colors.text,
        };
        let line = ui
            .push_id(&table.path, |ui| {
                Button::line(&table.name).icon(Icon::Swords).on(is_showing).color(color).show(ui)
            })
            .inner;
        if line.clicked() {
            commands.push(FileCommand::Open(table.path.clone()).into());
        }
        kit::menu(Popup::context_menu(&line), |ui| {
            file_items(ui, workspace, &workspace.documents().reference_to(&table.path), commands)
        });
    }
}

/// A menu's line for a command, with its shortcut.
pub fn command_item(
    ui: &mut Ui,
    workspace: &Workspace,
    icon: Icon,
    label: &str,
    command: Command,
    commands: &mut Commands,
) {
    if kit::menu_item(ui, icon, label, shortcuts::label(ui.ctx(), workspace, &command).as_deref()) {
        commands.push(command);
    }
}

fn add_menu(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let button = Button::icon_only(Icon::Plus, &tr!("library-add")).quiet().small().show(ui);
    kit::menu(Popup::menu(&button), |ui| {
        command_item(
            ui,
            workspace,
            Icon::UserPlus,
            &tr!("new-character"),
            Command::Show(Screen::NewCharacter),
            commands,
        );
        command_item(
            ui,
            workspace,
            Icon::FilePlus,
            &tr!("library-add-file"),
            Command::Ask(FileRequest::AddToLibrary),
            commands,
        );
        command_item(ui, workspace, Icon::FolderOpen, &tr!("open"), Command::Ask(FileRequest::Open), commands);
        command_item(
            ui,
            workspace,
            Icon::Users,
            &tr!("library-add-samples"),
            LibraryCommand::AddSamples.into(),
            commands,
        );
    });
}

/// What can be done with a character's file.
pub fn file_items(ui: &mut Ui, workspace: &Workspace, wanted: &DocRef, commands: &mut Commands) {
    let document = workspace.documents().find(wanted);
    let path = match wanted {
        DocRef::Open(_) => document.and_then(Document::path),
        DocRef::File(path) => Some(path.as_path()),
    };
    let listed = workspace.listed().iter().chain(workspace.tables()).find(|summary| Some(&*summary.path) == path);
    let kind = listed.map(|summary| summary.kind);
    let mut item = |icon, label: String, command| command_item(ui, workspace, icon, &label, command, commands);

    item(Icon::Printer, tr!("print"), Output::Print(vec![wanted.clone()]).into());
    if kind == Some(Kind::Table) || document.is_some_and(|document| document.table().is_some()) {
        item(Icon::Printer, tr!("print-with-notes"), Output::PrintWithNotes(wanted.clone()).into());
    }
    let export = Output::Export(wanted.clone()).into();
    let template = LibraryCommand::KeepAsTemplate(wanted.clone()).into();
    match (path, document) {
        (Some(path), _) if workspace.library().holds(path) => {
            item(Icon::Upload, tr!("export"), export);
            item(Icon::Copy, tr!("duplicate"), LibraryCommand::Duplicate(path.into()).into());
            if kind == Some(Kind::Character) {
                item(Icon::Stamp, tr!("template-keep"), template);
            }
            item(Icon::Trash2, tr!("delete"), LibraryCommand::Delete(vec![path.into()]).into());
        }
        (Some(path), Some(document)) => {
            item(Icon::SaveAll, tr!("save-as"), Output::SaveAs(document.id()).into());
            item(Icon::FilePlus, tr!("library-add-this"), LibraryCommand::Add(path.into()).into());
            item(Icon::X, tr!("close"), FileCommand::Close(document.id()).into());
        }
        _ => {
            item(Icon::Upload, tr!("export"), export);
            if !document.is_some_and(Document::is_sample) {
                item(Icon::Stamp, tr!("template-keep"), template);
            }
        }
    }
}

pub(super) fn entry(ui: &mut Ui, workspace: &Workspace, summary: &Summary, is_selected: bool) -> Response {
    let colors = Palette::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ENTRY_HEIGHT));
    let response = ui
        .interact(rect, ui.make_persistent_id(&summary.path), Sense::click())
        .on_hover_cursor(CursorIcon::PointingHand);
    let showing = workspace.screen() == Screen::Sheet
        && workspace.current().is_some_and(|document| document.is_at(&summary.path));
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, showing || is_selected, &summary.name));
    if ui.is_rect_visible(rect) {
        if showing || response.hovered() {
            ui.painter().rect_filled(
                rect,
                TILE_RADIUS,
                if ui.visuals().dark_mode { colors.tile } else { colors.hover() }.gamma_multiply(if showing {
                    1.0
                } else {
                    0.5
                }),
            );
        }
        let picture = Rect::from_center_size(rect.left_center() + vec2(22.0, 0.0), Vec2::splat(32.0));
        kit::avatar(ui, picture, &summary.name, summary.id.as_deref().unwrap_or_default(), summary.portrait.as_ref());
        if is_selected {
            ui.painter().rect_filled(picture, 6, colors.accent);
            Text::icon(Icon::Check, Font::Icon, colors.bg).paint(ui, picture, Align2::CENTER_CENTER);
        }
        let words = rect.shrink2(vec2(4.0, 6.0)).with_min_x(picture.right() + 8.0);
        Text::new(&summary.name, Font::Strong, colors.text).paint(ui, words, Align2::LEFT_TOP);
        Text::new(&summary.line, Font::Note, if summary.id.is_some() { colors.dim } else { colors.bad }).paint(
            ui,
            words,
            Align2::LEFT_BOTTOM,
        );
    }
    kit::focus_ring(ui, &response, TILE_RADIUS);
    response.on_hover_text(format!("{}\n{}", summary.name, summary.line))
}
