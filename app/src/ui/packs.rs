//! The Packs screen: what is installed, how to get more, and the ways into the studio.

use egui::{Frame, Popup, ScrollArea, Ui};
use sheaf_core::features::files::FileRequest;
use sheaf_core::features::packs::PackCommand;
use sheaf_core::features::studio::PackSeed;
use sheaf_core::packs::{Installed, OfficialPack, Origin, Pack, Translation};
use sheaf_core::text::{list, pack_name, tr, translate};
use sheaf_core::workspace::{Command, Workspace};
use sheaf_engine::Id;

use super::kit::{self, Button, Icon, Text};
use super::library::command_item;
use super::theme::{Font, GAP, Palette};
use super::{Commands, browse, installing};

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
            kit::card(ui, |ui| from_a_link(ui, commands));
            ui.add_space(GAP / 2.0);
            kit::card(ui, |ui| official_packs(ui, workspace));
            ui.add_space(GAP / 2.0);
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
            for translation in workspace.registry().translations() {
                ui.add_space(GAP / 2.0);
                kit::card(ui, |ui| translation_entry(ui, translation, workspace, commands));
            }
        });
    });
}

fn from_a_link(ui: &mut Ui, commands: &mut Commands) {
    let colors = Palette::of(ui);
    Text::new(&tr!("address-heading"), Font::Heading, colors.dim).line(ui);
    let link = installing::link_box(ui, &tr!("address-name"), &tr!("address-install"));
    let id = ui.make_persistent_id("integrity");
    let (_, integrity) = kit::search_box(ui, id, Icon::ShieldCheck, &tr!("integrity"), &tr!("integrity-hint"));
    if let Some(link) = link {
        commands.push(PackCommand::InstallFromLink { link, integrity }.into());
    }
}

/// A click on one copies the command that fetches it.
fn official_packs(ui: &mut Ui, workspace: &Workspace) {
    let colors = Palette::of(ui);
    Text::new(&tr!("official-packs"), Font::Heading, colors.dim).line(ui);
    let example = OfficialPack::all().iter().find(|pack| workspace.registry().find(&pack.id, "*").is_none());
    let Some(example) = example.or(OfficialPack::all().first()) else { return };
    Text::with_code(&tr!("official-note", package = example.package()), Font::Body, colors.text).wrapped(ui);
    ui.add_space(GAP / 2.0);
    kit::chip_line(ui, |ui| {
        for pack in OfficialPack::all() {
            let name = tr!("official-copy", name = &pack.name, package = pack.package());
            if Button::chip(&pack.name).named(&name).show(ui).on_hover_text(pack.package()).clicked() {
                ui.ctx().copy_text(format!("npm pack {}", pack.package()));
                kit::say(ui.ctx(), tr!("official-copied", package = pack.package()));
            }
        }
    });
}

fn translation_entry(ui: &mut Ui, translation: &Translation, workspace: &Workspace, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let name = tr!("translation-named", pack = translation.pack.as_str(), version = &translation.version);
    kit::row(
        ui,
        commands,
        |ui, _| {
            Text::new(&name, Font::Strong, colors.text).line(ui);
        },
        |ui, commands| {
            if Button::icon_only(Icon::Trash2, &tr!("row-remove-named", name = &name)).quiet().show(ui).clicked() {
                commands.push(PackCommand::Remove(translation.folder.clone()).into());
            }
        },
    );
    let language = |tag: &Id| translate(&format!("language-{tag}"), None).unwrap_or_else(|| tag.to_string());
    let mut facts =
        vec![list(translation.languages.iter().map(language)), tr!("origin-installed", path = &translation.origin)];
    if workspace.registry().find(&translation.pack, "*").is_none() {
        facts.push(tr!("translation-unused"));
    }
    Text::new(&facts.join(" · "), Font::Note, colors.text).wrapped(ui);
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
