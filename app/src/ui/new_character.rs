//! The New character screen: a game, its add-ons, a start, and a way to run it.

use egui::{Frame, Margin, Panel, ScrollArea, Ui};
use sheaf_core::features::new_character::{Named, NewCommand, NpcKind, Selection, Starting, npcs_by_count};
use sheaf_core::features::wizard::Mode;
use sheaf_core::packs::FREEFORM;
use sheaf_core::text::tr;
use sheaf_core::workspace::Workspace;

use super::Commands;
use super::browse::screen_header;
use super::kit::{self, Button, Icon, OptionCard, Text};
use super::theme::{Font, GAP, Palette};

const WIDTH: f32 = 900.0;

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let starting = workspace.starting();
    let mut selection = workspace.starting().selection.clone();
    let is_low = ui.available_height() < 700.0;
    if is_low {
        let frame = Frame::new().inner_margin(Margin::symmetric(16, 8));
        Panel::bottom("ways to start").resizable(false).frame(frame).show(ui, |ui| modes(ui, starting, commands));
    }
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        Frame::new().inner_margin(16).show(ui, |ui| {
            ui.set_max_width(ui.available_width().min(WIDTH));
            screen_header(ui, &tr!("new-character-title"), commands, |_, _| {});
            if let Some(game) = options(ui, &tr!("new-game"), &starting.games, 3) {
                selection = Selection { game: Some(game.id.clone()), ..Selection::default() };
            }
            match options(ui, &tr!("new-add-ons"), &starting.add_ons, 3) {
                Some(pack) if pack.is_chosen => selection.add_ons.retain(|id| *id != pack.id),
                pack => selection.add_ons.extend(pack.map(|pack| pack.id.clone())),
            }
            for problem in starting.problems() {
                Text::new(&problem, Font::Body, Palette::of(ui).bad).wrapped(ui);
            }
            selection.start = options(ui, &tr!("new-start"), &starting.starts, 1)
                .map(|start| start.id.clone())
                .or(selection.start.take());
            if !is_low {
                title(ui, &tr!("new-how"));
                modes(ui, starting, commands);
            }
            ui.add_space(GAP * 2.0);
            for credit in starting.credits() {
                Text::new(credit, Font::Note, Palette::of(ui).dim).wrapped(ui);
            }
        });
    });
    if selection != starting.selection {
        commands.push(NewCommand::Select(selection).into());
    }
}

fn title(ui: &mut Ui, title: &str) {
    ui.add_space(GAP);
    Text::new(title, Font::Heading, Palette::of(ui).dim).line(ui);
    ui.add_space(2.0);
}

fn options<'a>(ui: &mut Ui, name: &str, all: &'a [Named], across: usize) -> Option<&'a Named> {
    let mut clicked = None;
    if !all.is_empty() {
        title(ui, name);
    }
    for line in all.chunks(across) {
        kit::columns(ui, across, GAP, |ui, at| {
            let Some(option) = line.get(at) else { return };
            let line = kit::markdown_line(&option.note, Font::Note, Palette::of(ui).dim);
            let card = OptionCard { name: &option.name, line, picked: Some(option.is_chosen), ..OptionCard::default() };
            let response = card.show(ui, egui::Id::unique("new character").with((name, &option.id)));
            clicked = clicked.or(response.on_hover_text(&option.note).clicked().then_some(option));
        });
        ui.add_space(GAP - ui.spacing().item_spacing.y);
    }
    clicked
}

fn modes(ui: &mut Ui, starting: &Starting, commands: &mut Commands) {
    if starting.selection.game.as_deref() == Some(FREEFORM) && starting.starts.is_empty() {
        let button = Button::new(&tr!("wizard-create")).icon(Icon::PencilLine).primary().show(ui);
        if button.clicked() {
            commands.push(NewCommand::Character(Mode::Manual).into());
        }
        Text::new(&tr!("new-freeform"), Font::Note, Palette::of(ui).dim).wrapped(ui);
        return;
    }
    let random =
        starting.random_start().and_then(|start| starting.starts.iter().find(|named| named.id == start.qualified_id()));
    let random_note = match random {
        Some(start) if start.is_chosen => tr!("new-random-note"),
        Some(start) => tr!("new-random-other", name = &start.name),
        None => tr!("new-random-none"),
    };
    let guided_note = if starting.start.is_some() { tr!("new-guided-note") } else { tr!("new-guided-none") };
    let modes = [
        (Mode::Guided, Icon::WandSparkles, tr!("new-guided"), guided_note, starting.start.is_some()),
        (Mode::Random, Icon::Dices, tr!("new-random"), random_note, random.is_some()),
        (Mode::Manual, Icon::PencilLine, tr!("new-manual"), tr!("new-manual-note"), starting.problems().is_empty()),
    ];
    let first = modes.iter().position(|mode| mode.4);
    kit::columns(ui, modes.len(), GAP, |ui, at| {
        let (mode, icon, label, note, is_possible) = &modes[at];
        let button = Button::new(label).icon(*icon).min_width(ui.available_width());
        let clicked = ui.add_enabled_ui(*is_possible, |ui| {
            if first == Some(at) { button.primary() } else { button }.show(ui).clicked()
        });
        if clicked.inner {
            commands.push(NewCommand::Character(*mode).into());
        }
        Text::new(note, Font::Note, Palette::of(ui).dim).wrapped(ui);
        if *mode == Mode::Random && *is_possible {
            let label = tr!("npcs-several");
            let options = npcs_by_count(&NpcKind::Random(None));
            let picked = kit::dropdown(
                &Button::link(&label).show(ui),
                &label,
                options.iter().map(|(name, _)| (name.as_str(), false)),
                false,
            );
            commands.extend(picked.map(|at| options[at].1.clone()));
        }
    });
}
