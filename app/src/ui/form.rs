//! The controls of forms. Each gives the value that the user asked for, where `Some(None)` clears it.

use egui::{FocusDirection, Response, Ui};
use sheaf_core::features::roll::{FormField, FormInput};
use sheaf_core::text::{dice_text, list, tr};
use sheaf_core::typed::{NumberRule, Unreadable, Wanted, write_number};
use sheaf_engine::Literal;

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};
use super::{number_box, throws};

pub type Asked = Option<Option<Literal>>;

/// A field's box, whose every keystroke counts. Text that can't be read is given as it is, so that the form refuses it.
pub fn line(ui: &mut Ui, field: &FormField, width: f32) -> (Response, Asked) {
    let number = field.value.as_ref().and_then(Literal::as_number);
    let shown = number.map(write_number).or(field.value.as_ref().map(Literal::to_string)).unwrap_or_default();
    let (response, typed) = kit::text_box(ui, &field.label, &shown, width, 1);
    let text = kit::text_in(&response);
    let value = match &field.input {
        // With no value, a text's default would come back as soon as it was deleted.
        _ if text.is_empty() => field.has_default_text.then(|| "".into()),
        FormInput::Number(rule) => {
            let (value, has_landed) = typed_number(ui, &response, field, *rule, &text);
            if has_landed {
                return (response, Some(Some(value)));
            }
            Some(value)
        }
        FormInput::Dice => Some(match number_box::read_kept_dice(&text) {
            Ok(understood) => {
                if response.has_focus() {
                    kit::typing_note(ui, &response, &understood.echo, false);
                }
                dice_text(&understood.value).as_str().into()
            }
            Err(reason) => {
                kit::typing_note(ui, &response, &reason, !response.has_focus());
                text.as_str().into()
            }
        }),
        _ => Some(text.as_str().into()),
    };
    (response, typed.map(|_| value))
}

/// The value for the text of a number's box, and whether that is the total of dice that have just been thrown.
fn typed_number(ui: &Ui, response: &Response, field: &FormField, mut rule: NumberRule, text: &str) -> (Literal, bool) {
    if let Some((total, base)) = throws::landed::<f64>(response) {
        return (Literal::number(rule.bounds.clamp(base + total)), true);
    }
    // A change such as +2 is to the number that the box had before the typing began.
    let is_typing = response.has_focus() && !response.gained_focus() || response.lost_focus();
    let before = ui.data_mut(|data| {
        let before = data.get_temp_mut_or(response.id.with("before"), rule.current);
        if !is_typing {
            *before = rule.current;
        }
        *before
    });
    let is_untouched = field.value.as_ref().and_then(Literal::as_number).is_some_and(|own| write_number(own) == text);
    if is_untouched && !response.changed() {
        if let Err(problem) = rule.read(&format!("={text}")) {
            kit::typing_note(ui, response, &problem.to_string(), true);
        }
        return (Literal::number(rule.current), false);
    }
    rule.current = before;
    let value = match rule.read(text) {
        Ok(wanted @ Wanted::Number(number)) => {
            kit::typing_note(ui, response, &rule.echo(text, &wanted), false);
            Literal::number(number)
        }
        Ok(Wanted::Thrown { base, dice }) if kit::entered(response) => {
            throws::ask(response, &field.label, dice, base);
            text.into()
        }
        Ok(wanted) => {
            let note = if response.has_focus() { rule.echo(text, &wanted) } else { tr!("typed-not-thrown") };
            kit::typing_note(ui, response, &note, !response.has_focus());
            text.into()
        }
        Err(problem) => {
            kit::typing_note(ui, response, &problem.to_string(), !response.has_focus());
            match problem {
                Unreadable::BelowMinimum { value, .. } | Unreadable::AboveMaximum { value, .. } => {
                    Literal::number(value)
                }
                _ => text.into(),
            }
        }
    };
    (value, false)
}

/// A button that names a field's picks and opens its options.
pub fn select(ui: &mut Ui, field: &FormField, options: &[(Literal, String)], is_small: bool) -> (Response, Asked) {
    let held = field.value.as_ref().map_or(&[][..], Literal::members);
    let several = matches!(field.input, FormInput::Several(_));
    let names = list(options.iter().filter(|(value, _)| held.contains(value)).map(|(_, name)| name.clone()));
    let shown = if names.is_empty() { tr!("next-choose") } else { names };
    let name = format!("{} {shown}", field.label);
    let button = Button::new(&shown).trailing(Icon::ChevronDown).named(&name);
    let button = if is_small { button.small() } else { button }.show(ui);
    let picked = kit::dropdown(
        &button,
        &field.label,
        options.iter().map(|(value, name)| (name.as_str(), held.contains(value))),
        several,
    );
    let asked = picked.map(|at| &options[at].0).map(|value| {
        let others = held.iter().filter(|other| *other != value).cloned();
        match several {
            true => Some(Literal::List(others.chain((!held.contains(value)).then(|| value.clone())).collect())),
            false => Some(value.clone()).filter(|value| !field.optional || !held.contains(value)),
        }
    });
    (button, asked)
}

pub fn label(ui: &mut Ui, text: &str) {
    Text::new(text, Font::NoteStrong, Palette::of(ui).dim).line(ui);
}

/// Lines that say what follows from a form's values.
pub fn notes(ui: &mut Ui, lines: &[String]) {
    for line in lines {
        Text::new(line, Font::Note, Palette::of(ui).dim).wrapped(ui);
    }
}

/// Enter goes to the next control, as Tab does.
pub fn move_on_at_enter(ui: &Ui, line: &Response) {
    if kit::entered(line) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
    if line.gained_focus() {
        line.scroll_to_me(None);
    }
}

/// A field under its label, with its hint below.
pub fn field(ui: &mut Ui, field: &FormField) -> Asked {
    let mut asked = None;
    ui.push_id(&field.slot, |ui| {
        if !matches!(field.input, FormInput::Switch) {
            label(ui, &if field.required { tr!("offer-required", name = &field.label) } else { field.label.clone() });
        }
        asked = match &field.input {
            FormInput::Switch => {
                let on = field.value == Some(Literal::Bool(true));
                kit::toggle(ui, &field.label, on, true, true).clicked().then(|| Some((!on).into()))
            }
            FormInput::One(options) | FormInput::Several(options) => select(ui, field, options, false).1,
            FormInput::Number(_) | FormInput::Dice | FormInput::Text => {
                let width = if matches!(field.input, FormInput::Text) { f32::INFINITY } else { 110.0 };
                let (response, asked) = line(ui, field, width);
                move_on_at_enter(ui, &response);
                asked
            }
        };
        if let Some(hint) = &field.description {
            kit::markdown(ui, hint, Font::Note, Palette::of(ui).dim);
        }
        ui.add_space(GAP);
    });
    asked
}
