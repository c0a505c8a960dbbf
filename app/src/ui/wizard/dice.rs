//! A wizard's rolls: those that have landed, then the one that is waiting.

use egui::{Sense, Ui, Vec2};
use sheaf_core::features::wizard::{DiceLine, Reply, Wizard};
use sheaf_core::text::tr;
use sheaf_core::workspace::ForDocument;

use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};
use crate::ui::{Commands, faces};

/// More dice than this are left to the sum.
const MOST_DICE: usize = 8;

pub(super) fn show(ui: &mut Ui, wizard: &Wizard, lines: &[DiceLine], commands: &mut Commands) {
    for line in lines {
        ui.push_id(&line.turn, |ui| kit::card(ui, |ui| roll(ui, wizard, line, commands)));
        ui.add_space(GAP / 2.0);
    }
}

fn roll(ui: &mut Ui, wizard: &Wizard, line: &DiceLine, commands: &mut Commands) {
    let colors = Palette::of(ui);
    let name =
        Text::new(&line.name, Font::Strong, colors.text).then(&format!("  {}", line.notation), Font::Body, colors.dim);
    kit::row_of_height(
        ui,
        32.0,
        &mut (),
        |ui, ()| {
            name.line(ui);
        },
        |ui, ()| match &line.roll {
            Ok(roll) => {
                let retype =
                    Button::icon_only(Icon::Pencil, &tr!("wizard-type-dice", name = &line.name)).quiet().show(ui);
                if retype.clicked() {
                    commands.push(Reply::Unroll(line.step.clone()).to(wizard.document));
                }
                ui.add_sized(
                    [44.0, 32.0],
                    egui::Label::new(Text::new(&roll.total_text(), Font::Value, colors.text).fit(ui, 80.0, 1)),
                )
                .on_hover_text(&roll.sum);
                for (die, face) in roll.dice.iter().take(MOST_DICE).rev() {
                    let (rect, _) = ui.allocate_exact_size(Vec2::splat(32.0), Sense::hover());
                    kit::landed_die(ui, rect, *die, *face);
                }
                if let Some(band) = &roll.band {
                    Text::new(band, Font::Body, colors.accent).line(ui);
                }
            }
            Err(_) => {
                let button = Button::new(&tr!("roll"))
                    .icon(Icon::Dices)
                    .named(&tr!("roll-named", name = &line.name))
                    .primary()
                    .show(ui);
                if button.clicked() {
                    commands.push(Reply::Roll.to(wizard.document));
                }
            }
        },
    );
    if let Err(dice) = &line.roll {
        Text::new(&tr!("wizard-own-dice"), Font::Note, colors.dim).wrapped(ui);
        commands.extend(faces::ask(ui, dice, false).map(|faces| Reply::Faces(faces).to(wizard.document)));
    }
}
