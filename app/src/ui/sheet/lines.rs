//! Lines: a name with a control at the other end, and what is said under them.

use egui::Ui;
use sheaf_core::features::catalog::Browsing;
use sheaf_core::present::{ChoiceView, Line, LineControl};
use sheaf_core::text::{capitalized, plain_number, stated_max, tr};

use super::{Page, inputs};
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, Palette, ROW_HEIGHT};

pub(super) fn show(ui: &mut Ui, page: &mut Page, lines: &[Line]) {
    for line in lines {
        ui.push_id(&line.key, |ui| {
            kit::row_of_height(
                ui,
                ROW_HEIGHT + 2.0,
                page,
                |ui, page| name(ui, page, line),
                |ui, page| control(ui, page, line),
            );
            under(ui, line);
            switches(ui, page, line);
        });
    }
}

fn name(ui: &mut Ui, page: &mut Page, line: &Line) {
    if let Some(LineControl::Toggle { is_on, click, .. }) = &line.control {
        if kit::toggle(ui, &line.name, *is_on, true, true).clicked() {
            page.click(click.clone());
        }
    } else {
        Text::new(&line.name, Font::Body, Palette::of(ui).text).line(ui);
    }
}

/// Draws a line's control from the right edge inwards.
fn control(ui: &mut Ui, page: &mut Page, line: &Line) {
    let colors = Palette::of(ui);
    let Some(control) = &line.control else { return };
    match control {
        LineControl::Number { input, total, work } => {
            if let Some(input) = input {
                inputs::number(ui, page, input);
            }
            let in_the_box = input.as_ref().map(|input| input.rule.current);
            if let Some(total) = total.filter(|total| Some(*total) != in_the_box) {
                Text::new(&plain_number(total), Font::Strong, colors.text).line(ui).on_hover_text(work);
            }
        }
        LineControl::Counter(counter) => inputs::counter(ui, page, counter),
        LineControl::Quantity(input) => inputs::number(ui, page, input),
        LineControl::Toggle { is_on, bonus, .. } => {
            Text::new(bonus, Font::Strong, if *is_on { colors.accent } else { colors.dim }).line(ui);
        }
        LineControl::Choice(view) => choice(ui, page, view),
    }
}

fn choice(ui: &mut Ui, page: &mut Page, view: &ChoiceView) {
    if view.choice.preset {
        Text::new(&view.picks_text(), Font::Body, Palette::of(ui).text).line(ui);
        return;
    }
    let name = tr!("value-edit", name = &view.text);
    let button = Button::new(&tr!("choice-change")).icon(Icon::ListChecks).named(&name).show(ui);
    page.browse(button.clicked().then(|| Browsing::Choice(view.choice.path.clone())));
    let picked = view.picks.len();
    let count = stated_max(&view.choice).map_or(picked.to_string(), |max| format!("{picked} / {max}"));
    Text::new(&count, Font::Body, Palette::of(ui).dim).line(ui);
}

fn under(ui: &mut Ui, line: &Line) {
    let colors = Palette::of(ui);
    if !line.facts.is_empty() || !line.description.is_empty() {
        ui.add_space(-4.0);
    }
    if !line.facts.is_empty() {
        Text::new(&line.facts.join(" · "), Font::Note, colors.dim).wrapped(ui);
    }
    kit::markdown(ui, &line.description, Font::Note, colors.dim);
    if let Some(problem) = &line.problem {
        Text::new(problem, Font::Note, colors.bad).wrapped(ui);
    }
}

fn switches(ui: &mut Ui, page: &mut Page, line: &Line) {
    if line.switches.is_empty() {
        return;
    }
    kit::chip_line(ui, |ui| {
        for switch in &line.switches {
            let label = capitalized(&switch.label);
            let name = format!("{}: {}", line.name, switch.label);
            let mut chip = Button::chip(&label).named(&name).on(switch.is_on);
            if switch.is_on {
                chip = chip.icon(Icon::Check).color(Palette::of(ui).accent);
            }
            if chip.show(ui).clicked() {
                page.click(switch.click.clone());
            }
        }
    });
}
