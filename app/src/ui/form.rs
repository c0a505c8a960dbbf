//! The controls of forms. Each gives the value that the user asked for, where `Some(None)` clears it.

use egui::{FocusDirection, Response, Ui};
use sheaf_engine::Literal;

use super::kit::{self, Button, Icon, Text};
use super::theme::{Font, GAP, Palette};
use crate::document::rolling::{FormField, FormInput};
use crate::text::{list, tr};

pub type Asked = Option<Option<Literal>>;

/// A number where the field wants one and the text is one. Other text is left for the engine to judge.
pub fn read(field: &FormField, text: &str) -> Option<Literal> {
    let number = kit::read_number(text).filter(|_| matches!(field.input, FormInput::Number)).map(Literal::number);
    // With no value, a text's default would come back as soon as it was deleted.
    number.or((field.has_default_text || !text.is_empty()).then(|| text.into()))
}

/// A button that names a field's picks and opens its options.
pub fn select(ui: &mut Ui, field: &FormField, options: &[(Literal, String)], is_small: bool) -> (Response, Asked) {
    let (held, several) =
        (field.value.as_ref().map_or(&[][..], Literal::members), matches!(field.input, FormInput::Several(_)));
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
            FormInput::Number | FormInput::Text => {
                let shown = field.value.as_ref().map(Literal::to_string).unwrap_or_default();
                let width = if matches!(field.input, FormInput::Number) { 90.0 } else { f32::INFINITY };
                let (response, typed) = kit::text_box(ui, &field.label, &shown, width, 1);
                move_on_at_enter(ui, &response);
                typed.map(|text| read(field, &text))
            }
        };
        field.description.iter().for_each(|hint| kit::markdown(ui, hint, Font::Note, Palette::of(ui).dim));
        ui.add_space(GAP);
    });
    asked
}
