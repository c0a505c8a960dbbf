//! An export that needs a decision before its characters join the library.

use egui::{Id, ScrollArea, Ui};
use sheaf_core::features::exchange::{Arrival, ExchangeCommand, IfKnown, NeededPack, Newcomer, Presence, Standing};
use sheaf_core::packs::OfficialPack;
use sheaf_core::packs::installation::Source;
use sheaf_core::text::tr;

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};
use super::{Commands, browse, installing};

pub fn show(ui: &Ui, arrival: &Arrival, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let closes = kit::modal_of_width(ui, Id::unique("export"), 680.0, |ui| {
        let has_other_copy = arrival.packs.iter().any(|pack| pack.standing == Standing::Differs);
        let add = if has_other_copy { tr!("arrival-add-anyway") } else { tr!("arrival-add") };
        browse::header(ui, &tr!("arrival-title"), "", |ui| {
            if Button::new(&tr!("cancel")).show(ui).clicked() {
                commands.push(ExchangeCommand::Close.into());
            }
            if Button::new(&add).primary().show(ui).clicked() {
                commands.push(ExchangeCommand::Add.into());
            }
        });
        ScrollArea::vertical().show(ui, |ui| {
            let file = arrival.export.path.file_name().unwrap_or_default().display().to_string();
            Text::new(&tr!("arrival-note", file = file), Font::Body, colors.dim).wrapped(ui);
            ui.add_space(GAP);
            kit::card(ui, |ui| {
                Text::new(&tr!("packs"), Font::Heading, colors.dim).line(ui);
                for (position, pack) in arrival.packs.iter().enumerate() {
                    ui.push_id(("pack", position), |ui| needed_pack(ui, position, pack, commands));
                }
            });
            ui.add_space(GAP / 2.0);
            kit::card(ui, |ui| {
                Text::new(&tr!("library-characters"), Font::Heading, colors.dim).line(ui);
                for (position, newcomer) in arrival.characters.iter().enumerate() {
                    ui.push_id(position, |ui| character(ui, position, newcomer, commands));
                }
            });
        });
    });
    if closes {
        commands.push(ExchangeCommand::Close.into());
    }
}

fn character(ui: &mut Ui, position: usize, newcomer: &Newcomer, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let (state, color) = match newcomer.presence {
        Presence::Absent => (tr!("arrival-new"), colors.dim),
        Presence::Same(_) => (tr!("arrival-same"), colors.dim),
        Presence::Differs(_) => (tr!("arrival-differs"), colors.accent),
    };
    kit::row(
        ui,
        &mut (),
        |ui, ()| {
            Text::new(&newcomer.name, Font::Strong, colors.text).line(ui);
        },
        |ui, ()| {
            Text::new(&state, Font::Note, color).line(ui);
        },
    );
    if matches!(newcomer.presence, Presence::Differs(_)) {
        let choices = [
            (IfKnown::KeepMine, tr!("arrival-keep-mine")),
            (IfKnown::Replace, tr!("arrival-replace")),
            (IfKnown::KeepBoth, tr!("same-id-keep-both")),
        ];
        if let Some(choice) = kit::segmented(ui, &choices, newcomer.choice) {
            commands.push(ExchangeCommand::Choose(position, choice).into());
        }
        ui.add_space(GAP / 2.0);
    }
}

fn needed_pack(ui: &mut Ui, position: usize, pack: &NeededPack, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let offer = pack.offer.as_ref().filter(|_| pack.standing != Standing::Same);
    kit::row(
        ui,
        commands,
        |ui, _| {
            Text::new(&pack.name, Font::Strong, colors.text).line(ui);
        },
        |ui, commands| {
            let (label, name) = match offer {
                Some(Source::Link(_)) => (tr!("download"), tr!("download-named", name = &pack.name)),
                Some(Source::Embedded { .. } | Source::File(_)) => {
                    (tr!("arrival-install"), tr!("arrival-install-named", name = &pack.name))
                }
                None => return,
            };
            if Button::new(&label).named(&name).icon(Icon::Download).show(ui).clicked() {
                commands.push(ExchangeCommand::Install(position).into());
            }
        },
    );
    let (state, color) = match pack.standing {
        Standing::Same => (tr!("standing-same"), colors.dim),
        Standing::OwnEdition => (tr!("standing-own-edition"), colors.dim),
        Standing::Differs => (tr!("standing-differs"), colors.accent),
        Standing::Missing => (tr!("standing-missing"), colors.accent),
    };
    Text::new(&state, Font::Body, color).wrapped(ui);
    match offer {
        Some(Source::Link(link)) => {
            Text::new(&tr!("standing-linked", link = link.to_string()), Font::Note, colors.dim).wrapped(ui);
        }
        Some(Source::Embedded { .. } | Source::File(_)) => {
            Text::new(&tr!("standing-embedded"), Font::Note, colors.dim).wrapped(ui);
        }
        None if matches!(pack.standing, Standing::Differs | Standing::Missing) => {
            let how = match OfficialPack::with_id(&pack.pin.id) {
                Some(official) => tr!("official-how", package = format!("{}@{}", official.package(), pack.pin.version)),
                None => tr!("standing-ask"),
            };
            Text::with_code(&how, Font::Note, colors.dim).wrapped(ui);
            let name = tr!("address-to", name = &pack.name);
            if let Some(link) = installing::link_box(ui, &name, &tr!("download-named", name = &pack.name)) {
                commands.push(ExchangeCommand::InstallFromLink(position, link).into());
            }
        }
        None => {}
    }
    ui.add_space(GAP / 2.0);
}
