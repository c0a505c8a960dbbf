//! Boxes that hold a number or dice.

use egui::Ui;
use sheaf_core::text::{dice_in_words, dice_text, tr};
use sheaf_core::typed::{NumberRule, Wanted, read_plain_dice, write_number};
use sheaf_engine::dice::Dice;

use super::kit::{Button, Entering, Icon, TypedBox, Understood};
use super::throws;

/// What was typed over a number. Dice wait for Enter, so that leaving a box never throws any.
pub fn read_number(rule: &NumberRule, text: &str) -> Result<Understood<Wanted>, String> {
    let value = rule.read(text).map_err(|problem| problem.to_string())?;
    let entering = match value {
        Wanted::Number(_) => Entering::EnterOrLeaving,
        Wanted::Thrown { .. } => Entering::Enter,
    };
    Ok(Understood { echo: rule.echo(text, &value), value, entering })
}

/// Dice that a game keeps, to roll later.
pub fn read_kept_dice(text: &str) -> Result<Understood<Dice>, String> {
    let dice = read_plain_dice(text).map_err(|problem| problem.to_string())?;
    let words = dice_in_words(&dice.clone().into());
    let is_as_typed = words == dice_text(&text);
    Ok(Understood::new(dice, if is_as_typed { String::new() } else { words }))
}

/// Gives the number that was entered, or `Some(None)` if the box was emptied.
pub fn optional_number(ui: &mut Ui, typed_box: TypedBox, rule: &NumberRule) -> Option<Option<f64>> {
    let shown = typed_box.show(ui, |text| {
        if text.is_empty() {
            return Ok(Understood::new(None, String::new()));
        }
        let Understood { value, echo, entering } = read_number(rule, text)?;
        Ok(Understood { value: Some(value), echo, entering })
    });
    match shown.entered {
        Some(None) => Some(None),
        Some(Some(Wanted::Number(number))) => Some(Some(number)),
        Some(Some(Wanted::Thrown { base, dice })) => {
            throws::ask(&shown.response, typed_box.name, dice, base);
            None
        }
        None => throws::landed::<f64>(&shown.response).map(|(total, base)| Some(rule.bounds.clamp(base + total))),
    }
}

/// Gives the number that was entered. A box that is left empty goes back to its number.
pub fn number(ui: &mut Ui, name: &str, rule: &NumberRule) -> Option<f64> {
    optional_number(ui, TypedBox::value(name, &write_number(rule.current), 44.0), rule).flatten()
}

/// Minus, a box and plus, from the right edge inwards. Gives the number that was asked for.
pub fn stepper(ui: &mut Ui, name: &str, rule: &NumberRule, step: f64) -> Option<f64> {
    let button = |ui: &mut Ui, icon, name: String, by: f64| {
        let next = rule.bounds.clamp(rule.current + by);
        let button = ui.add_enabled_ui(next != rule.current, |ui| Button::icon_only(icon, &name).small().show(ui));
        button.inner.clicked().then_some(next)
    };
    ui.spacing_mut().item_spacing.x = 3.0;
    let raised = button(ui, Icon::Plus, tr!("value-increase", name = name), step);
    let typed = number(ui, name, rule);
    let lowered = button(ui, Icon::Minus, tr!("value-decrease", name = name), -step);
    ui.add_space(5.0);
    typed.or(raised).or(lowered)
}
