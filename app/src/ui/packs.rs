//! The Packs screen: what is installed, and the ways into the studio.

use egui::{Frame, Popup, ScrollArea, Ui};
use sheaf_core::features::files::FileRequest;
use sheaf_core::features::packs::PackCommand;
use sheaf_core::features::studio::PackSeed;
use sheaf_core::packs::{Installed, Origin, Pack};
use sheaf_core::text::{pack_name, tr};
use sheaf_core::workspace::{Command, Workspace};

use super::kit::{self, Button, Icon, Text};
use super::library::command_item;
use super::theme::{Font, GAP, Palette};
use super::{Commands, browse};

fn ask(request: FileRequest) -> Command {
    Command::Ask(request)
}

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let colors = Palette::of(ui);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(16).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(860.0));
            browse::screen_header(ui, &tr!("packs"), commands, |ui, commands| {
                let install = Button::new(&tr!("pack-install")).icon(Icon::Download).primary().show(ui);
                kit::menu(Popup::menu(&install), |ui| {
                    command_item(
                        ui,
                        workspace,
                        Icon::FileArchive,
                        &tr!("pack-install-file"),
                        ask(FileRequest::InstallPack),
                        commands,
                    );
                    command_item(
                        ui,
                        workspace,
                        Icon::Folder,
                        &tr!("pack-install-folder"),
                        ask(FileRequest::InstallPackFolder),
                        commands,
                    );
                });
            });
            Text::new(&tr!("packs-note"), Font::Body, colors.dim).wrapped(ui);
            ui.add_space(GAP);
            kit::card(ui, |ui| authoring(ui, workspace, commands));
            let mut packs: Vec<_> = workspace.registry().all().collect();
            packs.sort_by_cached_key(|pack| pack.as_ref().ok().map(|pack| pack_name(&pack.release).to_lowercase()));
            for (position, pack) in packs.iter().enumerate() {
                ui.add_space(GAP / 2.0);
                kit::card(ui, |ui| match pack {
                    Ok(pack) => {
                        let mut earlier = packs[..position].iter().flatten();
                        let is_replaced = earlier.any(|own| (own.id(), own.version()) == (pack.id(), pack.version()));
                        entry(ui, pack, is_replaced, commands);
                    }
                    Err(installed) => {
                        let text = Text::new(
                            &tr!("pack-unreadable", folder = installed.folder.display().to_string()),
                            Font::Body,
                            colors.bad,
                        );
                        kit::row(
                            ui,
                            commands,
                            |ui, _| {
                                text.line(ui);
                            },
                            |ui, commands| remove(ui, installed, commands),
                        );
                    }
                });
            }
        });
    });
}

fn authoring(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let colors = Palette::of(ui);
    Text::new(&tr!("studio"), Font::Heading, colors.dim).line(ui);
    Text::new(&tr!("studio-note"), Font::Body, colors.text).wrapped(ui);
    ui.add_space(GAP / 2.0);
    kit::chip_line(ui, |ui| {
        let mut button = |ui: &mut Ui, icon, label: String, request| {
            if Button::new(&label).icon(icon).show(ui).clicked() {
                commands.push(ask(request));
            }
        };
        button(ui, Icon::FolderPlus, tr!("pack-new"), FileRequest::NewPack(PackSeed::Starter));
        button(ui, Icon::FolderOpen, tr!("studio-open"), FileRequest::StudioFolder);
        if let Some(document) = workspace.current().filter(|document| document.file().character.homebrew.is_some()) {
            button(
                ui,
                Icon::FlaskConical,
                tr!("pack-from-homebrew", name = document.name()),
                FileRequest::NewPack(PackSeed::Homebrew(document.id())),
            );
        }
        if workspace.any_studio().is_some() {
            button(ui, Icon::PackageCheck, tr!("studio-build"), FileRequest::Release);
        }
        let label = tr!("pack-copy");
        let built_in: Vec<_> =
            workspace.registry().all().flatten().filter(|pack| matches!(pack.origin, Origin::BuiltIn)).collect();
        let names: Vec<String> = built_in.iter().map(|pack| pack_name(&pack.release)).collect();
        let picked = kit::dropdown(
            &Button::new(&label).icon(Icon::Copy).show(ui),
            &label,
            names.iter().map(|name| (name.as_str(), false)),
            false,
        );
        commands.extend(picked.map(|at| ask(FileRequest::NewPack(PackSeed::BuiltIn(built_in[at].id().clone())))));
    });
}

fn remove(ui: &mut Ui, installed: &Installed, commands: &mut Commands) {
    let name = tr!("row-remove-named", name = format!("{} {}", installed.id, installed.version));
    if Button::icon_only(Icon::Trash2, &name).quiet().show(ui).clicked() {
        commands.push(PackCommand::Remove(installed.folder.clone()).into());
    }
}

/// Licences ask that a pack's credit and notices reach its users.
pub fn credits(ui: &mut Ui, pack: &Pack) {
    let manifest = pack.release.manifest();
    for notice in manifest.credit.iter().chain(manifest.notices.values()) {
        Text::new(notice.trim(), Font::Note, Palette::of(ui).dim).wrapped(ui);
    }
}

fn entry(ui: &mut Ui, pack: &Pack, is_replaced: bool, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let manifest = pack.release.manifest();
    let name = Text::new(&pack_name(&pack.release), Font::Strong, colors.text).then(
        &format!("  {}", manifest.id),
        Font::Code,
        colors.dim,
    );
    kit::row(
        ui,
        commands,
        |ui, _| {
            name.line(ui);
        },
        |ui, commands| {
            if let Origin::Installed(installed) = &pack.origin {
                remove(ui, installed, commands);
            }
            Text::new(
                &tr!("settings-pack-line", version = &manifest.version, licence = &manifest.license),
                Font::Note,
                colors.dim,
            )
            .line(ui);
        },
    );
    let origin = match &pack.origin {
        _ if is_replaced => tr!("origin-replaced"),
        Origin::BuiltIn => tr!("origin-built-in"),
        Origin::Installed(installed) => tr!("origin-installed", path = &installed.origin),
        Origin::Given(path) => tr!("origin-given", path = path.display().to_string()),
    };
    let needs = manifest.dependencies.iter().map(|(id, range)| tr!("pack-builds-on", name = format!("{id} {range}")));
    Text::new(&std::iter::once(origin).chain(needs).collect::<Vec<_>>().join(" · "), Font::Note, colors.text)
        .wrapped(ui);
    credits(ui, pack);
}
