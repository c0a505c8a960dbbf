//! What a paused run asks: the faces of physical dice, a choice, or amounts to share out.

use egui::Ui;
use sheaf_engine::action::{Allocation, Answer};
use sheaf_engine::dice::{Die, Sides};
use sheaf_engine::model::Spend;
use sheaf_engine::{Id, Map};

use super::Desk;
use crate::document::rolling::{Asking, RollCommand};
use crate::text::tr;
use crate::ui::kit::{self, Button, Icon, Text};
use crate::ui::theme::{Font, GAP, Palette};

pub(super) fn show(ui: &mut Ui, desk: &mut Desk) {
    let (tray, colors) = (desk.workspace.tray(), Palette::of(ui));
    let Some(asking) = &tray.asking else { return };
    ui.add_space(GAP / 2.0);
    // What was typed for one question mustn't turn up in the next.
    ui.push_id(tray.turn, |ui| {
        kit::card(ui, |ui| {
            let ask = |ui: &mut Ui, prompt: &str| Text::new(prompt, Font::Strong, colors.text).wrapped(ui);
            let answer = match asking {
                Asking::Faces { prompt, dice } => {
                    ask(ui, &tr!("faces-prompt", name = prompt));
                    faces(ui, dice, desk.is_fresh).map(Answer::Faces)
                }
                Asking::Choice { prompt, options, recommended } => {
                    ask(ui, prompt);
                    choice(ui, options, recommended.as_ref(), desk.is_fresh).map(Answer::Option)
                }
                Asking::Amounts { prompt, names, allocation } => {
                    ask(ui, prompt);
                    amounts(ui, names, allocation, desk.is_fresh).map(Answer::Amounts)
                }
            };
            desk.send(answer.map(RollCommand::Answer));
            desk.send(
                Button::link(&tr!("cancel"))
                    .named(&tr!("tray-cancel"))
                    .show(ui)
                    .clicked()
                    .then_some(RollCommand::Cancel),
            );
        });
    });
}

/// A face as the die shows it, or what is wrong with it.
fn read_face(die: Die, text: &str) -> Result<i64, String> {
    let (text, faces) = (text.trim().replace('−', "-"), die.faces());
    let value = match (die.sides, text.as_str()) {
        (Sides::Fate, "+") => Some(1),
        (Sides::Fate, "-") => Some(-1),
        // A d10 is printed 0 to 9, and a pair of them shows 00 for 100.
        (Sides::Numbered(sides @ 10), "0") | (Sides::Numbered(sides @ 100), "00" | "000") if !die.zero => Some(sides),
        _ => text.parse().ok(),
    };
    value.filter(|value| faces.contains(value)).ok_or_else(|| match die.sides {
        Sides::Fate => tr!("faces-wrong-fate"),
        Sides::Numbered(_) => tr!("faces-wrong", die = die.to_string(), min = *faces.start(), max = *faces.end()),
    })
}

/// Enter goes to the next die that still lacks a face, and after the last one answers.
fn faces(ui: &mut Ui, dice: &[Die], is_fresh: bool) -> Option<Vec<i64>> {
    let (mut boxes, mut entered) = (Vec::new(), false);
    ui.horizontal_wrapped(|ui| {
        for (position, &die) in dice.iter().enumerate() {
            let name = tr!("faces-die", die = die.to_string(), number = position + 1);
            let (response, text) = kit::small_box(ui, ui.make_persistent_id(position), &name, &die.to_string());
            entered |= kit::entered(&response);
            boxes.push((response, text.trim().is_empty(), read_face(die, &text)));
        }
    });
    if let Some(problem) = boxes.iter().filter(|(_, empty, _)| !empty).find_map(|(.., face)| face.as_ref().err()) {
        Text::new(problem, Font::Note, Palette::of(ui).bad).wrapped(ui);
    }
    entered |= Button::new(&tr!("faces-enter")).primary().show(ui).clicked();
    if let Some((response, ..)) = boxes.iter().find(|(.., face)| face.is_err()).filter(|_| entered || is_fresh) {
        response.request_focus();
    }
    boxes.into_iter().map(|(.., face)| face.ok()).collect::<Option<_>>().filter(|_| entered)
}

fn choice(ui: &mut Ui, options: &[(Id, String)], recommended: Option<&Id>, is_fresh: bool) -> Option<Id> {
    let (note, mut picked) = (tr!("choice-recommended"), None);
    ui.spacing_mut().item_spacing.y = 2.0;
    for (position, (id, name)) in options.iter().enumerate() {
        let is_recommended = recommended == Some(id);
        let line = Button::line(name).icon(if is_recommended { Icon::Star } else { Icon::ChevronRight }).show(ui);
        if is_recommended {
            ui.horizontal(|ui| {
                ui.add_space(32.0);
                Text::new(&note, Font::Note, Palette::of(ui).accent).line(ui)
            });
        }
        if is_fresh && (is_recommended || recommended.is_none() && position == 0) {
            line.request_focus();
        }
        picked = picked.or(line.clicked().then(|| id.clone()));
    }
    picked
}

/// The engine judges the amounts. This only keeps count.
fn amounts(ui: &mut Ui, names: &[String], allocation: &Allocation, is_fresh: bool) -> Option<Map<i64>> {
    let (colors, id) = (Palette::of(ui), ui.make_persistent_id("amounts"));
    let mut given: Map<i64> = ui.data(|data| data.get_temp(id)).or(allocation.recommended.clone()).unwrap_or_default();
    for (position, (field, name)) in allocation.fields.iter().zip(names).enumerate() {
        let label =
            Text::new(name, Font::Body, colors.text).then(&format!("  {}", field.value), Font::Note, colors.dim);
        kit::row(
            ui,
            &mut given,
            |ui, _| drop(label.line(ui)),
            |ui, given| {
                let shown = given.get(&field.id).map(i64::to_string).unwrap_or_default();
                let (response, typed) = kit::value_box(ui, name, &shown, 44.0);
                if is_fresh && position == 0 {
                    response.request_focus();
                }
                if let Some(text) = typed {
                    given.shift_remove(&field.id);
                    given.extend(text.parse().ok().map(|amount| (field.id.clone(), amount)));
                }
            },
        );
    }
    let (status, fits) = match allocation.budget {
        Some(budget) => {
            let cost = |field: &sheaf_engine::action::AllocatedField| {
                let amount = *given.get(&field.id)?;
                Some(usize::try_from(amount).ok().and_then(|at| field.costs.get(at).copied()).unwrap_or(amount))
            };
            let left = allocation.fields.iter().filter_map(cost).fold(budget, i64::saturating_sub);
            (tr!("allocate-left", count = left), left == 0 || left > 0 && allocation.spend == Some(Spend::UpTo))
        }
        None => {
            let values: Vec<String> = allocation.values.iter().map(i64::to_string).collect();
            (tr!("allocate-values", values = values.join(&tr!("list-separator"))), given.len() == values.len())
        }
    };
    Text::new(&status, Font::Note, colors.dim).wrapped(ui);
    ui.data_mut(|data| data.insert_temp(id, given.clone()));
    ui.add_enabled_ui(fits, |ui| Button::new(&tr!("allocate-enter")).primary().show(ui).clicked())
        .inner
        .then_some(given)
}
