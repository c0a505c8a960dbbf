//! Boxes for the faces of physical dice.

use egui::Ui;
use sheaf_core::text::tr;
use sheaf_engine::dice::{Die, Sides};

use super::kit::{self, Button, Text};
use super::theme::{Font, Palette};

/// A face as the die shows it, or what is wrong with it.
fn read_face(die: Die, text: &str) -> Result<i64, String> {
    let text = text.trim().replace('−', "-");
    let faces = die.faces();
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
pub fn ask(ui: &mut Ui, dice: &[Die], is_fresh: bool) -> Option<Vec<i64>> {
    let mut boxes = Vec::new();
    let mut entered = false;
    ui.horizontal_wrapped(|ui| {
        for (position, &die) in dice.iter().enumerate() {
            let name = tr!("faces-die", die = die.to_string(), number = position + 1);
            let (response, text) = kit::small_box(ui, ui.make_persistent_id(position), &name, &die.to_string());
            entered |= kit::entered(&response);
            boxes.push((response, text.trim().is_empty(), read_face(die, &text)));
        }
        let is_complete = boxes.iter().all(|(.., face)| face.is_ok());
        entered |= ui.add_enabled_ui(is_complete, |ui| Button::new(&tr!("faces-enter")).show(ui)).inner.clicked();
    });
    if let Some(problem) = boxes.iter().filter(|(_, empty, _)| !empty).find_map(|(.., face)| face.as_ref().err()) {
        Text::new(problem, Font::Note, Palette::of(ui).bad).wrapped(ui);
    }

    if let Some((response, ..)) = boxes.iter().find(|(.., face)| face.is_err()).filter(|_| entered || is_fresh) {
        response.request_focus();
    }
    boxes.into_iter().map(|(.., face)| face.ok()).collect::<Option<_>>().filter(|_| entered)
}
