//! The inspector and the formula console, above the dice.

use egui::{Id, Ui};
use sheaf_core::features::studio::{Inspection, Studio, StudioCommand, try_formula};
use sheaf_core::text::tr;
use sheaf_core::workspace::Workspace;

use super::problems::place;
use crate::ui::Commands;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};

/// How many of the formulas that read a field are listed.
const READERS: usize = 4;

pub fn show(ui: &mut Ui, workspace: &Workspace, commands: &mut Commands) {
    let (colors, Some(studio), Some(sample)) = (Palette::of(ui), workspace.studio(), workspace.current()) else {
        return;
    };
    let heading = |ui: &mut Ui, title: String| {
        Text::new(&title, Font::Heading, colors.dim).line(ui);
    };
    kit::row_of_height(
        ui,
        30.0,
        commands,
        |ui, _| heading(ui, tr!("inspector")),
        |ui, commands| {
            let label = tr!("inspect-any");
            let fields = &sample.evaluation().rules().fields;
            let names = fields.keys().map(|id| (id.local(), studio.inspected.as_ref() == Some(id)));
            let picked = kit::dropdown(&Button::link(&label).show(ui), &label, names, false);
            commands.extend(picked.map(|at| StudioCommand::Inspect(fields[at].id.clone()).into()));
        },
    );
    kit::card(ui, |ui| match studio.inspection(sample) {
        Some(inspection) => facts(ui, studio, inspection),
        None => {
            Text::new(&tr!("inspect-hint"), Font::Note, colors.dim).wrapped(ui);
        }
    });
    ui.add_space(GAP / 2.0);
    heading(ui, tr!("console"));
    let (_, formula) = kit::search_box(ui, Id::unique("console"), Icon::Sigma, &tr!("console"), "floor(7 / 2) + 1d6");
    match Some(formula.trim())
        .filter(|formula| !formula.is_empty())
        .and_then(|formula| try_formula(studio, sample, formula))
    {
        Some(Ok((value, kind))) => {
            Text::new(&format!("= {value} "), Font::Body, colors.text).then(kind, Font::Note, colors.dim).wrapped(ui);
        }
        Some(Err(problem)) => {
            Text::new(&sheaf_core::text::error_as_written(&problem), Font::Note, colors.bad).wrapped(ui);
        }
        None => {}
    }
    ui.add_space(GAP / 2.0);
}

fn facts(ui: &mut Ui, studio: &Studio, inspection: &Inspection) {
    let colors = Palette::of(ui);
    Text::new(&inspection.name, Font::Strong, colors.text).line(ui);
    Text::new(&inspection.id, Font::Code, colors.text).wrapped(ui);
    if let Some(why) = &inspection.absence {
        Text::with_code(why, Font::Note, colors.accent).wrapped(ui);
    }
    kit::divider(ui);
    for (label, value) in &inspection.facts {
        let label = Text::new(label, Font::Body, colors.dim);
        let value =
            Text::new(value, Font::Body, colors.text).fit(ui, ui.available_width() - label.width(ui) - 2.0 * GAP, 4);
        kit::row_of_height(
            ui,
            value.size().y.max(20.0),
            &mut (),
            |ui, ()| {
                label.line(ui);
            },
            |ui, ()| {
                ui.label(value);
            },
        );
    }
    for reader in inspection.readers.iter().take(READERS) {
        kit::row_of_height(ui, 14.0, &mut (), |_, ()| {}, |ui, ()| place(ui, studio, reader));
    }
    if let Some(spot) = &inspection.definition {
        let label = Text::new(&tr!("inspect-defined"), Font::Body, colors.dim);
        kit::row_of_height(
            ui,
            20.0,
            &mut (),
            |ui, ()| {
                label.line(ui);
            },
            |ui, ()| place(ui, studio, spot),
        );
    }
}
